// What /run's options make of the remembered run: the same one changed, or a new one.
import type { Game } from '../games/api/game.ts';
import type { RunFacts } from '../games/api/run-facts.ts';
import { ALL_GAMES, GAMES } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import { listOf, quote } from '../input/text.ts';
import { type Edits, editRun } from './edit.ts';
import { type Habits, recall as recallHabit } from './habits.ts';
import { type RunTexts, readRunText } from './read-text.ts';
import { isAnother } from './recall.ts';
import { NO_RUN, onlyFields, overlay, type Run, runFrom } from './run.ts';
import { settle } from './setup.ts';

/** Facts as they were typed: the character and the boss by any name, the seed in any case. */
export type Stated = Omit<RunFacts, 'deck' | 'deckRows' | 'relics' | 'potions' | 'rooms' | 'layout'>;

export interface Telling {
  readonly stated: Stated;
  readonly texts: RunTexts;
  readonly edits: Edits;
  readonly save?: Run;
}

export interface Background {
  /** Left out for a run that is to be new. */
  readonly kept?: Run;
  readonly habits?: Habits;
  readonly defaultGame: Game['id'];
}

export interface Revision {
  readonly run: Run;
  /** What was told, to be laid over the kept run. Left out if `run` takes its place. */
  readonly change?: Run;
  /** The lists that were unknown, as the edits began them. */
  readonly begun: Run;
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

function checked(game: Game, stated: Stated, kept: Run | undefined): Run {
  // A save's seed is kept as it was written, which typing it might not give.
  const isKeptSeed = kept?.game === game.id && stated.seed === kept.seed;
  const { setup } = settle({ ...stated, game: game.id, seed: isKeptSeed ? undefined : stated.seed }, game.id);
  const foreignKey = stated.keys?.find((key) => !game.keys.includes(key));
  if (foreignKey) throw new InputError(`${game.name} has no ${foreignKey} key.`);
  return runFrom('typed', {
    ...stated,
    game: game.id,
    version: stated.version && setup.version,
    character: stated.character && setup.character,
    seed: setup.seed || stated.seed,
    boss: stated.boss && game.bossNames.resolve(stated.boss).name,
  });
}

/** Here a typed ascension puts the run's right. */
function continues(kept: Run, told: Run): boolean {
  return !isAnother(kept, onlyFields(told, ['game', 'character', 'seed']));
}

/** `misses` counts the names that were unknown or read as a near one. */
function reviseIn(game: Game, telling: Telling, { kept, habits }: Background): Revision & { misses: number } {
  const { texts, edits, save } = telling;
  const stated = overlay(save, checked(game, telling.stated, kept));
  // A save is the whole of its run.
  const base = kept && !save && continues(kept, stated) ? kept : undefined;
  const habit = recallHabit(habits, game, 'character');
  const usualCharacter = habit && game.characters.resolve(habit.value).id;
  // A relic or a potion is too weak a sign of another character.
  const showsCharacter = texts.deck !== undefined || texts.file !== undefined;
  const read = readRunText(game, texts, {
    version: stated.version ?? base?.version,
    ascension: stated.ascension ?? base?.ascension,
    character: stated.character ?? (showsCharacter ? undefined : base?.character),
    usualCharacter: base?.character ?? usualCharacter ?? game.characters.entries[0]!.id,
    skipsUnknownCards: true,
  });
  const unknown = listOf(read.unmodelled.slice(0, 8).map(quote));
  if (read.run.deck?.length === 0 && unknown) throw new InputError(`I don't know ${unknown} in ${game.name}.`);

  const told = overlay(stated, read.run);
  const under = base && continues(base, told) ? base : undefined;
  const edited = editRun(game, overlay(under, told), edits, usualCharacter);
  const change = overlay(told, runFrom('typed', edited.facts));
  return {
    run: overlay(under ?? NO_RUN, change),
    change: under && change,
    begun: runFrom('assumed', edited.begun),
    notes: [...read.assumptions, ...edited.assumptions],
    warnings: [
      ...(unknown ? [`I left out ${unknown}, which I don't know.`] : []),
      ...read.warnings,
      ...edited.warnings,
    ],
    misses: read.unmodelled.length + read.typos + edited.assumptions.length,
  };
}

/** With no run and no sign of the game, the one in which the names read best. */
function reviseInEither(likely: Game, telling: Telling, background: Background): Revision {
  const revisions = [];
  const problems: InputError[] = [];
  for (const game of new Set([likely, ...ALL_GAMES])) {
    try {
      revisions.push(reviseIn(game, telling, background));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error);
    }
  }
  const [best] = revisions.sort((a, b) => a.misses - b.misses);
  if (!best) throw problems[0];
  const guess = `I took this for ${GAMES[best.run.game!].name}. If it is not, give it again with game:.`;
  return { ...best, warnings: [guess, ...best.warnings] };
}

export function revise(telling: Telling, background: Background): Revision {
  const { stated, save } = telling;
  const { kept, defaultGame } = background;
  if (save?.game && (stated.game ?? save.game) !== save.game)
    throw new InputError(`That save is from ${GAMES[save.game].name}.`, { suggestion: 'Leave out game.' });
  const { game, guessed } = settle({ ...stated, game: stated.game ?? save?.game }, kept?.game ?? defaultGame);
  if (kept || !guessed.has('game')) return reviseIn(game, telling, background);
  return reviseInEither(game, telling, background);
}
