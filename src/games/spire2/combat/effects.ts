// Effects that this game has and the first has not, or that work differently here.
import { type Card, type Destination, type Pile, SLY, SLY_THIS_TURN } from '../../../combat/card.ts';
import { tellAll } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import { loseHp } from '../../../combat/harm.ts';
import { ON } from '../../../combat/moments.ts';
import { changeOrbSlots, channel, type OrbDef } from '../../../combat/orbs.ts';
import { changeCards, create, discard, draw, PILES, put, reset, take, takeTop } from '../../../combat/piles.ts';
import { autoPlay } from '../../../combat/play.ts';
import { prize } from '../../../combat/prize.ts';

/** Discards from the hand and then draws. The Sly cards among those discarded play themselves after both. */
export function discardCards(f: Fight, cards: readonly Card[], thenDraw = 0): void {
  discard(f, cards);
  draw(f, thenDraw);
  for (const card of cards) {
    if (!card.is(SLY | SLY_THIS_TURN)) continue;
    // The draw may have shuffled it back, or even drawn it again.
    const loose = reset(card);
    if (take(f, loose, 'discard') || take(f, loose, 'draw') || take(f, loose, 'hand')) autoPlay(f, loose);
  }
}

/** Plays cards from the top of the draw pile, which are all taken before the first is played. */
export function playTop(f: Fight, count: number, destination?: Destination): void {
  const taken = Array.from({ length: f.result ? 0 : count }, () => takeTop(f));
  for (const card of taken) if (card) autoPlay(f, card, destination);
}

/** Replaces a card by a new one in the same pile. */
export function transform(f: Fight, card: Card, into: Card | string, pile: Pile = 'hand'): void {
  if (!take(f, card, pile)) return;
  put(f, card, 'gone');
  create(f, into, pile);
}

/** The HP above the new maximum is lost like any other. */
export function loseMaxHp(f: Fight, amount: number): void {
  const { player } = f;
  const left = player.maxHp - amount;
  if (player.hp > left) loseHp(f, player, player.hp - left);
  player.maxHp = Math.max(1, left);
  player.hp = Math.min(player.hp, player.maxHp);
  prize(f, { kind: 'maxHp', amount: -amount });
}

/** A character with no orb slots gets one. */
export function channelOrb(f: Fight, def: OrbDef, count = 1): void {
  if (f.orbSlots === 0 && f.arena.character !== 'DEFECT' && count > 0) changeOrbSlots(f, 1);
  channel(f, def, count);
}

export const BLADE = 'SOVEREIGN_BLADE';

export function forge(f: Fight, amount: number): void {
  const isBlade = (card: Card): boolean => card.id === BLADE;
  if (!f.hand.some(isBlade) && !f.draw.some(isBlade) && !f.discard.some(isBlade)) create(f, BLADE, 'hand');
  changeCards(f, PILES, (card) => (isBlade(card) ? card.with({ grown: card.grown + amount }) : card));
  tellAll(f, ON.forged, amount);
}
