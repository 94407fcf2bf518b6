// What every method says of the run that it was asked about.
import { type Card, INNATE } from '../../combat/card.ts';
import type { Matchups } from '../../fight/read.ts';
import { listOf, quote } from '../../input/text.ts';
import { describeSetting } from '../../run/setup.ts';

const MOST_NAMED = 10;

/** `Strike x5, Bash`. */
function counted(names: readonly string[]): string {
  const copies = (name: string): number => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name) => (copies(name) > 1 ? `${name} x${copies(name)}` : name)).join(', ');
}

function cardName(card: Card): string {
  const { name, enchantment, face } = card;
  if (enchantment) return `${name} (${enchantment.def.name}${enchantment.def.counted ? ` ${enchantment.amount}` : ''})`;
  return card.is(INNATE) && !(face.keywords & INNATE) ? `${name} (bottled)` : name;
}

export function settingText({ setting, run }: Matchups): string {
  return `${describeSetting(setting, ['character', 'version'])}, ${run.hp}/${run.maxHp} HP`;
}

/** `untold` is what the method takes potions to be when none were given. */
export function runNotes(matchups: Matchups, untold = 'none'): string[] {
  const { run, gear, assumptions } = matchups;
  const relics = gear.relics.map(({ relic }) => relic.name).join(', ');
  const potions = run.potions ? counted(gear.potions.flatMap((potion) => potion?.name ?? [])) : untold;
  return [
    `${settingText(matchups)}.`,
    `Deck of ${gear.draw.length}: ${counted(gear.draw.map(cardName))}.`,
    `Relics: ${relics || 'none'}. Potions: ${potions || 'none'}.`,
    ...(assumptions.length > 0 ? [assumptions.join(' ')] : []),
  ];
}

export function uncountedWarnings({ unmodelled }: Matchups): string[] {
  return unmodelled.length > 0 ? [`Not counted: ${listOf(unmodelled.slice(0, MOST_NAMED).map(quote))}.`] : [];
}
