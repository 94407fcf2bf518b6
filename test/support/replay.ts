// Checks that the engine allows a recorded step: that some result of its rolls and picks ends as the real game did.
import { type Action, END_TURN, perform } from '../../src/combat/actions.ts';
import type { Card } from '../../src/combat/card.ts';
import type { CardPick, Decider } from '../../src/combat/decider.ts';
import type { Fight } from '../../src/combat/fight.ts';

/** A state as named facts. A list is compared in any order, and a fact that the recording lacks is left out. */
export type Facts = Record<string, number | string | readonly string[] | undefined>;

export interface RecordedStep {
  readonly action: Action;
  /** What the game showed afterwards. */
  readonly expected: Facts;
  /** The same facts about the engine's state. */
  factsOf(f: Fight): Facts;
  /** How a card is named in `picks`, `arrivals` and `drawPile`. */
  keyOf(card: Card): string;
  /** The cards picked, screen by screen or all in one list. Left out, any pick will do. */
  readonly picks?: readonly string[];
  /** Hints, which only say which results to try first: cards likely to have been drawn or made, in order. */
  readonly arrivals: readonly string[];
  /** And the draw pile afterwards. */
  readonly drawPile: readonly string[];
}

/** The items of `all` that are left once each of `taken` has been removed. */
export function without(all: readonly string[], taken: readonly string[]) {
  const left = [...all];
  for (const item of taken) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}

function compare(expected: Facts, actual: Facts) {
  const differences: string[] = [];
  let distance = 0;
  for (const [name, wanted] of Object.entries(expected)) {
    const got = actual[name];
    if (wanted === undefined || wanted === got) continue;
    if (typeof wanted === 'object' && typeof got === 'object') {
      const [lacks, has] = [without(wanted, got), without(got, wanted)];
      if (lacks.length + has.length > 0) differences.push(`${name} lacks [${lacks}] and has [${has}]`);
      distance += lacks.length + has.length;
    } else {
      differences.push(`${name} is ${got}, not ${wanted}`);
      distance += typeof wanted === 'number' && typeof got === 'number' ? 1 + Math.abs(wanted - got) / 10 : 1;
    }
  }
  return { differences, distance };
}

/** The places of the distinct options, the lowest rank first. */
function ranked<T>(options: readonly T[], rank: (option: T) => number, possible = (_: number) => true) {
  const same = (a: unknown, b: unknown) => a === b || (isCard(a) && isCard(b) && a.hash === b.hash);
  return options
    .map((_, place) => place)
    .filter((place) => possible(place) && (place === 0 || !same(options[place], options[place - 1])))
    .map((place) => ({ place, rank: rank(options[place]!) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ place }) => place);
}

const isCard = (option: unknown): option is Card => typeof option === 'object' && option !== null && 'face' in option;

/** One run of the step, in which the nth decision takes its `script[n]`th likeliest way. */
function attempt(start: Fight, step: RecordedStep, script: readonly number[]) {
  const f = start.copy();
  const widths: number[] = [];
  const faults: string[] = [];
  const arrivals = [...step.arrivals];
  const picks = step.picks && [...step.picks];
  const decide = <T>(ways: readonly T[]) => {
    const way = Math.min(script[widths.length] ?? 0, ways.length - 1);
    widths.push(ways.length);
    return ways[way]!;
  };
  const lateness = (key: string) => (arrivals.includes(key) ? arrivals.indexOf(key) : arrivals.length);

  const pick = ({ cards, least, most }: CardPick) => {
    const left = [...cards];
    const picked: Card[] = [];
    while (picked.length < most) {
      const fits = (place: number) => !picks || step.keyOf(left[place]!) === picks[0];
      const places = left.flatMap((card, place) =>
        fits(place) && left.findIndex(({ hash }) => hash === card.hash) === place ? place : [],
      );
      if (picks && places.length === 0) break;
      const place = decide(picks || picked.length < least ? places : [-1, ...places]);
      if (place < 0) break;
      picks?.shift();
      picked.push(...left.splice(place, 1));
    }
    if (picked.length < least) faults.push('the recorded pick is not on offer');
    return [...picked, ...left.slice(0, Math.max(0, least - picked.length))];
  };

  const roll: Decider['roll'] = (kind, options, weights) => {
    const keyOf = (option: unknown) => {
      if (isCard(option)) return step.keyOf(option);
      return kind === 'new' && 'card' in Object(option) ? step.keyOf((option as Card['def']).card()) : '';
    };
    const mustLeave = kind === 'draw' ? without(f.draw.map(step.keyOf), step.drawPile) : undefined;
    const rank = (option: unknown) =>
      kind === 'draw' || kind === 'new'
        ? lateness(keyOf(option)) + (mustLeave?.includes(keyOf(option)) === false ? 1000 : 0)
        : 0;
    const place = decide(ranked(options, rank, (at) => weights?.[at] !== 0));
    if (kind === 'draw' || kind === 'new') arrivals.splice(lateness(keyOf(options[place])), 1);
    return place;
  };

  perform(f, step.action, { decider: { roll, pick } });
  // The game does not wait for input after a card that ends the turn.
  if (f.turnOver && !f.result) perform(f, END_TURN, { decider: { roll, pick } });
  const { differences, distance } = compare(step.expected, step.factsOf(f));
  return { script, widths, differences: [...faults, ...differences], distance: distance + faults.length };
}

/**
 * Nothing if the engine allows the recorded result; otherwise how the nearest result differs. There are too many results
 * to list, so it changes one decision at a time, starting from the nearest so far.
 */
export function replay(start: Fight, step: RecordedStep, maxAttempts = 600): string[] {
  let best = attempt(start, step, []);
  const open = [best];
  const tried = new Set<string>();
  while (best.distance > 0 && open.length > 0 && tried.size < maxAttempts) {
    const from = open.sort((a, b) => a.distance - b.distance).shift()!;
    const base = from.widths.map((_, at) => from.script[at] ?? 0);
    tried.add(base.join());
    // From the last decision back, since a late one disturbs none of the others.
    const changes = from.widths
      .flatMap((width, at) => Array.from({ length: width }, (_, way) => ({ at, way })))
      .sort((a, b) => b.at - a.at);
    for (const { at, way } of changes) {
      const script = base.with(at, way);
      if (tried.has(script.join())) continue;
      tried.add(script.join());
      const next = attempt(start, step, script);
      open.push(next);
      if (next.distance >= best.distance) continue;
      best = next;
      open.push(from);
      break;
    }
  }
  return best.differences;
}
