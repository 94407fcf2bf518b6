import type { Creature } from '../../combat/creature.ts';
import type { Worth } from '../../combat/power.ts';

/** What a creature's powers add to each turn, averaged over the turns to come. The fields are those of `Worth`. */
export class Pace {
  perHit = 0;
  perBlock = 0;
  focus = 0;
  damage = 0;
  damageToAll = 0;
  block = 0;
  energy = 0;
  cards = 0;
  hp = 0;
  dealt = 1;
  taken = 1;

  /** Starts again from a creature's powers. Reusing one object saves boxing each of its numbers. */
  of({ powers }: Creature, turns: number): this {
    this.perHit = this.perBlock = this.focus = this.damage = this.damageToAll = 0;
    this.block = this.energy = this.cards = this.hp = 0;
    this.dealt = this.taken = 1;
    for (const { power, amount } of powers) if (power.worth) this.add(power.worth, amount, turns);
    return this;
  }

  add(worth: Required<Worth>, amount: number, turns: number): void {
    const share = shareOfTurns(worth, amount, turns);
    const growth = worth.grows ? (turns + 1) / 2 : 1;
    const size = meanStacks(worth, amount, turns) * share * growth;
    this.perHit += size * worth.perHit;
    this.perBlock += size * worth.perBlock;
    this.focus += size * worth.focus;
    this.damage += size * worth.damage;
    this.damageToAll += size * worth.damageToAll;
    this.block += size * worth.block;
    this.energy += size * worth.energy;
    this.cards += size * worth.cards;
    this.hp += size * worth.hp;
    this.dealt *= 1 + share * (worth.dealt - 1);
    this.taken *= 1 + share * (worth.taken - 1);
  }
}

function shareOfTurns({ lasts }: Required<Worth>, amount: number, turns: number): number {
  if (lasts === 'fight') return 1;
  return Math.min(1, (lasts === 'once' ? 1 : Math.abs(amount)) / turns);
}

function meanStacks({ lasts }: Required<Worth>, amount: number, turns: number): number {
  if (lasts === 'turns') return 1;
  return lasts === 'fades' ? amount - (Math.min(amount, turns) - 1) / 2 : amount;
}
