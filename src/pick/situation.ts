// The states in which a choice is weighed: what is known of the run, what the question shows, and the rest assumed.
import { type Assumed, assume, likelyFloor, MIDDLE_OF_AN_ACT } from '../forecast/assume.ts';
import type { RunState, Skill } from '../forecast/run-state.ts';
import type { Game } from '../games/api/game.ts';
import type { RunFacts } from '../games/api/run-facts.ts';
import { InputError } from '../input/error.ts';
import { actOf, footOf } from '../run/act.ts';
import type { Recall } from '../run/recall.ts';
import type { Run } from '../run/run.ts';
import { LIMITS, within } from '../run/text/draft.ts';
import type { Thing } from './change.ts';
import { contentOf, gaining, holds } from './holdings.ts';
import type { PickReading } from './read.ts';

const MOST_HP = 99_999;
const LIST_OF = { card: 'deck', relic: 'relics', potion: 'potions' } as const;

/** A save holds the next act's boss before the game shows it. */
export function visibleRun(game: Game, { run, kept }: Recall): Run {
  const origin = run.origins.boss === 'remembered' ? kept?.origins.boss : run.origins.boss;
  const [boss] = game.bossNames.exact(run.boss ?? '');
  const isHidden = origin === 'save' && boss && boss.act > (actOf(game, { floor: run.floor }) ?? 1);
  return isHidden ? { ...run, boss: undefined } : run;
}

/** Where this choice must be, unless the player or a save says where they are. */
function floorShown({ dilemma: { place, leastFloor = 0 }, setting, asked }: PickReading, run: Run): number {
  const { game } = setting;
  const { act } = asked.said;
  if (run.floor !== undefined && (!place || run.origins.floor !== 'remembered')) return run.floor;
  const floor = run.floor ?? (act ? footOf(game, act, run.players) + MIDDLE_OF_AN_ACT : likelyFloor(run, setting));
  if (!place) return Math.max(leastFloor, floor);
  if (place === 'neow') return Number(game.hasAncients);
  const thresholdOf = (next: number): number => footOf(game, next, run.players) + Number(game.hasAncients);
  const [first, second] = [thresholdOf(2), thresholdOf(3)];
  // A remembered floor lags behind the player, and a guessed one may be off either way.
  const latestAtFirst = run.floor === undefined ? (first + second) / 2 : first;
  return floor <= latestAtFirst ? first : second;
}

function holding(state: RunState, things: readonly Thing[], known: RunFacts, { namer }: PickReading): RunState {
  return things.reduce((run, thing) => {
    if (holds(run, thing)) return run;
    if (known[LIST_OF[thing.kind]]) throw new InputError(`Your run has no ${namer.nameOf(thing)}.`);
    return gaining(run, thing);
  }, state);
}

export function situationOf(reading: PickReading, skill: Skill): Assumed {
  const { dilemma, recalled, setting } = reading;
  const { game, setup } = setting;
  const run = visibleRun(game, recalled);
  if (
    !contentOf({ game: game.id, version: setup.version }).cards.entries.some(({ owner }) => owner === setup.character)
  )
    throw new InputError(
      `I have no numbers for the ${game.characters.nameOf(setup.character)}'s cards in this version.`,
    );
  within('The number of cards in the deck', run.deck?.length ?? 1, 1, LIMITS.pile);
  within('Your HP', run.hp ?? 1, 1, MOST_HP);

  const floor = floorShown(reading, run);
  const starter = dilemma.needsDeck && !run.deck ? assume({ floor: 0 }, setting) : undefined;
  const known = {
    ...run,
    floor: floor === run.floor ? floor : undefined,
    deck: run.deck ?? starter?.state.deck,
  };
  const assumed = assume(known, setting, { skill, floor });
  const guessesGold = run.gold === undefined && dilemma.gold !== undefined;
  const gold = guessesGold ? Math.max(assumed.state.gold, dilemma.gold!) : assumed.state.gold;
  const potions = run.potions ?? (dilemma.givesPotions ? [] : undefined);
  const states = assumed.states.map((state) => holding({ ...state, gold, potions }, dilemma.held ?? [], run, reading));
  return {
    states,
    state: states[0]!,
    fields: starter ? [...assumed.fields, 'deck'] : assumed.fields,
    phrases: [...(starter?.phrases.slice(0, 1) ?? []), ...assumed.phrases, ...(guessesGold ? [`${gold} gold`] : [])],
  };
}
