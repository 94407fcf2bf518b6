// Plays a policy through every outcome of the turn, and sums up what comes of it.
import { type Action, END_TURN } from '../combat/actions.ts';
import type { Card } from '../combat/card.ts';
import type { Fight } from '../combat/fight.ts';
import { mix } from '../combat/hash.ts';
import type { Potion } from '../combat/items.ts';
import { actionKey, stateKey } from './keys.ts';
import type { Branch, Line, Policy, Step } from './line.ts';
import { type FightJudge, gamble, isSure, Outcomes, type PlayOutcome, SURE_WIN } from './outcomes.ts';
import { PLAY_COST } from './search.ts';
import type { Valuation } from './valuation.ts';

/** A policy that also knows the value of what follows, as the search does, and stops its lines at a draw. */
export interface Guide {
  next(f: Fight, step: number, reveals: number): Action;
  pick?: Policy['pick'];
  readonly judge?: FightJudge;
}

interface Way {
  share: number;
  readonly step: Step;
  /** Absent after the end of the turn. */
  readonly future?: Future;
}

/** All that follows from a state. */
interface Future {
  readonly value: number;
  readonly hp: number;
  readonly damage: number;
  readonly win: number;
  readonly death: number;
  readonly laterCost: number;
  readonly laterDeath: number;
  /** Stands for the final HP and the state before the turn ends; `NaN` where they depend on chance. */
  readonly signature: number;
  readonly sampled: boolean;
  readonly potions: readonly Potion[];
  /** The likeliest first. */
  readonly ways: readonly Way[];
}

/** A policy that never stops playing is stopped here. */
export const MOST_STEPS = 200;
/** And one that keeps branching, here. */
const MOST_STATES = 3000;

function signatureOf({ player, energy, enemies }: Fight, finalHp: number): number {
  return enemies.reduce(
    (hash, { hp, block }) => mix(mix(hash, hp), block),
    mix(mix(mix(finalHp, player.hp), player.block), energy),
  );
}

function stepOf(before: Fight, action: Action, { fight, choices, events }: PlayOutcome): Step {
  const card = action.kind === 'card' ? before.hand[action.place] : undefined;
  const potion = action.kind === 'potion' ? before.potions[action.place] : undefined;
  const picks = choices.flatMap(({ picked }) => picked);
  return { action, card, potion, picks, choices, before, after: fight, events };
}

class Follower {
  readonly #guide: Guide;
  readonly #valuation: Valuation;
  readonly #futures = new Map<string, Future>();

  constructor(guide: Guide, valuation: Valuation) {
    this.#guide = guide;
    this.#valuation = valuation;
  }

  /** What is left once the turn has been ended. */
  #last({ before, after }: Step): Future {
    const prospect = this.#valuation.prospect(after);
    return {
      value: this.#valuation.score(after, prospect),
      hp: after.player.hp,
      damage: 0,
      win: Number(after.result === 'won'),
      death: Number(after.result === 'lost'),
      laterCost: prospect.hpLost,
      laterDeath: prospect.death,
      signature: signatureOf(before, after.player.hp),
      sampled: false,
      potions: [],
      ways: [],
    };
  }

  from(f: Fight, step: number, reveals: number): Future {
    const key = `${stateKey(f, reveals)} ${step}`;
    const future = this.#futures.get(key) ?? this.#work(f, step, reveals);
    this.#futures.set(key, future);
    return future;
  }

  #work(f: Fight, step: number, reveals: number): Future {
    if (f.result) {
      const ending: Step = { action: END_TURN, picks: [], choices: [], before: f, after: f, events: [] };
      return { ...this.#last(ending), ways: [{ share: 1, step: ending }] };
    }
    const guide = this.#guide;
    const stops = f.turnOver || step >= MOST_STEPS || this.#futures.size >= MOST_STATES;
    const action = stops ? END_TURN : guide.next(f, step, reveals);
    const ends = action.kind === 'end';
    const run = new Outcomes(f, action, reveals, guide.pick && ((pick, nth) => guide.pick?.(pick, step, nth)));
    const followed = (state: Fight, revealed: number): number =>
      ends ? this.#valuation.score(state) : this.from(state, step + 1, revealed).value;
    const outcomes = run.list((!ends && guide.judge) || { judge: followed, spent: false });

    const merged = new Map<number, Way>();
    for (const outcome of outcomes) {
      const key = stateKey(outcome.fight, outcome.reveals);
      const known = merged.get(key);
      if (known) known.share += outcome.share;
      else
        merged.set(key, {
          share: outcome.share,
          step: stepOf(f, action, outcome),
          future: ends ? undefined : this.from(outcome.fight, step + 1, outcome.reveals),
        });
    }
    const ways = [...merged.values()].sort((a, b) => b.share - a.share);
    const futures = ways.map((way) => way.future ?? this.#last(way.step));
    const mean = (of: (future: Future, way: Way) => number): number =>
      ways.reduce((sum, way, at) => sum + way.share * of(futures[at]!, way), 0);
    const { signature } = futures[0]!;
    return {
      value:
        mean(({ value }) => gamble(value)) +
        (futures.every(({ value }) => isSure(value)) ? SURE_WIN : 0) -
        (ends ? 0 : PLAY_COST),
      hp: mean(({ hp }) => hp),
      damage: mean(({ damage }, way) => damage + way.step.after.damageDealt - f.damageDealt),
      win: mean(({ win }) => win),
      death: mean(({ death }) => death),
      laterCost: mean(({ laterCost }) => laterCost),
      laterDeath: mean(({ laterDeath }) => laterDeath),
      signature: futures.every((future) => future.signature === signature) ? signature : Number.NaN,
      sampled: run.sampled || futures.some(({ sampled }) => sampled),
      potions: [...new Set([ways[0]!.step.potion ?? [], ...futures.map(({ potions }) => potions)].flat())],
      ways,
    };
  }
}

