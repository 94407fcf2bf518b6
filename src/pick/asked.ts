// Which choice a /pick question is about. The free text may be any of them.
import { ALL_GAMES } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import { listOf, unfence } from '../input/text.ts';
import { liftRunWords, type RunWords } from '../run/run-words.ts';
import { readDeckWork } from './deck-work.ts';
import { type Dilemma, PICK_KINDS, type PickKind } from './dilemma.ts';
import { readEvent } from './event.ts';
import { readFire } from './fire.ts';
import type { Namer } from './names.ts';
import { looksLikeOutcome } from './phrases.ts';
import { readReward } from './reward.ts';
import { readShop } from './shop.ts';
import { looksLikeStock } from './stock.ts';

export type PickOptions = Readonly<
  Partial<Record<'cards' | 'offer' | 'shop' | 'changes', string> & Record<'upgrade' | 'remove' | 'fire', boolean>>
>;

export interface Asked {
  readonly kind: PickKind;
  readonly text: string;
  /** What the free text says of the run: `silent a20`. */
  readonly said: RunWords;
}

/** Twice a full shop. */
const MOST_CHARACTERS = 800;

const OPENING =
  /^\s*(?:(?:which|what)(?: (?:card|relic|one))?\b)?\s*(?:(?:should|do|would) i\b|to\b)?\s*(?:(?:take|pick|choose)\b(?! (?:\d|an? ))(?: (?:from|between))?)?[\s:?]*/i;
const WHOLE_QUESTIONS: readonly (readonly [PickKind, RegExp])[] = [
  ['fire', /^((camp)?fire|rest( site)?|(rest|heal) or (upgrade|smith)|(upgrade|smith) or (rest|heal))\??$/i],
  ['upgrade', /^(upgrade|smith)\b(?! an? card[,;])[\s?]*/i],
  ['remove', /^(remove|removal|purge)\b(?! (an? card[,;]|\d))[\s?]*/i],
  ['shop', /^(shop|buy)\b[\s?]*/i],
];

/** A name such as Mini Regent is left whole. */
function withoutRunWords(text: string): { said: RunWords; rest: string } {
  const isName = (piece: string): boolean =>
    ALL_GAMES.some(({ cards, relics }) => cards.exact(piece).length + relics.exact(piece).length > 0);
  let said: RunWords = {};
  const pieces = text.split(/([,;\n])/).map((piece) => {
    if (isName(piece)) return piece;
    const lifted = liftRunWords(piece);
    said = { ...lifted.said, ...said };
    return lifted.rest;
  });
  return { said, rest: pieces.join('').replace(/^[\s,;:]+|[\s,;]+$/g, '') };
}

function fromFreeText(typed: string): Asked {
  if (looksLikeOutcome(typed)) return { kind: 'changes', text: typed, said: {} };
  // A price may be typed as `78 gold`, which is then not the player's.
  if (looksLikeStock(typed)) return { kind: 'shop', text: typed.replace(/^\s*(shop|buy)\b/i, ''), said: {} };
  const { said, rest } = withoutRunWords(typed);
  const text = rest.replace(OPENING, '');
  const [kind, pattern] = WHOLE_QUESTIONS.find(([, each]) => each.test(text)) ?? [];
  if (kind && pattern) return { kind, text: text.replace(pattern, ''), said };
  return { kind: looksLikeStock(text) ? 'shop' : 'cards', text, said };
}

export function askedOf(asking: PickOptions): Asked {
  const tooLong = PICK_KINDS.find((kind) => String(asking[kind]).length > MOST_CHARACTERS);
  if (tooLong) throw new InputError(`${tooLong} must be at most ${MOST_CHARACTERS} characters.`);
  const free = unfence(asking.cards ?? '');
  const kinds = PICK_KINDS.filter((kind) => kind !== 'cards' && asking[kind]);
  const [kind, another] = kinds;
  if (another) throw new InputError(`I answer one choice at a time, and that asks ${listOf(kinds)}.`);
  if (!kind && !free)
    throw new InputError('What are you choosing between?', {
      suggestion:
        'Name the cards, such as Carnage, Anger, Clash, or give offer, shop, changes, upgrade, remove or fire.',
      fixes: [
        { label: 'Rest or upgrade?', options: { fire: 'true' } },
        { label: 'Which upgrade?', options: { upgrade: 'true' } },
        { label: 'Which removal?', options: { remove: 'true' } },
      ],
    });
  if (!kind) return fromFreeText(free);
  const { said, rest } = withoutRunWords(free);
  if (kind === 'upgrade' || kind === 'remove') return { kind, text: rest, said };
  if (rest) throw new InputError(`I answer one choice at a time, and that asks cards and ${kind}.`);
  return { kind, text: kind === 'fire' ? '' : unfence(asking[kind]!), said };
}

export function readDilemma(namer: Namer, { kind, text }: Asked): Dilemma {
  if (kind === 'cards' || kind === 'offer') return readReward(namer, text, kind === 'offer');
  if (kind === 'upgrade' || kind === 'remove') return readDeckWork(namer, kind, text);
  if (kind === 'fire') return readFire(namer);
  return kind === 'shop' ? readShop(namer, text) : readEvent(namer, text);
}
