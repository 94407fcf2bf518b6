// Why one line beats another, from their figures and from the trace of their likeliest cases.

import type { TraceEvent } from '../../combat/arena.ts';
import type { Card } from '../../combat/card.ts';
import { Enemy } from '../../combat/creature.ts';
import { isDebuff } from '../../combat/power.ts';
import { isForfeit } from '../../combat/prize.ts';
import { deckLess } from '../../combat/setup.ts';
import { listOf } from '../../input/text.ts';
import type { Goal, Line, Step } from '../../solver/line.ts';
import { LATER_DEATH } from '../../solver/valuation.ts';
import type { Answer } from '../../turn/solve.ts';
import { forfeitWords, prizeWords } from '../prize-words.ts';
import { isSafer, type Ledger, ledgerOf, potionsKept, riskOf } from './ledger.ts';
import { amount, isSure, namesOf, percent } from './words.ts';

/** Smaller differences vanish when the figures are rounded. */
const VISIBLE = 0.05;
/** The same for a worth, which is rounded to whole HP. */
const NOTABLE = 0.5;

const eventsOf = ({ steps, ending }: Line): TraceEvent[] => [...steps, ending].flatMap(({ events }) => events);

export const cardsOf = ({ steps }: Line): Card[] => steps.flatMap(({ card }) => card ?? []);

export function damageIn({ events }: Step): number {
  return events.reduce(
    (sum, event) => sum + (event.kind === 'harm' && event.target instanceof Enemy ? event.lost : 0),
    0,
  );
}

const prizeEventsOf = (line: Line) => eventsOf(line).filter((event) => event.kind === 'prize');

/** `3 max HP from Feed`. */
export function prizesOf(line: Line): string[] {
  const won = prizeEventsOf(line).filter(({ prize }) => !isForfeit(prize));
  return won.map(({ prize, cause }) => {
    const words = prizeWords(prize);
    return words.includes(cause) ? words : `${words} from ${cause}`;
  });
}

/** `60 gold (Looter)`. */
export function forfeitsOf(line: Line): string[] {
  const lost = prizeEventsOf(line).filter(({ prize }) => isForfeit(prize));
  return lost.map(({ prize, cause }) => `${forfeitWords(prize)} (${cause})`);
}

