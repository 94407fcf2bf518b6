// The state to which a choice leads, on one draw of its luck.
import type { RunState } from '../forecast/run-state.ts';
import type { CardAction, Change, GiftPool } from './change.ts';
import { allows, contentOf, gaining, losing, placeOf, placesFor, relicWith } from './holdings.ts';
import { drawFrom } from './pools.ts';

const CARDS_IN_A_REWARD = 3;

export interface Circumstance {
  /** Numbers in [0, 1). */
  unit(): number;
  /** A gamble's roll. These are spread evenly over the draws, so that a small sample gives its chance closely. */
  gamble(): number;
  worthOf(run: RunState): number;
  /** The place of the card to which the player would do this; -1 for none. */
  bestPlace(run: RunState, action: CardAction): number;
}

function gainingAny(run: RunState, pool: GiftPool, { unit }: Circumstance): RunState {
  const thing = drawFrom(run, pool, unit);
  return thing ? gaining(run, thing) : run;
}

/** A transformed card is only taken out. */
function actedOn(run: RunState, action: CardAction, place: number): RunState {
  const card = run.deck[place]!;
  if (action === 'upgrade') return { ...run, deck: run.deck.with(place, { ...card, upgrades: card.upgrades + 1 }) };
  if (action === 'duplicate') return gaining(run, { kind: 'card', card: { ...card, bottled: undefined } });
  return { ...run, deck: run.deck.toSpliced(place, 1) };
}

function changingCard(run: RunState, action: CardAction, place: number, luck: Circumstance): RunState {
  const card = run.deck[place];
  if (!card || !allows(run, action, card)) return run;
  const after = actedOn(run, action, place);
  if (action !== 'transform') return after;
  const isCurse = contentOf(run).cards.get(card.id)?.type === 'curse';
  return gainingAny(after, { of: isCurse ? 'curse' : 'card' }, luck);
}

function changingDeck(run: RunState, { action, card }: Change & { kind: 'deck' }, luck: Circumstance): RunState {
  if (card === 'best') return changingCard(run, action, luck.bestPlace(run, action), luck);
  if (typeof card === 'object') return changingCard(run, action, placeOf(run, card), luck);
  const open = [...run.deck.keys()].filter((place) => allows(run, action, run.deck[place]!));
  const places = card === 'all' ? open.toReversed() : [open[Math.floor(luck.unit() * open.length)] ?? -1];
  return places.reduce((state, place) => changingCard(state, action, place, luck), run);
}

function withHp(run: RunState, amount: number): RunState {
  if (amount > 0 && relicWith(run, 'noHealing')) return run;
  return { ...run, hp: Math.min(run.maxHp, run.hp + amount) };
}

/** Max HP that is gained heals as much. */
function withMaxHp(run: RunState, amount: number): RunState {
  return withHp({ ...run, maxHp: Math.max(1, run.maxHp + amount) }, Math.max(0, amount));
}

function applied(run: RunState, change: Change, luck: Circumstance): RunState {
  switch (change.kind) {
    case 'gain':
      return gaining(run, change.thing);
    case 'lose':
      return losing(run, change.thing);
    case 'hp':
      return withHp(run, change.amount);
    case 'hpShare':
      return withHp(run, Math.trunc(change.amount * run.maxHp));
    case 'maxHp':
      return withMaxHp(run, change.amount);
    case 'maxHpShare':
      return withMaxHp(run, Math.trunc(change.amount * run.maxHp));
    case 'gold':
      return change.amount > 0 && relicWith(run, 'noGold')
        ? run
        : { ...run, gold: Math.max(0, run.gold + change.amount) };
    case 'deck':
      return changingDeck(run, change, luck);
    case 'random':
      return gainingAny(run, change.pool, luck);
    case 'reward': {
      const taken = Array.from({ length: CARDS_IN_A_REWARD }, () => gainingAny(run, change.pool, luck));
      return taken.reduce((best, next) => (luck.worthOf(next) > luck.worthOf(best) ? next : best), run);
    }
    case 'gamble':
      return luck.gamble() < change.chance ? afterChanges(run, change.changes, luck) : run;
  }
}

/** Nothing follows a death. */
export function afterChanges(run: RunState, changes: readonly Change[], luck: Circumstance): RunState {
  return changes.reduce((state, change) => (state.hp > 0 ? applied(state, change, luck) : state), run);
}

/** For `Circumstance.bestPlace`. */
export function bestPlaceBy(worthOf: Circumstance['worthOf'], run: RunState, action: CardAction): number {
  const rated = placesFor(run, action).map((place) => ({ place, worth: worthOf(actedOn(run, action, place)) }));
  return rated.sort((a, b) => b.worth - a.worth)[0]?.place ?? -1;
}
