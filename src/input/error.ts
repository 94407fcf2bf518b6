/** Options as typed, by name. */
export type RawOptions = Readonly<Record<string, string>>;

/** One way to put the input right: the same command again with these options changed. An empty value removes one. */
export interface Fix {
  readonly label: string;
  readonly options: RawOptions;
}

export interface InputErrorDetails {
  /** The piece of the input that failed. */
  readonly word?: string;
  /** A whole sentence that says what to try instead. */
  readonly suggestion?: string;
  readonly fixes?: readonly Fix[];
}

/** The one error for bad input. Its message is shown to the player, with the suggestion after it. */
export class InputError extends Error {
  readonly word: string | undefined;
  readonly fixes: readonly Fix[];

  constructor(problem: string, { word, suggestion, fixes = [] }: InputErrorDetails = {}) {
    super(suggestion ? `${problem} ${suggestion}` : problem);
    this.name = 'InputError';
    this.word = word;
    this.fixes = fixes;
  }
}

/** What `work` gives, or nothing if it refuses its input. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
