// What a monster's moves and powers do, in words.
import type { Move } from '../../combat/monster.ts';
import type { Part } from '../../combat/move-parts.ts';
import type { Power } from '../../combat/power.ts';
import { said, type Wording } from '../../combat/wording.ts';
import { listOf } from '../../input/text.ts';
import { groupBy } from './group.ts';

function attackText({ damage, hits = 1, parts = [] }: Move, words: Wording): string {
  const deals = parts.find((part) => part.deals)?.deals;
  if (deals) return said(deals, words);
  if (damage === undefined) return '';
  if (typeof damage === 'function' || typeof hits === 'function') return 'an attack that varies';
  return `${words.at(damage)}${words.at(hits) > 1 ? `×${words.at(hits)}` : ''} damage`;
}

/** `applies 2 Weak and 2 Frail`. */
function effectTexts(parts: readonly Part[], words: Wording): string[] {
  const told = parts.map((part) => ({ ...part, text: said(part.says ?? '', words) })).filter(({ text }) => text);
  const groups = groupBy(told, ({ verb, where, text }) => (verb ? `${verb} ${where}` : text));
  return [...groups.values()].map((group) => {
    const { verb, where } = group[0]!;
    return [verb, listOf(group.map(({ text }) => text)), where].filter(Boolean).join(' ');
  });
}

/** Empty for a move that does nothing. */
export function moveText(move: Move, words: Wording): string {
  return [attackText(move, words), ...effectTexts(move.parts ?? [], words)].filter(Boolean).join('; ');
}

export interface Stacks {
  readonly power: Power;
  /** `3`, or `9–12`. */
  readonly amount: string;
}

/** The powers that a move gives to either side at this ascension. */
export function stacksFrom({ parts = [] }: Move, words: Wording): Stacks[] {
  return parts.flatMap(({ power, amount = 1 }) =>
    power && words.at(amount) !== 0 ? { power, amount: String(Math.abs(words.at(amount))) } : [],
  );
}

export function aboutOf({ power, amount }: Stacks, words: Wording): string {
  return said(power.spec.about ?? '', { ...words, amount });
}
