import { COMMANDS } from '../../commands/index.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { assume } from '../../src/forecast/assume.ts';
import { ALL_GAMES } from '../../src/games/index.ts';
import type { RawOptions } from '../../src/input/error.ts';
import { settle } from '../../src/run/setup.ts';
import { writeRunText } from '../../src/run/write-text.ts';
import { type Figure, percentile, timeEach } from './measure.ts';

const FLOORS = [4, 9, 14, 21, 27, 32, 38, 44];

/** A made-up run of the first four characters of each game on each floor, with cards that it could be offered. */
const RUNS = ALL_GAMES.flatMap((game) =>
  game.characters.entries.slice(0, 4).flatMap(({ id }) =>
    FLOORS.map((floor) => {
      const { state } = assume({ floor, gold: 320 }, settle({ game: game.id, character: id }, game.id));
      const common = game.cards.entries.filter(({ owner, rarity }) => owner === id && rarity === 'common');
      const cards = common.slice(floor % 7, (floor % 7) + 7).map(({ name }) => name);
      return { game: String(game.id), run: writeRunText(game, state), cards };
    }),
  ),
);

const RELICS = 'Vajra 150, Anchor 160, Kunai 250, Fire Potion 50, Block Potion 50, removal 75';
const QUESTIONS: Readonly<Record<string, (each: (typeof RUNS)[number]) => RawOptions>> = {
  'a card reward': ({ run, cards }) => ({ ...run, cards: cards.slice(0, 3).join(', ') }),
  'three card names alone': ({ game, cards }) => ({ game, cards: cards.slice(0, 3).join(', ') }),
  'a fire': ({ run }) => ({ ...run, fire: 'true' }),
  'a shop of 13': ({ run, cards }) => ({ ...run, shop: `${cards.map((name) => `${name} 50`).join(', ')}, ${RELICS}` }),
  'an event': ({ run }) => ({ ...run, changes: 'lose 7 hp, gain a random relic; remove a card; nothing' }),
};

async function pick(options: RawOptions): Promise<void> {
  const outcome = await execute(COMMANDS, { call: { command: 'pick', options }, defaultGame: 1, pictures: false });
  if (!outcome.ok) throw new Error(outcome.error);
}

export default async function pickFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, optionsOf] of Object.entries(QUESTIONS)) {
    const times = await timeEach(RUNS.map(optionsOf), pick);
    figures.push({ name: `/pick, ${name}, median`, value: percentile(times, 0.5), unit: 'ms', atMost: 50 });
  }
  return figures;
}
