// How monsters' HP is rolled.
import type { Enemy } from '../../../../combat/creature.ts';
import { roll } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { atAscension, type ByAscension, type Rolled } from '../../../../combat/monster.ts';

function endsOf(f: Fight, hp: ByAscension<Rolled>): readonly [least: number, most: number] {
  const range = atAscension(f.arena.ascension, hp);
  return typeof range === 'number' ? [range, range] : range;
}

/** A value that no enemy has as its maximum, unless all are taken. `extra` raises the whole range. */
export function rollUnusedHp(f: Fight, hp: ByAscension<Rolled>, extra = 0): number {
  const [least, most] = endsOf(f, hp);
  const range = Array.from({ length: most - least + 1 }, (_, step) => least + step + extra);
  const unused = range.filter(
    (value) => !f.enemies.some((each) => (each.alive || each.fallen) && each.maxHp === value),
  );
  const allowed = unused.length > 0 ? unused : range;
  return f.arena.skims ? allowed[(allowed.length - 1) >> 1]! : roll(f, 'move', allowed);
}

/** A Decimillipede's segments all start with even HP, and no two with the same. */
export function evenOut(f: Fight, me: Enemy): void {
  const [least, most] = endsOf(f, me.monster.hp);
  const isTaken = (hp: number): boolean => f.enemies.some((other) => other !== me && other.maxHp === hp);
  let hp = me.maxHp + (me.maxHp % 2);
  for (let tries = 0; tries < f.enemies.length && isTaken(hp); tries++) hp = hp + 2 > most ? least : hp + 2;
  me.maxHp = hp;
  me.hp = hp;
}
