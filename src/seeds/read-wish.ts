// A wish is conditions joined by commas or "and", each of them alternatives joined by "or". A bare name goes on with the
// phrase before it, as in "curse Clumsy or Debt" and "Hefty Tablet gives Feed and Offering".
import type { Game } from '../games/game.ts';
import type { SearchSetup, SeedRules } from '../games/seeds.ts';
import { InputError } from '../input/error.ts';
import type { Catalog, Named } from '../input/names.ts';
import { countOf, quote, unfence } from '../input/text.ts';
import { mergedCounts, numberOf, pathText, readCount, unknownCount } from './read-path.ts';
import { Vocabulary } from './vocabulary.ts';
import { type Condition, isOfFight, type Literal, type RoomCount, type Want, type Wish } from './wish.ts';

const MOST_PARTS = 20;
const MAP_ACTS = 3;
export const WISH_EXAMPLE = "Underdocks, Neow's Bones, curse Clumsy";

const NOT = /^(?:not|no|never|without|neither|except|but not) |^[!-] ?/;
const GIVES =
  /^(?:(?:that|which) )?(?:gives?|giving|offers?|offering|shows?|has|have|with|drops?|into|to|for|is|of|=|:|->|→)(?: |$)/;
const FIGHT = "(?:the )?(?:first|1st) (?:(?:fight|combat)(?:'?s)?(?: card)?(?: rewards?)?|(?:card )?rewards?|cards?)";
const EARLY =
  /^(\S+ )?(?:early )?elites? (?:with)?in (?:the )?(?:first )?(?:3|three) (?:fights|combats)$|^(\S+ )?(?:early|lament|free) elites?$/;
const PATH = /^(?:(?:a|an|the|one) )?(?:path|route|map)(?: (?:with|has|of|through))?:? /;
const IN_ACT = /^(?:in )?act ?(\d):? | ?(?:in|through) act ?(\d)\b/;

type Read = Omit<Literal, 'not'>;
/** What a bare name after this one would belong to. */
type Frame = { readonly offers: readonly string[] | undefined } | 'fight' | undefined;

class Reader {
  readonly #game: Game;
  readonly #setup: SearchSetup;
  readonly #rules: SeedRules;
  readonly words: Vocabulary;
  #frame: Frame;

  constructor(game: Game, setup: SearchSetup, rules: SeedRules) {
    this.#game = game;
    this.#setup = setup;
    this.#rules = rules;
    this.words = new Vocabulary(game, rules);
  }

