// One pass over the words, for options and pastes alike. A label sets the topic, and the topic decides between
// meanings: Barricade is a card in a hand and a power on a creature. Once a label's line ends, anything may follow.
import type { Content } from '../../combat/content.ts';
import type { Character } from '../../games/api/game.ts';
import type { TypingFacts } from '../../games/api/typing.ts';
import { splitDeckSum } from '../../input/deck-sum.ts';
import { InputError } from '../../input/error.ts';
import type { Catalog, Named } from '../../input/names.ts';
import { quote } from '../../input/text.ts';
import { Words } from '../../input/words.ts';
import { questionIn, skipChatter } from './chatter.ts';
import { Draft, type TypedEnemy, type TypedIntent } from './draft.ts';
import { inPlainWords } from './idioms.ts';
import { hasIntent, intentAhead, isClaimed, takeEnemyDetail } from './scan-enemy.ts';
import { multiply, settleGroups, takeAttackList, takeGroupWord } from './scan-group.ts';
import {
  isList,
  KINDS,
  kindsOf,
  likeliestName,
  longestName,
  type Name,
  skipTag,
  takeCopies,
  takeLackedPower,
  takeName,
  takeUnknown,
} from './scan-names.ts';
import { flush, takeNumber, takeStat } from './scan-numbers.ts';
import { Scan } from './scan-state.ts';
import { titleAt } from './title.ts';
import {
  DAMAGE,
  EMPTY_SLOT,
  ENEMY_PRONOUN,
  FILLER,
  HP,
  LABELS,
  NO_RELIC_LISTED,
  NO_STARTER,
  NOTHING,
  type Topic,
} from './vocabulary.ts';

export interface Lexicon extends Content, TypingFacts {
  readonly characters: Catalog<Character>;
}

function run(scan: Scan): void {
  const { words, draft } = scan;
  if (isList(scan.topic)) draft.cards[scan.topic] ??= [];
  const mayHaveTitle = scan.topic === 'free' || scan.topic === 'deck';
  if (mayHaveTitle && !questionIn(words.text.trim().split('\n', 1)[0]!)) skipTitle(scan);
  while (!words.is(0, 'end')) {
    if (takeLoot(scan) || skipChatter(scan) || takeGroupWord(scan)) continue;
    if (words.is(0, 'word') || longestName(scan, kindsOf(scan.topic), 'name')) takeWord(scan);
    else if (words.is(0, 'number', 'pair', 'times', 'hits')) takeNumber(scan);
    else if (words.is(0, 'note')) takeNote(scan);
    else takePunctuation(scan);
  }
  flush(scan);
}

const LOOT =
  /(?:(?:holding|holds|carrying|stole|has stolen|took) )?(?:(?:my )?\d+ ?g(?:old)?|gold:? ?\d+)(?: stolen)?\b(?![ -]plated)/iuy;

/** Gold that is named with a thief is what it holds. */
function takeLoot(scan: Scan): boolean {
  const { words, enemy } = scan;
  const loot = enemy?.monsters[0]?.loot;
  const length = loot ? words.span(LOOT) : 0;
  if (!enemy || !loot || length === 0) return false;
  flush(scan);
  const gold = Number(/\d+/.exec(words.typed(length))![0]);
  enemy.powers.push({ matches: [loot.power], numbers: [gold] });
  words.at += length;
  return true;
}

function skipTitle({ words, lexicon, draft }: Scan): void {
  while (words.is(0, 'line')) words.at++;
  const title = titleAt(
    words,
    KINDS.flatMap((kind) => (kind === 'characters' ? [] : (lexicon[kind] as Catalog<Named>))),
  );
  if (!title) return;
  words.at += title.length + 1;
  draft.assumptions.add(`I skipped ${quote(title.typed)}.`);
}

function takePunctuation(scan: Scan): void {
  const { words, draft } = scan;
  const { kind, text, start } = words.peek();
  if (kind !== 'colon') flush(scan);
  if (text === '+' && /^\p{L}\+\p{L}$/u.test(words.text.slice(start - 1, start + 2)))
    draft.assumptions.add('I read a + between two words as "and". For an upgrade, put a space after it.');
  // The 6 of `30+6 block`.
  if (kind === 'plus' && words.peek().numbers.length > 0) scan.before = { ...words.peek(), kind: 'number' };
  words.at++;
  if (kind !== 'line') return;
  scan.enemy = undefined;
  if (words.is(-2, 'colon')) return;
  scan.onLabelsLine = false;
  if (!scan.labelled) scan.topic = 'free';
}

function takeNote(scan: Scan): void {
  const { enemy } = scan;
  const inside = scan.words.take('note')!.text.slice(1, -1);
  if (enemy && takeEnemyDetail(new Words(inside), enemy, true)) return;
  const inner = new Scan(scan.draft, scan.lexicon, scan.option, inside, enemy ? 'enemies' : 'me');
  inner.inNote = true;
  inner.groups.push(...scan.groups);
  if (enemy) inner.speakOf(enemy);
  run(inner);
  scan.groups.push(...inner.groups.slice(scan.groups.length));
}

