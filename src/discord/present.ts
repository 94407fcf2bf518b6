// An outcome as the message that Discord is sent, and what its More button opens.
import type { Logger } from 'pino';
import type { Outcome, Reply, ReplyText } from '../command-kit/reply.ts';
import type { Offer } from '../store/offer.ts';
import type { Store } from '../store/store.ts';
import { linkButton, moreButton, offerControls, rowsOf } from './components.ts';
import { faultOf } from './fault.ts';
import { type Glance, glanceOf, hiddenAmong, MOST_BUTTONS, MOST_CHARACTERS } from './glance.ts';
import { withMentions } from './markdown.ts';
import { type Allowance, lostNotes, type Message, messageOf } from './message.ts';

interface Presenter {
  readonly store: Pick<Store, 'keep'>;
  readonly log: Logger;
  /** Discord's id of each slash command, by name. */
  readonly commandIds: ReadonlyMap<string, string>;
}

/** A line of small print takes its marks and line breaks too. */
const NOTE_MARKS = '\n\n-# '.length;

function textOf(outcome: Outcome): ReplyText {
  if (!outcome.ok) return { headline: outcome.error, warnings: [], sections: [], notes: [] };
  const { headline, warnings, sections, notes } = outcome.reply;
  return { headline, warnings, sections, notes };
}

function glanceAt(outcome: Outcome, allowance: Allowance, { commandIds }: Presenter): Glance {
  const lost = outcome.ok ? lostNotes(outcome.reply, allowance) : [];
  const taken = lost.reduce((sum, note) => sum + note.length + NOTE_MARKS, 0);
  const mentioned = outcome.ok && outcome.reply.listsCommands ? [...commandIds.values()] : [];
  const mentions = mentioned.reduce((sum, id) => sum + `<:${id}>`.length, 0);
  return glanceOf(textOf(outcome), MOST_CHARACTERS - taken - mentions);
}

function keep(offer: Offer, { store, log }: Presenter): string | undefined {
  try {
    return store.keep(offer);
  } catch (error) {
    log.error({ fault: faultOf(error) }, 'The store cannot be written, so the answer has no buttons.');
    return undefined;
  }
}

export function present(outcome: Outcome, isPrivate: boolean, allowance: Allowance, presenter: Presenter): Message {
  const { followUps } = outcome.ok ? outcome.reply : outcome;
  const links = outcome.ok && outcome.reply.link ? [linkButton(outcome.reply.link)] : [];
  const { text, isWhole } = glanceAt(outcome, allowance, presenter);
  const room = MOST_BUTTONS - links.length;
  const hasMore = !isWhole || hiddenAmong(followUps, room).length > 0;
  const hidden = hasMore ? hiddenAmong(followUps, room - 1) : [];
  const more = hasMore ? { text: textOf(outcome), hidden } : undefined;
  const id = more || followUps.length > 0 ? keep({ followUps, private: isPrivate, more }, presenter) : undefined;
  // With no More button to lead to the rest, nothing may be left out.
  if (!id) return messageOf(outcome, rowsOf(links), allowance);

  const shown = offerControls(followUps, { id }, (index) => !hidden.includes(index));
  const rows = rowsOf([...links, ...shown, ...(more ? [moreButton(id)] : [])]);
  if (!outcome.ok) return messageOf({ ...outcome, error: text.headline }, rows, allowance);
  const message = messageOf({ ok: true, reply: { ...outcome.reply, ...text } }, rows, allowance);
  if (!outcome.reply.listsCommands) return message;
  return { ...message, content: withMentions(message.content, presenter.commandIds) };
}

/** The whole text of a reply, with the follow-ups that it did not show. A `guest` did not ask its question. */
export function presentMore(offer: Required<Offer>, id: string, guest: boolean, allowance: Allowance): Message {
  const { text, hidden } = offer.more;
  const reply: Reply = { ...text, pictures: [], data: {}, followUps: [] };
  const controls = offerControls(offer.followUps, { id, guest }, (index) => hidden.includes(index));
  return messageOf({ ok: true, reply }, rowsOf(controls), allowance);
}
