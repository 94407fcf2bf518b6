import { type Catalog, type Named, nameKey } from './names.ts';
import { cleanText } from './text.ts';

/** `note` stands in brackets. `pair` is `40/44`, `hits` is `6x2`, `times` is `x2` or `2x`, `plus` is an upgrade. */
const PATTERNS = {
  note: String.raw`\((?:[^()\n]|\([^()\n]{0,60}\)){0,120}\)|\[[^\[\]\n]{0,120}\]`,
  line: String.raw`[\n;|]|(?<!\.\p{L}|\b(?:mr|mrs|dr|vs))\.(?!\S)`,
  pair: String.raw`-?\d+ *(?:/|out of|of) *-?\d+`,
  hits: String.raw`\d+(?:[x*] ?| [x*] | times )\d+`,
  times: String.raw`[x*] ?\d+|\d+ ?[x*](?![\p{L}\d])|\d+x`,
  plus: String.raw`(?<=[\p{L}\p{N}.!)])\+(?:\d+|(?!\p{L})|(?=x\d))|(?<=\p{L} )\+(?:\d+(?= *(?:[,;\n(]|$))|(?= *(?:[,;\n(]|x\d|$)))`,
  number: String.raw`[-+]?\d+(?:\.\d+)?`,
  word: String.raw`\p{L}(?:(?!x\d)[\p{L}\p{M}]|['_.-](?=\p{L}))*|\?`,
  comma: '[,&+/•]',
  colon: '[:=]',
};

