import type { GameId } from '../games/api/game.ts';
import { ALL_GAMES, NEOW_RULES } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';
import { type RunWords, setupWords } from '../run/run-words.ts';
import { readSeedText } from '../run/seed-text.ts';

const NEEDED =
  'Send the seed at the top right of the game, or a save. Without either, name what you see: /neow offer:Lost Coffer, Pomander';

function namesOffers(text: string): boolean {
  const names = text.split(/,| or | and /i).filter((name) => name.trim());
  const isOffer = (id: GameId, name: string): boolean => NEOW_RULES[id].offers.exact(name.trim()).length > 0;
  return /[\s,]/.test(text) && names.length > 0 && ALL_GAMES.some(({ id }) => names.every((name) => isOffer(id, name)));
}

/** The free text of /neow, which players also fill with a question or with the offers that they see. */
export function readNeowSeed(typed: string | undefined, game: GameId | undefined): { seed?: string; said: RunWords } {
  if (typed === undefined) return { said: {} };
  if (namesOffers(typed)) {
    throw new InputError(`${quote(typed)} names offers, not a seed.`, {
      suggestion: NEEDED,
      fixes: [{ label: 'Those are my offers', options: { seed: '', offer: typed.replace(/ or /gi, ', ') } }],
    });
  }
  const { seed, said } = readSeedText(typed, game, NEEDED);
  return { seed, said: setupWords(said) };
}
