import { resetTurnCounts } from '../../../combat/apply.ts';
import { type Card, ETHEREAL, INNATE, RETAIN, RETAIN_THIS_TURN } from '../../../combat/card.ts';
import type { Creature } from '../../../combat/creature.ts';
import { randomCards } from '../../../combat/decider.ts';
import { ask, askAll, tell } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import { loseBlock } from '../../../combat/harm.ts';
import { type Moment, ON } from '../../../combat/moments.ts';
import { takeTurn } from '../../../combat/monster.ts';
import { triggerPassives } from '../../../combat/orbs.ts';
import { actFromHand, draw, exhaust, move, reset } from '../../../combat/piles.ts';
import { settle } from './card-play.ts';

const BASE_ENERGY = 3;
const BASE_DRAW = 5;

function step(f: Fight, owner: Creature, moment: Moment): void {
  if (f.result) return;
  tell(f, owner, moment);
  if (f.arena.queue.length + f.arena.plays.length > 0) settle(f);
}

export function startTurn(f: Fight, leastDraw = 0): void {
  const { player } = f;
  step(f, player, ON.turnStartEarly);
  step(f, player, ON.turnStart);
  triggerPassives(f, true);
  if (!f.arena.skims) draw(f, Math.max(leastDraw, ask(f, player, ON.drawPerTurn, BASE_DRAW)));
  settle(f);
  step(f, player, ON.afterDraw);
}

export function startFight(f: Fight): void {
  const innate = f.draw.filter((card) => card.is(INNATE));
  move(f, randomCards(f, innate, innate.length), 'draw', 'top');
  f.energy = ask(f, f.player, ON.energyPerTurn, BASE_ENERGY);
  for (const enemy of f.enemies) step(f, enemy, ON.fightStart);
  step(f, f.player, ON.fightStart);
  startTurn(f, innate.length);
}

/** Here a retained card stays even if it is Ethereal. */
function clearHand(f: Fight): void {
  if (f.hand.length === 0) return;
  const keepsHand = ask(f, f.player, ON.keepsHand, false);
  const [kept, fading, discard]: [Card[], Card[], Card[]] = [[], [], f.discard.slice()];
  for (const held of f.hand) {
    const card = reset(held);
    if (held.is(RETAIN | RETAIN_THIS_TURN))
      kept.push(askAll(f, ON.retained, card.def.hot.retained?.(f, card, card.n) ?? card));
    else if (card.is(ETHEREAL)) fading.push(card);
    else (keepsHand ? kept : discard).push(card);
  }
  kept.push(...fading);
  f.hand = kept;
  f.discard = discard;
  exhaust(f, fading);
  settle(f);
}

function enemiesTurn(f: Fight): void {
  f.phase = 'enemies';
  // Those summoned this round wait for the next.
  const { enemies } = f;
  for (const enemy of enemies) loseBlock(f, enemy);
  for (const enemy of enemies) if (enemy.alive) tell(f, enemy, ON.turnStartEarly);
  for (const enemy of enemies) if (enemy.alive) step(f, enemy, ON.turnStart);
  for (const enemy of enemies) {
    if (f.result || !(enemy.alive || enemy.fallen)) continue;
    takeTurn(f, enemy);
    settle(f);
  }
  for (const enemy of f.enemies) if (enemy.alive) step(f, enemy, ON.turnEnd);
  step(f, f.player, ON.roundEnd);
  for (const enemy of f.enemies) if (enemy.alive) step(f, enemy, ON.roundEnd);
}

export function endTurn(f: Fight): void {
  const { player } = f;
  f.phase = 'ending';
  step(f, player, ON.turnEndEarly);
  step(f, player, ON.turnEndGuard);
  triggerPassives(f, false);
  settle(f);
  if (!f.result) actFromHand(f);
  settle(f);
  step(f, player, ON.turnEnd);
  if (f.result) return;
  clearHand(f);
  if (!f.extraTurn) enemiesTurn(f);
  if (f.result) return;
  f.extraTurn = false;
  f.phase = 'player';
  f.turn++;
  loseBlock(f, player);
  f.energy = (ask(f, player, ON.keepsEnergy, false) ? f.energy : 0) + ask(f, player, ON.energyPerTurn, BASE_ENERGY);
  resetTurnCounts(f);
  startTurn(f);
}
