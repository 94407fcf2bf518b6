import type { ReplyText } from '../command-kit/reply.ts';
import { clip } from './limits.ts';

/** Zero-width. `cleanText` removes it again when a player pastes our text back. */
const BREAK = '\u200b';
const FENCE = '```';

/** One line of text that Discord shows as it is: no formatting, mention, link or emoji. */
function escapeLine(line: string): string {
  return line
    .replace(/[\\*_~|`[\]<]|:(?=[\w+-]+:)/g, '\\$&')
    .replace(/^(\s*)([#>+-])/, '$1\\$2')
    .replace(/^(\s*\d+)\.(?!\d)/, '$1\\.')
    .replace(/@(?=\S)|:(?=\/\/)|\.(?=[a-z]{2,}\/)/gi, `$&${BREAK}`);
}

/** A run of lines in one style. It can be cut after any of them. */
interface Block {
  readonly lines: readonly string[];
  readonly style: (line: string) => string;
  readonly fenced?: boolean;
  /** Set off from what comes before by a blank line. */
  readonly spaced?: boolean;
}

const bold = (line: string): string => line.trim() && `**${escapeLine(line.trim())}**`;
const small = (line: string): string => line.trim() && `-# ${escapeLine(line.trim())}`;
const code = (line: string): string => line.replaceAll('`', `\`${BREAK}`);

function topOf({ headline, warnings, sections }: ReplyText): Block[] {
  return [
    { lines: [headline], style: bold },
    { lines: warnings.map((warning) => `⚠ ${warning}`), style: escapeLine },
    ...sections.flatMap(({ title, lines, aligned }): Block[] => [
      { lines: title ? [title] : [], style: bold, spaced: true },
      { lines, style: aligned ? code : escapeLine, fenced: aligned, spaced: !title && !aligned },
    ]),
  ];
}

/** As much of `blocks` as fits in `room` characters, with every fence closed. */
function write(blocks: readonly Block[], room: number): { text: string; whole: boolean } {
  let text = '';
  for (const { lines, style, fenced, spaced } of blocks) {
    const close = fenced ? `\n${FENCE}` : '';
    let lead = (text ? (spaced ? '\n\n' : '\n') : '') + (fenced ? `${FENCE}\n` : '');
    let ending = '';
    for (const line of lines.flatMap((each) => each.split(/\r\n?|\n/))) {
      const left = room - text.length - lead.length - close.length;
      const styled = style(clip(line, room + 1));
      if (styled.length > left) {
        // Escaping at most doubles a line, so a third of what is left leaves room for its marks.
        const stub = left >= 120 && !fenced ? lead + style(clip(line, Math.floor(left / 3))) : '';
        return { text: text + stub + ending, whole: false };
      }
      text += lead + styled;
      lead = '\n';
      ending = close;
    }
    text += ending;
  }
  return { text, whole: true };
}

const blocksOf = (reply: ReplyText): Block[] => [...topOf(reply), { lines: reply.notes, style: small, spaced: true }];

export const fitsIn = (reply: ReplyText, limit: number): boolean => write(blocksOf(reply), limit).whole;

/** The reply within `limit` characters. If it has to be cut, `cutNote` says so, and the small print keeps a share. */
export function markdownOf(reply: ReplyText, limit: number, cutNote: string): { text: string; whole: boolean } {
  const all = write(blocksOf(reply), limit);
  if (all.whole) return all;
  const foot = write([{ lines: [cutNote, ...reply.notes], style: small }], Math.floor(limit / 3)).text;
  return { text: `${write(topOf(reply), limit - foot.length - 2).text}\n\n${foot}`, whole: false };
}

/** Makes a link of each command that begins a line. */
export function withMentions(markdown: string, ids: ReadonlyMap<string, string>): string {
  return markdown.replace(/^\/([a-z]+)/gm, (typed, name) => (ids.has(name) ? `</${name}:${ids.get(name)}>` : typed));
}

export function plainMarkdown(text: string, limit: number): string {
  return write([{ lines: [text], style: escapeLine }], limit).text;
}
