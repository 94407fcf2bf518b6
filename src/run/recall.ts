// Whether a question is about the player's remembered run. Every command asks here, so that all draw the same line.
import { fieldsFrom, knownFields, onlyFields, overlay, type Run, type RunField, runFrom } from './run.ts';

export interface Remembered {
  readonly run: Run;
  /** It was last touched so long ago that the player may be on another. */
  readonly stale: boolean;
}

/** What a reply asks the front end to do with the remembered run. `undo` brings back the one before any of the others. */
export type RunWrite =
  | { readonly kind: 'start'; readonly run: Run }
  /** Laid over the run as it is by then, so that two commands at once lose nothing, unless `of` has been replaced. */
  | { readonly kind: 'change'; readonly run: Run; readonly of?: Run }
  | { readonly kind: 'undo' }
  | { readonly kind: 'end' };

export interface Memory {
  readonly remembered?: Remembered;
  /** The `run` option: false leaves the run out of this question, and true says that it is meant. */
  readonly wanted?: boolean;
  /** There is a player to remember for, and the question is their own. */
  readonly keeps: boolean;
  /** The question is a picked message, which is never given a seed that it does not name. */
  readonly picked?: boolean;
}

export interface Recall {
  /** `other`: the question is about another run. `stale`: the player has to say that it is still theirs. */
  readonly standing: 'none' | 'same' | 'other' | 'stale' | 'left out';
  /** What was told, over what is remembered if that may be used. */
  readonly run: Run;
  readonly write?: RunWrite;
  /** The remembered run as it was, if the question is about it. */
  readonly kept?: Run;
}

const IDENTITY = ['game', 'character', 'seed', 'ascension'] as const;

/** Any of these is worth starting a run for. */
const STARTS_A_RUN: readonly RunField[] = ['seed', 'deck'];

export function isAnother(kept: Run, told: Run): boolean {
  // A save settles the ascension of its seed, which the player may have typed wrongly.
  const hasSameSeed = told.seed !== undefined && told.seed === kept.seed;
  const fields = IDENTITY.filter((field) => field !== 'ascension' || !(hasSameSeed && told.origins.seed === 'save'));
  return fields.some((field) => kept[field] !== undefined && told[field] !== undefined && kept[field] !== told[field]);
}

/** A few relics that are typed for one question join the remembered ones. */
function withRememberedRelics(kept: Run, told: Run): Run {
  const { relics: typed = [] } = told;
  if (told.origins.relics !== 'typed' || typed.length === 0 || !kept.relics) return told;
  const relics = new Map([...kept.relics, ...typed].map((relic) => [relic.id, relic]));
  return { ...told, relics: [...relics.values()] };
}

/**
 * `told` is what this question states or plainly shows, with no guess in it. A history is never passed here: its run has
 * ended.
 */
export function recall({ remembered, wanted, keeps }: Memory, told: Run): Recall {
  if (!keeps || wanted === false) return { standing: 'left out', run: told };
  if (!remembered) {
    const starts = told.game !== undefined && knownFields(told).some((field) => STARTS_A_RUN.includes(field));
    return { standing: 'none', run: told, write: starts ? { kind: 'start', run: overlay(told) } : undefined };
  }
  const { run: kept, stale } = remembered;
  if (isAnother(kept, told)) return { standing: 'other', run: told };
  const isConfirmed = wanted === true || (told.origins.seed === 'save' && told.seed === kept.seed);
  if (stale && !isConfirmed) return { standing: 'stale', run: told };
  const change = withRememberedRelics(kept, told);
  const under = { ...runFrom('remembered', kept), deckFloor: kept.deckFloor };
  return { standing: 'same', run: overlay(under, change), write: { kind: 'change', run: change }, kept };
}

/** The remembered run as this question leaves it, if the question is about it or starts it. */
export function keptAfter({ kept, write }: Recall): Run | undefined {
  if (write?.kind === 'start') return write.run;
  return kept && write?.kind === 'change' ? overlay(kept, write.run) : kept;
}

/** Those of `used` that came from memory, for the small print. */
export function rememberedAmong(run: Run, used: readonly RunField[]): RunField[] {
  return fieldsFrom(onlyFields(run, used), 'remembered');
}
