import { writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { Writable } from 'node:stream';
import type { Outcome } from '../command-kit/reply.ts';
import { type Result, resultOf } from './result.ts';

/** Saves pictures as `route.png`, `route-2.png` and so on, never over a file that is already there. */
export class PictureFolder {
  readonly #path: string;
  readonly #warnings: Writable;
  readonly #lastNumber = new Map<string, number>();

  constructor(path: string, warnings: Writable) {
    this.#path = path;
    this.#warnings = warnings;
  }

  /** Saves the outcome's pictures, and gives the result that names them. */
  async deliver(outcome: Outcome): Promise<Result> {
    if (!outcome.ok) return resultOf(outcome);
    const { pictures, files = [] } = outcome.reply;
    const [drawn, others] = await Promise.all([
      Promise.all(pictures.map(({ name, png }) => this.#save(name, png))),
      Promise.all(files.map(({ name, bytes }) => this.#save(name, bytes))),
    ]);
    return resultOf(outcome, drawn.flat(), others.flat());
  }

  /** The name that it was saved under, if it was. */
  async #save(wanted: string, bytes: Uint8Array): Promise<string[]> {
    const { name, ext } = parse(wanted);
    for (;;) {
      const number = (this.#lastNumber.get(name) ?? 0) + 1;
      this.#lastNumber.set(name, number);
      const fileName = number === 1 ? name + ext : `${name}-${number}${ext}`;
      try {
        await writeFile(join(this.#path, fileName), bytes, { flag: 'wx' });
        return [fileName];
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code === 'EEXIST') continue;
        // The text is enough without the picture, so a read-only folder does not cost the answer.
        this.#warnings.write(`I couldn't save ${fileName} in this folder (${code}).\n`);
        return [];
      }
    }
  }
}
