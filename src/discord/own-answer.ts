import type { Call, FollowUp } from '../command-kit/reply.ts';

/** A menu and an Edit button carry their reply's call as it was. Other buttons have changed it. */
export function callBehind(followUps: readonly FollowUp[], command: string): Call | undefined {
  const unchanged = followUps.filter(({ kind, label }) => kind === 'menu' || label === 'Edit');
  return unchanged.find(({ call }) => call.command === command)?.call;
}

/**
 * What a command can read in one of our messages. Under a headline, that is the last code block alone:
 * the advice around it names rooms and cards, and would be misread as a map or a hand.
 */
export function inputIn(text: string): string {
  if (!text.startsWith('**')) return text;
  return text.match(/```.*?```/gs)?.at(-1) ?? '';
}
