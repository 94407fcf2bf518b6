import { writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { Writable } from 'node:stream';
import type { Outcome, Picture } from '../command/reply.ts';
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
    const names = await Promise.all((outcome.ok ? outcome.reply.pictures : []).map((picture) => this.#save(picture)));
    return resultOf(
      outcome,
      names.filter((name) => name !== undefined),
    );
  }

  async #save(picture: Picture): Promise<string | undefined> {
    const { name, ext } = parse(picture.name);
    for (;;) {
      const number = (this.#lastNumber.get(name) ?? 0) + 1;
      this.#lastNumber.set(name, number);
      const fileName = number === 1 ? name + ext : `${name}-${number}${ext}`;
      try {
        await writeFile(join(this.#path, fileName), picture.png, { flag: 'wx' });
        return fileName;
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code === 'EEXIST') continue;
        // The text is enough without the picture, so a read-only folder does not cost the answer.
        this.#warnings.write(`I couldn't save ${fileName} in this folder (${code}).\n`);
        return undefined;
      }
    }
  }
}
