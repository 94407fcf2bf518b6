import { END_TURN } from '../combat/actions.ts';
import type { Fight } from '../combat/fight.ts';
import { Heap } from '../graph/heap.ts';
import { actionKey } from './keys.ts';
import { Outcomes } from './outcomes.ts';
import type { Search } from './search.ts';

const MOST_STATES = 150;
/** Lines that play the same cards differ only in order and targets, and must not crowd out the rest. */
const MOST_ALIKE = 3;

interface Opening {
  readonly f: Fight;
  readonly keys: readonly number[];
  /** The sum of the hashes of the cards played. */
  readonly cards: number;
  /** It ends the turn, or its last action is a matter of chance. */
  readonly whole: boolean;
  readonly value: number;
}

/** The keys of the best few openings that come to different ends, best first. What follows a roll is the search's. */
export function leadingOpenings(search: Search, root: Fight, count: number): (readonly number[])[] {
  const open = new Heap<Opening>();
  const [seen, alike] = [new Set<number>(), new Map<number, number>()];
  const found: Opening[] = [];
  open.push({ f: root, keys: [], cards: 0, whole: false, value: 0 }, 0);
  for (let next = open.pop(); next && found.length < count; next = open.pop()) {
    const { f, keys, cards, whole } = next;
    if (whole) {
      const last = found.findLast((other) => Math.abs(other.value - next.value) < 1e-6 && other.cards === cards);
      if (!last && (alike.get(cards) ?? 0) < MOST_ALIKE) found.push(next);
      if (!last) alike.set(cards, (alike.get(cards) ?? 0) + 1);
    } else if (seen.size < MOST_STATES && !seen.has(f.hash())) {
      seen.add(f.hash());
      for (const { action, value } of search.ranked(f, 0)) {
        const run = new Outcomes(f, action, 0);
        const after = action === END_TURN ? undefined : run.list(search)[0]!.fight;
        const goesOn = after && !run.rolled && !after.result;
        const played = action.kind === 'card' ? f.hand[action.place]!.hash : 0;
        open.push(
          {
            f: goesOn ? after : f,
            keys: [...keys, actionKey(f, action)],
            cards: (cards + played) | 0,
            whole: !goesOn,
            value,
          },
          -value,
        );
      }
    }
  }
  return found.map(({ keys }) => keys);
}
