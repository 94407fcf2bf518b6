import { mix } from './hash.ts';
import type { Monster, Move } from './monster.ts';
import { type Held, type Power, sumOfHeld } from './power.ts';

const NONE: readonly never[] = [];

export class Creature {
  hp: number;
  maxHp: number;
  block: number;
  /** Oldest first. Replaced, never changed in place. */
  powers: readonly Held[];
  alive: boolean;
  /** A monster's own reactions, kept here because they are looked for at every moment. */
  traits: Held | undefined = undefined;

  constructor(hp: number, maxHp: number, block = 0, powers: readonly Held[] = NONE, alive = true) {
    this.hp = hp;
    this.maxHp = maxHp;
    this.block = block;
    this.powers = powers;
    this.alive = alive;
  }

  held(power: Power): Held | undefined {
    const { powers } = this;
    for (let place = 0; place < powers.length; place++) if (powers[place]!.power === power) return powers[place];
    return undefined;
  }

  amount(power: Power): number {
    return this.held(power)?.amount ?? 0;
  }

  has(power: Power): boolean {
    return this.held(power) !== undefined;
  }

  copy(): Creature {
    return new Creature(this.hp, this.maxHp, this.block, this.powers, this.alive);
  }

  /** The order of powers is left out, so that lines which differ only in it merge. */
  hash(): number {
    return mix(mix(sumOfHeld(this.powers), this.hp * 1024 + this.block), this.maxHp);
  }
}

export class Enemy extends Creature {
  readonly monster: Monster;
  /** Not alive, but it still moves and will rise again, so the fight goes on. */
  fallen = false;
  /** The intent shown, and the two shown before it. */
  move: Move;
  lastMove: Move | undefined = undefined;
  moveBeforeLast: Move | undefined = undefined;
  /** Its latest pick, while a forced move is shown in its place. */
  cancelled: Move | undefined = undefined;
  /** The place in its pattern's steps of its latest pick, where that is known. */
  step: number | undefined = undefined;
  /** A bit for each of its pattern's `watched` moves that it has picked. */
  used = 0;
  /** The intent's damage before any power, and its hits; 0 hits if it is no attack. */
  damage = 0;
  hits = 0;
  /** It has begun the move that it shows, and has yet to pick another. */
  acted = false;
  /** Its numbered place in a room that has them, once a summons has needed it. */
  slot: number | undefined = undefined;
  /** The moves that it has carried out. */
  turns = 0;
  /** Numbers that the monster's own rules keep, by place. Replaced, never changed in place. */
  memory: readonly number[] = NONE;

  constructor(monster: Monster, move: Move, hp: number, maxHp: number, traits: Held | null = monster.traits ?? null) {
    super(hp, maxHp);
    this.traits = traits ?? undefined;
    this.monster = monster;
    this.move = move;
  }

  get attacks(): boolean {
    return this.hits > 0;
  }

  get isMinion(): boolean {
    return this.powers.some((held) => held.power.minion);
  }

  recall(place: number): number {
    return this.memory[place] ?? 0;
  }

  remember(place: number, value: number): void {
    this.memory = Array.from({ length: Math.max(place + 1, this.memory.length) }, (_, at) =>
      at === place ? value : this.recall(at),
    );
  }

  override copy(): Enemy {
    const copy = new Enemy(this.monster, this.move, this.hp, this.maxHp, this.traits ?? null);
    copy.block = this.block;
    copy.powers = this.powers;
    copy.alive = this.alive;
    copy.fallen = this.fallen;
    copy.lastMove = this.lastMove;
    copy.moveBeforeLast = this.moveBeforeLast;
    copy.cancelled = this.cancelled;
    copy.step = this.step;
    copy.used = this.used;
    copy.damage = this.damage;
    copy.hits = this.hits;
    copy.acted = this.acted;
    copy.slot = this.slot;
    copy.turns = this.turns;
    copy.memory = this.memory;
    return copy;
  }

  override hash(): number {
    if (!this.alive && !this.fallen) return 0;
    let hash = mix(mix(super.hash(), this.move.hash), Math.floor(this.damage * 16) * 256 + this.hits);
    for (const value of this.memory) hash = mix(hash, value);
    return mix(hash, this.historyHash());
  }

  /** As much of its past as its rules read. */
  private historyHash(): number {
    const { pattern } = this.monster;
    if (!pattern) return 0;
    let hash = mix(this.cancelled?.hash ?? 0, this.used * 64 + (pattern.repeats ? (this.step ?? 63) : 0));
    if (pattern.depth > 1) hash = mix(hash, this.lastMove?.hash ?? 0);
    if (pattern.depth > 2) hash = mix(hash, this.moveBeforeLast?.hash ?? 0);
    return hash;
  }
}

/** Alive, or down but able to rise again. */
export const isInFight = ({ alive, fallen }: Enemy): boolean => alive || fallen;
