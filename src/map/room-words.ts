import { cleanText } from '../input/text.ts';
import { type ByKind, ROOM_KINDS, ROOM_SYMBOLS, type RoomKind } from './act-map.ts';

const WORDS: ByKind<string> = {
  monster: 'monster fight enemy enemies combat battle hallway mob',
  elite: 'elite e* e! *',
  unknown: 'unknown event question mystery mysteries',
  rest: 'rest restsite fire campfire bonfire camp',
  shop: 'shop s merchant store',
  treasure: 'treasure chest',
  ancient: 'ancient neow',
  boss: 'boss bosses',
};

export const KIND_BY_WORD: ReadonlyMap<string, RoomKind> = new Map(
  ROOM_KINDS.flatMap((kind) =>
    [ROOM_SYMBOLS[kind].toLowerCase(), ...WORDS[kind].split(' ')].map((word) => [word, kind] as const),
  ),
);

/** Lower case, with the names that have two words joined. */
export function joinNames(text: string): string {
  return text
    .toLowerCase()
    .replace(/\b(?:rest[ _-](?:site|stop)|camp[ _-]fire)/g, 'rest')
    .replace(/\b(?:burning|flaming|super)[ _-]elite/g, 'elite')
    .replace(/\bquestion[ _-]mark/g, 'question')
    .replace(/\btreasure chest/g, 'chest')
    .replace(/\b(?:hallway|normal|regular) (fight|combat|enem)/g, '$1')
    .replace(/\bboss fight/g, 'boss')
    .replace(/[❓❔]/g, '?')
    .replace(/ rooms?\b|\ufe0f/g, '');
}

/** The kind that a symbol or a word names, in the singular or the plural. */
export function parseRoomKind(word: string): RoomKind | undefined {
  const key = joinNames(cleanText(word).trim());
  // "MS" is a fight and a shop, not several fights.
  return (
    KIND_BY_WORD.get(key) ?? (key.length > 3 || key === '?s' ? KIND_BY_WORD.get(key.replace(/s$/, '')) : undefined)
  );
}

/** An Ancient comes only first and a boss only last, which keeps words such as "best" from being rooms. */
export function isInOrder(kinds: readonly RoomKind[]): boolean {
  return kinds.every(
    (kind, step) => step === 0 || (kind !== 'ancient' && (kinds[step - 1] !== 'boss' || kind === 'boss')),
  );
}

/** One name, or symbols run together. `word` is in lower case. */
export function kindsInWord(word: string): RoomKind[] | undefined {
  const named = word === '?s' ? undefined : parseRoomKind(word);
  if (named) return [named];
  const kinds = (word.match(/e[*!]|./g) ?? []).map((symbol) => KIND_BY_WORD.get(symbol));
  return kinds.every((kind) => kind !== undefined) && isInOrder(kinds) ? kinds : undefined;
}

/** An emoji such as `:elite:` may be a room or mere cheer. In braces it outlives chat's clean-up, and is asked about. */
export function bracedRoomEmoji(text: string): string {
  return text.replace(/<a?:(\w{1,32}):\d{1,20}>|(?<!\S):(\w{2,32}):(?!\S)/g, (emoji, custom, plain) =>
    parseRoomKind(custom ?? plain) ? `{${custom ?? plain}}` : emoji,
  );
}

export const symbolsOf = (kinds: readonly RoomKind[]): string => kinds.map((kind) => ROOM_SYMBOLS[kind]).join(' ');
