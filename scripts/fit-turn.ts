// Fits src/solver/race/weights.ts by simultaneous perturbation (Spall, 1992): each made-up Spire 1 fight is played twice on the
// same luck, with every weight nudged one way and then the other. No recorded fight is used.

import { readFileSync, writeFileSync } from 'node:fs';
import { END_TURN, perform } from '../src/combat/actions.ts';
import { dice } from '../src/combat/dice.ts';
import { begin } from '../src/combat/encounter.ts';
import { mix } from '../src/combat/hash.ts';
import { makeFight } from '../src/combat/setup.ts';
import { content } from '../src/games/spire1/combat/content.ts';
import { LINE_UPS } from '../src/games/spire1/combat/line-ups.ts';
import { TYPICAL_RUN } from '../src/games/spire1/combat/typical-run.ts';
import { spire1 } from '../src/games/spire1/index.ts';
import { madeUpRun, unitsFrom } from '../src/run/typical-deck.ts';
import { plainPick } from '../src/solver/greedy.ts';
import { raceEvaluator } from '../src/solver/race/evaluator.ts';
import type { Weights } from '../src/solver/race/weights.ts';
import { Rollouts } from '../src/solver/rollout.ts';

const FILE = 'src/solver/race/weights.ts';
const FIGHTS = 40_000;
/** On the scale of logarithms. */
const NUDGE = 0.3;
const STEP = 0.0004;
const MOST_TURNS = 30;

const START: Weights = {
  ...{ damage: 8, damagePerFloor: 0.5, deckDamage: 0.25, quickening: 1.3, hits: 2, hitsPerFloor: 0.03, blocks: 1.3 },
  ...{ energy: 0.25, card: 0.1, powerDamage: 1, enemyDamage: 1, threat: 1.3, threatHits: 1.3, nuisance: 1, minion: 1 },
  ...{ exposure: 0.55, lingering: 0.35, blockUsed: 0.6, keptBlock: 1, unspent: 2.2, unplayed: 0.8, harder: 0.3 },
};
const NAMES = Object.keys(START) as (keyof typeof START)[];

/** HP lost. A death costs more the further it came from a win, so that hopeless fights teach something too. */
function costOf(seed: number, weights: Weights): number {
  const unit = unitsFrom(seed);
  const any = <T>(items: readonly T[]): T => items[Math.floor(unit() * items.length)]!;
  const room = any(['monster', 'elite', 'boss'] as const);
  const encounter = any(LINE_UPS.entries.filter((each) => each.room === room && each.act < 4 && !each.event));
  const floor = 17 * (encounter.act - 1) + (room === 'boss' ? 16 : 4 + Math.floor(unit() * 11));
  const character = any(spire1.characters.entries);
  const { deck, relics } = madeUpRun(TYPICAL_RUN, content, character, floor, unit);
  // A random deck is weaker than a chosen one, and gets more HP to make up for it.
  const hp = 70 + 2 * floor;
  const f = makeFight({
    ...{ content, character: character.id, ascension: Math.floor(unit() * 21), floor, room, hp, maxHp: hp },
    ...{ draw: deck, relics: relics.map((relic) => ({ relic })), orbSlots: character.id === 'DEFECT' ? 3 : 0 },
  });
  const luck = (turn: number) => ({ decider: { roll: dice(mix(seed, turn)), pick: plainPick } });
  const player = new Rollouts(raceEvaluator(weights));
  begin(f, encounter, luck(0));
  for (let turn = 1; turn <= MOST_TURNS && !f.result; turn++) {
    player.playCards(f, luck(-turn));
    if (!f.result) perform(f, END_TURN, luck(turn));
  }
  return f.result === 'won' ? hp - f.player.hp : hp + 10 + 0.15 * f.enemies.reduce((sum, each) => sum + each.hp, 0);
}

const logs = NAMES.map((name) => Math.log(START[name]));
/** Over the second half of the walk, which steadies the result. */
const means = NAMES.map(() => 0);
for (let fight = 0; fight < FIGHTS; fight++) {
  const signs = NAMES.map((_, at) => ((mix(mix(fight, at), 99) >> 9) & 1 ? 1 : -1));
  const [up, down] = [NUDGE, -NUDGE].map((nudge) => {
    const nudged = NAMES.map((name, at) => [name, Math.exp(logs[at]! + nudge * signs[at]!)]);
    return costOf(fight, Object.fromEntries(nudged));
  });
  const gain = Math.max(-40, Math.min(40, down! - up!));
  for (const at of NAMES.keys()) {
    logs[at]! += STEP * gain * signs[at]!;
    if (fight >= FIGHTS / 2) means[at]! += logs[at]! / (FIGHTS / 2);
  }
  if (fight % 2000 === 0) console.error(fight, logs.map((log) => Math.exp(log).toPrecision(2)).join(' '));
}

const fitted = (name: string): number => Number(Math.exp(means[(NAMES as string[]).indexOf(name)]!).toPrecision(3));
writeFileSync(
  FILE,
  readFileSync(FILE, 'utf8').replace(/^ {2}(\w+): [\d.]+,$/gm, (_, name) => `  ${name}: ${fitted(name)},`),
);
