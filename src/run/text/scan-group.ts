// Several enemies in one breath: "2 louses, 12 and 14 hp, both attacking for 6".
import { InputError } from '../../input/error.ts';
import type { Token } from '../../input/words.ts';
import { LIMITS, type TypedEnemy, within } from './draft.ts';
import { hasIntent, intentAhead, isClaimed } from './scan-enemy.ts';
import type { Scan } from './scan-state.ts';
import { ALL_OF_THEM, HP, ONE_OF_THEM } from './vocabulary.ts';

/** As `at` counts them. */
const PLACES: Readonly<Record<string, number>> = {
  first: 0,
  left: 0,
  front: 0,
  second: 1,
  middle: 1,
  third: 2,
  last: -1,
  right: -1,
  back: -1,
};

export interface EnemyGroup {
  /** What was said of them all. It is no enemy of the draft. */
  shared: TypedEnemy;
  readonly members: readonly TypedEnemy[];
  /** How many of the members have been spoken of singly. */
  singled: number;
  /** The group that these are some of, as in `left and right`. */
  readonly whole?: EnemyGroup;
}

export function unclearGroup(): InputError {
  return new InputError("I can't tell which of those enemies has what.", {
    suggestion: 'List them one by one: Louse 12, attack 6; Louse 14, buffing',
  });
}

export function groupOf({ groups }: Scan, enemy: TypedEnemy | undefined): EnemyGroup | undefined {
  return enemy && groups.findLast(({ shared, members }) => shared === enemy || members.includes(enemy));
}

/** Turns one enemy into several of its kind. */
export function multiply(scan: Scan, shared: TypedEnemy, copies: number): void {
  const { enemies } = scan.draft;
  const place = enemies.indexOf(shared);
  if (place < 0) throw unclearGroup();
  const length = within('Enemies', copies, 1, LIMITS.enemies);
  const members = Array.from({ length }, (): TypedEnemy => ({ monsters: shared.monsters, powers: [] }));
  enemies.splice(place, 1, ...members);
  scan.groups.push({ shared, members, singled: 0 });
}

/** In "2 louses: red louse 12, green louse 14", the first two words are only a heading. */
export function dropHeading(scan: Scan, monsters: TypedEnemy['monsters']): void {
  const group = groupOf(scan, scan.last);
  if (!group || [group.shared, ...group.members].some((each) => each.hp !== undefined || hasIntent(each))) return;
  if (!monsters.some((monster) => group.shared.monsters.includes(monster))) return;
  scan.draft.enemies.splice(scan.draft.enemies.indexOf(group.members[0]!), group.members.length);
  scan.groups.pop();
}

/** Moves on to the next member, when a second HP shows that they are being listed one by one. */
export function nextMember(scan: Scan): TypedEnemy | undefined {
  const group = groupOf(scan, scan.last);
  if (!group || group.members[Math.max(1, group.singled)]?.hp !== undefined) return undefined;
  if (group.singled === 0 && group.shared.hp !== undefined) {
    Object.assign(group.members[0]!, group.shared);
    group.shared = { monsters: group.shared.monsters, powers: [] };
    group.singled = 1;
  }
  const member = group.members[group.singled];
  if (!member) return undefined;
  group.singled++;
  return scan.speakOf(member);
}

/** After the `first` of `first and last attack 9`: the others that are named with it. */
function takePartners(scan: Scan, group: EnemyGroup): TypedEnemy[] {
  const { words } = scan;
  const comma = Number(words.is(0, 'comma'));
  const joiner = comma + words.phrase(/^and$/, comma);
  const length = joiner && words.phrase(ONE_OF_THEM, joiner);
  if (length === 0) return [];
  const place = PLACES[words.peek(joiner + length - 1).text.toLowerCase()];
  const partner = place === undefined ? undefined : group.members.at(place);
  if (!partner) throw unclearGroup();
  words.at += joiner + length;
  words.skip(/^ones?$/);
  return [partner, ...takePartners(scan, group)];
}

