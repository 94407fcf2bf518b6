import type { Circumstances } from '../combat/arena.ts';
import type { Content } from '../combat/content.ts';
import { SPENT } from '../combat/item-effects.ts';
import type { FightSetup } from '../combat/setup.ts';
import type { RunFacts } from '../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { cardOf } from './deck-card.ts';
import { usualOrbSlots } from './text/character.ts';

/** A run of which enough is known to fight. Lists that it lacks are empty. */
export type ReadyRun = RunFacts & Required<Pick<RunFacts, 'game' | 'character' | 'ascension' | 'hp' | 'maxHp'>>;

export interface Gear extends Required<Pick<FightSetup, 'draw' | 'relics' | 'potions'>> {
  /** The ids of what this content lacks, and was left out. */
  readonly unmodelled: readonly string[];
}

/** A run's lists as the engine holds them. The whole deck is the draw pile. */
export function gearOf(content: Content, { deck = [], relics = [], potions = [] }: RunFacts): Gear {
  const lacking = [
    ...deck.map(({ id }) => id).filter((id) => !content.cards.get(id)),
    ...deck.flatMap(({ enchantment }) => enchantment?.id ?? []).filter((id) => !content.marks.get(id)),
    ...relics.map(({ id }) => id).filter((id) => !content.relics.get(id)),
    ...potions.filter((id) => id !== null).filter((id) => !content.potions.get(id)),
  ];
  return {
    draw: deck.flatMap((card) => cardOf(content, card) ?? []),
    relics: relics.flatMap(({ id, counter, usedUp }) => {
      const relic = content.relics.get(id);
      return relic ? { relic, counter: usedUp ? SPENT : counter } : [];
    }),
    potions: potions.flatMap((id) => (id === null ? [undefined] : (content.potions.get(id) ?? []))),
    unmodelled: [...new Set(lacking)],
  };
}

export interface OpenedFight {
  /** Before the first turn, and with no enemies yet. */
  readonly setup: FightSetup & Omit<Gear, 'unmodelled'>;
  readonly unmodelled: readonly string[];
  /** The run's version has no table of its own. */
  readonly warning?: string;
}

export function openFight(run: ReadyRun, { room, floor }: Pick<Circumstances, 'room' | 'floor'>): OpenedFight {
  const { game, version, character, ascension, hp, maxHp } = run;
  const { content, warning } = COMBAT_GAMES[game].contentFor(version);
  const { unmodelled, ...gear } = gearOf(content, run);
  // A relic adds its own slots as the fight starts.
  const orbSlots = usualOrbSlots(COMBAT_GAMES[game].orbSlots, [character]);
  return { setup: { content, character, ascension, floor, room, hp, maxHp, orbSlots, ...gear }, unmodelled, warning };
}
