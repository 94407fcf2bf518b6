// What "Think harder" adds to a reply.
import type { Reply } from '../../command-kit/reply.ts';

/** `replaced` is the usual advice, if the longer look gives another. */
export function longerLookReply(reply: Reply, replaced: string | undefined): Reply {
  const verdict = replaced
    ? `A longer look changed the advice, which was: ${replaced}.`
    : 'A longer look did not change the advice.';
  const [first, ...rest] = reply.sections;
  return {
    ...reply,
    sections: [{ ...first, lines: [verdict, ...(first?.lines ?? [])] }, ...rest],
    data: { ...reply.data, longerLook: replaced ? 'changed' : 'same' },
  };
}

export function unfinishedLookReply(usual: Reply, cancelled: boolean): Reply {
  const warning = `The longer look ${cancelled ? 'was stopped' : 'ran out of time'}, so this is the usual advice.`;
  return { ...usual, warnings: [warning, ...usual.warnings], data: { ...usual.data, longerLook: 'unfinished' } };
}
