import { makeActMap } from '../../map/act-map.ts';
import { type Game, LAYOUTS } from '../api/game.ts';
import { ordinaryCounts } from '../ordinary-counts.ts';
import { bossNames } from './catalog/bosses.ts';
import { cards } from './catalog/card-names.ts';
import { characters } from './catalog/characters.ts';
import { relics, WINGED_BOOTS } from './catalog/relic-names.ts';
import { ROOM_RELICS } from './catalog/room-relics.ts';
import { startingCurses } from './catalog/starting-curses.ts';
import { readRun } from './files/read-run.ts';
import { MOST_PLAYERS } from './files/schema.ts';
import { foresightNote, foretell } from './foresight/foretell.ts';
import { spoilersAlong } from './foresight/spoilers.ts';
import { ACTS, firstFloor, generateCells, MOST_ASCENSION } from './map/generate.ts';
import { parseSeed } from './streams.ts';
import { MAP_VERSIONS, mappedReleaseOf, parseVersion, releaseOf } from './versions.ts';

export const spire2: Game = {
  id: 2,
  name: 'Spire 2',
  acts: ACTS,
  maxAscension: MOST_ASCENSION,
  maxPlayers: MOST_PLAYERS,
  layouts: LAYOUTS,
  keys: [],
  hasAncients: true,
  wingRelic: WINGED_BOOTS,
  mapVersions: MAP_VERSIONS,
  characters,
  cards,
  relics,
  roomRelics: ROOM_RELICS,
  bossNames,
  differsByPlatform: false,
  seedsAreFreeText: true,
  startingGold: 99,
  startingCurses,
  ordinaryCounts,
  // Every seed that this game rolls could also be typed into the first.
  claimsSeed: () => false,
  parseSeed,
  parseVersion,
  firstFloor,
  readRun,

  actMap: (setup, act, layout = 'standard') =>
    makeActMap(generateCells(mappedReleaseOf(setup.version), setup, act, layout), firstFloor(act, setup.players)),

  bosses: (setup, act, hints) => foretell(setup, hints)?.[act - 1]?.bosses.map((id) => bossNames.nameOf(id)) ?? [],
  foresightNote(setup, _, hints) {
    const { encounters, thinEvidence } = releaseOf(setup.version);
    const note = foresightNote(setup, hints?.locks);
    return encounters && thinEvidence ? `${note} As for ${setup.version}, ${thinEvidence}.` : note;
  },
  foresee: (setup, act, path, owned, hints) =>
    spoilersAlong(setup, act, path, owned, hints?.lists ?? foretell(setup, hints)?.[act - 1]),
};
