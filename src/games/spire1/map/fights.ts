import { JavaRandom, shuffled } from '../../../random/java-random.ts';
import { Xorshift } from '../../../random/xorshift.ts';
import type { RunSetup } from '../../api/game.ts';
import { type ActEncounters, ENCOUNTERS, type EncounterPool } from '../catalog/encounters.ts';
import { seedNumber } from '../seed.ts';
import { bossCount, FINAL_ACT } from './generate.ts';

/** Encounter ids, each list in the order met. */
export interface Fights {
  readonly monsters: readonly string[];
  readonly elites: readonly string[];
  readonly bosses: readonly string[];
}

const STRONG_FIGHTS = 13;
const ELITE_FIGHTS = 10;

const UNKNOWN_FIGHTS: Fights = { monsters: [], elites: [], bosses: [] };

/** Phones and consoles shuffle in a way of their own, so the seed tells nothing there. */
export function actFights({ seed, ascension, platform }: RunSetup, act: number): Fights {
  if (act === FINAL_ACT) return { monsters: [], elites: ['Shield and Spear'], bosses: ['The Heart'] };
  if (platform !== 'pc') return UNKNOWN_FIGHTS;
  // One stream runs on through the acts, and nothing that the player does draws from it.
  const random = new Xorshift(seedNumber(seed));
  const fights = ENCOUNTERS.slice(0, act).map((encounters) => rollAct(encounters, random))[act - 1] ?? UNKNOWN_FIGHTS;
  return { ...fights, bosses: fights.bosses.slice(0, bossCount(act, ascension)) };
}

function rollAct(act: ActEncounters, random: Xorshift): Fights {
  const extend = (list: string[], pool: EncounterPool, count: number, barred: () => readonly string[]) => {
    for (const length = list.length + count; list.length < length; ) {
      const id = pick(pool, random.unit());
      if (!barred().includes(id)) list.push(id);
    }
  };
  const monsters: string[] = [];
  const elites: string[] = [];
  extend(monsters, act.weak, act.weakFights, () => monsters.slice(-2));
  extend(monsters, act.strong, 1, () => act.neverAfter[monsters.at(-1)!] ?? []);
  extend(monsters, act.strong, STRONG_FIGHTS - 1, () => monsters.slice(-2));
  extend(elites, act.elites, ELITE_FIGHTS, () => elites.slice(-1));
  return { monsters, elites, bosses: shuffled(act.bosses, new JavaRandom(random.long())) };
}

/** The game sums the shares in 32-bit floats. */
function pick(pool: EncounterPool, roll: number): string {
  const total = pool.reduce((sum, [, weight]) => sum + weight, 0);
  let reached = 0;
  for (const [id, weight] of pool) {
    reached = Math.fround(reached + Math.fround(weight / total));
    if (roll < reached) return id;
  }
  return pool.at(-1)![0];
}
