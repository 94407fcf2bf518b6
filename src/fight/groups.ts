// Words that stand for several fights, or for one that the run decides: `act 1 elites`, `the boss`.
import type { Encounter } from '../combat/encounter.ts';
import { InputError } from '../input/error.ts';
import { PLAYABLE } from './playable.ts';

const MOST_NAMES = 6;

export interface EncounterGroup {
  readonly act?: number;
  readonly area?: string;
  readonly elites: boolean;
  /** `own` is the run's boss, as far as that is known. */
  readonly bosses?: 'own' | 'all';
}

const ALL_ENCOUNTERS: readonly Encounter[] = PLAYABLE.flatMap(({ encounters }) => encounters.entries);
const AREAS: readonly string[] = [...new Set(ALL_ENCOUNTERS.flatMap(({ area }) => area ?? []))];

const ACT_WORDS = ['one|i|first|1st', 'two|ii|second|2nd', 'three|iii|third|3rd', 'four|iv|fourth|4th'];
const FILLERS = ['the', 'this', 'my', 'of', 'in', 'and', 'all', 'every', 'any', 'each', 's', 'fight', 'fights', 'next'];
const KINDS = ['elite', 'elites', 'boss', 'bosses'];

function withActAsDigit(typed: string): string {
  let text = typed.toLowerCase().replace(/\b(?:act|a) ?(\d)\b/, 'act$1');
  for (const [at, words] of ACT_WORDS.entries())
    text = text.replace(new RegExp(`\\bact (${words})\\b|\\b(${words}) act\\b`), `act${at + 1}`);
  return text;
}

/** `undefined` if the words are no group. An act or an area alone is its elites and its boss. */
function groupOf(typed: string): EncounterGroup | undefined {
  const words: string[] = withActAsDigit(typed).match(/[\p{L}\p{N}]+/gu) ?? [];
  const actWord = words.find((word) => /^act\d$/.test(word));
  const area = AREAS.find((name) => words.includes(name.toLowerCase()));
  const known = [...FILLERS, ...KINDS, 'act', 'acts', actWord, area?.toLowerCase()];
  if (!words.every((word) => known.includes(word))) return undefined;
  const act = actWord ? Number(actWord.at(-1)) : undefined;
  const has = (...some: string[]): boolean => some.some((word) => words.includes(word));
  if (!has(...KINDS)) return actWord || area ? { act, area, elites: true, bosses: 'own' } : undefined;
  const whose = has('bosses', 'every', 'any', 'each') ? 'all' : 'own';
  return { act, area, elites: has('elite', 'elites'), bosses: has('boss', 'bosses') ? whose : undefined };
}

/** Each is a group, or a name as it was typed. */
export function partsOf(typed = ''): (EncounterGroup | string)[] {
  const names = typed.split(/[,;\n]/).flatMap((name) => name.trim() || []);
  if (names.length > MOST_NAMES) throw new InputError(`I play at most ${MOST_NAMES} encounters at once.`);
  return names.map((name) => groupOf(name) ?? name);
}
