import { addTally } from '../../../combat/apply.ts';
import { ETHEREAL, FREE_ONCE } from '../../../combat/card.ts';
import { askAll, resolve, tellAll } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import { ON } from '../../../combat/moments.ts';
import { aimOf, countPlay, isAllowed, Play, price, runEffect, sendToPile } from '../../../combat/play.ts';
import { ETHEREAL_PLAYED } from './powers/necrobinder-attacks.ts';
import { payStars } from './stars.ts';

function playOnce(f: Fight, p: Play): void {
  countPlay(f, p.card);
  tellAll(f, ON.cardPlaying, p);
  runEffect(f, p);
  const { enchantment, affliction } = p.card;
  if (!f.result) enchantment?.def.play?.(f, p, enchantment);
  if (!f.result) affliction?.def.play?.(f, p, affliction);
  if (!f.result) tellAll(f, ON.cardPlayed, p);
  if (p.card.is(ETHEREAL)) addTally(f, ETHEREAL_PLAYED);
  f.lastPlayed = p.card.type;
  resolve(f);
}

/** Where the card goes and how often it plays are fixed before the first play. Each later one is a `copy`. */
export function play(f: Fight, p: Play): void {
  payStars(f, p);
  p.card = p.card.losing(FREE_ONCE);
  p.destination = askAll(f, ON.destination, p.destination, p);
  const { replay, enchantment } = p.card;
  const again = askAll(f, ON.extraPlays, replay + (enchantment?.def.replays?.(enchantment) ?? 0), p);
  playOnce(f, p);
  for (let done = 0; done < again && !f.result; done++) {
    const copy = Object.assign(new Play(p.card, p.target, 'copy'), {
      cost: p.cost,
      x: p.x,
      stars: p.stars,
      destination: p.destination,
    });
    playOnce(f, copy);
    [p.card, p.destination] = [copy.card, copy.destination];
  }
  sendToPile(f, p);
}

/** Cards that draw and play each other can go on for ever. */
const MOST_AUTO_PLAYS = 200;

/** It is played at once, inside whatever effect plays it. */
export function autoPlay(f: Fight, p: Play): void {
  const { plays } = f.arena;
  price(f, p);
  const possible = !f.result && isAllowed(f, p.card) && (aimOf(f, p.card) !== 'enemy' || p.target.alive);
  if (possible && plays.push(p) <= MOST_AUTO_PLAYS) play(f, p);
  else sendToPile(f, p);
}

export function settle(f: Fight): void {
  resolve(f);
  if (f.result || f.turnOver || f.arena.skims) return;
  tellAll(f, ON.settled);
  resolve(f);
}
