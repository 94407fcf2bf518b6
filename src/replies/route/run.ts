// What /route says and offers about the remembered run.
import { packRun } from '../../command-kit/carried-run.ts';
import { type Call, type Reply, withOptions } from '../../command-kit/reply.ts';
import type { ActSource, PathsSource } from '../../route/source.ts';
import type { Standing } from '../../route/standing.ts';
import { LAST_SEED } from '../../run/habits.ts';
import type { Run, RunField } from '../../run/run.ts';
import type { CarriedSeed } from '../../run/seeded-run.ts';
import { withRecall } from '../remembered.ts';
import { startOptions } from '../seeded-run.ts';

/** `call` as a button asks it again: of the run as it was, which it does not change. */
export function askingAgain(call: Call, { was }: Standing, isOwn: boolean): Call {
  return { ...call, options: withOptions(call.options, { was: packRun(was), here: '', run: isOwn ? '' : 'false' }) };
}

interface Use {
  readonly source: ActSource | PathsSource;
  readonly standing: Standing;
  readonly call: Call;
  readonly carried?: CarriedSeed;
  readonly guest?: boolean;
  readonly moved?: Run;
  /** The remembered run has gone further than this question. */
  readonly isBehind?: boolean;
}

function fieldsUsed({ source, standing, carried, moved }: Use): RunField[] {
  const isPlaced =
    standing.isInAct && moved?.floor === undefined && (source.form === 'paths' || source.origin === 'seed');
  return [
    ...(carried ? ['seed' as const] : []),
    ...(isPlaced ? ['floor' as const] : []),
    'hp',
    'gold',
    'deck',
    'relics',
  ];
}

export function withRun(reply: Reply, use: Use): Reply {
  const { source, standing, call, carried, guest, moved, isBehind } = use;
  const recalled = standing.recall(moved);
  const isKeptBack = isBehind && recalled.standing === 'same';
  const isUnkept =
    recalled.standing === 'none' && !recalled.write && source.setting.guessed.has('game') && !!standing.run.deck;
  const notes = [
    carried?.from === 'last' && LAST_SEED,
    call.options.potions !== undefined && "A route counts potions only at the boss's door, and only with your deck.",
    isUnkept && 'Give game as well, and I will remember this deck.',
    isKeptBack && 'Your run is further on than this, so I left it as it is.',
  ].filter((note) => typeof note === 'string');
  const origin = source.form === 'act' ? source.origin : undefined;
  const starts = origin === 'seed' ? startOptions(source.setting) : origin === 'save' ? {} : undefined;
  return withRecall(
    { ...reply, warnings: [...reply.warnings, ...standing.warnings], notes: [...reply.notes, ...notes] },
    isKeptBack ? { ...recalled, write: undefined } : recalled,
    {
      call: origin === 'seed' ? { ...call, file: undefined } : call,
      used: guest ? [] : fieldsUsed(use),
      starts,
    },
  );
}
