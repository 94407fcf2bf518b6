// Spire 2 has only tables of room statistics. They set each hazard's size and deadliness, and how that changes with HP,
// ascension and boss. What strength is worth, when players rest and what shops give are borrowed from Spire 1.

import { encounterName } from '../../src/games/spire2/files/fields.ts';
import { spire2 } from '../../src/games/spire2/index.ts';
import { logistic, logit } from '../../src/maths/logistic.ts';
import { mean } from '../../src/maths/mean.ts';
import { findRoutes } from '../../src/route/search.ts';
import { makeStyle } from '../../src/route/styles.ts';
import { Course } from '../../src/route/survival/course.ts';
import {
  type ActModel,
  type GameModel,
  HAZARDS,
  type Hazard,
  type HazardKind,
  type Terms,
} from '../../src/route/survival/model.ts';
import { Terrain } from '../../src/route/survival/terrain.ts';
import { recordedJson } from '../../test/support/recordings.ts';
import { regress } from './regression.ts';
import { atLossShares } from './spire1.ts';

type Spread = Record<string, number>;
interface Row {
  act: number;
  band?: string;
  kind?: string;
  id: string;
  entry_hp: string;
  n: number;
  deaths: number;
  mean_max_hp: number;
  damage: Spread;
  net_hp_lost: Spread;
  gold: Spread;
}

const stats: Record<'acts' | 'fights' | 'deaths_by_entry_hp' | 'other_rooms' | 'encounters', Row[]> & {
  runs: { n: number };
} = recordedJson('sts2-room-stats.json');

const USUAL_MAX_HP = 74;
const IRONCLAD_SHARE = 0.19;
const HIGH_ASCENSION = 8;
/** The share of the recorded runs at that ascension or above. */
const highShare = (act: number): number => find(stats.acts, act, undefined, 'A8-10').n / find(stats.acts, act).n;
/** The HP on entering a fight, at which a recorded loss is turned into a size. */
const USUAL_HP = 52;
/** A boss's own figures count as much as this many fights of the act's mean. */
const BOSS_PRIOR = 100;

function find(rows: readonly Row[], act: number, kind?: string, band = 'all'): Row {
  return rows.find((row) => row.act === act && row.kind === kind && (row.band ?? band) === band)!;
}

function quantileOf(spread: Spread, share: number): number {
  const known = [10, 25, 50, 75, 90, 95, 99];
  const above = Math.max(
    1,
    known.findIndex((percent) => percent >= share * 100),
  );
  const [low, high] = [known[above - 1]!, known[above]!];
  return (
    spread[`p${low}`]! + ((spread[`p${high}`]! - spread[`p${low}`]!) * Math.max(0, share * 100 - low)) / (high - low)
  );
}

function fightHazard(act: number, kind: Exclude<HazardKind, 'event'>, borrowed: Hazard): Hazard {
  const name = kind === 'easy' ? 'monster_weak' : kind;
  const [all, high] = ['all', 'A8-10'].map((band) => find(stats.fights, act, name, band)) as [Row, Row];
  const rate = ({ deaths, n }: Pick<Row, 'deaths' | 'n'>): number => logit((deaths + 0.5) / (n + 1));
  const share = high.n / all.n;
  const lowDamage = (all.damage.mean! - share * high.damage.mean!) / (1 - share);
  const harder = Math.max(0, Math.log(high.damage.mean! / lowDamage));

  // The slope on HP is shared by the acts. Easy fights take that of the others, lowered as their death rate is.
  const bucketKind = kind === 'easy' ? 'monster' : kind;
  const cases = stats.deaths_by_entry_hp
    .filter((row) => row.kind === bucketKind)
    .map((row) => {
      const hp = (USUAL_MAX_HP * Math.max(17, Number.parseInt(row.entry_hp, 10) + 12.5)) / 100;
      return { x: { base: 1, [`act ${row.act}`]: 1, logHp: Math.log(hp) }, y: row.deaths / row.n, weight: row.n };
    });
  const fitted = regress(cases, { link: 'logit', prior: { logHp: borrowed.death.logHp! }, firmness: 3 });
  const easier = Math.min(0, rate(all) - rate(find(stats.fights, act, bucketKind))) / 2;
  const deadlier = -fitted.logHp! * harder;
  const bosses = stats.encounters.filter((row) => kind === 'boss' && row.kind === kind && row.act === act);
  const sizes = bosses.map(
    ({ id, n, damage }) =>
      [encounterName(id), (n / (n + BOSS_PRIOR)) * Math.log(damage.mean! / all.damage.mean!)] as const,
  );
  const bossTerms = (times: number): Terms => Object.fromEntries(sizes.map(([boss, size]) => [boss, size * times]));
  // The Ironclad's relic adds his healing, and he takes more damage to match, by as much as in Spire 1.
  const ironclad = ({ IRONCLAD = 0, THE_SILENT = 0, DEFECT = 0 }: Terms): number =>
    IRONCLAD - (THE_SILENT + DEFECT) / 2;
  const [hitMore, diesMore] = [ironclad(borrowed.scale), ironclad(borrowed.death)];
  const sizeOf = (lost: number): number => (lost * USUAL_HP) / Math.sqrt(USUAL_HP ** 2 - lost ** 2);
  // Losses that ended in death are the top of the spread, and are left out.
  const losses = atLossShares((at) =>
    sizeOf(Math.min(0.9 * USUAL_HP, quantileOf(all.damage, at * (1 - all.deaths / all.n)))),
  );
  return {
    death: {
      base: fitted.base! + fitted[`act ${act}`]! + easier - share * deadlier - IRONCLAD_SHARE * diesMore,
      IRONCLAD: diesMore,
      logHp: fitted.logHp!,
      high: deadlier,
      strength: borrowed.death.strength ?? 0,
      ...bossTerms(-fitted.logHp!),
    },
    scale: {
      base: -share * harder - IRONCLAD_SHARE * hitMore,
      IRONCLAD: hitMore,
      high: harder,
      strength: borrowed.scale.strength ?? 0,
      ...bossTerms(1),
    },
    losses,
  };
}

