import { type RunFile, readRunFile } from '../../games/index.ts';
import { InputError } from '../../input/error.ts';
import type { InputFile } from '../../input/file.ts';
import { looksLikeGameFile } from '../../input/game-file-text.ts';
import { runOfFile } from '../../run/read-record.ts';
import { onlyFields, type Run } from '../../run/run.ts';
import type { TurnInput } from './input.ts';

/** The input with a save or a history taken out of its file or its paste. */
export interface Sources extends TurnInput {
  readonly saved?: Run;
  readonly record?: RunFile['run'];
}

/** A mod's dump can also be read as a save, but only a dump has a hand. */
const HAND = /"hand"\s{0,9}:/;

const runFileIn = (file: InputFile | undefined): RunFile | undefined =>
  file && looksLikeGameFile(file.text) && !HAND.test(file.text) ? readRunFile(file) : undefined;

export function liftSave(input: TurnInput): Sources {
  const attached = runFileIn(input.file);
  const found = attached ?? runFileIn({ name: 'paste', text: input.state ?? '' });
  if (!found) return input;
  const { game, run: record } = found;
  if ((input.game ?? game.id) !== game.id)
    throw new InputError(`That file is from ${game.name}.`, { suggestion: 'Leave out game, or send another file.' });
  const rest = { ...input, ...(attached ? { file: undefined } : { state: undefined }), game: game.id, record };
  const saved = runOfFile(found);
  if (record.kind === 'save') return { ...rest, saved };
  // That run has ended, so it is not the remembered one, and its last HP is no fight's.
  const lasting = onlyFields(saved, ['game', 'version', 'character', 'ascension', 'floor', 'deck', 'relics']);
  return { ...rest, saved: lasting, memory: undefined };
}
