import type { Fitted } from '../../src/network/network.ts';

/** The mean of one network's weights at several points of its training (Polyak), which is far less noisy than any one. */
export function averaged(snapshots: readonly Fitted[]): Fitted {
  const last = snapshots.at(-1)!;
  const weights = new Float32Array(last.weights.length);
  for (const snapshot of snapshots)
    for (let at = 0; at < snapshot.weights.length; at++) weights[at]! += snapshot.weights[at]! / snapshots.length;
  return { ...last, weights };
}
