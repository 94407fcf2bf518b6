import type { Encounter } from '../combat/encounter.ts';
import type { Game, GameId } from '../games/api/game.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { InputError } from '../input/error.ts';
import type { InputFile } from '../input/file.ts';
import { type Gear, gearOf, type ReadyRun } from '../run/open-fight.ts';
import { type Recall, recall } from '../run/recall.ts';
import { overlay, type Run, runFrom } from '../run/run.ts';
import { type Setting, settle } from '../run/setup.ts';
import { LIMITS, within } from '../run/text/draft.ts';
import { withBottled } from './bottled.ts';
import { chooseFights, type EncounterChoice, EXAMPLE } from './choose.ts';
import type { FightBackground } from './game.ts';
import { type FightQuestion, readTold, type Told } from './told.ts';

const MOST_HP = 99_999;
/** Spire 1's was released without the curse of its ascension, and scripts may rest on that. */
const DEFAULT_DECK_IS_CURSED: Readonly<Record<GameId, boolean>> = { 1: false, 2: true };
const SOLO = 'These fights are for one player, with one deck. In co-op the enemies have far more HP.';

export interface Matchups {
  readonly setting: Setting;
  readonly told: Told;
  readonly recalled: Recall;
  /** With what was unknown assumed. */
  readonly run: ReadyRun & Run;
  readonly gear: Gear;
  readonly fights: readonly { readonly encounter: Encounter; readonly floor: number }[];
  readonly choice: EncounterChoice;
  readonly assumptions: readonly string[];
  readonly unmodelled: readonly string[];
  readonly warnings: readonly string[];
  /** The save without any name in it. */
  readonly file?: InputFile;
}

function noEncounter({ standing }: Recall): InputError {
  const fixes = standing === 'stale' ? [{ label: 'I am still on that run', options: { run: 'true' } }] : [];
  return new InputError('Who are you fighting?', { suggestion: `${EXAMPLE}, or send a save.`, fixes });
}

/** A new run stands in for whatever is unknown. */
function filledIn(known: Run, { game, setup }: Setting, hasTypedRelics: boolean): ReadyRun & Run {
  const character = game.characters.get(setup.character)!;
  const start = character.startingHp(setup.ascension);
  const maxHp = known.maxHp ?? Math.max(known.hp ?? 0, start.maxHp);
  const essentials = {
    game: game.id,
    version: setup.version,
    character: character.id,
    ascension: setup.ascension,
    hp: known.hp ?? Math.min(start.hp, maxHp),
    maxHp,
  };
  const curses = DEFAULT_DECK_IS_CURSED[game.id] ? game.startingCurses(setup.ascension) : [];
  const assumed = runFrom('assumed', {
    ...essentials,
    deck: [...character.startingDeck, ...curses].map((id) => ({ id, upgrades: 0 })),
    relics: hasTypedRelics ? [] : [{ id: character.startingRelic }],
  });
  return { ...overlay(assumed, known), ...essentials };
}

function assumptionsOf({ origins, character, relics, hp }: ReadyRun & Run, { game }: Setting): string[] {
  return [
    origins.deck === 'assumed' && `I took the ${game.characters.nameOf(character)}'s starting deck.`,
    origins.relics === 'assumed' && relics?.length !== 0 && 'I gave you only your starting relic.',
    origins.hp === 'assumed' && `I assumed ${hp} HP.`,
    origins.gold === 'typed' && 'Gold changes nothing in these fights.',
  ].filter((sentence) => sentence !== false);
}

const nameOf = (game: Game, id: string): string => (game.cards.get(id) ?? game.relics.get(id))?.name ?? id;

export function readMatchups(question: FightQuestion, background: FightBackground): Matchups {
  const { habits, memory } = background;
  const told = readTold(question, background);
  const { game, record, isGuess } = told;
  // A history's run has ended.
  const known = recall(record?.kind === 'history' ? { keeps: false } : memory, told.run);
  // No run is started on a guess at the game.
  const recalled = isGuess ? { ...known, write: undefined } : known;

  const { version, character, ascension, players, platform } = recalled.run;
  const settled = settle({ game: game.id, version, character, ascension, players, platform, habits }, game.id);
  const setting: Setting = isGuess ? { ...settled, guessed: new Set([...settled.guessed, 'game']) } : settled;
  const choice = chooseFights({ ...told, run: recalled.run, setup: setting.setup }, question.encounter);
  if (!choice) throw noEncounter(recalled);
  const filled = filledIn(recalled.run, setting, question.texts.relics !== undefined);
  const run = { ...filled, deck: withBottled(game, filled.deck ?? [], told.bottled) };
  const { contentFor, typicalRun } = COMBAT_GAMES[game.id];
  const { content, warning } = contentFor(run.version);
  if (!content.cards.entries.some(({ owner }) => owner === run.character))
    throw new InputError(`I have no numbers for the ${game.characters.nameOf(run.character)}'s cards yet.`);
  const gear = gearOf(content, run);
  within('The number of cards in the deck', gear.draw.length, 1, LIMITS.pile);
  within(run.origins.hp === 'save' ? "That file's HP" : 'Your HP', run.hp, 1, MOST_HP);

  // A save's floor, or a remembered one, is where the player stands now, and not where these fights are.
  const floor = run.origins.floor === 'typed' ? run.floor : undefined;
  return {
    setting,
    told,
    recalled,
    run,
    gear,
    fights: choice.encounters.map((encounter) => ({ encounter, floor: floor ?? typicalRun.floorOf(encounter) })),
    choice,
    assumptions: [...told.assumptions, ...choice.assumptions, ...assumptionsOf(run, setting)],
    unmodelled: [...new Set([...told.unmodelled, ...gear.unmodelled.map((id) => nameOf(game, id))])],
    warnings: [...(warning ? [warning] : []), ...((run.players ?? 1) > 1 ? [SOLO] : [])],
    file: record?.anonymous ?? question.file,
  };
}
