import { stack } from './apply.ts';
import { atAscension, type ByAscension, type Rolled } from './ascension.ts';
import { Enemy } from './creature.ts';
import { rollBetween } from './decider.ts';
import { tell, tellAll } from './dispatch.ts';
import type { Fight } from './fight.ts';
import { checkVictory, Hit } from './harm.ts';
import { hashOfId } from './hash.ts';
import { type Handlers, ON } from './moments.ts';
import type { Part } from './move-parts.ts';
import { bitOf, type Pattern, pickedAgo } from './move-rules.ts';
import { rollNextMove } from './next-move.ts';
import { Held, type Power, power } from './power.ts';
import type { Says } from './wording.ts';

export { atAscension, type ByAscension, type Rolled };

/** What an intent shows, apart from an attack. */
export type Intent = 'buff' | 'debuff' | 'defend' | 'sleep' | 'stun' | 'escape' | 'unknown';

type MoveNumber = ByAscension<number> | ((f: Fight, me: Enemy) => number);

export interface MoveSpec {
  /** The game's own. */
  readonly id?: number | string;
  readonly shows?: readonly Intent[];
  /** Fixed when the move is picked. A move with `damage` is an attack, of one hit by default. */
  readonly damage?: MoveNumber;
  readonly hits?: MoveNumber;
  /** What it does before its attack, and after it or in place of one. */
  before?(f: Fight, me: Enemy): void;
  act?(f: Fight, me: Enemy, hits: readonly Hit[]): void;
  /** What `before` and `act` were made from, which can say what they do. */
  readonly parts?: readonly Part[];
}

export interface Move extends MoveSpec {
  readonly name: string;
  readonly hash: number;
}

export function move(name: string, { id, shows = [], damage, hits, before, act, parts }: MoveSpec = {}): Move {
  return { name, hash: hashOfId(name), id, shows, damage, hits, before, act, parts };
}

export interface MonsterSpec {
  readonly id: string;
  readonly name: string;
  readonly rank: 'normal' | 'elite' | 'boss';
  /** The first act in which it is met. */
  readonly act: number;
  readonly hp: ByAscension<Rolled>;
  /** By default any value of `hp` is as likely as another. */
  rollHp?(f: Fight): number;
  /** Those it starts a fight with. An amount of 0 leaves one out, unless it `staysAtZero`. */
  readonly powers?: readonly (readonly [Power, ByAscension<Rolled>])[];
  readonly moves: readonly Move[];
  /** Reactions that need no power on screen, made by `traitsOf`. They follow those of its powers. */
  readonly traits?: Held;
  /** What to respect that none of its powers or moves tells, such as what its `traits` do. */
  readonly about?: Says;
  /** For the valuation: about how much more HP must be dealt with after its own, in later forms or successors. */
  reserve?(me: Enemy): number;
  /** For a thief: the power that counts the gold it holds, and what it is taken to hold without one. */
  readonly loot?: { readonly power: Power; usual(f: Fight, me: Enemy): number };
  /** On appearing, before its first move is picked. */
  appear?(f: Fight, me: Enemy): void;
  /** How it picks its moves. */
  readonly pattern?: Pattern;
  /** For a stand-in with no pattern: its next move. By default the same again. */
  next?(f: Fight, me: Enemy): Move;
  /** For one met in mid-fight: fills in `memory` from what can be seen. */
  infer?(f: Fight, me: Enemy): void;
  /** Its `memory` cannot be worked out from a new intent, so a written position always carries it. */
  readonly hidesMemory?: boolean;
  readonly unsure?: string;
}

export type Monster = MonsterSpec;

export function traitsOf(name: string, handlers: Handlers): Held {
  return new Held(power({ ...handlers, name, hidden: true }), 1);
}

export const IDLE: Move = move('Idle');
/** Can be forced on any monster. */
export const STUNNED: Move = move('Stunned', { id: 'STUNNED', shows: ['stun'] });
/** The same attack again, or its share of one that is typical of the floor if that is more. */
const PLAIN_ATTACK = move('Attack', {
  damage: (f, me) =>
    Math.max(me.damage, Math.round((6 + f.arena.floor / 2.5) / f.enemies.length / Math.max(1, me.hits))),
  hits: (_, me) => Math.max(1, me.hits),
});

/** An enemy that the player did not name, or an intent that fits none of a monster's moves. */
export const UNNAMED: Monster = {
  id: '',
  name: 'Enemy',
  rank: 'normal',
  act: 1,
  hp: 1,
  moves: [PLAIN_ATTACK, IDLE],
  next: () => PLAIN_ATTACK,
};

