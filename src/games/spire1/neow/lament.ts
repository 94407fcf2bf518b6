import { countOf } from '../../../input/text.ts';
import { ROOM_NAMES, type Room, type RoomKind } from '../../../map/act-map.ts';
import type { RunSetup } from '../../api/game.ts';
import type { Omen } from '../../api/neow.ts';
import { actMap } from '../map/generate.ts';
import { enterUnknown, type UnknownRooms, unknownRooms } from '../map/unknown-rooms.ts';
import { seedNumber } from '../seed.ts';

const CHARGES = 3;

interface Step {
  readonly room: Room;
  readonly becomes: RoomKind | 'event';
}

const elitesOn = (steps: readonly Step[]) => steps.filter(({ becomes }) => becomes === 'elite').length;

/** The shortest of the walks that meet the most elites within three fights, up to the last such elite. */
function bestWalk(setup: RunSetup): readonly Step[] {
  let best: readonly Step[] = [];
  const enter = (room: Room, before: readonly Step[], fights: number, unknowns: UnknownRooms) => {
    const rolled = room.kind === 'unknown' ? enterUnknown(unknowns, before.at(-1)?.becomes === 'shop') : undefined;
    const becomes = rolled?.outcome ?? room.kind;
    const steps = [...before, { room, becomes }];
    if (becomes === 'elite' && (elitesOn(steps) - elitesOn(best) || best.length - steps.length) > 0) best = steps;
    const fought = fights + (becomes === 'monster' || becomes === 'elite' ? 1 : 0);
    if (fought < CHARGES) for (const next of room.next) enter(next, steps, fought, rolled?.after ?? unknowns);
  };
  for (const room of actMap(setup, 1).rows[0]!) enter(room, [], 0, unknownRooms(seedNumber(setup.seed), []));
  return best;
}

export const earlyElites = (setup: RunSetup): number => elitesOn(bestWalk(setup));

function stepText({ room, becomes }: Step): string {
  const name = becomes === 'event' ? becomes : ROOM_NAMES[becomes];
  return `${room.id} ${room.kind === 'unknown' ? `? (${name})` : name}`;
}

export function lamentOmen(setup: RunSetup, onMenu: boolean): Omen {
  const walk = bestWalk(setup);
  const elites = elitesOn(walk);
  return {
    key: 'lament',
    label: onMenu ? "Neow's Lament" : "Neow's Lament (short blessing only)",
    text:
      elites > 0
        ? `Reaches ${countOf(elites, 'elite')}: ${walk.map(stepText).join(', ')}`
        : 'No elite is within three fights',
    value: { elites, rooms: walk.map(({ room }) => room.id) },
    pcOnly: true,
  };
}
