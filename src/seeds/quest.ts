import type { Game, GameId } from '../games/api/game.ts';
import type { SeedSpace } from '../games/api/seeds.ts';
import { ALL_GAMES, NEOW_RULES, SEED_RULES } from '../games/index.ts';
import { InputError, unlessRefused } from '../input/error.ts';
import { listOf } from '../input/text.ts';
import { recall } from '../run/habits.ts';
import { type Setting, type SetupInput, settle } from '../run/setup.ts';
import { clashIn } from './clash.ts';
import { readWish } from './read-wish.ts';
import type { Quest } from './scan.ts';
import { conditionText } from './wish.ts';

export interface QuestInput extends SetupInput {
  readonly want?: string;
  readonly unlocks?: string;
}

export interface QuestReading {
  readonly setting: Setting;
  readonly quest: Quest;
  readonly space: SeedSpace;
  readonly unlocks: string | undefined;
}

/** What the phone edition shares with the PC's. */
const ON_ANY_PLATFORM = ['offer', 'path'];

function readAs(input: QuestInput, setting: Setting): QuestReading {
  const { game } = setting;
  const habit = recall(input.habits, game, 'unlocks')?.value;
  const parse = (text: string) => NEOW_RULES[game.id].parseUnlocks(text, setting.setup);
  const unlocks = input.unlocks ?? (habit && unlessRefused(() => parse(habit)) ? habit : undefined);
  const { seed: _, ...run } = setting.setup;
  const setup = { ...run, seat: 0, locks: unlocks === undefined ? new Set<string>() : parse(unlocks) };
  const rules = SEED_RULES[game.id](setup);
  const wish = readWish(input.want ?? '', game, setup, rules);
  return { setting, quest: { game: game.id, setup, wish }, space: rules.space, unlocks };
}

/** A card of another character shows who is meant, where the player has not said. */
function readIn(game: Game, input: QuestInput): QuestReading {
  const setting = settle({ ...input, game: game.id }, game.id);
  try {
    return readAs(input, setting);
  } catch (error) {
    const mayBeOthers = error instanceof InputError && error.word === undefined && input.character === undefined;
    for (const { id } of mayBeOthers ? game.characters.entries : []) {
      const reading = unlessRefused(() => readAs(input, settle({ ...input, game: game.id, character: id }, game.id)));
      if (reading) return reading;
    }
    throw error;
  }
}

function inLikeliestGame(input: QuestInput, usual: GameId): QuestReading {
  const { game: first, guessed, recalled } = settle(input, usual);
  if (!guessed.has('game')) return readIn(first, input);
  const tries = [first, ...ALL_GAMES.filter((game) => game !== first)].map((game) => {
    try {
      return readIn(game, input);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  });
  const [best, rival] = tries.filter((tried): tried is QuestReading => !(tried instanceof InputError));
  // The game that read the furthest has the more telling complaint.
  const reach = (tried: QuestReading | InputError): number =>
    tried instanceof InputError && tried.word !== undefined
      ? (input.want ?? '').toLowerCase().indexOf(tried.word)
      : 1e9;
  if (!best) throw tries.toSorted((a, b) => reach(b) - reach(a))[0];
  if (!rival) return best;
  const { setting } = best;
  return {
    ...best,
    setting: {
      ...setting,
      guessed: new Set([...setting.guessed, 'game']),
      recalled: { ...setting.recalled, game: recalled?.game },
    },
  };
}

export function readQuest(input: QuestInput, usual: GameId): QuestReading {
  const reading = inLikeliestGame(input, usual);
  const { game, setup, wish } = reading.quest;
  const literals = wish.conditions.flat();
  const pcOnly =
    setup.platform !== 'pc' &&
    reading.setting.game.differsByPlatform &&
    literals.find(({ want }) => !ON_ANY_PLATFORM.includes(want.kind));
  if (pcOnly)
    throw new InputError(
      `On a ${setup.platform} a seed fixes only the map and Neow's options, so I can't search for this: ${pcOnly.text}.`,
    );
  // A version whose maps are unknown is refused here, and not by every worker.
  if (literals.some(({ want }) => want.kind === 'path'))
    reading.setting.game.actMap({ ...setup, seed: reading.space.textOf(0n) }, 1);
  const clash = clashIn(wish, SEED_RULES[game](setup), NEOW_RULES[game].firstActs.entries).map(
    (condition) => `"${conditionText(condition)}"`,
  );
  if (clash.length > 0) throw new InputError(`No seed has ${listOf(clash)}${clash.length > 1 ? ' together' : ''}.`);
  return reading;
}
