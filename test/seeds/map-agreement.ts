// No sieve covers maps or bosses, but Spire 1's search has short cuts there: a bare sketch, and a quick test before Lament.
import { GAMES, SEED_RULES } from '../../src/games/index.ts';
import { earlyElites } from '../../src/games/spire1/neow/lament.ts';
import { sketchOf } from '../../src/map/sketch.ts';
import { wayTo } from '../../src/seeds/judge.ts';
import { hasPath } from '../../src/seeds/paths.ts';
import { readQuest } from '../../src/seeds/quest.ts';
import type { RoomCount, Want } from '../../src/seeds/wish.ts';

const PATHS: RoomCount[][] = [
  [{ kind: 'elite', least: 4, most: 99 }],
  [
    { kind: 'rest', least: 3, most: 99 },
    { kind: 'unknown', least: 5, most: 99 },
    { kind: 'shop', least: 0, most: 0 },
  ],
];

/** The Spire 1 seeds that a search judges otherwise than the maps and bosses of `/route` and `/neow`. */
export function mapDisagreements(first: bigint, count: number) {
  const { setup } = readQuest({ want: 'a path with 4 elites', ascension: 20 }, 1).quest;
  const rules = SEED_RULES[1](setup);
  const faults: string[] = [];
  let checked = 0;
  for (let offset = 0; offset < count; offset++) {
    const [place, act] = [first + BigInt(offset), 1 + (offset % 3)];
    const run = { ...setup, seed: rules.space.textOf(place) };
    const [sketch, early] = [sketchOf(GAMES[1].actMap(run, act)), earlyElites(run)];
    const boss = rules.meetings.entries.find((each) => each.act === act)!;
    const plain: [Want, boolean][] = [
      ...PATHS.map((counts): [Want, boolean] => [{ kind: 'path', act, counts }, hasPath(sketch, counts)]),
      [{ kind: 'earlyElites', least: 1 }, early >= 1],
      [{ kind: 'earlyElites', least: 2 }, early >= 2],
      [{ kind: 'boss', act, id: boss.id, place: 0 }, GAMES[1].bosses(run, act)[0] === boss.name],
    ];
    for (const [want, holds] of plain) {
      const found = wayTo({ conditions: [[{ want, not: false, text: '' }]] }, rules.factsAt(place)) !== undefined;
      if (found !== holds) faults.push(`${JSON.stringify(want)}: ${run.seed} is ${holds ? 'lost' : 'added'}`);
      if (holds) checked++;
    }
  }
  return { faults, checked };
}