export function numberOf(f: Fight, me: Enemy, value: MoveNumber): number {
  return typeof value === 'function' ? value(f, me) : atAscension(f.arena.ascension, value);
}

function show(f: Fight, me: Enemy, next: Move): void {
  const damage = next.damage === undefined ? 0 : numberOf(f, me, next.damage);
  me.hits = next.damage === undefined ? 0 : numberOf(f, me, next.hits ?? 1);
  me.damage = damage;
  me.move = next;
  me.acted = false;
}

/** Shows a new intent, which counts as its latest pick. */
export function setMove(f: Fight, me: Enemy, next: Move): void {
  const last = pickedAgo(me, 0)!;
  show(f, me, next);
  me.moveBeforeLast = me.lastMove;
  me.lastMove = last === IDLE ? undefined : last;
  me.cancelled = undefined;
  me.used |= bitOf(me, next) | bitOf(me, last);
}

/** Shows an intent that is no pick, and so stays out of its history. */
export function forceMove(f: Fight, me: Enemy, forced: Move): void {
  me.cancelled ??= me.move;
  show(f, me, forced);
}

/** Picks the move after the one that it shows, and shows that. */
export function pickMove(f: Fight, me: Enemy): void {
  const { pattern, next } = me.monster;
  setMove(f, me, pattern ? rollNextMove(f, me, pattern) : (next?.(f, me) ?? me.move));
}

/** The damage of each hit, as the intent shows it now. */
export function shownDamage(f: Fight, me: Enemy, base: number = me.damage): number {
  return f.arena.content.rules.attackDamage(f, new Hit('attack', me, f.player, base));
}

/** Carries out the intent. */
export function makeMove(f: Fight, me: Enemy): void {
  const { move: current } = me;
  me.acted = true;
  f.arena.cause = me.monster.name;
  current.before?.(f, me);
  const hits = me.attacks
    ? f.arena.content.rules.attack(f, { source: me, target: f.player, base: me.damage, hits: me.hits, card: undefined })
    : [];
  f.arena.cause = me.monster.name;
  if (f.result !== 'lost') current.act?.(f, me, hits);
  if (me.alive && !f.result) tell(f, me, ON.moved);
  me.turns++;
}

/** Carries out the intent, and picks the next unless the move or a reaction already has. */
export function takeTurn(f: Fight, me: Enemy): void {
  const { move: current } = me;
  makeMove(f, me);
  if (me.move === current && (me.alive || me.fallen) && !f.result && !f.arena.skims) pickMove(f, me);
}

export function rolled(f: Fight, value: ByAscension<Rolled>): number {
  const range = atAscension(f.arena.ascension, value);
  if (typeof range === 'number') return range;
  return f.arena.skims ? (range[0] + range[1]) >> 1 : rollBetween(f, range[0], range[1], 'move');
}

export interface Summons {
  /** Also its maximum. By default rolled. */
  readonly hp?: number;
  /** Its place in the line; by default the last. Leave it out during the player's turn, when places are targets. */
  readonly place?: number;
}

/** Adds a monster with its built-in powers, but no intent yet. */
export function addEnemy(
  f: Fight,
  monster: Monster,
  { hp = monster.rollHp?.(f) ?? rolled(f, monster.hp), place = f.enemies.length }: Summons = {},
): Enemy {
  const enemy = new Enemy(monster, IDLE, hp, hp);
  f.enemies = f.enemies.toSpliced(place, 0, enemy);
  if (monster.traits) f.arena.hear(monster.traits.power);
  for (const [builtIn, amount] of monster.powers ?? []) stack(f, enemy, builtIn, rolled(f, amount));
  monster.appear?.(f, enemy);
  return enemy;
}

export function showFirstMove(f: Fight, me: Enemy): void {
  const { pattern, next, moves } = me.monster;
  if (pattern) pickMove(f, me);
  else setMove(f, me, next?.(f, me) ?? moves[0]!);
}

/** A monster joins in mid-fight. It shows a move at once, and first acts in the next round. */
export function summon(f: Fight, monster: Monster, summons?: Summons): Enemy {
  const enemy = addEnemy(f, monster, summons);
  if (!f.arena.skims) showFirstMove(f, enemy);
  tellAll(f, ON.enemySummoned, enemy);
  return enemy;
}

/** Leaves the fight without dying. */
export function leave(f: Fight, me: Enemy): void {
  me.alive = false;
  me.fallen = false;
  checkVictory(f);
}
