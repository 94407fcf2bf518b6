import type { SeedSpace } from '../games/api/seeds.ts';
import type { DrawTest, Sieve } from '../random/sieve.ts';
import { LINE_DRAWS, lineOf } from '../random/subtractive-line.ts';

type Address = { readonly value: number };
type Sift = (from: number, to: number, ...rest: (number | bigint)[]) => number;

/** The exports of `kernel/sieve.ts`. */
export interface KernelExports
  extends Record<'siftDraw' | 'siftLine' | 'siftShuffle' | 'siftPicks', Sift>,
    Record<'BLOCK' | 'LIST' | 'ALLOWED' | 'LETTERS' | 'DIGITS', Address> {
  readonly memory: { readonly buffer: ArrayBuffer };
  configure(generator: number, bits: number): void;
  fillNumbers(first: bigint): void;
  fillTexts(length: number, base: number): void;
}

const GENERATORS = ['subtractive', 'xoshiro', 'xorshift'];
const ROLLS = ['none', 'unit', 'percent'];
/** For the kernel's rough remainder. */
const FOLD_SLACK = 4;

/** Moves the seeds of a stretch of the list that pass to its front, and counts them. */
type Step = (from: number, to: number) => number;

function drawStep(kernel: KernelExports, { generator }: SeedSpace, { stream, draw, bound, allowed }: DrawTest): Step {
  const table = new Uint8Array(bound);
  for (const place of allowed) table[place] = 1;
  const into = new Uint8Array(kernel.memory.buffer, kernel.ALLOWED.value, bound);
  const line = generator === 'subtractive' && draw < LINE_DRAWS && lineOf(draw);
  return (from, to) => {
    into.set(table);
    return line
      ? kernel.siftLine(from, to, stream, line.slope, line.intercept, line.slack + FOLD_SLACK, bound)
      : kernel.siftDraw(from, to, stream, draw, bound);
  };
}

function stepOf(kernel: KernelExports, space: SeedSpace, sieve: Sieve): Step {
  if (sieve.op === 'draw') return drawStep(kernel, space, sieve);
  if (sieve.op === 'shuffle') {
    const { stream, draw, forks, size, items, front, wanted } = sieve;
    const marks = items.reduce((bits, item) => bits | (1n << BigInt(item)), 0n);
    return (from, to) => kernel.siftShuffle(from, to, stream, draw, Number(forks), size, marks, front, Number(wanted));
  }
  if (sieve.op === 'picks') {
    const { draw, roll, limit, step, sizes, item } = sieve;
    return (from, to) => kernel.siftPicks(from, to, draw, ROLLS.indexOf(roll), limit, step, sizes[0], sizes[1], item);
  }
  const steps = sieve.parts.map((part) => stepOf(kernel, space, part));
  return sieve.op === 'all'
    ? (from, to) => steps.reduce((left, step) => (left > 0 ? step(from, from + left) : 0), to - from)
    : (from, to) => steps.reduce((passed, step) => (from + passed < to ? passed + step(from + passed, to) : passed), 0);
}

/** Calls `visit` with the offset of each of `count` seeds from `first` that passes, in order, until it returns true. */
export type Sifter = (first: bigint, count: number, visit: (offset: number) => boolean) => void;

export function sifterOf(kernel: KernelExports, space: SeedSpace, sieve: Sieve): Sifter {
  const step = stepOf(kernel, space, sieve);
  const block = kernel.BLOCK.value;
  const bytes = new Uint8Array(kernel.memory.buffer);
  const list = new Uint16Array(kernel.memory.buffer, kernel.LIST.value, block);
  const { texts } = space;
  return (first, count, visit) => {
    kernel.configure(GENERATORS.indexOf(space.generator), space.bits);
    if (texts) {
      bytes.set(
        [...texts.letters].map((letter) => letter.charCodeAt(0)),
        kernel.LETTERS.value,
      );
      bytes.set(
        [...space.textOf(first)].map((letter) => texts.letters.indexOf(letter)),
        kernel.DIGITS.value,
      );
    }
    for (let done = 0; done < count; done += block) {
      if (texts) kernel.fillTexts(texts.length, texts.letters.length);
      else kernel.fillNumbers(first + BigInt(done));
      const passed = step(0, Math.min(block, count - done));
      if (passed > 1) list.subarray(0, passed).sort();
      for (let at = 0; at < passed; at++) if (visit(done + list[at]!)) return;
    }
  };
}
