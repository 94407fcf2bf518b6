// The states that two mods send, STS2MCP and the reinforcement-learning bridge, brought to one shape.
import { z } from 'zod';
import { InputError } from '../../../../input/error.ts';
import { quote } from '../../../../input/text.ts';

const MOST = 1000;
const count = z.number().int().min(0).max(999_999);
const signed = z.number().int().min(-999_999).max(999_999);
const text = z.string().max(2000);
const maybe = <T extends z.ZodType>(schema: T) => schema.nullish().transform((value) => value ?? undefined);
const list = <T extends z.ZodType>(schema: T, most = MOST) => maybe(z.array(schema).max(most));

const card = z
  .object({
    id: maybe(text),
    name: maybe(text),
    type: maybe(text),
    cost: maybe(z.union([signed, text])),
    upgraded: maybe(z.boolean()),
    is_upgraded: maybe(z.boolean()),
    description: maybe(text),
    keywords: list(z.object({ name: text, description: maybe(text) }), 30).catch(undefined),
    enchantment: maybe(z.object({ id: text, amount: maybe(count) })).catch(undefined),
  })
  .refine(({ id, name }) => id ?? name);
const power = z.object({ id: text, name: maybe(text), amount: signed.default(1) });
const relic = z.union([
  text.transform((id) => ({ id })),
  z.object({ id: text, name: maybe(text), counter: maybe(signed) }),
]);
const potion = z.object({ id: text, name: maybe(text), slot: maybe(count.max(20)) });
const orb = z.object({ id: text, name: maybe(text), passive_val: maybe(count), evoke_val: maybe(count) });
const body = { hp: count, max_hp: count, block: count.default(0), status: list(power, 100), powers: list(power, 100) };

const enemy = z.object({
  ...body,
  id: maybe(text),
  entity_id: maybe(text),
  name: maybe(text),
  is_alive: maybe(z.boolean()),
  intents: list(z.object({ type: text, label: maybe(text) }), 10),
  intent: maybe(text),
  intent_move_id: maybe(text),
  intent_damage: maybe(count),
  intent_hits: maybe(count.max(99)),
});

const holdings = {
  hand: list(card, 10),
  draw_pile: list(card),
  discard_pile: list(card),
  exhaust_pile: list(card),
  deck: list(card),
  relics: list(relic, 400),
  potions: list(potion, 20),
  max_potion_slots: maybe(count.max(20)),
};

const player = z.object({
  ...body,
  ...holdings,
  character: maybe(text),
  energy: count.max(999),
  stars: maybe(count),
  orbs: list(orb, 10),
  orb_slots: maybe(count.max(10)),
  pets: list(z.object({ hp: count, max_hp: count }), 10),
});

const place = { floor: maybe(count.max(999)), ascension: maybe(count.max(20)) };
const enemies = z.array(enemy).max(20);

const mcp = z
  .object({
    state_type: text,
    battle: z.object({ round: count.default(1), enemies }),
    run: z.object(place).optional(),
    player,
  })
  .transform(({ state_type, battle, run, player: held }) => ({
    ...battle,
    floor: run?.floor,
    ascension: run?.ascension,
    room: state_type,
    player: held,
  }));

const bridge = z
  .object({ ...holdings, ...place, player, enemies, round: count.default(1), room_type: maybe(text) })
  .transform(({ enemies: foes, round, floor, ascension, room_type, player: held, ...rest }) => {
    const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined));
    return { round, enemies: foes, floor, ascension, room: room_type, player: { ...held, ...given } };
  });

export type Dumped = z.output<typeof mcp> | z.output<typeof bridge>;
export type Spire2DumpedCard = z.output<typeof card>;
export type DumpedEnemy = z.output<typeof enemy>;
export type DumpedPlayer = z.output<typeof player>;

export function notInFight(): InputError {
  return new InputError('This Spire 2 state is not from your turn in a fight.', {
    suggestion: 'Send one in which you can play a card.',
  });
}

export function parseDump(json: unknown): Dumped | undefined {
  if (typeof json !== 'object' || json === null) return undefined;
  const isMcp = 'state_type' in json;
  if (!isMcp && !('player' in json && 'enemies' in json)) return undefined;
  if (isMcp && !('battle' in json)) throw notInFight();
  const parsed = (isMcp ? mcp : bridge).safeParse(json);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.findLast((key) => typeof key === 'string');
  throw new InputError(`This Spire 2 state has no readable ${quote(String(field))}.`, {
    suggestion: 'Send it as the mod wrote it, or type the hand and the enemies.',
  });
}
