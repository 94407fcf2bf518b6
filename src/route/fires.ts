// What to do at the fire underfoot and at the next one. Both are `/pick`'s verdict, so that the two commands agree.
import type { Forecaster } from '../forecast/forecaster.ts';
import type { RunState } from '../forecast/run-state.ts';
import { TOSS_UP } from '../forecast/toss-up.ts';
import type { RoomRelic } from '../games/api/room-relics.ts';
import { CHOICE_RULES } from '../games/choice-rules.ts';
import { readFire } from '../pick/fire.ts';
import { Judge } from '../pick/judge.ts';
import { Namer } from '../pick/names.ts';
import type { Setting } from '../run/setup.ts';
import { namesOf } from '../run/write-text.ts';
import { restHealing } from './survival/terrain.ts';

export interface FireVerdict {
  /** The game's id of the action, such as `SMITH`. */
  readonly id: string;
  /** `Rest`, `Upgrade Bash`. */
  readonly name: string;
  readonly rests: boolean;
  /** The next best, if it is about as good. */
  readonly rival?: string;
}

export interface NextFire {
  /** The card as the deck has it now. */
  readonly card: string;
  /** Rest with less HP than this. */
  readonly below: number;
}

export function fireVerdict(forecaster: Forecaster, states: readonly RunState[], setting: Setting): FireVerdict {
  const { pick, choices } = readFire(new Namer(setting)).rank(new Judge(forecaster, states));
  const next = choices.find((choice) => choice !== pick);
  const isClose = next && !pick.id.includes('+') && pick.gain - next.gain < TOSS_UP;
  const rests = pick.id.split('+').includes(CHOICE_RULES[setting.game.id].rest.id);
  return { id: pick.id, name: pick.name, rests, rival: isClose ? next.name : undefined };
}

/** The least HP at which a gain in worth beats a rest, by bisection. 0 if it always does. */
function restBelow(forecaster: Forecaster, state: RunState, healing: number, gain: number): number {
  const worthAt = (hp: number): number => forecaster({ ...state, hp: Math.min(state.maxHp, hp) }).worth;
  let [rests, upgrades] = [0, state.maxHp];
  while (upgrades - rests > 1) {
    const hp = Math.floor((rests + upgrades) / 2);
    if (worthAt(hp + healing) - worthAt(hp) > gain) rests = hp;
    else upgrades = hp;
  }
  return rests === 0 ? 0 : upgrades;
}

/** `state` is today's, on that fire's floor. `undefined` if no card can be upgraded. */
export function nextFire(
  forecaster: Forecaster,
  state: RunState,
  setting: Setting,
  relics: RoomRelic,
): NextFire | undefined {
  const judge = new Judge(forecaster, [state]);
  const card = state.deck[judge.bestPlace(state, 'upgrade')];
  if (!card) return undefined;
  const changes = [{ kind: 'deck', action: 'upgrade', card }] as const;
  const { gain } = judge.weigh({ name: 'Upgrade', id: card.id, index: 0, changes });
  return {
    card: namesOf(setting.game, setting.setup).card(card),
    below: restBelow(forecaster, state, restHealing(state.maxHp, relics), gain),
  };
}
