// What the enemies' move rules say of the turn after this one. Only odds are read: no roll of the fight is looked at.
import { END_TURN, perform, prepare } from '../combat/actions.ts';
import type { TraceEvent } from '../combat/arena.ts';
import type { Enemy } from '../combat/creature.ts';
import type { Decider } from '../combat/decider.ts';
import { resolve } from '../combat/dispatch.ts';
import type { Fight } from '../combat/fight.ts';
import { IDLE, type Move, makeMove, pickMove, shownDamage } from '../combat/monster.ts';
import { oddsOfNextMove } from '../combat/next-move.ts';
import { plainPick } from '../solver/greedy.ts';
import type { Line } from '../solver/line.ts';
import type { Position } from './position.ts';

const LIKELY = 0.5;
/** Lent to the player in a trial, so that no death cuts it short. */
const SPARE_HP = 100_000;
/** In the engine's steps. */
const MOST_STEPS = 200_000;

export interface Threat {
  /** Among the enemies at the start of the next turn. */
  readonly place: number;
  readonly move: Move;
  /** Before Block, as the intent would show it, with any damage that is no attack. */
  readonly damage: number;
  /** Of this much damage or more. */
  readonly chance: number;
  /** No move that it may pick deals more. */
  readonly isHardest: boolean;
}

const choosing = (move?: Move): Decider => ({
  roll: (_, options) => Math.max(0, options.indexOf(move)),
  pick: plainPick,
});

/** If not, a phase or a reaction has already set its next move. */
const hasYetToPick = ({ acted, move }: Enemy): boolean => acted || move === IDLE;

function damageOf(next: Fight, place: number, move: Move): number {
  const f = next.copy();
  const enemy = f.enemies[place]!;
  const trace: TraceEvent[] = [];
  prepare(f, { decider: choosing(move), trace });
  if (hasYetToPick(enemy)) pickMove(f, enemy);
  const attack = enemy.attacks ? shownDamage(f, enemy) * enemy.hits : 0;

  // The move without its attack shows what else it deals, such as an Exploder's blast.
  enemy.hits = 0;
  f.player.hp = SPARE_HP;
  makeMove(f, enemy);
  resolve(f);
  const harms = trace.filter((event) => event.kind === 'harm').filter(({ target }) => target === f.player);
  return harms.reduce((sum, { lost, blocked }) => sum + lost + blocked, attack);
}

/** The most damage that this enemy is at least as likely as not to reach. */
function threatOf(next: Fight, place: number): Threat | undefined {
  const enemy = next.enemies[place]!;
  const odds = hasYetToPick(enemy) ? oddsOfNextMove(next, enemy) : [{ move: enemy.move, share: 1 }];
  const moves = odds.map(({ move, share }) => ({ move, share, damage: damageOf(next, place, move) }));
  const threats = moves.map(({ move, damage }): Threat => {
    const asHard = moves.filter((other) => other.damage >= damage);
    const chance = asHard.reduce((sum, { share }) => sum + share, 0);
    return { place, move, damage, chance, isHardest: asHard.every((other) => other.damage === damage) };
  });
  return threats.sort((a, b) => b.damage - a.damage).find(({ damage, chance }) => damage > 0 && chance >= LIKELY);
}

/** The places of the enemies that Poison, Doom or the like will not kill before they move. */
function placesToMove(next: Fight): number[] {
  const idle = next.copy();
  const { enemies } = idle;
  idle.hand = [];
  idle.player.hp = SPARE_HP;
  perform(idle, END_TURN, { decider: choosing(), skims: true });
  const isStanding = (place: number): boolean =>
    enemies[place]!.alive || enemies[place]!.turns > next.enemies[place]!.turns;
  return next.enemies.flatMap(({ alive }, place) => (alive && isStanding(place) ? [place] : []));
}

/** As Hexaghost's Divider does. */
function dependsOnHp(next: Fight, { place, move, damage }: Threat): boolean {
  const healthier = next.copy();
  healthier.player.hp += SPARE_HP;
  return damageOf(healthier, place, move) !== damage;
}

function threatsIn(next: Fight, { unknownIntents, hpKnown }: Position): Threat[] {
  return placesToMove(next)
    .filter((place) => !unknownIntents.includes(place))
    .flatMap((place) => threatOf(next, place) ?? [])
    .filter((threat) => hpKnown || !dependsOnHp(next, threat))
    .sort((a, b) => b.damage - a.damage);
}

/** After the line's likeliest case, the hardest first. Any that rests on what the player left out is not among them. */
export function threatsAfter({ ending: { before, after } }: Line, position: Position): Threat[] {
  const placesMoved = before.enemies.length !== after.enemies.length;
  if (after.result || (placesMoved && position.unknownIntents.length > 0)) return [];
  const { effort } = after.arena;
  const lastStep = effort.steps + MOST_STEPS;
  const isLate = (): boolean => effort.steps > lastStep;
  return effort.until(isLate, () => threatsIn(after, position)) ?? [];
}
