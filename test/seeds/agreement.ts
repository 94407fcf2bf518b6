// Holds the fast path against the plain code.
import type { GameId } from '../../src/games/api/game.ts';
import type { Facts } from '../../src/games/api/seeds.ts';
import { SEED_RULES } from '../../src/games/index.ts';
import { kernel } from '../../src/jobs/seed-chunk.ts';
import { wayTo } from '../../src/seeds/judge.ts';
import { type Sifter, sifterOf } from '../../src/seeds/kernel.ts';
import { planSieve } from '../../src/seeds/plan.ts';
import { type QuestInput, readQuest } from '../../src/seeds/quest.ts';
import type { Want, Wish } from '../../src/seeds/wish.ts';

export const ERAS: (QuestInput & { game: GameId })[] = [
  { game: 1, character: 'silent' },
  { game: 2, version: '0.107.0' },
  { game: 2, version: '0.107.1', character: 'silent', ascension: 10 },
  { game: 2, version: '0.111.1', character: 'defect' },
  { game: 2, version: '0.114.0', character: 'regent' },
  { game: 1, character: 'defect', unlocks: 'new profile' },
  { game: 2, version: '0.98.3', character: 'necrobinder', unlocks: '1' },
  { game: 2, version: '0.103.2', character: 'defect', ascension: 7 },
  { game: 2, version: '0.113.1', character: 'fool' },
];

/** With "and", "or" and "not", and of every kind that has a sieve. */
const WISHES = {
  1: [
    'transform 2 or rare relic, not curse, no lament',
    'swap Snecko Eye or Ectoplasm, first fight has a potion',
    'curse Regret, not max hp',
  ],
  2: [
    'Overgrowth, not Lava Rock, Large Capsule or New Leaf',
    'Leafy Poultice, no potion in the first fight',
    'Lost Coffer, first fight 14 gold',
  ],
};
const BLOCK = 50_000;

/** Each single thing that a seed has, as a wish of its own. */
function everythingIn(facts: Facts): [key: string, wish: () => Wish][] {
  const one = (want: Want, picks?: string[]) => ({ conditions: [[{ want, not: false, text: '' }]], picks });
  const act = facts.act1();
  const found: [string, () => Wish][] = act ? [[act, () => one({ kind: 'act', id: act })]] : [];
  for (const offer of facts.offers()) {
    found.push([offer, () => one({ kind: 'offer', id: offer })]);
    for (const { groups, firstFight } of facts.results(offer)) {
      const { gold, cards, potion } = firstFight!;
      for (const { id } of groups.flatMap(({ gifts }) => gifts))
        found.push([`${offer} gives ${id}`, () => one({ kind: 'gift', id, offers: [offer] })]);
      for (const { id } of [...cards, ...(potion ? [potion, { id: undefined }] : [])])
        found.push([`${id} after ${offer}`, () => one({ kind: 'reward', id }, [offer])]);
      found.push([`${gold} gold after ${offer}`, () => one({ kind: 'gold', least: gold }, [offer])]);
    }
  }
  return found;
}

/** The seeds that the fast path loses or adds. `keys` says which single things are checked. */
export function disagreements(
  era: QuestInput & { game: GameId },
  first: bigint,
  count: number,
  keys = (_: number) => true,
) {
  const quests = WISHES[era.game].map((want) => readQuest({ ...era, want }, era.game).quest);
  const rules = SEED_RULES[era.game](quests[0]!.setup);
  const sifterFor = (wish: Wish) => sifterOf(kernel, rules.space, planSieve(wish, rules));
  const wholes = quests.map(({ wish }) => ({ wish, sift: sifterFor(wish) }));
  const singles = new Map<string, Sifter | undefined>();
  const faults: string[] = [];
  let checked = 0;
  for (let done = 0; done < count; done += BLOCK) {
    const [start, size] = [first + BigInt(done), Math.min(BLOCK, count - done)];
    const factsAt = (offset: number) => rules.factsAt(start + BigInt(offset));
    const having = new Map<string, Set<number>>();
    const plain = wholes.map((): number[] => []);
    for (let offset = 0; offset < size; offset++) {
      const facts = factsAt(offset);
      for (const [key, wish] of everythingIn(facts)) {
        if (!singles.has(key)) singles.set(key, keys(singles.size) ? sifterFor(wish()) : undefined);
        if (singles.get(key)) having.set(key, (having.get(key) ?? new Set()).add(offset));
      }
      for (const [at, { wish }] of wholes.entries()) if (wayTo(wish, facts)) plain[at]!.push(offset);
    }
    for (const [key, offsets] of having) {
      checked += offsets.size;
      singles.get(key)!(start, size, (offset) => offsets.delete(offset) && offsets.size === 0);
      faults.push(
        ...[...offsets].slice(0, 1).map((offset) => `${key}: ${rules.space.textOf(start + BigInt(offset))} is lost`),
      );
    }
    for (const [at, { wish, sift }] of wholes.entries()) {
      const fast: number[] = [];
      sift(start, size, (offset) => !!wayTo(wish, factsAt(offset)) && fast.push(offset) < 0);
      if (fast.join() !== plain[at]!.join() || fast.length === 0)
        faults.push(`${WISHES[era.game][at]}: ${fast.length} of ${plain[at]!.length}`);
    }
  }
  return { faults, checked };
}
