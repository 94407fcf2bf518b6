// The forks that a call shows the player to have taken.
import { hashOfId } from '../../combat/hash.ts';
import type { RunRecord } from '../../games/api/game.ts';
import type { ActMap, Room } from '../../map/act-map.ts';
import { makeOneLine } from '../../map/one-line.ts';
import type { Setting } from '../../run/setup.ts';
import type { Advice } from '../advice.ts';
import { type Condition, conditionOf } from '../condition.ts';
import { type ForkPick, pickAt } from './forks.ts';

/** A seed, a save and a history of one run share their maps, so they name its forks alike. */
const nameOf = ({ game }: Setting, map: ActMap): string =>
  `game ${game.id} map ${(hashOfId(makeOneLine(map)) >>> 0).toString(36)}`;

/** Every step of `walk` from `firstStep` on. */
export function picksAlong(
  setting: Setting,
  map: ActMap,
  walk: readonly Room[],
  firstStep: number,
  condition: Condition,
): ForkPick[] {
  const name = nameOf(setting, map);
  return walk.flatMap((room, step) =>
    step < firstStep ? [] : pickAt(name, map, walk.slice(0, step), room, condition),
  );
}

/** A fork that the file leaves in doubt teaches nothing. */
function picksInRun(setting: Setting, { acts }: RunRecord): ForkPick[] {
  return acts.flatMap(({ map, walked, otherWalks, floors }) => {
    const name = walked.length > 0 ? nameOf(setting, map) : '';
    const usual = conditionOf(setting, map.rooms[0]!.floor - 1, {});
    return walked.flatMap((room, step) => {
      const sure = otherWalks.every((walk) => walk[step] === room && walk[step - 1] === walked[step - 1]);
      const recorded = floors[step - 1];
      const condition =
        recorded && recorded.hp > 0 && recorded.maxHp > 0
          ? { ...recorded, gold: Math.min(recorded.gold, 2000), strength: 0 }
          : usual;
      return sure ? pickAt(name, map, walked.slice(0, step), room, condition) : [];
    });
  });
}

/** The forks that this call shows the player to have taken: in their file, and since the floor that `learn` names. */
export function picksOf({ source, position, condition, yours }: Advice, learn: number | undefined): ForkPick[] {
  const { setting, map, run } = source;
  const walk = [...position.walked, ...(yours?.ahead ?? [])];
  const certainFrom = position.certain ? 0 : (position.sureFrom ?? position.walked.length);
  const firstStep =
    learn === undefined ? -1 : walk.findIndex(({ floor }, step) => floor > learn && step >= certainFrom);
  return [
    ...(run ? picksInRun(setting, run) : []),
    ...(firstStep < 0 ? [] : picksAlong(setting, map, walk, firstStep, condition)),
  ];
}
