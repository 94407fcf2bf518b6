// Cuts a message into the lines that each hold a path, and takes off labels and talk.
import { isTalk } from '../input/talk.ts';
import { quote } from '../input/text.ts';
import { type DoubtfulWord, isPlural, parseRoomKinds, pathWords } from './path-rooms.ts';
import { kindsInWord } from './room-words.ts';

export interface PathLines {
  readonly lines: string[];
  /** Titles and labels that may have said something. */
  readonly passedOver: string[];
  /** With any, `lines` is only the likeliest cut. */
  readonly doubts: DoubtfulWord[];
}

const NAME = String.raw`(?:(?:far )?(?:left|right)|first|second|third|other|middle|mid|cent(?:er|re))(?: (?:path|route|side))?|(?:path|route|option) #?\w`;
/** A slash command's option turns line breaks into spaces, and then only a label shows where a path starts. */
const BEFORE_LABEL = new RegExp(String.raw`(?<!far|path|route|option) (?=(?:${NAME})\b|[a-d\d][:)])`, 'gi');
/** `Left:`, `2)`, `2.`, `#2`, `Path 2`, `b)` or a bullet. */
const LABEL =
  /^(?:[^:]{1,40}:|\(?(?:\d{1,2}|[a-z])\)|(?:path|route|option) +#?(?:\d{1,2}|[a-z])\b|#\d{1,2}|\d{1,2}(?:\.| ?[-–—=] )|[•*] )/i;

const wordsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);
const isSymbol = (word: string): boolean => kindsInWord(word.toLowerCase().replace(/[,.]$/, '')) !== undefined;
const isRoomWord = (word: string): boolean => isSymbol(word) && !/^[ab]$/i.test(word);
const isPlain = (word: string): boolean =>
  isTalk(word) || /^(?:#?\d|[a-z]|first|second|third|other|[^\p{L}\p{N}?$]+)[:.)]?$/iu.test(word);
const roomsIn = (text: string): number => parseRoomKinds(text)?.length ?? 0;

/** No act has two burning elites side by side, so these stars are emphasis. */
const withoutEmphasis = (text: string): string =>
  text.replace(/\*{2,}|__/g, '').replace(/(?<!\S)([*_])(?=\S)([^*_\n]{1,200})(?<=\S)\1(?!\w)/g, '$2');

/** Prose, as opposed to a path with a slip in it. */
function isProse(line: string): boolean {
  const words = pathWords(line).flat();
  const otherLetters = line.match(/[cdf-ln-qu-z]/gi) ?? [];
  const rooms = words.filter((word) => word !== 'a' && !isTalk(word) && kindsInWord(word));
  return otherLetters.length >= 2 && rooms.length * 3 < words.length && !/[?$]./.test(line) && roomsIn(line) === 0;
}

/** `should I go M ? R` and `M E R, thanks`. */
function withoutTalk(line: string): string {
  const words = wordsIn(line);
  const staysFirst = (word: string, at: number): boolean =>
    !isTalk(word) || /^neow/i.test(word) || (/^one$/i.test(word) && isSymbol(words[at + 1] ?? ''));
  const first = words.findIndex((word, at) => staysFirst(word, at) || (isSymbol(word) && /^[A-Z?]+$/.test(word)));
  const last = words.findLastIndex((word) => !isTalk(word) || (isSymbol(word) && /^[A-Z?]+$/.test(word)));
  if (words.length === 1 && isSymbol(line)) return line;
  return first < 0 ? '' : words.slice(first, last + 1).join(' ');
}

/** Under headings of their own, the lines down to the next heading are one path. */
function joinUnderHeadings(lines: readonly string[]): readonly string[] {
  const isHeading = (line: string): boolean => new RegExp(`^(?:${NAME}):?$`, 'i').test(line);
  if (lines.filter(isHeading).length < 2) return lines;
  const joined: string[] = [];
  let open = false;
  for (const line of lines) {
    if (isHeading(line)) joined.push('');
    else if (open && (roomsIn(line) === 1 || pathWords(line).flat().length === 2))
      joined.push(`${joined.pop()}, ${line}`);
    else joined.push(line);
    open ||= isHeading(line);
  }
  return joined.filter(Boolean);
}

/** `/`, `|` and "or" part paths, unless something else does that already. */
function alternativesIn(line: string, alone: boolean, doubts: DoubtfulWord[]): string[] {
  const parts = line.split(/[|/]| or /i).filter((part) => part.trim());
  if (alone || parts.length < 2) return parts;
  if (!/ or /i.test(line) && parts.every((part) => roomsIn(part) === 1)) return [parts.join(', ')];
  if (parts.every(roomsIn) && / or |\S\/\S/i.test(line)) {
    doubts.push({ word: line, problem: `Is ${quote(line)} several paths, or one with a fork? Type each way in full.` });
  }
  return parts;
}

/** `1 M ? R; 2 M E R` and `A M ? R; B M E R` are labelled, while `1 fight; 2 fights` are counted. */
function withoutBareLabels(lines: readonly string[], doubts: DoubtfulWord[]): string[] {
  const heads = lines.map((line) => /^(\d{1,2}(?!\d|x| x)|[a-h](?=[ .]))[ .]*(.*)$/is.exec(line));
  const inTurn = heads.every((head, at) => [`${at + 1}`, 'abcdefgh'[at]].includes(head?.[1]?.toLowerCase()));
  const nouns = heads.map((head) => pathWords(head?.[2] ?? '')[0]?.[0] ?? '');
  const counted = nouns.some(isPlural);
  if (lines.length > 1 && inTurn && !counted) {
    const glued = /^\d[^\s.]/.test(lines[1]!);
    if (/^\d/.test(lines[1]!) && (glued || heads.some((head) => /(?<!x)\d/.test(head![2]!)))) {
      doubts.push({ word: lines[1]!, problem: `Does the number in ${quote(lines[1]!)} count rooms or name the path?` });
      return [...lines];
    }
    return heads.map((head) => head![2]!);
  }
  for (const [at, line] of lines.entries()) {
    if (
      /^(?:[2-9]|\d\d) /.test(line) &&
      nouns[at]!.length <= 3 &&
      !/^\d+ (?:x |\S{1,2}(?: rooms)?(?:,|$))/.test(line)
    ) {
      doubts.push({ word: line, problem: `Does the number in ${quote(line)} count rooms or name the path?` });
    }
  }
  return [...lines];
}

/** `M ? M R, M E M R` and `M ? R and M E R`. */
function splitRunOn(line: string, doubts: DoubtfulWord[]): string[] {
  const parts = line.split(/,| and /i).filter((part) => part.trim());
  const isSymbols = (part: string): boolean => roomsIn(part) >= 3 && /^[mertsab?$*!\s>→-]+$/i.test(part);
  if (parts.length < 2 || !parts.every(isSymbols)) return [line];
  doubts.push({ word: line, problem: `Is ${quote(line)} one path or ${parts.length}? Put ; between paths.` });
  return parts;
}

/** A fork has few ways, and they are seldom all named one to a line. */
function joinColumn(lines: readonly string[], text: string, doubts: DoubtfulWord[]): string[] {
  if (lines.length < 4 || !text.includes('\n') || lines.some((line) => roomsIn(line) !== 1)) return [...lines];
  doubts.push({ word: text, problem: 'Is each line a path, or a room of one path? Put ; between paths.' });
  return [lines.join(', ')];
}

/** The `?` of `M ? R or M E R?` may end the question, and that of `rest?` does. */
function withoutQuestionMark(lines: readonly string[], doubts: DoubtfulWord[]): string[] {
  const last = lines.at(-1) ?? '';
  const cut = last.replace(/(?<=[a-z]{4}|[\s,>-][a-z$])\?+$/i, '');
  if (cut === last || !/[\s,>-]|[cdf-ln-qu-z]/i.test(cut)) return [...lines];
  const matters = /(?<![a-z])[a-z$]$/i.test(cut) && lines.slice(0, -1).every((line) => roomsIn(line) !== roomsIn(cut));
  if (matters) doubts.push({ word: last, problem: `Is the last ? of ${quote(last)} a room?` });
  return [...lines.slice(0, -1), cut];
}

export function pathLines(typed: string): PathLines {
  const passedOver: string[] = [];
  const doubts: DoubtfulWord[] = [];
  const passOver = (text: string): void => {
    if (!wordsIn(text).every(isPlain)) passedOver.push(text);
  };
  const withoutLabel = (line: string): string => {
    const label = LABEL.exec(line.trim())?.[0] ?? '';
    if (label.endsWith(':') && wordsIn(label.slice(0, -1)).filter(isRoomWord).length > 1) {
      doubts.push({ word: label, problem: `Is ${quote(label)} a label, or part of the path?` });
      return line.replace(':', ' ');
    }
    passOver(label);
    return line.trim().slice(label.length);
  };

  const text = withoutEmphasis(typed);
  const rows = text.split('\n').flatMap((row) => row.trim() || []);
  const kept = joinUnderHeadings(rows).filter((row, at, all) => {
    const isAside = all.length > 1 && (at === 0 || at === all.length - 1) && isProse(row.replace(LABEL, '') || row);
    const aside = isAside && (at === 0 || !LABEL.test(row));
    if (aside) passOver(row);
    return !aside;
  });
  const numbered = (row: string): string => (/(?<!\S)1\. /.test(row) ? row.replace(/ (?=\d\. )/g, ';') : row);
  const statements = kept
    .flatMap((row) => numbered(row).split(/;| (?:vs\.?|versus) /i))
    .flatMap((row) =>
      /^[^:]{1,40}:[^:]*$/.test(row) && !roomsIn(row.split(BEFORE_LABEL)[0]!) ? row : row.split(BEFORE_LABEL),
    )
    .map((row) => withoutTalk(withoutLabel(row)))
    .filter((row) => /[\p{L}\p{N}\p{So}?$*]/u.test(row));
  const lines = statements
    .flatMap((row) => alternativesIn(row, statements.length === 1, doubts))
    .map((line) => withoutTalk(withoutLabel(line)))
    .filter(Boolean);
  const bare = withoutBareLabels(lines, doubts);
  const apart = bare.length === 1 ? splitRunOn(bare[0]!, doubts) : joinColumn(bare, text, doubts);
  return { lines: withoutQuestionMark(apart, doubts), passedOver, doubts };
}
