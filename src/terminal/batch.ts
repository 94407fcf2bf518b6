import type { Writable } from 'node:stream';
import type { JobSettings } from '../command-kit/command.ts';
import { type Job, TOO_LARGE } from '../command-kit/execute.ts';
import type { Outcome } from '../command-kit/reply.ts';
import { InputError } from '../input/error.ts';
import { MOST_INPUT_BYTES } from '../input/file.ts';
import { BULKY_INPUT, inputSize, isBulky } from '../jobs/bulk.ts';
import type { Runner } from '../jobs/runner.ts';
import { collectGarbage } from '../memory.ts';
import { parseBatchLine } from './batch-line.ts';
import type { PictureFolder } from './pictures.ts';
import { attachFile } from './read-file.ts';
import { refused, resultJson } from './result.ts';

export interface BatchOptions extends JobSettings {
  readonly input: AsyncIterable<Uint8Array>;
  readonly output: Writable;
  readonly runner: Runner;
  readonly folder: PictureFolder;
  /** How many lines may be under way at once. */
  readonly linesAhead: number;
}

const NEWLINE = 0x0a;

/** The lines that are not blank, with `null` for one over the limit. Unlike readline, it never holds such a line. */
async function* boundedLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string | null> {
  const decoder = new TextDecoder();
  let pieces: Uint8Array[] = [];
  let size = 0;
  function add(piece: Uint8Array): void {
    size += piece.length;
    if (size <= MOST_INPUT_BYTES) pieces.push(piece);
  }
  function* endLine(): Generator<string | null> {
    const line = size > MOST_INPUT_BYTES ? null : decoder.decode(Buffer.concat(pieces)).trim();
    pieces = [];
    size = 0;
    if (line !== '') yield line;
  }
  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield* endLine();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  yield* endLine();
}

/** Answers each line in order, as soon as it and those before it are ready. */
export async function runBatch({
  input,
  output,
  runner,
  folder,
  linesAhead,
  ...settings
}: BatchOptions): Promise<void> {
  async function jobOf(line: string | null): Promise<Job> {
    if (line === null) throw new InputError(TOO_LARGE);
    const { call, pictures = settings.pictures } = parseBatchLine(line);
    return { ...settings, batch: true, pictures, call: await attachFile(call) };
  }

  async function writeAfter(previous: Promise<void> | undefined, outcome: Outcome | Promise<Outcome>): Promise<void> {
    await previous;
    const result = await folder.deliver(await outcome);
    await new Promise((written) => output.write(resultJson(result), written));
  }

  const underWay: Promise<void>[] = [];
  for await (const line of boundedLines(input)) {
    const job = await jobOf(line).catch(refused);
    const isAlone = 'call' in job && isBulky(job.call);
    if (isAlone) await underWay.at(-1);
    underWay.push(writeAfter(underWay.at(-1), 'call' in job ? runner.run(job) : job));
    if (isAlone) await underWay.at(-1);
    if (isAlone && inputSize(job.call) > BULKY_INPUT) collectGarbage();
    if (underWay.length >= linesAhead) await underWay.shift();
  }
  await underWay.at(-1);
}
