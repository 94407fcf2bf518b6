// Answers a picture's reading by the command that it is for, and brings the remembered run up to date.

import { type Identity, identify } from '../coach/identity.ts';
import { withSeedOfOffers } from '../coach/plan-neow.ts';
import type { Coached, CoachQuery } from '../coach/query.ts';
import { planScreen } from '../coach/screen.ts';
import type { Sighting } from '../coach/sighting.ts';
import { packSighting } from '../command-kit/carried-sighting.ts';
import type { Command, Context } from '../command-kit/command.ts';
import { RelayedRefusal } from '../command-kit/execute.ts';
import { memoryOf } from '../command-kit/memory.ts';
import { yesOrNo } from '../command-kit/options.ts';
import type { Writes } from '../command-kit/profile.ts';
import { type Call, type Reply, withOptions } from '../command-kit/reply.ts';
import { readData } from '../replies/coach/read.ts';
import { answeredReply, type CoachScene, callOf, doubtReply, formReply, refusedReply } from '../replies/coach/reply.ts';
import { setbacks } from '../replies/remembered.ts';
import { changesOf, summaryOf } from '../replies/run/describe.ts';
import type { RunWrite } from '../run/recall.ts';
import { knownFields, overlay, type Run, runFrom } from '../run/run.ts';
import { relay } from './answer-coach.ts';

export interface ScreenAnswered {
  /** Its data is the command's own, if `isAnswered`. */
  readonly reply: Reply;
  readonly isAnswered: boolean;
  readonly data: { readonly command: Coached; readonly read: object; readonly result: object | null };
}

/** What was typed settles what the picture leaves in doubt. */
function withTyped(seen: Sighting, { options }: CoachQuery): Sighting {
  const game = ({ 1: 1, 2: 2 } as const)[options.game ?? ''] ?? seen.game;
  return { ...seen, game, doubts: seen.doubts.filter(({ field }) => !(field in options)) };
}

/** The same question, with the reading in place of the picture. */
function askingAgain(seen: Sighting, { command, options }: CoachQuery): Call {
  const { private: isPrivate = '', run = '', ...others } = options;
  const text = [`/${command}`, ...Object.entries(others).map(([name, value]) => `${name}:${value}`)].join(' ');
  return { command: 'coach', options: withOptions({ text, read: packSighting(seen) }, { private: isPrivate, run }) };
}

/** The command's own write comes last. What it only repeats of the picture keeps that origin. */
function writeOf({ identity: { write, told }, plan }: CoachScene, own: RunWrite | undefined): RunWrite | undefined {
  const last = own ?? write;
  if (!last || !('run' in last)) return last;
  const first = write && 'run' in write && own?.kind === 'change' ? write : undefined;
  const run = overlay(first?.run, last.run, runFrom('picture', { deckRows: plan.deckRows }));
  const repeated = knownFields(told).filter((field) => run[field] === told[field]);
  const fields = [...repeated, ...(own && plan.restsOn.includes('deckSize') ? ['deck'] : [])];
  const origins = { ...run.origins, ...Object.fromEntries(fields.map((field) => [field, 'picture'])) };
  return { kind: first?.kind ?? last.kind, run: { ...run, origins } };
}

function runWarnings({ standing, run, write }: Identity, kept: Run | undefined): string[] {
  if (standing === 'new' && kept) return [`This is a new run, in place of ${summaryOf(kept)}.`];
  return standing === 'same' ? setbacks({ standing, run, write, kept }) : [];
}

/** /run is shown the run with the picture already in it, so its own headline would leave that out. */
function runHeadline(write: RunWrite | undefined, kept: Run | undefined): string | undefined {
  if (write?.kind === 'start') return 'I will remember this run.';
  const changes = write?.kind === 'change' && kept && changesOf(kept, overlay(kept, write.run));
  return changes ? `Noted: ${changes}.` : undefined;
}

async function replyTo(scene: CoachScene, context: Context): Promise<{ reply: Reply; isAnswered: boolean }> {
  const { identity, plan } = scene;
  const { seen, standing, run, write } = identity;
  const asked = standing === 'unsure' ? ['seed', ...plan.restsOn] : plan.restsOn;
  // A form lets the player put everything right at once.
  const isForm = plan.lacking !== undefined && !plan.deckRows && standing !== 'unsure';
  const doubt = isForm ? undefined : seen.doubts.find(({ field }) => asked.includes(field));
  if (doubt) return { reply: doubtReply(scene, doubt), isAnswered: false };
  if (plan.lacking) return { reply: formReply(scene), isAnswered: false };

  const { profile } = context;
  const recent = standing === 'new' ? {} : profile?.recent;
  const updated = profile && write ? { ...profile, recent: recent!, remembered: { run, stale: false } } : profile;
  // A script lists all of an enemy's powers when it gives its block, but a picture shows none.
  const outcome = await relay(callOf(plan), { ...context, profile: updated, batch: false });
  if (!outcome.ok) return { reply: refusedReply(scene, outcome), isAnswered: false };
  return { reply: answeredReply(scene, outcome.reply), isAnswered: true };
}

export async function answerScreen(read: Sighting, query: CoachQuery, context: Context): Promise<ScreenAnswered> {
  const { run: wanted, action } = query.options;
  const own = memoryOf(context, yesOrNo.safeParse(wanted).data);
  const memory = action === 'new' ? { ...own, remembered: undefined } : own;
  const identity = identify(withSeedOfOffers(withTyped(read, query)), memory);
  const planned = planScreen(identity, query);
  const isAboutNoRun = planned.command === 'run' && identity.standing === 'apart' && !('deck' in planned.options);
  const plan = isAboutNoRun ? { ...planned, options: { ...planned.options, run: 'false' } } : planned;
  const scene = { identity, plan, again: askingAgain(identity.seen, query) };
  const { reply, isAnswered } = await replyTo(scene, context);

  const isCardInDoubt = identity.seen.doubts.some(({ field }) => field === 'cards' || field === 'deckSize');
  const kept = isCardInDoubt ? { ...scene, plan: { ...plan, deckRows: undefined } } : scene;
  const writes: Writes = {
    ...reply.writes,
    ...(identity.standing === 'new' && { dropsRecent: true }),
    run: writeOf(kept, reply.writes?.run),
  };
  const warnings = [...reply.warnings, ...runWarnings(identity, own.remembered?.run)];
  const data = { command: plan.command, read: readData(identity.seen), result: isAnswered ? reply.data : null };
  const noted = isAnswered && plan.command === 'run' ? runHeadline(writes.run, own.remembered?.run) : undefined;
  return { reply: { ...reply, headline: noted ?? reply.headline, warnings, writes }, isAnswered, data };
}

/** The command, with a picture as its `file`. A script that has no run to bring up to date gets an answer or an error. */
export function takingPictures(command: Command): Command {
  return {
    ...command,
    async run(values, context) {
      const { screen, typed, profile } = context;
      if (!screen) return command.run(values, context);
      const query = { command: command.name as Coached, options: typed };
      const { reply, isAnswered, data } = await answerScreen(screen, query, context);
      if (isAnswered) return { ...reply, data: { ...reply.data, read: data.read } };
      if (profile) return { ...reply, data };
      throw new RelayedRefusal([reply.headline, ...reply.warnings].join(' '), reply.followUps);
    },
  };
}
