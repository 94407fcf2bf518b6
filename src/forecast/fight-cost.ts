// What a fight costs a person: the solver's cost, set to the level of real players' fights.
import type { Encounter } from '../combat/encounter.ts';
import { mix } from '../combat/hash.ts';
import { logistic, logit, softplus } from '../maths/logistic.ts';
import { families, type LinearModel, ONLY, type TermSink } from '../network/linear.ts';
import { bareness } from './growth.ts';
import { hashOfName, type Loadout } from './run-state.ts';
import type { SimulatedCost } from './simulated.ts';

const SIZE = families('size', {
  base: 3,
  simulated: 1,
  simulatedBy: 0.1,
  outmatched: 0.3,
  healing: 0.3,
  encounter: 0.25,
  encounterAscension: 0.08,
  encounterCharacter: 0.07,
  encounterSkill: 0.08,
  kind: 0.3,
  ascension: 0.3,
  character: 0.15,
  skill: 0.3,
  hp: 0.2,
  maxHp: 0.2,
  cards: 0.2,
  upgrades: 0.2,
  relics: 0.2,
  card: 0.03,
  relic: 0.05,
});
const SPREAD = families('spread', { base: 3, simulated: 0.3, room: 0.3, encounter: 0.1, skill: 0.3, own: 0.3 });
const RESERVE = families('reserve', { base: 3, healing: 1, room: 0.5, hp: 1, skill: 0.5, relic: 0.3 });

const USUAL_LOG_SIZE = 3;
const USUAL_HP = 55;

/** One fight, as the level is fitted on it and asked about it. */
export interface Matchup {
  readonly loadout: Loadout;
  readonly encounter: Encounter;
  readonly simulated: SimulatedCost;
  /** On entering it. */
  readonly hp: number;
}

/** The part of the size that every fight of one deck shares. */
export function describeHolder(out: TermSink, { run, cards, deck, relics }: Loadout): void {
  const presence = 35 / (cards.length + 12);
  for (const { def } of cards) out.add(SIZE.card, def.hash, def.rarity === 'basic' ? presence / 2 : presence);
  for (const { hash } of relics) out.add(SIZE.relic, hash, 1);
  out.add(SIZE.base, ONLY, 1);
  out.add(SIZE.character, hashOfName(run.character), 1);
  out.add(SIZE.skill, ONLY, Number(run.skill === 'strong'));
  out.add(SIZE.maxHp, ONLY, Math.log(run.maxHp / 75));
  out.add(SIZE.upgrades, ONLY, (3 * deck.traits.upgraded) / (cards.length + 1));
}

export function describeSize(out: TermSink, { loadout, encounter, simulated, hp }: Matchup): void {
  const { run, cards, relics } = loadout;
  const id = hashOfName(encounter.id);
  const room = hashOfName(encounter.room);
  const kind = mix(room, encounter.act);
  const isStrong = Number(run.skill === 'strong');
  const size = simulated.logSize - USUAL_LOG_SIZE;
  const ascension = run.ascension / 10 - 1;
  out.add(SIZE.simulated, ONLY, size);
  out.add(SIZE.simulatedBy, kind, size);
  out.add(SIZE.simulatedBy, hashOfName(run.skill), size);
  out.add(SIZE.outmatched, ONLY, Math.max(0, simulated.logSize - Math.log(run.maxHp)));
  out.add(SIZE.healing, ONLY, Math.log1p(simulated.healing * Math.exp(-simulated.logSize)));
  out.add(SIZE.encounter, id, 1);
  out.add(SIZE.encounterAscension, id, ascension);
  out.add(SIZE.encounterCharacter, mix(id, hashOfName(run.character)), 1);
  out.add(SIZE.encounterSkill, id, isStrong);
  out.add(SIZE.kind, kind, 1);
  out.add(SIZE.ascension, room, ascension);
  out.add(SIZE.skill, room, isStrong);
  out.add(SIZE.hp, room, Math.log((Math.min(hp, 2 * USUAL_HP) + 10) / (USUAL_HP + 10)));
  out.add(SIZE.cards, encounter.act, Math.log((cards.length + 1) / 22));
  out.add(SIZE.relics, encounter.act, Math.log((relics.length + 2) / 8));
}

