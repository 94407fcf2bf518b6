import { InputError, unlessRefused } from '../input/error.ts';
import type { Room } from '../map/act-map.ts';
import { jumpsIn } from '../map/walks.ts';
import type { Run } from '../run/run.ts';
import { jumpsSince, type MapPosition, readPosition } from './position.ts';
import type { ActSource } from './source.ts';
import type { Standing } from './standing.ts';

export interface Whereabouts {
  readonly position: MapPosition;
  /** Moves off the links that are left from there. */
  readonly jumps: number;
  readonly doubts: readonly string[];
}

const MISFIT = 'The rooms that I remember do not fit this map.';
const TELL_AGAIN = 'Check the game, version and ascension, and give from: or a save.';

function chargesOf({ setting: { game }, run: record }: ActSource, { relics, origins }: Run): number {
  const { id, charges } = game.wingRelic;
  const boots = relics?.find((relic) => relic.id === id);
  if (record?.kind === 'save' && !(boots && origins.relics === 'typed')) return record.jumps;
  return !boots || boots.usedUp ? 0 : Math.min(boots.counter ?? Infinity, charges);
}

/** Where the remembered run stands on a seed's map, as `from` would say it. */
function rememberedFrom({ origin }: ActSource, { run: { rooms, floor }, isInAct }: Standing): string | undefined {
  if (origin !== 'seed' || !isInAct || rooms?.length === 0) return undefined;
  return rooms?.join(' ') ?? floor?.toString();
}

function onRemembered(
  source: ActSource,
  from: string | undefined,
  standing: Standing,
  remembered: string,
): Whereabouts {
  const { map, setting } = source;
  const { run } = standing;
  const charges = chargesOf(source, run);
  const read = (): MapPosition => readPosition(map, remembered, [], charges);
  // With only a floor remembered, the refusal asks which room it is.
  const before = from === undefined && !run.rooms ? read() : unlessRefused(read);
  if (!before && from === undefined) throw new InputError(MISFIT, { suggestion: TELL_AGAIN });
  const known: readonly Room[] = before?.certain ? before.walked : [];
  const position = from === undefined ? before! : readPosition(map, from, known, charges);
  const spent = before?.certain && run.origins.relics === 'remembered' ? jumpsSince(known, position) : 0;
  const canJump = run.relics?.some(({ id }) => id === setting.game.wingRelic.id);
  const isUnlinked = from === undefined && !canJump && jumpsIn(position.walked) > 0;
  return { position, jumps: Math.max(0, charges - spent), doubts: isUnlinked ? [`${MISFIT} ${TELL_AGAIN}`] : [] };
}

/** From what was typed, over what the file or the remembered run says. */
export function whereabouts(source: ActSource, from: string | undefined, standing: Standing): Whereabouts {
  const remembered = rememberedFrom(source, standing);
  if (remembered !== undefined) return onRemembered(source, from, standing, remembered);
  const { map, run: record, runAct } = source;
  const charges = chargesOf(source, standing.run);
  const isSave = record?.kind === 'save';
  const known = isSave || from !== undefined ? (runAct?.walked ?? []) : [];
  const position = readPosition(map, from ?? runAct?.standsAt, known, charges);
  return { position, jumps: Math.max(0, charges - (isSave ? jumpsSince(known, position) : 0)), doubts: [] };
}
