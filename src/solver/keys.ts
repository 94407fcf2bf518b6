import { type Action, END_TURN, legalActions } from '../combat/actions.ts';
import type { Fight } from '../combat/fight.ts';
import { mix } from '../combat/hash.ts';

export const END_TURN_KEY = 0;

/** The same for the same card, wherever it is in the hand. */
export function actionKey(f: Fight, { kind, place, target }: Action): number {
  if (kind === 'end') return END_TURN_KEY;
  return mix(kind === 'card' ? f.hand[place]!.hash : ~f.potions[place]!.hash, target) || 1;
}

/** The legal action with this key, or else the end of the turn. */
export function actionOf(f: Fight, key: number): Action {
  return legalActions(f).find((action) => actionKey(f, action) === key) ?? END_TURN;
}

/** `reveals` is part of a state, since it sets how finely later rolls are sampled. */
export function stateKey(f: Fight, reveals: number): number {
  return f.hash() + reveals;
}
