// Why one line beats another, from their figures and from the trace of their likeliest cases.

import type { TraceEvent } from '../../combat/arena.ts';
import type { Card } from '../../combat/card.ts';
import { Enemy } from '../../combat/creature.ts';
import { isDebuff } from '../../combat/power.ts';
import { deckLess } from '../../combat/setup.ts';
import { listOf } from '../../input/text.ts';
import type { Line, Step } from '../../solver/line.ts';
import { prizeWords } from '../prize-words.ts';
import { amount, isSure, namesOf, percent } from './words.ts';

/** Smaller differences vanish when the figures are rounded. */
const VISIBLE = 0.05;

const eventsOf = ({ steps, ending }: Line): TraceEvent[] => [...steps, ending].flatMap(({ events }) => events);

export function damageIn({ events }: Step): number {
  return events.reduce(
    (sum, event) => sum + (event.kind === 'harm' && event.target instanceof Enemy ? event.lost : 0),
    0,
  );
}

/** `3 max HP from Feed`. */
export function prizesOf(line: Line): string[] {
  return eventsOf(line).flatMap((event) =>
    event.kind === 'prize' ? [`${prizeWords(event.prize)} from ${event.cause}`] : [],
  );
}

export function killsOf(line: Line): string[] {
  return eventsOf(line).flatMap((event) =>
    event.kind === 'death' && event.target instanceof Enemy ? [event.target.monster.name] : [],
  );
}

/** The helpful powers that the line brings about and that are still there next turn. */
function lastingPowers(line: Line): string[] {
  const { player, living } = line.ending.after;
  const names = line.steps.flatMap(({ events }) =>
    events.flatMap((event) => {
      if (event.kind !== 'power') return [];
      const onEnemy = event.target instanceof Enemy;
      const lasts = (onEnemy ? living : [player]).some((holder) => holder.has(event.power));
      return lasts && onEnemy === isDebuff(event.power, event.amount) ? [event.power.name] : [];
    }),
  );
  return [...new Set(names)];
}

/** A card that both lines play equally often, but that hits harder in the first. */
function synergy(line: Line, other: Line): string | undefined {
  const plays = ({ steps }: Line, name: string): Step[] => steps.filter(({ card }) => card?.name === name);
  const total = (steps: readonly Step[]): number => steps.reduce((sum, step) => sum + damageIn(step), 0);
  for (const { card } of line.steps) {
    const [here, there] = [plays(line, card?.name ?? ''), plays(other, card?.name ?? '')];
    if (card && here.length === there.length && total(here) > total(there))
      return `${card.name} deals ${total(here)}, not ${total(there)}`;
  }
  return undefined;
}

function advantages(line: Line, other: Line): string[] {
  // A line that waits on a draw may yet do the same.
  const only = (of: (line: Line) => string[]): string[] =>
    other.branches.length > 0 ? [] : of(line).filter((name) => !of(other).includes(name));
  const kept = other.potions.filter((potion) => !line.potions.includes(potion)).map(({ name }) => name);
  const over = isSure(line.win) || isSure(other.win);
  const [prizes, powers, kills] = [only(prizesOf), over ? [] : only(lastingPowers), over ? [] : only(killsOf)];
  const [saved, extra] = [other.hpLost - line.hpLost, line.damage - other.damage];
  const cause = synergy(line, other);
  return [
    line.win > other.win + 1e-6 &&
      (isSure(line.win) ? 'wins now' : `has a better chance to win (${percent(line.win)} to ${percent(other.win)})`),
    line.death < other.death - 1e-6 && (line.death === 0 ? 'keeps you alive' : 'risks death less'),
    saved > VISIBLE && `saves ${amount(saved)} HP`,
    extra > VISIBLE && `deals ${amount(extra)} more${cause ? ` (${cause})` : ''}`,
    kills.length > 0 && `kills ${listOf(kills)}`,
    prizes.length > 0 && `gains ${listOf(prizes)}`,
    powers.length > 0 && `sets up ${listOf(powers)}`,
    kept.length > 0 && `keeps ${listOf(kept)}`,
  ].filter((reason) => reason !== false);
}

/** `Take 6 now; Demon Form saves about 14 over the fight.` */
function trade(line: Line, other: Line): string | undefined {
  const [now, later] = [line.hpLost - other.hpLost, other.laterCost - line.laterCost];
  if (now <= VISIBLE || Math.round(later) <= now || isSure(line.win)) return undefined;
  const cardsOf = ({ steps }: Line): Card[] => steps.flatMap(({ card }) => card ?? []);
  const extra = deckLess(cardsOf(line), cardsOf(other));
  const powers = extra.filter(({ type }) => type === 'power');
  const names = namesOf(powers.length > 0 ? powers : extra);
  const cause = names.length === 0 || names.length > 2 ? 'that saves' : `${listOf(names)} save${names[1] ? '' : 's'}`;
  const take = `${amount(now)}${other.hpLost > VISIBLE ? ' more' : ''}`;
  return `take ${take} now; ${cause} about ${Math.round(later)} over the fight`;
}

/** A sentence about `line`, which is called `subject`, as against `other`. */
export function whyBetter(subject: string, line: Line, other: Line): string {
  const traded = trade(line, other);
  if (traded) return `With ${subject.toLowerCase()} you ${traded}.`;
  const [gains, losses] = [advantages(line, other).slice(0, 3), advantages(other, line).slice(0, 2)];
  const later = other.laterCost - line.laterCost;
  if (later >= 0.5 && !isSure(line.win) && (gains.length === 0 || losses.length > 0))
    gains.push(`should save about ${Math.round(later)} HP on later turns`);
  if (gains.length === 0) return losses.length === 0 ? 'It is just as good.' : 'There is little between them.';
  return `${losses.length > 0 ? `That ${listOf(losses)}, but ${subject.toLowerCase()}` : subject} ${listOf(gains)}.`;
}
