import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AREAS } from '../../../src/games/spire2/catalog/areas.ts';
import { LINE_UPS } from '../../../src/games/spire2/combat/line-ups.ts';
import { foretell } from '../../../src/games/spire2/foresight/foretell.ts';
import { lineUpOn } from '../../../src/games/spire2/foresight/line-ups.ts';
import { spire2 } from '../../../src/games/spire2/index.ts';
import { releaseOf } from '../../../src/games/spire2/versions.ts';
import { hasRecordings, recordedJson, recordedRows } from '../../support/recordings.ts';

const setupOf = (seed, version, ascension = 10, players = 1) => ({
  seed,
  version,
  ascension,
  players,
  character: 'IRONCLAD',
  platform: 'pc' as const,
});
const bare = (id) => id.replace(/^\w+\./, '');
const REAL = setupOf('TQM88QFMHSQR', 'v0.111.0');

describe('what a seed foretells', () => {
  it('gives the lists of a real v0.111.0 save', () => {
    const acts = foretell(REAL)!;
    expect(acts[0]!.fights.slice(0, 4)).toEqual([
      'TOADPOLES_WEAK',
      'CORPSE_SLUGS_WEAK',
      'SLUDGE_SPINNER_WEAK',
      'SEAPUNK_NORMAL',
    ]);
    expect(acts[0]!.elites.slice(0, 2)).toEqual(['SKULKING_COLONY_ELITE', 'TERROR_EEL_ELITE']);
    expect(acts.slice(1).map(({ fights, elites }) => [fights[0], fights[1], elites[0]])).toEqual([
      ['THIEVING_HOPPER_WEAK', 'BOWLBUGS_WEAK', 'INFESTED_PRISMS_ELITE'],
      ['DEVOTED_SCULPTOR_WEAK', 'SCROLLS_OF_BITING_WEAK', 'SOUL_NEXUS_ELITE'],
    ]);
    expect(acts.map(({ ancient }) => ancient)).toEqual(['NEOW', 'TEZCATARA', 'NONUPEIPE']);
    expect([1, 2, 3].map((act) => spire2.bosses(REAL, act))).toEqual([
      ['Soul Fysh'],
      ['Knowledge Demon'],
      ['Test Subject', 'Queen'],
    ]);
    expect(spire2.bosses({ ...REAL, ascension: 9 }, 3)).toEqual(['Test Subject']);
  });

  it('gives those of a real v0.114.0 co-op run', () => {
    const acts = foretell(setupOf('GTNHQR7A63QT', 'v0.114.0', 10, 2), { firstAct: 'OVERGROWTH' })!;
    expect(acts[0]!.fights[0]).toBe('FUZZY_WURM_CRAWLER_WEAK');
    expect(acts[2]!.bosses).toEqual(['AEONGLASS_BOSS', 'TEST_SUBJECT_BOSS']);
  });

  it("gives a real floor's line-up", () => {
    expect(lineUpOn(releaseOf('v0.107.1').randomness, '89U21BV1TZ', 6, 'RUBY_RAIDERS_NORMAL')).toEqual([
      'Brute Raider',
      'Assassin Raider',
      'Tracker Raider',
    ]);
  });

  it('gives nothing before v0.107.1, with anything locked, or with no seed', () => {
    expect(spire2.bosses({ ...REAL, version: 'v0.107.0' }, 1)).toEqual([]);
    expect(spire2.bosses(REAL, 1, { locks: new Set(['RELIC5_EPOCH']) })).toEqual([]);
    expect(spire2.bosses({ ...REAL, seed: '' }, 1)).toEqual([]);
  });

  it('deals elites in rounds of three, and nothing twice running', () => {
    const versions = fc.constantFrom('v0.107.1', 'v0.111.1', 'v0.114.0');
    fc.assert(
      fc.property(
        fc.stringMatching(/^[0-9A-H]{1,12}$/),
        versions,
        fc.integer({ min: 1, max: 4 }),
        (seed, version, players) => {
          for (const { fights, elites, bosses } of foretell(setupOf(seed, version, 10, players))!) {
            for (const list of [fights, elites, bosses])
              expect(list.filter((id, at) => id === list[at + 1])).toEqual([]);
            expect(new Set(elites.slice(3, 6)).size).toBe(3);
          }
        },
      ),
      { seed: 1, numRuns: 50 },
    );
  });

  it.skipIf(!hasRecordings)('draws every line-up that the game has, and no other', () => {
    const names = new Map(recordedJson('sts2-content/v0.111.1/monsters.json').map(({ id, name }) => [id, name]));
    const { randomness } = releaseOf();
    const told = recordedJson('sts2-content/encounters.json').encounters.filter(({ id }) =>
      lineUpOn(randomness, 'A', 2, id),
    );
    expect(told).toHaveLength(13);
    for (const { id, lineups } of told) {
      const drawn = Array.from({ length: 600 }, (_, floor) => lineUpOn(randomness, 'A', floor, id)!.join());
      expect(new Set(drawn)).toEqual(
        new Set(lineups.map(({ monsters }) => monsters.map(({ monster }) => names.get(monster)).join())),
      );
    }
  });

  it('lists the encounters that /fight plays, by the same names', () => {
    const listed = AREAS.flatMap(({ act, weak, normal, elites, bosses }) =>
      Object.entries({ monster: [...weak, ...normal], elite: elites, boss: bosses }).flatMap(([room, pool]) =>
        pool.map(({ id, name }) => ({ id, name, act, room })),
      ),
    );
    expect(listed.map(({ id }) => LINE_UPS.get(id))).toMatchObject(listed);
  });
});

