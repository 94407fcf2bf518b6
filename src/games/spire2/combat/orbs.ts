import { tally } from '../../../combat/apply.ts';
import type { Enemy } from '../../../combat/creature.ts';
import { randomEnemy } from '../../../combat/decider.ts';
import type { Fight } from '../../../combat/fight.ts';
import { damage, gainBlock } from '../../../combat/harm.ts';
import { focused, type Orb, type OrbDef, orb } from '../../../combat/orbs.ts';
import { gainEnergy } from '../../../combat/play.ts';
import type { Power } from '../../../combat/power.ts';
import { power } from './define.ts';

export const LIGHTNING_CHANNELED: Power = tally('Lightning channelled', 'fight');

/** Lightning's evoke reads it, since only that knows whom it hit. */
export const THUNDER: Power = power({ name: 'Thunder', worth: { damage: 0.8 } });

/** Lightning's passive, on this enemy. */
export function spark(f: Fight, lightning: Orb, target: Enemy | undefined): undefined {
  damage(f, target, focused(f, lightning, 3), f.player);
}

export const LIGHTNING: OrbDef = orb({
  id: 'LIGHTNING_ORB',
  name: 'Lightning',
  tally: LIGHTNING_CHANNELED,
  worth: { damage: 3 },
  passive: (f, self) => spark(f, self, randomEnemy(f)),
  evoke(f, self) {
    const target = randomEnemy(f);
    damage(f, target, focused(f, self, 8), f.player);
    if (f.player.has(THUNDER)) damage(f, target, f.player.amount(THUNDER), f.player);
  },
});

export const FROST: OrbDef = orb({
  id: 'FROST_ORB',
  name: 'Frost',
  worth: { block: 2 },
  passive: (f, self) => void gainBlock(f, f.player, focused(f, self, 2)),
  evoke: (f, self) => gainBlock(f, f.player, focused(f, self, 5)),
});

export const DARK: OrbDef = orb({
  id: 'DARK_ORB',
  name: 'Dark',
  charge: 6,
  worth: { damage: 4 },
  passive: (f, self) => self.charge + focused(f, self, 6),
  evoke: (f, self) => damage(f, f.living.sort((a, b) => a.hp - b.hp)[0], self.charge, f.player),
});

export const PLASMA: OrbDef = orb({
  id: 'PLASMA_ORB',
  name: 'Plasma',
  atTurnStart: true,
  worth: { energy: 1 },
  passive: (f) => void gainEnergy(f, 1),
  evoke: (f) => gainEnergy(f, 2),
});

/** Its charge is its passive before Focus. It wears only when it deals damage. */
export const GLASS: OrbDef = orb({
  id: 'GLASS_ORB',
  name: 'Glass',
  charge: 4,
  worth: { damageToAll: 2 },
  passive(f, self) {
    const amount = focused(f, self, self.charge);
    if (amount === 0) return undefined;
    damage(f, 'all', amount, f.player);
    return Math.max(0, self.charge - 1);
  },
  evoke(f, self) {
    const amount = 2 * focused(f, self, self.charge);
    if (amount > 0) damage(f, 'all', amount, f.player);
  },
});

export const ORBS: readonly OrbDef[] = [LIGHTNING, FROST, DARK, PLASMA, GLASS];
