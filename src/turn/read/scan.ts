// One pass over the words, for options and pastes alike. A label sets the topic, and the topic decides between
// meanings: Barricade is a card in a hand and a power on a creature. Once a label's line ends, anything may follow.
import type { Content } from '../../combat/content.ts';
import type { Character } from '../../games/game.ts';
import type { TypingFacts } from '../../games/typing.ts';
import { InputError } from '../../input/error.ts';
import { takeCard, takeCounter } from '../../input/lists.ts';
import type { Catalog, Named } from '../../input/names.ts';
import { listOf, quote } from '../../input/text.ts';
import { type Found, type Token, Words } from '../../input/words.ts';
import { CARD_LISTS, type CardList, type Draft, LIMITS, STATS, type TypedEnemy, within } from './draft.ts';
import { hasIntent, intentAhead, takeEnemyDetail } from './scan-enemy.ts';
import { titleAt } from './title.ts';
import {
  EMPTY_SLOT,
  FILLER,
  KEYWORD,
  LABELS,
  NO_RELIC_LISTED,
  NO_STARTER,
  NOTHING,
  STAT_WORDS,
  type Topic,
  UNITS,
} from './vocabulary.ts';

export interface Lexicon extends Content, TypingFacts {
  readonly characters: Catalog<Character>;
}

const KINDS = ['cards', 'powers', 'orbs', 'relics', 'potions', 'monsters', 'tallies', 'characters'] as const;
type Kind = (typeof KINDS)[number];

const isList = (topic: Topic): topic is CardList => CARD_LISTS.includes(topic as CardList);

function kindsOf(topic: Topic): Kind[] {
  if (topic === 'free' || isList(topic)) return ['cards'];
  if (topic === 'me') return ['powers', 'orbs', 'tallies', 'characters', 'relics', 'potions'];
  if (topic === 'enemies') return ['monsters', 'powers'];
  return topic === 'orbs' ? ['orbs'] : topic === 'relics' ? ['relics', 'potions'] : ['potions', 'relics'];
}

class Scanner {
  readonly #words: Words;
  readonly #draft: Draft;
  readonly #lexicon: Lexicon;
  readonly #option: string;
  #topic: Topic;
  /** The topic was given by a label, and not worked out. */
  #labelled: boolean;
  #onLabelsLine: boolean;
  #enemy: TypedEnemy | undefined;
  /** A number that waits for the word after it. */
  #before: Token | undefined;
  #upgraded = false;
  readonly #twins: [first: TypedEnemy, copies: number][] = [];

  constructor(draft: Draft, lexicon: Lexicon, option: string, text: string, topic: Topic) {
    this.#words = new Words(text);
    this.#draft = draft;
    this.#lexicon = lexicon;
    this.#option = option;
    this.#topic = topic;
    this.#labelled = this.#onLabelsLine = topic !== 'free';
  }

