import { InputError } from './error.ts';

/** Past Unicode's own limit for stream-safe text, beyond which normalising takes quadratic time. */
const PILE_OF_ACCENTS = /\p{M}{31}/u;

/** Undoes what phones, editors and Discord do to text. Spaces keep their places, since drawings need them. */
export function cleanText(text: string): string {
  const visible = text.replace(/\p{Cf}/gu, '');
  if (PILE_OF_ACCENTS.test(visible)) throw new InputError("I can't read text with over 30 accents on one letter.");
  return visible
    .normalize()
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Zs} ]/gu, ' ')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/×/g, 'x')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
}

/** What stands inside the Markdown code fences, or the whole text if it has none. */
export function fenced(text: string): string {
  const inside = text.split('```').filter((_, index) => index % 2 === 1);
  if (inside.length > 0) return inside.map((block) => block.replace(/^[a-z]*\n/, '')).join('\n');
  return /^`([^`]+)`$/.exec(text.trim())?.[1] ?? text;
}

/** The text without its code fences. What stood round them stays, on lines of its own. */
export function unfence(text: string): string {
  const pieces = text.split('```');
  if (pieces.length === 1) return fenced(text);
  const bare = pieces.map((piece, index) => (index % 2 === 1 ? piece.replace(/^[a-z]*\r?\n/, '') : piece));
  return bare.filter((piece) => piece.trim() !== '').join('\n');
}

/** A player's word for a message: in quotes, on one line and of bounded length. */
export function quote(word: string): string {
  const line = word
    .slice(0, 200)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const characters = [...line];
  return `"${characters.length > 40 ? `${characters.slice(0, 39).join('')}…` : line}"`;
}

/** `a, b and c`. */
export function listOf(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** `1 elite`, `2 elites`. */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
