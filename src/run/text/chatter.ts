// What a chat message holds besides the position: a question, greetings, and facts that do not bear on a turn.
import type { Catalog, Named } from '../../input/names.ts';
import { cleanText, quote } from '../../input/text.ts';
import { KINDS } from './scan-names.ts';
import { flush } from './scan-numbers.ts';
import type { Scan } from './scan-state.ts';

export type TurnWish = 'lethal' | 'survive' | 'block';

const CAN_I =
  '(?:(?:how )?(?:can|could|do|will) (?:i|we)|(?:is there )?any way (?:to|i can)|is it possible to|do you think (?:i|we)(?: can)?)';
const THEM = '(?: (?:it|him|her|them(?: all| both)?|this|that|everything))?';
const NOW = '(?: (?:this turn|here|now|this))*';

const QUESTIONS: Readonly<Record<TurnWish, string>> = {
  lethal: [
    `(?:${CAN_I} (?:have|get|find)|have i got|is (?:this|that|it|there)|any) (?:a )?lethal`,
    `${CAN_I} (?:kill|win|finish)${THEM}(?: off)?`,
    'lethal(?= ?\\?)',
  ].join('|'),
  survive: `${CAN_I} (?:survive|live|die|not die)${THEM}|am i (?:just )?(?:dead|(?:going to|gonna) die)|is this survivable`,
  block: `${CAN_I} (?:full(?:y)?[ -]?block${THEM}|block (?:it all|all of it|everything|this)|take no damage)|full[ -]?block(?= ?\\?)`,
};

const PLEASANTRIES = [
  '(?:hey|hi|hello|yo|ok|okay|so)(?: (?:guys|all|everyone|folks|chat|bot))?',
  '(?:thanks|thank you|thx|ty)(?: (?:guys|all|in advance))?|tia|lol|lmao|plz|hmm+',
  "what(?:'?s| is) (?:the|my) (?:best |right )?(?:play|line|move)",
  'what (?:do|should|would|can) (?:i|you|we) (?:do|play)|wwyd',
  '(?:any )?(?:ideas|advice|thoughts|tips)|(?:i need |need |please |can (?:you|someone|anyone) )?help(?: me)?(?: out)?(?: with this(?: one| turn| fight)?)?|best (?:play|line|move)',
  '(?:at |on )?full (?:hp|health)',
].join('|');

const GAME = '(?:sts|slay the spire|spire) ?([12])';

/** These are skipped too, but the reply says so. */
const ASIDES = [
  'should i\\b[^\\n?.;\\d]{0,80}(?=[\\n?.;]|$)',
  '\\d+ ?gold(?![ -]plated)|gold:? ?\\d+',
  'act [1-4]',
  '(?:elite|boss|hallway)(?: fight)?',
].join('|');

const here = (source: string): RegExp => new RegExp(`(?:${source})${NOW}(?![\\p{L}\\d'-])[ ?!]*`, 'iuy');
const SILENT = here([...Object.values(QUESTIONS), PLEASANTRIES, GAME].join('|'));
const SAID = here(ASIDES);

/** The yes-or-no question that comes first in the text. `dying`: "yes" would be the bad news. */
export function questionIn(text: string): { asked: TurnWish; dying: boolean } | undefined {
  const clean = cleanText(text);
  const found = Object.entries(QUESTIONS).flatMap(([asked, source]) => {
    const match = new RegExp(`\\b(?:${source})\\b`, 'i').exec(clean);
    return match ? { asked: asked as TurnWish, dying: /dead|(?<!not )die/i.test(match[0]), at: match.index } : [];
  });
  return found.sort((a, b) => a.at - b.at)[0];
}

/** The game that the text names, as in `sts2`. */
export function gameIn(text: string): 1 | 2 | undefined {
  const [, digit] = new RegExp(`\\b${GAME}\\b`, 'i').exec(text) ?? [];
  return digit === undefined ? undefined : digit === '1' ? 1 : 2;
}

export function skipChatter(scan: Scan): boolean {
  const { words, draft, lexicon } = scan;
  const silent = words.span(SILENT);
  const length = silent || words.span(SAID);
  if (length === 0) return false;
  // Hello World is a card.
  if (KINDS.some((kind) => (words.name(lexicon[kind] as Catalog<Named>)?.length ?? 0) >= length)) return false;
  flush(scan);
  if (!silent) draft.assumptions.add(`I skipped ${quote(words.typed(length))}.`);
  words.at += length;
  return true;
}
