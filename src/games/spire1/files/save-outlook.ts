import type { Room } from '../../../map/act-map.ts';
import type { RunSetup, Spoiler } from '../../api/game.ts';
import type { OwnedRelic } from '../../api/run-facts.ts';
import { actFights, type Fights } from '../map/fights.ts';
import { type ActOutlook, spoilersAlong } from '../map/foresee.ts';
import { bossCount } from '../map/generate.ts';
import {
  BASE_ODDS,
  enterUnknown,
  TINY_CHEST,
  type UnknownRoomOdds,
  type UnknownRooms,
  unknownRooms,
} from '../map/unknown-rooms.ts';
import { seedNumber } from '../seed.ts';
import type { Save } from './file-fields.ts';

/** The save's own lists, which hold on any platform and profile. The current room's fight is still at the front. */
export function savedFights(save: Save, setup: RunSetup, act: number): Fights {
  const seeded = actFights(setup, act).bosses;
  // The list loses its first entry when that boss is met, and may repeat the boss.
  const listed = [...new Set([save.boss, ...save.boss_list])].filter(Boolean);
  const bosses = listed.length > 0 ? listed.slice(0, bossCount(act, setup.ascension)) : seeded;
  // In the second boss's room, `boss` has moved on to that one.
  const movedOn = bosses[0] === seeded[1] && save.boss_list.length < 3;
  return { monsters: save.monster_list, elites: save.elite_monster_list, bosses: movedOn ? seeded : bosses };
}

/** The `?` rooms of the run so far. The stream's own count can lag while the player stands in one. */
function unknownsEntered(save: Save, here: Room | undefined): number {
  const counted = save.metric_path_taken.filter((symbol) => symbol === '?').length;
  if (here?.kind !== 'unknown') return save.event_seed_count ?? counted;
  return counted || (save.event_seed_count ?? 0) + 1;
}

function savedOdds({ event_chances: [, monster, shop, treasure] }: Save): UnknownRoomOdds | undefined {
  return monster === undefined || shop === undefined || treasure === undefined
    ? undefined
    : { monster, shop, treasure };
}

/** The outlook at the foot of the act after the save's. */
export function nextActOutlook(save: Save, setup: RunSetup, act: number, relics: readonly OwnedRelic[]): ActOutlook {
  const unknowns = unknownRooms(seedNumber(setup.seed), relics, unknownsEntered(save, undefined));
  return { fights: actFights(setup, act), unknowns, afterShop: false };
}

export function foreseeFromSave(
  save: Save,
  known: { readonly fights: Fights; readonly relics: readonly OwnedRelic[]; readonly walked: readonly Room[] },
  ahead: readonly Room[],
): Spoiler[] {
  const { fights, relics, walked } = known;
  const here = walked.at(-1);
  const turnedOut = (floor: number) => save.metric_path_per_floor[floor - 1];
  const lastUnknown = walked.findLast((room) => room.kind === 'unknown');
  const odds = lastUnknown ? savedOdds(save) : BASE_ODDS;
  let unknowns: UnknownRooms | undefined =
    odds && unknownRooms(BigInt(save.seed), relics, unknownsEntered(save, here), odds);
  let hereIs: string | undefined = here?.kind;

  // A save written on entering a ? has not rolled it yet. One written after a fight holds the odds from before the
  // last ?, however many floors ago that was. Either way, that roll is made again.
  if (unknowns && lastUnknown && (save.post_combat || lastUnknown === here)) {
    const { tinyChest, entered } = unknowns;
    const wasTinyChest = tinyChest === 0 && turnedOut(lastUnknown.floor) === 'T';
    const counterBefore = save.post_combat ? (wasTinyChest ? TINY_CHEST.every - 1 : undefined) : tinyChest;
    const before = { ...unknowns, entered: Math.max(entered - 1, 0), tinyChest: counterBefore };
    const { outcome, after } = enterUnknown(before, turnedOut(lastUnknown.floor - 1) === '$');
    unknowns = save.post_combat ? { ...after, tinyChest } : after;
    if (lastUnknown === here) hereIs = outcome;
  }
  const monsters = hereIs === 'unknown' ? [] : fights.monsters.slice(hereIs === 'monster' ? 1 : 0);
  const elites = fights.elites.slice(hereIs === 'elite' ? 1 : 0);
  return spoilersAlong(ahead, { fights: { ...fights, monsters, elites }, unknowns, afterShop: hereIs === 'shop' });
}
