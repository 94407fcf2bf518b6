import { countingBrackets, takeCard } from '../../input/lists.ts';
import type { Catalog, Named } from '../../input/names.ts';
import { listOf, quote } from '../../input/text.ts';
import type { Found, Token } from '../../input/words.ts';
import { CARD_LISTS, type CardList, type TypedEnemy, type TypedPower, within } from './draft.ts';
import { takeRelicState } from './relic-state.ts';
import { hasIntent, intentAhead, isClaimed } from './scan-enemy.ts';
import { dropHeading, groupOf, multiply, unclearGroup } from './scan-group.ts';
import { flush, holderOf, takeAmount } from './scan-numbers.ts';
import type { Scan } from './scan-state.ts';
import { FILLER, HP, KEYWORD, type Topic, UNITS } from './vocabulary.ts';

export const KINDS = ['cards', 'powers', 'orbs', 'relics', 'potions', 'monsters', 'tallies', 'characters'] as const;
export type NameKind = (typeof KINDS)[number];

export interface Name {
  readonly kind: NameKind;
  readonly found: Found<Named>;
}

const LONGEST_UNMODELLED = 40;
/** A larger number before a monster's name is its HP. */
const MOST_OF_A_KIND = 5;

export const isList = (topic: Topic): topic is CardList => CARD_LISTS.includes(topic as CardList);

export function kindsOf(topic: Topic): NameKind[] {
  if (topic === 'free' || isList(topic)) return ['cards'];
  if (topic === 'me') return ['powers', 'orbs', 'tallies', 'characters', 'relics', 'potions'];
  if (topic === 'enemies') return ['monsters', 'powers'];
  return topic === 'orbs' ? ['orbs'] : topic === 'relics' ? ['relics', 'potions'] : ['potions', 'relics'];
}

export function longestName(
  { words, lexicon }: Scan,
  kinds: readonly NameKind[],
  how: 'name' | 'closestName' | 'begunName',
): Name | undefined {
  const all = kinds.flatMap((kind) => {
    const found = words[how](lexicon[kind] as Catalog<Named>);
    return found ? { kind, found } : [];
  });
  return all.sort((a, b) => b.found.length - a.found.length || +a.found.guessed - +b.found.guessed)[0];
}

/** The exact name or a near one, or else the one of the topic's own that this word begins. */
export function likeliestName(scan: Scan, kinds: readonly NameKind[], exact: Name | undefined): Name | undefined {
  const { words, lexicon } = scan;
  const near = longestName(scan, kinds, 'closestName');
  // `defend nob` is two letters from an id of Defend, but its second word has a meaning of its own.
  const next = exact?.found.length ?? 0;
  if (exact && near?.found.guessed && (words.name(lexicon.monsters, next) || words.phrase(KEYWORD, next))) return exact;
  // `cultist at` is no Cultist Potion, and `block attack` no Back Attack.
  if (exact && near?.found.guessed && near.kind !== exact.kind && words.phrase(FILLER, next)) return exact;
  if (words.phrase(UNITS) && near?.kind !== 'potions') return exact;
  if (near) return near;
  const own = kindsOf(scan.topic).filter((kind) => kind !== 'monsters' || !scan.enemy);
  const begun = longestName(scan, own, 'begunName');
  const isOnlyOne = new Set(begun?.found.matches.map(({ name }) => name)).size === 1;
  return isOnlyOne || begun?.kind === 'cards' ? begun : undefined;
}

export function takeCopies(scan: Scan): number {
  return within('A count', (scan.claim() ?? scan.words.take('times'))?.numbers[0] ?? 1, 0, 10);
}

function takeListedCard(scan: Scan, found: Found<Named>): void {
  const { words, draft, lexicon } = scan;
  if (scan.before && (scan.before.kind === 'pair' || scan.before.kind === 'hits')) flush(scan);
  if (!isList(scan.topic)) scan.turnTo('hand');
  const source = { option: scan.option, text: words.text };
  const { start } = words.peek();
  const matches = found.matches.map(({ id }) => lexicon.cards.get(id)!);
  const entry = takeCard(words, { ...found, matches }, scan.claim()?.numbers[0], scan.upgraded);
  const list = scan.topic as CardList;
  draft.cards[list] = [...(draft.cards[list] ?? []), { ...entry, source, start }];
  scan.upgraded = false;
}

/** The 2 of `Louse 2: 14 hp` and the B of `Louse B 14` only tell two of a kind apart. */
export function skipTag({ words }: Scan): void {
  const { text, start, numbers } = words.peek();
  const isLetter = /^[a-e][ :,]/i.test(words.text.slice(start, start + 2));
  const isSmall = /^\d$/.test(text) && numbers[0]! <= MOST_OF_A_KIND;
  const hpFollows = words.is(1, 'pair') || (words.is(1, 'number') && words.phrase(HP, 2) > 0);
  if (words.is(0, 'number') && words.is(1, 'colon')) words.at += 2;
  else if (isLetter || (isSmall && hpFollows)) words.at++;
}

