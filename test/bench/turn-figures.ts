import type { Fight } from '../../src/combat/fight.ts';
import { adviseTurn } from '../../src/solver/advise.ts';
import type { Evaluator } from '../../src/solver/evaluator.ts';
import type { Goal } from '../../src/solver/line.ts';
import { SEARCH_MS } from '../../src/turn/solve.ts';
import { type Figure, percentile } from './measure.ts';

/** The search alone, on each position in turn, with the work budget and the emergency stop that `/turn` gives it. */
export function searchFigures(title: string, positions: readonly Fight[], goal: Goal, evaluator: Evaluator): Figure[] {
  for (const f of positions.slice(0, 60)) adviseTurn(f, { goal, evaluator, budget: 40_000 });
  let heap = 0;
  const runs = positions.map((f) => {
    const start = performance.now();
    const advice = adviseTurn(f, {
      goal,
      evaluator,
      outOfTime: () => performance.now() - start > SEARCH_MS,
    });
    const ms = performance.now() - start;
    heap = Math.max(heap, process.memoryUsage().heapUsed);
    return { plays: advice.plays, complete: advice.complete, chancy: advice.chancy, ms };
  });
  const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
  const total = (of: 'ms' | 'plays') => runs.reduce((sum, run) => sum + run[of], 0);
  const plain = runs.filter(({ chancy }) => !chancy);
  const completeShare = (some: typeof runs) => (100 * some.filter(({ complete }) => complete).length) / some.length;
  return [
    { name: `${title}: simulated plays`, value: (1000 * total('plays')) / total('ms'), unit: 'a second' },
    { name: `${title}: median`, value: percentile(times, 0.5), unit: 'ms', atMost: 10 },
    { name: `${title}: 95th percentile`, value: percentile(times, 0.95), unit: 'ms', atMost: 250 },
    { name: `${title}: slowest`, value: times.at(-1)!, unit: 'ms', atMost: 2000 },
    { name: `${title}: largest heap`, value: heap / 1e6, unit: 'MB', atMost: 200 },
    {
      name: `${title}: complete, of ${plain.length} without chance`,
      value: completeShare(plain),
      unit: '%',
      atLeast: 99,
    },
    { name: `${title}: complete, of all ${runs.length}`, value: completeShare(runs), unit: '%' },
  ];
}

/** The default goal, with its play-outs, on every third position. */
export function adviceFigures(title: string, positions: readonly Fight[], evaluator: Evaluator): Figure[] {
  const times = positions
    .filter((_, at) => at % 3 === 0)
    .map((f) => {
      const start = performance.now();
      adviseTurn(f, {
        goal: 'balanced',
        evaluator,
        outOfTime: () => performance.now() - start > SEARCH_MS,
      });
      return performance.now() - start;
    })
    .sort((a, b) => a - b);
  return [
    { name: `${title}, default goal: median`, value: percentile(times, 0.5), unit: 'ms', atMost: 250 },
    { name: `${title}, default goal: slowest`, value: times.at(-1)!, unit: 'ms', atMost: 2000 },
  ];
}
