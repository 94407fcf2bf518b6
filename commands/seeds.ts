import { randomBytes } from 'node:crypto';
import type { Command } from '../src/command-kit/command.ts';
import { common } from '../src/command-kit/common-options.ts';
import { completeList, integerOption, textOption } from '../src/command-kit/options.ts';
import { ALL_GAMES, NEOW_RULES } from '../src/games/index.ts';
import { rarest, search } from '../src/jobs/seed-search.ts';
import { SEEDS_FORM, seedsReply } from '../src/replies/seeds/reply.ts';
import { caveatsOf } from '../src/seeds/caveats.ts';
import { readQuest } from '../src/seeds/quest.ts';
import { WISH_EXAMPLE } from '../src/seeds/read-wish.ts';

const USUAL_COUNT = 3;

const options = {
  want: textOption(`Conditions, with "not" and "or": ${WISH_EXAMPLE}`, (typed, { game }) =>
    completeList(typed, (last) =>
      ALL_GAMES.filter(({ id }) => !game || game === `${id}`)
        .flatMap(({ id }) => [NEOW_RULES[id].firstActs, NEOW_RULES[id].offers])
        .flatMap((catalog) => catalog.suggest(last).map(({ name }) => name)),
    ),
  ),
  game: common.game,
  character: common.character,
  ascension: common.ascension,
  version: common.version,
  count: integerOption(`How many seeds to find, ${USUAL_COUNT} if left out`, 1, 1000),
  start: textOption('The seed to start from, which makes a search repeatable'),
  unlocks: common.unlocks,
  platform: common.platform,
  private: common.private,
};

export const seeds: Command<typeof options> = {
  name: 'seeds',
  description: 'Find seeds with the start that you want',
  gist: 'Find a seed',
  options,
  freeText: 'want',
  form: SEEDS_FORM,
  long: true,
  examples: [
    { typed: `want:${WISH_EXAMPLE}`, answers: 'Spire 2: an act, an offer, and what it gives' },
    { typed: 'want:Vantom, first elite Byrdonis, Darv in act 2', answers: 'Spire 2: a boss, an elite and an Ancient' },
    {
      typed: 'want:boss swap Snecko Eye or Runic Pyramid, not Hexaghost game:1',
      answers: 'Spire 1: a boss relic, and a boss to avoid',
    },
    { typed: 'want:a path with 4 elites and 3 rests game:1 ascension:20', answers: 'A map' },
    { typed: "want:Neow's Lament, an elite within the first three fights", answers: 'A free elite' },
    {
      typed: 'want:Leafy Poultice gives Offering, first fight has a potion game:2',
      answers: "A transform, and the first fight's reward",
    },
  ],
  async run({ count = USUAL_COUNT, start: from, ...input }, { typed, defaultGame, crew, profile }) {
    const reading = readQuest({ ...input, habits: profile }, defaultGame);
    const { quest, space } = reading;
    const start = from === undefined ? randomBytes(8).readBigUInt64BE() % space.size : space.placeOf(from);
    const hunt = { quest, space, start, count, limitMs: crew.seedsSeconds * 1000 };
    const result = await search(hunt, crew);
    const inVain = result.searched > 0 && result.finds.length === 0 && result.ending === 'time';
    const rarity = inVain ? await rarest(hunt, crew) : undefined;
    const caveats = caveatsOf(quest, result.finds[0]?.seed ?? space.textOf(start));
    return seedsReply(reading, hunt, result, { rarity, caveats }, { command: 'seeds', options: typed });
  },
};