/** In `deca 250, deca is attacking`, the second name is no second enemy. */
function namedAgain({ words, draft }: Scan, monsters: TypedEnemy['monsters']): TypedEnemy | undefined {
  const [earlier, another] = draft.enemies.filter((enemy) => enemy.monsters[0] === monsters[0]);
  if (!earlier || another || earlier.hp === undefined || hasIntent(earlier)) return undefined;
  const line = /^[^\n;]*/.exec(words.text.slice(words.peek().start))![0];
  const isSized = words.is(0, 'number', 'pair', 'note', 'colon') || /\d\/\d|hp/i.test(line);
  return !isSized && intentAhead(words, undefined, 2) ? earlier : undefined;
}

function takeMonster(scan: Scan, found: Found<Named>): void {
  const { draft, lexicon } = scan;
  const monsters = found.matches.map(({ id }) => lexicon.monsters.get(id)!);
  const isCount = scan.before?.kind !== 'pair' && (scan.before?.numbers[0] ?? 0) <= MOST_OF_A_KIND;
  if (!isCount) flush(scan);
  const copies = takeCopies(scan);
  dropHeading(scan, monsters);
  const again = copies === 1 ? namedAgain(scan, monsters) : undefined;
  if (again) {
    scan.speakOf(again);
    return;
  }
  // What came just before the name, as in `40 hp jaw worm` or `14 incoming from nob`, is this monster's.
  const open = draft.enemies.at(-1);
  const isNameless = open?.monsters.length === 0 && !open.state && !scan.strangers.has(open) && !groupOf(scan, open);
  const isUnfinished = isNameless && (open.hp === undefined || (open === scan.enemy && !hasIntent(open)));
  const begun = isUnfinished ? draft.enemies.pop() : undefined;
  const enemy = Object.assign(scan.newEnemy(), begun, { monsters });
  if (copies > 1) multiply(scan, enemy, copies);
  else skipTag(scan);
}

function takeOrb(scan: Scan, id: string): void {
  const { words, draft, lexicon } = scan;
  if (scan.topic !== 'orbs') scan.turnTo('me');
  words.skip(/^orbs?$/);
  const copies = takeCopies(scan);
  const counts = words.is(0, 'number') && (words.peek().numbers[0] ?? 0) <= 3 && words.name(lexicon.orbs, 1);
  const orb = { def: lexicon.orbs.get(id)!, number: counts ? undefined : takeAmount(scan)?.numbers[0] };
  draft.orbs = [...(draft.orbs ?? []), ...Array(copies).fill(orb)];
}

/** `strict`: the text is a list of one kind of thing. */
export function takeName(scan: Scan, { kind, found }: Name, strict: boolean): void {
  const { words, draft, lexicon } = scan;
  const asPower = kind === 'cards' && !strict ? words.name(lexicon.powers) : undefined;
  if (asPower?.length === found.length && words.is(found.length, 'number') && words.endsAt(found.length + 1)) {
    takeName(scan, { kind: 'powers', found: asPower }, strict);
    return;
  }
  if (kind === 'cards') {
    takeListedCard(scan, found);
    return;
  }
  const names = [...new Set(found.matches.map(({ name }) => name))];
  const { id } = found.matches[0]!;
  if (names.length > 1 && kind !== 'monsters') {
    const { start } = words.peek();
    const end = start + found.typed.length;
    const rewordings = names.slice(0, 4).map((name) => ({ label: name, start, end, put: name }));
    const problem = `${quote(found.typed)} could be ${listOf(names, 'or')}.`;
    throw scan.question(problem, 'Type the whole name.', rewordings, found.typed);
  }
  draft.typos += Number(found.guessed);
  if (found.guessed) draft.assumptions.add(`I read ${quote(found.typed)} as ${listOf(names, 'or')}.`);
  words.at += found.length;
  if (kind === 'monsters') takeMonster(scan, found);
  else if (kind === 'powers') takePower(scan, found);
  else if (kind === 'tallies')
    draft.tallies.push({ matches: [lexicon.tallies.get(id)!], numbers: takeAmount(scan)?.numbers ?? [1] });
  else if (kind === 'characters') draft.character = id;
  else if (kind === 'relics') {
    if (scan.before?.kind === 'pair' && scan.topic !== 'relics') flush(scan);
    if (scan.topic !== 'me') scan.turnTo('relics');
    const numbers = scan.claim()?.numbers ?? (words.phrase(UNITS, 1) ? [] : takeRelicState(words));
    draft.relics.push({ relic: lexicon.relics.get(id)!, numbers });
  } else if (kind === 'potions') {
    if (scan.before?.kind === 'pair') flush(scan);
    if (scan.topic !== 'relics') scan.turnTo('potions');
    draft.potions = [...(draft.potions ?? []), ...Array(takeCopies(scan)).fill(lexicon.potions.get(id))];
  } else takeOrb(scan, id);
}

function powersIn({ lexicon }: Scan, found: Found<Named>): TypedPower['matches'] {
  return found.matches.map(({ id }) => lexicon.powers.get(id)!);
}

