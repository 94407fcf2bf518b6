// Warnings of what comes after the advised turn, in its likeliest case.
import { Enemy } from '../../combat/creature.ts';
import { listOf } from '../../input/text.ts';
import type { Line } from '../../solver/line.ts';
import { incomingOf } from '../../turn/obvious.ts';
import type { Answer } from '../../turn/solve.ts';
import type { Threat } from '../../turn/threats.ts';
import { enemyName, isSure, namesOf, percent } from './words.ts';

/** A hit that cannot kill is worth a warning if it is this large, and this many times what the intents show now. */
const BIG_HIT = { damage: 30, rise: 1.3 };

/** The sure hits and the hardest likely one, so that one chance holds for their sum. */
function countedOf(threats: readonly Threat[]): Threat[] {
  const likely = threats.find(({ chance }) => !isSure(chance));
  return threats.filter((threat) => threat === likely || isSure(threat.chance));
}

function bigHit({ position, best, threats }: Answer): string[] {
  const { after } = best.ending;
  if (threats.length === 0) return [];
  const counted = countedOf(threats);
  const total = counted.reduce((sum, { damage }) => sum + damage, 0);
  const canKill = position.hpKnown && total >= after.player.hp + after.player.block;
  const isBig = total >= BIG_HIT.damage && total >= BIG_HIT.rise * incomingOf(position.fight);
  if (!canKill && !isBig) return [];
  const { place, move } = counted[0]!;
  const source = counted.length > 1 ? `${counted.length} enemies` : `${enemyName(after, place)} (${move.name})`;
  const chance = Math.min(...counted.map((threat) => threat.chance));
  const odds = isSure(chance) ? 'expect' : `there is a ${percent(chance)} chance of`;
  const size =
    threats.length === counted.length && counted.every(({ isHardest }) => isHardest) ? total : `at least ${total}`;
  const hp = canKill ? `, against your ${after.player.hp} HP` : '';
  return [`Next turn, ${odds} ${size} damage from ${source}${hp}.`];
}

/** Kills that do not end the matter. */
function falseEnds({ steps, ending }: Line): string[] {
  if (ending.after.result) return [];
  return [...steps, ending].flatMap((step) => {
    const { before, after, events } = step;
    const deaths = events.filter((event) => event.kind === 'death');
    const dead = deaths.map(({ target }) => target).filter((target) => target instanceof Enemy);
    const risers = dead.filter(({ alive, fallen }) => alive || fallen).map(({ monster }) => monster.name);
    if (risers.length > 0) return risers.map((name) => `${name} is not finished at 0 HP.`);
    // On the enemies' turn a newcomer may be a summons.
    const newcomers = dead.length > 0 && step !== ending ? after.enemies.slice(before.enemies.length) : [];
    const names = namesOf(newcomers.map(({ monster }) => monster));
    return names.length > 0 ? [`${dead[0]!.monster.name}'s death brings ${listOf(names)}.`] : [];
  });
}

/** What the powers in play have to say of themselves, such as a count that is about to run out. */
function countdowns({ position, best }: Answer): string[] {
  const { after } = best.ending;
  if (after.result) return [];
  const owners = position.hpKnown ? [after.player, ...after.living] : after.living;
  return owners.flatMap((owner) =>
    owner.powers.flatMap(({ power, amount }) => power.spec.warns?.(after, owner, amount) ?? []),
  );
}

export function dangersOf(answer: Answer): string[] {
  const ahead = [...new Set(falseEnds(answer.best)), ...bigHit(answer)].join(' ');
  const dangers = [...countdowns(answer), ahead].filter(Boolean);
  const hedge = answer.best.certain ? '' : 'If this turn goes the likeliest way: ';
  return dangers.map((danger) => hedge + danger);
}
