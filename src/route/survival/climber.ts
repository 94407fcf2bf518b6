import { type Assumed, assume } from '../../forecast/assume.ts';
import type { Forecaster } from '../../forecast/forecaster.ts';
import type { OwnedRelic, RunFacts } from '../../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../../games/combat-games.ts';
import { footOf } from '../../run/act.ts';
import { combined } from '../../run/room-relics.ts';
import type { Setting } from '../../run/setup.ts';
import type { Skill } from '../../run/skill.ts';
import { type CountedRun, conditionOf, countsOf } from '../condition.ts';
import type { DeckModels } from './deck-model.ts';
import { KnownDeck } from './known-deck.ts';
import type { ActModel, RouteModel } from './model.ts';
import { type PlannedDeck, Terrain } from './terrain.ts';

export interface ClimbPlace {
  readonly setting: Setting;
  readonly act: number;
  readonly bosses?: readonly string[];
}

/** What lets a route know the deck and its player. */
export interface Coach {
  readonly forecaster: Forecaster;
  readonly models: DeckModels;
  readonly skill: Skill;
}

/** A shorter list is a few cards of the deck, and not the whole. */
const FEWEST_CARDS = 5;
const MOST_UNNAMED = 25;

/** The run as the forecast takes it, on the last floor that the player has played. */
export function assumedAt(
  { setting, act, bosses = [] }: ClimbPlace,
  run: CountedRun,
  floor: number,
  skill: Skill,
): Assumed {
  const { game, setup } = setting;
  const { hp, maxHp, gold } = conditionOf(setting, floor, run);
  const facts: RunFacts = {
    players: setup.players,
    floor,
    rooms: floor <= footOf(game, act, setup.players) ? [] : undefined,
    hp: Math.max(1, Math.min(hp, maxHp)),
    maxHp,
    gold: Math.max(0, gold),
    deck: namesDeck(setting, run) ? run.deck : undefined,
    relics: run.relics && relicsOf(setting, run),
    potions: run.potions,
    boss: bosses[0],
  };
  return assume(facts, setting, { skill });
}

/** A typed count stands for the deck, in place of any remembered cards. */
function namesDeck({ game, setup }: Setting, { deck = [], counts, isDeckBehind }: CountedRun): boolean {
  if (deck.length < FEWEST_CARDS || counts?.cards !== undefined || isDeckBehind) return false;
  const { cards } = COMBAT_GAMES[game.id].contentFor(setup.version).content;
  return deck.filter(({ id }) => cards.get(id)).length >= Math.max(FEWEST_CARDS, deck.length / 2);
}

function relicsOf({ game, setup }: Setting, run: CountedRun): readonly OwnedRelic[] {
  const { relics = [], someRelics = run.relics === undefined } = run;
  const starter = game.characters.get(setup.character)?.startingRelic;
  return someRelics && starter ? [{ id: starter }, ...relics] : relics;
}

function plannedDeck(act: ActModel, place: ClimbPlace, run: CountedRun, floor: number, coach: Coach): PlannedDeck {
  const { state } = assumedAt(place, run, floor, coach.skill);
  const upgraded = state.deck.filter(({ upgrades }) => upgrades > 0).length;
  const moreRelics = Math.max(0, (run.counts?.relics ?? 0) - state.relics.length);
  const moreUpgrades = Math.max(0, Math.min(state.deck.length, run.counts?.upgrades ?? 0) - upgraded);
  return {
    known: new KnownDeck(coach.forecaster, state, place.act, place.bosses ?? []),
    model: coach.models[state.game].acts[place.act - 1]!,
    unnamed: Math.min(MOST_UNNAMED, moreRelics * act.worth.relics + moreUpgrades * act.worth.upgrades),
  };
}

/** `floor` is the last that the player has played. With no coach, only the counts of a deck are used. */
export function terrainFor(
  model: RouteModel,
  place: ClimbPlace,
  run: CountedRun,
  floor: number,
  coach?: Coach,
): Terrain {
  const { setting, act, bosses = [] } = place;
  const { game, setup } = setting;
  const { hp, maxHp, gold } = conditionOf(setting, floor, run);
  const fitted = model.games[game.id];
  const knowsDeck = coach && namesDeck(setting, run);
  return new Terrain(fitted, {
    act,
    ascension: setup.ascension,
    character: setup.character,
    hp: Math.max(1, Math.min(hp, maxHp)),
    maxHp,
    gold: Math.max(0, gold),
    counts: countsOf(run),
    relics: combined(game.roomRelics, relicsOf(setting, run)),
    firstFloor: game.firstFloor(act, setup.players) + Number(game.hasAncients),
    floor,
    bosses,
    edge: coach?.skill === 'strong' ? coach.models[game.id].strongEdge : 0,
    deck: knowsDeck ? plannedDeck(fitted.acts[act - 1]!, place, run, floor, coach) : undefined,
  });
}