  run(): void {
    const words = this.#words;
    if (isList(this.#topic)) this.#draft.cards[this.#topic] ??= [];
    if (this.#topic === 'free' || this.#topic === 'deck') this.#skipTitle();
    while (!words.is(0, 'end')) {
      if (words.is(0, 'word') || this.#longest(kindsOf(this.#topic), 'name')) this.#word();
      else if (words.is(0, 'number', 'pair', 'times', 'hits')) this.#number();
      else if (words.is(0, 'note')) this.#note();
      else this.#punctuation();
    }
    this.#flush();
    const { enemies } = this.#draft;
    for (const [first, copies] of this.#twins)
      enemies.splice(enemies.indexOf(first), 0, ...Array<TypedEnemy>(copies - 1).fill(first));
  }

  #skipTitle(): void {
    const words = this.#words;
    while (words.is(0, 'line')) words.at++;
    const title = titleAt(
      words,
      KINDS.flatMap((kind) => (kind === 'characters' ? [] : (this.#lexicon[kind] as Catalog<Named>))),
    );
    if (!title) return;
    words.at += title.length + 1;
    this.#draft.assumptions.add(`I skipped ${quote(title.typed)}.`);
  }

  #punctuation(): void {
    const words = this.#words;
    const { kind, text, start } = words.peek();
    if (kind !== 'colon') this.#flush();
    if (text === '+' && /^\p{L}\+\p{L}$/u.test(words.text.slice(start - 1, start + 2)))
      this.#draft.assumptions.add('I read a + between two words as "and". For an upgrade, put a space after it.');
    words.at++;
    if (kind !== 'line') return;
    this.#enemy = undefined;
    if (words.is(-2, 'colon')) return;
    this.#onLabelsLine = false;
    if (!this.#labelled) this.#topic = 'free';
  }

  #note(): void {
    const inside = this.#words.take('note')!.text.slice(1, -1);
    const enemy = this.#enemy;
    if (enemy && takeEnemyDetail(new Words(inside), enemy, true)) return;
    const inner = new Scanner(this.#draft, this.#lexicon, this.#option, inside, enemy ? 'enemies' : 'me');
    inner.#enemy = enemy;
    inner.run();
  }

  #number(): void {
    this.#flush();
    const words = this.#words;
    const enemy = this.#enemy;
    const isHp = words.is(0, 'number', 'pair') && enemy && enemy.hp === undefined && !hasIntent(enemy);
    const token = words.take('number', 'pair', 'times', 'hits')!;
    const claimed = this.#longest(['powers'], 'name')?.found.length ?? words.phrase(/^(block|blk|dmg|damage)$/);
    if (isHp && (!claimed || words.is(claimed, 'number', 'hits') || words.is(-2, 'word'))) {
      this.#hp(token);
      words.skip(/^(hp|health)$/);
    } else this.#before = token;
  }

  /** A number that no word claimed. */
  #flush(): void {
    const token = this.#claim();
    if (!token) return;
    const enemy = this.#enemy;
    const [damage = 0, hits = 1] = token.numbers;
    if (enemy && token.kind === 'times') this.#twins.push([enemy, within('Enemies', damage, 1, LIMITS.enemies)]);
    else if (enemy && !enemy.attack && (token.kind === 'hits' || (token.kind === 'number' && enemy.hp !== undefined)))
      enemy.attack = { damage, hits };
    else if (token.kind === 'pair' || (token.kind === 'number' && this.#topic === 'enemies' && !enemy?.hp))
      this.#hp(token);
    else if (token.kind === 'number' && this.#option === 'hp' && !this.#draft.hp) this.#hp(token);
    else {
      const suggestion = 'Put a word beside it, such as "3 energy" or "attack 11".';
      throw new InputError(`I can't tell what ${quote(token.text)} counts.`, { word: token.text, suggestion });
    }
  }

  #claim(): Token | undefined {
    const token = this.#before;
    this.#before = undefined;
    return token;
  }

  /** The number before the word just read, or else the one after it. */
  #amount(): Token | undefined {
    const words = this.#words;
    if (this.#before) return this.#claim();
    words.take('colon');
    if (words.phrase(/^(is|at|of)$/) && words.is(1, 'number', 'pair')) words.at++;
    if (/^[([]-?\d+[)\]]$/.test(words.peek().text)) return words.take('note');
    return words.phrase(UNITS, 1) && !words.is(2, 'number', 'pair', 'colon')
      ? undefined
      : words.take('number', 'pair', 'times');
  }

  #newEnemy(monsters: TypedEnemy['monsters'] = []): TypedEnemy {
    const enemy: TypedEnemy = { monsters, powers: [] };
    within('The number of enemies', this.#draft.enemies.push(enemy), 1, LIMITS.enemies);
    this.#turnTo('enemies');
    this.#enemy = enemy;
    return enemy;
  }

  #turnTo(topic: Topic): void {
    if (topic === this.#topic) return;
    this.#topic = topic;
    this.#labelled = false;
    this.#enemy = undefined;
  }

  /** The enemy that a detail belongs to, if it is not the player's. */
  #holder(): TypedEnemy | undefined {
    if (this.#topic !== 'enemies') return undefined;
    const last = this.#onLabelsLine ? undefined : this.#draft.enemies.at(-1);
    return this.#enemy ?? (last && !(hasIntent(last) && intentAhead(this.#words)) ? last : this.#newEnemy());
  }

  #hp({ numbers: [hp = 0, maxHp] }: Token): void {
    const last = this.#draft.enemies.at(-1);
    const listed = this.#topic === 'enemies' && this.#labelled;
    const newLine = /\n[^;\n]*$/.test(this.#words.text.slice(0, this.#words.peek(-1).start));
    const another = listed && !(last?.monsters.length && newLine && !this.#onLabelsLine && !this.#draft.hp);
    const mine = this.#topic === 'me' && this.#labelled && this.#onLabelsLine && !this.#draft.hp;
    if (this.#enemy && this.#enemy.hp === undefined) Object.assign(this.#enemy, { hp, maxHp });
    else if (!mine && (another || intentAhead(this.#words, this.#lexicon.monsters)))
      Object.assign(this.#newEnemy(), { hp, maxHp });
    else if (this.#draft.hp && !mine && this.#draft.hp.hp !== hp) {
      const suggestion = 'Put "enemy" before an enemy\'s HP.';
      throw new InputError(`Your HP is given twice, as ${this.#draft.hp.hp} and ${hp}.`, { suggestion });
    } else {
      this.#draft.hp = { hp, maxHp };
      this.#turnTo('me');
    }
  }

  #longest(kinds: readonly Kind[], how: 'name' | 'bestName'): { kind: Kind; found: Found<Named> } | undefined {
    const all = kinds.flatMap((kind) => {
      const found = this.#words[how](this.#lexicon[kind] as Catalog<Named>);
      return found ? { kind, found } : [];
    });
    return all.sort((a, b) => b.found.length - a.found.length || +a.found.guessed - +b.found.guessed)[0];
  }

  #word(): void {
    const words = this.#words;
    const own = kindsOf(this.#topic);
    const strict = this.#labelled && this.#onLabelsLine && (isList(this.#topic) || this.#option === this.#topic);
    const kinds = strict ? own : [...new Set([...own, ...KINDS])];
    const exact = this.#longest(kinds, 'name');
    const length = exact?.found.length ?? 0;
    if (this.#label(length) || this.#stat(length) || this.#enemyDetail(exact?.kind, length) || this.#slot(length))
      return;
    if (length <= 1 && words.phrase(/^upgraded$/)) this.#upgraded = true;
    if (words.phrase(FILLER) >= length + Number(length > 0 && !/^orb$/i.test(exact!.found.typed)) && words.skip(FILLER))
      return;
    if (words.skip(/^upgraded$/)) return;
    const best = this.#longest(kinds, 'bestName');
    if (best) this.#named(best.kind, best.found, strict);
    else this.#unknown();
  }

  #label(rival: number): boolean {
    const words = this.#words;
    const count = words.phrase(/^(cards? (played|discarded)|discarded)$/);
    const after = count + Number(words.is(count, 'colon'));
    if (count > 0 && (this.#before || (words.is(after, 'number') && words.endsAt(after + 1)))) return false;
    for (const [topic, pattern] of LABELS) {
      const length = words.phrase(pattern);
      const colon = words.is(length, 'colon');
      if (length === 0 || (length <= rival && !colon)) continue;
      const trailing = /^in /i.test(words.typed(length)) && !colon && words.endsAt(length);
      this.#flush();
      words.at += length + Number(colon);
      if (trailing) return true;
      this.#topic = topic;
      this.#labelled = this.#onLabelsLine = true;
      this.#enemy = undefined;
      if (topic === 'enemies' && words.is(0, 'number') && words.is(1, 'colon')) words.at += 2;
      if (isList(topic)) this.#draft.cards[topic] ??= [];
      // With no colon, as in "I have Bash", the word is only a hint.
      this.#onLabelsLine = colon || topic === 'enemies' || topic === 'me';
      return true;
    }
    return false;
  }

  #stat(rival: number): boolean {
    const words = this.#words;
    const draft = this.#draft;
    if (words.phrase(/^last played (attack|skill|power|status|curse)$/)) {
      draft.lastPlayed = words.peek(2).text.toLowerCase() as Draft['lastPlayed'];
      return words.skip(/^last played \w+$/);
    }
    for (const [stat, pattern] of STAT_WORDS) {
      const length = words.phrase(pattern);
      if (length === 0 || length < rival) continue;
      const { at } = words;
      words.at += length;
      const token = this.#before ? this.#claim() : (this.#amount() ?? words.take('number', 'pair'));
      if (!token) {
        words.at = at;
        return false;
      }
      const enemy = stat === 'block' ? this.#holder() : undefined;
      const [least, most] = stat === 'hp' ? [] : STATS[stat];
      if (stat === 'hp') this.#hp(token);
      else if (enemy) enemy.block = within('Block', token.numbers[0]!, 0, most);
      else {
        draft.stats[stat] = within(`Your ${stat}`, token.numbers[0]!, least!, most);
        if (this.#topic === 'free' || (stat === 'energy' && this.#topic === 'enemies')) this.#turnTo('me');
      }
      return true;
    }
    return false;
  }

  #enemyDetail(rivalKind: Kind | undefined, rival: number): boolean {
    const words = this.#words;
    const { at } = words;
    const last = this.#draft.enemies.at(-1);
    const open = this.#enemy ?? (last && !hasIntent(last) && rivalKind !== 'cards' ? last : undefined);
    if (!open && (rival > 0 || (this.#topic !== 'enemies' && !intentAhead(words, undefined, 1)))) return false;
    const trial: TypedEnemy = { ...open, monsters: open?.monsters ?? [], powers: [] };
    const before = this.#before?.numbers;
    const read = takeEnemyDetail(words, trial, false, before);
    const length = words.at - at;
    const beaten = length < rival || (rivalKind === 'powers' && length <= rival + 1 && !words.is(-1, 'hits'));
    if (!read || beaten) {
      words.at = at;
      return false;
    }
    const enemy = open ?? this.#newEnemy();
    if (read === 'with the number before') this.#claim();
    else this.#flush();
    this.#turnTo('enemies');
    this.#enemy = Object.assign(enemy, { ...trial, hp: enemy.hp, powers: enemy.powers });
    return true;
  }

  /** `empty` among potions or orbs, and `none` anywhere. */
  #slot(rival: number): boolean {
    const words = this.#words;
    const draft = this.#draft;
    const topic = this.#topic;
    if (words.phrase(EMPTY_SLOT) >= Math.max(1, rival) && !isList(topic)) {
      const ofOrbs = topic === 'orbs' || (topic !== 'potions' && topic !== 'relics' && !words.phrase(/potion/));
      words.skip(EMPTY_SLOT);
      const slots = Array<undefined>(this.#copies()).fill(undefined);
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

  #copies(): number {
    return within('A count', (this.#claim() ?? this.#words.take('times'))?.numbers[0] ?? 1, 0, 10);
  }

  #named(kind: Kind, found: Found<Named>, strict: boolean): void {
    const words = this.#words;
    const draft = this.#draft;
    const lexicon = this.#lexicon;
    const asPower = kind === 'cards' && !strict ? words.name(lexicon.powers) : undefined;
    if (asPower?.length === found.length && words.is(found.length, 'number') && words.endsAt(found.length + 1)) {
      this.#named('powers', asPower, strict);
      return;
    }
    if (kind === 'cards') {
      if (!isList(this.#topic)) this.#turnTo('hand');
      const source = { option: this.#option, text: words.text };
      const { start } = words.peek();
      const matches = found.matches.map(({ id }) => lexicon.cards.get(id)!);
      const entry = takeCard(words, { ...found, matches }, this.#claim()?.numbers[0], this.#upgraded);
      const list = this.#topic as CardList;
      draft.cards[list] = [...(draft.cards[list] ?? []), { ...entry, source, start }];
      this.#upgraded = false;
      return;
    }
    const names = [...new Set(found.matches.map(({ name }) => name))];
    const { id } = found.matches[0]!;
    if (names.length > 1 && kind !== 'monsters') {
      const suggestion = 'Type the whole name.';
      throw new InputError(`${quote(found.typed)} could be ${listOf(names, 'or')}.`, { word: found.typed, suggestion });
    }
    draft.typos += Number(found.guessed);
    if (found.guessed) draft.assumptions.add(`I read ${quote(found.typed)} as ${listOf(names, 'or')}.`);
    words.at += found.length;
    if (kind === 'monsters') {
      const counted = this.#before?.kind !== 'pair' && (this.#before?.numbers[0] ?? 0) <= 5;
      if (!counted) this.#flush();
      const copies = this.#copies();
      const blank = this.#enemy?.monsters.length === 0 && !hasIntent(this.#enemy) ? draft.enemies.pop() : undefined;
      const enemy = this.#newEnemy(found.matches.map((match) => lexicon.monsters.get(match.id)!));
      Object.assign(enemy, { hp: blank?.hp, maxHp: blank?.maxHp });
      if (copies > 1) this.#twins.push([enemy, copies]);
      if (words.is(0, 'number') && words.is(1, 'colon')) words.at += 2;
    } else if (kind === 'powers') this.#power(found.matches.map((match) => lexicon.powers.get(match.id)!));
    else if (kind === 'tallies')
      draft.tallies.push({ matches: [lexicon.tallies.get(id)!], numbers: this.#amount()?.numbers ?? [1] });
    else if (kind === 'characters') draft.character = id;
    else if (kind === 'relics') {
      if (this.#topic !== 'me') this.#turnTo('relics');
      const numbers = this.#claim()?.numbers ?? (words.phrase(UNITS, 1) ? [] : takeCounter(words));
      draft.relics.push({ relic: lexicon.relics.get(id)!, numbers });
    } else if (kind === 'potions') {
      if (this.#topic !== 'relics') this.#turnTo('potions');
      draft.potions = [...(draft.potions ?? []), ...Array(this.#copies()).fill(lexicon.potions.get(id))];
    } else {
      if (this.#topic !== 'orbs') this.#turnTo('me');
      words.skip(/^orbs?$/);
      const copies = this.#copies();
      const counts = words.is(0, 'number') && (words.peek().numbers[0] ?? 0) <= 3 && words.name(lexicon.orbs, 1);
      const orb = { def: lexicon.orbs.get(id)!, number: counts ? undefined : this.#amount()?.numbers[0] };
      draft.orbs = [...(draft.orbs ?? []), ...Array(copies).fill(orb)];
    }
  }

  #power(matches: Draft['powers'][number]['matches']): void {
    const words = this.#words;
    const { id, stance, spec } = matches[0]!;
    const isPet = this.#lexicon.pets?.includes(id);
    // In `30/66 Osty 5/9`, the first pair is not his.
    if (isPet && words.is(0, 'number', 'pair')) this.#flush();
    const enemy = stance || isPet ? undefined : this.#holder();
    if (!enemy) this.#turnTo('me');
    const numbered = !spec.single || (words.is(0, 'number', 'pair') && words.endsAt(1));
    const numbers = (isPet ? this.#petHp() : numbered ? this.#amount() : undefined)?.numbers ?? [];
    const note = words.take('note')?.text.slice(1, -1);
    (enemy ?? this.#draft).powers.push({ matches, numbers, note });
  }

  /** The `hp` of `Osty 5/9 hp` is his, unless it has a number of its own. */
  #petHp(): Token | undefined {
    const words = this.#words;
    words.skip(/^(hp|health)$/);
    const token = this.#amount() ?? words.take('number', 'pair');
    if (!words.is(1, 'number', 'pair', 'colon')) words.skip(/^(hp|health)$/);
    return token;
  }

  #unknown(): void {
    const words = this.#words;
    const draft = this.#draft;
    const { typed, length } = words.unknown(KEYWORD);
    const first = this.#topic === 'enemies' && !this.#enemy;
    words.at += length;
    const sized = words.is(0, 'number', 'pair') && intentAhead(words, this.#lexicon.monsters);
    if (words.is(0, 'colon') && words.is(1, 'line')) draft.assumptions.add(`I skipped ${quote(typed)}.`);
    else if (first || (sized && (!this.#enemy || hasIntent(this.#enemy)))) {
      this.#claim();
      draft.unmodelled.add(typed.slice(0, 40));
      this.#newEnemy();
    } else if (this.#topic === 'free' || isList(this.#topic)) throw this.#unknownCard(typed);
    else {
      draft.unmodelled.add(typed.slice(0, 40));
      this.#amount();
    }
  }

  #unknownCard(typed: string): InputError {
    const { cards } = this.#lexicon;
    const [whole, first] = [cards.unknown(typed), cards.unknown(typed.split(' ')[0]!)];
    const error = [whole, first].find(({ message }) => message.endsWith('?'));
    return error ?? new InputError(whole.message, { word: typed, suggestion: 'Check its spelling, or leave it out.' });
  }
}

/** Adds what one option's text says to the draft. */
export function scan(draft: Draft, lexicon: Lexicon, option: string, text: string, topic: Topic): void {
  new Scanner(draft, lexicon, option, text, topic).run();
}
