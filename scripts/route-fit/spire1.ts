// Fits what each kind of room does to an ordinary Spire 1 run.
import { ENCOUNTERS } from '../../src/games/spire1/catalog/encounters.ts';
import { mean } from '../../src/maths/mean.ts';
import {
  type ActModel,
  type Counts,
  dot,
  type GameModel,
  HAZARDS,
  type Hazard,
  type HazardKind,
  LOSS_MIDDLES,
  runFeatures,
  strengthOf,
  type Terms,
} from '../../src/route/survival/model.ts';
import type { Floor, Leg, State } from './legs.ts';
import { lineThrough, regress } from './regression.ts';

const RULES = { highAscension: 17 };
/** Half of relics are common at 150 gold, a third uncommon at 250, and a sixth rare at 300. */
const RELIC_PRICE = 150 / 2 + 250 / 3 + 300 / 6;
const ACTS = [1, 2, 3, 4];
const COUNTS = ['relics', 'upgrades', 'cards'] as const;
/** Players at high ascensions are better, so a free fit would find those safer. */
const HARDER: Terms = { ascension: 1, high: 1, strength: -1, logHp: -1 };
export const EASIER: Terms = { ascension: -1, high: -1, strength: 1, hp: 1, raw: 1 };

type Scale = Pick<ActModel, 'start' | 'growth' | 'worth'>;

interface Visit extends Floor {
  readonly leg: Leg;
  readonly step: number;
  readonly kind: HazardKind | 'treasure' | undefined;
}

const easyFights = (act: number): number => ENCOUNTERS[act - 1]?.weakFights ?? 0;
const countsBy = (value: (what: keyof Counts) => number): Counts => ({
  relics: value('relics'),
  upgrades: value('upgrades'),
  cards: value('cards'),
});
const featuresOf = ({ setup }: Leg): Terms => runFeatures(RULES, setup.ascension, setup.character);

function visitsOf(leg: Leg): Visit[] {
  let fights = 0;
  return leg.floors.map((floor, step) => {
    const monster = fights < easyFights(leg.act) ? 'easy' : 'monster';
    fights += Number(floor.shown === 'M');
    const kinds = { M: monster, E: 'elite', B: 'boss', '?': 'event', T: 'treasure' } as const;
    // Neow's Lament is a relic that does nothing after three fights.
    const [before, after] = [floor.before, floor.after].map((state) => ({
      ...state,
      relics: Math.max(1, state.relics - Number(leg.lament)),
    })) as [State, State];
    return { ...floor, before, after, leg, step, kind: kinds[floor.was as keyof typeof kinds] };
  });
}

/** An ordinary run's holdings by floor, and what an upgrade and a card are worth beside a relic, to the boss and to the run. */
function scaleOf(visits: readonly Visit[], earlier?: Scale): Scale {
  const lines = COUNTS.map((what) => lineThrough(visits.map(({ step, before }) => [step, before[what]])));
  const [start, growth] = [0, 1].map((part) => countsBy((what) => lines[COUNTS.indexOf(what)]![part]!)) as [
    Counts,
    Counts,
  ];
  if (earlier) return { start, growth: countsBy((what) => Math.max(0, growth[what])), worth: earlier.worth };
  const cases = visits.flatMap(({ leg, step, before }) =>
    [leg.beatBoss, leg.won].map((well, later) => ({
      x: {
        ...featuresOf(leg),
        later,
        laterStep: (later * step) / 10,
        step: step / 10,
        logHp: Math.log(Math.max(1, before.hp)),
        ...countsBy((what) => before[what] - start[what] - growth[what] * step),
      },
      y: Number(well),
    })),
  );
  const fitted = regress(cases, { link: 'logit' });
  return { start, growth, worth: countsBy((what) => fitted[what]! / fitted.relics!) };
}

/** The size for which `hpAfter` gives this loss. Healing after the fight is put back first. */
function lossOf({ before, after, damage, kind, leg }: Visit): number {
  const healed = kind === 'event' ? 0 : after.hp >= after.maxHp ? Math.min(leg.fightHeal, damage) : leg.fightHeal;
  const lost = Math.min(0.97 * before.hp, before.hp - after.hp + healed);
  return lost <= 0 ? lost : (lost * before.hp) / Math.sqrt(before.hp ** 2 - lost ** 2);
}

export function atLossShares(quantile: (share: number) => number): number[] {
  return LOSS_MIDDLES.map((share) => quantile(share));
}

