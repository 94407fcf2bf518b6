import type { Card, CardDef } from '../combat/card.ts';
import type { Content } from '../combat/content.ts';
import type { Fight } from '../combat/fight.ts';
import { mix } from '../combat/hash.ts';
import type { Relic } from '../combat/items.ts';
import { ON } from '../combat/moments.ts';
import type { Character } from '../games/api/game.ts';

const FLOORS_AN_ACT = 17;

/** Repeatable numbers in [0, 1). */
export function unitsFrom(seed: number): () => number {
  let count = 0;
  return () => (mix(mix(mix(seed, 5), ++count), 7) >>> 0) / 2 ** 32;
}

/** A made-up run so far. `unit` gives numbers in [0, 1). Sizes follow the means of recorded Spire 1 runs. */
export function madeUpRun(
  content: Content,
  character: Character,
  floor: number,
  unit: () => number,
): { deck: Card[]; relics: Relic[] } {
  const any = <T>(items: readonly T[]): T => items[Math.floor(unit() * items.length)]!;
  const about = (mean: number): number => Math.floor(mean * (0.55 + 0.9 * unit()) + unit());
  const poolOf = (owner: string, ...rarities: CardDef['rarity'][]): CardDef[] =>
    content.cards.entries.filter(
      (def) => def.owner === owner && rarities.includes(def.rarity) && !def.spec.tags?.includes('coop'),
    );
  const pools = [
    poolOf(character.id, 'common'),
    poolOf(character.id, 'uncommon'),
    poolOf(character.id, 'rare'),
    poolOf('COLORLESS', 'uncommon', 'rare', 'special'),
  ];
  const shares = [0.41, 0.79, 0.95, 1];

  const defs = character.startingDeck.map((id) => content.cards.get(id)!);
  for (let removed = about(floor / 13); removed > 0; removed--) defs.splice(Math.floor(unit() * (defs.length - 2)), 1);
  const added: CardDef[] = [];
  for (let count = about(0.6 + floor * 0.43); count > 0; count--) {
    const share = unit();
    added.push(
      added.length > 3 && unit() < 0.15 ? any(added) : any(pools[shares.findIndex((limit) => share < limit)]!),
    );
  }
  if (unit() < 0.4) added.push(any(poolOf('CURSE', 'curse')));
  const upgraded = Math.min(0.9, (floor / 75) * (0.5 + 1.3 * unit()));
  const deck = [...defs, ...added].map((def) =>
    unit() < upgraded * (def.rarity === 'basic' ? 0.5 : 1.3) ? def.card().upgraded() : def.card(),
  );

  const givesEnergy = (relic: Relic): boolean => relic.handlers[ON.energyPerTurn.index] !== undefined;
  const [energy, others] = [
    content.relics.entries.filter(givesEnergy),
    content.relics.entries.filter((relic) => !givesEnergy(relic)),
  ];
  const relics = new Set([content.relics.get(character.startingRelic)!]);
  for (let act = FLOORS_AN_ACT; act < floor; act += FLOORS_AN_ACT) if (unit() < 0.65) relics.add(any(energy));
  for (let count = about(floor * 0.33); count > 0; count--) relics.add(any(others));
  return { deck, relics: [...relics] };
}

/** The cards that a typical run has added by the floor of `f`, less as many as `f` already shows. */
export function unseenCards(f: Fight, character: Character): (seed: number) => Card[] {
  const added = ({ def }: Card): boolean => def.rarity !== 'basic' && def.type !== 'status';
  const seen = [...f.hand, ...f.draw, ...f.discard, ...f.exhaust].filter(added).length;
  return (seed) => madeUpRun(f.arena.content, character, f.arena.floor, unitsFrom(seed)).deck.filter(added).slice(seen);
}
