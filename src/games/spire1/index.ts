import { type Game, KEYS } from '../api/game.ts';
import { ordinaryCounts } from '../ordinary-counts.ts';
import { bossNames } from './catalog/bosses.ts';
import { cards } from './catalog/card-names.ts';
import { characters } from './catalog/characters.ts';
import { encounterName } from './catalog/encounters.ts';
import { relics, WING_BOOTS } from './catalog/relic-names.ts';
import { ROOM_RELICS } from './catalog/room-relics.ts';
import { startingCurses } from './catalog/starting-curses.ts';
import { readRun } from './files/run-file.ts';
import { actFights } from './map/fights.ts';
import { foresee } from './map/foresee.ts';
import { actMap, FINAL_ACT, firstFloor, MOST_ASCENSION } from './map/generate.ts';
import { parseSeed } from './seed.ts';

export const spire1: Game = {
  id: 1,
  name: 'Spire 1',
  acts: FINAL_ACT,
  maxAscension: MOST_ASCENSION,
  maxPlayers: 1,
  layouts: ['standard'],
  keys: KEYS,
  hasAncients: false,
  wingRelic: WING_BOOTS,
  mapVersions: [],
  characters,
  cards,
  relics,
  roomRelics: ROOM_RELICS,
  bossNames,
  differsByPlatform: true,
  seedsAreFreeText: false,
  startingGold: 99,
  startingCurses,
  ordinaryCounts,
  claimsSeed: (typed) => /^(#|-\d+$|[0-5][0-9a-z]{12}$|\d{14,20}$)/i.test(typed),
  parseSeed,
  parseVersion: () => undefined,
  firstFloor: (act) => firstFloor(act),
  actMap: (setup, act) => actMap(setup, act),
  bosses: (setup, act) => actFights(setup, act).bosses.map(encounterName),
  foresightNote: ({ platform, ascension }, act) =>
    platform === 'pc' && act <= 3 && ascension < 15
      ? 'The boss holds on PC, once you have met all three of the act.'
      : undefined,
  foresee,
  readRun,
};
