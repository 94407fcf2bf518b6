// The powers that more than one character, relic, potion or monster gives.
import { apply, stack } from '../../../../combat/apply.ts';
import { type Creature, Enemy } from '../../../../combat/creature.ts';
import { tellAll } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock, heal, kill, loseHp } from '../../../../combat/harm.ts';
import { ON } from '../../../../combat/moments.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import type { Power } from '../../../../combat/power.ts';
import { power } from '../define.ts';
import { gainStars } from '../stars.ts';

export const STRENGTH: Power = power({
  name: 'Strength',
  signed: true,
  worth: { perHit: 1 },
  damageBonus: (_, self, value) => value + self.amount,
});

export const DEXTERITY: Power = power({
  name: 'Dexterity',
  signed: true,
  worth: { perBlock: 1 },
  blockBonus: (_, self, value) => value + self.amount,
});

export const FOCUS: Power = power({
  name: 'Focus',
  signed: true,
  worth: { focus: 1 },
  orbValue: (_, self, value) => value + self.amount,
});

export const CRUELTY: Power = power({ name: 'Cruelty', worth: { perHit: 0.04 } });

export const DEBILITATE: Power = power({
  name: 'Debilitate',
  debuff: true,
  countsDown: 'turnEnd',
  worth: { taken: 1.15, dealt: 0.9, lasts: 'turns' },
});

export const VULNERABLE: Power = power({
  name: 'Vulnerable',
  debuff: true,
  countsDown: 'roundEnd',
  worth: { taken: 1.5, lasts: 'turns' },
  takenFactor(f, { owner }, value) {
    const bonus =
      owner === f.player ? 0 : f.player.amount(CRUELTY) / 100 + (f.arena.hasRelic('PAPER_PHROG') ? 0.25 : 0);
    return value * (1 + (0.5 + bonus) * (owner.has(DEBILITATE) ? 2 : 1));
  },
});

export const WEAK: Power = power({
  name: 'Weak',
  debuff: true,
  countsDown: 'roundEnd',
  worth: { dealt: 0.75, lasts: 'turns' },
  damageFactor(f, { owner }, value) {
    const cut = owner !== f.player && f.arena.hasRelic('PAPER_KRANE') ? 0.4 : 0.25;
    return value * (1 - cut * (owner.has(DEBILITATE) ? 2 : 1));
  },
});

export const FRAIL: Power = power({
  name: 'Frail',
  debuff: true,
  countsDown: 'roundEnd',
  worth: { perBlock: -1.5, lasts: 'turns' },
  blockFactor: (_, __, value) => value * 0.75,
});

export const ACCELERANT: Power = power({ name: 'Accelerant', worth: { damage: 5 } });

export function triggerPoison(f: Fight, owner: Creature): void {
  const ticks = 1 + (owner === f.player ? 0 : f.player.amount(ACCELERANT));
  for (let done = 0; done < ticks && owner.alive && owner.has(POISON); done++) {
    loseHp(f, owner, owner.amount(POISON));
    stack(f, owner, POISON, -1);
  }
}

export const POISON: Power = power({
  name: 'Poison',
  debuff: true,
  worth: { hp: -1, lasts: 'fades' },
  turnStart: (f, { owner }) => triggerPoison(f, owner),
});

/** Kills an enemy, or the player, whose Doom has reached its HP. */
export function doom(f: Fight, target: Creature): void {
  const died = target.has(DOOM) && target.hp <= target.amount(DOOM) && kill(f, target);
  if (died && target instanceof Enemy) tellAll(f, ON.diedToDoom, target);
}

export const DOOM: Power = power({
  name: 'Doom',
  debuff: true,
  worth: { hp: -0.85, lasts: 'once' },
  warns(f, owner, amount) {
    const isNear = owner === f.player && owner.hp - amount <= 15;
    return isNear
      ? `Doom kills you if you end a turn at ${amount} HP or less, and you will have ${owner.hp}.`
      : undefined;
  },
  turnEnd: (f, { owner }) => doom(f, owner),
});

export const ARTIFACT: Power = power({
  name: 'Artifact',
  worth: { block: 2, lasts: 'once' },
  absorbsDebuff(_, self) {
    self.add(-1);
    return true;
  },
});

export const INTANGIBLE: Power = power({
  name: 'Intangible',
  countsDown: 'roundEnd',
  worth: { taken: 0.1, lasts: 'turns' },
  damageCap: (_, __, value) => Math.min(value, 1),
});

