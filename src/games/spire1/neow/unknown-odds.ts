/** The nth roll for a fight and the nth roll for a `?` read the same top bits of the same draw. */
import { InputError } from '../../../input/error.ts';
import { Catalog, type Named } from '../../../input/names.ts';
import { listOf } from '../../../input/text.ts';
import { ROOM_NAMES } from '../../../map/act-map.ts';
import type { OddsQuestion } from '../../api/neow.ts';
import { ENCOUNTERS, encounterName } from '../catalog/encounters.ts';
import { enterUnknown, unknownRooms } from '../map/unknown-rooms.ts';
import { chancesOf } from './question.ts';

const ACT_1 = ENCOUNTERS[0]!;
const WEAK = ACT_1.weak.map(([id]) => id);
const ROLLS = 100;
const OUTCOMES: readonly Named[] = [
  { id: 'event', name: 'event' },
  ...(['monster', 'shop', 'treasure'] as const).map((id) => ({ id, name: ROOM_NAMES[id] })),
];

export const fights: Catalog<Named> = new Catalog(
  'act 1 fight',
  [...ACT_1.weak, ...ACT_1.strong].map(([id]) => ({ id, name: encounterName(id) })),
  {
    ...Object.fromEntries(
      ['louse', 'louses', 'lice', '2 lice', 'two louses', 'two lice'].map((typed) => [typed, '2 Louse']),
    ),
    ...Object.fromEntries(['slime', 'slimes', '2 slimes', 'two slimes'].map((typed) => [typed, 'Small Slimes'])),
    worm: 'Jaw Worm',
    '3 lice': '3 Louse',
    gremlins: 'Gremlin Gang',
    'fungi beasts': '2 Fungi Beasts',
  },
);

function checkFights(seen: readonly string[]): void {
  const refuse = (problem: string, id: string) =>
    new InputError(problem, {
      word: encounterName(id),
      suggestion: 'List the ordinary fights in order, from floor 1.',
    });
  for (const [at, id] of seen.entries()) {
    const name = encounterName(id);
    if (WEAK.includes(id) !== at < ACT_1.weakFights) {
      const easy = listOf(WEAK.map(encounterName));
      throw refuse(`${name} cannot be fight ${at + 1}: the first three, and no others, come from ${easy}.`, id);
    }
    if (seen.slice(Math.max(at - 2, 0), at).includes(id))
      throw refuse(`${name} never comes twice in three fights.`, id);
    if (ACT_1.neverAfter[seen[at - 1] ?? '']?.includes(id)) {
      throw refuse(`${name} never comes straight after ${encounterName(seen[at - 1]!)}.`, id);
    }
  }
}

/** The weights of `OUTCOMES` for the first two `?` rooms. Fights after the second say no more about these rolls. */
function weigh([first, second]: readonly string[]): [number[], number[]] {
  const fightAt = (roll: number) => WEAK[Math.floor((roll * WEAK.length) / ROLLS)];
  const weights: [number[], number[]] = [OUTCOMES.map(() => 0), OUTCOMES.map(() => 0)];
  for (let roll = 0; roll < ROLLS; roll++) {
    if (first && fightAt(roll) !== first) continue;
    const entered = enterUnknown(unknownRooms(0n, []), false, roll);
    weights[0][OUTCOMES.findIndex(({ id }) => id === entered.outcome)]!++;
    for (let next = 0; next < ROLLS; next++) {
      // A roll that repeats the first fight is made again, and then gives each of the others alike.
      const weight = !second || fightAt(next) === second ? 1 : fightAt(next) === first ? 1 / (WEAK.length - 1) : 0;
      const { outcome } = enterUnknown(entered.after, false, next);
      weights[1][OUTCOMES.findIndex(({ id }) => id === outcome)]! += weight;
    }
  }
  return weights;
}

export function unknownQuestions(seen: readonly string[]): OddsQuestion[] {
  checkFights(seen);
  const weights = weigh(seen);
  const fair = weigh([]);
  return (['first', 'second'] as const).map((nth, at) => ({
    key: `${nth}Unknown`,
    title: `The ${nth} ? room`,
    condition: 'Not straight after a shop, and without Juzu Bracelet or Tiny Chest',
    outcomes: chancesOf(OUTCOMES, weights[at]!, fair[at]),
    margin: 0,
  }));
}
