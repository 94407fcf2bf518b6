import { randomUUID } from 'node:crypto';
import { type Crew, type Ending, inOrder } from '../command-kit/crew.ts';
import type { SeedSpace } from '../games/api/seeds.ts';
import type { Find, Quest } from '../seeds/scan.ts';
import { isOfFight, type WishCondition } from '../seeds/wish.ts';

export interface Hunt {
  readonly quest: Quest;
  readonly space: SeedSpace;
  readonly start: bigint;
  readonly count: number;
  readonly limitMs: number;
  /** How long the workers may take to get going, on top of the limit. */
  readonly graceMs?: number;
}

export interface Searched {
  readonly finds: readonly Find[];
  /** Up to the last find if there are enough, so that the same start gives the same number. */
  readonly searched: number;
  readonly seconds: number;
  readonly ending: Ending;
}

/** Long enough to hide the trip to a worker, and short enough to stop at once. */
const CHUNK_MS = 80;
/** Time enough to give up on frozen workers and start threads here. */
const GRACE_MS = 10_000;
const FIRST_CHUNK = 16;
const MOST_GROWTH = 16;
const LARGEST_CHUNK = 2 ** 27;

export async function search(
  { quest, space, start, count, limitMs, graceMs = GRACE_MS }: Hunt,
  crew: Crew,
): Promise<Searched> {
  const key = randomUUID();
  const began = performance.now();
  const finds = new Map<string, Find>();
  let [sent, searched, size] = [0, 0, FIRST_CHUNK];
  function report(): void {
    const share = Math.min(1, Math.max(finds.size / count, (performance.now() - began) / limitMs));
    crew.progress?.({ share, text: `Found ${finds.size} of ${count} in ${searched.toLocaleString('en')} seeds.` });
  }
  report();
  const ending = await inOrder(crew, {
    task: 'seeds',
    limitMs,
    graceMs,
    next() {
      const first = (start + BigInt(sent)) % space.size;
      sent += size;
      // A seed costs from nanoseconds to milliseconds by the wish, so a chunk's size follows the ones before.
      return { key, quest, first, count: size, most: count };
    },
    take({ finds: found, ms }, chunk) {
      for (const find of found) {
        if (!finds.has(space.runOf(find.seed))) finds.set(space.runOf(find.seed), find);
        if (finds.size < count) continue;
        searched += find.offset + 1;
        return true;
      }
      searched += chunk.count;
      size = Math.ceil(Math.min(LARGEST_CHUNK, chunk.count * Math.min(MOST_GROWTH, CHUNK_MS / ms)));
      report();
      return false;
    },
  });
  return { finds: [...finds.values()], searched, seconds: (performance.now() - began) / 1000, ending };
}

export interface WishRarity {
  readonly condition: WishCondition;
  readonly found: number;
  readonly searched: number;
}

const SAMPLE = 20;
const SAMPLING_MS = 2000;

/** Searches for each condition alone, briefly. */
export async function rarest(hunt: Hunt, crew: Crew): Promise<WishRarity | undefined> {
  const { conditions, picks } = hunt.quest.wish;
  const rarities: WishRarity[] = [];
  for (const condition of conditions) {
    const wish = { conditions: [condition], picks: condition.some(isOfFight) ? picks : undefined };
    const alone = {
      ...hunt,
      quest: { ...hunt.quest, wish },
      count: SAMPLE,
      graceMs: 0,
      limitMs: SAMPLING_MS / Math.min(4, conditions.length),
    };
    const { finds, searched } = await search(alone, { ...crew, progress: undefined });
    if (searched > 0) rarities.push({ condition, found: finds.length, searched });
  }
  const share = ({ found, searched }: WishRarity): number => (found + 0.5) / searched;
  return rarities.sort((a, b) => share(a) - share(b))[0];
}
