import type { Monster } from '../../combat/monster.ts';
import { type Catalog, nameKey } from '../../input/names.ts';
import type { Words } from '../../input/words.ts';
import type { TypedEnemy, TypedIntent } from './draft.ts';
import { ATTACK, INTENTS } from './vocabulary.ts';

export function hasIntent({ attack, shows, move }: TypedIntent): boolean {
  return attack !== undefined || shows !== undefined || move !== undefined;
}

/** Whether an intent comes before the line ends or another creature is spoken of. */
export function intentAhead(words: Words, monsters?: Catalog<Monster>, reach = 12): boolean {
  for (let ahead = 0; ahead < reach && !words.is(ahead, 'line', 'end'); ahead++) {
    if (words.phrase(/^(enemy|vs|against|attacks? played|attack pot\w*)$/, ahead)) return false;
    if (monsters && words.name(monsters, ahead)) return false;
    if (words.phrase(ATTACK, ahead) || words.phrase(/^(buff|debuff|defend|sleep|block)ing$/, ahead)) return true;
  }
  return false;
}

function moveAt(words: Words, { monsters }: TypedEnemy): { name: string; length: number } | undefined {
  const moves = monsters.flatMap((monster) => monster.moves);
  for (let length = 4; length > 0; length--) {
    const key = words.is(length - 1, 'word', 'note') ? nameKey(words.typed(length)) : '';
    const found = moves.find(({ name }) => nameKey(name) === key);
    if (found) return { name: found.name, length };
  }
  return undefined;
}

function takeAttack(words: Words): TypedIntent['attack'] {
  words.take('colon');
  const [damage, hits] = words.take('hits', 'number')?.numbers ?? [];
  if (damage === undefined) return undefined;
  words.skip(/^(damage|dmg)$/);
  const repeats = words.is(0, 'number') && words.phrase(/^(times|hits)$/, 1) > 0;
  const times = repeats ? words.take('number') : words.take('times');
  if (repeats) words.at++;
  return { damage, hits: hits ?? times?.numbers[0] ?? (words.skip(/^twice$/) ? 2 : 1) };
}

/** Reads an intent, or another fact that only an enemy has. `whole`: only if it is all of the text. */
export function takeEnemyDetail(
  words: Words,
  enemy: TypedEnemy,
  whole: boolean,
  before?: readonly number[],
): boolean | 'with the number before' {
  const move = moveAt(words, enemy);
  if (whole) {
    if (move && words.is(move.length, 'end')) enemy.move = move.name;
    return !!move && words.is(move.length, 'end');
  }
  const [intent, pattern] = INTENTS.find(([, each]) => words.phrase(each)) ?? [];
  if (move && move.length > Math.max(words.phrase(ATTACK), pattern ? words.phrase(pattern) : 0)) {
    words.at += move.length;
    enemy.move = move.name;
    enemy.attack = takeAttack(words) ?? enemy.attack;
  } else if (intent && pattern) {
    words.skip(pattern);
    if (intent !== 'unknown' || !hasIntent(enemy))
      enemy.shows = [...(enemy.shows ?? []), ...(intent === 'none' ? [] : [intent])];
  } else if (words.skip(ATTACK)) {
    const after = takeAttack(words);
    if (!after && before) {
      enemy.attack = { damage: before[0]!, hits: before[1] ?? 1 };
      return 'with the number before';
    }
    words.skip(/^\?$/);
    enemy.attack = after ?? enemy.attack ?? 'unknown';
  } else if (words.skip(/^half[ -]dead$/)) enemy.state = 'fallen';
  else if (words.skip(/^(dead|gone|escaped)$/)) enemy.state = 'dead';
  else if (words.is(1, 'number') && words.skip(/^base$/)) enemy.base = words.take('number')!.numbers[0];
  else if (words.skip(/^memory$/)) {
    enemy.memory = [];
    while (words.is(0, 'number')) enemy.memory.push(words.take('number')!.numbers[0]!);
  } else return false;
  return true;
}
