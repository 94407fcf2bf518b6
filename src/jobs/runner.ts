import type { Watch } from '../command/crew.ts';
import type { Job } from '../command/execute.ts';
import type { Outcome } from '../command/reply.ts';

/** Answers jobs away from the event loop. */
export interface Runner {
  /** Never rejects: a time-out, a crash or a full queue is a failed outcome in plain words. */
  run(job: Job, watch?: Watch): Promise<Outcome>;
  /** Finishes the jobs in hand, and takes no more. */
  close(): Promise<void>;
}
