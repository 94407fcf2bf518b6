// The line that a person would likely play, which a reply compares the advice with.
import { type Action, END_TURN, legalActions } from '../combat/actions.ts';
import type { Fight } from '../combat/fight.ts';
import { shownDamage } from '../combat/monster.ts';
import { scorePolicy } from '../solver/advise.ts';
import type { Evaluator } from '../solver/evaluator.ts';
import { plainPick } from '../solver/greedy.ts';
import type { Goal, Line } from '../solver/line.ts';

/** In the engine's steps. The comparison is a luxury, and is left out of a turn that needs more. */
const MOST_STEPS = 300_000;

/** The damage that the intents show. */
export function incomingOf(f: Fight): number {
  return f.living.reduce((sum, enemy) => sum + (enemy.attacks ? shownDamage(f, enemy) * enemy.hits : 0), 0);
}

/** Block until the attack is covered, and then anything but more block. No attack is left unplayed. */
function candidatesOf(f: Fight): Action[] {
  const cardOf = ({ place }: Action) => f.hand[place]!;
  const actions = legalActions(f, false);
  const blocks = actions.filter((action) => cardOf(action).block > 0);
  if (blocks.length > 0 && incomingOf(f) > f.player.block) return blocks;
  const hasAttack = actions.some((action) => cardOf(action).type === 'attack');
  const useful = actions.filter((action) => cardOf(action).type === 'attack' || !blocks.includes(action));
  return hasAttack ? useful : [...useful, END_TURN];
}

/** Blocks what is coming, then attacks. Among such plays it takes the learned policy's first instinct. */
export function obviousLine(fight: Fight, goal: Goal, evaluator: Evaluator): Line | undefined {
  const next = (f: Fight): Action => {
    const candidates = candidatesOf(f);
    if (candidates.length === 1) return candidates[0]!;
    const preferences = evaluator.preferences(f, candidates);
    return candidates[preferences.indexOf(Math.max(...preferences))] ?? END_TURN;
  };
  const { effort } = fight.arena;
  const lastStep = effort.steps + MOST_STEPS;
  return effort.until(
    () => effort.steps > lastStep,
    () => scorePolicy(fight, { next, pick: plainPick }, goal, evaluator),
  );
}
