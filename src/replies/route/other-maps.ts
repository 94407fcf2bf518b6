import type { Call, Reply } from '../../command-kit/reply.ts';
import type { OtherMap } from '../../route/other-maps.ts';

/** The answer to "Not my map". */
export function otherMapsReply(candidates: readonly OtherMap[], act: number, call: Call): Reply {
  const forget = {
    show: '',
    from: '',
    to: '',
    via: '',
    avoid: '',
    path: '',
    key: '',
    character: '',
    was: '',
    here: '',
  };
  const brief = ['Open the menu: each entry shows how its map begins.'];
  return {
    headline: `Which of these does your act ${act} map begin with?`,
    warnings: [],
    sections: candidates.map(({ label, begins }) => ({ title: label, lines: [begins], brief })),
    notes: [
      'Floors from the bottom, rooms from the left: M fight, ? unknown, $ shop.',
      'If two begin alike, go by your ascension. If none fits, check the seed and version at the top right of the game, or send your save.',
    ],
    pictures: [],
    data: {},
    followUps: [
      {
        kind: 'menu',
        label: 'This is my map',
        call,
        entries: candidates.map(({ label, begins, options }) => ({
          label,
          detail: begins,
          options: { ...forget, ...options },
        })),
      },
    ],
  };
}
