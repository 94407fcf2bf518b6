// What a reply shows at first. The rest waits behind its More button.
import type { FollowUp, ReplyText, Section } from '../command-kit/reply.ts';
import { countOf } from '../input/text.ts';
import { clip } from './limits.ts';
import { fitsIn } from './markdown.ts';

export const MOST_CHARACTERS = 700;
export const MOST_BUTTONS = 5;

/** These two shares leave room for the count of hidden warnings. */
const HEADLINE_SHARE = 0.55;
const PINNED_LINE_SHARE = 0.3;
const MOST_SMALL_PRINT = 240;

/** Small print that says what the answer takes for granted comes before the rest. */
const ASSUMPTION = /assum|your (usual|last|(remembered )?run)\b|as before/i;

const NOTHING: ReplyText = { headline: '', warnings: [], sections: [], notes: [] };

export interface Glance {
  readonly text: ReplyText;
  /** Nothing was left out. */
  readonly isWhole: boolean;
}

/** `line`, cut until it takes no more than `room` characters with its escapes. */
function clipped(line: string, room: number): string {
  let cut = clip(line, Math.floor(room));
  while (!fitsIn({ ...NOTHING, headline: cut }, Math.floor(room))) cut = clip(cut, Math.floor(cut.length * 0.9));
  return cut;
}

/** The greatest count up to `most` that passes. One that fails ends the search. */
function mostThat(most: number, passes: (count: number) => boolean): number {
  let count = 0;
  while (count < most && passes(count + 1)) count++;
  return count;
}

function firstWarnings(warnings: readonly string[], count: number): string[] {
  const hidden = warnings.length - count;
  const notice = `${countOf(hidden, count > 0 ? 'more warning' : 'warning')}: press More.`;
  return [...warnings.slice(0, count), ...(hidden > 0 ? [notice] : [])];
}

/** As many of the section's lines as fit under `text`. Columns are shown whole or not at all. */
function withSection(text: ReplyText, section: Section, room: number): ReplyText {
  const first = (count: number): ReplyText => ({
    ...text,
    sections: [...text.sections, { ...section, lines: section.lines.slice(0, count) }],
  });
  const count = mostThat(section.lines.length, (tried) => fitsIn(first(tried), room));
  const isShown = count > 0 && (!section.aligned || count === section.lines.length);
  return isShown ? first(count) : text;
}

function withSmallPrint(text: ReplyText, notes: readonly string[], room: number): ReplyText {
  const assumptions = notes.filter((note) => ASSUMPTION.test(note)).sort((a, b) => a.length - b.length);
  const byWeight = [...assumptions, ...notes.filter((note) => !ASSUMPTION.test(note))];
  let kept: string[] = [];
  for (const note of byWeight) {
    const tried = notes.filter((each) => each === note || kept.includes(each));
    if (tried.join('').length <= MOST_SMALL_PRINT && fitsIn({ ...text, notes: tried }, room)) kept = tried;
  }
  return { ...text, notes: kept };
}

const briefOf = (section: Section): Section => (section.brief ? { lines: section.brief } : section);

/** The answer, then as far as `room` goes: pinned sections, warnings, the reason and some small print. */
export function glanceOf(whole: ReplyText, room: number = MOST_CHARACTERS): Glance {
  const { warnings, sections, notes } = whole;
  const reason = sections.find(({ pinned }) => !pinned);
  const wanted = sections.filter((section) => section.pinned || section === reason);
  const isPlain = wanted.length === sections.length && sections.every(({ brief }) => !brief);
  if (isPlain && fitsIn(whole, room)) return { text: whole, isWhole: true };

  const headline = clipped(whole.headline, room * HEADLINE_SHARE);
  let text: ReplyText = { ...NOTHING, headline, warnings: firstWarnings(warnings, 0) };
  for (const section of wanted.filter(({ pinned }) => pinned).map(briefOf)) {
    const lines = section.lines.map((line) => (section.aligned ? line : clipped(line, room * PINNED_LINE_SHARE)));
    text = withSection(text, { ...section, lines }, room);
  }

  const warned = (count: number): ReplyText => ({ ...text, warnings: firstWarnings(warnings, count) });
  const areAllShown = fitsIn(warned(warnings.length), room);
  text = warned(areAllShown ? warnings.length : mostThat(warnings.length, (count) => fitsIn(warned(count), room)));

  if (reason) {
    const { sections: shown } = withSection(text, briefOf(reason), room);
    // The reason was fitted last, but is read in its own place.
    const ahead = shown.slice(0, text.sections.length);
    const place = wanted.indexOf(reason);
    text = { ...text, sections: ahead.toSpliced(place, 0, ...shown.slice(ahead.length)) };
  }
  return { text: withSmallPrint(text, notes, room), isWhole: false };
}

/** The places of the follow-ups that wait behind More: all but one menu and `room` buttons, the pinned ones first. */
export function hiddenAmong(followUps: readonly FollowUp[], room: number): number[] {
  const placesOf = (test: (followUp: FollowUp) => boolean): number[] =>
    followUps.flatMap((followUp, index) => (test(followUp) ? [index] : []));
  const pinned = placesOf((followUp) => followUp.kind === 'button' && followUp.pinned === true);
  const others = placesOf((followUp) => followUp.kind === 'button' && !followUp.pinned);
  const menus = placesOf((followUp) => followUp.kind === 'menu' && followUp.entries.length > 0);
  return [...[...pinned, ...others].slice(room), ...menus.slice(1)];
}
