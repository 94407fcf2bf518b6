import type { Monster } from '../../combat/monster.ts';
import { type Catalog, nameKey } from '../../input/names.ts';
import type { Words } from '../../input/words.ts';
import type { TypedEnemy, TypedIntent } from './draft.ts';
import type { Lexicon } from './scan.ts';
import { ATTACK, DAMAGE, HP, INTENTS, UNITS } from './vocabulary.ts';

/** In tokens. */
const MOST_CHAINED = 24;

export function hasIntent({ attack, shows, move }: TypedIntent): boolean {
  return attack !== undefined || shows !== undefined || move !== undefined;
}

/** Whether the number `ahead` belongs to the word after it. In `2 weak 1 vuln` it does, and in `2 weak 1` it does not. */
export function isClaimed(words: Words, lexicon: Pick<Lexicon, 'powers'>, ahead: number): boolean {
  const next = ahead + 1;
  const length = words.phrase(UNITS, next) || words.phrase(DAMAGE, next) || words.name(lexicon.powers, next)?.length;
  if (!length || words.is(next + length, 'colon')) return false;
  const isFar = ahead > MOST_CHAINED;
  return !words.is(next + length, 'number', 'pair', 'hits') || isFar || isClaimed(words, lexicon, next + length);
}

/** Whether an intent comes before the line ends or another creature is spoken of. */
export function intentAhead(words: Words, monsters?: Catalog<Monster>, reach = 12): boolean {
  for (let ahead = 0; ahead < reach && !words.is(ahead, 'line', 'end'); ahead++) {
    if (words.phrase(/^(enemy|vs|against|attacks? played|attack pot\w*)$/, ahead)) return false;
    if (monsters && words.name(monsters, ahead)) return false;
    if (
      words.phrase(ATTACK, ahead) ||
      words.phrase(/^((buff|debuff|defend|sleep|block|escap)ing|asleep|stunned)$/, ahead)
    )
      return true;
  }
  return false;
}

function moveAt(words: Words, { monsters }: TypedEnemy): { name: string; length: number } | undefined {
  const moves = monsters.flatMap((monster) => monster.moves);
  for (let length = 4; length > 0; length--) {
    const key = words.is(length - 1, 'word', 'note') ? nameKey(words.typed(length)) : '';
    const found = moves.find(({ name }) => [name, `${name}ing`].some((form) => nameKey(form) === key));
    if (found) return { name: found.name, length };
  }
  return undefined;
}

function takeAttack(words: Words): TypedIntent['attack'] {
  words.take('colon');
  if (words.phrase(HP, 1) && !words.is(2, 'number', 'pair', 'colon')) return undefined;
  const [damage, hits] = words.take('hits', 'number')?.numbers ?? [];
  if (damage === undefined) return undefined;
  words.skip(/^(damage|dmg)$/);
  const repeats = words.is(0, 'number') && words.phrase(/^(times|hits)$/, 1) > 0;
  const times = repeats ? words.take('number') : words.take('times');
  if (repeats) words.at++;
  return { damage, hits: hits ?? times?.numbers[0] ?? (words.skip(/^twice$/) ? 2 : 1) };
}

const PAST_MOVES = [
  ['lastMove', /^(last move|after)$/],
  ['moveBeforeLast', /^move before$/],
  ['cancelled', /^will resume$/],
  ['used', /^has used$/],
] as const;

function takePastMove(words: Words, enemy: TypedEnemy): boolean {
  const [field, phrase] = PAST_MOVES.find(([, each]) => words.phrase(each)) ?? [];
  if (!field || !phrase) return false;
  const start = words.at;
  words.skip(phrase);
  words.take('colon');
  const move = moveAt(words, enemy);
  words.at = move ? words.at + move.length : start;
  if (!move) return false;
  if (field === 'used') enemy.used = [...(enemy.used ?? []), move.name];
  else enemy[field] = move.name;
  return true;
}

/**
 * Reads an intent, or another fact that only an enemy has. `whole`: only if it is all of the text.
 * `before` is the number that came just before, and `isSuffix` says that it is the attack whatever follows.
 */
export function takeEnemyDetail(
  words: Words,
  enemy: TypedEnemy,
  whole: boolean,
  before?: readonly number[],
  isSuffix = false,
): boolean | 'with the number before' {
  const move = moveAt(words, enemy);
  if (whole) {
    if (move && words.is(move.length, 'end')) enemy.move = move.name;
    return !!move && words.is(move.length, 'end');
  }
  if (takePastMove(words, enemy)) return true;
  const [intent, pattern] = INTENTS.find(([, each]) => words.phrase(each)) ?? [];
  if (move && move.length > Math.max(words.phrase(ATTACK), pattern ? words.phrase(pattern) : 0)) {
    words.at += move.length;
    enemy.move = move.name;
    enemy.attack = takeAttack(words) ?? enemy.attack;
  } else if (intent && pattern) {
    words.skip(pattern);
    if (intent !== 'unknown' || !hasIntent(enemy))
      enemy.shows = [...(enemy.shows ?? []), ...(intent === 'none' ? [] : [intent])];
  } else if (words.skip(isSuffix ? DAMAGE : ATTACK)) {
    const after = isSuffix ? undefined : takeAttack(words);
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
