/**
 * Every stream is seeded with the run's root plus a constant, and every draw is a line in the seed's magnitude. So over
 * a stretch of roots in which no seed changes sign, draw n of any stream is draw n of `NEOW`, shifted round the unit
 * circle and perhaps mirrored. One number, Neow's first draw, then fixes the first draw of every stream.
 */
import { h32 } from '../../../../random/hashes.ts';
import { LINE_DRAWS, LINE_SLACK, lineDraw } from '../../../../random/subtractive-line.ts';

const ROOTS = 2 ** 32;
const SOLO_PLAYER = 1;

/** What each stream adds to the root in a solo run. */
const OFFSETS = {
  act: 0,
  neow: h32('NEOW') + SOLO_PLAYER,
  rewards: h32('rewards') + SOLO_PLAYER,
  transformations: h32('transformations') + SOLO_PLAYER,
  trashHeap: h32('TRASH_HEAP') + SOLO_PLAYER,
  niche: h32('niche'),
  unknown: h32('unknown_map_point'),
};

export type LinkedStream = keyof typeof OFFSETS;

/** A stream's draw n is `sign` times Neow's draw n, plus `shifts[n]`, modulo 1. */
export interface StreamLink {
  readonly sign: number;
  readonly shifts: Float64Array;
}

export interface Range {
  readonly from: number;
  readonly to: number;
}

/** The roots of one stretch whose first `NEOW` draw lies in a range. */
export interface Stretch extends Range {
  readonly links: Readonly<Record<LinkedStream, StreamLink>>;
  /** The share of all roots for each unit of the range. */
  readonly density: number;
}

/** A range that one draw is known to lie in. */
export interface Clue extends Range {
  readonly stream: LinkedStream;
  readonly draw: number;
}

export function wrap(value: number): number {
  return value - Math.floor(value);
}

/** The draws that pick entry `index` of `count`. */
export function slot(index: number, count: number): Range {
  return { from: index / count, to: (index + 1) / count };
}

function linksAt(root: number): Stretch['links'] {
  const signOf = (offset: number) => (((root + offset) | 0) < 0 ? -1 : 1);
  const links = Object.entries(OFFSETS).map(([name, offset]) => {
    const sign = signOf(offset) * signOf(OFFSETS.neow);
    const shifts = Float64Array.from({ length: LINE_DRAWS }, (_, draw) =>
      wrap(lineDraw(root + offset, draw) - sign * lineDraw(root + OFFSETS.neow, draw)),
    );
    return [name, { sign, shifts }];
  });
  return Object.fromEntries(links);
}

function allStretches(): Stretch[] {
  const rootsOf = (seed: number) => Object.values(OFFSETS).map((offset) => (seed - offset) >>> 0);
  const turns = [...rootsOf(0), ...rootsOf(2 ** 31)].sort((a, b) => a - b);
  const long = turns.map((start, at) => ({
    from: 0,
    to: 1,
    links: linksAt(start + 1),
    density: ((turns[(at + 1) % turns.length]! - start) >>> 0) / ROOTS,
  }));
  // The magnitude of the seed −2³¹ is clipped, which takes it off its line. Those few roots weigh nothing, but no proof
  // may overlook them: one of them is the only way to Rebound from the Trash Heap.
  const clipped = rootsOf(2 ** 31).map((root) => {
    const from = lineDraw(root + OFFSETS.neow, 0);
    return { from, to: from + LINE_SLACK, links: linksAt(root), density: 0 };
  });
  return [...long, ...clipped];
}

export const STRETCHES: readonly Stretch[] = allStretches();

/** The least of Neow's draws, round the circle, that puts a linked stream's draw in the clue's range. */
export function startOf(links: Stretch['links'], { stream, draw, from, to }: Clue): number {
  const { sign, shifts } = links[stream];
  return wrap(sign > 0 ? from - shifts[draw]! : shifts[draw]! - to);
}

/** The parts of the stretches in which a stream's first draw lies in a range, widened by `slack`. */
export function within<T extends Stretch>(stretches: readonly T[], stream: LinkedStream, range: Range, slack = 0): T[] {
  const parts: T[] = [];
  const clue = { stream, draw: 0, from: range.from, to: range.to };
  for (const stretch of stretches) {
    const start = startOf(stretch.links, clue);
    for (let turn = -1; turn <= 1; turn++) {
      const from = Math.max(stretch.from, start + turn - slack);
      const to = Math.min(stretch.to, start + turn + range.to - range.from + slack);
      if (from < to) parts.push({ ...stretch, from, to });
    }
  }
  return parts;
}

/** The share of all roots that lie in these stretches. */
export function shareOf(stretches: readonly Stretch[]): number {
  return stretches.reduce((sum, { from, to, density }) => sum + (to - from) * density, 0);
}
