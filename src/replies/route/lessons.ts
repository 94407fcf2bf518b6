import type { Call, FollowUp, Reply } from '../../command-kit/reply.ts';
import { countOf } from '../../input/text.ts';
import type { Advice } from '../../route/advice.ts';
import type { ForkPick } from '../../route/taste/forks.ts';
import { button } from '../buttons.ts';

export function takeButtons({ source, position, routes }: Advice, call: Call): FollowUp[] {
  const learn = String(position.walked.at(-1)?.floor ?? source.map.rooms[0]!.floor - 1);
  if (routes.every(({ ahead }) => ahead.every(({ kind }) => kind === 'boss'))) return [];
  return routes.map(({ ahead }, rank) =>
    button(rank === 0 ? "I'll take it" : `I'll take alt. ${rank}`, call, {
      path: ahead.map(({ id }) => id).join(' '),
      learn,
      private: 'true',
    }),
  );
}

export function notedReply(picks: readonly ForkPick[], kept: boolean, call: Call): Reply {
  return {
    headline: kept
      ? `Noted: your way through ${countOf(picks.length, 'fork')}.`
      : 'I learn only from your own /route, so nothing was noted.',
    warnings: [],
    sections: [],
    notes: ['style:mine follows what you pick, and /profile shows or deletes it.'],
    pictures: [],
    data: { forks: picks.length },
    followUps: [button('Route it my way', call, { style: 'mine', weights: '', path: '' })],
  };
}
