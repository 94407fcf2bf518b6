import type { Game } from '../games/api/game.ts';
import type { SearchSetup, SeedRules } from '../games/api/seeds.ts';
import { InputError } from '../input/error.ts';
import type { Catalog, Named } from '../input/names.ts';
import { countOf, quote } from '../input/text.ts';
import { type Role, readMeeting } from './read-meeting.ts';
import { mergedCounts, numberOf, pathText, readCount, unknownCount } from './read-path.ts';
import { Vocabulary } from './vocabulary.ts';
import type { Literal, RoomCount } from './wish.ts';

const MAP_ACTS = 3;

const GIVES =
  /^(?:(?:that|which) )?(?:gives?|giving|offers?|offering|shows?|has|have|with|drops?|into|to|for|is|of|=|:|->|→)(?: |$)/;
const FIGHT = "(?:the )?(?:first|1st) (?:(?:fight|combat)(?:'?s)?(?: card)?(?: rewards?)?|(?:card )?rewards?|cards?)";
const EARLY =
  /^(\S+ )?(?:early )?elites? (?:with)?in (?:the )?(?:first )?(?:3|three) (?:fights|combats)$|^(\S+ )?(?:early|lament|free) elites?$/;
export const PATH = /^(?:(?:a|an|the|one) )?(?:path|route|map)(?: (?:with|has|of|through))?:? /;
export const IN_ACT = /^(?:in )?act ?(\d):? | ?(?:in|through) act ?(\d)\b/;

type Read = Omit<Literal, 'not'>;
/** What a bare name after this one would belong to. */
type Frame = { readonly offers: readonly string[] | undefined } | 'fight' | undefined;

/** Reads one phrase at a time, and remembers what a bare name would go on with. */
export class PhraseReader {
  readonly #game: Game;
  readonly #setup: SearchSetup;
  readonly #rules: SeedRules;
  readonly words: Vocabulary;
  #frame: Frame;
  #role: Role | undefined;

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

  /** An act, a boss, an elite, an Ancient or an offer. */
  #whole(text: string, how: 'exact' | 'match', role: Role | undefined): Read[] {
    const { acts, offers } = this.words;
    const find = <T extends Named>(catalog: Catalog<T>, frame: RegExp): readonly T[] =>
      [text, text.replace(frame, '').trim()].map((name) => catalog[how](name)).find(({ length }) => length > 0) ?? [];
    const [act] = find(acts, /^(?:(?:first )?act(?: ?1)?(?: is|:)?|in|start in) /);
    if (act) return [{ want: { kind: 'act', id: act.id }, text: `act 1 is ${act.name}` }];
    const meeting = readMeeting(text, how, this.#rules, role);
    this.#role = meeting?.role;
    if (meeting) return meeting.reads;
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

  /** `Pandora's Box swap`, `Feed via Leafy Poultice`. */
  #giftThenOffer(text: string): Read | undefined {
    const words = text.split(' ');
    for (let length = 1; length < words.length; length++) {
      const gift = words.slice(0, length).join(' ');
      const offer = words
        .slice(length)
        .join(' ')
        .replace(/^(?:as|via|off|by|on|out of) (?:an? |the |my )?/, '');
      const giving = this.words.offers.exact(offer).filter(({ id }) => this.words.yields.get(id)?.length);
      if (giving.length > 0 && this.words.gifts.match(gift).length > 0)
        return this.#gift(
          gift,
          giving.map(({ id }) => id),
        );
    }
    return undefined;
  }

  /** Several where a name fits several offers, of which any will do. */
  read(text: string, goesOn: boolean, lastAct: number, isAlternative: boolean): Read[] {
    const frame = goesOn ? this.#frame : undefined;
    const role = isAlternative ? this.#role : undefined;
    this.#frame = undefined;
    this.#role = undefined;
    const { gifts } = this.words;
    const isGift = gifts.exact(text).length > 0;
    const fitsFrame =
      frame === 'fight'
        ? /potion|gold$/.test(text) || (isGift && this.words.offers.exact(text).length === 0)
        : frame?.offers?.some((offer) => gifts.exact(text).some(({ id }) => this.words.canGive(offer, id)));
    if (fitsFrame) return [frame === 'fight' ? this.#reward(text) : this.#gift(text, frame?.offers)];
    const exact = this.#whole(text, 'exact', role);
    if (exact.length > 0) return exact;
    const map = this.#map(text, lastAct);
    if (map) return [map];
    const fight = new RegExp(`^${FIGHT}:? (.+)$|^(.+) (?:in|from|after|at) ${FIGHT}$`).exec(text);
    if (fight) return [this.#reward(fight[1]?.replace(GIVES, '') || fight[2] || text)];
    const [, gift, giver] = /^(.+) from (.+)$/.exec(text) ?? [];
    const phrased = isGift
      ? undefined
      : (this.#offerAndGift(gift ? `${giver} gives ${gift}` : text) ?? this.#giftThenOffer(text));
    const near = phrased || isGift ? [] : this.#whole(text, 'match', role);
    if (phrased || near.length > 0) return phrased ? [phrased] : near;
    const bare = text.replace(/^(?:the |an? )?(?:curse(?: is|:)?|card|relic|start with|get) | curse$/, '');
    if (gifts.match(bare).length > 0 || bare !== text)
      return [frame === 'fight' ? this.#reward(bare) : this.#gift(bare, frame?.offers)];
    const hint = this.words.offers
      .plus([...this.words.acts.entries, ...this.words.meetings.entries, ...gifts.entries])
      .unknown(text);
    const suggestion = /Did you mean.*/.exec(hint.message)?.[0] ?? '/help seeds shows what can be wished for.';
    throw new InputError(`I can't read ${quote(text)} as a wish in ${this.#game.name}.`, { word: text, suggestion });
  }
}
