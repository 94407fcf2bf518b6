import type { Watch } from '../command-kit/crew.ts';
import type { Job } from '../command-kit/execute.ts';
import type { Outcome } from '../command-kit/reply.ts';

export interface Health {
  /** Commands can be answered. Lost workers elsewhere leave this true, since the work is then done here. */
  readonly alive: boolean;
  /** What an operator should know, as sentences. */
  readonly problems: readonly string[];
}

/** Answers jobs away from the event loop. */
export interface Runner {
  /** Never rejects: a time-out, a crash or a full queue is a failed outcome in plain words. */
  run(job: Job, watch?: Watch): Promise<Outcome>;
  /** Absent where there are no workers. */
  health?(): Health;
  /** Finishes the jobs in hand, and takes no more. */
  close(): Promise<void>;
}