/** Without those that rise again. */
export function killsOf(line: Line): string[] {
  const dead = eventsOf(line).flatMap((event) =>
    event.kind === 'death' && event.target instanceof Enemy ? [event.target] : [],
  );
  return dead.filter(({ alive, fallen }) => !alive && !fallen).map(({ monster }) => monster.name);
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
export function synergy(line: Line, other: Line): string | undefined {
  const plays = ({ steps }: Line, name: string): Step[] => steps.filter(({ card }) => card?.name === name);
  const total = (steps: readonly Step[]): number => steps.reduce((sum, step) => sum + damageIn(step), 0);
  for (const { card } of line.steps) {
    const [here, there] = [plays(line, card?.name ?? ''), plays(other, card?.name ?? '')];
    if (card && here.length === there.length && total(here) > total(there))
      return `${card.name}${here.length > 1 ? ` x${here.length}` : ''} deals ${total(here)}, not ${total(there)}`;
  }
  return undefined;
}

/** What `of` gives for the first line and not for the second. */
export const onlyIn = (of: (line: Line) => string[], line: Line, other: Line): string[] =>
  of(line).filter((name) => !of(other).includes(name));

/** Where the line does better at winning or dying on this turn. */
function chances(line: Line, other: Line): string[] {
  return [
    line.win > other.win + 1e-6 &&
      (isSure(line.win) ? 'wins now' : `has a better chance to win (${percent(line.win)} to ${percent(other.win)})`),
    line.death < other.death - 1e-6 && (line.death === 0 ? 'keeps you alive' : 'risks death less'),
  ].filter((reason) => reason !== false);
}

/** Where it does better within the fight. */
function progress(line: Line, other: Line): string[] {
  // A line that waits on a draw may yet do the same.
  const isMoot = other.branches.length > 0 || isSure(line.win) || isSure(other.win);
  const [powers, kills] = isMoot ? [[], []] : [onlyIn(lastingPowers, line, other), onlyIn(killsOf, line, other)];
  const [saved, extra] = [other.hpLost - line.hpLost, line.damage - other.damage];
  const cause = synergy(line, other);
  return [
    saved > VISIBLE && `saves ${amount(saved)} HP`,
    extra > VISIBLE && `deals ${amount(extra)} more${cause ? ` (${cause})` : ''}`,
    kills.length > 0 && `kills ${listOf(kills)}`,
    powers.length > 0 && `sets up ${listOf(powers)}`,
  ].filter((reason) => reason !== false);
}

/** The relics whose counters the line leaves worth more. */
function betterCounters(line: Line, other: Line): string[] {
  return line.ending.after.relics.flatMap(({ power, amount: counter }, slot) => {
    const { counterWorth, name } = power;
    const gain = counterWorth ? counterWorth(counter) - counterWorth(other.ending.after.relics[slot]!.amount) : 0;
    return gain >= NOTABLE ? [name] : [];
  });
}

/** Where it leaves the run better off, other than in potions. */
function keepsakes(line: Line, other: Line): string[] {
  const [prizes, spared] = [onlyIn(prizesOf, line, other), onlyIn(forfeitsOf, other, line)];
  const counters = betterCounters(line, other);
  const hedge = line.branches.length + other.branches.length > 0 ? 'most likely ' : '';
  return [
    prizes.length > 0 && `${hedge}gains ${listOf(prizes)}`,
    spared.length > 0 && `${hedge}does not cost you ${listOf(spared, 'or')}`,
    counters.length > 0 && `${hedge}leaves ${listOf(counters)} better placed`,
  ].filter((reason) => reason !== false);
}

/** Where it does better past this turn, other than in HP. */
function stakes(line: Line, other: Line, hpKnown: boolean): string[] {
  const { potions, worth } = potionsKept(line, other);
  const rough = (each: Line): string => `${Math.round(riskOf(each) * 100)}%`;
  const odds = hpKnown ? ` (about ${rough(line)} to ${rough(other)})` : '';
  const isSaferLater = isSafer(line, other) && other.laterDeath > line.laterDeath && !isSure(line.win);
  return [
    ...keepsakes(line, other),
    worth > 0 && `keeps ${listOf(potions.map(({ name }) => name))} (worth about ${worth} HP)`,
    isSaferLater && `risks death less over the fight${odds}`,
  ].filter((reason) => reason !== false);
}

/** The first few of the line's advantages on this turn, and all of its later ones, since no other figure shows those. */
function advantages(line: Line, other: Line, most: number, hpKnown: boolean): string[] {
  return [...[...chances(line, other), ...progress(line, other)].slice(0, most), ...stakes(line, other, hpKnown)];
}

/** `Take 6 now; Demon Form saves about 14 over the fight.` Only where HP is all that the other line has in its favour. */
function trade(line: Line, other: Line, { savedLater }: Ledger): string | undefined {
  const now = line.hpLost - other.hpLost;
  if (now <= VISIBLE || Math.round(savedLater) <= now || isSure(line.win)) return undefined;
  if (chances(other, line).length + stakes(other, line, false).length > 0) return undefined;
  const extra = deckLess(cardsOf(line), cardsOf(other));
  const powers = extra.filter(({ type }) => type === 'power');
  const names = namesOf(powers.length > 0 ? powers : extra);
  const cause = names.length === 0 || names.length > 2 ? 'that saves' : `${listOf(names)} save${names[1] ? '' : 's'}`;
  const take = `${amount(now)}${other.hpLost > VISIBLE ? ' more' : ''}`;
  return `take ${take} now; ${cause} about ${amount(savedLater)} over the fight`;
}

/** Whether the figures favour the other line, and nothing named so far makes up for it. */
function needsExcuse(line: Line, other: Line, { margin }: Ledger): boolean {
  const isDecisive = (isSure(line.win) && !isSure(other.win)) || line.death < other.death - 1e-6;
  return margin < -VISIBLE && line.value >= other.value && !isDecisive;
}

/** What is left in the goal's value once all that the reply has a figure for is taken out. */
function excuseOf(line: Line, other: Line, goal: Goal, { margin }: Ledger): string {
  if (goal === 'safe') return 'fits the safe goal, which puts this turn first';
  if (goal === 'aggressive') return "fits the aggressive goal, which counts this turn's HP for less";
  const unstatedSafety = isSafer(line, other) ? 0 : LATER_DEATH * (riskOf(other) - riskOf(line));
  if (unstatedSafety >= -margin / 2) return 'should risk death a little less later on';
  return 'should end the fight better off in potions, gold and the like';
}

/** A sentence about `line`, which is called `subject`, as against `other`. */
export function whyBetter(subject: string, line: Line, other: Line, { goal, position }: Answer): string {
  const ledger = ledgerOf(line, other, keepsakes(line, other).length + keepsakes(other, line).length > 0);
  const traded = trade(line, other, ledger);
  const besides = listOf(stakes(line, other, position.hpKnown));
  if (traded) return `With ${subject.toLowerCase()} you ${traded}.${besides && ` It also ${besides}.`}`;
  const gains = advantages(line, other, 3, position.hpKnown);
  const losses = advantages(other, line, 2, position.hpKnown);
  if (ledger.savedLater > VISIBLE && !isSure(line.win) && (gains.length === 0 || losses.length > 0))
    gains.push(`should save about ${amount(ledger.savedLater)} HP on later turns`);
  if (needsExcuse(line, other, ledger)) gains.push(excuseOf(line, other, goal, ledger));
  if (gains.length === 0) return losses.length === 0 ? 'It is just as good.' : 'There is little between them.';
  return `${losses.length > 0 ? `That ${listOf(losses)}, but ${subject.toLowerCase()}` : subject} ${listOf(gains)}.`;
}
