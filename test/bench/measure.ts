/** One line of the benchmark's report. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

/** Milliseconds that `work` takes on each input, sorted. The first `warmUp` inputs are also run once beforehand. */
export async function timeEach<T>(inputs: readonly T[], work: (input: T) => unknown, warmUp = 20) {
  for (const input of inputs.slice(0, warmUp)) await work(input);
  const times: number[] = [];
  for (const input of inputs) {
    const start = performance.now();
    await work(input);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

export const percentile = (sorted: readonly number[], share: number) =>
  sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]!;
