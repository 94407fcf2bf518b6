// `Vantom`, `act 2's boss is Kaiser Crab`, `Terror Eel as the second elite`, `Darv in act 3`.
import type { MeetingKind } from '../games/api/neow.ts';
import type { Meeting, SeedRules } from '../games/api/seeds.ts';
import { InputError } from '../input/error.ts';
import { countOf, listOf } from '../input/text.ts';
import type { Literal } from './wish.ts';

export const ORDINALS: readonly string[] = ['first', 'second', 'third'];
const NOUNS: Readonly<Record<MeetingKind, string>> = { boss: 'boss', elite: 'elite', ancient: 'Ancient' };
const ARTICLES: Readonly<Record<MeetingKind, string>> = { boss: 'a', elite: 'an', ancient: 'an' };

const ACT = /\b(?:act ?|a)(\d)(?:['’]?s)?\b/;
const ORDINAL = /\b(?:first|second|third|1st|2nd|3rd|last|final)\b/;
const KIND = /\b(?:boss|elite|ancient)\b/;
const FILLERS = /\b(?:the|an?|my|is|as|in|of|for|meet)\b|[:=]/g;

/** What a phrase says besides the name. */
export interface Role {
  readonly act?: number;
  readonly ordinal?: string;
  readonly kind?: string;
}

export interface MeetingRead {
  /** Any of them will do. */
  readonly reads: Omit<Literal, 'not'>[];
  readonly role: Role;
}

function roleIn(text: string): Role {
  const [, act] = ACT.exec(text) ?? [];
  return {
    act: act === undefined ? undefined : Number(act),
    ordinal: ORDINAL.exec(text)?.[0],
    kind: KIND.exec(text)?.[0],
  };
}

function inRole(named: readonly Meeting[], { act, kind }: Role): Meeting[] {
  const { name, kind: itsKind } = named[0]!;
  const what = `${name} is ${ARTICLES[itsKind]} ${NOUNS[itsKind]} of act ${listOf(
    named.map((each) => String(each.act)),
    'or',
  )}`;
  if (kind !== undefined && kind !== itsKind) throw new InputError(`${what}, and no ${NOUNS[kind as MeetingKind]}.`);
  const fitting = named.filter((each) => each.act === (act ?? each.act));
  if (fitting.length === 0) throw new InputError(`${what}, not of act ${act}.`);
  return fitting;
}

/** From 0. A run meets all of an act's bosses, but perhaps only its first elite. */
function placesOf({ kind, act, places, name }: Meeting, role: Role): number[] {
  const every = Array.from({ length: places }, (_, place) => place);
  if (role.ordinal === undefined) return kind === 'elite' ? [0] : every;
  const isLast = role.ordinal === 'last' || role.ordinal === 'final';
  if (isLast && kind === 'elite')
    throw new InputError('Which elite is the last depends on your route.', { suggestion: `Try: third elite ${name}.` });
  if (isLast) return every.slice(-1);
  const place =
    ORDINALS.indexOf(role.ordinal) >= 0 ? ORDINALS.indexOf(role.ordinal) : Number.parseInt(role.ordinal, 10) - 1;
  // "The second boss" may be that of act 2.
  if (kind !== 'elite' && role.act === undefined && place === act - 1) return every;
  if (place < places) return [place];
  throw new InputError(
    `Act ${act} has ${countOf(places, NOUNS[kind])} at this ascension, so ${name} can't be its ${ORDINALS[place]}.`,
  );
}

/** `before` is the role of the phrase that a bare name goes on with. */
export function readMeeting(
  text: string,
  how: 'exact' | 'match',
  rules: SeedRules,
  before?: Role,
): MeetingRead | undefined {
  const { meetings, whyNoMeetings } = rules;
  // The Slime Boss has its kind in its name.
  const isName = meetings[how](text).length > 0;
  const name = [ACT, ORDINAL, KIND, FILLERS].reduce((left, words) => left.replace(words, ''), text);
  const found = meetings[how](isName ? text : name);
  if (found.length === 0) return undefined;
  if (whyNoMeetings) throw new InputError(whyNoMeetings);
  const named = meetings.entries.filter(({ id }) => id === found[0]!.id);
  const inherited =
    before?.kind === named[0]!.kind && named.some(({ act }) => act === (before.act ?? act)) ? before : {};
  const role = isName ? inherited : roleIn(text);
  const reads = inRole(named, role).flatMap((meeting) => {
    const { kind, id, act, places } = meeting;
    return placesOf(meeting, role).map((place) => ({
      want: { kind, id, act, place },
      text: `act ${act}'s ${places > 1 ? `${ORDINALS[place]} ` : ''}${NOUNS[kind]} is ${meeting.name}`,
    }));
  });
  return { reads, role: { ...role, kind: named[0]!.kind } };
}
