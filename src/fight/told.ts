// What a /fight question says of the run, before memory or any guess fills it in.
import type { RunRecord } from '../games/api/game.ts';
import type { DeckCard, RunFacts } from '../games/api/run-facts.ts';
import { type RunFile, readRunFile } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import { type InputFile, isPicture } from '../input/file.ts';
import { quote } from '../input/text.ts';
import type { Habits } from '../run/habits.ts';
import { runOfFile } from '../run/read-record.ts';
import { type RunTexts, readRunText } from '../run/read-text.ts';
import { type Memory, recall } from '../run/recall.ts';
import { overlay, type Run, runFrom } from '../run/run.ts';
import { settle } from '../run/setup.ts';
import { withBottled } from './bottled.ts';
import { EXAMPLE } from './choose.ts';
import { foreignName } from './foreign.ts';
import { isPlayable, type Playable, playable, whyNotPlayed } from './playable.ts';

export interface Question {
  /** Facts that have an option of their own. `character`, `version` and `boss` are as typed. */
  readonly stated: RunFacts;
  readonly texts: Omit<RunTexts, 'file'>;
  readonly encounter?: string;
  readonly file?: InputFile;
}

export interface Told extends Playable {
  readonly run: Run;
  readonly record?: RunRecord;
  /** Those that wait for a deck, since the question has none. */
  readonly bottled: readonly DeckCard[];
  readonly assumptions: readonly string[];
  readonly unmodelled: readonly string[];
}

function readFile(file: InputFile | undefined): RunFile | undefined {
  if (file && isPicture(file)) throw new InputError("I can't read pictures.", { suggestion: EXAMPLE });
  const found = file && readRunFile(file);
  if (found && !isPlayable(found.game.id))
    throw new InputError(`That file is from ${found.game.name}. ${whyNotPlayed(found.game)}`);
  return found;
}

function refuseForeign({ game }: Playable, { stated, texts, encounter }: Question): void {
  const foreign = foreignName(game, [encounter, ...Object.values(texts), stated.character, stated.boss].join(', '));
  if (!foreign) return;
  const reason = isPlayable(foreign.game.id) ? '' : ` ${whyNotPlayed(foreign.game)}`;
  throw new InputError(`${quote(foreign.name)} is from ${foreign.game.name}.${reason}`, { word: foreign.name });
}

/** What was typed takes the place of that part of a save. */
export function readTold(question: Question, habits: Habits | undefined, memory: Memory): Told {
  const { stated, texts, file } = question;
  const found = readFile(file);
  const { game, encounters } = playable(stated.game ?? found?.game.id);
  refuseForeign({ game, encounters }, question);

  const saved = found && runOfFile(found);
  const named = stated.character ?? saved?.character;
  const { setup: usual } = settle({ ...stated, game: game.id, character: named, habits }, game.id);
  const typed = runFrom('typed', {
    ...stated,
    game: game.id,
    version: stated.version && usual.version,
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
      character: named && usual.character,
      usualCharacter: known.character ?? usual.character,
    },
  );
  const lists = runFrom('typed', { ...listed.run, character: named ? undefined : listed.run.character });
  const run = overlay(saved, lists, typed);
  const ignored = stated.version && !usual.version ? [`The version changes nothing in ${game.name}.`] : [];
  return {
    game,
    encounters,
    run: run.deck ? { ...run, deck: withBottled(game, run.deck, listed.bottled) } : run,
    record: found?.run,
    bottled: run.deck ? [] : listed.bottled,
    assumptions: [...listed.assumptions, ...ignored],
    unmodelled: listed.unmodelled,
  };
}
