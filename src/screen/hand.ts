import { findLines, readLines, type Sight, type TextLine } from './lines.ts';
import { isSure } from './names.ts';
import { between, leftOf, type PictureArea, quantile, rightOf } from './picture.ts';
import { distinct, findTitles, isOnBanner, type Title, type TitleSearch } from './titles.ts';
import type { Frame } from './top-bar.ts';

export interface Cards {
  readonly titles: readonly Title[];
  readonly unread: number;
}

/** At 1920×1080: between the cards of ten, and of a small hand. */
const PITCH = { least: 105, most: 205 };
/** A hovered card rises, and pushes each neighbour this much further off. */
const HOVER_PUSH = 70;
/** How far the fan drops, by the square of the distance from its middle. */
const USUAL_DROP = 0.00035;

const bottomOf = (frame: Frame): number => frame.y + frame.height / 2;
const isHovered = ({ y }: PictureArea, frame: Frame): boolean => y < bottomOf(frame) - 290 * frame.unit;

function pitchOf(titles: readonly Title[], { unit }: Frame): number {
  const gaps = titles.slice(1).map(({ x }, index) => x - titles[index]!.x);
  const usual = gaps.length > 0 ? quantile(gaps, 0.4) : Infinity;
  return Math.max(PITCH.least * unit, Math.min(PITCH.most * unit, usual));
}

/** Where a card must be, since a hand is evenly spaced about the middle of the screen. */
function emptyPlaces(titles: readonly Title[], frame: Frame): number[] {
  const pitch = pitchOf(titles, frame);
  const places = titles.slice(1).flatMap((title, index) => {
    const before = titles[index]!;
    const push = isHovered(title, frame) || isHovered(before, frame) ? HOVER_PUSH * frame.unit : 0;
    const spaces = Math.max(1, Math.round((title.x - before.x - push) / pitch - 0.1));
    return Array.from({ length: spaces - 1 }, (_, at) => before.x + ((at + 1) * (title.x - before.x)) / spaces);
  });
  if (!frame.isWhole) return places;
  const [first, last] = [titles[0]!.x, titles.at(-1)!.x];
  const lean = (first + last - 2 * frame.x) / pitch;
  for (let step = 1; step < Math.abs(lean) + 0.3; step++) {
    places.push(lean > 0 ? first - step * pitch : last + step * pitch);
  }
  return places;
}

/** Where the title of a card at `x` would be, on the arc of the others. */
function onArc(x: number, titles: readonly Title[], frame: Frame): PictureArea[] {
  const squared = (at: number): number => (at - frame.x) ** 2;
  const resting = titles.filter((title) => !isHovered(title, frame)).sort((a, b) => squared(a.x) - squared(b.x));
  const [inner, outer] = [resting[0], resting.at(-1)];
  if (!inner || !outer) return [];
  const reach = squared(outer.x) - squared(inner.x);
  const drop = reach > (150 * frame.unit) ** 2 ? (outer.y - inner.y) / reach : USUAL_DROP / frame.unit;
  const y = inner.y + drop * (squared(x) - squared(inner.x));
  const tilt = Math.atan(1.5 * drop * (x - frame.x));
  return [-7, 0, 7].map((shift) => ({
    x,
    y: y + shift * frame.unit,
    width: Math.min(170 * frame.unit, pitchOf(titles, frame)),
    height: 30 * frame.unit,
    tilt,
  }));
}

export async function readHand(
  sight: Sight,
  lines: readonly TextLine[],
  frame: Frame,
  search: TitleSearch,
): Promise<Cards> {
  const { unit } = frame;
  const left = Math.max(leftOf(frame), frame.x - 760 * unit);
  const right = Math.min(rightOf(frame), frame.x + 760 * unit);
  const strip = between(left, bottomOf(frame) - 260 * unit, right, bottomOf(frame));
  const closer = (await findLines(sight, strip, 1.2 / unit)).filter((patch) => isOnBanner(sight, patch));
  const low = lines.filter(({ x, y }) => y > bottomOf(frame) - 470 * unit && x > left && x < right);
  const inOrder = (titles: readonly Title[]): Title[] => distinct(titles).sort((a, b) => a.x - b.x);
  const found = inOrder(findTitles(sight, [...low, ...(await readLines(sight, closer, 1.2))], search));
  if (found.length === 0) return { titles: [], unread: 0 };

  // Both ends may be missing, which leaves the rest even.
  const pitch = pitchOf(found, frame);
  const places = [...emptyPlaces(found, frame), found[0]!.x - pitch, found.at(-1)!.x + pitch];
  const aimed = places.flatMap((x) => onArc(x, found, frame)).filter((patch) => isOnBanner(sight, patch));
  const more = findTitles(sight, await readLines(sight, aimed, 1.2), search);
  const titles = inOrder([...found, ...more.filter((title) => title.letters > 3 || isSure(title))]);
  return { titles, unread: emptyPlaces(titles, frame).length };
}