/** The spread, as a logarithm of its share of the size. */
export function describeSpread(out: TermSink, { loadout, encounter, simulated }: Matchup): void {
  out.add(SPREAD.base, ONLY, 1);
  out.add(SPREAD.simulated, ONLY, simulated.logSize - USUAL_LOG_SIZE);
  out.add(SPREAD.own, ONLY, Math.log(simulated.spread) - simulated.logSize + 1.5);
  out.add(SPREAD.room, hashOfName(encounter.room), 1);
  out.add(SPREAD.encounter, hashOfName(encounter.id), 1);
  out.add(SPREAD.skill, ONLY, Number(loadout.run.skill === 'strong'));
}

/** The reserve, as a logarithm. */
export function describeReserve(out: TermSink, { loadout, encounter, simulated, hp }: Matchup): void {
  out.add(RESERVE.base, ONLY, 1);
  out.add(RESERVE.healing, ONLY, Math.log1p(simulated.healing) - 1);
  out.add(RESERVE.room, hashOfName(encounter.room), 1);
  out.add(RESERVE.hp, ONLY, Math.log(Math.min(hp, 2 * USUAL_HP) / USUAL_HP));
  out.add(RESERVE.skill, ONLY, Number(loadout.run.skill === 'strong'));
  for (const { hash } of loadout.relics) out.add(RESERVE.relic, hash, 1);
}

/** The damage to a player who could not die, before healing: logistic, with all that falls below 0 counted as 0. */
export interface DamageCurve {
  readonly middle: number;
  readonly spread: number;
  /** What the player can take beyond the HP brought in, by healing in the fight, a revival or a last potion. */
  readonly reserve: number;
}

export function curveOf(logSize: number, logSpread: number, logReserve: number): DamageCurve {
  return { middle: Math.exp(logSize), spread: Math.exp(logSize + logSpread - 1), reserve: Math.exp(logReserve) };
}

export function deathOn({ middle, spread, reserve }: DamageCurve, hp: number): number {
  return logistic((middle - hp - reserve) / spread);
}

/** A death costs all the HP brought in, and the reserve. */
export function meanDamageOn({ middle, spread, reserve }: DamageCurve, hp: number): number {
  return spread * (softplus(middle / spread) - softplus((middle - hp - reserve) / spread));
}

/** The damage that this share of fights stay under, with no regard to the player's HP. */
export function damageAtShare({ middle, spread }: DamageCurve, share: number): number {
  return Math.max(0, middle + spread * logit(share));
}

export interface FightCost extends DamageCurve {
  readonly encounter: Encounter;
  /** The mean, before any healing. */
  readonly damage: number;
  /** HP won back in the fight and at its end, as by Burning Blood. */
  readonly healing: number;
  readonly death: number;
}

/** Recorded players never bring a hardly built deck to a late fight, so for such a deck the solver stands in for them. */
function withSolverStandingIn(curve: DamageCurve, { loadout, encounter, simulated }: Matchup): DamageCurve {
  const share = bareness(loadout, encounter);
  const middle = simulated.middle + simulated.healing;
  if (share === 0 || middle <= curve.middle) return curve;
  return {
    middle: curve.middle + share * (middle - curve.middle),
    spread: curve.spread + share * (simulated.spread - curve.spread),
    reserve: (1 - share) * curve.reserve,
  };
}

/** `holder` is the sum of `describeHolder`. */
export function fightCostOf(level: LinearModel, holder: number, matchup: Matchup): FightCost {
  const { encounter, simulated, hp } = matchup;
  const logSize = holder + level.sumOf((out) => describeSize(out, matchup));
  const logSpread = level.sumOf((out) => describeSpread(out, matchup));
  const logReserve = level.sumOf((out) => describeReserve(out, matchup));
  const curve = withSolverStandingIn(curveOf(logSize, logSpread, logReserve), matchup);
  return {
    ...curve,
    encounter,
    damage: meanDamageOn(curve, hp),
    healing: simulated.healing,
    death: deathOn(curve, hp),
  };
}
