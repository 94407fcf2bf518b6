import { COMMANDS } from '../../commands/index.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { SEED_RULES } from '../../src/games/index.ts';
import { createChunkPool } from '../../src/jobs/chunk-pool.ts';
import { kernel } from '../../src/jobs/seed-chunk.ts';
import { sifterOf } from '../../src/seeds/kernel.ts';
import { planSieve } from '../../src/seeds/plan.ts';
import { readQuest } from '../../src/seeds/quest.ts';
import type { Figure } from './measure.ts';

const BONES = "Underdocks, Neow's Bones, curse Clumsy";
const POULTICE = 'Overgrowth, Leafy Poultice gives Feed and Offering, Lava Rock, Golden Pearl';

/** The kernel alone, for a wish so common that a search would end at once. */
function sifted(want: string, game: 1 | 2, version?: string): number {
  const { quest, space } = readQuest({ want, game, version }, game);
  const sift = sifterOf(kernel, space, planSieve(quest.wish, SEED_RULES[game](quest.setup)));
  const rates = [1, 2, 3, 4, 5].map((round) => {
    const start = performance.now();
    sift(BigInt(round) << 40n, 4e7, () => false);
    return 4e10 / (performance.now() - start);
  });
  return rates.sort((a, b) => a - b)[2]!;
}

/** The whole command on real threads, with every find confirmed. */
async function searched(options: Record<string, string>, cores: number, seedsSeconds = 3) {
  const spread = createChunkPool(cores, false);
  const job = {
    call: { command: 'seeds', options: { ...options, count: '1000' } },
    defaultGame: 2,
    pictures: false,
  } as const;
  const sizes: number[] = [];
  await execute(COMMANDS, job, { spread, seedsSeconds: 1 });
  const progress = () => sizes.push(process.memoryUsage.rss());
  const outcome = await execute(COMMANDS, job, { spread, seedsSeconds, progress });
  await spread.close();
  if (!outcome.ok) throw new Error(outcome.error);
  const { searched, seconds } = outcome.reply.data as Record<string, number>;
  const half = sizes.length >> 1;
  return {
    rate: searched! / seconds!,
    growth: (Math.max(...sizes.slice(half)) - Math.max(...sizes.slice(0, half))) / 1e6,
  };
}

export default async function seedFigures(): Promise<Figure[]> {
  const rate = (name: string, value: number): Figure => ({ name, value: value / 1e6, unit: 'million/s' });
  const figures: Figure[] = [];
  for (const version of ['0.107.0', '0.107.1', '0.111.1']) {
    figures.push(rate(`Seeds, ${version}: act, Bones and curse, sifted`, sifted(BONES, 2, version)));
    figures.push(
      rate(
        `Seeds, ${version}: act, offers and both cards, searched`,
        (await searched({ want: POULTICE, version }, 1)).rate,
      ),
    );
  }
  figures.push(
    rate('Seeds, Spire 1: three options and a cost, sifted', sifted('choose a card, lament, rare relic, curse', 1)),
  );
  const rare = { want: 'transform 2 gives Feed and Offering, lament, curse, swap Snecko Eye', game: '1' };
  const [one, two] = [await searched(rare, 1, 6), await searched(rare, 2, 20)];
  const maps = await searched({ want: 'a path with 5 elites and 5 rests and 2 shops', game: '1' }, 1);
  return [
    ...figures,
    rate('Seeds, Spire 1: options and results, searched', one.rate),
    { name: 'Seeds, Spire 1: maps, searched', value: maps.rate, unit: 'a second' },
    { name: 'Seeds: two cores over one', value: two.rate / one.rate, unit: 'times', atLeast: 1.8 },
    { name: 'Seeds: memory gained in the second half of 20 s', value: two.growth, unit: 'MB', atMost: 5 },
  ];
}
