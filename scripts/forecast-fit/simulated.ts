// Fits the network of what a fight costs the solver, on the logs of self-play.
import { open } from 'node:fs/promises';
import { loadoutOf } from '../../src/forecast/run-state.ts';
import { describeEncounter, describeLoadout } from '../../src/forecast/simulated.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { mean } from '../../src/maths/mean.ts';
import { networkKernel } from '../../src/models/network.ts';
import { type Example, type Fitted, Network, untrained } from '../../src/network/network.ts';
import type { Prospect } from '../../src/solver/evaluator.ts';
import { prospectOf, slopesOf } from '../../src/solver/learned/prospect.ts';
import { averaged } from '../self-play/averaged.ts';
import { Chance } from '../self-play/chance.ts';
import type { SimulatedFight } from '../self-play/simulated-fight.ts';

const WIDTH = 96;
const EPOCHS = 7;
const RATE = 0.0009;
const DECAY = 0.004;
/** The result is the mean of the weights at this many points of each of the last epochs (Polyak averaging). */
const SNAPSHOTS = 20;
const AVERAGED_EPOCHS = 3;
const CHECKED_SHARE = 0.04;
const MOST_HEALING = 40;
/** A fight's own result is noisy, and its λ-return has the solver's prejudices. The target is a mix. */
const OWN_SHARE = 0.6;

interface Sample {
  readonly example: Example;
  readonly hp: number;
  /** Its `spending` is the HP healed. */
  readonly target: Prospect;
}

function sampleOf(network: Network, { run, encounter: id, damage, hpLeft, expected }: SimulatedFight): Sample[] {
  const encounter = COMBAT_GAMES[run.game].encounters.get(id);
  if (!encounter) return [];
  network.clear();
  describeLoadout(network, loadoutOf({ floor: 0, gold: 0, deck: [], relics: [], ...run, skill: 'strong' }));
  describeEncounter(network, encounter, run.ascension);
  const healing = Math.max(0, Math.min(MOST_HEALING, damage - (run.hp - hpLeft)));
  const blend = (own: number, smoothed: number): number => OWN_SHARE * own + (1 - OWN_SHARE) * smoothed;
  const hpLost = blend(run.hp - hpLeft, expected.hpLost);
  const death = blend(Number(hpLeft === 0), expected.death);
  return [{ example: network.example(), hp: run.hp, target: { hpLost, death, spending: healing } }];
}

function errorOn(network: Network, samples: readonly Sample[]): number {
  const squares = samples.map(({ example, hp, target }) => {
    network.load(example);
    return (prospectOf(network.run(), hp).hpLost - target.hpLost) ** 2;
  });
  return Math.sqrt(mean(squares));
}

export async function fitSimulated(logs: readonly string[]): Promise<Fitted> {
  const chance = new Chance(1);
  const network = untrained(networkKernel(), WIDTH, chance.unit);
  const samples: Sample[] = [];
  for (const log of logs)
    for await (const line of (await open(log)).readLines()) samples.push(...sampleOf(network, JSON.parse(line)));
  const checked = samples.splice(-Math.ceil(CHECKED_SHARE * samples.length));

  const snapshots: Fitted[] = [];
  const stepsASnapshot = Math.floor(samples.length / SNAPSHOTS);
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    const shuffled = chance.shuffled(samples);
    for (const [step, { example, hp, target }] of shuffled.entries()) {
      network.load(example);
      network.learn(slopesOf(network.run(), hp, target), RATE / Math.sqrt(epoch), DECAY);
      if (epoch > EPOCHS - AVERAGED_EPOCHS && step % stepsASnapshot === 0) snapshots.push(network.fitted());
    }
  }
  const fitted = averaged(snapshots);
  console.log(
    `${samples.length} simulated fights. Error on ${checked.length} others: ${errorOn(new Network(networkKernel(), fitted), checked).toFixed(2)} HP`,
  );
  return fitted;
}