function takeWord(scan: Scan): void {
  const { words } = scan;
  const own = kindsOf(scan.topic);
  const strict = scan.labelled && scan.onLabelsLine && (isList(scan.topic) || scan.option === scan.topic);
  const kinds = strict ? own : [...new Set([...own, ...KINDS])];
  const exact = longestName(scan, kinds, 'name');
  const length = exact?.found.length ?? 0;
  if (takeLabel(scan, length) || takeStat(scan, length) || takeDetail(scan, exact)) return;
  if (takeSlot(scan, length) || takeLackedPower(scan, length) || takePronoun(scan, length)) return;
  if (length <= 1 && words.phrase(/^upgraded$/)) scan.upgraded = true;
  const filler = words.phrase(FILLER);
  if (filler > length || (filler === 1 && /^orb$/i.test(exact?.found.typed ?? ''))) {
    words.at += filler;
    return;
  }
  if (words.skip(/^upgraded$/)) return;
  const name = likeliestName(scan, kinds, exact);
  if (name) takeName(scan, name, strict);
  else takeUnknown(scan);
}

/** "He has 2 strength" goes back to the last enemy. */
function takePronoun(scan: Scan, rival: number): boolean {
  const { words, lexicon } = scan;
  // `It's` is the enemy only before a power or its HP: not in "it's turn 2".
  const it = words.phrase(/^(it'?s|it is)$/);
  const isEnemy = it > 0 && scan.last && (words.name(lexicon.powers, it) || words.phrase(HP, it));
  const length = isEnemy ? it : words.phrase(ENEMY_PRONOUN);
  if (length <= rival) return false;
  flush(scan);
  words.at += length;
  if (scan.last) scan.speakOf(scan.last);
  else scan.newEnemy();
  return true;
}

/** After `Enemy HP: 40`, the line `Enemy intent: 11` speaks of the same one. */
function continuesLast({ words, last }: Scan): boolean {
  if (!last || !words.is(0, 'word')) return false;
  if (last.monsters.length === 0 && last.hp === undefined && words.phrase(/^(has|is at)$/)) return true;
  if (words.phrase(HP)) return last.hp === undefined;
  if (words.phrase(/^(block|blk)$/)) return last.block === undefined;
  return !hasIntent(last) && (words.phrase(/^(intent|intends)$/) > 0 || intentAhead(words, undefined, 2));
}

/** `Strike, Bash in draw pile` does not say where the hand ends. */
function refuseTrailingPile({ words, draft }: Scan, topic: Topic, colon: boolean): void {
  if (colon || !isList(topic) || topic === 'hand' || !draft.cards.hand?.length) return;
  if (!/[\p{L}\d+)] in (my |the )?$/iu.test(words.text.slice(0, words.peek().start))) return;
  throw new InputError(`I can't tell which cards are in your ${topic} pile.`, {
    suggestion: `Put its name first, such as "${topic}: Strike x2".`,
  });
}

function takeLabel(scan: Scan, rival: number): boolean {
  const { words, draft } = scan;
  const count = words.phrase(/^(cards? (played|discarded)|discarded)$/);
  const after = count + Number(words.is(count, 'colon'));
  if (count > 0 && (scan.before || (words.is(after, 'number') && words.endsAt(after + 1)))) return false;
  for (const [topic, pattern] of LABELS) {
    const length = words.phrase(pattern);
    const colon = words.is(length, 'colon');
    if (length === 0 || (length <= rival && !colon)) continue;
    const trailing = /^in /i.test(words.typed(length)) && !colon && words.endsAt(length);
    // The 5 of `5 cards: ...` only counts the list that follows.
    const isCount = scan.before?.kind === 'number' && /^(cards:|enemies|monsters)/i.test(words.typed(length + 1));
    const counted = isCount ? scan.claim()!.numbers[0]! : 0;
    refuseTrailingPile(scan, topic, colon);
    flush(scan);
    words.at += length + Number(colon);
    if (trailing) return true;
    scan.topic = topic;
    scan.labelled = true;
    scan.enemy = undefined;
    if (topic === 'enemies' && words.is(0, 'number') && words.is(1, 'colon')) skipTag(scan);
    else if (topic === 'enemies' && continuesLast(scan)) scan.enemy = scan.last;
    if (topic === 'enemies' && counted > 1 && words.is(0, 'number', 'pair')) multiply(scan, scan.newEnemy(), counted);
    if (isList(topic)) draft.cards[topic] ??= [];
    // With no colon, as in "I have Bash", the word is only a hint.
    scan.onLabelsLine = colon || topic === 'enemies' || topic === 'me';
    return true;
  }
  return false;
}

function refuseSecondAttack(first: TypedIntent['attack'], second: TypedIntent['attack']): void {
  if (typeof first !== 'object' || typeof second !== 'object') return;
  if (first.damage === second.damage && first.hits === second.hits) return;
  throw new InputError(`One enemy is given two attacks, ${first.damage} and ${second.damage}.`, {
    suggestion: 'Give each enemy its own HP and attack, with ; between them.',
  });
}

/** An intent, or another fact that only an enemy has. */
function takeDetail(scan: Scan, rival: Name | undefined): boolean {
  const { words, last } = scan;
  const { at } = words;
  const rivalLength = rival?.found.length ?? 0;
  const open = scan.enemy ?? (last && !hasIntent(last) && rival?.kind !== 'cards' ? last : undefined);
  if (!open && (rival || (scan.topic !== 'enemies' && !intentAhead(words, undefined, 1)))) return false;
  // In `14 dmg 30 hp` the number after the word is not the attack.
  const noun = words.phrase(DAMAGE);
  const hasOwn = words.is(noun, 'colon') || (words.is(noun, 'number', 'hits') && !isClaimed(words, scan.lexicon, noun));
  const trial: TypedEnemy = { ...open, monsters: open?.monsters ?? [], powers: [] };
  const before = scan.before?.kind === 'pair' ? undefined : scan.before?.numbers;
  const isSuffix = noun > 0 && before !== undefined && (!hasOwn || open?.hp !== undefined);
  const read = takeEnemyDetail(words, trial, false, before, isSuffix);
  const length = words.at - at;
  const beaten =
    length < rivalLength || (rival?.kind === 'powers' && length <= rivalLength + 1 && !words.is(-1, 'hits'));
  if (!read || beaten) {
    words.at = at;
    return false;
  }
  refuseSecondAttack(open?.attack, trial.attack);
  const enemy = scan.speakOf(open ?? scan.newEnemy());
  if (read === 'with the number before') scan.claim();
  else flush(scan);
  refuseSecondAttack(enemy.attack, trial.attack);
  Object.assign(enemy, { ...trial, hp: enemy.hp, maxHp: enemy.maxHp, powers: enemy.powers });
  scan.speakOf(enemy);
  takeAttackList(scan);
  return true;
}

/** `empty` among potions or orbs, and `none` anywhere. */
function takeSlot(scan: Scan, rival: number): boolean {
  const { words, draft, topic } = scan;
  if (words.phrase(EMPTY_SLOT) >= Math.max(1, rival) && !isList(topic)) {
    const ofOrbs = topic === 'orbs' || (topic !== 'potions' && topic !== 'relics' && !words.phrase(/potion/));
    words.skip(EMPTY_SLOT);
    const slots = Array<undefined>(takeCopies(scan)).fill(undefined);
    if (ofOrbs) draft.orbs = [...(draft.orbs ?? []), ...slots];
    else draft.potions = [...(draft.potions ?? []), ...slots];
    return true;
  }
  if (words.phrase(NOTHING) < Math.max(1, rival)) return false;
  if (topic === 'potions') draft.potions ??= [];
  if (topic === 'orbs' || words.phrase(/^no orbs?$/)) draft.orbs ??= [];
  if (words.phrase(topic === 'relics' ? NO_RELIC_LISTED : NO_STARTER)) draft.noStartingRelic = true;
  return words.skip(NOTHING);
}

/** An enemy with neither a name nor HP, beside others, was made of words that belong elsewhere. */
function refuseLeftovers({ draft: { enemies }, strangers }: Scan): void {
  const isLeftover = (enemy: TypedEnemy): boolean =>
    enemy.monsters.length === 0 && enemy.hp === undefined && !enemy.state && !strangers.has(enemy);
  if (enemies.length < 2 || !enemies.some(isLeftover)) return;
  throw new InputError("I can't tell which enemy each attack or power belongs to.", {
    suggestion: 'Put each after its enemy, with ; between enemies: Jaw Worm 40, attack 11; Cultist 20, attack 6',
  });
}

/** Notes a deck that is typed as `starter + Carnage - Strike`, and returns the text that is left to scan. */
function takeDeckSum(draft: Draft, lexicon: Lexicon, option: string, text: string, topic: Topic): string {
  const part = topic === 'deck' ? text : /\bdeck *[:=].*/i.exec(text)?.[0];
  const sum = part && splitDeckSum(part);
  if (!sum) return text;
  const taken = new Draft();
  run(new Scan(taken, lexicon, option, sum.removed, 'hand'));
  draft.starterLess = taken.cards.hand;
  return text.replace(part, () => sum.rest);
}

/** Adds what one option's text says to the draft. */
export function scan(draft: Draft, lexicon: Lexicon, option: string, text: string, topic: Topic): void {
  const rest = takeDeckSum(draft, lexicon, option, text, topic);
  const state = new Scan(draft, lexicon, option, inPlainWords(rest), topic);
  run(state);
  settleGroups(state);
  refuseLeftovers(state);
}
