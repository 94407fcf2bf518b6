import { resetTurnCounts } from '../../../combat/apply.ts';
import { type Card, ETHEREAL, INNATE, RETAIN, RETAIN_THIS_TURN } from '../../../combat/card.ts';
import type { Creature } from '../../../combat/creature.ts';
import { ask, askAll, resolve, tell } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import { loseBlock } from '../../../combat/harm.ts';
import { type Moment, ON } from '../../../combat/moments.ts';
import { IDLE, makeMove, pickMove } from '../../../combat/monster.ts';
import { triggerPassives } from '../../../combat/orbs.ts';
import { actFromHand, draw, exhaust, move, reset } from '../../../combat/piles.ts';

const BASE_ENERGY = 3;
const BASE_DRAW = 5;

function step(f: Fight, owner: Creature, moment: Moment): void {
  if (f.result || !owner.alive) return;
  tell(f, owner, moment);
  resolve(f);
}

export function startTurn(f: Fight, leastDraw = 0): void {
  const { player } = f;
  f.energy =
    (ask(f, player, ON.keepsEnergy, false) ? f.energy : 0) + Math.max(0, ask(f, player, ON.energyPerTurn, BASE_ENERGY));
  step(f, player, ON.turnStartEarly);
  step(f, player, ON.turnStart);
  f.phase = 'drawing';
  if (!f.arena.skims) draw(f, Math.max(leastDraw, ask(f, player, ON.drawPerTurn, BASE_DRAW)));
  f.phase = 'player';
  step(f, player, ON.afterDraw);
  for (const enemy of f.enemies) step(f, enemy, ON.afterDraw);
  triggerPassives(f, true);
  step(f, player, ON.turnStartPlays);
}

export function startFight(f: Fight): void {
  const innate = f.draw.filter((card) => card.is(INNATE));
  move(f, innate, 'draw', 'top');
  for (const enemy of f.enemies) step(f, enemy, ON.fightStart);
  step(f, f.player, ON.fightStart);
  startTurn(f, innate.length);
}

function flushHand(f: Fight): void {
  const keepsAll = ask(f, f.player, ON.keepsHand, false);
  const stays = (card: Card): boolean => keepsAll || card.is(RETAIN | RETAIN_THIS_TURN);
  f.discard = f.discard.concat(f.hand.filter((card) => !stays(card)).map(reset));
  f.hand = f.hand.filter(stays).map((held) => {
    const card = reset(held);
    return askAll(f, ON.retained, card.def.hot.retained?.(f, card, card.n) ?? card);
  });
}

function enemiesTurn(f: Fight): void {
  f.phase = 'enemies';
  // Those summoned this round wait for the next.
  const { enemies } = f;
  for (const enemy of enemies) loseBlock(f, enemy);
  for (const enemy of enemies) step(f, enemy, ON.turnStartEarly);
  for (const enemy of enemies) step(f, enemy, ON.turnStart);
  for (const enemy of enemies) {
    if (!f.result && (enemy.alive || enemy.fallen)) makeMove(f, enemy);
    resolve(f);
  }
  for (const moment of [ON.turnEndEarly, ON.turnEndGuard, ON.turnEnd])
    for (const enemy of f.enemies) step(f, enemy, moment);
  step(f, f.player, ON.roundEnd);
  for (const enemy of f.enemies) step(f, enemy, ON.roundEnd);
}

/** Those that have made their move pick the next, and newcomers their first. A stun that is waiting stays. */
function pickMoves(f: Fight): void {
  for (const enemy of f.enemies) {
    // The way back for one that is down is never rolled.
    const picks = enemy.fallen || (enemy.alive && !f.arena.skims);
    if (picks && (enemy.acted || enemy.move === IDLE)) pickMove(f, enemy);
  }
}

export function endTurn(f: Fight): void {
  const { player } = f;
  f.phase = 'ending';
  f.turnOver = false;
  step(f, player, ON.turnEndPlays);
  step(f, player, ON.turnEndEarly);
  step(f, player, ON.turnEndGuard);
  step(f, player, ON.turnEnding);
  triggerPassives(f, false);
  if (f.result) return;
  // Ethereal beats Retain.
  exhaust(
    f,
    f.hand.filter((card) => card.is(ETHEREAL) && !card.def.hot.heldAtTurnEnd),
  );
  actFromHand(f);
  step(f, player, ON.beforeFlush);
  flushHand(f);
  step(f, player, ON.turnEnd);
  if (!f.extraTurn && !f.result) enemiesTurn(f);
  if (f.result) return;
  if (!f.extraTurn) pickMoves(f);
  f.extraTurn = false;
  f.phase = 'player';
  f.turn++;
  loseBlock(f, player);
  resetTurnCounts(f);
  startTurn(f);
}
