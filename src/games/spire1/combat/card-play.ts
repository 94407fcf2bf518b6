import { randomEnemy } from '../../../combat/decider.ts';
import { askAll, later, resolve, tellAll } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import { ON } from '../../../combat/moments.ts';
import { replaceCard, reset } from '../../../combat/piles.ts';
import { countPlay, isAllowed, Play, price, runEffect, sendToPile } from '../../../combat/play.ts';

function resolvePlay(f: Fight, p: Play): void {
  const before = p.card;
  countPlay(f, before);
  tellAll(f, ON.cardPlaying, p);
  const copies = p.origin === 'copy' ? 0 : askAll(f, ON.extraPlays, 0, p);
  if (p.origin !== 'copy') p.destination = askAll(f, ON.destination, p.destination, p);
  // Behind the reactions to the play, but ahead of those to its effect.
  later(f, () => {
    tellAll(f, ON.cardPlayed, p);
    f.lastPlayed = before.type;
    if (p.origin !== 'copy') sendToPile(f, p);
    // A copy shares its growth with the card itself, which is in a pile by now.
    else if (p.card !== before) replaceCard(f, reset(before), reset(p.card), ['discard', 'exhaust', 'draw', 'hand']);
  });
  runEffect(f, p);
  resolve(f);
  let { card } = p;
  for (let done = 0; done < copies; done++) {
    const copy = Object.assign(new Play(card, p.target, 'copy'), { cost: p.cost, x: p.x });
    if (mayGoAhead(f, copy)) resolvePlay(f, copy);
    card = copy.card;
  }
}

function mayGoAhead(f: Fight, { card, target }: Play): boolean {
  return !f.result && !f.turnOver && (card.face.aim !== 'enemy' || target.alive) && isAllowed(f, card);
}

export const play: (f: Fight, p: Play) => void = resolvePlay;

/** It waits until the action queue is empty. */
export function autoPlay(f: Fight, p: Play): void {
  f.arena.plays.push(p);
}

/** Havoc can play Havoc for as long as something returns it to the deck. */
const MOST_AUTO_PLAYS = 200;

export function settle(f: Fight): void {
  const { plays } = f.arena;
  resolve(f);
  for (let done = 0; plays.length > 0; done++) {
    const p = plays.shift()!;
    price(f, p);
    // Omniscience's second play finds a new target if the first killed this one.
    if (p.origin === 'copy' && p.card.face.aim === 'enemy' && !p.target.alive) p.target = randomEnemy(f) ?? p.target;
    if (done < MOST_AUTO_PLAYS && mayGoAhead(f, p)) resolvePlay(f, p);
    else if (p.origin !== 'copy') sendToPile(f, p);
    resolve(f);
  }
}

/** Then the player may act again. */
export function settleForPlayer(f: Fight): void {
  settle(f);
  if (f.result || f.turnOver || f.arena.skims) return;
  tellAll(f, ON.settled);
  settle(f);
}
