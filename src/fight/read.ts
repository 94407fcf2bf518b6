import type { Encounter } from '../combat/encounter.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { GAMES } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import type { InputFile } from '../input/file.ts';
import type { Habits } from '../run/habits.ts';
import { type Gear, gearOf, type ReadyRun } from '../run/open-fight.ts';
import { type Memory, type Recall, recall } from '../run/recall.ts';
import { overlay, type Run, runFrom } from '../run/run.ts';
import { type Setting, settle } from '../run/setup.ts';
import { LIMITS, within } from '../run/text/draft.ts';
import { withBottled } from './bottled.ts';
import { EXAMPLE, encountersAhead, namedEncounters } from './choose.ts';
import { isPlayable, whyNotPlayed } from './playable.ts';
import { type Question, readTold, type Told } from './told.ts';

const MOST_HP = 99_999;

export interface Matchups {
  readonly setting: Setting;
  readonly told: Told;
  readonly recalled: Recall;
  /** With what was unknown assumed. */
  readonly run: ReadyRun & Run;
  readonly gear: Gear;
  readonly fights: readonly { readonly encounter: Encounter; readonly floor: number }[];
  /** No encounter was named, so the floor and the boss chose them. */
  readonly chosenByRun: boolean;
  readonly assumptions: readonly string[];
  readonly unmodelled: readonly string[];
  /** The run's version has no table of its own. */
  readonly warning?: string;
  /** The save without any name in it. */
  readonly file?: InputFile;
}

function noEncounter({ standing }: Recall, { remembered }: Memory): InputError {
  const kept = remembered?.run.game;
  if (standing === 'other' && kept && !isPlayable(kept))
    return new InputError(`Who are you fighting? Your run is in ${GAMES[kept].name}. ${whyNotPlayed(GAMES[kept])}`);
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
  const assumed = runFrom('assumed', {
    ...essentials,
    deck: character.startingDeck.map((id) => ({ id, upgrades: 0 })),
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

export function readMatchups(question: Question, habits: Habits | undefined, memory: Memory): Matchups {
  const told = readTold(question, habits, memory);
  const { game, record } = told;
  // A history's run has ended.
  const recalled = recall(record?.kind === 'history' ? { keeps: false } : memory, told.run);
  const named = namedEncounters(told.encounters, question.encounter);
  const encounters = named.length > 0 ? named : encountersAhead(told, recalled.run, record);
  if (encounters.length === 0) throw noEncounter(recalled, memory);

  const { version, character, ascension } = recalled.run;
  const setting = settle({ game: game.id, version, character, ascension, habits }, game.id);
  const filled = filledIn(recalled.run, setting, question.texts.relics !== undefined);
  const run = { ...filled, deck: withBottled(game, filled.deck ?? [], told.bottled) };
  const { contentFor, typicalRun } = COMBAT_GAMES[game.id];
  const { content, warning } = contentFor(run.version);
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
    fights: encounters.map((encounter) => ({ encounter, floor: floor ?? typicalRun.floorOf(encounter) })),
    chosenByRun: named.length === 0,
    assumptions: [...told.assumptions, ...assumptionsOf(run, setting)],
    unmodelled: [...new Set([...told.unmodelled, ...gear.unmodelled])],
    warning,
    file: record?.anonymous ?? question.file,
  };
}
