/**
 * The fields that we read from saves and run histories. Parsing drops every other one, Steam ids among them, and
 * changes no field's shape, so a parsed file can be written out and parsed again.
 */
import { z } from 'zod';
import { COLUMNS, type RoomKind } from '../../../map/act-map.ts';
import { ACTS, MOST_ASCENSION } from '../map/generate.ts';
import { MOST_SEED_LENGTH } from '../streams.ts';

export const MOST_PLAYERS = 4;
/** Mods raise the game's limits, so a file may go past them. */
const MOST_SEATS = 4 * MOST_PLAYERS;
const MOST_ROWS = 64;
const MOST_ITEMS = 5000;
const MOST_POTION_SLOTS = 20;

const POINT_KINDS = {
  monster: 'monster',
  elite: 'elite',
  unknown: 'unknown',
  rest_site: 'rest',
  shop: 'shop',
  treasure: 'treasure',
  ancient: 'ancient',
  boss: 'boss',
} as const satisfies Record<string, RoomKind>;

const kindsByType: ReadonlyMap<string, RoomKind> = new Map(Object.entries(POINT_KINDS));

export function kindOf(type: string): RoomKind | undefined {
  return kindsByType.get(type);
}

// The game leaves out empty lists and zeros, or writes null.
const list = <T extends z.ZodType>(item: T, most = MOST_ITEMS) =>
  z
    .array(z.unknown())
    .max(most)
    .nullish()
    .transform((items) => items ?? [])
    .pipe(z.array(item));
const count = (most = 2 ** 31) =>
  z
    .int()
    .min(0)
    .max(most)
    .nullish()
    .transform((value) => value ?? 0);
const id = z.string().max(200);
const seed = z.string().min(1).max(MOST_SEED_LENGTH);
const withId = z.object({ id });

/** A record of the past, which a route can do without. */
const record = <T extends z.ZodType>(item: T) => z.array(item).max(MOST_ROWS).optional().catch(undefined);

const flag = z.boolean().optional().catch(undefined);
const amount = z.int32().optional().catch(undefined);

const props = z
  .object({
    ints: list(z.object({ name: id, value: z.int32().catch(0) })),
    bools: list(z.object({ name: id, value: z.boolean().catch(false) })),
    int_arrays: list(z.object({ name: id, value: list(z.int32()) })),
  })
  .optional()
  .catch(undefined);
const card = z.object({
  id,
  current_upgrade_level: count(),
  floor_added_to_deck: count(),
  enchantment: z.object({ id, amount: count() }).optional().catch(undefined),
  props,
});
const relic = z.object({ id, props });
/** With no more than a pick depends on, since a file holds hundreds. */
const offeredCard = card.pick({ id: true, enchantment: true }).extend({ current_upgrade_level: amount });
const holdings = {
  deck: list(card),
  relics: list(relic),
  potions: list(z.object({ id, slot_index: count().catch(0) }).nullable()),
  max_potion_slot_count: count(MOST_POTION_SLOTS).catch(0),
};

const floor = z.object({
  map_point_type: id.default(''),
  rooms: list(z.object({ room_type: id.nullish(), model_id: id.nullish() })),
  player_stats: list(
    z.object({
      current_hp: count(),
      max_hp: count(),
      current_gold: z.int32().default(0),
      cards_gained: list(card),
      cards_removed: record(card),
      cards_transformed: record(z.object({ original_card: card, final_card: card })),
      cards_enchanted: record(z.object({ card })),
      upgraded_cards: record(id),
      downgraded_cards: record(id),
      relic_choices: record(z.object({ choice: id, was_picked: flag })),
      relics_removed: record(id),
      rest_site_choices: record(id),
      damage_taken: amount,
      gold_spent: amount,
      gold_gained: amount,
      ancient_choice: record(z.object({ TextKey: id, was_chosen: z.boolean().optional() })),
      card_choices: record(z.object({ card: offeredCard, was_picked: flag })),
      potion_choices: record(z.object({ choice: id })),
    }),
    MOST_SEATS,
  ),
});

const common = {
  schema_version: count(),
  ascension: count(MOST_ASCENSION),
  game_mode: id.nullish(),
  modifiers: list(withId),
  map_point_history: list(list(floor, MOST_ROWS), 2 * ACTS),
};

const coord = z.object({ col: count(COLUMNS - 1), row: count(MOST_ROWS) });
const point = z.object({ coord, type: z.enum([...kindsByType.keys()]), children: list(coord, COLUMNS) });
const savedMap = z.object({
  points: list(point, COLUMNS * MOST_ROWS),
  start: point,
  boss: point,
  second_boss: point.nullish(),
});

const odds = z.number().optional();

export const saveSchema = z.object({
  ...common,
  current_act_index: count(ACTS - 1),
  acts: list(
    z.object({
      id: id.optional().catch(undefined),
      saved_map: savedMap.nullish(),
      rooms: z
        .object({
          ancient_id: id.nullish().catch(undefined),
          boss_id: id.nullish(),
          second_boss_id: id.nullish(),
          normal_encounter_ids: list(id),
          normal_encounters_visited: count(),
          elite_encounter_ids: list(id),
          elite_encounters_visited: count(),
        })
        .prefault({}),
    }),
    2 * ACTS,
  ),
  visited_map_coords: list(coord, MOST_ROWS),
  pre_finished_room: z.object({}).nullish(),
  rng: z.object({
    seed,
    counters: z.object({ unknown_map_point: count(MOST_ITEMS) }).nullish(),
    rngs: z.object({ unknown_map_point: z.object({ counter: count(MOST_ITEMS) }).nullish() }).nullish(),
  }),
  odds: z
    .object({
      unknown_map_point_monster_odds_value: odds,
      unknown_map_point_elite_odds_value: odds,
      unknown_map_point_treasure_odds_value: odds,
      unknown_map_point_shop_odds_value: odds,
    })
    .nullish(),
  players: z
    .array(
      z.object({
        ...holdings,
        character_id: id,
        current_hp: count(),
        max_hp: z.int32().min(1),
        gold: z.int32().default(0),
        unlock_state: z
          .object({ number_of_runs: z.int().optional(), unlocked_epochs: z.array(id).max(MOST_ITEMS).nullish() })
          .nullish(),
      }),
    )
    .min(1)
    .max(MOST_SEATS),
});

export const historySchema = z.object({
  ...common,
  seed,
  build_id: id,
  acts: record(id),
  win: flag,
  was_abandoned: flag,
  killed_by_encounter: id.optional().catch(undefined),
  killed_by_event: id.optional().catch(undefined),
  players: z
    .array(z.object({ ...holdings, character: id }))
    .min(1)
    .max(MOST_SEATS),
});

export type SaveFile = z.output<typeof saveSchema>;
export type HistoryFile = z.output<typeof historySchema>;
export type SaveOrHistory = SaveFile | HistoryFile;
export type SavedMap = z.output<typeof savedMap>;
export type Floor = z.output<typeof floor>;
export type SavedCard = z.output<typeof card>;
export type SavedRelic = z.output<typeof relic>;
export type SavedPlayer = SaveOrHistory['players'][number];
