// Chat's decoration comes off here, for every command. Each pattern asks for what Discord itself needs, a closing mark
// or a space after a bullet, since the same signs are also a burning elite, a hit count, an id or part of a drawing.

/** Longer text came from a program, and no person decorated it. */
export const MOST_CHAT_LENGTH = 20_000;

/** Mentions, timestamps, custom emoji, and the last two as they look when copied. */
const TAGS = [
  /<(?:@[!&]?|#|t:-?|a?:\w{1,32}:|\/[\w -]{1,98}:)\d{1,20}(?::\w)?>/g,
  /(?<!\S)@\p{L}[\p{L}\p{N}_.]{0,31}/gu,
  /(?<!\S):[a-z][\w~]{1,31}:(?!\S)/gi,
];
const MASKED_LINK = /\[([^[\]\n]{1,200})\]\(<?https?:\/\/[^\s)]{1,2000}\)/g;
const LINK = /<?https?:\/\/\S+/g;
/** The writer took these words back. */
const CROSSED_OUT = /~~[^~\n]{1,2000}~~/g;

/** Each keeps its first group. */
const EMPHASES = [
  /\*\*\*(?=[^\s*])([^*]{1,2000})\*\*\*/g,
  /(?<![\p{L}\p{N}]\*?(?=\*\*\s))\*\*(?!\*)((?:[^*]|\*(?!\*)){1,2000}?\*?)\*\*(?!\*)/gu,
  /\|\|(?=[^\s|])((?:[^|]|\|(?!\|)){1,2000})(?<=\S)\|\|/g,
  /(?<![\p{L}\p{N}_\\/|])__(?=[\p{L}\p{N}*_?$])([^\n]{1,2000}?)(?<=\S)__(?![\p{L}\p{N}_])/gu,
  /(?<![\p{L}\p{N}*\\/?$])\*(?=[\p{L}\p{N}_])([^*\n]{1,2000})(?<=\S)\*(?![\p{L}\p{N}*])/gu,
  /(?<![\p{L}\p{N}_\\/|])_(?=[\p{L}\p{N}?$])([^_\n]{1,2000})(?<=\S)_(?![\p{L}\p{N}_])/gu,
  /(?<!`)``?([^`]{1,2000})``?(?!`)/g,
];
const ESCAPED = /\\([*~`>#])|(?<=\p{L})\\(_)(?=\p{L})/gu;

const QUOTE = /^ {0,3}(?:>>> |>(?: |$|(?=\p{L})))+/gmu;
const HEADING = /^ {0,3}(?:#{1,3}|-#) +/gm;
const RULE = /^ *(?:-{3,}|\*{3,}) *$/gm;
/** In a level graph and round JSON, `#` begins a comment. */
const HAS_COMMENTS = /\S ?(?:--|->|<-|—|→) ?\S|\{\s*"/;

function withoutEmphasis(text: string): string {
  const unlinked = text.replace(MASKED_LINK, '$1').replace(LINK, '').replace(CROSSED_OUT, '');
  const untagged = TAGS.reduce((rest, tag) => rest.replace(tag, ''), unlinked);
  const plain = EMPHASES.reduce((rest, emphasis) => rest.replace(emphasis, '$1'), untagged);
  return plain.replace(ESCAPED, '$1$2');
}

function withoutBullets(text: string): string {
  // Beside a line that adds a card, a dash takes one away.
  const hasSigns = /^ *\+ ?\p{L}/mu.test(text);
  const dashless = hasSigns ? text : text.replace(/^ *[-–—] +(?=\S)/gm, '');
  const dotless = dashless.replace(/^ *[•◦▪‣·] */gm, '');
  // One star before a room's letter is the burning elite.
  const starred = dotless.match(/^ *\* +\S/gm)?.length ?? 0;
  return dotless.replace(starred > 1 ? /^ *\* +(?=\S)/gm : /^ *\* +(?=\p{L}{2}|\d)/gmu, '');
}

const MARKER = /(?<!\S)(?:(\d{1,2})(?:\.(?: +|(?=\p{L}))|\) *)|\((\d{1,2})\) +)(?=\S)/gu;
/** A list may open a line, or follow its label. */
const OPENS_LIST = /(?:^|:|\b(?:hand|have|cards|deck|enemies|vs|paths))\s*$/i;
const LABELS_A_NUMBER = /\b(?:turn|energy|block|hp|act|floor|game|ascension|attack)\s*:\s*$/i;

const isInBrackets = (before: string): boolean => before.lastIndexOf('(') > before.lastIndexOf(')');

/** Markers must count up, so that a sentence which ends in a number keeps it. */
function withoutNumbering(text: string): string {
  let last = 0;
  return text.replace(/^.+$/gm, (line) => {
    let listed = false;
    return line
      .replace(MARKER, (marker, dotted, bracketed, at: number) => {
        const number = Number(dotted ?? bracketed);
        const before = line.slice(0, at);
        const opensLine = before.trim() === '';
        const hasSecond = /\s\(?2[.)]/.test(line.slice(at));
        const isFirst = number === 1 && OPENS_LIST.test(before) && !LABELS_A_NUMBER.test(before);
        const begins = isFirst && (opensLine || hasSecond || before.includes(':'));
        const continues = last > 0 && number === last + 1 && (opensLine || listed);
        if (isInBrackets(before) || !(begins || continues)) return marker;
        const separator = listed ? '; ' : '';
        last = number;
        listed = true;
        return separator;
      })
      .replace(/[,;]? +; /g, '; ');
  });
}

function withoutDecoration(text: string): string {
  const unquoted = text.replace(QUOTE, '').replace(RULE, '');
  const unheaded = HAS_COMMENTS.test(text) ? unquoted : unquoted.replace(HEADING, '');
  return withoutNumbering(withoutBullets(withoutEmphasis(unheaded)));
}

/** Discord shows a fence's inside as it is, so only a list's markers are decoration there. */
function undecorateProse(text: string): string {
  const pieces = (/^ *> ?```/m.test(text) ? text.replace(QUOTE, '') : text).split('```');
  const plain = pieces.map((piece, index) =>
    index % 2 === 0 ? withoutDecoration(piece) : withoutNumbering(withoutBullets(piece)),
  );
  return plain.join('```');
}

/** Text as it would be without markdown, mentions, emoji, quotes, bullets and numbering. JSON and fences stay. */
export function undecorate(text: string): string {
  if (text.length > MOST_CHAT_LENGTH) return text;
  const start = text.search(/\{\s*"/);
  if (start < 0) return undecorateProse(text);
  const end = Math.max(text.lastIndexOf('}') + 1, start);
  const untagged = (around: string): string => withoutEmphasis(around.replace(QUOTE, ''));
  return untagged(text.slice(0, start)) + text.slice(start, end) + untagged(text.slice(end));
}
