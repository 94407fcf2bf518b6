// Any other choice, such as an event's, told by what each outcome does.
import { InputError } from '../input/error.ts';
import { listOf, quote } from '../input/text.ts';
import { type Alternative, allChanges, type Change, skip, type Thing } from './change.ts';
import type { Dilemma } from './dilemma.ts';
import { rankingOf } from './judge.ts';
import type { Namer } from './names.ts';
import { readOutcome } from './phrases.ts';

const MOST_OUTCOMES = 8;
const MOST_NAME_LENGTH = 60;
/** `[Pray] heal 10 hp`, `Pray: heal 10 hp`. */
const LABEL = /^(?:\[([^\]]{1,30})\]|(?!curse)(\p{L}[\p{L}' ]{0,29}):)\s*/iu;
const PAYMENT = /\b(?:pay|spend) (\d+) ?g/i;

function heldFor(change: Change): Thing[] {
  if (change.kind === 'lose') return [change.thing];
  return change.kind === 'deck' && typeof change.card === 'object' ? [{ kind: 'card', card: change.card }] : [];
}

function givesPotion(change: Change): boolean {
  if (change.kind === 'gain') return change.thing.kind === 'potion';
  return change.kind === 'random' && change.pool.of === 'potion';
}

function alternativeOf(namer: Namer, text: string, index: number): Alternative & { price: number } {
  const [label = '', bracketed, plain] = LABEL.exec(text) ?? [];
  const name = [...(bracketed ?? plain ?? text)];
  return {
    name: name.length > MOST_NAME_LENGTH ? `${name.slice(0, MOST_NAME_LENGTH - 1).join('')}…` : name.join(''),
    id: String(index),
    index,
    changes: readOutcome(namer, text.slice(label.length)),
    price: Number(PAYMENT.exec(text)?.[1] ?? 0),
  };
}

export function readEvent(namer: Namer, text: string): Dilemma {
  const texts = text
    .split(/[;|\n]|,?\s(?:or|vs\.?)\s/i)
    .map((each) =>
      each
        .replace(/^\s*(\d[.)]|[*•]|or)\s/i, '')
        .replace(/\s+/g, ' ')
        .replace(/\?$/, '')
        .trim(),
    )
    .filter((each) => each !== '');
  if (texts.length === 0) throw new InputError('What are the outcomes?', { suggestion: 'Part them with semicolons.' });
  if (texts.length > MOST_OUTCOMES) throw new InputError(`I weigh at most ${MOST_OUTCOMES} outcomes at once.`);
  const alternatives = texts.map((each, index) => alternativeOf(namer, each, index));
  const changes = allChanges(alternatives.flatMap((alternative) => alternative.changes));
  const dearest = Math.max(...alternatives.map(({ price }) => price));
  return {
    held: changes.flatMap(heldFor),
    gold: dearest > 0 ? dearest : undefined,
    givesPotions: changes.some(givesPotion),
    rank(judge) {
      const open = alternatives.filter(({ price }) => price <= judge.state.gold);
      const dear = alternatives.filter((each) => !open.includes(each)).map(({ name }) => quote(name));
      // One outcome alone asks whether to take it.
      const all = alternatives.length === 1 || open.length === 0 ? [...open, skip('Leave')] : open;
      const notes = dear.length > 0 ? [`Too dear: ${listOf(dear)}.`] : [];
      return rankingOf(
        all.map((alternative) => judge.weigh(alternative)),
        { notes },
      );
    },
  };
}
