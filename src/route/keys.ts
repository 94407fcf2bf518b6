import { type Game, KEYS, type Key } from '../games/api/game.ts';
import { InputError } from '../input/error.ts';
import { Catalog } from '../input/names.ts';
import type { ActMap, Room } from '../map/act-map.ts';
import { recallWeight } from './styles.ts';

const KEY_NAMES = new Catalog(
  'key',
  KEYS.map((id) => ({ id, name: id })),
  { green: 'emerald', burning: 'emerald', elite: 'emerald', recall: 'ruby', red: 'ruby', blue: 'sapphire' },
);

export const wantsNoKey = (text: string): boolean => /^(false|no?|none|off|0)$/i.test(text);

/** `true` for the burning elite, or the keys still needed. */
export function parseKeys(game: Game, text: string): Key[] {
  if (wantsNoKey(text)) return [];
  if (game.keys.length === 0) throw new InputError(`${game.name} has no keys.`, { suggestion: 'Leave out key.' });
  if (/^(true|y|yes|on|1)$/i.test(text)) return ['emerald'];
  if (/^all( three| 3)?( keys)?$/i.test(text)) return [...KEYS];
  const words = text.split(/[\s,;+&/]+/).filter((word) => word && !/^(and|the|keys?)$/i.test(word));
  return [...new Set(words.map((word) => KEY_NAMES.resolve(word).id))];
}

export function whyNoKey(key: Key, map: ActMap): string {
  if (key === 'ruby') return 'No rest site is left for the ruby key on this map.';
  if (key === 'sapphire') return 'No chest is left for the sapphire key on this map, unless a ? room holds one.';
  const burning = map.rooms.find((room) => room.burning);
  return burning
    ? `The burning elite is at ${burning.id}. It can no longer be reached, so this is the best route without it.`
    : 'No burning elite is marked on this map, so this is the best route without it.';
}

/** Where `ahead` collects a key. */
export function keyRoom(key: Key, ahead: readonly Room[]): Room | undefined {
  if (key === 'emerald') return ahead.find((room) => room.burning);
  if (key === 'sapphire') return ahead.find((room) => room.kind === 'treasure');
  return ahead.filter((room) => room.kind === 'rest').sort((a, b) => recallWeight(a) - recallWeight(b))[0];
}

export function keyAdvice(key: Key, room: Room): string {
  const advice: Record<Key, string> = {
    emerald: `beat the burning elite at ${room.id}`,
    ruby: `Recall at the fire at ${room.id}`,
    sapphire: `give up the relic in the chest at ${room.id}`,
  };
  return `For the ${key} key, ${advice[key]}.`;
}
