import type { EventEmitter } from 'node:events';
import { createInterface, type Interface, type ReadLineOptions } from 'node:readline';

/** Lines that arrive closer together than this were pasted, not typed. */
const PASTE_GAP_MS = 40;

/** Reads what a player enters: one typed line, or all the lines of a paste or a code fence. */
export class Entries {
  readonly #readline: Interface;
  readonly #ready: string[] = [];
  #lines: string[] = [];
  #timer: NodeJS.Timeout | undefined;
  #closed = false;
  #wake = (): void => {};

  constructor(options: ReadLineOptions) {
    this.#readline = createInterface(options);
    this.#readline.on('line', (line) => {
      // Several commands may be pasted at once. No line of a drawing has a letter straight after a slash.
      if (/^\/[a-z]/i.test(line)) this.#finishEntry();
      this.#lines.push(line);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#finishUnlessOpen(), PASTE_GAP_MS);
    });
    this.#readline.on('close', () => {
      this.#closed = true;
      clearTimeout(this.#timer);
      this.#finishEntry();
      this.#wake();
    });
  }

  /** Emits SIGINT for Ctrl+C, which with no listener ends the input. */
  get keys(): EventEmitter {
    return this.#readline;
  }

  #finishUnlessOpen(): void {
    const insideFence = this.#lines.join('\n').split('```').length % 2 === 0;
    // A paste that does not end in a newline leaves its last line waiting for Enter.
    if (!insideFence && !this.#readline.line) this.#finishEntry();
  }

  #finishEntry(): void {
    if (this.#lines.length === 0) return;
    this.#ready.push(this.#lines.join('\n'));
    this.#lines = [];
    this.#wake();
  }

  /** The next entry, or `undefined` once the input has ended. */
  async next(prompt: string): Promise<string | undefined> {
    if (this.#ready.length === 0 && !this.#closed) {
      await new Promise<void>((wake) => {
        this.#wake = wake;
        this.#readline.setPrompt(prompt);
        this.#readline.prompt(true);
      });
    }
    return this.#ready.shift();
  }

  close(): void {
    this.#readline.close();
  }
}