  get #run(): string {
    const { version, character } = this.#setup;
    return `the ${this.#game.characters.nameOf(character)} in ${[this.#game.name, version].filter(Boolean).join(' ')}`;
  }

  #offer({ id, name }: Named): string {
    if (!this.words.yields.has(id))
      throw new InputError(`Neow never offers ${name} to ${this.#run}, playing alone with these unlocks.`);
    return id;
  }

  /** Of the things with that name, the one that `can` be had. */
  #named(typed: string, can: (id: string) => boolean, refusal: (name: string) => string): Named {
    const { gifts } = this.words;
    const text = typed.replace(/^(?:an?|the|card|relic|curse):? /, '').replace(/\+$/, '');
    const matches = [typed, text, `${text} potion`].map((name) => gifts.match(name)).find(({ length }) => length > 0);
    if (!matches) throw gifts.unknown(text);
    const possible = matches.filter(({ id }) => can(id));
    if (possible.length === 0) throw new InputError(refusal(matches[0]!.name));
    return new Set(possible.map(({ id }) => id)).size > 1 ? gifts.resolve(text) : possible[0]!;
  }

  #gift(typed: string, named: readonly string[] | undefined): Read {
    const { words } = this;
    const from = named?.map((id) => words.offers.nameOf(id)).join(' or ');
    const givers = (id: string): string[] =>
      (named ?? [...words.yields.keys()]).filter((offer) => words.canGive(offer, id));
    const refusal = (name: string): string =>
      `${from ? `${from} never gives` : 'No offer gives'} ${name} to ${this.#run}.`;
    const { id, name } = this.#named(typed, (each) => givers(each).length > 0, refusal);
    const offers = givers(id);
    this.#frame = { offers: named };
    const giver = offers.length === 1 ? words.offers.nameOf(offers[0]!) : (from ?? 'an offer');
    return { want: { kind: 'gift', id, offers }, text: `${giver} gives ${name}` };
  }

  #reward(typed: string): Read {
    this.#frame = 'fight';
    const { cards, potions, gold } = this.#rules.fightAfter('');
    if (/^(an?y? )?potion( drop)?$/.test(typed))
      return { want: { kind: 'reward' }, text: 'the first fight drops a potion' };
    const least = Number(/^(?:at least )?(\d{1,4})\+? ?(?:ormore )?gold$/.exec(typed)?.[1]);
    if (least > gold[1]) throw new InputError(`The first fight pays at most ${gold[1]} gold at this ascension.`);
    if (least >= 0) return { want: { kind: 'gold', least }, text: `the first fight pays at least ${least} gold` };
    const can = (id: string): boolean => [...cards.gifts, ...potions.gifts].some((gift) => gift.id === id);
    const { id, name } = this.#named(
      typed,
      can,
      (refused) => `The first fight never offers ${refused} to ${this.#run}.`,
    );
    return { want: { kind: 'reward', id }, text: `the first fight offers ${name}` };
  }

  path(counts: readonly RoomCount[], act: number): Read {
    if (act < 1 || act > MAP_ACTS) throw new InputError(`I search the maps of acts 1 to ${MAP_ACTS}.`);
    const merged = mergedCounts(counts);
    return { want: { kind: 'path', act, counts: merged }, text: pathText(merged, act) };
  }

  #map(text: string, lastAct: number): Read | undefined {
    const early = EARLY.exec(text);
    if (early) {
      const least = numberOf((early[1] ?? early[2] ?? 'an').trim());
      if (!this.#rules.hasEarlyElites)
        throw new InputError(
          `An elite within three fights is a wish for Neow's Lament, which ${this.#game.name} lacks.`,
        );
      if (least !== 1 && least !== 2)
        throw new InputError('The first fight is never an elite, so wish for one or two.');
      return { want: { kind: 'earlyElites', least }, text: `${countOf(least, 'elite')} within the first three fights` };
    }
    const [, before, after] = IN_ACT.exec(text) ?? [];
    const rest = text.replace(IN_ACT, '').trim();
    const count = readCount(rest.replace(PATH, '').replace(/ (?:on|in|along) (?:a|one|the) (?:path|route)$/, ''));
    if (!count && PATH.test(rest)) throw unknownCount(rest.replace(PATH, ''));
    return count && this.path([count], Number(before ?? after ?? lastAct));
  }

  /** An act, a boss or an offer. */
  #whole(text: string, how: 'exact' | 'match'): Read[] {
    const { acts, bosses, offers } = this.words;
    const find = <T extends Named>(catalog: Catalog<T>, frame: RegExp): readonly T[] =>
      [text, text.replace(frame, '').trim()].map((name) => catalog[how](name)).find(({ length }) => length > 0) ?? [];
    const [act] = find(acts, /^(?:(?:first )?act(?: ?1)?(?: is|:)?|in|start in) /);
    if (act) return [{ want: { kind: 'act', id: act.id }, text: `act 1 is ${act.name}` }];
    const [boss] = find(bosses, /^(?:the )?(?:act ?\d )?boss(?: is|:)? | (?:as )?(?:the )?(?:act ?\d )?boss$/);
    const saidAct = Number(/act ?(\d)/.exec(text)?.[1] ?? boss?.act);
    if (boss && saidAct !== boss.act)
      throw new InputError(`${boss.name} is a boss of act ${boss.act}, not of act ${saidAct}.`);
    if (boss)
      return [{ want: { kind: 'boss', id: boss.id, act: boss.act }, text: `act ${boss.act}'s boss is ${boss.name}` }];
    const found = find(offers, /^(?:neow )?(?:offers?|option|cost|an?|the):? | (?:is )?offered$/);
    const possible = found.filter(({ id }) => this.words.yields.has(id));
    return (possible.length > 0 ? possible : found).map((offer) => ({
      want: { kind: 'offer', id: this.#offer(offer) },
      text: `${offer.name} is offered`,
    }));
  }

  /** `Leafy Poultice gives Feed`, `swap Snecko Eye`. */
  #offerAndGift(text: string): Read | undefined {
    const words = text.replace(/:|->|→|=/, ' $& ').split(/ +/);
    for (const how of ['exact', 'match'] as const) {
      for (let length = words.length - 1; length > 0; length--) {
        const rest = words.slice(length).join(' ');
        const offers =
          how === 'exact' || GIVES.test(rest) ? this.words.offers[how](words.slice(0, length).join(' ')) : [];
        const giving = offers.filter(({ id }) => this.words.yields.get(id)?.length);
        if (giving.length > 0)
          return this.#gift(
            rest.replace(GIVES, '') || rest,
            giving.map(({ id }) => id),
          );
        if (offers.length > 0 && GIVES.test(rest) && !/^curse/.test(text))
          throw new InputError(
            `${this.words.offers.nameOf(this.#offer(offers[0]!))} gives nothing that the seed decides.`,
          );
      }
    }
    return undefined;
  }

  /** Several where a name fits several offers, of which any will do. */
  read(text: string, goesOn: boolean, lastAct: number): Read[] {
    const frame = goesOn ? this.#frame : undefined;
    this.#frame = undefined;
    const { gifts } = this.words;
    const isGift = gifts.exact(text).length > 0;
    const fitsFrame =
      frame === 'fight'
        ? /potion|gold$/.test(text) || (isGift && this.words.offers.exact(text).length === 0)
        : frame?.offers?.some((offer) => gifts.exact(text).some(({ id }) => this.words.canGive(offer, id)));
    if (fitsFrame) return [frame === 'fight' ? this.#reward(text) : this.#gift(text, frame?.offers)];
    const exact = this.#whole(text, 'exact');
    if (exact.length > 0) return exact;
    const map = this.#map(text, lastAct);
    if (map) return [map];
    const fight = new RegExp(`^${FIGHT}:? (.+)$|^(.+) (?:in|from|after|at) ${FIGHT}$`).exec(text);
    if (fight) return [this.#reward(fight[1]?.replace(GIVES, '') || fight[2] || text)];
    const [, gift, giver] = /^(.+) from (.+)$/.exec(text) ?? [];
    const phrased = isGift ? undefined : this.#offerAndGift(gift ? `${giver} gives ${gift}` : text);
    const near = phrased || isGift ? [] : this.#whole(text, 'match');
    if (phrased || near.length > 0) return phrased ? [phrased] : near;
    const bare = text.replace(/^(?:the |an? )?(?:curse(?: is|:)?|card|relic|start with|get) | curse$/, '');
    if (gifts.match(bare).length > 0 || bare !== text)
      return [frame === 'fight' ? this.#reward(bare) : this.#gift(bare, frame?.offers)];
    const hint = this.words.offers
      .plus([...this.words.acts.entries, ...this.words.bosses.entries, ...gifts.entries])
      .unknown(text);
    const suggestion = /Did you mean.*/.exec(hint.message)?.[0] ?? '/help seeds shows what can be wished for.';
    throw new InputError(`I can't read ${quote(text)} as a wish in ${this.#game.name}.`, { word: text, suggestion });
  }
}

/** `a path with 4 elites, 3 rests and a shop` is one path, so a bare count joins the path before it. */
function joinedPath(last: Condition | undefined, next: Condition, text: string, reader: Reader): Condition | undefined {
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

function picksOf(conditions: readonly Condition[], words: Vocabulary, rules: SeedRules): readonly string[] | undefined {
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
  const reader = new Reader(game, setup, rules);
  const text = reader.words.glued(
    unfence(typed)
      .toLowerCase()
      .replace(/[^\S\n]+/g, ' ')
      .replace(/"/g, ''),
  );
  const pieces = text.replace(/ or (more|fewer|less)\b/g, ' or$1').split(/([,;\n]| and | & | but (?=not?\b)| \+ )/);
  if (text.split(/[,;\n]+| (?:and|n?or|&) /).length > MOST_PARTS)
    throw new InputError(`A wish has at most ${MOST_PARTS} parts.`);
  const conditions: Condition[] = [];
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
        return { not: not || inner, reads: reader.read(positive.trim(), goesOn, lastAct) };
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
