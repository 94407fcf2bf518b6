// The state that CommunicationMod sends, read for its map. It names the room that the player is in, but not the way there.
import { z } from 'zod';
import { InputError } from '../../../input/error.ts';
import { type ActMap, type Cell, COLUMNS, makeActMap, roomAt } from '../../../map/act-map.ts';
import { completeAct } from '../../../map/typed-act.ts';
import { KEYS, type RunAct, type RunRecord, type RunSetup } from '../../api/game.ts';
import { characters } from '../catalog/characters.ts';
import { encounterName } from '../catalog/encounters.ts';
import { WING_BOOTS } from '../catalog/relic-names.ts';
import { actFights } from '../map/fights.ts';
import { actMap, bossCount, FINAL_ACT, firstFloor, MOST_ASCENSION } from '../map/generate.ts';
import { ROWS } from '../map/links.ts';
import { seedText } from '../seed.ts';
import { seedField } from './file-fields.ts';
import { bossOmen } from './opening.ts';
import { kindOf, ownedRelic, potionIn } from './run-facts.ts';

const id = z.string().max(200);
const whole = (least: number, most: number) => z.int().min(least).max(most);
const list = <Item extends z.ZodType>(item: Item, most: number) => z.array(item).max(most).default([]);
const place = z.object({ x: whole(-1, COLUMNS - 1), y: whole(-1, ROWS + 1) });

const stateSchema = z.object({
  class: id,
  seed: seedField.optional(),
  ascension_level: whole(0, MOST_ASCENSION).default(0),
  act: whole(1, FINAL_ACT),
  floor: whole(0, 9999),
  act_boss: id.nullish(),
  current_hp: whole(0, 99_999),
  max_hp: whole(1, 99_999),
  gold: whole(0, 999_999),
  deck: list(z.object({ id, upgrades: whole(0, 999).default(0) }), 5000),
  relics: list(z.object({ id, counter: z.int().default(-1) }), 500),
  potions: list(z.object({ id }), 20),
  keys: z.object({ emerald: z.boolean(), ruby: z.boolean(), sapphire: z.boolean() }).optional(),
  map: list(place.extend({ symbol: id, children: list(place, COLUMNS) }), COLUMNS * (ROWS + 1)),
  screen_state: z.object({ current_node: place.optional(), first_node_chosen: z.boolean().optional() }).prefault({}),
});
type MapState = z.output<typeof stateSchema>;

/** A whole message, or its `game_state` alone. */
export const mapStateSchema: z.ZodType<MapState> = z.preprocess(
  (json) => (json instanceof Object && 'game_state' in json ? json.game_state : json),
  stateSchema,
);

function damaged(problem: string): InputError {
  return new InputError(`This CommunicationMod state ${problem}.`, {
    suggestion: 'Send the whole message from the map screen, or the save.',
  });
}

function listedCells({ map, act, ascension_level }: MapState): Cell[] {
  const rows: Cell[][] = [];
  for (const { x, y, symbol, children } of map.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const kind = kindOf(symbol);
    if (kind === 'boss') continue;
    if (!kind || x < 0 || y < 0) throw damaged('has a room that the game does not');
    while (rows.length <= y) rows.push([]);
    rows[y]!.push({ row: y, column: x, kind, exits: children.map((child) => child.x) });
  }
  const cells = completeAct(rows, (row, problem) => damaged(`has a map whose row ${row} ${problem}`));
  const boss = cells.at(-1)!;
  if (bossCount(act, ascension_level) === 1) return cells;
  return [...cells.slice(0, -1), { ...boss, exits: [boss.column] }, { ...boss, row: boss.row + 1 }];
}

const shapeOf = ({ rooms }: ActMap): string =>
  rooms.map(({ id: room, kind, next }) => `${room}${kind}${next.map(({ column }) => column)}`).join();

/** As `from` would say it. Off the map screen only the floor is known. */
function standsAt({ floor, screen_state: { current_node: node } }: MapState, map: ActMap): string | undefined {
  const row = floor - map.rooms[0]!.floor;
  if (row < 0) return undefined;
  if ((map.rows[row]?.[0]?.kind ?? 'boss') === 'boss') return 'boss';
  if (!node) return String(floor);
  const room = roomAt(map, node.y, node.x);
  if (!room) throw damaged('puts you in a room that its map lacks');
  return room.id;
}

export function readMapState(state: MapState): RunRecord {
  const { act, keys } = state;
  const known = characters.get(state.class);
  const character = known ?? characters.entries[0]!;
  const setup: RunSetup = {
    seed: state.seed === undefined ? '' : seedText(BigInt(state.seed)),
    character: character.id,
    ascension: state.ascension_level,
    players: 1,
    platform: 'pc',
  };
  const mapOf = (number: number): ActMap => actMap(setup, number, !keys?.emerald);
  const seeded = setup.seed || act === FINAL_ACT ? mapOf(act) : undefined;
  const listsMap = state.map.length > 0 && act < FINAL_ACT;
  const listed = listsMap ? makeActMap(listedCells(state), firstFloor(act, setup.ascension)) : seeded;
  if (!listed) throw damaged('has neither a map nor a seed');
  // Only the seed shows the burning elite.
  const seedHolds = seeded !== undefined && shapeOf(seeded) === shapeOf(listed);
  const map = seedHolds ? seeded : listed;

  const bossesOf = (number: number): readonly string[] => (seedHolds ? actFights(setup, number).bosses : []);
  const bossHolds = !state.act_boss || state.act_boss === bossesOf(act)[0];
  const runAct = (number: number, its: ActMap, bosses: readonly string[]): RunAct => ({
    act: number,
    layout: 'standard',
    map: its,
    walked: [],
    otherWalks: [],
    bosses: bosses.map(encounterName),
    floors: [],
  });
  const acts: RunAct[] = [
    { ...runAct(act, map, bossHolds ? bossesOf(act) : [state.act_boss!]), standsAt: standsAt(state, map) },
  ];
  for (let next = act + 1; seedHolds && next < FINAL_ACT; next++) {
    acts.push(runAct(next, mapOf(next), bossHolds ? bossesOf(next) : []));
  }
  const relics = state.relics.map((relic) => ownedRelic(relic.id, relic.counter));
  return {
    kind: 'save',
    setup,
    acts,
    facts: {
      hp: state.current_hp,
      maxHp: state.max_hp,
      gold: state.gold,
      deck: state.deck,
      relics,
      potions: state.potions.map(({ id }) => potionIn(id)),
    },
    roomPending: false,
    // The state does not say whether act 4 is unlocked, but a key in hand does.
    keysMissing: keys && KEYS.some((key) => keys[key]) ? KEYS.filter((key) => !keys[key]) : [],
    jumps: relics.find((relic) => relic.id === WING_BOOTS.id)?.counter ?? 0,
    openings: [{ omens: bossHolds ? [] : [bossOmen(setup, new Map([[act, state.act_boss!]]), false)], cards: [] }],
    notes: [
      "This is CommunicationMod's state, which does not hold the way that you came, or a run's modifiers.",
      ...(known ? [] : [`I don't know this run's character, so I took ${character.name}.`]),
      ...(seedHolds ? [] : ['Its seed does not give this map, so the burning elite and later acts are unknown.']),
    ],
    anonymous: { name: 'state.json', text: JSON.stringify(state) },
  };
}
