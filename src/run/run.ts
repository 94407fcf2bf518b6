import { z } from 'zod';
import { KEYS, LAYOUTS, PLATFORMS } from '../games/api/game.ts';
import type { RunFacts } from '../games/api/run-facts.ts';
import { GAMES } from '../games/index.ts';
import { actOf } from './act.ts';

const ORIGINS = ['typed', 'save', 'dump', 'picture', 'remembered', 'assumed'] as const;
export type Origin = (typeof ORIGINS)[number];

export type RunField = keyof RunFacts;

/** A run as far as it is known. It is plain data, so it can cross to a worker or wait in the store. */
export interface Run extends RunFacts {
  readonly origins: Readonly<Partial<Record<RunField, Origin>>>;
  /** The floor on which the deck was last told. */
  readonly deckFloor?: number;
}

export const NO_RUN: Run = { origins: {} };

const count = z.int().min(0);

const deckCard = z.object({
  id: z.string(),
  upgrades: count,
  enchantment: z.object({ id: z.string(), amount: z.int() }).optional(),
  number: z.int().optional(),
  bottled: z.boolean().optional(),
  changes: z.array(z.string()).optional(),
});

const facts = z.object({
  game: z.literal([1, 2]),
  version: z.string(),
  character: z.string(),
  ascension: count,
  seed: z.string(),
  players: count,
  platform: z.enum(PLATFORMS),
  floor: count,
  rooms: z.array(z.string()),
  layout: z.enum(LAYOUTS),
  hp: z.int(),
  maxHp: z.int(),
  gold: z.int(),
  deck: z.array(deckCard),
  deckRows: z.array(z.array(z.string())),
  relics: z.array(z.object({ id: z.string(), counter: z.int().optional(), usedUp: z.boolean().optional() })),
  potions: z.array(z.string().nullable()),
  keys: z.array(z.enum(KEYS)),
  boss: z.string(),
} satisfies Record<RunField, z.ZodType>);

export const RUN_FIELDS: readonly RunField[] = facts.keyof().options;

export const runSchema: z.ZodType<Run> = facts.partial().extend({
  origins: z.partialRecord(facts.keyof(), z.enum(ORIGINS)),
  deckFloor: count.optional(),
});

export const knownFields = (run: RunFacts): RunField[] => RUN_FIELDS.filter((field) => run[field] !== undefined);

export const fieldsFrom = (run: Run, origin: Origin): RunField[] =>
  knownFields(run).filter((field) => run.origins[field] === origin);

/** These facts, all from one origin. */
export function runFrom(origin: Origin, given: RunFacts): Run {
  const fields = knownFields(given);
  const origins = Object.fromEntries(fields.map((field) => [field, origin]));
  return { ...Object.fromEntries(fields.map((field) => [field, given[field]])), origins };
}

export function onlyFields(run: Run, fields: readonly RunField[]): Run {
  const kept = knownFields(run).filter((field) => fields.includes(field));
  const origins = Object.fromEntries(kept.map((field) => [field, run.origins[field]]));
  const deckFloor = kept.includes('deck') && run.deckFloor !== undefined ? { deckFloor: run.deckFloor } : {};
  return { ...Object.fromEntries(kept.map((field) => [field, run[field]])), ...deckFloor, origins };
}

function isBossBehind({ game: id, boss, players }: Run, { floor, rooms }: Run): boolean {
  if (id === undefined || boss === undefined) return false;
  const [known] = GAMES[id].bossNames.exact(boss);
  return known !== undefined && known.act < (actOf(GAMES[id], { floor, rooms, players }) ?? 0);
}

function layOver(under: Run, over: Run): Run {
  // The way walked belongs to its floor, and a boss to its act. Half a deck's pictures last until the deck may have changed.
  const hasMoved = over.floor !== undefined && over.floor !== under.floor;
  const left = hasMoved ? ['rooms', ...(isBossBehind(under, over) ? ['boss'] : [])] : [];
  const passed = hasMoved || over.deck ? [...left, 'deckRows'] : left;
  const lasting = RUN_FIELDS.filter((field) => !passed.includes(field));
  const [lower, upper] = [onlyFields(under, lasting), onlyFields(over, RUN_FIELDS)];
  const run = { ...lower, ...upper, origins: { ...lower.origins, ...upper.origins } };
  const deckFloor = over.deck ? (over.deckFloor ?? run.floor) : under.deckFloor;
  const { deckFloor: _, ...undated } = run;
  const dated = deckFloor === undefined ? undated : { ...undated, deckFloor };
  return dated.hp !== undefined && dated.hp > (dated.maxHp ?? Infinity) ? { ...dated, maxHp: dated.hp } : dated;
}

/** Each run's facts take the place of those before it. */
export function overlay(...runs: readonly (Run | undefined)[]): Run {
  return runs.filter((run) => run !== undefined).reduce(layOver, NO_RUN);
}
