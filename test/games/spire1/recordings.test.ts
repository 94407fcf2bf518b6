import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import type { RunSetup, Spoiler } from '../../../src/games/api/game.ts';
import { encounterName } from '../../../src/games/spire1/catalog/encounters.ts';
import { spire1 } from '../../../src/games/spire1/index.ts';
import { actFights } from '../../../src/games/spire1/map/fights.ts';
import { enterUnknown, unknownRooms } from '../../../src/games/spire1/map/unknown-rooms.ts';
import { seedText } from '../../../src/games/spire1/seed.ts';
import { ROOM_SYMBOLS, type Room } from '../../../src/map/act-map.ts';
import { findWalks, jumpsIn } from '../../../src/map/walks.ts';
import { hasRecordings, readRecording, recordedJson, recordedRows, recordingPath } from '../../support/recordings.ts';

type Row = ReturnType<typeof recordedRows>[number];

const setupOf = ({ seed, character, ascension }: Row): RunSetup => ({
  seed: seedText(BigInt(seed)),
  character,
  ascension,
  players: 1,
  platform: 'pc',
});
const symbolOf = (kind: NonNullable<Spoiler['becomes']>) => (kind === 'event' ? '?' : ROOM_SYMBOLS[kind]);
const legsOf = (run: Row): string[] => run.pathTaken.match(/[^B]+B*/g);

function expectRate(hits: readonly boolean[], atLeast: number, samples: number) {
  expect(hits.length).toBeGreaterThanOrEqual(samples);
  expect(hits.filter(Boolean).length / hits.length).toBeGreaterThanOrEqual(atLeast);
}

describe.skipIf(!hasRecordings)('recorded Spire 1 runs', () => {
  let runs: Row[];
  beforeAll(() => {
    runs = recordedRows('sts1-runs.jsonl.gz').filter((run) => run.stock);
  });

  it('reproduces every map room for room', () => {
    const maps = recordedRows('sts1-maps.jsonl');
    expect(maps).toHaveLength(82);
    for (const recorded of maps) {
      const rooms = spire1.actMap(setupOf(recorded), recorded.act).rooms.filter((room) => room.kind !== 'boss');
      const exits = (room: Room) => room.next.filter((above) => above.kind !== 'boss').map((above) => above.column);
      expect(rooms.map((room) => [room.column, room.row, ROOM_SYMBOLS[room.kind], exits(room)])).toEqual(
        recorded.nodes,
      );
    }
  });

  it(
    'follows every walk without Wing Boots, on the recorded floors',
    { tags: 'long' },
    () => {
      const followed = runs
        .filter((run) => !run.wingBoots)
        .flatMap((run) =>
          legsOf(run).map((leg, index) => {
            const map = spire1.actMap(setupOf(run), index + 1);
            let reached = map.rows[0]!;
            // Two records that end at the first boss log that room twice.
            for (const symbol of leg.slice(1, map.rows.length)) {
              reached = [...new Set(reached.flatMap((room) => room.next))].filter(
                (room) => ROOM_SYMBOLS[room.kind] === symbol,
              );
            }
            const last = reached[0];
            return last !== undefined && (last.kind !== 'boss' || run.rooms[last.floor - 1] === 'B');
          }),
        );
      expectRate(followed, 1, 17_104);
    },
    30_000,
  );

  it('has the burning elite where the emerald key was taken', () => {
    const hits = runs
      .filter((run) => run.greenKeyFloor)
      .map((run) => {
        const { acts } = spire1.readRun({
          name: 'run',
          text: JSON.stringify({
            seed_played: run.seed,
            ascension_level: run.ascension,
            path_taken: [...run.pathTaken],
            relics: run.wingBoots ? ['WingedGreaves'] : [],
            green_key_taken_log: run.greenKeyFloor,
          }),
        })!;
        return acts.some((act) => act.walked.some((room) => room.burning && room.floor === run.greenKeyFloor));
      });
    expectRate(hits, 1, 191);
  });

  it('names the bosses at ascension 15 and up', () => {
    const hits = runs
      .filter((run) => run.ascension >= 15)
      .flatMap((run) => {
        const bosses = [1, 2, 3].flatMap((act) => spire1.bosses(setupOf(run), act));
        return run.bosses.slice(0, bosses.length).map((id: string, at: number) => encounterName(id) === bosses[at]);
      });
    expectRate(hits, 0.999, 3400);
  });

  it.each([
    [1, 0.998],
    [2, 0.98],
    [3, 0.97],
  ])('names the fights and elites of act %i', (act, rate) => {
    const hits = runs
      .filter((run) => legsOf(run).length >= act)
      .map((run) => {
        const { monsters, elites } = actFights(setupOf(run), act);
        const first = 17 * (act - 1);
        const met = (symbol: string): (string | null)[] =>
          run.enemy.slice(first, first + 15).filter((_: unknown, row: number) => run.rooms[first + row] === symbol);
        const agree = (symbol: string, list: readonly string[]) =>
          met(symbol).every((id, at) => !id || id === list[at]);
        return agree('M', monsters) && agree('E', elites);
      });
    expectRate(hits, rate, 1000);
  });

  it('foresees what each ? becomes', () => {
    const hits: boolean[] = [];
    for (const run of runs.filter((run) => !run.altersUnknown)) {
      let entered = 0;
      for (const [index, leg] of legsOf(run).entries()) {
        let state = unknownRooms(BigInt(run.seed), [], entered);
        for (const [row, symbol] of [...leg].entries()) {
          if (symbol !== '?') continue;
          const { outcome, after } = enterUnknown(state, run.rooms[17 * index + row - 1] === '$');
          hits.push(symbolOf(outcome) === run.rooms[17 * index + row]);
          state = after;
        }
        entered = state.entered;
      }
    }
    expectRate(hits, 0.998, 30_000);
  });

  it('knows every card and relic by its name', () => {
    for (const kind of ['cards', 'relics'] as const) {
      const listed: Row[] = recordedJson(`sts1-content/${kind}.json`);
      expect(listed.map(({ id }) => spire1[kind].get(id)?.name)).toEqual(listed.map(({ name }) => name));
    }
  });
});

