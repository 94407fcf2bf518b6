// A button carries what its reply took from the remembered run, so that it asks the same question of anyone at any time.
import { type Run, runSchema } from '../run/run.ts';
import { carriedOption, pack } from './carried.ts';
import type { Option } from './command.ts';

export const packRun = (run: Run): string => pack(run);

export const carriedRun: Option<Run> = carriedOption('For buttons: the run as their reply had it', runSchema);