function takePower(scan: Scan, found: Found<Named>): void {
  const { words, draft, lexicon } = scan;
  const matches = powersIn(scan, found);
  const { id, stance, spec } = matches[0]!;
  const isPet = lexicon.pets?.includes(id);
  // In `30/66 Osty 5/9` and `40/80 Frail 2`, the first pair is the player's HP.
  const hasOwn = words.is(0, 'number', 'pair') && (isPet || !isClaimed(words, lexicon, 0));
  if (isPet ? hasOwn : scan.before?.kind === 'pair' && (hasOwn || !draft.hp)) flush(scan);
  const enemy = stance || isStock(lexicon, matches) ? undefined : holderOf(scan);
  if (!enemy) scan.turnTo('me');
  // `Barricade 0 attack 10` takes the power away, but the 0 of `Barricade 0 block` is not its own.
  const denied = enemy !== undefined && words.peek().text === '0' && (!words.phrase(UNITS, 1) || words.is(2, 'number'));
  const numbered = !spec.single || denied || (words.is(0, 'number', 'pair') && words.endsAt(1));
  const numbers = (isPet ? takePetHp(scan) : numbered ? takeAmount(scan) : undefined)?.numbers ?? [];
  const note = words.take('note')?.text.slice(1, -1);
  (enemy ?? draft).powers.push({ matches, numbers, note });
}

/** `no flight` and `not vulnerable` are those powers at 0. */
export function takeLackedPower(scan: Scan, rival: number): boolean {
  const { words, draft, lexicon } = scan;
  const length = words.phrase(/^(no|not|without|isn'?t|no longer|lost)$/);
  const found = length > 0 ? words.name(lexicon.powers, length) : undefined;
  if (!found || length + found.length <= rival || words.name(lexicon.relics, length)) return false;
  flush(scan);
  words.at += length + found.length;
  const matches = powersIn(scan, found);
  const enemy = isStock(lexicon, matches) ? undefined : holderOf(scan);
  (enemy ?? draft).powers.push({ matches, numbers: [0] });
  return true;
}

/** Osty and Stars are the player's, wherever they are typed. */
function isStock({ stocks }: Scan['lexicon'], matches: readonly Named[]): boolean {
  return stocks.some(({ power }) => power === matches[0]);
}

/** The `hp` of `Osty 5/9 hp` is his, unless it has a number of its own. */
function takePetHp(scan: Scan): Token | undefined {
  const { words } = scan;
  words.skip(HP);
  const token = takeAmount(scan) ?? words.take('number', 'pair');
  if (!words.is(1, 'number', 'pair', 'colon')) words.skip(HP);
  return token;
}

export function takeUnknown(scan: Scan): void {
  const { words, draft, lexicon } = scan;
  const { typed, length } = words.unknown(KEYWORD);
  const { start } = words.peek();
  const leaveOut = { label: 'Leave it out', start, end: start + typed.length, put: '' };
  const isFirst = scan.topic === 'enemies' && !scan.enemy;
  words.at += length;
  const attacks = intentAhead(words, lexicon.monsters);
  const isSized = words.is(0, 'number', 'pair') && attacks;
  if (words.is(0, 'colon') && words.is(1, 'line')) draft.assumptions.add(`I skipped ${quote(typed)}.`);
  else if (isFirst || (isSized && (!scan.enemy || hasIntent(scan.enemy)))) {
    const hasNumber = /^[^\n;]*\d/.test(words.text.slice(words.peek().start));
    if (draft.enemies.length > 0 && !attacks && !hasNumber)
      throw scan.question(`Is ${quote(typed)} an enemy?`, 'If so, add its HP and intent.', [leaveOut], typed);
    const count = scan.claim()?.numbers[0] ?? 1;
    draft.unmodelled.add(typed.slice(0, LONGEST_UNMODELLED));
    const enemy = scan.newEnemy();
    scan.strangers.add(enemy);
    if (count > MOST_OF_A_KIND) enemy.hp = count;
    else if (count > 1) multiply(scan, enemy, count);
  } else if (scan.topic === 'deck' && draft.skipsUnknownCards) {
    const entry = takeCard(words, { matches: [], length: 0, typed, guessed: false }, scan.claim()?.numbers[0]);
    draft.skip(typed, countingBrackets(entry));
    draft.unmodelled.add(typed.slice(0, LONGEST_UNMODELLED));
  } else if (scan.topic === 'free' || isList(scan.topic)) {
    const { cards } = lexicon;
    const [whole, first] = [cards.unknown(typed), cards.unknown(typed.split(' ')[0]!)];
    const suggesting = [whole, first].find(({ message }) => message.endsWith('?'));
    throw suggesting ?? scan.question(whole.message, 'Check its spelling, or leave it out.', [leaveOut], typed);
  } else {
    // The word may well say which of them is meant: `the outer two`, `12 total`.
    if (groupOf(scan, scan.enemy)) throw unclearGroup();
    draft.unmodelled.add(typed.slice(0, LONGEST_UNMODELLED));
    if (scan.before && scan.before.kind !== 'number') flush(scan);
    const number = takeAmount(scan);
    if (number) draft.assumptions.add(`I left out the ${number.text} beside ${quote(typed)}.`);
  }
}
