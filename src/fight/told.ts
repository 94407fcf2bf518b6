// What a /fight question says of the run, before memory or any guess fills it in.
import type { RunRecord } from '../games/api/game.ts';
import type { DeckCard, RunFacts } from '../games/api/run-facts.ts';
import { readRunFile } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import type { InputFile } from '../input/file.ts';
import { listOf, quote } from '../input/text.ts';
import { runOfFile } from '../run/read-record.ts';
import { type RunTexts, readRunText } from '../run/read-text.ts';
import { recall } from '../run/recall.ts';
import { overlay, type Run, runFrom } from '../run/run.ts';
import { settle } from '../run/setup.ts';
import { withBottled } from './bottled.ts';
import { chooseGame, type FightBackground, type GameChoice } from './game.ts';

const MOST_NAMED = 8;

export interface FightQuestion {
  /** Facts that have an option of their own. `character`, `version`, `seed` and `boss` are as typed. */
  readonly stated: RunFacts;
  readonly texts: Omit<RunTexts, 'file'>;
  readonly encounter?: string;
  readonly file?: InputFile;
}

export interface Told extends GameChoice {
  readonly run: Run;
  readonly record?: RunRecord;
  /** Those that wait for a deck, since the question has none. */
  readonly bottled: readonly DeckCard[];
  readonly unmodelled: readonly string[];
}

/** What was typed takes the place of that part of a save. */
export function readTold(question: FightQuestion, background: FightBackground): Told {
  const { stated, texts, file } = question;
  const { habits, memory } = background;
  const found = file && readRunFile(file);
  const { game, encounters, isGuess, assumptions } = chooseGame(question, found?.game.id, background);

  const saved = found && runOfFile(found);
  const named = stated.character ?? saved?.character;
  const { setup: usual } = settle({ ...stated, game: game.id, character: named, habits }, game.id);
  const typed = runFrom('typed', {
    ...stated,
    game: game.id,
    version: stated.version && usual.version,
    seed: stated.seed && usual.seed,
    character: stated.character && usual.character,
    boss: stated.boss && game.bossNames.resolve(stated.boss).name,
  });
  // Whose Strikes are meant, and by which version's cards.
  const { run: known } = recall(memory, overlay(saved, typed));
  const listed = readRunText(
    game,
    { ...texts, file: found ? undefined : file?.text },
    {
      version: known.version ?? usual.version,
      ascension: known.ascension ?? usual.ascension,
      // Cards come and go between versions.
      skipsUnknownCards: usual.version !== undefined,
      character: named && usual.character,
      usualCharacter: known.character ?? usual.character,
    },
  );
  const skipped = listOf(listed.unmodelled.slice(0, MOST_NAMED).map(quote));
  if (listed.run.deck?.length === 0 && skipped)
    throw new InputError(`I have no numbers for ${skipped} in ${game.name}.`);
  const lists = runFrom('typed', { ...listed.run, character: named ? undefined : listed.run.character });
  const run = overlay(saved, lists, typed);
  const ignored = stated.version && !usual.version ? [`The version changes nothing in ${game.name}.`] : [];
  return {
    game,
    encounters,
    isGuess,
    run: run.deck ? { ...run, deck: withBottled(game, run.deck, listed.bottled) } : run,
    record: found?.run,
    bottled: run.deck ? [] : listed.bottled,
    assumptions: [...assumptions, ...listed.assumptions, ...ignored],
    unmodelled: listed.unmodelled,
  };
}
