import type { Reply } from '../command-kit/reply.ts';

/** The short form of docs/privacy.md. `url` is the operator's own policy. */
export function privacyReply(url?: string): Reply {
  return {
    headline: 'What Spirewise keeps about you',
    warnings: [],
    sections: [
      {
        title: 'Under your Discord user id',
        brief: [
          'Your settings and forks stay until you delete them, your run for 30 days, and your last seed for 12 hours.',
          'To see all of it: /profile action:export',
          'To erase it: /profile action:delete',
          "A reply's input and text wait behind its buttons for 7 days, with no name or id. Anyone who sees the reply can open them.",
          'I cannot read channels, and I keep no screenshot.',
        ],
        lines: [
          'Your usual settings and the forks that you took: until you delete them.',
          'Your run, and its last 10 changes: 30 days.',
          'Your last seed and settings: 12 hours.',
          'To see all of it: /profile action:export',
          'To erase it: /profile action:delete',
        ],
      },
      {
        title: "Behind a reply's buttons, with no name or id",
        lines: [
          'What you typed, picked or attached, what I took from your run, and the text of my answer: 7 days. A save is cut down to what I read, without names or Steam ids.',
          'Anyone who sees a reply can open that input. Set private to True to keep it to yourself.',
        ],
      },
      {
        title: 'Never',
        lines: [
          'I cannot read channels. I see a message only when someone picks it, or sends it to me directly.',
          'A screenshot is read and dropped. I keep its cards, numbers and seed, and no picture or other text.',
          'Logs hold no text or id of yours.',
        ],
      },
    ],
    notes: ["All of it stays on the machines of this bot's operator."],
    pictures: [],
    data: { commands: [] },
    followUps: [],
    link: url ? { label: "The operator's privacy policy", url } : undefined,
  };
}
