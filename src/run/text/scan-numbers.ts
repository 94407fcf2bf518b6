// Which word a number belongs to, and whose HP it is.
import { InputError } from '../../input/error.ts';
import { quote } from '../../input/text.ts';
import type { Token } from '../../input/words.ts';
import { type Draft, STATS, type Stat, type TypedEnemy, within } from './draft.ts';
import { hasIntent, intentAhead, isClaimed } from './scan-enemy.ts';
import { groupOf, multiply, nextMember, takeHpList, unclearGroup } from './scan-group.ts';
import type { Scan } from './scan-state.ts';
import { DAMAGE, HP, STAT_WORDS, UNITS } from './vocabulary.ts';

const endOf = ({ start, text }: Token): number => start + text.length;

/** In a group, the HP may have been given member by member. */
function lacksHp(scan: Scan, enemy: TypedEnemy): boolean {
  const group = groupOf(scan, enemy);
  const members = group?.shared === enemy ? group.members : [enemy];
  return enemy.hp === undefined && members.some(({ hp }) => hp === undefined);
}

export function takeNumber(scan: Scan): void {
  flush(scan);
  const { words, enemy, lexicon } = scan;
  if (words.text[endOf(words.peek())] === '%')
    throw new InputError(`I can't use ${quote(`${words.peek().text}%`)}.`, { suggestion: 'Give the number itself.' });
  if (takeHpList(scan)) return;
  const isHp = words.is(0, 'number', 'pair') && enemy && lacksHp(scan, enemy) && !hasIntent(enemy);
  const isDamage = words.phrase(DAMAGE, 1) > 0 && isClaimed(words, lexicon, 0);
  const token = words.take('number', 'pair', 'times', 'hits')!;
  const claimed = words.name(lexicon.powers)?.length ?? words.phrase(/^(block|blk)$/);
  if (isHp && !isDamage && (!claimed || words.is(claimed, 'number', 'hits') || words.is(-2, 'word'))) {
    giveHp(scan, token);
    words.skip(HP);
  } else scan.before = token;
}

/** A number that no word claimed. */
export function flush(scan: Scan): void {
  const token = scan.claim();
  if (!token) return;
  const { enemy, topic } = scan;
  const { kind, text } = token;
  const [damage = 0, hits = 1] = token.numbers;
  const needsHp = !enemy || lacksHp(scan, enemy);
  if (enemy && kind === 'times') multiply(scan, enemy, damage);
  else if (enemy && typeof enemy.attack !== 'object' && (kind === 'hits' || (kind === 'number' && !needsHp)))
    enemy.attack = { damage, hits };
  else if (kind === 'pair' || (kind === 'number' && topic === 'enemies' && needsHp)) giveHp(scan, token);
  else if (kind === 'number' && scan.option === 'hp' && !scan.draft.hp) giveHp(scan, token);
  else {
    const span = { start: token.start, end: endOf(token) };
    const units = kind === 'number' ? [...(scan.draft.hp ? [] : ['HP']), 'block', 'energy'] : [];
    const rewordings = [
      ...units.map((unit) => ({ ...span, label: `I have ${text} ${unit}`, put: `me ${text} ${unit}` })),
      { ...span, label: 'Leave it out', put: '' },
    ];
    const suggestion = 'Put a word beside it, such as "3 energy" or "attack 11".';
    throw scan.question(`I can't tell what ${quote(text)} counts.`, suggestion, rewordings, text);
  }
}

/** The number before the word just read, or else the one after it. */
export function takeAmount(scan: Scan): Token | undefined {
  const { words } = scan;
  if (scan.before) return scan.claim();
  words.take('colon');
  if (words.phrase(/^(is|at|of)$/) && words.is(1, 'number', 'pair')) words.at++;
  if (words.is(0, 'plus') && words.peek().numbers.length > 0) return words.take('plus');
  if (/^[([]-?\d+[)\]]$/.test(words.peek().text)) return words.take('note');
  const hasUnit = words.phrase(UNITS, 1) || words.phrase(DAMAGE, 1);
  return hasUnit && isClaimed(words, scan.lexicon, 0) ? undefined : words.take('number', 'pair', 'times');
}

