import { GAME_CHOICES } from '../../command-kit/common-options.ts';
import type { Call, Form, Reply } from '../../command-kit/reply.ts';
import { NEOW_RULES } from '../../games/index.ts';
import { InputError } from '../../input/error.ts';
import { capitalised, countOf, listOf } from '../../input/text.ts';
import type { Hunt, Searched, WishRarity } from '../../jobs/seed-search.ts';
import { describeSetting } from '../../run/setup.ts';
import type { Caveats } from '../../seeds/caveats.ts';
import type { QuestReading } from '../../seeds/quest.ts';
import { WISH_EXAMPLE } from '../../seeds/read-wish.ts';
import { conditionText } from '../../seeds/wish.ts';
import { button } from '../buttons.ts';

export const SEEDS_FORM: Form = {
  title: 'Find a seed',
  fields: [
    {
      option: 'want',
      label: 'What you want',
      hint: 'With commas between. "not" and "or" work',
      placeholder: WISH_EXAMPLE,
      input: 'paragraph',
    },
    { option: 'game', label: 'Game', input: { choices: GAME_CHOICES } },
    { option: 'character', label: 'Character', placeholder: 'Ironclad', input: 'line' },
    { option: 'ascension', label: 'Ascension', placeholder: '0 for none', input: 'line' },
    { option: 'version', label: 'Version (Spire 2)', input: 'line' },
  ],
};

/** Two buttons each, with room left for the others among Discord's 25. */
const MOST_WITH_BUTTONS = 10;
const MOST_NAMED_PICKS = 4;

const figure = (count: number): string => count.toLocaleString('en');

function rarityText({ condition, found, searched }: WishRarity): string {
  const rate =
    found > 0
      ? `about 1 seed in ${figure(Number((searched / found).toPrecision(2)))}`
      : `in none of ${figure(searched)} seeds`;
  return `The rarest condition is "${conditionText(condition)}": ${rate}.`;
}

function headline({ finds, searched, ending }: Searched, { count, limitMs }: Hunt): string {
  const stopped = ending === 'time' ? `in ${limitMs / 1000} s` : 'before you stopped me';
  if (finds.length === 0) return `No seed fits, of ${figure(searched)} tried ${stopped}.`;
  const some = ending === 'done' ? '' : ` I found ${finds.length} of ${count} ${stopped}.`;
  return `Play ${finds[0]!.seed}${finds.length > 1 ? `, or ${countOf(finds.length - 1, 'other')} below` : ''}.${some}`;
}

/** A search that tried nothing says nothing about the wish. */
function nothingTried({ ending }: Searched): InputError {
  const fixes = [{ label: 'Search again', options: {} }];
  if (ending === 'cancelled') return new InputError('Stopped, before the search began.', { fixes });
  return new InputError('My workers did not get to your search.', { suggestion: 'Try again in a minute.', fixes });
}

export function seedsReply(
  reading: QuestReading,
  hunt: Hunt,
  result: Searched,
  { rarity, caveats: { warnings, notes } }: { readonly rarity?: WishRarity; readonly caveats: Caveats },
  call: Call,
): Reply {
  const { setting, quest, space, unlocks } = reading;
  const { game, setup } = setting;
  const { conditions, picks } = quest.wish;
  const { finds, searched, seconds } = result;
  if (searched === 0) throw nothingTried(result);
  const rules = NEOW_RULES[game.id];
  const run = {
    game: `${game.id}`,
    version: setup.version ?? '',
    character: game.characters.nameOf(setup.character),
    ascension: `${setup.ascension}`,
    unlocks: unlocks ?? '',
    platform: setup.platform === 'pc' ? '' : setup.platform,
    // Looking at a find is not yet playing it.
    run: 'false',
  };
  const [act] = conditions.flat().flatMap(({ want }) => (want.kind === 'path' ? `${want.act}` : []));
  const after =
    picks &&
    (picks.length > MOST_NAMED_PICKS
      ? 'a pick that does not change it, such as the one named'
      : listOf(
          picks.map((id) => rules.offers.nameOf(id)),
          'or',
        ));
  return {
    headline: headline(result, hunt),
    warnings,
    sections: [
      {
        lines: [
          ...finds.map(({ seed, about }) => (about ? `${seed}: ${about}.` : seed)),
          ...(rarity ? [rarityText(rarity)] : []),
        ],
      },
      { title: 'Your wish', lines: conditions.map((condition) => `${capitalised(conditionText(condition))}.`) },
    ].filter(({ lines }) => lines.length > 0),
    notes: [
      `${describeSetting(setting, ['character', 'version'])}, solo. Unlocks: ${unlocks === undefined ? 'all (assumed)' : rules.makeUnlocks(quest.setup.locks, setup)}.`,
      ...(after ? [`The first fight is as after ${after}.`] : []),
      ...notes,
      `${figure(searched)} tried in ${seconds.toFixed(1)} s, from start:${space.textOf(hunt.start)}.`,
    ],
    pictures: [],
    data: { seeds: finds.map(({ seed }) => seed), searched, seconds },
    followUps: [
      ...finds
        .slice(0, MOST_WITH_BUTTONS)
        .flatMap(({ seed }) => [
          button(`Neow ${seed}`, { command: 'neow', options: run }, { seed }),
          button(`Map ${seed}`, { command: 'route', options: run }, { seed, act: act ?? '' }),
        ]),
      button('Search on', call, { start: space.textOf((hunt.start + BigInt(searched)) % space.size) }),
      button('Change the wish', call, { start: '' }, SEEDS_FORM),
    ],
  };
}
