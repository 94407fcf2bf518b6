import { type Card, type CardDef, type CardType, type Destination, ETHEREAL, type Pile, THIS_TURN } from './card.ts';
import { byHash, roll } from './decider.ts';
import { ask, tellAll } from './dispatch.ts';
import type { Fight } from './fight.ts';
import { ON } from './moments.ts';

export const HAND_LIMIT = 10;
export const PILES: readonly Pile[] = ['hand', 'draw', 'discard', 'exhaust'];

/** Without what lasts only while it is held this turn. */
export function reset(card: Card): Card {
  return (card.turnCost === undefined ? card : card.with({ turnCost: undefined })).losing(THIS_TURN);
}

function shuffleIn(f: Fight, card: Card): void {
  const end = f.draw.length - f.knownTop;
  let place = f.knownBottom;
  while (place < end && f.draw[place]!.hash < card.hash) place++;
  f.draw = f.draw.toSpliced(place, 0, card);
}

/** Puts a card that is in no pile somewhere, without any reaction. A full hand spills into the discard pile. */
export function put(f: Fight, card: Card, to: Destination): void {
  f.arena.effort.spend(f.draw.length + f.discard.length + f.exhaust.length);
  if (to === 'hand' && f.hand.length < HAND_LIMIT) f.hand = f.hand.toSpliced(f.hand.length, 0, card);
  else if (to === 'hand' || to === 'discard') f.discard = f.discard.toSpliced(f.discard.length, 0, reset(card));
  else if (to === 'exhaust') f.exhaust = f.exhaust.toSpliced(f.exhaust.length, 0, reset(card));
  else if (to === 'gone') tellAll(f, ON.cardRemoved, card);
  else if (to === 'draw') shuffleIn(f, reset(card));
  else if (to === 'top') {
    f.draw = [...f.draw, reset(card)];
    f.knownTop++;
  } else if (to === 'bottom') {
    f.draw = [reset(card), ...f.draw];
    f.knownBottom++;
  }
}

function takeAt(f: Fight, pile: Pile, place: number): void {
  if (pile === 'draw' && place >= f.draw.length - f.knownTop) f.knownTop--;
  else if (pile === 'draw' && place < f.knownBottom) f.knownBottom--;
  f[pile] = f[pile].toSpliced(place, 1);
}

function placeOf(cards: readonly Card[], card: Card): number {
  const place = cards.indexOf(card);
  return place >= 0 ? place : cards.findIndex(({ hash }) => hash === card.hash);
}

/** Takes a card out of a pile, without any reaction. False if it is not there. */
export function take(f: Fight, card: Card, from: Pile): boolean {
  const place = placeOf(f[from], card);
  if (place >= 0) takeAt(f, from, place);
  return place >= 0;
}

export function move(f: Fight, cards: readonly Card[], from: Pile, to: Destination): void {
  for (const card of cards) if (take(f, card, from)) put(f, card, to);
}

function sortUnknown(f: Fight, cards: readonly Card[]): void {
  const end = cards.length - f.knownTop;
  f.draw = [...cards.slice(0, f.knownBottom), ...cards.slice(f.knownBottom, end).sort(byHash), ...cards.slice(end)];
}

/** Replaces every card of these piles by what `change` makes of it. */
export function changeCards(f: Fight, piles: readonly Pile[], change: (card: Card) => Card): void {
  for (const pile of piles) {
    f.arena.effort.spend(f[pile].length * 2);
    const changed = f[pile].map(change);
    if (changed.every((card, place) => card === f[pile][place])) continue;
    if (pile === 'draw') sortUnknown(f, changed);
    else f[pile] = changed;
  }
}

/** Replaces one copy, in the first of `piles` that holds it. */
export function replaceCard(f: Fight, old: Card, next: Card, piles: readonly Pile[] = PILES): void {
  const pile = piles.find((name) => placeOf(f[name], old) >= 0);
  const place = pile ? placeOf(f[pile], old) : -1;
  if (pile === 'draw') sortUnknown(f, f.draw.with(place, next));
  else if (pile) f[pile] = f[pile].with(place, next);
}

/** Shuffles the discard pile into the draw pile. */
export function reshuffle(f: Fight): void {
  f.arena.effort.spend((f.draw.length + f.discard.length) * 8);
  f.draw = [...f.draw, ...f.discard].sort(byHash);
  f.discard = [];
  f.knownTop = 0;
  f.knownBottom = 0;
  tellAll(f, ON.shuffled);
}

/** Takes the top card off the draw pile, reshuffling first if it is empty. */
export function takeTop(f: Fight): Card | undefined {
  if (f.draw.length === 0 && f.discard.length > 0) reshuffle(f);
  const { draw: pile, knownTop, knownBottom } = f;
  if (pile.length === 0) return undefined;
  const known = knownTop > 0 || knownBottom === pile.length;
  const card = known ? pile.at(-1)! : roll(f, 'draw', knownBottom > 0 ? pile.slice(knownBottom) : pile);
  takeAt(f, 'draw', pile.lastIndexOf(card));
  return card;
}

