// When a seed's lists can be told, and what they take for granted.
import type { ActLists, Hints, RunSetup } from '../../api/game.ts';
import type { Locks } from '../../api/neow.ts';
import { AREAS } from '../catalog/areas.ts';
import { firstActOf } from '../first-act.ts';
import { RELEASES, releaseOf } from '../versions.ts';
import { drawLists } from './lists.ts';

export interface RunHints extends Hints {
  /** Where act 1 is known to be. The lobby or a young profile can override the seed's roll. */
  readonly firstAct?: string;
}

const NO_LOCKS: Locks = new Set();
const FIRST_FORETOLD = RELEASES.find((release) => release.encounters)!.first;

/** A sentence on why the seed does not give this run's lists, if it does not. */
export function whyUnforetold({ version }: Pick<RunSetup, 'version'>, locks: Locks = NO_LOCKS): string | undefined {
  if (!releaseOf(version).encounters)
    return `I can tell fights, bosses and Ancients from a seed only from ${FIRST_FORETOLD} on.`;
  if (locks.size > 0) return "With anything locked, I can't tell fights, bosses and Ancients from a seed.";
  return undefined;
}

function areaOf({ version, seed }: RunSetup, { firstAct, boss }: RunHints): string {
  const shown = AREAS.find(
    ({ id, act, bosses }) => act === 1 && (id === firstAct || bosses.some((each) => each.id === boss)),
  );
  return shown?.id ?? firstActOf({ version, seed, locks: NO_LOCKS });
}

/** By act. */
export function foretell(setup: RunSetup, known: RunHints = {}): ActLists[] | undefined {
  const { randomness, encounters } = releaseOf(setup.version);
  if (!encounters || setup.seed === '' || whyUnforetold(setup, known.locks)) return undefined;
  return drawLists(randomness, encounters, setup, areaOf(setup, known));
}

/** What the lists take for granted, or why there are none. */
export function foresightNote(setup: RunSetup, locks?: Locks): string {
  const whyNot = whyUnforetold(setup, locks);
  if (whyNot) return whyNot;
  return "The seed's fights, bosses and Ancients need everything unlocked, no modifiers and no act 1 chosen in the lobby. A boss that you have never met replaces the seed's. If your first fight differs, trust none of them.";
}
