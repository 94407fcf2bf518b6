// A finished run held against the forecast: the picks that cost most, and the fights that went far worse than they should.
import { damageAtShare } from '../forecast/fight-cost.ts';
import type { Forecaster } from '../forecast/forecaster.ts';
import type { RunState } from '../forecast/run-state.ts';
import { TOSS_UP } from '../forecast/toss-up.ts';
import type { FloorEnd, Game, RunRecord } from '../games/api/game.ts';
import type { Story } from '../games/api/story.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import type { Skill } from '../run/skill.ts';
import type { Advice } from './advice.ts';
import type { BadFight, CostlyPick, Hindsight } from './post-mortem.ts';
import { type Crossroads, crossroadsOn } from './recorded-picks.ts';

interface Reviewed {
  readonly game: Game;
  readonly run: RunRecord;
  readonly story: Story;
  readonly forecastOf: Forecaster;
  readonly skill: Skill;
}

const MOST_NAMED = 3;
/** The forecast knows nothing of an endless run, nor of more cards and relics than this. */
const MOST_FLOORS = 60;
const MOST_HELD = 120;
const CLEAR_GAP = 2 * TOSS_UP;
/** A run has some twenty fights, of which one is this bad by luck alone. */
const RARE_SHARE = 0.95;
const LEAST_EXCESS = 10;

type Floor = Story['floors'][number];

/** On `floor`, with what was held on leaving `held`. */
function stateOn({ game, run, skill }: Reviewed, floor: Floor, held: Floor, end: FloorEnd): RunState {
  const { version, character, ascension } = run.setup;
  const [boss] = run.acts.find(({ act }) => act === floor.act)?.bosses ?? [];
  const holdings = { deck: held.deck!, relics: held.relics! };
  return { game: game.id, version, character, ascension, floor: floor.floor, boss, skill, ...holdings, ...end };
}

function costOf({ forecastOf }: Reviewed, floor: number, { kind, taken, others }: Crossroads): CostlyPick[] {
  const own = forecastOf(taken.state);
  const [best] = others
    .map(({ name, state }) => ({ name, worth: forecastOf(state).worth }))
    .sort((a, b) => b.worth - a.worth);
  if (!best || best.worth - own.worth < CLEAR_GAP) return [];
  const chances = { chance: own.winChance, betterChance: own.winChanceAt(best.worth) };
  return [{ floor, kind, taken: taken.name, better: best.name, ...chances, gap: best.worth - own.worth }];
}

function picksOn(reviewed: Reviewed, floor: Floor, before: Floor): CostlyPick[] {
  const { end } = floor;
  if (!end || end.hp <= 0 || end.maxHp <= 0) return [];
  const entering = stateOn(reviewed, floor, before, end);
  const leaving = stateOn(reviewed, floor, floor, end);
  return crossroadsOn(floor, entering, leaving).flatMap((crossroads) => costOf(reviewed, floor.floor, crossroads));
}

function badFightOn(reviewed: Reviewed, floor: Floor, before: Floor): BadFight[] {
  const { game, run, forecastOf } = reviewed;
  const [fight, second] = floor.fights;
  const [encounter] = fight?.id === undefined ? [] : COMBAT_GAMES[game.id].encounters.exact(fight.id);
  const start = game.characters.get(run.setup.character)!.startingHp(run.setup.ascension);
  const entered = before.floor === 0 ? { ...start, gold: game.startingGold } : before.end;
  if (!fight || second || !encounter || !entered || entered.hp <= 0 || entered.maxHp <= 0) return [];
  const cost = forecastOf(stateOn(reviewed, floor, before, entered)).cost(encounter);
  // The mean counts no more than the HP brought in, and a killing blow may deal more.
  const excess = Math.min(fight.damage, entered.hp) - cost.damage;
  const isBad = fight.damage > damageAtShare(cost, RARE_SHARE) && excess >= LEAST_EXCESS;
  return isBad ? [{ floor: floor.floor, name: fight.name, damage: fight.damage, expected: cost.damage }] : [];
}

/**
 * Each pick and fight is judged on what was known before it. Nothing for co-op, a mod's character, or a run whose deck
 * or relics could not be rebuilt.
 */
function hindsight(reviewed: Reviewed, onlyAct?: number): Hindsight | undefined {
  const { game, run, story, skill } = reviewed;
  const { deck, relics } = story.floors[0]!;
  if (!deck || !relics || run.setup.players > 1 || !game.characters.get(run.setup.character)) return undefined;
  const steps = story.floors
    .slice(1, MOST_FLOORS + 1)
    .map((floor, at) => ({ floor, before: story.floors[at]! }))
    .filter(({ floor }) => floor.act === (onlyAct ?? floor.act))
    .filter(({ floor, before }) =>
      [floor, before].every((each) => each.deck!.length + each.relics!.length <= MOST_HELD),
    );
  const picks = steps.flatMap(({ floor, before }) => picksOn(reviewed, floor, before));
  const fights = steps.flatMap(({ floor, before }) => badFightOn(reviewed, floor, before));
  const excess = ({ damage, expected }: BadFight): number => damage - expected;
  return {
    picks: picks.sort((a, b) => b.gap - a.gap).slice(0, MOST_NAMED),
    fights: fights.sort((a, b) => excess(b) - excess(a)).slice(0, MOST_NAMED),
    skill,
  };
}

/** The advice on a history, with its post-mortem completed. */
export function withHindsight(advice: Advice, forecastOf: Forecaster, skill: Skill): Advice {
  const { postMortem, source } = advice;
  const { run, story, setting } = source;
  if (!postMortem || !run || !story) return advice;
  const found = hindsight(
    { game: setting.game, run, story, forecastOf, skill },
    postMortem.ofOneAct ? source.act : undefined,
  );
  return { ...advice, postMortem: { ...postMortem, hindsight: found } };
}
