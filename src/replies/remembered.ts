// What every command says and offers about the remembered run.
import { type Call, type FollowUp, type Reply, withOptions } from '../command-kit/reply.ts';
import type { RawOptions } from '../input/error.ts';
import { listOf } from '../input/text.ts';
import { keptAfter, type Recall, rememberedAmong } from '../run/recall.ts';
import type { Run, RunField } from '../run/run.ts';

const FIELD_WORDS: Partial<Record<RunField, string>> = {
  seed: 'seed',
  floor: 'floor',
  hp: 'HP',
  gold: 'gold',
  deck: 'deck',
  relics: 'relics',
  potions: 'potions',
  boss: 'boss',
};

/** About two card rewards. */
const FLOORS_BEHIND = 4;

export function deckBehind({ floor, deckFloor }: Run): string[] {
  if (floor === undefined || deckFloor === undefined || floor - deckFloor < FLOORS_BEHIND) return [];
  return [
    `Your deck is as you told it on floor ${deckFloor}, so it is probably behind. /run add: brings it up to date.`,
  ];
}

/** A shop or an event takes no more cards than this at once. */
const FEW_CARDS = 2;

/** A question may be a what-if, or about a new run, so it never sets the run back unannounced. A save is no what-if. */
export function setbacks(recalled: Recall): string[] {
  const { kept, write } = recalled;
  const now = keptAfter(recalled);
  if (!kept || !now || write?.kind !== 'change') return [];
  const { maxHp, deck, relics } = write.run.origins;
  const fall = (what: string, was?: number, is?: number, slack = 0): string[] =>
    was !== undefined && is !== undefined && is < was - slack ? [`${what} from ${was} to ${is}`] : [];
  const falls = [
    ...fall('the floor', kept.floor, now.floor),
    ...(maxHp === 'typed' ? fall('max HP', kept.maxHp, now.maxHp) : []),
    ...(deck === 'typed' ? fall('the number of cards', kept.deck?.length, now.deck?.length, FEW_CARDS) : []),
    ...(relics === 'typed' ? fall('the number of relics', kept.relics?.length, now.relics?.length) : []),
  ];
  if (falls.length === 0) return [];
  return [`In your remembered run, this took ${listOf(falls)}. To take that back, type /run action:undo`];
}

export interface RunUse {
  /** The call that was answered, as it may wait behind a button. */
  readonly call: Call;
  /** The fields that the answer rests on. */
  readonly used: readonly RunField[];
  /** The options of /run that would start the run of this question, with the call's file. */
  readonly starts?: RawOptions;
}

function notesOf({ standing, run }: Recall, used: readonly RunField[]): string[] {
  if (standing === 'other') return ['This is not your remembered run, so I left that out.'];
  if (standing === 'stale') return ['I left out your remembered run, which is from some time ago.'];
  const words = rememberedAmong(run, used).flatMap((field) => FIELD_WORDS[field] ?? []);
  return words.length > 0 ? [`From your run: ${listOf(words)}.`] : [];
}

function buttonsOf({ standing }: Recall, { call, starts }: RunUse): FollowUp[] {
  const confirming = { ...call, options: withOptions(call.options, { run: 'true' }) };
  if (standing === 'stale')
    return [{ kind: 'button', label: 'I am still on that run', call: confirming, pinned: true }];
  if (standing !== 'other' || !starts) return [];
  const starting = { command: 'run', options: withOptions(starts, { action: 'new' }), file: call.file };
  return [{ kind: 'button', label: 'Make this my run', call: starting, pinned: true }];
}

/** The reply with its small print on the remembered run, and with what it changes there. */
export function withRecall(reply: Reply, recalled: Recall, use: RunUse): Reply {
  const usesOldDeck = rememberedAmong(recalled.run, use.used).includes('deck');
  return {
    ...reply,
    warnings: [...reply.warnings, ...(usesOldDeck ? deckBehind(recalled.run) : []), ...setbacks(recalled)],
    notes: [...reply.notes, ...notesOf(recalled, use.used)],
    followUps: [...reply.followUps, ...buttonsOf(recalled, use)],
    writes: { ...reply.writes, run: recalled.write },
  };
}
