// Trains one game's value and policy by self-play, in rounds that each learn from the last one's play.
// `npm run fit:solver -- --game 1 --rounds 150 [--from assets] [--to assets] [--log fights.jsonl]`.
// Every round saves a checkpoint. The log of simulated fights is what the forecast learns from.
import { appendFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { mean } from '../src/maths/mean.ts';
import { networkKernel, packNetwork, readNetwork } from '../src/models/network.ts';
import { type Fitted, Network, untrained } from '../src/network/network.ts';
import { averaged } from './self-play/averaged.ts';
import { Chance } from './self-play/chance.ts';
import { type Episode, type Networks, playEpisode } from './self-play/episode.ts';
import { learnPolicy, learnValue, targetsOf } from './self-play/learn.ts';
import { Scenarios } from './self-play/scenarios.ts';
import { simulatedFight } from './self-play/simulated-fight.ts';

const WIDTHS = { value: 128, policy: 64 };
const FIGHTS_A_ROUND = 4000;
/** Each round studies this many episodes out of the latest ones, so each is studied about four times in all. */
const STUDIED_A_ROUND = 16_000;
const REMEMBERED = 160_000;
const BATCH = 1000;
const SNAPSHOTS = 50;

const text = { type: 'string' } as const;
const { game, rounds, from, to, log, rate, seed } = z
  .object({
    game: z.coerce.number().pipe(z.literal([1, 2])),
    rounds: z.coerce.number().int().positive().default(150),
    from: z.string().optional(),
    to: z.string().default('assets'),
    log: z.string().optional(),
    rate: z.coerce.number().positive().default(0.001),
    seed: z.coerce.number().int().default(1),
  })
  .parse(
    parseArgs({ options: { game: text, rounds: text, from: text, to: text, log: text, rate: text, seed: text } })
      .values,
  );

const chance = new Chance(seed);
const scenarios = new Scenarios(game);
const open = (name: keyof Networks): Network =>
  from ? readNetwork(`${from}/spire${game}-${name}.net`) : untrained(networkKernel(), WIDTHS[name], chance.unit);
const learners: Networks = { value: open('value'), policy: open('policy') };
/** These play, give the targets and are saved: the mean of the learners' latest snapshots. */
let networks = learners;
let snapshots: Record<keyof Networks, Fitted>[] = [];

/** A varied deck can hold what no real one does, and set off a chain that the engine refuses. */
function tryEpisode(greedily: boolean): Episode[] {
  const scenario = scenarios.next(chance);
  try {
    const episode = playEpisode(scenario, networks, chance, greedily);
    if (!episode) return [];
    if (log && !greedily) appendFileSync(log, `${JSON.stringify(simulatedFight(scenario, episode, networks.value))}\n`);
    return [episode];
  } catch (error) {
    console.error(`Skipped a fight against ${scenario.encounter.name}:`, error);
    return [];
  }
}

/** Gives the policy's mean shortfall. */
function study(memory: readonly Episode[]): number {
  const shortfalls: number[] = [];
  const count = Math.min(STUDIED_A_ROUND, 2 * memory.length);
  // The turns of one fight are alike, so those of many fights are shuffled together.
  for (let studied = 0; studied < count; studied += BATCH) {
    const episodes = Array.from({ length: BATCH }, () => chance.oneOf(memory));
    const targets = episodes.flatMap((episode) => targetsOf(networks.value, episode));
    for (const target of chance.shuffled(targets)) learnValue(learners.value, target, rate);
    for (const lesson of episodes.flatMap(({ lessons }) => lessons))
      shortfalls.push(Math.min(20, learnPolicy(learners.policy, lesson, 3 * rate)));
    snapshots = [...snapshots, { value: learners.value.fitted(), policy: learners.policy.fitted() }].slice(-SNAPSHOTS);
  }
  const meanOf = (name: keyof Networks): Network =>
    new Network(networkKernel(), averaged(snapshots.map((each) => each[name])));
  networks = { value: meanOf('value'), policy: meanOf('policy') };
  return mean(shortfalls);
}

function save(): void {
  for (const [name, network] of Object.entries(networks))
    writeFileSync(`${to}/spire${game}-${name}.net`, packNetwork(network.fitted()));
}

let memory: Episode[] = [];
for (let round = 1; round <= rounds; round++) {
  const played = Array.from({ length: FIGHTS_A_ROUND }, () => tryEpisode(!from && round === 1)).flat();
  // Early play is poor, so only the later two thirds of the episodes are kept.
  const kept = Math.min(REMEMBERED, Math.ceil((2 * round) / 3) * FIGHTS_A_ROUND);
  memory = [...memory, ...played].slice(-kept);
  const shortfall = study(memory);
  save();
  const deaths = 100 * mean(played.map(({ end }) => Number(end.died)));
  const hpLeft = mean(played.map(({ end }) => end.hp));
  const seconds = process.cpuUsage().user / 1e6;
  console.log(
    `Round ${round}: ${played.length} fights, ${deaths.toFixed(1)}% died, ${hpLeft.toFixed(1)} HP left, policy ${shortfall.toFixed(2)} HP short, ${seconds.toFixed(0)} s`,
  );
}
