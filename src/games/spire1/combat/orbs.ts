import { tally } from '../../../combat/apply.ts';
import type { Creature } from '../../../combat/creature.ts';
import { randomEnemy } from '../../../combat/decider.ts';
import type { Fight } from '../../../combat/fight.ts';
import { damage, gainBlock } from '../../../combat/harm.ts';
import { focused, type OrbDef, orb } from '../../../combat/orbs.ts';
import { gainEnergy } from '../../../combat/play.ts';
import { type Power, power } from '../../../combat/power.ts';

export const LOCK_ON: Power = power({
  name: 'Lock-On',
  id: 'Lockon',
  debuff: true,
  countsDown: 'roundEnd',
  worth: { taken: 1.15, lasts: 'turns' },
});

export const ELECTRO: Power = power({ name: 'Electro', single: true, worth: { damageToAll: 2 } });

export const LIGHTNING_CHANNELED: Power = tally('Lightning channelled', 'fight');
export const FROST_CHANNELED: Power = tally('Frost channelled', 'fight');

function orbDamage(f: Fight, target: Creature | undefined, amount: number): void {
  damage(f, target, target?.has(LOCK_ON) ? Math.floor(amount * 1.5) : amount, f.player);
}

function lightning(f: Fight, amount: number): undefined {
  for (const enemy of f.player.has(ELECTRO) ? f.living : [randomEnemy(f)]) orbDamage(f, enemy, amount);
}

export const LIGHTNING: OrbDef = orb({
  id: 'Lightning',
  name: 'Lightning',
  tally: LIGHTNING_CHANNELED,
  worth: { damage: 3 },
  passive: (f, self) => lightning(f, focused(f, self, 3)),
  evoke: (f, self) => lightning(f, focused(f, self, 8)),
});

export const FROST: OrbDef = orb({
  id: 'Frost',
  name: 'Frost',
  tally: FROST_CHANNELED,
  worth: { block: 2 },
  passive: (f, self) => void gainBlock(f, f.player, focused(f, self, 2)),
  evoke: (f, self) => gainBlock(f, f.player, focused(f, self, 5)),
});

export const DARK: OrbDef = orb({
  id: 'Dark',
  name: 'Dark',
  charge: 6,
  worth: { damage: 4 },
  passive: (f, self) => self.charge + focused(f, self, 6),
  evoke: (f, self) => orbDamage(f, f.living.sort((a, b) => a.hp - b.hp)[0], self.charge),
});

export const PLASMA: OrbDef = orb({
  id: 'Plasma',
  name: 'Plasma',
  atTurnStart: true,
  worth: { energy: 1 },
  passive: (f) => void gainEnergy(f, 1),
  evoke: (f) => gainEnergy(f, 2),
});

export const ORBS: readonly OrbDef[] = [LIGHTNING, FROST, DARK, PLASMA];
