// Who starts an encounter, and how. A line-up is code, so it is set up many times and looked at. Nothing is played.
import { prepare } from '../../combat/actions.ts';
import type { Enemy } from '../../combat/creature.ts';
import { dice } from '../../combat/dice.ts';
import type { Encounter } from '../../combat/encounter.ts';
import type { Fight } from '../../combat/fight.ts';
import { addEnemy, IDLE, type Monster } from '../../combat/monster.ts';
import { type FightSetup, makeFight } from '../../combat/setup.ts';
import { plainPick } from '../../solver/greedy.ts';
import { groupBy } from './group.ts';
import type { MonsterStart } from './order.ts';

/** Enough to meet the rarest starter, which comes one time in six. */
const SAMPLES = 60;

/** The monsters of one name. */
export interface MonsterKind extends MonsterStart {
  readonly monster: Monster;
  /** As it stands before the first turn. */
  readonly fresh: Enemy;
  /** How many start the fight. */
  readonly fewest: number;
  readonly most: number;
  /** It comes only from a split, which sets its HP. */
  readonly isHalf: boolean;
}

function emptyFight(setup: FightSetup, seed: number): Fight {
  const f = makeFight(setup);
  prepare(f, { decider: { roll: dice(seed), pick: plainPick } });
  return f;
}

/** Those that always start come first, and the largest first among them. */
export function kindsIn(encounter: Encounter, setup: FightSetup): MonsterKind[] {
  const lines = Array.from({ length: SAMPLES }, (_, seed) => {
    const f = emptyFight(setup, seed);
    encounter.lineUp(f);
    return f.enemies;
  });
  const ids = [...encounter.places.flat(), ...(encounter.summons ?? [])];
  const byName = groupBy(
    ids.map((id) => setup.content.monsters.get(id)!),
    ({ name }) => name,
  );
  const parts = [...byName.values()].flatMap(([monster]) => monster!.moves).flatMap((move) => move.parts ?? []);
  const halves = parts.flatMap(({ splitsInto = [] }) => splitsInto);
  const kinds = [...byName].map(([name, [monster]]): MonsterKind => {
    const groups = lines.map((line) => line.filter((enemy) => enemy.monster.name === name));
    const fresh = groups.flat()[0] ?? addEnemy(emptyFight(setup, 0), monster!);
    const ways = groups.map((group) => group.map(({ move }) => move));
    const distinct = new Map(ways.map((moves) => [moves.map((move) => move.name).join(), moves]));
    return {
      monster: monster!,
      fresh,
      fewest: Math.min(...groups.map(({ length }) => length)),
      most: Math.max(...groups.map(({ length }) => length)),
      isHalf: halves.includes(monster!.id) && !encounter.places.flat().includes(monster!.id),
      setMoves: [...distinct.values()].filter((moves) => moves.some((move) => move !== IDLE)),
      turns: fresh.turns,
    };
  });
  const sizeOf = ({ fewest, fresh }: MonsterKind): number => (fewest > 0 ? fresh.maxHp : 0);
  return kinds.sort((a, b) => sizeOf(b) - sizeOf(a));
}
