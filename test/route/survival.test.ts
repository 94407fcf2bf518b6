import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { routeModel } from '../../src/models/route.ts';
import { terrainFor } from '../../src/route/survival/climber.ts';
import { Course } from '../../src/route/survival/course.ts';
import { spentAt } from '../../src/route/survival/effect.ts';
import { LOSS_SHARES } from '../../src/route/survival/model.ts';
import { Planner } from '../../src/route/survival/planner.ts';
import { survivalRoutes } from '../../src/route/survival/routes.ts';
import { unknownOdds } from '../../src/route/survival/unknown-odds.ts';
import { combined } from '../../src/run/room-relics.ts';
import { settle } from '../../src/run/setup.ts';
import { unitsFrom } from '../../src/run/typical-deck.ts';
import { bestRooms, route } from '../support/route-data.ts';

const runs = fc.record({
  game: fc.constantFrom(1 as const, 2 as const),
  seed: fc.nat(99_999),
  act: fc.integer({ min: 1, max: 3 }),
  ascension: fc.integer({ min: 1, max: 9 }),
  character: fc.constantFrom('ironclad', 'silent', 'defect'),
  hp: fc.integer({ min: 1, max: 70 }),
  gold: fc.nat(600),
  relics: fc.integer({ min: 1, max: 15 }),
});
type Run = typeof runs extends fc.Arbitrary<infer T> ? T : never;

function lay({ game, seed, act, ascension, character, hp, gold, relics }: Run, mapAscension = ascension) {
  const setting = settle({ game, seed: `S${seed}`, ascension, character }, game);
  const map = setting.game.actMap({ ...setting.setup, ascension: mapAscension }, act);
  const floor = map.rooms[0]!.floor - 1;
  const player = { hp, maxHp: 80, gold, counts: { relics } };
  const terrain = terrainFor(routeModel(), { setting, act }, player, floor);
  const planner = new Planner(terrain, { map, walked: [] }, terrain.onward());
  const value = () => terrain.grid.read(planner.leaving(planner.start)!, terrain.start);
  return { map, terrain, planner, value };
}

/** The chance of beating the boss along the best route of `first`, for each run. */
function chances(first: Run, second: Run) {
  const { map, terrain } = lay(first);
  const { ahead } = survivalRoutes(terrain, { map, walked: [] }, 1).routes[0]!;
  return [terrain, lay(second).terrain].map((each) => new Course(each, each.pastOf([]), ahead).forecast().survival);
}

describe('the survival model', () => {
  it('never values more HP less', { tags: 'long' }, () => {
    fc.assert(
      fc.property(runs, fc.integer({ min: 1, max: 10 }), (run, more) => {
        const healthier = { ...run, hp: run.hp + more };
        expect(lay(healthier).value()).toBeGreaterThanOrEqual(lay(run).value() - 1e-12);
        const [before, after] = chances(run, healthier);
        expect(after).toBeGreaterThanOrEqual(before! - 1e-12);
      }),
      { numRuns: 30 },
    );
  });

  it('never finds the same player safer at a higher ascension', { tags: 'long' }, () => {
    fc.assert(
      fc.property(runs, fc.integer({ min: 1, max: 19 }), (run, more) => {
        const harder = { ...run, ascension: Math.min(GAMES[run.game].maxAscension, run.ascension + more) };
        expect(lay(harder, run.ascension).value()).toBeLessThanOrEqual(lay(run).value() + 1e-12);
        const [before, after] = chances(run, harder);
        expect(after).toBeLessThanOrEqual(before! + 1e-12);
      }),
      { numRuns: 30 },
    );
  });

  it('plans the value that following the plan gives', { tags: 'long' }, () => {
    const tries = 3000;
    fc.assert(
      fc.property(runs, (run) => {
        const { terrain, planner, value } = lay({ ...run, hp: Math.max(30, run.hp) });
        const { grid } = terrain;
        const unit = unitsFrom(run.seed);
        const draw = (shares: readonly number[]) => {
          const rolled = unit();
          return Math.max(
            0,
            shares.findIndex((_, at) => shares.slice(0, at + 1).reduce((a, b) => a + b) > rolled),
          );
        };
        const most = <T>(items: T[], worth: (item: T) => number) => items.toSorted((a, b) => worth(b) - worth(a))[0];
        const onward = terrain.onward();
        const fires = new Map<unknown, Float64Array[]>();
        let total = 0;
        for (let done = 0; done < tries; done++) {
          let [stage, me] = [planner.start, terrain.start];
          while (me.hp > 0) {
            const move = most(planner.movesFrom(stage), ({ table }) => grid.read(table, me));
            if (!move) break;
            let effects = terrain.effectsOf(move.to.room, stage.past);
            if (move.to.room.kind === 'rest') {
              const choices = [terrain.atFire('rest'), terrain.atFire('upgrade')];
              if (!fires.has(move.table))
                fires.set(
                  move.table,
                  choices.map((each) => grid.before(each, planner.leaving(move.to)!)),
                );
              effects = choices[most([0, 1], (at) => grid.read(fires.get(move.table)![at]!, me))!]!;
            }
            const effect = effects[draw(effects.map(({ chance }) => chance))]!;
            const { danger } = effect;
            let hp = Math.min(80, me.hp + effect.healBefore);
            const toll = danger?.(hp, me.strength);
            const dies = toll && unit() < toll.death;
            if (toll) hp = toll.hpLeft[draw(LOSS_SHARES)]!;
            const spent = spentAt(effect, me.gold);
            me = {
              hp: dies ? 0 : Math.max(1, Math.min(80, hp + effect.healAfter)),
              strength: me.strength + effect.strength + spent * effect.buys,
              gold: me.gold - spent + effect.gold,
            };
            stage = move.to;
          }
          total += me.hp > 0 ? grid.read(onward, me) : 0;
        }
        // Three standard errors of a share of 3,000 are under 2.8 points.
        expect(Math.abs(total / tries - value())).toBeLessThan(0.03);
      }),
      { numRuns: 6 },
    );
  });

  it('gives each ? its odds', () => {
    const monster = (earlier: number) => Object.fromEntries(unknownOdds(earlier, false, {})).monster;
    expect(monster(0)).toBeCloseTo(0.1);
    expect(monster(1)).toBeCloseTo(0.1 * 0.1 + 0.9 * 0.2);
    expect(unknownOdds(0, true, { noUnknownFights: true }).map(([kind]) => kind)).toEqual(['treasure', 'event']);
  });

  it('adds amounts and multiplies factors, for relics that exist', () => {
    const owned = ['Membership Card', 'The Courier', 'Burning Blood', 'Blood Vial', 'constructor'].map((id) => ({
      id,
    }));
    expect(combined(GAMES[1].roomRelics, owned)).toEqual({ prices: 0.4, fightHeal: 8 });
    for (const game of Object.values(GAMES))
      expect(Object.keys(game.roomRelics).filter((id) => !game.relics.get(id))).toEqual([]);
  });
});

