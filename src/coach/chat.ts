import type { RawOptions } from '../input/error.ts';
import { unfence } from '../input/text.ts';
import { liftRunWords, optionsOf } from '../run/run-words.ts';
import { type Mention, type Mentions, mentionsIn } from './mentions.ts';
import { asking, type Coached, type CoachQuery } from './query.ts';

const LABEL =
  /(?<!\S)(?=(?:deck|relics|potions|boss|hp|gold|floor|version|skill|style|spoilers|act|method|tries|goal|powers):)/i;

/** A line of chat, taken apart. */
export class Chat {
  readonly whole: string;
  /** What stands before any option such as `deck:`. */
  readonly sentence: string;
  /** The sentence without the facts of the run, such as `40/80 hp`. */
  readonly words: string;
  /** The words without the names of cards and items, so that Hand of Greed is no hand. */
  readonly remarks: string;
  readonly mentions: Mentions;
  readonly #facts: RawOptions;
  readonly #labelled: string;

  constructor(whole: string) {
    const [sentence = '', ...labelled] = ` ${unfence(whole)}`.split(LABEL);
    const { said, rest } = liftRunWords(sentence);
    this.whole = whole;
    this.sentence = sentence.trim();
    this.words = rest.trim();
    this.mentions = mentionsIn(rest);
    const things = this.mentions.names.filter(({ kind }) => kind === 'card' || kind === 'item');
    this.remarks = things.reduce((left, { text }) => left.replace(text, ''), this.words);
    this.#facts = optionsOf(said);
    this.#labelled = labelled.join('');
  }

  withSentence(sentence: string): Chat {
    return new Chat(`${sentence} ${this.#labelled}`);
  }

  /** The facts under the names that this command has for them, and those for which it has none. */
  #factsFor(command: Coached): { taken: RawOptions; left: string[] } {
    if (command === 'route') return { taken: this.#facts, left: [] };
    const { from: floor, act, hp, gold, ...setup } = this.#facts;
    const isAtStart = command === 'neow';
    const vitals = Object.entries({ floor, hp, gold }).filter((entry): entry is [string, string] => !!entry[1]);
    const left = [...(isAtStart ? vitals : []), ...(act ? [['act', act]] : [])].map((entry) => entry.join(' '));
    return { taken: { ...setup, ...Object.fromEntries(isAtStart ? [] : vitals) }, left };
  }

  /** `text` is the command's free text. `used` matches the other words that had a part in the question. */
  ask(command: Coached, text: string, options: RawOptions, used: RegExp, unused: readonly Mention[] = []): CoachQuery {
    const { taken, left } = this.#factsFor(command);
    const stray = this.mentions.others.filter((word) => !used.test(word));
    const passedOver = [...stray, ...unused.map((name) => name.text), ...left].join(' ') || undefined;
    const free = asking(command, `${text} ${this.#labelled}`).options;
    return { command, options: { ...taken, ...free, ...options }, passedOver };
  }
}
