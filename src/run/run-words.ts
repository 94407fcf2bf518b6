// What a player says of their run beside a seed or a path: `WHALE, silent a20`, `act 2, 30/80 hp`.

import type { GameId } from '../games/api/game.ts';
import { ALL_GAMES } from '../games/index.ts';
import type { RawOptions } from '../input/error.ts';

export interface RunWords {
  readonly game?: GameId;
  readonly version?: string;
  readonly character?: string;
  readonly ascension?: number;
  readonly act?: number;
  readonly from?: string;
  readonly gold?: number;
  readonly hp?: { readonly hp: number; readonly maxHp?: number };
}

const CHARACTERS = ALL_GAMES.flatMap(({ characters }) => characters.entries.map(({ name }) => name)).join('|');
const HEALTH = String.raw`([1-9]\d{0,2})(?: ?\/ ?([1-9]\d{0,2}))?`;

const healthOf = (hp: string, maxHp?: string): RunWords | undefined =>
  Number(hp) > Number(maxHp) ? undefined : { hp: { hp: Number(hp), maxHp: maxHp ? Number(maxHp) : undefined } };

const PHRASES: readonly (readonly [string, (first: string, second?: string) => RunWords | undefined])[] = [
  ['(?:sts|(?:slay the )?spire) ?([12])', (id) => ({ game: id === '1' ? 1 : 2 })],
  [String.raw`(v0\.\d{2,3}(?:\.\d{1,2})?)`, (version) => ({ version })],
  [String.raw`(?:asc(?:ension)? ?|a)(1?\d|20)(?! ?[-—→</@])`, (level) => ({ ascension: Number(level) })],
  ['act ?([1-4])', (act) => ({ act: Number(act) })],
  [String.raw`floor ?(\d{1,2})`, (from) => ({ from })],
  [`${HEALTH} ?(?:hp|health)`, healthOf],
  [`(?:hp|health) ?${HEALTH}`, healthOf],
  [String.raw`(\d{1,4}) ?(?:gold|g)`, (gold) => ({ gold: Number(gold) })],
  [String.raw`gold ?(\d{1,4})`, (gold) => ({ gold: Number(gold) })],
  [`(${CHARACTERS})`, (character) => ({ character })],
];

/** Takes each fact out of `text` once. A second of its kind stays in `rest`, to be named as not understood. */
export function liftRunWords(text: string): { readonly said: RunWords; readonly rest: string } {
  let said: RunWords = {};
  let rest = text;
  for (const [pattern, read] of PHRASES) {
    const match = new RegExp(String.raw`(?<![^\s,;(])${pattern}(?![^\s,;:.!?)])[,:.!]?`, 'i').exec(rest);
    const fact = match && read(match[1]!, match[2]);
    if (!fact || Object.keys(fact).some((name) => name in said)) continue;
    said = { ...said, ...fact };
    rest = rest.slice(0, match.index) + rest.slice(match.index + match[0].length);
  }
  return { said, rest };
}

/** The facts that are chosen before a run begins. */
export function setupWords({ act, from, gold, hp, ...setup }: RunWords): RunWords {
  return setup;
}

/** The same facts as options, for a button. */
export function optionsOf({ hp, ...others }: RunWords): RawOptions {
  const options = Object.fromEntries(Object.entries(others).map(([name, value]) => [name, String(value)]));
  return hp ? { ...options, hp: [hp.hp, hp.maxHp].filter(Boolean).join('/') } : options;
}
