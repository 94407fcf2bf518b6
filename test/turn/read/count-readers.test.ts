// Finds what reads a hidden count by trying every entry with and without one, so that a new entry cannot be missed.
import { describe, expect, it } from 'vitest';
import { END_TURN, perform } from '../../../src/combat/actions.ts';
import type { Content } from '../../../src/combat/content.ts';
import { PLAIN_COUNTS } from '../../../src/combat/counts.ts';
import { Enemy } from '../../../src/combat/creature.ts';
import type { CardPick } from '../../../src/combat/decider.ts';
import type { Fight } from '../../../src/combat/fight.ts';
import { IDLE, UNNAMED } from '../../../src/combat/monster.ts';
import { canPlay, costOf } from '../../../src/combat/play.ts';
import { Held, type Power } from '../../../src/combat/power.ts';
import { type FightSetup, makeFight } from '../../../src/combat/setup.ts';
import { COMBAT_GAMES } from '../../../src/games/combat-games.ts';
import { readPosition } from '../../../src/turn/read/position.ts';

type Count = (typeof PLAIN_COUNTS)[number] | Power;

const FIRST = { decider: { roll: () => 0, pick: ({ cards, least }: CardPick) => cards.slice(0, least) } };
const AMOUNTS = [1, 2, 3, 6];
/** Each is made and used within the position, or only corrects the count of cards played. */
const OWN_BOOKKEEPING = [
  'Hand at the end of the turn',
  'Plays repeated',
  'Plays not from the hand',
  'Bolas thrown',
  'Hatchets thrown',
];

const nameOf = (count: Count) => (typeof count === 'string' ? count : count.name);

/** A turn with a little of everything: what it shows at each step, and the tallies that it met. */
function playOut(content: Content, entry: Partial<FightSetup>, counts: readonly Count[], amount: number) {
  const card = (name: string) => content.cards.exact(name)[0]!.card();
  const some = (count: Count, name: string) => Array(counts.includes(count) ? amount : 0).fill(card(name));
  const held = ['Osty', 'Stars'].flatMap((name) => content.powers.exact(name).map((power) => new Held(power, 9)));
  const f = makeFight({
    content,
    character: 'IRONCLAD',
    ascension: 0,
    floor: 1,
    room: 'monster',
    hp: 400,
    maxHp: 500,
    energy: 40,
    orbSlots: 3,
    draw: [...Array(9).fill(card('Defend')), card('Wound')],
    enemies: [new Enemy(UNNAMED, IDLE, 5000, 5000)],
    ...entry,
    hand: [...(entry.hand ?? []), ...['Shiv', 'Defend', 'Inflame', 'Strike', 'Survivor'].map(card)],
    powers: [...held, ...(entry.powers ?? [])],
    turn: counts.includes('turn') ? 1 + amount : 1,
    played: [...some('cards played', 'Wound'), ...some('attacks played', 'Strike'), ...some('skills played', 'Defend')],
    cardsDiscarded: counts.includes('cards discarded') ? amount : 0,
    tallies: counts.flatMap((count) => (typeof count === 'string' ? [] : new Held(count, amount))),
  });
  f.lastPlayed = counts.includes('last played') ? (amount % 2 ? 'attack' : 'skill') : undefined;
  const view = ({ player, enemies, energy, hand, orbs, discard, exhaust }: Fight) =>
    [
      player.hash(),
      enemies[0]!.hash(),
      energy,
      orbs.length,
      discard.length,
      exhaust.length,
      hand.map((each) => `${each.hash} ${costOf(f, each)}`),
    ].join();
  const passed = f.copy();
  perform(passed, END_TURN, FIRST);
  const seen = [view(passed)];
  const met = new Set<Power>();
  for (let step = 0; step < 7 && !f.result; step++) {
    const place = f.turnOver || step === 6 ? -1 : f.hand.findIndex((each) => canPlay(f, each));
    perform(f, place < 0 ? END_TURN : { kind: 'card', place, target: 0 }, FIRST);
    seen.push(view(f));
    for (const { power } of f.tallies) met.add(power);
    if (place < 0) break;
  }
  return { seen: seen.join(';'), met };
}

function entriesOf({ cards, relics, powers }: Content): [string, Partial<FightSetup>][] {
  return [
    ...cards.entries.map((def) => [def.name, { hand: [def.card()] }]),
    // One that says what it assumes has owned up already.
    ...relics.entries.filter(({ spec }) => !spec.assumes).map((relic) => [relic.name, { relics: [{ relic }] }]),
    ...powers.entries.map((power) => [power.name, { powers: [new Held(power, 2)] }]),
  ] as [string, Partial<FightSetup>][];
}

describe.each([
  [1, undefined],
  [2, 'v0.111.1'],
  [2, 'v0.107.1'],
] as const)('Spire %i, version %s', (game, version) => {
  const { contentFor, hiddenCounts, tallies } = COMBAT_GAMES[game];
  const { content } = contentFor(version);

  it('declares every entry whose effect depends on a hidden count', { tags: 'long', timeout: 60_000 }, () => {
    const plain = entriesOf(content).map(([name, entry]) => ({ name, entry, ...playOut(content, entry, [], 0) }));
    const met = [...new Set([...tallies.entries, ...plain.flatMap((each) => [...each.met])])];
    const counts = [...PLAIN_COUNTS, ...met.filter(({ name }) => !OWN_BOOKKEEPING.includes(name))];
    const isDeclared = (name: string, count: Count) =>
      hiddenCounts.some((hidden) => hidden.count === count && hidden.readers.includes(name));
    const found = plain.flatMap(({ name, entry, seen }) => {
      const reads = (tried: Count[]) => AMOUNTS.some((amount) => playOut(content, entry, tried, amount).seen !== seen);
      if (!reads(counts)) return [];
      // An attack or a skill played is also a card played.
      const implied = reads(['cards played']) ? ['attacks played', 'skills played'] : [];
      const read = counts.filter((count) => !implied.includes(nameOf(count)) && reads([count]));
      return read.map((count) => ({ name, count }));
    });
    expect(found.map(({ name }) => name)).toContain('Finisher');
    const undeclared = found.filter(({ name, count }) => !isDeclared(name, count));
    expect(undeclared.map(({ name, count }) => `${nameOf(count)}: ${name}`).sort()).toEqual([]);
  });

  it('warns of each of them where the count is not known', () => {
    const silent = hiddenCounts.flatMap(({ count, readers }) =>
      readers.filter((name) => {
        const holder = content.relics.exact(name).length ? 'relics' : content.powers.exact(name).length ? 'powers' : '';
        const isMark = content.marks.exact(name).length > 0;
        const hand = isMark ? `Strike (${name})` : holder ? 'Strike' : name;
        const held = holder && !isMark && { [holder]: holder === 'powers' ? `${name} 2` : name };
        const turn = count === 'turn' ? undefined : 4;
        const { warnings } = readPosition({ game, version, hand, turn, enemies: '90 hp, attack 5', ...held }, game);
        return !warnings.some((warning) => warning.startsWith('For ') && warning.includes(name));
      }),
    );
    expect(silent).toEqual([]);
  });
});