describe.skipIf(!hasRecordings)('real Spire 1 files', () => {
  const read = (name: string) => spire1.readRun({ name: 'upload', text: readRecording(`sts1-saves/${name}`) })!;

  it.each([
    ['act1-elite-DEFECT', '33J6YZLKU47ZZ', 4, 1, 10, 19, 22],
    ['act4-heart-DEFECT', '33J6YZLKU47ZZ', 4, 4, 55, 64, 63],
    ['act2-shop-IRONCLAD', '1Z0VQ1SQKVVJA', 0, 2, 24, 75, 51],
    ['act1-boss-chest-DEFECT', '4SCXWN7EYAXSI', 1, 2, undefined, 75, 407],
    ['act3-edited-hp-THE_SILENT', '4GYBN35EUP0P4', 0, 3, 42, 944, 1051],
    ['act2-elite-WATCHER', '2AMLQSXLXVZET', 1, 2, 31, 79, 54],
    ['act2-plain-json-WATCHER', '1KS73XGRHD49Z', 2, 2, 23, 15, 88],
    ['act1-phone-THE_SILENT', '3CU87HUF818VK', 3, 1, 8, 50, 97],
    ['floor0-IRONCLAD', '52WQ3VBVSX04W', 9, 1, undefined, 72, 99],
  ])('reads the save %s', (name, seed, ascension, act, floor, hp, gold) => {
    const run = read(`${name}.autosave`);
    expect(run).toMatchObject({
      kind: 'save',
      setup: { seed, ascension, character: name.split('-').at(-1) },
      facts: { hp, gold },
    });
    const { walked } = run.acts[0]!;
    expect([run.acts[0]!.act, walked.at(-1)?.floor, jumpsIn(walked)]).toEqual([act, floor, 0]);
    expect(run.notes.join()).not.toContain('differ');
  });

  it.each([
    ['win-heart-a20', '3QBBHF9E2IV1R', [16, 16, 17, 4], 5],
    ['death-act2-a20', 'B95K7VMTZB0M', [16, 12], 1],
    ['win-act3-a0', '5DPN612148UB7', [16, 16, 16], 3],
    ['abandoned-in-fight', '4G6BD9ID13J0L', [16, 7], 1],
  ])('walks the history %s', (name, seed, lengths, bosses) => {
    const run = read(`${name}.run`);
    const { current_hp_per_floor } = recordedJson(`sts1-saves/${name}.run`);
    expect([run.setup.seed, run.acts.map((act) => act.walked.length)]).toEqual([seed, lengths]);
    expect(run.acts.flatMap((act) => act.bosses)).toHaveLength(bosses);
    for (const { walked, floors } of run.acts) {
      expect(floors.map(({ hp }) => hp)).toEqual(walked.map((room) => current_hp_per_floor[room.floor - 1]));
    }
  });

  it('keeps each file without its owner, and reads it back the same', () => {
    for (const name of readdirSync(recordingPath('sts1-saves')).filter((name) => !name.endsWith('.md'))) {
      const run = read(name);
      const again = spire1.readRun(run.anonymous)!;
      const outline = ({ acts, foresee, story, ...rest }: typeof run) => ({
        ...rest,
        story: story?.(),
        acts: acts.map(({ act, walked, bosses, floors }) => [act, walked.map((room) => room.id), bosses, floors]),
        ahead: foresee?.(acts[0]!.map.rooms).map(({ becomes, fight }) => [becomes, fight]),
      });
      expect(run.anonymous.text).not.toMatch(/"Player"|play_id|timestamp/);
      expect(outline(again)).toEqual(outline(run));
    }
  });

  it('foresees from a save what a later save of the same run records', () => {
    const run = read('act1-elite-DEFECT.autosave');
    const [ahead] = findWalks(run.acts[0]!.map, ['rest', 'monster', 'rest', 'unknown', 'rest', 'boss'], 0, 10);
    expect(run.foresee!(ahead!)).toEqual([
      { room: ahead![1], fight: 'Blue Slaver' },
      { room: ahead![3], becomes: 'monster', fight: 'Exordium Thugs' },
      { room: ahead![5], fight: 'Slime Boss' },
    ]);
  });

  it('brings the stale odds of a save written after a fight up to date', () => {
    const run = read('act1-phone-THE_SILENT.autosave');
    const { map, walked } = run.acts[0]!;
    const unknowns = map.rooms.filter((room) => room.kind === 'unknown');
    const fromSeed = spire1.foresee(run.setup, 1, [...walked, ...unknowns], []).slice(-unknowns.length);
    expect(run.foresee!(unknowns).map((spoiler) => spoiler.becomes)).toEqual(
      fromSeed.map((spoiler) => spoiler.becomes),
    );
  });
});