type Kind = keyof typeof PATTERNS;
const KINDS = Object.keys(PATTERNS) as Kind[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind]})`).join('|'), 'giu');
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six'];
const MOST_WORDS_IN_A_NAME = 6;
const FEWEST_LETTERS_TO_COMPLETE = 4;

export interface Token {
  readonly kind: Kind | 'end';
  readonly text: string;
  readonly numbers: readonly number[];
  readonly start: number;
}

export interface Found<T> {
  readonly matches: readonly T[];
  /** In tokens. */
  readonly length: number;
  readonly typed: string;
  /** By a typo or by the start of a name, which the player should be told. */
  readonly guessed: boolean;
}

/** Typed text as words and numbers, read from left to right. Names are found in it with or without commas between. */
export class Words {
  readonly text: string;
  at = 0;
  readonly #tokens: Token[];

  constructor(typed: string) {
    this.text = cleanText(typed).replace(/[−–—‐‑‒]/g, '-');
    this.#tokens = [...this.text.matchAll(TOKEN)].map((match): Token => {
      const { 0: text, index: start } = match;
      const kind = KINDS.find((_, place) => match[place + 1] !== undefined)!;
      const spelled = NUMBER_WORDS.indexOf(text.toLowerCase());
      if (spelled >= 0) return { kind: 'number', text, numbers: [spelled], start };
      return { kind, text, numbers: (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number), start };
    });
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.at + ahead] ?? { kind: 'end', text: '', numbers: [], start: this.text.length };
  }

  is(ahead: number, ...kinds: Token['kind'][]): boolean {
    return kinds.includes(this.peek(ahead).kind);
  }

  /** Whether a list's entry ends before this token. */
  endsAt(ahead: number): boolean {
    return this.is(ahead, 'comma', 'line', 'end');
  }

  take(...kinds: Kind[]): Token | undefined {
    return this.is(0, ...kinds) ? this.#tokens[this.at++] : undefined;
  }

  /** The next `length` tokens as they were typed. */
  typed(length: number, ahead = 0): string {
    const last = this.peek(ahead + length - 1);
    return this.text.slice(this.peek(ahead).start, last.start + last.text.length);
  }

  /** The most words, up to four, that `pattern` matches in lower case. */
  phrase(pattern: RegExp, ahead = 0): number {
    let [text, longest] = ['', 0];
    for (let length = 1; length <= 4 && this.is(ahead + length - 1, 'word'); length++) {
      text += (length > 1 ? ' ' : '') + this.peek(ahead + length - 1).text.toLowerCase();
      if (pattern.test(text)) longest = length;
    }
    return longest;
  }

  /** How many tokens a sticky `pattern` covers, when it is matched against the text from here. */
  span(pattern: RegExp): number {
    pattern.lastIndex = this.peek().start;
    if (!pattern.test(this.text)) return 0;
    let length = 0;
    while (this.peek(length).start < pattern.lastIndex) length++;
    return length;
  }

  skip(pattern: RegExp): boolean {
    const length = this.phrase(pattern);
    this.at += length;
    return length > 0;
  }

  #longest<T>(ahead: number, kinds: Kind[], guessed: boolean, look: (typed: string, length: number) => readonly T[]) {
    let most = 0;
    while (most < MOST_WORDS_IN_A_NAME && this.is(ahead + most, ...kinds)) most++;
    for (let length = most; length > 0; length--) {
      if (this.is(ahead + length - 1, 'comma')) continue;
      const typed = this.typed(length, ahead);
      const matches = look(typed, length);
      if (matches.length > 0) return { matches, length, typed, guessed };
    }
    return undefined;
  }

  /** The longest name that is spelled here, or its plural. It runs over a comma only if the name holds one. */
  name<T extends Named>(catalog: Catalog<T>, ahead = 0): Found<T> | undefined {
    if (!this.is(ahead, 'word', 'number')) return undefined;
    return this.#longest(ahead, ['word', 'number', 'note', 'comma'], false, (typed) => {
      const spellings = /s$/i.test(typed) ? [typed, typed.replace(/'?s$/i, ''), typed.replace(/es$/i, '')] : [typed];
      // Spire 2 shows a fake relic as `Anchor???`.
      if (typed.endsWith('???')) spellings.unshift(`Fake ${typed}`);
      const matches = spellings.map((spelling) => catalog.exact(spelling)).find((found) => found.length > 0) ?? [];
      return /[,+]/.test(typed) ? matches.filter(({ name }) => name.includes(',')) : matches;
    });
  }

  /** A name that is a small typo away, or of which these are the first words. */
  nearName<T extends Named>(catalog: Catalog<T>): Found<T> | undefined {
    return this.#longest(0, ['word'], true, (typed, length) => {
      const key = nameKey(typed);
      const standsAlone = !this.is(length, 'word') || !this.text.includes(',');
      const begun = (standsAlone && key.length > 3 ? catalog.suggest(typed) : []).filter(
        ({ name }) => nameKey(name.split(/[ -]/, length).join('')) === key,
      );
      if (begun.length > 0) return begun;
      if (length === 1) return catalog.match(typed);
      // A word beside a whole name is no slip of the finger if it is short, or a name itself.
      const beside = [0, 1].some((from) => {
        const word = this.typed(1, from === 0 ? length - 1 : 0);
        const whole = catalog.exact(this.typed(length - 1, from)).length > 0;
        return whole && (word.length <= 2 || catalog.exact(word).length > 0);
      });
      return beside ? [] : catalog.match(typed);
    });
  }

  /** The names that begin with the word here: `surv`. */
  begunName<T extends Named>(catalog: Catalog<T>): Found<T> | undefined {
    const typed = this.typed(1);
    const key = nameKey(typed);
    if (!this.is(0, 'word') || key.length < FEWEST_LETTERS_TO_COMPLETE) return undefined;
    const matches = catalog.suggest(typed).filter(({ name }) => nameKey(name).startsWith(key));
    return matches.length > 0 ? { matches, length: 1, typed, guessed: true } : undefined;
  }

  /** The closest name, or else the only one that a word by itself begins. */
  bestName<T extends Named>(catalog: Catalog<T>): Found<T> | undefined {
    const closest = this.closestName(catalog);
    if (closest || this.is(1, 'word')) return closest;
    const begun = this.begunName(catalog);
    return begun?.matches.length === 1 ? begun : undefined;
  }

  /** The exact name here, unless a longer one is a typo away: `pommel strke`. */
  closestName<T extends Named>(catalog: Catalog<T>): Found<T> | undefined {
    const exact = this.name(catalog);
    if (exact && !this.is(exact.length, 'word')) return exact;
    const near = this.nearName(catalog);
    return near && near.length > (exact?.length ?? 0) ? near : exact;
  }

  /** The words from here that name nothing, up to one that `stops` them. */
  unknown(stops: RegExp = /^and$/): Found<never> {
    let length = 1;
    while (this.is(length, 'word') && !this.phrase(stops, length)) length++;
    return { matches: [], length, typed: this.typed(length), guessed: false };
  }
}