/** The enemy that a detail belongs to, if it is not the player's. */
export function holderOf(scan: Scan): TypedEnemy | undefined {
  if (scan.topic !== 'enemies') return undefined;
  if (scan.enemy) return scan.enemy;
  const last = scan.onLabelsLine ? undefined : scan.last;
  return last && !(hasIntent(last) && intentAhead(scan.words)) ? last : scan.newEnemy();
}

/** As in "a 14 hp louse": a monster's name comes next, with no HP of its own. */
function describesNext({ words, lexicon }: Scan): boolean {
  const length = words.name(lexicon.monsters)?.length;
  if (!length) return false;
  if (words.is(length, 'number', 'note')) return false;
  for (let ahead = length; !words.is(ahead, 'line', 'end'); ahead++) {
    if (words.phrase(/^(and|an?|i|i'?m|me|my)$/, ahead) || words.name(lexicon.monsters, ahead)) break;
    if (words.is(ahead, 'pair') || words.phrase(HP, ahead)) return false;
  }
  return true;
}

function whoseHp(scan: Scan, token: Token, start: number): InputError {
  const mine = { label: 'That is my HP', start, put: 'me ' };
  const another = { label: 'That is another enemy', start, put: '; enemy ' };
  const likelier = intentAhead(scan.words, scan.lexicon.monsters) ? [another, mine] : [mine, another];
  const suggestion = 'Put "me" before your own, or "enemy" before an enemy\'s.';
  return scan.question(`Whose HP is ${quote(token.text)}?`, suggestion, scan.draft.hp ? [another] : likelier);
}

/** The HP follows a list of enemies, with no intent after it: it is one more of them, or the player's. */
function ownerAfterEnemies(scan: Scan, token: Token, start: number): TypedEnemy | 'me' {
  const { words, draft, enemy, last } = scan;
  const earlier = words.text.slice(0, start);
  const isIntroduced = /\b(enemy|enemies|monster|foe|vs|versus|against|fighting|facing)\b[^\d;,]*$/i.test(earlier);
  if (!last || (isIntroduced && !enemy)) return scan.newEnemy();
  const followsName = last.monsters.length > 0;
  const onNewLine = /\n[^;\n]*$/.test(earlier) && !scan.onLabelsLine;
  const isHeaded = /^\D+[:=]/.test(words.text.slice(start, token.start));
  const besideEnergy = /^[^\n]{0,24}?(energy|\de\b)/i.test(words.text.slice(endOf(token)));
  if (!draft.hp && (isHeaded || besideEnergy || (followsName && onNewLine))) return 'me';
  const isListed = scan.option === 'enemies' && !enemy;
  const isPlain = followsName ? isListed && draft.hp : isListed || draft.hp;
  if (!isPlain) throw whoseHp(scan, token, start);
  return scan.newEnemy();
}

function ownerOfHp(scan: Scan, token: Token, start: number): TypedEnemy | 'me' {
  const { words, draft, enemy, last, topic } = scan;
  if (enemy?.state === 'dead' && enemy.hp === undefined && token.numbers[0]! > 0) throw whoseHp(scan, token, start);
  if (enemy && lacksHp(scan, enemy)) return enemy;
  const isIntroduced = topic === 'me' && scan.labelled && scan.onLabelsLine;
  if (isIntroduced && !draft.hp) return 'me';
  if (describesNext(scan)) return scan.newEnemy();
  const attacks = intentAhead(words, scan.lexicon.monsters);
  const lastLacksHp = last !== undefined && lacksHp(scan, last);
  const member = topic === 'enemies' && (attacks || lastLacksHp) ? nextMember(scan) : undefined;
  if (member) return member;
  if (attacks && groupOf(scan, enemy) && !hasIntent(enemy!)) throw unclearGroup();
  // An enemy's name on one line, and its HP on the next.
  const isWaiting = lastLacksHp && !hasIntent(last) && !scan.onLabelsLine;
  if (isWaiting && (topic === 'enemies' || topic === 'free')) return scan.speakOf(last);
  if (attacks && enemy?.monsters.length && !hasIntent(enemy)) throw whoseHp(scan, token, start);
  // In `30 hp, 14 incoming`, the attack may be that of a monster named before.
  if (attacks && !enemy && topic !== 'enemies' && last?.monsters.length && !hasIntent(last))
    throw whoseHp(scan, token, start);
  const isIncoming = /^[^\n;]{0,16}\b(incoming|taking)/i.test(words.text.slice(endOf(token)));
  if (attacks && isIncoming && topic !== 'enemies' && !draft.hp) throw whoseHp(scan, token, start);
  if (attacks) return scan.newEnemy();
  return topic === 'enemies' && scan.labelled ? ownerAfterEnemies(scan, token, start) : 'me';
}

/** `start` is where the HP's words begin, which is before its number in `HP: 60`. */
function giveHp(scan: Scan, token: Token, start = token.start): void {
  const [hp = 0, maxHp] = token.numbers;
  const owner = ownerOfHp(scan, token, start);
  if (owner === 'me') giveMyHp(scan, hp, maxHp);
  else Object.assign(owner, { hp, maxHp });
}

function giveMyHp(scan: Scan, hp: number, maxHp: number | undefined): void {
  const { draft } = scan;
  if (draft.hp && draft.hp.hp !== hp) {
    const suggestion = 'Put "enemy" before an enemy\'s HP.';
    throw new InputError(`Your HP is given twice, as ${draft.hp.hp} and ${hp}.`, { suggestion });
  }
  draft.hp = { hp, maxHp: maxHp ?? draft.hp?.maxHp };
  scan.turnTo('me');
}

function giveStat(scan: Scan, stat: Stat, value: number): void {
  const earlier = scan.stated.get(stat) ?? value;
  if (earlier !== value)
    throw new InputError(`Your ${stat} is given twice, as ${earlier} and ${value}.`, { suggestion: 'Keep one.' });
  const [least, most] = STATS[stat];
  scan.stated.set(stat, value);
  scan.draft.stats[stat] = within(`Your ${stat}`, value, least, most);
  if (scan.topic === 'free' || (stat === 'energy' && scan.topic === 'enemies')) scan.turnTo('me');
}

/** Reads a word such as `hp` or `energy` with its number. `rival` is the length of a name that starts here too. */
export function takeStat(scan: Scan, rival: number): boolean {
  const { words, draft } = scan;
  if (words.phrase(/^last played (attack|skill|power|status|curse)$/)) {
    draft.lastPlayed = words.peek(2).text.toLowerCase() as Draft['lastPlayed'];
    return words.skip(/^last played \w+$/);
  }
  for (const [stat, pattern] of STAT_WORDS) {
    const length = words.phrase(pattern);
    if (length === 0 || length < rival) continue;
    const { at } = words;
    const word = words.peek();
    // `A17` is an ascension, but `a 17 hp louse` has an article.
    const isApart = words.peek(1).start > endOf(word);
    if (/^a$/i.test(word.text) && (scan.before || (isApart && isClaimed(words, scan.lexicon, 1)))) return false;
    const headsLine = words.peek(-1).text === '\n' && words.is(length, 'colon');
    // In `60/80 turn 3` the pair is HP. Only energy is also shown as one: `3/3 energy`.
    const hasOwnNumber = words.is(length, 'colon', 'number') && !isClaimed(words, scan.lexicon, length);
    if (scan.before?.kind === 'pair' && stat !== 'hp' && (stat !== 'energy' || hasOwnNumber)) flush(scan);
    words.at += length;
    const token = takeAmount(scan) ?? words.take('number', 'pair');
    if (!token) {
      words.at = at;
      return false;
    }
    // `Block: 5` on a line of its own is the player's, once the enemy above it is complete.
    if (stat === 'block' && headsLine && scan.last && hasIntent(scan.last)) scan.turnTo('me');
    const enemy = stat === 'block' ? holderOf(scan) : undefined;
    if (stat === 'hp') giveHp(scan, token, Math.min(word.start, token.start));
    else if (enemy) giveBlock(enemy, token.numbers[0]!);
    else giveStat(scan, stat, token.numbers[0]!);
    return true;
  }
  return false;
}

function giveBlock(enemy: TypedEnemy, block: number): void {
  if ((enemy.block ?? block) !== block) {
    const suggestion = 'Put "me" before your own.';
    throw new InputError(`An enemy's block is given twice, as ${enemy.block} and ${block}.`, { suggestion });
  }
  enemy.block = within('Block', block, ...STATS.block);
}
