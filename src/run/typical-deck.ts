import type { Card, CardDef } from '../combat/card.ts';
import type { Content } from '../combat/content.ts';
import type { Fight } from '../combat/fight.ts';
import { mix } from '../combat/hash.ts';
import { givesEnergy, type Relic } from '../combat/items.ts';
import type { Character } from '../games/api/game.ts';
import type { CardSource, TypicalRun } from '../games/api/typical-run.ts';

/** Repeatable numbers in [0, 1). */
export function unitsFrom(seed: number): () => number {
  let count = 0;
  return () => (mix(mix(mix(seed, 5), ++count), 7) >>> 0) / 2 ** 32;
}

/** A made-up run so far. `unit` gives numbers in [0, 1). */
export function madeUpRun(
  typical: TypicalRun,
  content: Content,
  character: Character,
  floor: number,
  unit: () => number,
): { deck: Card[]; relics: Relic[] } {
  const any = <T>(items: readonly T[]): T => items[Math.floor(unit() * items.length)]!;
  const about = (mean: number): number => Math.floor(mean * (0.55 + 0.9 * unit()) + unit());
  const { floorsAnAct, sources, unofferedTag, chances } = typical;
  const isOffered = ({ spec }: CardDef): boolean => !(unofferedTag && spec.tags?.includes(unofferedTag));
  const poolOf = ({ owner = character.id, rarities }: CardSource): CardDef[] =>
    content.cards.entries.filter((def) => def.owner === owner && rarities.includes(def.rarity) && isOffered(def));
  const pools = sources.map(poolOf);

  const defs = character.startingDeck.map((id) => content.cards.get(id)!);
  for (let removed = about(typical.cardsRemoved(floor)); removed > 0; removed--)
    defs.splice(Math.floor(unit() * (defs.length - 2)), 1);
  const added: CardDef[] = [];
  for (let count = about(typical.cardsAdded(floor)); count > 0; count--) {
    const share = unit();
    added.push(
      added.length > 3 && unit() < chances.copy
        ? any(added)
        : any(pools[sources.findIndex(({ upTo }) => share < upTo)]!),
    );
  }
  if (unit() < chances.curse) added.push(any(poolOf(typical.curses)));
  const upgraded = Math.min(0.9, typical.upgraded(floor) * (0.5 + 1.3 * unit()));
  const deck = [...defs, ...added].map((def) =>
    unit() < upgraded * (def.rarity === 'basic' ? 0.5 : 1.3) ? def.card().upgraded() : def.card(),
  );

  const [energy, others] = [
    content.relics.entries.filter(givesEnergy),
    content.relics.entries.filter((relic) => !givesEnergy(relic)),
  ];
  const relics = new Set([content.relics.get(character.startingRelic)!]);
  for (let act = floorsAnAct; act < floor; act += floorsAnAct)
    if (unit() < chances.energyRelic) relics.add(any(energy));
  for (let count = about(typical.relicsAdded(floor)); count > 0; count--) relics.add(any(others));
  return { deck, relics: [...relics] };
}

/** The cards that a typical run has added by the floor of `f`, less as many as `f` already shows. */
export function unseenCards(typical: TypicalRun, f: Fight, character: Character): (seed: number) => Card[] {
  const added = ({ def }: Card): boolean => def.rarity !== 'basic' && def.type !== 'status';
  const seen = [...f.hand, ...f.draw, ...f.discard, ...f.exhaust].filter(added).length;
  return (seed) =>
    madeUpRun(typical, f.arena.content, character, f.arena.floor, unitsFrom(seed)).deck.filter(added).slice(seen);
}