/** Reveals up to `count` cards on top of the draw pile, the next draw first, and leaves them there. */
export function peek(f: Fight, count: number): Card[] {
  const seen = Array.from({ length: Math.min(count, f.draw.length) }, () => takeTop(f)!);
  for (const card of seen.toReversed()) put(f, card, 'top');
  return seen;
}

/** Returns the cards drawn. */
export function draw(f: Fight, count: number): Card[] {
  const drawn: Card[] = [];
  while (drawn.length < count && f.hand.length < HAND_LIMIT && !f.result && !ask(f, f.player, ON.blocksDraw, false)) {
    const card = takeTop(f);
    if (!card) break;
    put(f, card, 'hand');
    drawn.push(card);
    f.arena.trace?.push({ kind: 'draw', card, cause: f.arena.cause });
    card.def.hot.drawn?.(f, card, card.n);
    tellAll(f, ON.cardDrawn, card);
  }
  return drawn;
}

/** Discards from the hand, with the reactions to it. */
export function discard(f: Fight, cards: readonly Card[]): void {
  // All leave first, because a reaction may replace a card that is still in the hand.
  for (const card of cards.filter((held) => take(f, held, 'hand'))) {
    put(f, card, 'discard');
    f.cardsDiscarded++;
    card.def.spec.discarded?.(f, card, card.n);
    tellAll(f, ON.cardDiscarded, card);
  }
}

/** Exhausts a card that is in no pile. */
export function burnUp(f: Fight, card: Card): void {
  put(f, card, 'exhaust');
  tellAll(f, ON.cardExhausted, card);
  card.def.spec.exhausted?.(f, card, card.n);
}

export function exhaust(f: Fight, cards: readonly Card[], from: Pile = 'hand'): void {
  for (const card of cards) if (take(f, card, from)) burnUp(f, card);
}

/** A card of this fight's content, as printed. */
export function cardOf(f: Fight, id: string, upgrades = 0): Card {
  const def = f.arena.content.cards.get(id);
  if (!def) throw new Error(`The content has no card ${id}.`);
  return def.card(upgrades);
}

/** More than the largest piles that can be typed. */
const MOST_CARDS = 650;

/** With so many cards, one more changes nothing: it sets off its reactions, but is neither rolled for nor kept. */
function isSwamped({ hand, draw: pile, discard: discarded }: Fight, to: Destination): boolean {
  const fitsHand = to === 'hand' && hand.length < HAND_LIMIT;
  return !fitsHand && pile.length + discarded.length >= MOST_CARDS;
}

/** Brings new cards into the fight. An enemy that does so on the player's turn passes `byPlayer` false. */
export function create(
  f: Fight,
  what: Card | string,
  to: Destination,
  copies = 1,
  byPlayer: boolean = f.phase !== 'enemies',
): void {
  const given = typeof what === 'string' ? cardOf(f, what) : what;
  f.arena.watchCard(given);
  const isNew = given === given.def.card(given.upgrades);
  for (let made = 0; made < copies; made++) {
    const card = ask(f, f.player, ON.newCard, (isNew && given.def.spec.created?.(f, given)) || given);
    if (!isSwamped(f, to)) put(f, card, to);
    tellAll(f, ON.cardCreated, card, byPlayer);
  }
}

export interface PoolFilter {
  /** By default the player's character. `any` is every pool. */
  readonly owner?: string;
  readonly type?: CardType;
  readonly rarity?: CardDef['rarity'];
}

/** The cards that random effects create. */
export function poolOf(f: Fight, { owner = f.arena.character, type, rarity }: PoolFilter = {}): readonly CardDef[] {
  return f.arena.pool(
    `${owner} ${type} ${rarity}`,
    (def) =>
      (owner === 'any' || def.owner === owner) &&
      (!type || def.type === type) &&
      (rarity ? def.rarity === rarity : ['common', 'uncommon', 'rare'].includes(def.rarity)) &&
      !def.spec.notGenerated,
  );
}

/** `count` different random cards, to be passed to `create`. */
export function newCards(f: Fight, pool: readonly CardDef[], count = 1): Card[] {
  const cards: Card[] = [];
  let left = pool;
  while (cards.length < count && left.length > 0) {
    f.arena.effort.spend(count > 1 ? left.length : 0);
    const def = isSwamped(f, 'hand') ? left[0]! : roll(f, 'new', left);
    cards.push(def.spec.created?.(f, def.card()) ?? def.card());
    if (cards.length < count) left = left.filter((other) => other !== def);
  }
  return cards;
}

const actsFromHand = (card: Card): boolean => card.def.hot.heldAtTurnEnd !== undefined;

/** Burn and its like act at the end of the turn, and then leave the hand whatever would keep them. */
export function actFromHand(f: Fight): void {
  if (!f.hand.some(actsFromHand)) return;
  const acting = f.hand.filter(actsFromHand);
  for (const card of acting) {
    f.arena.cause = card.def.name;
    card.def.hot.heldAtTurnEnd?.(f, card, card.n);
  }
  exhaust(
    f,
    acting.filter((card) => card.is(ETHEREAL)),
  );
  move(
    f,
    acting.filter((card) => !card.is(ETHEREAL)),
    'hand',
    'discard',
  );
}
