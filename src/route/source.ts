import type { Game, GameId, Hints, RunAct, RunRecord } from '../games/api/game.ts';
import type { Story } from '../games/api/story.ts';
import { NEOW_RULES, type RunFile, readRunFile } from '../games/index.ts';
import type { LevelGraph } from '../graph/level-graph.ts';
import { InputError, unlessRefused } from '../input/error.ts';
import type { InputFile } from '../input/file.ts';
import { looksLikeGameFile } from '../input/game-file-text.ts';
import { cleanText, listOf, unfence } from '../input/text.ts';
import { type ActMap, type Cell, makeActMap, type RoomKind } from '../map/act-map.ts';
import { drawingsOnly, isDrawing } from '../map/drawing.ts';
import { parseMapText, type TypedAct } from '../map/map-text.ts';
import { actAhead } from '../run/act.ts';
import { recall } from '../run/habits.ts';
import { NO_RUN, overlay, type Run } from '../run/run.ts';
import { type RunSetting, settleOver } from '../run/seeded-run.ts';
import type { GameClue, SetupInput } from '../run/setup.ts';
import { wantsNoKey } from './keys.ts';
import { roomWords } from './rooms.ts';

export interface SourceInput extends SetupInput {
  readonly map?: string;
  readonly from?: string;
  readonly key?: string;
  readonly unlocks?: string;
  readonly file?: InputFile;
  /** A history opens on the act where it ended, and not on act 1. */
  readonly opensOnLast?: boolean;
  /** The remembered run, which the input may be about. */
  readonly kept?: Run;
  /** Under a button: the run as the reply above it had it. */
  readonly was?: Run;
}

/** An act's map, and what came with it. */
export interface ActSource {
  readonly form: 'act';
  readonly origin: 'seed' | 'typed map' | RunRecord['kind'];
  readonly setting: RunSetting;
  readonly act: number;
  /** Every act that this input can show. */
  readonly acts: readonly number[];
  readonly map: ActMap;
  readonly bosses: readonly string[];
  readonly hints?: Hints;
  /** Each game reads typed text its own way. */
  readonly typedSeed?: string;
  readonly run?: RunRecord;
  readonly runAct?: RunAct;
  readonly story?: Story;
  readonly notes: readonly string[];
}

export interface PathsSource {
  readonly form: 'paths';
  readonly setting: RunSetting;
  readonly act: number;
  readonly paths: readonly (readonly RoomKind[])[];
  /** Text round the paths that may have said something. */
  readonly passedOver?: readonly string[];
}

export type RouteSource = ActSource | PathsSource | { readonly form: 'graph'; readonly graph: LevelGraph };

const PATHS_EXAMPLE = 'M ? M $ R E; M M ? E R E';

/** Spoils Map and Golden Compass change this act's map. */
const LAYOUT_ACT = 2;

const everyAct = (game: Game): number[] => Array.from({ length: game.acts }, (_, index) => index + 1);

/** A floor number in `from` names its act. */
function actOfFrom({ from = '' }: SourceInput, firstFloors: ReadonlyMap<number, number>): number | undefined {
  const floor = Number.parseInt(roomWords(from).findLast((word) => /^\d/.test(word)) ?? '', 10);
  return [...firstFloors].findLast(([, first]) => first <= floor)?.[0];
}

function chooseAct(input: SourceInput, { game, setup, kept }: RunSetting, acts: readonly number[]): number {
  // With no Ancient, the floor under an act is the boss chest, which is on no map: the player is about to start the act.
  const startOf = (act: number) => game.firstFloor(act, setup.players) - (game.hasAncients ? 0 : 1);
  const stated = input.act ?? actOfFrom(input, new Map(acts.map((act) => [act, startOf(act)])));
  const ahead = actAhead(game, overlay(input.was, kept));
  return stated ?? acts.find((act) => act === ahead) ?? acts[0]!;
}

function noSuchAct(what: string, act: number, acts: readonly number[]): InputError {
  return new InputError(`This ${what} has no act ${act}.`, { suggestion: `It has act ${listOf(acts.map(String))}.` });
}

const keyClue =
  ({ key }: SourceInput): GameClue =>
  (game) =>
    key !== undefined && !wantsNoKey(key) && game.keys.length > 0;

