// The states that "I drew…" and "Next turn" start from. A simulation has to draw something, and that is taken back here.
import { END_TURN, perform, prepare } from '../combat/actions.ts';
import type { TraceEvent } from '../combat/arena.ts';
import type { Card, Pile } from '../combat/card.ts';
import type { Decider } from '../combat/decider.ts';
import { dice } from '../combat/dice.ts';
import type { Fight } from '../combat/fight.ts';
import { put, reshuffle, take } from '../combat/piles.ts';
import { closeFight, type FightChanges } from '../run/close-fight.ts';
import type { Line } from '../solver/line.ts';
import { clearIntent } from './read/history.ts';

const anyDecider = (): Decider => ({ roll: dice(0), pick: ({ cards, least }) => cards.slice(0, least) });

const drawnIn = (events: readonly TraceEvent[]): Card[] =>
  events.flatMap((event) => (event.kind === 'draw' ? [event.card] : []));

/** Returns `drawn` to the draw pile from the first of `piles` that holds each, changed or not. */
function undraw(f: Fight, drawn: readonly Card[], piles: readonly Pile[]): void {
  for (const card of drawn) {
    const find = (pile: Pile): Card | undefined =>
      f[pile].findLast(({ hash }) => hash === card.hash) ?? f[pile].findLast(({ def }) => def === card.def);
    const pile = piles.find(find);
    if (pile && take(f, find(pile)!, pile)) put(f, card, 'draw');
  }
}

/** Takes out of the hand whatever is not among `held`. */
function keepOnly(f: Fight, held: readonly Card[]): void {
  const left = held.map(({ def }) => def);
  f.hand = f.hand.filter(({ def }) => left.includes(def) && left.splice(left.indexOf(def), 1).length > 0);
}

/** Just after the line's first draw, or the roll for cards at which it stops, without the cards that came. */
function afterDraw({ steps, branches }: Line): Fight | undefined {
  const rolled = branches.some(({ gained }) => gained.length > 0) ? steps.at(-1) : undefined;
  const step = steps.find(({ events }) => drawnIn(events).length > 0) ?? rolled;
  if (!step || step.after.result || step.after.turnOver) return undefined;
  const f = step.after.copy();
  const drawn = drawnIn(step.events);
  // A discard that depends on the draw is the player's to make, so the hand is given back as it was.
  const picked = step.picks.length === 0 && step === steps.at(-1) ? (branches[0]?.picks ?? []) : [];
  for (const card of drawn.length > 0 ? picked : []) if (take(f, card, 'discard')) put(f, card, 'hand');
  undraw(f, drawn, ['hand', 'discard']);
  if (drawn.length === 0) keepOnly(f, step.before.hand);
  return f;
}

/** The next turn before its draw: no intents, and only retained cards in hand. None while the line is still open. */
function nextTurn({ steps, branches, ending }: Line): Fight | undefined {
  if (ending.after.result || branches.length > 0) return undefined;
  const f = ending.after.copy();
  const drawnLate = drawnIn(ending.events);
  undraw(f, drawnLate, ['hand']);
  keepOnly(f, ending.before.hand);
  // Which cards a draw gave is unknown, unless the line went on to play them.
  const played = steps.flatMap(({ card }) => card?.def ?? []);
  const unseen = drawnIn(steps.flatMap(({ events }) => events)).filter(({ def }) => !played.includes(def));
  undraw(f, unseen, ['discard', 'hand']);

  // The new hand may come from a reshuffle, which only a turn's real start shows.
  const trace: TraceEvent[] = [];
  perform(ending.before.copy(), END_TURN, { decider: anyDecider(), trace });
  if (drawnIn(trace).length - drawnLate.length > ending.after.draw.length) {
    prepare(f, { decider: anyDecider() });
    reshuffle(f);
  }
  for (const enemy of f.enemies) clearIntent(f, enemy);
  return f;
}

/** Where a line leads. */
export interface Onward {
  readonly drawn?: Fight;
  readonly next?: Fight;
  /** In the likeliest case, for a line that is sure to win. */
  readonly won?: FightChanges;
}

export function onwardOf(line: Line): Onward {
  const { after } = line.ending;
  const wins = after.result === 'won' && line.win > 1 - 1e-9;
  return { drawn: afterDraw(line), next: nextTurn(line), won: wins ? closeFight(after) : undefined };
}

export function goldGained({ prizes }: Fight): number {
  return prizes.reduce((sum, prize) => sum + (prize.kind === 'gold' ? prize.amount : 0), 0);
}