function hazardOf(visits: readonly Visit[], scales: readonly Scale[], pooled?: Hazard): Hazard {
  const xOf = ({ leg, step, before, kind, enemy }: Visit): Terms => ({
    ...featuresOf(leg),
    strength: strengthOf(scales[leg.act - 1]!, step, before),
    ...(kind === 'boss' ? pooled && enemy && { [enemy]: 1 } : { step: step / 10 }),
    ...(!pooled && { [`act ${leg.act}`]: 1 }),
  });
  const deaths = visits.map((visit) => ({
    x: { ...xOf(visit), logHp: Math.log(visit.before.hp) },
    y: Number(visit.died),
  }));
  const lived = visits.filter(({ died }) => !died).map((visit) => ({ x: xOf(visit), y: lossOf(visit) }));
  const death = regress(deaths, { link: 'logit', prior: pooled?.death, firmness: pooled ? 10 : 1, signs: HARDER });
  const amounts = lived.map(({ x, y }) => ({ x, y: Math.max(0, y), weight: 0.05 }));
  const scale = regress(amounts, { link: 'log', prior: pooled?.scale, firmness: pooled ? 20 : 1, signs: HARDER });
  const sizes = lived.map(({ x, y }) => (y <= 0 ? y : y / Math.exp(dot(scale, x)))).sort((a, b) => a - b);
  return { death, scale, losses: atLossShares((share) => sizes[Math.floor(share * sizes.length)]!) };
}

function gainsOf(visits: readonly Visit[]): ActModel['gains'][HazardKind] {
  const gain = (what: keyof Counts | 'gold'): number =>
    Math.max(0, mean(visits.filter(({ died }) => !died).map(({ before, after }) => after[what] - before[what])));
  return { ...countsBy(gain), gold: gain('gold') };
}

function onwardOf(legs: readonly Leg[], scale: Scale): Terms {
  const cases = legs
    .filter(({ beatBoss }) => beatBoss)
    .map((leg) => {
      const { after } = visitsOf(leg).at(-1)!;
      return {
        x: { ...featuresOf(leg), strength: strengthOf(scale, leg.floors.length, after), hp: after.hp / 100 },
        y: Number(leg.won),
      };
    });
  const { hp = 0, ...terms } = regress(cases, { link: 'logit', signs: EASIER });
  // HP left after a boss mostly shows a strong deck. Only the quarter that the heal between acts leaves missing is a cause.
  const usualHp = mean(cases.map(({ x }) => x.hp));
  return { ...terms, base: terms.base! + 0.75 * hp * usualHp, hp: hp / 4 };
}

/** With no calibration yet. */
export function fitSpire1(legs: readonly Leg[]): GameModel {
  const visits = legs.flatMap(visitsOf).filter(({ before }) => before.hp > 0);
  const inAct = (act: number, some = visits): Visit[] => some.filter(({ leg }) => leg.act === act);
  const scales = [1, 2, 3].map((act) => scaleOf(inAct(act)));
  scales.push(scaleOf(inAct(4), scales[2]));
  const ofKind = (kind: Visit['kind']): Visit[] => visits.filter((visit) => visit.kind === kind && !visit.lamented);
  const pooled = new Map(HAZARDS.map((kind) => [kind, hazardOf(ofKind(kind), scales)]));
  // The last act has no hallway, event or chest, so a typed map with one borrows act 3's.
  const some = (kind: Visit['kind'], act: number): Visit[] =>
    inAct(act < 4 || kind === 'elite' || kind === 'boss' ? act : 3, ofKind(kind));
  const fires = visits.filter(({ campfire }) => campfire === 'REST' || campfire === 'SMITH');
  const shops = visits.filter(
    ({ was, before, after }) => was === '$' && after.gold <= before.gold && before.gold < 700,
  );
  const spent = ({ before, after }: Visit): number => before.gold - after.gold;
  return {
    ...RULES,
    runs: new Set(legs.map(({ run }) => run)).size,
    acts: ACTS.map((act) => ({
      floors: act === 4 ? 4 : 16,
      easyFights: easyFights(act),
      ...scales[act - 1]!,
      hazards: Object.fromEntries(
        HAZARDS.map((kind) => [kind, hazardOf(some(kind, act), scales, pooled.get(kind))]),
      ) as ActModel['hazards'],
      gains: Object.fromEntries(
        [...HAZARDS, 'treasure' as const].map((kind) => [kind, gainsOf(some(kind, act))]),
      ) as ActModel['gains'],
      onward:
        act < 3
          ? onwardOf(
              legs.filter((leg) => leg.act === act),
              scales[act - 1]!,
            )
          : undefined,
      calibration: { raw: 1 },
    })),
    resting: regress(
      fires.map(({ before, campfire, step }) => ({
        x: { base: 1, share: before.hp / before.maxHp, last: Number(step === 14) },
        y: Number(campfire === 'REST'),
      })),
      { link: 'logit' },
    ),
    shop: {
      shareSpent: mean(shops.map(spent)) / mean(shops.map(({ before }) => before.gold)),
      // Counts cannot value a chosen card or a removal, so gold is taken to buy as much in those as in relics.
      relicsPerGold: 1 / RELIC_PRICE,
    },
  };
}