const showsCards = ({ events }: Step): boolean => events.some(({ kind }) => kind === 'draw');

/** The steps of the likeliest case, the end of the turn last. */
function likeliest(future: Future | undefined): Step[] {
  const way = future?.ways[0];
  return way ? [way.step, ...likeliest(way.future)] : [];
}

function endingAt({ ways }: Future, share: number): Fight {
  let below = 0;
  const way = ways.find((each) => {
    below += each.share;
    return share < below;
  });
  const { step, future, share: width } = way ?? ways.at(-1)!;
  return future ? endingAt(future, Math.min(1, 1 - (below - share) / width)) : step.before;
}

function gainedIn({ before, after, action, events }: Step): Card[] {
  const drawn = events.flatMap((event) => (event.kind === 'draw' ? [event.card] : []));
  if (drawn.length > 0) return drawn;
  const held = before.hand.filter((_, place) => action.kind !== 'card' || place !== action.place).map(({ def }) => def);
  return after.hand.filter(({ def }) => !held.includes(def) || held.splice(held.indexOf(def), 1).length === 0);
}

const picksKey = ({ picks }: Step): string => picks.map(({ hash }) => hash).join();

/** The steps that hold in every case, and the ways that part after them. */
function trunkOf(root: Future, stopsAtDraws: boolean): { steps: Step[]; parting: Way[] } {
  const steps: Step[] = [];
  let reached: Way[] = [{ share: 1, step: root.ways[0]!.step, future: root }];
  for (;;) {
    const open = reached.filter(({ future }) => !future!.ways[0]!.step.before.result);
    const nexts = open.map(({ future }) => future!.ways[0]!.step);
    const [next] = nexts;
    if (!next || nexts.every(({ action }) => action.kind === 'end')) return { steps, parting: [] };
    const agree = nexts.every(
      ({ before, action }) => actionKey(before, action) === actionKey(next.before, next.action),
    );
    if (stopsAtDraws && (!agree || (steps.length > 0 && reached.some(({ step }) => showsCards(step)))))
      return { steps, parting: reached };
    const going = open.filter(({ future }) => future!.ways[0]!.step.action.kind !== 'end');
    const merged = new Map<Future, Way>();
    for (const { share, future } of going) {
      for (const way of future!.ways)
        merged.set(way.future!, { ...way, share: share * way.share + (merged.get(way.future!)?.share ?? 0) });
    }
    reached = [...merged.values()].sort((a, b) => b.share - a.share);
    const { step } = reached[0]!;
    const samePicks = reached.every((way) => picksKey(way.step) === picksKey(step));
    steps.push(samePicks ? step : { ...step, picks: [], choices: [] });
    if (stopsAtDraws && !samePicks) return { steps, parting: reached };
  }
}

/** `wholeLine` is for a line that was fixed beforehand: its steps go on past a draw. */
export function follow(f: Fight, guide: Guide, valuation: Valuation, wholeLine = false): Line {
  const future = new Follower(guide, valuation).from(f, 0, 0);
  const { steps, parting } = trunkOf(future, !wholeLine);
  const branches = parting.map(
    ({ share, step, future: onward }): Branch => ({
      chance: share,
      gained: gainedIn(step),
      picks: step.picks,
      steps: likeliest(onward).slice(0, -1),
      hpLost: f.player.hp - onward!.hp,
      win: onward!.win,
    }),
  );
  const { hp, signature, ways: _, ...sums } = future;
  return {
    ...sums,
    steps,
    branches,
    hpLost: f.player.hp - hp,
    certain: !Number.isNaN(signature),
    ending: likeliest(future).at(-1)!,
    endingAt: (share) => endingAt(future, share),
  };
}