describe.each(['1', '2'])('common sense in Spire %s', (game) => {
  const seeds = Array.from({ length: 30 }, (_, at) => `SENSE${at}`);
  /** A few maps put every such room where it costs too much to reach. */
  async function mapsWith(kind: string, options: Record<string, string>) {
    const answers = await Promise.all(seeds.map((seed) => route({ game, seed, ...options })));
    return answers.filter((answer) => bestRooms(answer).some((room) => room.kind === kind)).length;
  }
  const fork = (map: string, options: Record<string, string>) => route({ game, map, from: '5', ...options });

  it('takes elites with a healthy deck in act 1', async () => {
    expect(await mapsWith('elite', {})).toBeGreaterThanOrEqual(0.9 * seeds.length);
  });

  it('heads for a rest at 10 HP, and for the elite when healthy', async () => {
    expect((await fork('E M; R M', { hp: '10/80' })).text).toMatch(/^Take path 2/);
    expect((await fork('E R; M R', { hp: '10/80' })).text).toMatch(/^Take path 2/);
    expect((await fork('E R; M R', { hp: '80/80' })).text).toMatch(/^Take path 1/);
  });

  it('finds a shop with 400 gold, and passes it with none', async () => {
    expect((await fork('? M; $ M', { gold: '400' })).text).toMatch(/^Take path 2/);
    expect((await fork('? M; $ M', { gold: '0' })).text).toMatch(/^Take path 1/);
    expect(await mapsWith('shop', { gold: '400' })).toBeGreaterThanOrEqual(0.9 * seeds.length);
  });

  it('scores its own route, given back as a path, the same', async () => {
    const { data } = await route({ game, seed: 'WHALE' });
    const again = await route({ game, seed: 'WHALE', path: data.routes[0]!.path.join(' ') });
    expect(again.data).toMatchObject({ yours: data.routes[0] });
  });

  it('counts a relic that changes a room', async () => {
    const chance = async (relics: string) => (await fork('R E', { hp: '10/80', relics })).data.routes[0]!.survival!;
    expect(await chance('Regal Pillow')).toBeGreaterThan(await chance('Vajra'));
  });
});

it('makes the plan depend on HP, and never rests with Coffee Dripper', async () => {
  const fork = { game: '1', map: 'M1 / M1 / M1 / M1 / M12 / E1 R2 / M M', hp: '45/80', character: 'silent' };
  expect((await route(fork)).text).toMatch(
    /After 5., go to 6. elite with \d+ HP or more, otherwise to 6. rest|rest below \d+ HP/,
  );
  expect((await route({ game: '1', seed: 'WHALE' })).text).toMatch(
    /After \w+, go to \w+ elite with \d+ HP or more, otherwise to/,
  );
  expect((await route({ game: '1', seed: 'WHALE', hp: '10', relics: 'Coffee Dripper' })).text).not.toMatch(
    /Fires:.*rest/,
  );
});
