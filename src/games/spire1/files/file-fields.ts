/**
 * The fields that we read from saves and run histories. All others, the profile name and play id among them, are
 * dropped here. Old builds, mods and editors leave fields out, so only those that place the player are required.
 */
import { z } from 'zod';
import { MOST_ASCENSION } from '../map/generate.ts';
import { parseSeedNumber } from '../seed.ts';

const MOST_LIST_LENGTH = 5000;

const decimal = z.union([z.number(), z.string().trim().min(1).transform(Number)]).pipe(z.number());
const whole = decimal.transform(Math.round);
const count = whole.pipe(z.number().min(0).max(MOST_LIST_LENGTH));
const id = z.string().max(200);
const flag = z.boolean().catch(false);
const list = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .max(MOST_LIST_LENGTH)
    .nullish()
    .transform((items) => items ?? []);
/** A record of the past, which a route can do without. */
const log = <Item extends z.ZodType>(item: Item) => list(item).catch([]);
export const seedField: z.ZodType<string> = z
  .union([z.string().trim(), z.int().transform(String)])
  .refine((digits) => parseSeedNumber(digits) !== undefined);

const fights = log(
  z.object({ floor: whole.catch(0), enemies: id.catch(''), damage: count.optional().catch(undefined) }),
);
const cardChoices = log(z.object({ floor: whole, picked: id, not_picked: log(id) }));
/** Neow's floor and the first fight's. */
const firstCardChoices = cardChoices.transform((choices) => choices.filter(({ floor }) => floor <= 1));
const firstPotions = log(z.object({ floor: whole, key: id })).transform((potions) =>
  potions.filter(({ floor }) => floor <= 1),
);

const common = {
  ascension_level: whole.nullish().transform((level) => Math.min(Math.max(level ?? 0, 0), MOST_ASCENSION)),
  gold: whole.catch(0),
  relics: list(id),
  is_daily: flag,
  is_trial: flag,
  daily_mods: log(id),
  custom_mods: log(id),
  neow_bonus: id.catch(''),
  neow_cost: id.catch(''),
};

export const saveSchema = z.object({
  ...common,
  seed: seedField,
  act_num: count.nullish(),
  level_name: id.nullish(),
  floor_num: count,
  room_x: whole.nullish(),
  room_y: whole.nullish(),
  path_x: list(whole),
  path_y: list(whole),
  current_room: id.catch(''),
  post_combat: flag,
  current_health: whole,
  max_health: whole.pipe(z.number().min(1)),
  cards: list(z.object({ id, upgrades: count.catch(0), misc: count.catch(0) })),
  bottled_flame: id.catch(''),
  bottled_flame_upgrade: count.catch(0),
  bottled_lightning: id.catch(''),
  bottled_lightning_upgrade: count.catch(0),
  bottled_tornado: id.catch(''),
  bottled_tornado_upgrade: count.catch(0),
  relic_counters: log(whole),
  potions: log(id),
  is_final_act_on: flag,
  has_emerald_key: flag,
  has_ruby_key: flag,
  has_sapphire_key: flag,
  boss: id.catch(''),
  boss_list: log(id),
  monster_list: log(id),
  elite_monster_list: log(id),
  event_chances: log(decimal),
  event_seed_count: count.optional().catch(undefined),
  is_endless_mode: flag,
  common_relics: log(id),
  uncommon_relics: log(id),
  rare_relics: log(id),
  shop_relics: log(id),
  boss_relics: log(id),
  metric_card_choices: firstCardChoices,
  metric_potions_obtained: firstPotions,
  metric_damage_taken: fights,
  metric_build_version: id.catch(''),
  metric_path_taken: log(id.nullable()),
  metric_path_per_floor: log(id.nullable()),
  metric_current_hp_per_floor: log(whole),
  metric_max_hp_per_floor: log(whole),
  metric_gold_per_floor: log(whole),
});
export type Save = z.output<typeof saveSchema>;

export const historySchema = z.object({
  ...common,
  seed_played: seedField,
  character_chosen: id.catch(''),
  build_version: id.catch(''),
  is_endless: flag,
  path_taken: list(id.nullable()),
  path_per_floor: log(id.nullable()),
  current_hp_per_floor: log(whole),
  max_hp_per_floor: log(whole),
  gold_per_floor: log(whole),
  master_deck: log(id),
  damage_taken: fights,
  card_choices: cardChoices,
  campfire_choices: log(z.object({ floor: whole, key: id, data: id.catch('') })),
  event_choices: log(
    z.object({
      floor: whole,
      event_name: id.catch(''),
      cards_obtained: log(id),
      cards_removed: log(id),
      cards_transformed: log(id),
      cards_upgraded: log(id),
      relics_obtained: log(id),
      relics_lost: log(id),
    }),
  ),
  items_purchased: log(id),
  item_purchase_floors: log(whole),
  items_purged: log(id),
  items_purged_floors: log(whole),
  relics_obtained: log(z.object({ floor: whole, key: id })),
  boss_relics: log(z.object({ picked: id.catch(''), not_picked: log(id) })),
  floor_reached: count.catch(0),
  victory: z.boolean().optional().catch(undefined),
  killed_by: id.catch(''),
  potions_obtained: firstPotions,
  /** The floor of the emerald key, which the Run History Plus mod adds. */
  green_key_taken_log: count.optional().catch(undefined),
});
export type RunHistory = z.output<typeof historySchema>;
