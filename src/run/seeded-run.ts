// How a command that starts from a seed meets the remembered run.
import type { GameId } from '../games/api/game.ts';
import { GAMES } from '../games/index.ts';
import { InputError, unlessRefused } from '../input/error.ts';
import { type Habits, lastSeed } from './habits.ts';
import { isAnother, type Memory, type Recall, recall } from './recall.ts';
import { knownFields, onlyFields, overlay, type Run, type RunField, runFrom } from './run.ts';
import { type GameClue, type Setting, type SetupInput, settle } from './setup.ts';

export const SETUP_FIELDS: readonly RunField[] = [
  'game',
  'seed',
  'version',
  'character',
  'ascension',
  'players',
  'platform',
];

export interface RunSetting extends Setting {
  /** What the input states or shows of its setup. */
  readonly told: Run;
  /** The remembered run, if it filled in this setup. */
  readonly kept?: Run;
}

/** The remembered run, unless it is left out or waits to be confirmed. */
export function usableRun({ remembered, wanted, keeps }: Memory): Run | undefined {
  return keeps && (wanted ?? !remembered?.stale) ? remembered?.run : undefined;
}

export interface CarriedSeed {
  readonly from: 'run' | 'last';
  readonly input: { readonly seed?: string; readonly game?: GameId };
}

/** For a command that names no seed: the remembered run's, or else the last one. */
export function carriedSeed(memory: Memory, habits?: Habits, game?: GameId): CarriedSeed | undefined {
  if (memory.picked) return undefined;
  const kept = memory.keeps && memory.wanted !== false ? memory.remembered?.run : undefined;
  if (!kept?.seed || !kept.game || (game ?? kept.game) !== kept.game) {
    const input = lastSeed(habits, game);
    return input.seed === undefined ? undefined : { from: 'last', input };
  }
  const { seed } = kept;
  const { name, parseSeed } = GAMES[kept.game];
  if (!usableRun(memory)) {
    throw new InputError(`Are you still on your ${name} run with seed ${seed}? It is from some time ago.`, {
      suggestion: 'If so, add run:true. If not, give me the new seed or a save.',
      fixes: [{ label: 'I am still on that run', options: { run: 'true' } }],
    });
  }
  if (unlessRefused(() => parseSeed(seed)) !== seed)
    throw new InputError("Your run's seed is not one that can be typed.", { suggestion: 'Send the save again.' });
  return { from: 'run', input: kept.origins.game === 'assumed' ? { seed } : { seed, game: kept.game } };
}

function toldIn({ game, setup, guessed }: Setting, said: SetupInput): Run {
  return runFrom('typed', {
    game: guessed.has('game') ? undefined : game.id,
    seed: setup.seed || undefined,
    version: said.version && setup.version,
    character: said.character && setup.character,
    ascension: said.ascension,
    players: said.players,
    platform: said.platform,
  });
}

/** `settle`, with the gaps filled from `kept` if the input may be about that run. */
export function settleOver(
  kept: Run | undefined,
  said: SetupInput,
  usual: GameId,
  clues: readonly GameClue[],
): RunSetting {
  const keptGame = kept?.game;
  const alone = keptGame && unlessRefused(() => settle(said, keptGame, clues));
  if (!kept || !alone || alone.game.id !== keptGame || isAnother(kept, toldIn(alone, said))) {
    const setting = settle(said, usual, clues);
    return { ...setting, told: toldIn(setting, said) };
  }
  const sure = SETUP_FIELDS.filter((field) => kept.origins[field] !== 'assumed');
  const { game, version, character, ascension, players, platform } = onlyFields(kept, sure);
  const filled = {
    ...said,
    game: said.game ?? game,
    version: said.version ?? version,
    character: said.character ?? character,
    ascension: said.ascension ?? ascension,
    players: said.players ?? players,
    platform: said.platform ?? platform,
  };
  const told = toldIn(alone, said);
  const news = knownFields(told).filter((field) => !sure.includes(field) || told[field] !== kept[field]);
  return { ...settle(filled, keptGame, clues), told: onlyFields(told, news), kept };
}

/** `recall`, except that a seed starts a run even if its game is a guess, and that the player can put the guess right. */
export function recallSeeded(memory: Memory, told: Run, { game, setup }: Setting): Recall {
  const kept = memory.remembered?.run;
  const corrects = kept?.origins.game === 'assumed' && (told.game ?? kept.game) !== kept.game;
  const isSameText =
    corrects && setup.seed !== '' && unlessRefused(() => game.parseSeed(kept.seed ?? '')) === setup.seed;
  if (kept && !isSameText) return recall(memory, told);
  const guess = told.seed === undefined ? undefined : runFrom('assumed', { game: game.id });
  return recall({ ...memory, remembered: undefined }, overlay(guess, told));
}
