import type { CardState } from '../combat/card.ts';
import type { Encounter } from '../combat/encounter.ts';
import { mix } from '../combat/hash.ts';
import { SPENT } from '../combat/item-effects.ts';
import type { FightSetup } from '../combat/setup.ts';
import type { GameId } from '../games/api/game.ts';
import type { OwnedRelic } from '../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { type Method, playerOf } from '../solver/players.ts';
import { FITTED_RACE } from '../solver/race/evaluator.ts';
import { type FightResult, playFight } from '../solver/self-play.ts';

/** What a player brings to a fight, as plain data that can travel to a worker. */
export interface Loadout extends Pick<FightSetup, 'character' | 'ascension' | 'hp' | 'maxHp' | 'orbSlots'> {
  readonly game: GameId;
  readonly deck: readonly ({ readonly id: string; readonly upgrades: number } & Pick<
    CardState,
    'cost' | 'grown' | 'keywords'
  >)[];
  readonly relics: readonly OwnedRelic[];
  readonly potions: readonly (string | null)[];
}

export interface Tries {
  readonly loadout: Loadout;
  readonly encounter: string;
  readonly floor: number;
  readonly method: Method;
  /** Tries are numbered, and the number alone fixes the luck. */
  readonly first: number;
  readonly count: number;
}

function setupOf({ game, deck, relics, potions, ...player }: Loadout, { room }: Encounter, floor: number): FightSetup {
  const { content } = COMBAT_GAMES[game].contentFor();
  return {
    ...player,
    content,
    room,
    floor,
    draw: deck.map(({ id, upgrades, ...state }) => content.cards.get(id)!.card(upgrades).with(state)),
    relics: relics.map(({ id, counter, usedUp }) => ({
      relic: content.relics.get(id)!,
      counter: usedUp ? SPENT : counter,
    })),
    potions: potions.map((id) => (id === null ? undefined : content.potions.get(id))),
  };
}

export function playTries({ loadout, encounter: id, floor, method, first, count }: Tries): FightResult[] {
  const encounter = COMBAT_GAMES[loadout.game].encounters!.get(id)!;
  const setup = setupOf(loadout, encounter, floor);
  return Array.from({ length: count }, (_, at) =>
    playFight(setup, encounter, playerOf(method, FITTED_RACE), mix(first + at, 11)),
  );
}
