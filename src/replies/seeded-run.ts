// What /route and /neow put in their buttons for the sake of the remembered run.
import type { RawOptions } from '../input/error.ts';
import type { Setting } from '../run/setup.ts';

/** The setup as options, so that a button does not depend on who presses it. What was a guess stays one. */
export function setupOptions({ game, setup, guessed }: Setting): RawOptions {
  const options = {
    game: !guessed.has('game') && `${game.id}`,
    version: !guessed.has('version') && setup.version,
    character: !guessed.has('character') && game.characters.nameOf(setup.character),
    ascension: !guessed.has('ascension') && `${setup.ascension}`,
    players: setup.players > 1 && `${setup.players}`,
    platform: setup.platform !== 'pc' && setup.platform,
  };
  return Object.fromEntries(Object.entries(options).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

/** The options of /run that start the run of a seed. */
export function startOptions(setting: Setting): RawOptions {
  return { ...setupOptions(setting), game: `${setting.game.id}`, seed: setting.setup.seed };
}