export const BUFFER: Power = power({
  name: 'Buffer',
  worth: { block: 8, lasts: 'once' },
  hpLossLate(_, self, value) {
    if (value > 0) self.add(-1);
    return 0;
  },
});

export const THORNS: Power = power({
  name: 'Thorns',
  about: ({ amount }) => `each hit on it costs you ${amount} damage`,
  worth: { damage: 1.2 },
  beforeAttacked: (f, self, hit) => damage(f, hit.source, self.amount, self.owner),
});

export const PLATING: Power = power({
  name: 'Plating',
  about: ({ amount }) => `it gains ${amount} Block after its turn, and 1 less each round`,
  worth: { block: 1, lasts: 'fades' },
  turnEndGuard: (f, self) => gainBlock(f, self.owner, self.amount),
  turnStart(f, self) {
    if (f.turn > 1) self.add(-1);
  },
});

export const BARRICADE: Power = power({
  name: 'Barricade',
  single: true,
  worth: { block: 4 },
  keptBlock: (_, { owner }) => owner.block,
});

export const BLUR: Power = power({ name: 'Blur', countsDown: 'turnStart', keptBlock: (_, { owner }) => owner.block });

export const VIGOR: Power = power({
  name: 'Vigor',
  about: ({ amount }) => `its next attack deals ${amount} more`,
  worth: { damage: 1, lasts: 'once' },
  damageBonus: (_, self, value) => value + self.amount,
  attackDone(_, self, { source }) {
    if (source === self.owner) self.remove();
  },
});

export const REGEN: Power = power({
  name: 'Regen',
  worth: { hp: 1, lasts: 'fades' },
  turnEndGuard(f, self) {
    heal(f, self.owner, self.amount);
    self.add(-1);
  },
});

/** A monster's skips the round in which it was cast, which `extra` marks. */
export const RITUAL: Power = power({
  name: 'Ritual',
  about: ({ amount }) => `its Strength grows by ${amount} every later turn`,
  worth: { perHit: 1, grows: true },
  turnEnd(f, self) {
    if (self.extra) self.set(self.amount, 0);
    else apply(f, self.owner, STRENGTH, self.amount, self.owner);
  },
});

export const BLOCK_NEXT_TURN: Power = power({
  name: 'Block Next Turn',
  expires: 'turnStart',
  turnStartEarly: (f, self) => gainBlock(f, self.owner, self.amount),
});

export const ENERGY_NEXT_TURN: Power = power({
  name: 'Energy Next Turn',
  expires: 'turnStart',
  turnStartEarly: (f, self) => gainEnergy(f, self.amount),
});

export const STAR_NEXT_TURN: Power = power({
  name: 'Star Next Turn',
  expires: 'turnStart',
  turnStartEarly: (f, self) => gainStars(f, self.amount),
});

export const DRAW_CARDS_NEXT_TURN: Power = power({
  name: 'Draw Cards Next Turn',
  worth: { cards: 1, lasts: 'once' },
  drawPerTurn(_, self, value) {
    const more = self.amount;
    self.remove();
    return value + more;
  },
});

export const RETAIN_HAND: Power = power({ name: 'Retain Hand', countsDown: 'turnEnd', keepsHand: () => true });

export const NO_DRAW: Power = power({
  name: 'No Draw',
  debuff: true,
  single: true,
  expires: 'turnEnd',
  blocksDraw: () => true,
});

export const MINION: Power = power({ name: 'Minion', single: true, minion: true });

/** A marker that undoes a change to Strength, Dexterity or Focus at the end of its owner's turn. */
export interface Temporary extends Power {
  readonly stat: Power;
  readonly sign: 1 | -1;
}

/** `temporary('Piercing Wail', STRENGTH, -1)`. */
export function temporary(name: string, stat: Power, sign: 1 | -1, id?: string): Temporary {
  const marker = power({
    name,
    ...(id && { id }),
    debuff: sign < 0,
    expires: 'turnEnd',
    turnEnd: (f, self) => apply(f, self.owner, stat, -sign * self.amount, self.owner),
  });
  return Object.assign(marker, { stat, sign });
}

/** Changes the stat until the end of the target's turn. Artifact stops the marker and the loss together. */
export function lend(f: Fight, target: Creature, marker: Temporary, amount: number, source: Creature = f.player): void {
  // A relic may change how much lands.
  const before = target.amount(marker);
  if (apply(f, target, marker, amount, source))
    stack(f, target, marker.stat, marker.sign * (target.amount(marker) - before));
}
