// A /pick question, read in the game and for the character that its names show.
import type { FightBackground } from '../fight/game.ts';
import { type FightQuestion, readTold, type Told } from '../fight/told.ts';
import type { Game, GameId } from '../games/api/game.ts';
import { ALL_GAMES, NEOW_RULES, readRunFile } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import { type Recall, recall } from '../run/recall.ts';
import { overlay, type Run, runFrom } from '../run/run.ts';
import { type Setting, settle } from '../run/setup.ts';
import { type Asked, readDilemma } from './asked.ts';
import type { Dilemma } from './dilemma.ts';
import { relicWith } from './holdings.ts';
import { Namer } from './names.ts';
import { ownerShown, ownersIn } from './owner.ts';

export interface PickQuestion extends Omit<FightQuestion, 'encounter'> {
  readonly asked: Asked;
  /** From a button: the run as its reply had it, in place of all else. */
  readonly carried?: Run;
}

export interface PickReading {
  readonly asked: Asked;
  readonly dilemma: Dilemma;
  readonly namer: Namer;
  readonly told: Told;
  readonly recalled: Recall;
  readonly setting: Setting;
}

const NO_MEMORY = { keeps: false };

function characterShown(game: Game, asked: Asked, { memory }: FightBackground): string | undefined {
  const { character, isSure } = ownerShown(game, asked);
  const { run: known } = recall(memory, runFrom('typed', { game: game.id }));
  const mayDiffer = relicWith({ game: game.id, relics: known.relics }, 'mixesCards') !== undefined;
  return known.character === undefined || (isSure && !mayDiffer) ? character : undefined;
}

function recalledFor({ carried }: PickQuestion, told: Told, run: Run, { memory }: FightBackground): Recall {
  if (carried) return { ...recall(memory, carried), run: carried, write: undefined };
  // A history's run has ended.
  return recall(told.record?.kind === 'history' ? NO_MEMORY : memory, run);
}

function readIn(game: Game, question: PickQuestion, background: FightBackground): PickReading {
  const { asked, stated, texts, file } = question;
  const { habits = { recent: {}, usual: {} } } = background;
  const shown = characterShown(game, asked, background);
  // So that `starter` and `Strike` are that character's.
  const hinted = shown ? { ...habits, recent: { character: shown } } : habits;
  const told = readTold({ stated: { ...stated, game: game.id }, texts, file }, { ...background, habits: hinted });
  const run = overlay(runFrom('typed', { character: shown }), told.run);
  const recalled = recalledFor(question, told, run, background);
  const { version, character, ascension, players, platform } = recalled.run;
  const setting = settle({ game: game.id, version, character, ascension, players, platform, habits }, game.id);
  const namer = new Namer(setting);
  return { asked, dilemma: readDilemma(namer, asked), namer, told, recalled, setting };
}

/** Names that were guessed at or left out, and cards of a second character, are signs of the wrong game. */
function missesOf({ asked, namer, told, setting }: PickReading): number {
  const { draft, game } = namer;
  const strangers = ownersIn(game, asked).filter((owners) => !owners.includes(setting.setup.character));
  return draft.typos + draft.unmodelled.size + told.unmodelled.length + told.assumptions.length + strangers.length;
}

function gameStated({ stated, file, carried }: PickQuestion): GameId | undefined {
  return carried?.game ?? stated.game ?? (file && readRunFile(file)?.game.id);
}

function attempt(game: Game, question: PickQuestion, background: FightBackground): PickReading | InputError {
  try {
    return readIn(game, question, background);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function namesKnown(game: Game, { text }: Asked): number {
  const catalogs = [game.cards, game.relics, NEOW_RULES[game.id].offers];
  return text.split(/[,;\n]/).filter((entry) => catalogs.some((catalog) => catalog.exact(entry).length > 0)).length;
}

/** If neither game reads the question, the fault that matters is not about the game, and is in the one with most names. */
function likelierFault(attempts: readonly (readonly [Game, InputError])[], asked: Asked): InputError {
  const faults = attempts.toSorted(([a], [b]) => namesKnown(b, asked) - namesKnown(a, asked)).map(([, fault]) => fault);
  const isAboutGame = ({ fixes }: InputError): boolean => fixes.some(({ options }) => 'game' in options);
  return faults.find((fault) => !isAboutGame(fault)) ?? faults[0]!;
}

export function readPick(question: PickQuestion, background: FightBackground): PickReading {
  const { memory, defaultGame } = background;
  const stated = gameStated(question);
  const kept = recall(memory, runFrom('typed', {})).run.game;
  const { game: likely, guessed } = settle({ ...question.stated, game: stated }, kept ?? defaultGame);
  if (!guessed.has('game')) return readIn(likely, question, background);

  const first = attempt(likely, question, background);
  if (kept && !(first instanceof InputError)) return first;
  const games = [likely, ...ALL_GAMES.filter((game) => game !== likely)];
  const attempts = games.map((game) => (game === likely ? first : attempt(game, question, background)));
  const readings = attempts.filter((each): each is PickReading => !(each instanceof InputError));
  const [best, rival] = readings.sort((a, b) => missesOf(a) - missesOf(b));
  if (!best) {
    const faults = games.map((game, at) => [game, attempts[at] as InputError] as const);
    throw likelierFault(faults, question.asked);
  }
  if (!rival || missesOf(rival) > missesOf(best)) return best;
  // No run is started on a guess at the game.
  const setting = { ...best.setting, guessed: new Set([...best.setting.guessed, 'game' as const]) };
  return { ...best, setting, recalled: { ...best.recalled, write: undefined } };
}