/** `Seed: WHALE A20`. Seeds may be typed in groups, so the ascension would otherwise become part of the seed. */
const SEED_PHRASE = /^(?:seed[:\s]\s*)?([\p{L}\p{N}#-]{1,40})(?:,?\s+(?:a|asc(?:ension)?\s*)(\d{1,2}))?$/iu;

/** The map does not depend on unlocks, so text that cannot be read as any is no reason to refuse. */
function hintsOf({ unlocks, habits }: SourceInput, { game, setup }: RunSetting): Hints {
  const text = unlocks ?? recall(habits, game, 'unlocks')?.value;
  return text === undefined ? {} : { locks: unlessRefused(() => NEOW_RULES[game.id].parseUnlocks(text, setup)) };
}

function fromSeed(typed: SourceInput, usual: GameId): ActSource {
  const [, seed = typed.seed, ascension] = SEED_PHRASE.exec(typed.seed?.trim() ?? '') ?? [];
  const input = { ...typed, seed, ascension: typed.ascension ?? (ascension ? Number(ascension) : undefined) };
  const setting = settleOver(input.kept, input, usual, [keyClue(input)]);
  const { game, setup } = setting;
  const acts = everyAct(game);
  const act = input.layout && input.layout !== 'standard' ? (input.act ?? LAYOUT_ACT) : chooseAct(input, setting, acts);
  const remembered = act === LAYOUT_ACT ? (setting.kept ?? input.was)?.layout : undefined;
  const map = game.actMap(setup, act, input.layout ?? remembered);
  const hints = hintsOf(input, setting);
  return {
    form: 'act',
    origin: 'seed',
    setting,
    act,
    acts,
    map,
    bosses: game.bosses(setup, act, hints),
    hints,
    typedSeed: input.seed,
    notes: [],
  };
}

const hasAncient = (cells: readonly Cell[]): boolean => cells.some((cell) => cell.kind === 'ancient');

/** A map typed from the first fight up, in a game whose acts begin with an Ancient. */
function addAncient(cells: readonly Cell[]): Cell[] {
  const exits = cells.filter((cell) => cell.row === 0).map((cell) => cell.column);
  return [{ row: 0, column: 3, kind: 'ancient', exits }, ...cells.map((cell) => ({ ...cell, row: cell.row + 1 }))];
}

function fromTyped(input: SourceInput, usual: GameId, typed: readonly TypedAct[]): ActSource {
  const all = typed.flatMap(({ cells }) => cells);
  const clues: GameClue[] = [
    (game) => hasAncient(all) && game.hasAncients,
    (game) => all.some((cell) => cell.burning) && game.keys.length > 0,
    keyClue(input),
    // Only the first game's log and tools print a whole act with no Ancient under it.
    (game) => all.some((cell) => cell.row === 14 && cell.kind === 'rest') && !game.hasAncients,
  ];
  const setting = settleOver(input.kept, input, usual, clues);
  const { game, setup } = setting;
  const unnumbered = typed.length === 1 && typed[0]!.act === undefined;
  const acts = unnumbered
    ? [chooseAct(input, setting, everyAct(game))]
    : typed.map(({ act }, index) => act ?? index + 1);
  const act = chooseAct(input, setting, acts);
  const { cells, columnsGuessed } = typed[acts.indexOf(act)] ?? {};
  if (!cells) throw noSuchAct('text', act, acts);
  const map = makeActMap(
    game.hasAncients && !hasAncient(cells) ? addAncient(cells) : cells,
    game.firstFloor(act, setup.players),
  );
  const notes = columnsGuessed ? ["You typed no columns, so the room letters are mine and not the game's."] : [];
  return {
    form: 'act',
    origin: 'typed map',
    setting,
    act,
    acts,
    map,
    bosses: [],
    hints: hintsOf(input, setting),
    notes,
  };
}

const atBoss = ({ walked }: RunAct): boolean => walked.at(-1)?.kind === 'boss';

/** Why a file cannot show the map of `act`. */
function missingAct({ kind, acts, misfits = [] }: RunRecord, act: number): InputError {
  const shown = acts.map((each) => each.act);
  const fixes = shown.map((each) => ({ label: `Act ${each}`, options: { act: String(each) } }));
  const suggestion = `I can show act ${listOf(shown.map(String))}.`;
  if (misfits.includes(act)) {
    const problem = `The rooms that this run history records for act ${act} fit no map of its seed.`;
    return new InputError(`${problem} A mod or an update may have changed the map.`, { suggestion, fixes });
  }
  if (kind === 'history') return noSuchAct('run history', act, [...new Set([...shown, ...misfits])].sort());
  const why = act < shown[0]! ? 'that act is over' : "I can't see that far from it";
  return new InputError(`This save has no act ${act} to route: ${why}.`, { suggestion, fixes });
}

function fromRun(input: SourceInput, { game, run }: RunFile): ActSource {
  const acts = run.acts.map(({ act }) => act);
  const [now, next] = run.acts;
  if (!now) throw new InputError('That run ended before its first room, so it has no map to show.');
  const skipsBoss = run.kind === 'save' && next && atBoss(now);
  const firstFloors = new Map(run.acts.map(({ act, map }) => [act, map.rooms[0]!.floor]));
  const opening = run.kind === 'history' && input.opensOnLast ? run.acts.at(-1)! : now;
  const act = input.act ?? actOfFrom(input, firstFloors) ?? (skipsBoss ? next : opening).act;
  const runAct = run.acts[acts.indexOf(act)];
  if (!runAct) throw missingAct(run, act);
  const later = run.kind === 'save' && runAct !== now;
  return {
    form: 'act',
    origin: run.kind,
    setting: { game, setup: run.setup, guessed: new Set(), told: NO_RUN },
    act,
    acts,
    map: runAct.map,
    bosses: runAct.bosses,
    run,
    runAct,
    story: run.story?.(),
    notes: [...(later ? [`You are still in act ${now.act}; this is the map of act ${act}.`] : []), ...run.notes],
  };
}

function textOf({ file, map }: SourceInput): string | undefined {
  if (!file) return map;
  const text = cleanText(file.text);
  if ((!isDrawing(text) && (/^\s*[{[]/.test(text) || looksLikeGameFile(text))) || text.includes('\0')) {
    throw new InputError('That file is not a save, a run history or a map.', {
      suggestion: 'Send a .autosave, current_run.save or .run file, or a map saved as UTF-8 text.',
    });
  }
  return text;
}

/** What may wait behind a button: the file and the `map` option, cut down to what `source` was read from. */
export function keptInput({ file, map = '' }: SourceInput, source: RouteSource): { file?: InputFile; map: string } {
  if (source.form === 'act' && source.run) return { file: source.run.anonymous, map: '' };
  const cut = (text: string) => (isDrawing(text) ? drawingsOnly(unfence(cleanText(text))) : text);
  if (!file) return { map: cut(map) };
  return { file: { name: 'map.txt', text: cut(file.text) }, map: '' };
}

/** A file comes before map text, and map text before a seed. */
export function readSource(input: SourceInput, usual: GameId): RouteSource {
  const file = input.file ?? (input.map === undefined ? undefined : { name: '', text: input.map });
  const runFile = file && readRunFile(file);
  if (runFile) return fromRun(input, runFile);
  const text = textOf(input);
  if (text === undefined && input.seed !== undefined) return fromSeed(input, usual);
  if (text === undefined) {
    throw new InputError('Give me a seed, a map or a save.', {
      suggestion: `Try /route seed:WHALE game:1, or /route map:${PATHS_EXAMPLE}`,
    });
  }
  if (/\s/.test(text.trim()) && SEED_PHRASE.test(text.trim())) return fromSeed({ ...input, seed: text }, usual);
  const read = parseMapText(text);
  switch (read.form) {
    case 'seed':
      return fromSeed({ ...input, seed: read.seed }, usual);
    case 'acts':
      return fromTyped(input, usual, read.acts);
    case 'paths': {
      const setting = settleOver(input.kept, input, usual, [keyClue(input)]);
      return {
        form: 'paths',
        setting,
        act: chooseAct(input, setting, everyAct(setting.game)),
        paths: read.paths,
        passedOver: read.passedOver,
      };
    }
    case 'graph':
      return read;
  }
}
