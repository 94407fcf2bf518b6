// Which command a text or a file is for.
import { readRunFile } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import type { InputFile } from '../input/file.ts';
import { looksLikeGameFile } from '../input/game-file-text.ts';
import { isDrawing } from '../map/drawing.ts';
import { queryOfChat } from './chat-query.ts';
import { mentionsIn } from './mentions.ts';
import { asking, COACHED, type Coached, type CoachQuery } from './query.ts';

/** Longer text is no chat, so only its form and its labels are looked at. */
const LONGEST_CHAT = 10_000;

const COMMAND = new RegExp(String.raw`^\s*/(${COACHED.join('|')})\b`, 'i');
/** In this order, since a position has a `deck:` too. */
const LABELS: readonly (readonly [Coached, RegExp])[] = [
  ['turn', /(?<!\S)(hand|enemies|enemy):/i],
  ['fight', /(?<!\S)encounter:/i],
  ['neow', /(?<!\S)act1:|(?<!\S)seed:.*\soffer:|(?<!\S)offer:.*\sseed:/is],
  ['pick', /(?<!\S)(offer|changes):|(?<!\S)(fire|upgrade|remove):\s*true/i],
  ['route', /(?<!\S)(seed|map|from|path):/i],
];

/** Text that names its command, as `/route style:elites` does. */
export function commandIn(text: string): CoachQuery | undefined {
  const [head, name] = COMMAND.exec(text) ?? [];
  const command = COACHED.find((each) => each === name?.toLowerCase());
  return command && asking(command, text.slice(head!.length));
}

/** A mod's dump can also be read as a save, but only a dump has a hand. */
const isDump = (text: string): boolean => /"hand"\s{0,9}:/.test(text);

function commandForGameFile(file: InputFile): Coached {
  if (isDump(file.text)) return 'turn';
  const { game, run } = readRunFile(file) ?? {};
  if (!game || !run) throw new InputError('That is not a save, a run history or a dump of a fight.');
  const [now] = run.acts;
  const isAtFoot =
    run.kind === 'save' && now?.act === 1 && !now.standsAt && now.walked.length <= Number(game.hasAncients);
  const hasOffers = !run.noOffers && run.openings?.[0]?.taken === undefined;
  return isAtFoot && hasOffers ? 'neow' : 'route';
}

function queryOfText(text: string): CoachQuery | undefined {
  const named = commandIn(text);
  if (named) return named;
  if (isDrawing(text)) return asking('route', text);
  const labelled = LABELS.find(([, label]) => label.test(text));
  if (labelled) return asking(labelled[0], text);
  if (text.length > LONGEST_CHAT) return asking('route', text);
  return queryOfChat(text);
}

const UNKNOWN = "I can't tell what that asks.";
export const WHAT_TO_SEND =
  'Send a screenshot or a save, or type a seed, the cards on offer, a shop, a position or "rest or smith?".';

/** The file goes on to the command, unless it was only a question. */
export function queryOf(text = '', attached?: InputFile): CoachQuery & { readonly file?: InputFile } {
  const isPasted = !attached && looksLikeGameFile(text) && !isDrawing(text);
  const file = isPasted ? { name: 'paste', text } : attached;
  const words = isPasted ? '' : text;
  if (file && looksLikeGameFile(file.text) && !isDrawing(file.text)) {
    const command = commandForGameFile(file);
    if (command === 'turn') return { ...asking('turn', words), file };
    const query = words ? queryOfText(words) : undefined;
    const passedOver = mentionsIn(words).others.join(' ') || undefined;
    return { ...(query ?? { command, options: {}, passedOver }), file };
  }
  const query = queryOfText([file?.text, words].filter(Boolean).join('\n'));
  if (query) return query;
  // Any word may be a seed, but few are meant as one.
  const isOneWord = /^[a-z\d]{1,13}$/i.test(words.trim());
  const fixes = isOneWord ? [{ label: 'It is a seed', options: { text: `seed:${words.trim()}` } }] : [];
  throw new InputError(UNKNOWN, { suggestion: WHAT_TO_SEND, fixes });
}
