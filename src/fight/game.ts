// Which game a /fight question is about.
import type { GameId } from '../games/api/game.ts';
import { InputError } from '../input/error.ts';
import { Catalog, type Named, nameKey } from '../input/names.ts';
import { quote } from '../input/text.ts';
import type { Habits } from '../run/habits.ts';
import type { Memory } from '../run/recall.ts';
import { settle } from '../run/setup.ts';
import { LIMITS } from '../run/text/draft.ts';
import { foreignName } from './foreign.ts';
import { partsOf } from './groups.ts';
import { PLAYABLE, type Playable, playable } from './playable.ts';
import type { FightQuestion } from './told.ts';

/** /fight played this game alone at first, so a name that fits both still means it. */
const FIRST_GAME: GameId = 1;

export interface FightBackground {
  readonly habits?: Habits;
  readonly memory: Memory;
  readonly defaultGame: GameId;
}

export interface GameChoice extends Playable {
  /** Nothing in the question or the run tells the games apart. */
  readonly isGuess: boolean;
  readonly assumptions: readonly string[];
}

const otherThan = ({ game }: Playable): Playable => PLAYABLE.find((each) => each.game !== game)!;
const namesIn = (encounter: string | undefined): string[] =>
  partsOf(encounter).filter((part) => typeof part === 'string');

/** Something in the question that only the other game has. */
function strangerIn(home: Playable, { stated, texts, encounter }: FightQuestion, deckFile = ''): string | undefined {
  const other = otherThan(home);
  const onlyThere = (typed: string | undefined, of: (each: Playable) => Catalog<Named>): boolean =>
    typed !== undefined && of(home).match(typed).length === 0 && of(other).match(typed).length > 0;
  const names = namesIn(encounter);
  const hasArea = (area: string): boolean => home.encounters.entries.some((each) => each.area === area);
  const areas = partsOf(encounter).flatMap((part) => (typeof part === 'string' ? [] : (part.area ?? [])));
  const lists = [...Object.values(texts), deckFile.slice(0, LIMITS.text)];
  return (
    foreignName(home.game, [...names, ...lists, stated.character, stated.boss].join(', ')) ??
    names.find((name) => onlyThere(name, ({ encounters }) => encounters)) ??
    areas.find((area) => !hasArea(area)) ??
    [stated.boss].find((boss) => onlyThere(boss, ({ game }) => game.bossNames)) ??
    [stated.character].find((character) => onlyThere(character, ({ game }) => game.characters))
  );
}

function fits({ game, encounters }: Playable, { stated: { ascension = 0 }, encounter }: FightQuestion): boolean {
  const acts = partsOf(encounter).map((part) => (typeof part === 'string' ? 1 : (part.act ?? 1)));
  const isClear = namesIn(encounter).every((name) => encounters.match(name).length === 1);
  return isClear && ascension <= game.maxAscension && acts.every((act) => act <= game.acts);
}

function checked(home: Playable, question: FightQuestion, canSwitch: boolean): GameChoice {
  const stranger = strangerIn(home, question);
  if (stranger === undefined) return { ...home, isGuess: false, assumptions: [] };
  const { game } = otherThan(home);
  const fixes = canSwitch ? [{ label: `It is ${game.name}`, options: { game: String(game.id) } }] : [];
  throw new InputError(`${quote(stranger)} is from ${game.name}, not ${home.game.name}.`, { word: stranger, fixes });
}

/** A word on each name that the other game has to the letter, and this one only loosely. */
function lookAlikes(home: Playable, { encounter }: FightQuestion): string[] {
  const { game, encounters } = otherThan(home);
  const isShown = (typed: string): boolean =>
    home.encounters.entries.some(({ name }) => nameKey(name) === nameKey(typed));
  return namesIn(encounter)
    .filter((name) => !isShown(name) && encounters.exact(name).length > 0)
    .map((name) => `For ${quote(name)} of ${game.name}, add game:${game.id}.`);
}

const IN_EITHER_GAME = new Catalog(
  'encounter',
  PLAYABLE.flatMap(({ encounters }) => encounters.entries),
);

/** The likeliest names may be in either game. */
function refuseUnknown({ encounter }: FightQuestion): void {
  const isKnown = (name: string): boolean => PLAYABLE.some(({ encounters }) => encounters.match(name).length > 0);
  const unknown = namesIn(encounter).find((name) => !isKnown(name));
  if (unknown !== undefined) throw IN_EITHER_GAME.unknown(unknown);
}

/** `fileGame` is that of a save or a history. */
export function chooseGame(
  question: FightQuestion,
  fileGame: GameId | undefined,
  background: FightBackground,
): GameChoice {
  const { stated, encounter, file } = question;
  if (fileGame && stated.game && fileGame !== stated.game) {
    const { name } = playable(fileGame).game;
    const fixes = [{ label: `It is ${name}`, options: { game: String(fileGame) } }];
    throw new InputError(`That file is from ${name}.`, { fixes });
  }
  const sure = fileGame ?? stated.game;
  if (sure) return checked(playable(sure), question, !fileGame);

  refuseUnknown(question);
  const { habits, defaultGame, memory } = background;
  const { remembered, keeps, wanted } = memory;
  const isCurrent = keeps && (wanted ?? !remembered?.stale);
  const kept = isCurrent ? remembered?.run.game : undefined;
  const { game: likely, guessed } = settle({ version: stated.version }, defaultGame);
  const shown = guessed.has('game') ? kept : likely.id;
  const hasGroup = partsOf(encounter).some((part) => typeof part !== 'string');
  const isOpen = hasGroup || stated.seed !== undefined;
  const usual = settle({ habits }, defaultGame).game.id;
  const first = playable(shown ?? (isOpen ? usual : FIRST_GAME));

  const candidates = [first, otherThan(first)];
  const strangers = candidates.map((each) => strangerIn(each, question));
  const named = candidates.filter((_, at) => strangers[at] === undefined);
  if (named.length === 0) {
    const [ofOther, ofFirst] = strangers.map((name) => quote(name!));
    throw new InputError(
      `${ofOther} is from ${otherThan(first).game.name}, but ${ofFirst} is from ${first.game.name}.`,
    );
  }
  const fitting = named.filter((each) => fits(each, question) && !strangerIn(each, question, file?.text));
  const [chosen = named[0]!, rival] = fitting;
  const isGuess = rival !== undefined && shown === undefined && isOpen;
  return { ...chosen, isGuess, assumptions: rival ? lookAlikes(chosen, question) : [] };
}
