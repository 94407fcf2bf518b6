import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';
import type { RoomKind } from '../map/act-map.ts';
import { parseRoomKind } from '../map/room-words.ts';
import type { Weights } from './styles.ts';

const MOST_WEIGHT = 1000;
const PAIR = /([a-z?$]+(?: site| room)?)\s*[=:]?\s*(-?(?:\d+(?:[.,]\d+)?|\.\d+))/gi;
const suggestion = 'Type them like elite=3, shop=1. The rooms are monster, elite, unknown, rest, shop and treasure.';

/** `elite=3, shop=1`. */
export function parseWeights(typed = ''): Weights {
  const text = typed.replace(/[{}"]|\band\b/gi, '');
  const leftOver = text.replace(PAIR, '').replace(/^[\s,;]+|[\s,;]+$/g, '');
  if (leftOver) throw new InputError(`I can't read ${quote(leftOver)} as a weight.`, { word: leftOver, suggestion });
  const weights: Partial<Record<RoomKind, number>> = {};
  for (const [, word = '', number = ''] of text.matchAll(PAIR)) {
    const kind = parseRoomKind(word.replace(/ .*/, ''));
    const weight = Number(number.replace(',', '.'));
    if (!kind) throw new InputError(`${quote(word)} is not a kind of room.`, { word, suggestion });
    if (Math.abs(weight) > MOST_WEIGHT) {
      throw new InputError(`A weight must be from -${MOST_WEIGHT} to ${MOST_WEIGHT}, not ${quote(number)}.`, {
        word: number,
      });
    }
    weights[kind] = weight;
  }
  return weights;
}
