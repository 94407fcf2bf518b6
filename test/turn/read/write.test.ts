import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FREE_ONCE } from '../../../src/combat/card.ts';
import { Enemy } from '../../../src/combat/creature.ts';
import type { Fight } from '../../../src/combat/fight.ts';
import { IDLE, setMove } from '../../../src/combat/monster.ts';
import { costOf } from '../../../src/combat/play.ts';
import { Held } from '../../../src/combat/power.ts';
import { makeFight } from '../../../src/combat/setup.ts';
import { content } from '../../../src/games/spire1/combat/content.ts';
import { spire1Typing } from '../../../src/games/spire1/combat/typing.ts';
import { readPosition } from '../../../src/turn/read/position.ts';
import { writePosition } from '../../../src/turn/read/write.ts';
import { hasRecordings, recordedRows } from '../../support/recordings.ts';

const KNOWN = { hp: true, draw: true };

function expectRoundTrip(f: Fight) {
  // Costs are typed as on screen, where a card that a power makes free shows no cost of its own.
  f.hand = f.hand.map((card) => {
    const printed = card.with({ turnCost: undefined });
    return costOf(f, printed) === 0 ? printed : card;
  });
  const text = writePosition(f, KNOWN);
  const { fight, unmodelled } = readPosition({ ...text, ascension: f.arena.ascension }, 1);
  const present = Object.assign(f.copy(), { enemies: f.enemies.filter(({ alive, fallen }) => alive || fallen) });
  expect([writePosition(fight, KNOWN), unmodelled, fight.turn]).toEqual([text, [], f.turn]);
  expect(fight.hash(), JSON.stringify(text)).toBe(present.hash());
}

const oneOf = <T>(entries: readonly T[]) => fc.nat(entries.length - 1).map((place) => entries[place]!);
const some = <T>(each: fc.Arbitrary<T>, maxLength = 4) => fc.array(each, { maxLength });
const distinct = <T>(entries: readonly T[]) => some(oneOf(entries), 3).map((picked) => [...new Set(picked)]);
const count = fc.integer({ min: 1, max: 9 });

const card = fc.tuple(oneOf(content.cards.entries), fc.nat(1), fc.nat(6)).map(([def, upgrades, change]) => {
  const plain = def.card(upgrades);
  const grown = plain.damage + plain.block > 0 ? 8 : 0;
  return (
    [plain.with({ turnCost: 0 }), plain.costing(1), plain.with({ grown }), plain.gaining(FREE_ONCE)][change] ?? plain
  );
});
const powers = (except: string[]) =>
  fc
    .tuple(distinct(content.powers.entries.filter(({ id, stance }) => !stance && !except.includes(id))), count)
    .map(([held, amount]) => held.map((power) => new Held(power, power.spec.single ? 1 : amount)));

test('a written fight reads back equal', { tags: 'long' }, () => {
  const { enemyForms, tallies } = spire1Typing;
  const enemy = fc.record({
    monster: oneOf(content.monsters.entries),
    move: fc.nat(9),
    hp: count,
    block: fc.nat(2),
    powers: powers(Object.keys(enemyForms)),
  });
  const setups = fc.record({
    character: oneOf(['IRONCLAD', 'THE_SILENT', 'DEFECT', 'WATCHER']),
    ascension: fc.nat(20),
    hp: count,
    block: fc.nat(9),
    energy: fc.nat(5),
    turn: count,
    cardsDiscarded: fc.nat(2),
    hand: some(card),
    draw: some(card),
    discard: some(card),
    exhaust: some(card),
    played: some(card),
    powers: powers(Object.values(enemyForms)),
    // Not 2: the eggs, which keep no count, have ids such as `Toxic Egg 2`.
    relics: fc
      .tuple(distinct(content.relics.entries), oneOf([0, 1, 9]))
      .map(([all, counter]) => all.map((relic) => ({ relic, counter }))),
    potions: some(fc.option(oneOf(content.potions.entries), { nil: undefined })),
    orbs: some(oneOf(content.orbs.entries).map((def) => ({ def, charge: def.charge ? 18 : 0 }))),
    orbSlots: fc.nat(4),
    tallies: distinct(tallies.entries).map((all) => all.map((tally) => new Held(tally, 2))),
  });
  fc.assert(
    fc.property(setups, fc.array(enemy, { minLength: 1, maxLength: 3 }), (setup, specs) => {
      const enemies = specs.map(({ monster, hp, block, powers }) =>
        Object.assign(new Enemy(monster, IDLE, hp, 50), { block, powers }),
      );
      const f = makeFight({ ...setup, content, floor: 1, room: 'monster', maxHp: 80, enemies });
      f.enemies.forEach((each, place) => {
        setMove(f, each, each.monster.moves[specs[place]!.move % each.monster.moves.length]!);
      });
      expectRoundTrip(f);
    }),
    { numRuns: 300 },
  );
});

describe.skipIf(!hasRecordings)('recorded positions', () => {
  test(
    'each reads back equal',
    { tags: 'long' },
    () => {
      for (const { state } of recordedRows('sts1-positions.jsonl.gz'))
        expectRoundTrip(readPosition({ state: JSON.stringify(state) }, 1).fight);
    },
    30_000,
  );

  test('typed options add to a dump', () => {
    const [{ state }] = recordedRows('sts1-positions.jsonl.gz');
    const { fight } = readPosition({ state: JSON.stringify(state), powers: 'Wrath', energy: '7' }, 1);
    expect([fight.energy, fight.player.powers.at(-1)?.power.name]).toEqual([7, 'Wrath']);
  });
});