describe.skipIf(!hasRecordings)('against real runs', () => {
  it('gives every list of the v0.111.0 save', () => {
    const { acts } = recordedJson('sts2-saves/schema20-solo-abridged.save');
    const [first] = foretell(REAL)!;
    expect(first!.fights).toEqual(acts[0].rooms.normal_encounter_ids.map(bare));
    expect(first!.elites).toEqual(acts[0].rooms.elite_encounter_ids.map(bare));
  });

  /** Whether each room is the one foretold. */
  function verdicts(setup, firstAct, rooms) {
    const acts = foretell(setup, { firstAct })!;
    const left = acts.map(({ fights, elites, bosses, ancient }) => ({
      monster: [...fights],
      elite: [...elites],
      boss: [...bosses],
      ancient: [ancient],
    }));
    return rooms.map(({ act, kind, id }) => ({ kind, right: left[act - 1]![kind].shift() === id }));
  }
  const isListed = ({ kind, id }) =>
    ['monster', 'elite', 'boss', 'ancient'].includes(kind) && id && !id.includes('EVENT');
  const tally = (all) =>
    ['monster', 'elite', 'boss', 'ancient'].map((kind) => {
      const some = all.filter((each) => each.kind === kind);
      return `${some.filter(({ right }) => right).length} of ${some.length}`;
    });

  it.each(['schema9-coop.run', 'schema10-solo.run'])('gives every room of %s', (name) => {
    const file = recordedJson(`sts2-saves/${name}`);
    const rooms = file.map_point_history.flatMap((floors, at) =>
      floors.flatMap((floor) =>
        floor.rooms.map((room) => ({
          act: at + 1,
          kind: floor.map_point_type === 'ancient' ? 'ancient' : room.room_type,
          id: bare(room.model_id ?? ''),
        })),
      ),
    );
    const setup = setupOf(file.seed, file.build_id, file.ascension, file.players.length);
    const all = verdicts(setup, bare(file.acts[0]), rooms.filter(isListed));
    expect(all.length).toBeGreaterThan(3);
    expect(all.filter(({ right }) => !right)).toEqual([]);
  });

  it('gives the rooms of the solo runs from v0.107.1 on', { tags: 'long' }, () => {
    const runs = recordedRows('sts2-decisions.jsonl.gz').filter(({ version }) => /^v0\.(107\.1|11)/.test(version));
    const byRun = runs.map(({ seed, version, ascension, acts, floors }) => {
      const rooms = floors.flatMap(({ act, room, fights = [], choices = [] }) =>
        (room === 'ancient' ? choices.slice(0, 1) : fights).map(({ id }) => ({ act, kind: room, id })),
      );
      return verdicts(setupOf(seed, version, ascension), acts[0], rooms.filter(isListed));
    });
    expect(runs).toHaveLength(64);
    // The miss is an act 3 boss, as a boss that the profile had never met would give.
    expect(tally(byRun.flat())).toEqual(['507 of 507', '146 of 146', '68 of 69', '104 of 104']);
  });

  it('gives the 79 whole fights, and their line-ups', () => {
    const fights = recordedRows('sts2-fights.jsonl.gz');
    const drawn = fights.flatMap(({ seed, game_version, floor, encounter, actions }) => {
      const foretold = lineUpOn(releaseOf(game_version).randomness, seed, floor, encounter);
      return foretold
        ? [{ foretold, recorded: actions.find(({ enemies }) => enemies).enemies.map(({ name }) => name) }]
        : [];
    });
    expect(drawn).toHaveLength(8);
    expect(drawn.map(({ foretold }) => foretold)).toEqual(drawn.map(({ recorded }) => recorded));
    const all = [...new Set(fights.map(({ run }) => run))].flatMap((id) => {
      const run = fights.filter((fight) => fight.run === id);
      const rooms = run.map(({ act, kind, encounter }) => ({
        act,
        kind: ['weak', 'normal'].includes(kind) ? 'monster' : kind,
        id: encounter,
      }));
      return verdicts(setupOf(run[0].seed, run[0].game_version, run[0].ascension), undefined, rooms.filter(isListed));
    });
    expect(all).toHaveLength(79);
    expect(all.filter(({ right }) => !right)).toEqual([]);
  });
});
