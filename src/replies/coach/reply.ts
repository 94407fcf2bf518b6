// What /coach adds to another command's reply, and its own reply where a picture was not enough.

import type { Identity } from '../../coach/identity.ts';
import type { CoachPlan } from '../../coach/plan.ts';
import type { CoachQuery } from '../../coach/query.ts';
import { type Call, type FollowUp, type Outcome, type Reply, withOptions } from '../../command-kit/reply.ts';
import { listOf, quote } from '../../input/text.ts';
import type { Doubt } from '../../screen/reading.ts';
import { button, pinned } from '../buttons.ts';
import { buttonsOf, candidatesOf, menuOf, questionOf } from './doubts.ts';
import { formFor } from './forms.ts';
import { readLine } from './read.ts';

export interface CoachScene {
  readonly identity: Identity;
  readonly plan: CoachPlan;
  /** Asks /coach about this reading again. */
  readonly again: Call;
}

const ENGLISH_ONLY = 'I read card names in English only.';

export const callOf = ({ command, options }: CoachQuery): Call => ({ command, options: withOptions(options, {}) });

export const passedOverWarning = ({ passedOver }: CoachQuery): string[] =>
  passedOver ? [`I passed over ${quote(passedOver)}.`] : [];

const editButton = (label: string, plan: CoachPlan): FollowUp => pinned(button(label, callOf(plan), {}, formFor(plan)));

function readSections({ identity, plan }: CoachScene, isAnswered: boolean): Reply['sections'] {
  const line = readLine(identity.seen, plan, isAnswered);
  return line ? [{ lines: [line], pinned: true }] : [];
}

function warningsOf({ identity, plan }: CoachScene): string[] {
  return [...(identity.seen.otherLanguage ? [ENGLISH_ONLY] : []), ...identity.warnings, ...passedOverWarning(plan)];
}

function unanswered(scene: CoachScene, headline: string, followUps: readonly FollowUp[]): Reply {
  const sections = readSections(scene, false);
  return { headline, warnings: warningsOf(scene), sections, notes: [], pictures: [], data: {}, followUps };
}

export function doubtReply(scene: CoachScene, doubt: Doubt): Reply {
  const candidates = buttonsOf(scene.again, candidatesOf(scene.identity.seen, doubt));
  // A terminal shows no buttons.
  const labels = candidates.map(({ label }) => label);
  const headline = `${questionOf(doubt)} I read ${listOf(labels, 'or')}.`;
  return unanswered(scene, headline, [...candidates, editButton('Edit', scene.plan)]);
}

export function formReply(scene: CoachScene): Reply {
  const { plan } = scene;
  const reply = unanswered(scene, plan.lacking!, [editButton('Fill in the rest', plan)]);
  return plan.deckRows ? { ...reply, warnings: [...reply.warnings, ...(plan.warnings ?? [])] } : reply;
}

/** The command's own question, such as which room it is. The rooms of a floor make a menu. */
export function refusedReply(scene: CoachScene, { error, followUps }: Extract<Outcome, { ok: false }>): Reply {
  const fixes = followUps.filter(({ form }) => !form);
  const call = callOf(scene.plan);
  const isRoom = fixes.length > 0 && fixes.every((fix) => fix.call.options.from !== call.options.from);
  const rooms = fixes.map(({ label, call: fixed }) => ({ label, options: fixed.options }));
  const offered = isRoom ? [menuOf('Which room are you in?', call, rooms)] : fixes;
  return unanswered(scene, error, [...offered, editButton('Edit', scene.plan)]);
}

/** A doubt that the answer does not rest on is still asked, since the run would keep its answer. */
function sideQuestion({ identity: { seen, write }, plan, again }: CoachScene): FollowUp[] {
  if (plan.rivals) return [menuOf(plan.rivals.question, callOf(plan), plan.rivals.entries)];
  const doubt = write && seen.doubts.find(({ field }) => ['seed', 'hp', 'gold', 'floor', 'ascension'].includes(field));
  return doubt ? [menuOf(questionOf(doubt), again, candidatesOf(seen, doubt))] : [];
}

export function answeredReply(scene: CoachScene, reply: Reply): Reply {
  const { plan } = scene;
  const hasEdit = plan.command === 'turn' && reply.followUps.some(({ label }) => label === 'Edit');
  // What a picture shows of one run says nothing of the player's usual.
  const [first, ...others] = reply.followUps
    .filter(({ call }) => call.command !== 'profile')
    .map((followUp) => (followUp.label === 'Edit' ? pinned(followUp) : followUp));
  return {
    ...reply,
    warnings: [...warningsOf(scene), ...(plan.warnings ?? []), ...reply.warnings],
    sections: [...readSections(scene, true), ...reply.sections],
    followUps: [
      ...(first ? [first] : []),
      ...(hasEdit ? [] : [editButton('Edit', plan)]),
      ...sideQuestion(scene),
      ...others,
    ],
  };
}
