import { type RoomEffect, spentAt } from './effect.ts';
import { HP_POINTS, type Table } from './grid.ts';
import { LOSS_SHARES } from './model.ts';
import type { Terrain } from './terrain.ts';

export interface HpRange {
  readonly mean: number;
  /** One in ten has less, and one in ten more. */
  readonly low: number;
  readonly high: number;
}

/** Many copies of a player, walking up together: the survivors' spread of HP, and their mean strength and gold. */
export class Crowd {
  readonly shares: Table;
  readonly strength: number;
  readonly gold: number;
  readonly #terrain: Terrain;

  constructor(terrain: Terrain, shares?: Table, strength = terrain.start.strength, gold = terrain.start.gold) {
    this.#terrain = terrain;
    this.shares = shares ?? new Float64Array(HP_POINTS);
    this.strength = strength;
    this.gold = gold;
    if (!shares) this.#place(this.shares, terrain.start.hp, 1);
  }

  #place(shares: Table, hp: number, share: number): void {
    const place = this.#terrain.grid.hpPlace(hp);
    const point = Math.floor(place);
    shares[point]! += share * (1 - (place - point));
    shares[point + 1]! += share * (place - point);
  }

  /** `effectsAt` may depend on the HP, as the choice at a fire does. */
  through(effectsAt: (hp: number) => readonly RoomEffect[]): Crowd {
    const { grid } = this.#terrain;
    const shares = new Float64Array(HP_POINTS);
    let [strength, gold] = [this.strength, this.gold];
    this.shares.forEach((share, point) => {
      for (const effect of share > 0 ? effectsAt(grid.hpAt(point)) : []) {
        const { danger, healBefore, healAfter } = effect;
        const [weight, spent] = [share * effect.chance, spentAt(effect, this.gold)];
        strength += weight * (effect.strength + spent * effect.buys);
        gold += weight * (effect.gold - spent);
        const hp = Math.min(grid.maxHp, grid.hpAt(point) + healBefore);
        if (!danger) this.#place(shares, hp + healAfter, weight);
        if (!danger) continue;
        const { death, hpLeft } = danger(hp, this.strength);
        for (let band = 0; band < LOSS_SHARES.length; band++)
          this.#place(shares, hpLeft[band]! + healAfter, weight * (1 - death) * LOSS_SHARES[band]!);
      }
    });
    const alive = shares.reduce((sum, share) => sum + share);
    return new Crowd(
      this.#terrain,
      shares.map((share) => share / alive),
      strength,
      gold,
    );
  }

  byHp(table: Table): Table {
    return this.#terrain.grid.byHp(table, this.strength, this.gold);
  }

  expects(table: Table): number {
    return this.byHp(table).reduce((sum, value, point) => sum + value * this.shares[point]!, 0);
  }

  /** The HP that this share of the crowd is at or under. */
  quantile(share: number): number {
    let [point, below] = [0, this.shares[0]!];
    while (below < share && point < HP_POINTS - 1) below += this.shares[++point]!;
    return this.#terrain.grid.hpAt(point);
  }

  get hp(): HpRange {
    const mean = this.shares.reduce((sum, share, point) => sum + share * this.#terrain.grid.hpAt(point), 0);
    return { mean, low: Math.min(mean, this.quantile(0.1)), high: Math.max(mean, this.quantile(0.9)) };
  }
}
