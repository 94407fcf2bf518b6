// The greedy turn of Susetyo (ITB, 2024). Each card is measured alone, as if played now, so order and synergy go unseen.
import { type Action, canUsePotion, END_TURN, legalActions, perform } from '../combat/actions.ts';
import type { TraceEvent } from '../combat/arena.ts';
import { type Card, UNPLAYABLE, X_COST } from '../combat/card.ts';
import type { CardPick, Purpose } from '../combat/decider.ts';
import { dice } from '../combat/dice.ts';
import type { Fight } from '../combat/fight.ts';
import { shownDamage } from '../combat/monster.ts';
import { costOf } from '../combat/play.ts';
import { sum } from '../maths/mean.ts';
import type { Policy } from './line.ts';

/** Free cards that draw each other would go on for ever. */
const MOST_PLAYS = 100;
/** Lent to each enemy while a card is measured, so that overkill counts. */
const SPARE_HP = 10_000;
const GIVEN_UP: readonly Purpose[] = ['discard', 'exhaust', 'put back', 'transform'];

interface Candidate {
  readonly action: Action;
  readonly cost: number;
  /** By enemy. */
  readonly harm: readonly number[];
  readonly damage: number;
  readonly block: number;
  readonly draws: boolean;
}

/** Printed damage and block for each energy. */
function yieldOf(cards: readonly Card[]): number {
  const playable = cards.filter(({ cost }) => cost !== UNPLAYABLE);
  const energy = sum(playable.map((card) => (card.cost === X_COST ? 1 : card.costThisTurn)));
  return sum(playable.map((card) => card.damage * card.face.hits + card.block)) / Math.max(1, energy);
}

export function plainPick({ cards, least, most, purpose }: CardPick): readonly Card[] {
  const worth = (card: Card): number => (card.cost === UNPLAYABLE ? -1 : yieldOf([card]));
  return GIVEN_UP.includes(purpose)
    ? cards.toSorted((a, b) => worth(a) - worth(b)).slice(0, least)
    : cards.toSorted((a, b) => worth(b) - worth(a)).slice(0, most);
}

/** Its rolls are not the fight's, so it gives nothing away. */
function imagine(f: Fight, action: Action, trace?: TraceEvent[]): void {
  perform(f, action, { decider: { roll: dice(f.cardsPlayed), pick: plainPick }, trace, skims: action.kind === 'end' });
}

function measure(f: Fight, action: Action): Candidate {
  const card = f.hand[action.place]!;
  const trial = f.copy();
  const { enemies } = trial;
  for (const enemy of enemies) if (enemy.alive) [enemy.hp, enemy.maxHp] = [enemy.hp + SPARE_HP, enemy.maxHp + SPARE_HP];
  const trace: TraceEvent[] = [];
  imagine(trial, action, trace);
  const harm = enemies.map((enemy) =>
    sum(trace.map((event) => (event.kind === 'harm' && event.target === enemy ? event.lost + event.blocked : 0))),
  );
  return {
    action,
    cost: card.cost === X_COST ? f.energy : costOf(f, card),
    harm,
    damage: sum(harm),
    block: Math.max(0, trial.player.block - f.player.block),
    draws: trace.some(({ kind }) => kind === 'draw'),
  };
}

/** Free cards first, and ties in hand order. */
function ranked(candidates: readonly Candidate[], by: 'damage' | 'block'): Candidate[] {
  const rate = (candidate: Candidate): number => (candidate.cost === 0 ? Infinity : candidate[by] / candidate.cost);
  return candidates.toSorted((a, b) => rate(b) - rate(a) || 0);
}

const aimedAt = (candidates: readonly Candidate[], target: number): Candidate[] =>
  candidates.filter(({ action }) => action.target < 0 || action.target === target);

/** Whether playing by damage per energy adds up to the enemy's HP and block. */
function canKill(f: Fight, candidates: readonly Candidate[], target: number): boolean {
  const enemy = f.enemies[target]!;
  let [energy, left] = [f.energy, enemy.hp + enemy.block];
  for (const { action, cost, harm } of ranked(aimedAt(candidates, target), 'damage')) {
    for (const card of f.hand) {
      if (card.hash !== f.hand[action.place]!.hash || cost > energy) continue;
      energy -= cost;
      left -= harm[target]!;
    }
  }
  return left <= 0;
}

function nextCard(f: Fight): Action {
  const all = legalActions(f, false).map((action) => measure(f, action));
  const { living } = f;
  const targets = living.toSorted((a, b) => a.hp - b.hp).map((enemy) => f.enemies.indexOf(enemy));
  const doomed = targets.find((target) => canKill(f, all, target));
  const aimed = aimedAt(all, doomed ?? targets[0] ?? -1);
  const drawPays =
    doomed === undefined &&
    aimed.some(({ draws }) => draws) &&
    yieldOf([...f.hand, ...f.draw, ...f.discard]) > yieldOf(f.hand);
  const candidates = aimed.filter(({ draws, damage, block }) => drawPays || !draws || damage + block > 0);
  const incoming = sum(living.map((enemy) => (enemy.attacks ? shownDamage(f, enemy) * enemy.hits : 0)));
  const exposed = doomed === undefined && incoming > f.player.block;
  const chosen =
    candidates.find(({ cost }) => cost === 0) ??
    candidates.find(({ draws }) => draws && drawPays) ??
    ranked(candidates, 'block').find(({ block }) => exposed && block > 0) ??
    ranked(candidates, 'damage')[0];
  return chosen?.action ?? END_TURN;
}

/** The end of the turn, played with cards alone after `first`. */
function playedOut(f: Fight, first?: Action): Fight {
  const trial = f.copy();
  if (first) imagine(trial, first);
  for (let step = 0, over = false; !over && !trial.result; step++) {
    const action = step < MOST_PLAYS ? nextCard(trial) : END_TURN;
    imagine(trial, action);
    over = action.kind === 'end';
  }
  return trial;
}

/** Only with every slot full or death ahead, and only for a kill or less damage taken. */
function nextPotion(f: Fight): Action | undefined {
  if (!f.potions.some((_, slot) => canUsePotion(f, slot))) return undefined;
  const without = playedOut(f);
  if (without.result !== 'lost' && f.potions.includes(undefined)) return undefined;
  const standing = (end: Fight): number => (end.result === 'won' ? 0 : end.living.length);
  const helps = (end: Fight): boolean =>
    end.result !== 'lost' && (standing(end) < standing(without) || end.player.hp > without.player.hp);
  return legalActions(f)
    .filter(({ kind }) => kind === 'potion')
    .map((action) => ({ action, end: playedOut(f, action) }))
    .filter(({ end }) => helps(end))
    .sort((a, b) => standing(a.end) - standing(b.end) || b.end.player.hp - a.end.player.hp)[0]?.action;
}

export const greedy: Policy = {
  next: (f, step) => (step >= MOST_PLAYS ? END_TURN : (nextPotion(f) ?? nextCard(f))),
  pick: plainPick,
};
