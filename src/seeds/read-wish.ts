// A wish is conditions joined by commas or "and", each of them alternatives joined by "or". A bare name goes on with the
// phrase before it, as in "curse Clumsy or Debt" and "Hefty Tablet gives Feed and Offering".
import type { Game } from '../games/api/game.ts';
import type { SearchSetup, SeedRules } from '../games/api/seeds.ts';
import { InputError } from '../input/error.ts';
import { unfence } from '../input/text.ts';
import { readCount } from './read-path.ts';
import { IN_ACT, PATH, PhraseReader } from './read-phrase.ts';
import type { Vocabulary } from './vocabulary.ts';
import { isOfFight, type Want, type Wish, type WishCondition } from './wish.ts';

const MOST_PARTS = 20;
export const WISH_EXAMPLE = "Underdocks, Neow's Bones, curse Clumsy";
const NOT = /^(?:not|no|never|without|neither|except|but not) |^[!-] ?/;

/** `a path with 4 elites, 3 rests and a shop` is one path, so a bare count joins the path before it. */
function joinedPath(
  last: WishCondition | undefined,
  next: WishCondition,
  text: string,
  reader: PhraseReader,
): WishCondition | undefined {
  const [before, after] = [last?.length === 1 ? last[0] : undefined, next.length === 1 ? next[0] : undefined];
  if (
    before?.want.kind !== 'path' ||
    after?.want.kind !== 'path' ||
    after.not ||
    PATH.test(text.replace(IN_ACT, '').trim())
  )
    return undefined;
  const sameAct = before.want.act === after.want.act || !/^(in )?act/.test(text);
  return sameAct
    ? [{ ...reader.path([...before.want.counts, ...after.want.counts], after.want.act), not: before.not }]
    : undefined;
}

function picksOf(
  conditions: readonly WishCondition[],
  words: Vocabulary,
  rules: SeedRules,
): readonly string[] | undefined {
  if (!conditions.flat().some(isOfFight)) return undefined;
  const offersOf = (want: Want): readonly string[] =>
    want.kind === 'offer' ? [want.id] : want.kind === 'gift' ? want.offers : [];
  // A condition that can hold with no offer at all names none for certain.
  const naming = conditions.filter((condition) =>
    condition.every(({ want, not }) => !not && offersOf(want).length > 0),
  );
  const named = naming
    .flat()
    .flatMap(({ want }) => offersOf(want))
    .filter((id) => !rules.costs.includes(id) && words.yields.has(id));
  return named.length > 0 ? [...new Set(named)] : rules.quietPicks;
}

export function readWish(typed: string, game: Game, setup: SearchSetup, rules: SeedRules): Wish {
  const reader = new PhraseReader(game, setup, rules);
  const text = reader.words.glued(
    unfence(typed)
      .toLowerCase()
      .replace(/[^\S\n]+/g, ' ')
      .replace(/"/g, ''),
  );
  const pieces = reader.words
    .withCostsApart(reader.words.withOrdinals(text), rules.costs)
    .replace(/ or (more|fewer|less)\b/g, ' or$1')
    .split(/([,;\n]| and | & | but (?=not?\b)| \+ )/);
  if (text.split(/[,;\n]+| (?:and|n?or|&) /).length > MOST_PARTS)
    throw new InputError(`A wish has at most ${MOST_PARTS} parts.`);
  const conditions: WishCondition[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const piece = pieces[at]!.trim().replace(/^(?:and|either|[*•]|\d\.) |[.!]$/g, '');
    if (piece === '') continue;
    const [last] = conditions.at(-1) ?? [];
    const lastAct = last?.want.kind === 'path' && !PATH.test(piece) ? last.want.act : 1;
    const alternatives = piece
      .replace(/^or /, '')
      .split(/ n?or | ?[/|] ?/)
      .map((alternative, place) => {
        const not = NOT.test(alternative) && !readCount(alternative.replace(IN_ACT, '').trim());
        const goesOn = place > 0 || /and|&|\+|but/.test(pieces[at - 1] ?? '') || piece.startsWith('or ');
        const [, phrase, name] = /^(.+?) (?:is not|not|no|has no|without|isn't) (.+)$/.exec(alternative) ?? [];
        const inner = phrase !== undefined && !PATH.test(alternative) && !not;
        const positive = inner ? `${phrase} ${name}` : not ? alternative.replace(NOT, '') : alternative;
        return { not: not || inner, reads: reader.read(positive.trim(), goesOn, lastAct, place > 0) };
      });
    // "Not A or B" means neither, as it does in speech.
    const neither =
      alternatives[0]!.not && (alternatives.length === 1 || alternatives.slice(1).some(({ not }) => !not));
    const literals = alternatives.flatMap(({ not, reads }) => reads.map((read) => ({ ...read, not: neither || not })));
    const joined = joinedPath(conditions.at(-1), literals, piece, reader);
    if (joined) conditions.splice(-1, 1, joined);
    else if (piece.startsWith('or ') && last) conditions.push([...conditions.pop()!, ...literals]);
    else conditions.push(...(neither ? literals.map((literal) => [literal]) : [literals]));
  }
  if (conditions.length === 0)
    throw new InputError('What do you wish for?', { suggestion: `Try want:${WISH_EXAMPLE}` });
  return { conditions, picks: picksOf(conditions, reader.words, rules) };
}
