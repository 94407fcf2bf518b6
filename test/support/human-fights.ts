// People's recorded Spire 2 fights, cut into steps: from one snapshot of the hand and the enemies to the next.
import type { Card } from '../../src/combat/card.ts';
import type { Content } from '../../src/combat/content.ts';

export interface SeenEnemy {
  name: string;
  hp: number;
  max_hp: number;
}

export interface RecordedAction {
  type: 'play_card' | 'use_potion' | 'end_turn' | 'choose';
  card?: string;
  potion?: string;
  target_uid?: number | null;
  screen?: 'hand' | 'offer' | 'grid';
  picked?: number[];
  /** As they were just before it. */
  hand?: string[];
  enemies?: SeenEnemy[];
}

export interface HumanFight {
  id: string;
  game_version: string;
  character: string;
  ascension: number;
  floor: number;
  encounter: string;
  monsters: string[];
  hp: number;
  max_hp: number;
  deck: { id: string; upgraded: boolean; enchantment?: { id: string; amount: number } }[];
  relics: string[];
  recorded_damage: number;
  actions: RecordedAction[];
}

export interface FightStep {
  /** The place of its first action in the fight, or -1 for the step that starts the fight. */
  readonly at: number;
  readonly actions: readonly RecordedAction[];
  /** Afterwards. The last step has no hand, and leaves no enemies. */
  readonly hand: readonly Card[] | undefined;
  readonly enemies: readonly SeenEnemy[];
}

export const picksFromHand = ({ screen }: RecordedAction) => screen === 'hand';

/** Every character has a Strike and a Defend, and the deck says whose these are. */
function cardNamed(content: Content, { deck }: HumanFight, shown: string) {
  const name = shown.replace(/\+\d*$/, '');
  const defs = content.cards.exact(name);
  const def = defs.find(({ id }) => deck.some((card) => card.id === id)) ?? defs[0];
  if (!def) throw new Error(`The content has no card called ${shown}.`);
  return def.card(Number(shown !== name && def.card().upgradable));
}

export function stepsOf(content: Content, fight: HumanFight): FightStep[] {
  const { actions } = fight;
  const snapshots = actions.flatMap(({ hand }, at) => (hand ? at : []));
  return [-1, ...snapshots].map((at, place) => {
    const end = snapshots[place] ?? actions.length;
    return {
      at,
      actions: actions.slice(Math.max(0, at), end),
      hand: actions[end]?.hand?.map((name) => cardNamed(content, fight, name)),
      enemies: actions[end]?.enemies?.filter(({ hp }) => hp > 0) ?? [],
    };
  });
}
