import type { Room } from '../../../map/act-map.ts';
import type { RunSetup, Spoiler } from '../../api/game.ts';
import type { OwnedRelic } from '../../api/run-facts.ts';
import { encounterName } from '../catalog/encounters.ts';
import { seedNumber } from '../seed.ts';
import { actFights, type Fights } from './fights.ts';
import { ROWS } from './links.ts';
import { enterUnknown, type UnknownRooms, unknownRooms } from './unknown-rooms.ts';

/** What the game holds in store just before a room is entered. */
export interface ActOutlook {
  /** The fights and elites still to come, and all the act's bosses. */
  readonly fights: Fights;
  /** Absent where the `?` rooms of earlier acts are not known. */
  readonly unknowns: UnknownRooms | undefined;
  readonly afterShop: boolean;
}

/** One spoiler for each room of `path` about which something is known. */
export function spoilersAlong(path: readonly Room[], outlook: ActOutlook): Spoiler[] {
  let { unknowns, afterShop } = outlook;
  let monsters = [...outlook.fights.monsters];
  const elites = [...outlook.fights.elites];
  const spoilers: Spoiler[] = [];
  for (const room of path) {
    let becomes: Spoiler['becomes'];
    if (room.kind === 'unknown' && unknowns) {
      ({ outcome: becomes, after: unknowns } = enterUnknown(unknowns, afterShop));
    }
    const kind = becomes ?? room.kind;
    // An unforeseen ? may be a fight, which would move every later fight up the list.
    if (kind === 'unknown') monsters = [];
    let id: string | undefined;
    if (kind === 'monster') id = monsters.shift();
    if (kind === 'elite') id = elites.shift();
    if (kind === 'boss') id = outlook.fights.bosses[Math.max(room.row - ROWS, 0)];
    if (becomes || id) spoilers.push({ room, ...(becomes && { becomes }), ...(id && { fight: encounterName(id) }) });
    afterShop = kind === 'shop';
  }
  return spoilers;
}

export function foresee(setup: RunSetup, act: number, path: readonly Room[], relics: readonly OwnedRelic[]): Spoiler[] {
  const unknowns = act === 1 ? unknownRooms(seedNumber(setup.seed), relics) : undefined;
  return spoilersAlong(path, { fights: actFights(setup, act), unknowns, afterShop: false });
}
