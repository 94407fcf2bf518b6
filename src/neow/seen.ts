import type { Game } from '../games/api/game.ts';
import type { NeowRules, Seen } from '../games/api/neow.ts';
import { InputError } from '../input/error.ts';
import { Catalog, type Named } from '../input/names.ts';
import { unfence } from '../input/text.ts';

/** What is on the player's screen, as typed. */
export interface SeenInput {
  readonly act1?: string;
  readonly offer?: string;
  readonly pick?: string;
  readonly cards?: string;
  readonly fights?: string;
}

const MOST_NAMES = 20;
const MOST_WORDS = 60;
const JOINING_WORD = /^(and|then|for|or|[&+/|>-]|\d[.)])$/i;

/** Names that were typed with no comma between them, if the whole text is made of names. */
function splitRunOn(catalog: Catalog<Named>, words: readonly string[]): string[] | undefined {
  if (words.length === 0) return [];
  for (let length = words.length; length > 0; length--) {
    const name = words.slice(0, length).join(' ');
    if (catalog.exact(name).length === 0) continue;
    const rest = splitRunOn(catalog, words.slice(length));
    return rest && [name, ...rest];
  }
  return JOINING_WORD.test(words[0]!) ? splitRunOn(catalog, words.slice(1)) : undefined;
}

function namesIn(catalog: Catalog<Named>, typed = ''): string[] {
  const pieces = unfence(typed)
    .split(/[,;\n\t]/)
    .map((piece) => piece.trim())
    .filter(Boolean);
  if (pieces.length > MOST_NAMES) throw new InputError(`A list here takes at most ${MOST_NAMES} names.`);
  return pieces.flatMap((piece) => {
    const words = piece.split(/\s+/);
    return (words.length <= MOST_WORDS && splitRunOn(catalog, words)) || [piece];
  });
}

function idsIn(catalog: Catalog<Named>, typed?: string): string[] {
  return namesIn(catalog, typed).map((name) => catalog.resolve(name).id);
}

/** Each character has a Strike of its own, and any of them will do. */
function cardsIn({ cards }: Game, typed?: string): string[] {
  return namesIn(cards, typed?.replace(/\+\d*/g, '')).map((name) => {
    const matches = cards.match(name);
    return (new Set(matches.map((card) => card.name)).size === 1 ? matches[0]! : cards.resolve(name)).id;
  });
}

/** The form has one input for the act and the offers, so an act is read from among the offers too. */
function liftAct({ firstActs, offers }: NeowRules, typed?: string): { acts: string[]; offers: string[] } {
  const whole = namesIn(offers, typed).flatMap((piece) => {
    if (offers.match(piece).length > 0) return [piece];
    return namesIn(new Catalog('offer', [...firstActs.entries, ...offers.entries]), piece);
  });
  const isAct = (name: string): boolean => firstActs.match(name).length > 0 && offers.exact(name).length === 0;
  return {
    acts: whole.filter(isAct).map((name) => firstActs.resolve(name).id),
    offers: whole.filter((name) => !isAct(name)).map((name) => offers.resolve(name).id),
  };
}

export function readSeen(input: SeenInput, game: Game, rules: NeowRules): Seen {
  if (input.act1 !== undefined && rules.firstActs.entries.length === 0) {
    throw new InputError(`${game.name} has only one first act.`, { suggestion: 'Leave act1 out.' });
  }
  if (input.fights !== undefined && rules.fights.entries.length === 0) {
    throw new InputError(`The fights give nothing away in ${game.name}.`, { suggestion: 'Leave fights out.' });
  }
  const listed = liftAct(rules, input.offer);
  const [act1, otherAct] = new Set([...idsIn(rules.firstActs, input.act1), ...listed.acts]);
  if (act1 && otherAct) {
    const { firstActs } = rules;
    throw new InputError(`A run starts in ${firstActs.nameOf(act1)} or ${firstActs.nameOf(otherAct)}, not in both.`);
  }
  const pick = input.pick === undefined ? undefined : rules.offers.resolve(input.pick).id;
  return {
    act1,
    offers: [...new Set(pick ? [...listed.offers, pick] : listed.offers)],
    pick,
    cards: cardsIn(game, input.cards),
    fights: idsIn(rules.fights, input.fights),
  };
}
