import { type Fix, InputError } from '../../input/error.ts';
import { type Token, Words } from '../../input/words.ts';
import { type Draft, LIMITS, type Stat, type TypedEnemy, within } from './draft.ts';
import type { Lexicon } from './scan.ts';
import type { EnemyGroup } from './scan-group.ts';
import type { Topic } from './vocabulary.ts';

/** One way to read a doubtful place: the text from `start` to `end` is replaced by `put`. */
export interface Rewording {
  readonly label: string;
  readonly start: number;
  readonly end?: number;
  readonly put: string;
}

/** Where the reading of one text stands. */
export class Scan {
  readonly words: Words;
  readonly draft: Draft;
  readonly lexicon: Lexicon;
  readonly option: string;
  topic: Topic;
  /** The topic was given by a label, and not worked out. */
  labelled: boolean;
  onLabelsLine: boolean;
  /** The enemy that this line is speaking of. */
  enemy: TypedEnemy | undefined;
  /** The enemy that was spoken of last, on any line. */
  last: TypedEnemy | undefined;
  /** A number that waits for the word after it. */
  before: Token | undefined;
  upgraded = false;
  /** The text is what stood in brackets, so it cannot be reworded by itself. */
  inNote = false;
  readonly groups: EnemyGroup[] = [];
  /** The player's numbers that this text gave. Another option may override them, but the same text may not. */
  readonly stated = new Map<Stat, number>();
  /** Enemies that were called by a name that the game lacks. */
  readonly strangers = new Set<TypedEnemy>();

  constructor(draft: Draft, lexicon: Lexicon, option: string, text: string, topic: Topic) {
    this.words = new Words(text);
    this.draft = draft;
    this.lexicon = lexicon;
    this.option = option;
    this.topic = topic;
    this.labelled = topic !== 'free';
    this.onLabelsLine = this.labelled;
    this.last = draft.enemies.at(-1);
  }

  claim(): Token | undefined {
    const token = this.before;
    this.before = undefined;
    return token;
  }

  turnTo(topic: Topic): void {
    if (topic === this.topic) return;
    this.topic = topic;
    this.labelled = false;
    this.enemy = undefined;
  }

  speakOf(enemy: TypedEnemy): TypedEnemy {
    this.turnTo('enemies');
    this.enemy = enemy;
    this.last = enemy;
    return enemy;
  }

  newEnemy(monsters: TypedEnemy['monsters'] = []): TypedEnemy {
    const enemy: TypedEnemy = { monsters, powers: [] };
    this.draft.enemies.push(enemy);
    within('The number of enemies', this.draft.enemies.length, 1, LIMITS.enemies);
    return this.speakOf(enemy);
  }

  /** A question with a button for each reading, the likeliest first. */
  question(problem: string, suggestion: string, rewordings: readonly Rewording[], word?: string): InputError {
    const { text } = this.words;
    const fixes = rewordings.map(({ label, start, end = start, put }): Fix => {
      return { label, options: { [this.option]: text.slice(0, start) + put + text.slice(end) } };
    });
    return new InputError(problem, { word, suggestion, fixes: this.inNote || this.option === 'file' ? [] : fixes });
  }
}
