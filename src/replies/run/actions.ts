// What each use of /run shows, and what it asks the store to keep.
import type { Profile, Writes } from '../../command-kit/profile.ts';
import { InputError } from '../../input/error.ts';
import { isAnother } from '../../run/recall.ts';
import type { Revision } from '../../run/revise.ts';
import { overlay, type Run } from '../../run/run.ts';
import { fitsStamp } from '../../run/stamp.ts';
import { changesOf, summaryOf } from './describe.ts';
import type { RunView } from './reply.ts';

export interface RunAction extends RunView {
  readonly writes?: Writes;
}

const NO_PLAYER = 'This question stands alone, so I keep nothing of it.';

export function shown(profile: Profile | undefined, confirms = false): RunAction {
  const { run = null, stale = false } = profile?.remembered ?? {};
  const canUndo = profile?.earlierRuns !== undefined;
  if (!run) return { headline: 'I remember no run.', run, canUndo, notes: profile ? [] : [NO_PLAYER] };
  if (confirms)
    return { headline: 'Your run.', run, canUndo, writes: { run: { kind: 'change', run: { origins: {} } } } };
  return { headline: 'Your run.', run, stale, canUndo };
}

export function undone(profile: Profile | undefined): RunAction {
  const [run, ...earlier] = profile?.earlierRuns ?? [];
  if (run === undefined) throw new InputError('There is nothing to undo.');
  const before = profile?.remembered?.run;
  const canUndo = earlier.length > 0;
  if (!run || !before || isAnother(before, run)) {
    const headline = run ? 'Undone: your earlier run is back.' : 'Undone: I remember no run now.';
    return { headline, run, canUndo, writes: { run: { kind: 'undo' }, dropsRecent: true } };
  }
  const headline = `Undone: ${changesOf(run, before) || 'your last move'}.`;
  return { headline, run, before, canUndo, writes: { run: { kind: 'undo' } } };
}

export function ended(profile: Profile | undefined): RunAction {
  if (!profile?.remembered) return shown(profile);
  const writes: Writes = { run: { kind: 'end' }, dropsRecent: true };
  return { headline: 'I have ended your run.', run: null, canUndo: true, writes };
}

/** A change is never made to a run that the player may not mean. `confirms` is their word that they do. */
export function requireMeant({ change }: Revision, profile: Profile | undefined, confirms: boolean): void {
  const { run: kept, stale } = profile?.remembered ?? {};
  if (confirms && !change)
    throw new InputError('That is about a run that I no longer remember as yours, so I changed nothing.', {
      suggestion: '/run shows the one that I do.',
    });
  if (kept && change && stale && !confirms)
    throw new InputError(`Are you still on this run: ${summaryOf(kept)}?`, {
      suggestion: 'You last used it over 12 hours ago. Add run:true if you are, or action:new.',
      fixes: [
        { label: 'I am still on that run', options: { run: 'true' } },
        { label: 'This is a new run', options: { action: 'new' } },
      ],
    });
}

/** `seen` is a button's stamp. A second press that would change nothing needs no question. */
export function requireUnmoved({ run }: Revision, profile: Profile | undefined, seen: string | undefined): void {
  const kept = profile?.remembered?.run;
  if (!kept || seen === undefined || fitsStamp(kept, seen) || changesOf(kept, run) === '') return;
  throw new InputError('Your run has changed since that reply, so I left it as it is.', {
    suggestion: `It is now: ${summaryOf(kept)}.`,
    fixes: [{ label: 'Apply it anyway', options: { seen: '' } }],
  });
}

function startHeadline(kept: Run | undefined, run: Run): string {
  const isSame = kept?.seed !== undefined && kept.seed === run.seed && !isAnother(kept, run);
  if (isSame && run.origins.deck === 'save') return 'Your run is now as that save has it.';
  return kept ? `I started a new run, in place of ${summaryOf(kept)}.` : 'I will remember this run.';
}

export function revised({ run, change, begun, notes, warnings }: Revision, profile: Profile | undefined): RunAction {
  if (!profile)
    return { headline: 'The run that you gave.', run, canUndo: false, warnings, notes: [...notes, NO_PLAYER] };
  const kept = profile.remembered?.run;
  const view = { run, canUndo: true, warnings, notes };
  if (!kept || !change)
    return { ...view, headline: startHeadline(kept, run), writes: { run: { kind: 'start', run }, dropsRecent: true } };
  const before = overlay(begun, kept);
  const changes = changesOf(before, run) || changesOf(kept, run);
  const headline = changes ? `Noted: ${changes}.` : 'Your run already had that.';
  return { ...view, headline, before, writes: { run: { kind: 'change', run: change } } };
}
