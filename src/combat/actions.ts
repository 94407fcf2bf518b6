import type { TraceEvent } from './arena.ts';
import { FREE_ONCE } from './card.ts';
import type { Decider } from './decider.ts';
import { ask, tellAll } from './dispatch.ts';
import type { Fight } from './fight.ts';
import { ON } from './moments.ts';
import { aimOf, canPlay, Play, price } from './play.ts';

/** `place` is in the hand or among the potion slots. `target` is a place among the enemies, or -1 for none. */
export interface Action {
  readonly kind: 'card' | 'potion' | 'end';
  readonly place: number;
  readonly target: number;
}

export const END_TURN: Action = { kind: 'end', place: -1, target: -1 };

export function canUsePotion(f: Fight, slot: number): boolean {
  const spec = f.potions[slot]?.spec;
  return spec?.use !== undefined && (spec.usable?.(f) ?? true);
}

function addActions(f: Fight, actions: Action[], kind: Action['kind'], place: number, aimed: boolean): void {
  if (!aimed) actions.push({ kind, place, target: -1 });
  else
    for (let target = 0; target < f.enemies.length; target++)
      if (f.enemies[target]!.alive) actions.push({ kind, place, target });
}

/** Everything that the player can do but end the turn, with equal cards and potions listed once. */
export function legalActions(f: Fight, withPotions = true): Action[] {
  const actions: Action[] = [];
  if (f.result || f.turnOver) return actions;
  const { hand, potions } = f;
  for (let place = 0; place < hand.length; place++) {
    const card = hand[place]!;
    let first = 0;
    while (hand[first]!.hash !== card.hash) first++;
    if (first === place && canPlay(f, card)) addActions(f, actions, 'card', place, aimOf(f, card) === 'enemy');
  }
  for (let slot = 0; withPotions && slot < potions.length; slot++) {
    const potion = potions[slot];
    if (potion && potions.indexOf(potion) === slot && canUsePotion(f, slot))
      addActions(f, actions, 'potion', slot, potion.spec.aimed ?? false);
  }
  return actions;
}

export function playFromHand(f: Fight, { place, target }: Action): void {
  const card = f.hand[place]!;
  const play = new Play(card, f.enemies[Math.max(0, target)]!, 'hand');
  price(f, play);
  play.paid = card.is(FREE_ONCE) ? 0 : play.cost;
  play.card = card.losing(FREE_ONCE);
  f.energy -= play.paid;
  f.hand = f.hand.toSpliced(place, 1);
  f.arena.content.rules.play(f, play);
}

function usePotion(f: Fight, { place, target }: Action): void {
  const { name, spec } = f.potions[place]!;
  f.potions = f.potions.with(place, undefined);
  f.arena.cause = name;
  spec.use?.(f, ask(f, f.player, ON.potency, spec.potency ?? 1), f.enemies[Math.max(0, target)]!);
  tellAll(f, ON.potionUsed, f.enemies[target]);
}

export interface Resolution {
  readonly decider: Decider;
  readonly trace?: TraceEvent[];
  /** See `Arena.skims`. */
  readonly skims?: boolean;
}

/** Sets who answers the rolls and picks of what is done to `f` next. */
export function prepare({ arena }: Fight, { decider, trace, skims = false }: Resolution): void {
  arena.decider = decider;
  arena.trace = trace;
  arena.skims = skims;
  // A decider that threw may have left work behind.
  if (arena.queue.length > 0) arena.queue.length = 0;
  if (arena.plays.length > 0) arena.plays.length = 0;
}

/** An action is as dear as going through a list of this length, before its enemies and cards count. */
const ACTION_LENGTH = 128;

/** Carries out a legal action on `f` itself. */
export function perform(f: Fight, action: Action, resolution: Resolution): void {
  const { rules } = f.arena.content;
  prepare(f, resolution);
  // Whoever asks for an action also copies, hashes and values the state.
  f.arena.effort.spend(
    ACTION_LENGTH + 32 * f.enemies.length + 2 * (f.draw.length + f.discard.length + f.exhaust.length),
  );
  if (action.kind === 'card') playFromHand(f, action);
  else if (action.kind === 'potion') usePotion(f, action);
  else rules.endTurn(f);
  rules.settle(f);
}