function hazardOf(act: number, kind: HazardKind, borrowed: Hazard): Hazard {
  if (kind !== 'event') return fightHazard(act, kind, borrowed);
  const { deaths, n, net_hp_lost: lost } = find(stats.other_rooms, act, kind);
  return { death: { base: logit((deaths + 0.5) / n) }, scale: {}, losses: atLossShares((at) => quantileOf(lost, at)) };
}

/** Shifts the forecasts until balanced routes from the foot of the act die as often as the recorded runs did. */
function calibrationOf(model: GameModel, act: number): Terms {
  const odds = Array.from({ length: 200 }, (_, at) => {
    const ascension = at / 200 < highShare(act) ? 9 : 3;
    const character = spire2.characters.entries[at % 5]!;
    const { hp, maxHp } = character.startingHp(ascension);
    const condition = { hp: act === 1 ? hp : 0.9 * maxHp, maxHp, gold: 99, strength: 0 };
    const setup = {
      seed: `FIT${at}`,
      version: spire2.mapVersions[0],
      character: character.id,
      ascension,
      players: 1,
      platform: 'pc',
    } as const;
    const map = spire2.actMap({ ...setup, seed: spire2.parseSeed(setup.seed) }, act);
    const style = makeStyle({
      name: 'balanced',
      weights: {},
      condition,
      fromRow: -1,
      rows: map.rows.length,
      wantsBurning: false,
    });
    const { ahead } = findRoutes({ map, style, walked: [] }, 1).routes[0]!;
    const { floor } = ahead[0]!;
    const relics = spire2.roomRelics[character.startingRelic] ?? {};
    const terrain = new Terrain(model, {
      ...setup,
      ...condition,
      act,
      counts: {},
      relics,
      firstFloor: floor + 1,
      floor,
      bosses: [],
    });
    return logit(new Course(terrain, terrain.pastOf([]), ahead).rawSurvival());
  });
  const { deaths, n } = find(stats.acts, act);
  let base = 0;
  for (let round = 0; round < 50; round++)
    base += 3 * (1 - deaths / n - mean(odds.map((each) => logistic(each + base))));
  // The gap builds up room by room, so little of it is left at the boss's door.
  return { base, step: (-10 * base) / model.acts[act - 1]!.floors, raw: 1 };
}

export function fitSpire2(first: GameModel): GameModel {
  const acts = [1, 2, 3].map((act): ActModel => {
    const borrowed = first.acts[act - 1]!;
    const goldOf = (kind: HazardKind | 'treasure'): number =>
      (find(stats.fights, act, kind === 'easy' ? 'monster_weak' : kind) ?? find(stats.other_rooms, act, kind)).gold[
        kind === 'event' ? 'mean' : 'p50'
      ]!;
    const later = stats.acts
      .filter((row) => row.band === 'all' && row.act > act)
      .reduce((chance, { deaths, n }) => chance * (1 - deaths / n), 1);
    return {
      ...borrowed,
      floors: 17 - act,
      // Each act's Ancient gives a relic, where Spire 1's first gives one only sometimes.
      start: { ...borrowed.start, relics: borrowed.start.relics + 1 },
      hazards: Object.fromEntries(
        HAZARDS.map((kind) => [kind, hazardOf(act, kind, borrowed.hazards[kind])]),
      ) as ActModel['hazards'],
      gains: Object.fromEntries(
        Object.entries(borrowed.gains).map(([kind, gain]) => [kind, { ...gain, gold: goldOf(kind as HazardKind) }]),
      ) as ActModel['gains'],
      onward: borrowed.onward && {
        base: logit(later) - 0.3 * borrowed.onward.hp!,
        strength: borrowed.onward.strength!,
        hp: borrowed.onward.hp!,
      },
    };
  });
  const model = { ...first, runs: stats.runs.n, highAscension: HIGH_ASCENSION, acts };
  return { ...model, acts: acts.map((act, at) => ({ ...act, calibration: calibrationOf(model, at + 1) })) };
}
