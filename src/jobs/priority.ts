// Who gives way when the cores are full: a screenshot to quick commands, and a long command to both.
import { constants, getPriority, setPriority } from 'node:os';

/** Of a core that a quick command also wants, Linux gives a screenshot about a seventh and a chunk a twentieth. */
const NICENESS = { screenshot: 8, chunk: 13 } as const;

/** Without a `pid`, it is the caller's own priority. */
export function lowerPriority(work: keyof typeof NICENESS, pid = 0): void {
  try {
    setPriority(pid, Math.min(constants.priority.PRIORITY_LOW, getPriority() + NICENESS[work]));
  } catch {
    // A sandbox may forbid it, and the work matters more.
  }
}
