// The parts of CommunicationMod's state that a fight needs. Tools that shorten it leave fields out, so few are required.
import { z } from 'zod';

const whole = (least: number, most: number) => z.number().int().min(least).max(most);
const id = z.string().max(200);
const amount = whole(0, 99_999);
const signed = whole(-99_999, 99_999);
const list = <Item extends z.ZodType>(item: Item, most: number) => z.array(item).max(most).default([]);

const card = z.object({
  id,
  name: id.optional(),
  type: id.optional(),
  upgrades: whole(0, 999).default(0),
  cost: whole(-9, 99).optional(),
  misc: signed.optional(),
  is_playable: z.boolean().optional(),
  exhausts: z.boolean().optional(),
  ethereal: z.boolean().optional(),
});
export type Spire1DumpedCard = z.output<typeof card>;

const power = z.object({
  id,
  name: id.optional(),
  amount: signed.default(-1),
  just_applied: z.boolean().optional(),
  misc: signed.optional(),
  damage: signed.optional(),
  card: card.optional(),
});
export type DumpedPower = z.output<typeof power>;

const creature = { current_hp: amount, max_hp: amount, block: amount.default(0), powers: list(power, 100) };

const monster = z.object({
  ...creature,
  id,
  name: id.optional(),
  intent: id.default('NONE'),
  move_id: signed.optional(),
  last_move_id: signed.optional(),
  second_last_move_id: signed.optional(),
  move_base_damage: signed.optional(),
  move_adjusted_damage: signed.optional(),
  move_hits: whole(-1, 999).optional(),
  is_gone: z.boolean().default(false),
  half_dead: z.boolean().default(false),
});
export type DumpedMonster = z.output<typeof monster>;

const pile = list(card, 1000);

const combat = z.object({
  turn: whole(0, 9999).default(1),
  cards_discarded_this_turn: amount.optional(),
  times_damaged: amount.default(0),
  hand: z.array(card).max(10),
  draw_pile: pile,
  discard_pile: pile,
  exhaust_pile: pile,
  monsters: z.array(monster).max(100),
  player: z.object({
    ...creature,
    energy: whole(0, 999),
    stance: id.optional(),
    orbs: list(z.object({ id: id.nullish(), name: id.optional(), evoke_amount: signed.optional() }), 10),
  }),
});

export const stateSchema = z.object({
  class: id,
  ascension_level: whole(0, 20).optional(),
  floor: whole(0, 9999).default(1),
  room_type: id.optional(),
  screen_type: id.default('NONE'),
  relics: list(z.object({ id, name: id.optional(), counter: signed.optional() }), 500),
  potions: list(z.object({ id, name: id.optional() }), 20),
  combat_state: combat,
});
export type DumpedState = z.output<typeof stateSchema>;
