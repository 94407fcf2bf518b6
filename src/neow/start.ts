import type { Game, GameId, RunRecord } from '../games/api/game.ts';
import type { NeowRules, NeowSetup, Opening, Seen } from '../games/api/neow.ts';
import { NEOW_RULES, type RunFile, readRunFile } from '../games/index.ts';
import { InputError, unlessRefused } from '../input/error.ts';
import type { InputFile } from '../input/file.ts';
import { cleanText, unfence } from '../input/text.ts';
import { recall } from '../run/habits.ts';
import { runOfFile } from '../run/read-record.ts';
import { NO_RUN, type Run } from '../run/run.ts';
import { type RunSetting, settleOver } from '../run/seeded-run.ts';
import type { GameClue, GuessedField, SetupInput } from '../run/setup.ts';
import { readSeen, type SeenInput } from './seen.ts';

export interface StartInput extends SetupInput, SeenInput {
  readonly seat?: number;
  readonly unlocks?: string;
  readonly file?: InputFile;
  /** The remembered run, which the input may be about. */
  readonly kept?: Run;
}

/** The start of a run, as far as the player told it. Its seed is empty if they gave none. */
export interface NeowStart extends RunSetting {
  readonly setup: NeowSetup;
  readonly rules: NeowRules;
  readonly seen: Seen;
  /** Neither the player nor the file said what is unlocked. */
  readonly unlocksAssumed: boolean;
  /** Each game reads typed text its own way. */
  readonly typedSeed?: string;
  readonly run?: RunRecord;
  /** What the file records of this seat's start. */
  readonly opening?: Opening;
}

/** A game that knows every name typed; failing that, one that knows some of them, so that the error is about the rest. */
function nameClues({ act1, offer, pick, cards, fights }: SeenInput): GameClue[] {
  const knows = (part: SeenInput) => (game: Game) => !!unlessRefused(() => readSeen(part, game, NEOW_RULES[game.id]));
  return [
    knows({ act1, offer, pick, cards, fights }),
    (game) => act1 !== undefined && NEOW_RULES[game.id].firstActs.entries.length > 0,
    (game) => fights !== undefined && NEOW_RULES[game.id].fights.entries.length > 0,
    ...[offer?.split(',')[0], pick].map((name) => knows({ offer: name })),
  ];
}

/** A save names no version and only the first seat's character, so the player may still give those. */
function settingOfRun({ version, character, platform, seat = 0 }: StartInput, { game, run }: RunFile): RunSetting {
  const otherCharacter = seat > 0 && character !== undefined;
  const setup = {
    ...run.setup,
    ...(version !== undefined && { version: game.parseVersion(version) }),
    ...(otherCharacter && { character: game.characters.resolve(character).id }),
    platform: run.openings?.[seat]?.platform ?? platform ?? run.setup.platform,
  };
  const guessed = new Set<GuessedField>(seat > 0 && !otherCharacter ? ['character'] : []);
  if (run.kind === 'save' && setup.version && version === undefined) guessed.add('version');
  return { game, setup, guessed, told: run.kind === 'save' ? runOfFile({ game, run }) : NO_RUN };
}

/** The seed that was typed, or that is all of a text file. */
function seedOf({ file, seed }: StartInput): string | undefined {
  if (!file) return seed;
  const suggestion = 'Send a .autosave, current_run.save or .run file, or type the seed at the top right of the game.';
  const text = unfence(cleanText(file.text)).trim();
  if (/^#?-?[a-z\d]{1,40}$/i.test(text)) return text;
  throw new InputError('That file is not a save, a run history or a seed.', { suggestion });
}

/** A file comes before a seed. */
export function readStart(input: StartInput, usual: GameId): NeowStart {
  const { seat = 0 } = input;
  const runFile = input.file && readRunFile(input.file);
  if (runFile?.run.noOffers) throw new InputError(runFile.run.noOffers);
  if (runFile?.run.setup.seed === '') throw new InputError('That file does not hold the seed.');
  const typedSeed = runFile ? undefined : seedOf(input);
  const players = input.players ?? (seat > 0 ? seat + 1 : undefined);
  const setting = runFile
    ? settingOfRun(input, runFile)
    : settleOver(input.kept, { ...input, seed: typedSeed, players }, usual, nameClues(input));
  const { game, setup } = setting;
  if (seat >= setup.players) {
    const seats = setup.players === 1 ? 'A solo run has only seat 0' : `Seats are 0 to ${setup.players - 1}`;
    throw new InputError(`${seats}, so there is no seat ${seat}.`);
  }
  const rules = NEOW_RULES[game.id];
  const run = runFile?.run;
  // A file shows the first seat's profile.
  const recorded = seat === 0 ? run?.locks : undefined;
  const habit = recall(input.habits, game, 'unlocks')?.value;
  // A habit may name another character's cards, or the other game's.
  const usualLocks = habit === undefined ? undefined : unlessRefused(() => rules.parseUnlocks(habit, setup));
  const locks = input.unlocks === undefined ? (recorded ?? usualLocks) : rules.parseUnlocks(input.unlocks, setup);
  const seen = readSeen(input, game, rules);
  return {
    ...setting,
    setup: { ...setup, seat, locks: locks ?? new Set(), ...(seen.act1 && { firstAct: seen.act1 }) },
    rules,
    seen,
    unlocksAssumed: locks === undefined,
    typedSeed,
    run,
    opening: run?.openings?.[seat],
  };
}