/** Reads "both", "the other" and their like. */
export function takeGroupWord(scan: Scan): boolean {
  const { words, draft } = scan;
  const latest = groupOf(scan, scan.last);
  const group = latest?.whole ?? latest;
  if (scan.topic !== 'enemies' || scan.before) return false;
  if (words.phrase(ALL_OF_THEM) && draft.enemies.length > 1 && !words.name(scan.lexicon.cards)) {
    words.skip(ALL_OF_THEM);
    const all: EnemyGroup = { shared: { monsters: [], powers: [] }, members: [...draft.enemies], singled: 0 };
    if (!group) scan.groups.push(all);
    scan.speakOf((latest ?? all).shared);
    return true;
  }
  const isOne = /^one$/i.test(words.peek().text) && !isClaimed(words, scan.lexicon, 0);
  const length = isOne ? 1 : words.phrase(ONE_OF_THEM);
  if (!group || length === 0 || words.name(scan.lexicon.monsters, length)) return false;
  const word = words.peek(length - 1).text.toLowerCase();
  // In `12 hp left`, the word names no side.
  if (word === 'left' && length === 1 && !words.is(-1, 'comma', 'line', 'colon')) return false;
  const place = PLACES[word];
  const member = group.members.at(place ?? group.singled);
  const differ = group.members.every(({ hp }) => hp !== undefined);
  if (!member || (differ && place === undefined && group.singled === 0)) throw unclearGroup();
  words.at += length;
  if (/^one$/i.test(words.peek().text)) words.at++;
  group.singled = group.members.indexOf(member) + 1;
  const members = [member, ...takePartners(scan, group)];
  const some: EnemyGroup = { shared: { monsters: [], powers: [] }, members, singled: 0, whole: group };
  // What is said of some of them is settled before what is said of them all.
  if (members.length > 1) scan.groups.unshift(some);
  scan.speakOf(members.length > 1 ? some.shared : member);
  return true;
}

/** The numbers of a list such as `12hp, 13 and 14`, from `ahead` on, and the place after the last. */
function listAt({ words }: Scan, ahead: number, most: number, ...kinds: Token['kind'][]) {
  const tokens: Token[] = [];
  let end = ahead;
  let next = ahead;
  while (tokens.length < most && words.is(next, ...kinds)) {
    tokens.push(words.peek(next));
    end = next + 1;
    next = end + words.phrase(HP, end);
    next += Number(words.is(next, 'comma'));
    next += words.phrase(/^and$/, next);
  }
  return { tokens, end };
}

/** One HP for each member. */
export function takeHpList(scan: Scan): boolean {
  const { words, enemy } = scan;
  const group = groupOf(scan, enemy);
  if (!group || group.shared !== enemy || [enemy, ...group.members].some(({ hp }) => hp !== undefined)) return false;
  const { tokens, end } = listAt(scan, 0, group.members.length, 'number', 'pair');
  if (tokens.length < Math.max(2, group.members.length)) return false;
  const saysHp = words.phrase(HP, end) > 0;
  if (!saysHp && isClaimed(words, scan.lexicon, end - 1)) return false;
  // In `2 cultists 50 6`, the 6 is their attack.
  const joined = /and|&/i.test(words.typed(end)) || words.is(end - 1, 'pair');
  if (!saysHp && !joined && !scan.inNote && tokens.length === 2 && !intentAhead(words)) return false;
  for (const [place, { numbers }] of tokens.entries())
    Object.assign(group.members[place]!, { hp: numbers[0], maxHp: numbers[1] });
  words.at += end;
  words.skip(HP);
  return true;
}

/** The rest of `attacking for 6 and 7`, once the 6 is read. */
export function takeAttackList(scan: Scan): void {
  const { words, enemy } = scan;
  const group = groupOf(scan, enemy);
  if (!group || group.shared !== enemy || typeof enemy.attack !== 'object') return;
  const others = group.members.slice(1);
  const joiner = Number(words.is(0, 'comma')) || words.phrase(/^and$/);
  const { tokens, end } = listAt(scan, joiner, others.length, 'number', 'hits');
  if (tokens.length === 0 || tokens.length < others.length) return;
  const isNamed = words.name(scan.lexicon.cards, end) ?? words.name(scan.lexicon.monsters, end);
  const saysDamage = words.phrase(/^(dmg|damage)$/, end);
  if (isNamed || (!saysDamage && isClaimed(words, scan.lexicon, end - 1))) return;
  for (const [place, { numbers }] of tokens.entries())
    others[place]!.attack = { damage: numbers[0]!, hits: numbers[1] ?? 1 };
  words.at += end + saysDamage;
  words.skip(/^respectively$/);
}

/** Gives each member what was said of them all, unless it has its own. */
export function settleGroups({ groups }: Scan): void {
  for (const { shared, members } of groups) {
    const sized = members.filter(({ hp }) => hp !== undefined).length;
    if (shared.hp === undefined && sized > 0 && sized < members.length) throw unclearGroup();
    for (const member of members) {
      const { attack, shows, move, ...rest } = shared;
      const intent = hasIntent(member) ? {} : { attack, shows, move };
      const own = Object.fromEntries(Object.entries(member).filter(([, value]) => value !== undefined));
      Object.assign(member, rest, intent, own, { powers: [...shared.powers, ...member.powers] });
    }
  }
}
