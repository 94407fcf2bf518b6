import type { Picture } from '../../command-kit/reply.ts';
import type { RunFacts } from '../../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../../games/combat-games.ts';
import { countOf } from '../../input/text.ts';
import type { Chip, Shelf } from '../../render/run.ts';
import { namesOf, stacksOf } from '../../run/write-text.ts';
import { gameOf, setupOf, standingOf, summaryOf } from './describe.ts';

const CARD_KINDS: readonly Chip['kind'][] = ['attack', 'skill', 'power', 'other'];

function shelvesOf(run: RunFacts, changed: readonly string[]): Shelf[] {
  const game = gameOf(run);
  const names = namesOf(game, run);
  const { cards } = COMBAT_GAMES[game.id].contentFor(run.version).content;
  const { deck, relics, potions } = run;
  const stacks = stacksOf(names, deck ?? []).map(({ card, name, copies }): Chip => {
    const kind = CARD_KINDS.find((each) => each === cards.get(card.id)?.type) ?? 'other';
    return { kind, name, copies, upgraded: card.upgrades > 0 };
  });
  const shelf = (title: string, chips: readonly Chip[] | undefined): Shelf => ({
    title,
    chips: (chips?.length ? chips : [{ kind: 'empty', name: chips ? 'none' : 'not known' } as const]).map((chip) => ({
      ...chip,
      changed: changed.includes(chip.name),
    })),
  });
  const byKind = CARD_KINDS.flatMap((kind) => stacks.filter((chip) => chip.kind === kind));
  const held = relics?.map((relic): Chip => ({ kind: relic.usedUp ? 'empty' : 'relic', name: names.relic(relic) }));
  const slots = potions?.map((id): Chip => ({ kind: id === null ? 'empty' : 'potion', name: names.potion(id) }));
  return [
    shelf(deck ? `Deck, ${countOf(deck.length, 'card')}` : 'Deck', deck && byKind),
    shelf('Relics', held),
    shelf('Potions', slots),
  ];
}

/** `changed` are the names to pick out. */
export async function runPicture(run: RunFacts, changed: readonly string[]): Promise<Picture> {
  const { drawRun } = await import('../../render/run.ts');
  const { hp, maxHp, gold } = run;
  const title = standingOf(run).replace(/^./, (letter) => letter.toUpperCase()) || 'Your run';
  const png = await drawRun({ title, subtitle: setupOf(run), hp, maxHp, gold, shelves: shelvesOf(run, changed) });
  return { name: 'run.png', alt: `Your run: ${summaryOf(run)}.`, png };
}
