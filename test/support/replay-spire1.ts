// Spire 1's recorded steps, which are in CommunicationMod's shape, as steps to replay.
import { type Action, canUsePotion, END_TURN } from '../../src/combat/actions.ts';
import type { Card } from '../../src/combat/card.ts';
import type { Creature, Enemy } from '../../src/combat/creature.ts';
import type { Fight } from '../../src/combat/fight.ts';
import { shownDamage } from '../../src/combat/monster.ts';
import { canPlay } from '../../src/combat/play.ts';
import { makeFight } from '../../src/combat/setup.ts';
import { content } from '../../src/games/spire1/combat/content.ts';
import { readDump } from '../../src/games/spire1/combat/dump.ts';
import type { DumpedMonster, DumpedState, Spire1DumpedCard } from '../../src/games/spire1/combat/dump-fields.ts';
import { powerAmount, powerId } from '../../src/games/spire1/combat/dump-parts.ts';
import { stanceOf } from '../../src/games/spire1/combat/stances.ts';
import { type Facts, replay, without } from './replay.ts';

type State = DumpedState & { current_hp: number; max_hp: number };

export interface Transition {
  id: string;
  fidelity: 'native' | 'digest' | 'recorder' | 'text';
  kind: 'play' | 'end' | 'potion';
  command: string;
  card?: { id: string; upgrades: number };
  potion?: string;
  choices?: { card?: { id: string; upgrades: number }; offered?: string[] }[];
  earlier_this_turn: string[] | null;
  unknown: string[];
  outcome: 'continues' | 'combat_over' | 'player_died';
  before: { game_state: State };
  after: { game_state: State };
}

export function actionOf({ kind, command }: Transition): Action {
  const [place = 0, target = -1] = command.match(/\d+/g)?.map(Number) ?? [];
  // Cards count from 1, and 0 is the tenth.
  return kind === 'end'
    ? END_TURN
    : kind === 'play'
      ? { kind: 'card', place: (place + 9) % 10, target }
      : { kind, place, target };
}

export const isLiving = ({ is_gone, half_dead, current_hp }: DumpedMonster) => !is_gone && !half_dead && current_hp > 0;

/** The HP as the fight ended, before the relics that heal afterwards. Several fit if they healed to the full. */
function hpAtVictory({ before, after }: Transition) {
  const { current_hp: healed, max_hp: maxHp } = after.game_state;
  const has = (id: string) => before.game_state.relics.some((relic) => relic.id === id);
  const boosted = (amount: number) =>
    has('Mark of the Bloom') ? 0 : Math.round(amount * (has('Magic Flower') ? 1.5 : 1));
  const repair = before.game_state.combat_state.player.powers.find(({ id }) => id === 'Repair')?.amount ?? 0;
  const healing = boosted(has('Burning Blood') ? 6 : 0) + boosted(has('Black Blood') ? 12 : 0) + boosted(repair);
  const meat = (hp: number) => (has('Meat on the Bone') && hp <= maxHp / 2 ? boosted(12) : 0);
  return Array.from({ length: healed }, (_, below) => healed - below).filter(
    (hp) => Math.min(maxHp, hp + meat(hp) + healing) === healed,
  );
}

const PILES = { hand: 'hand', draw: 'draw_pile', discard: 'discard_pile', exhaust: 'exhaust_pile' } as const;

function recordedPowers(powers: DumpedMonster['powers']) {
  return powers.map(({ id, amount }) => {
    const power = content.powers.get(powerId(id));
    return `${powerId(id)} ${power ? powerAmount(power, amount) : amount}`;
  });
}

const heldPowers = ({ powers }: Creature) =>
  powers.filter(({ power }) => !power.stance && !power.spec.hidden).map(({ power, amount }) => `${power.id} ${amount}`);

/** What a row's source kept, and so what can be compared. */
function scopeOf(row: Transition) {
  const { fidelity, kind } = row;
  const exact = fidelity === 'native' || fidelity === 'digest';
  return {
    upgrades: fidelity !== 'digest',
    costs: fidelity !== 'recorder',
    exhaust: fidelity !== 'text',
    counters: exact,
    /** The next move depends on the last two, which only the mod's own messages give. */
    intents: !row.unknown.includes('intents') && (kind !== 'end' || fidelity === 'native'),
  };
}
type Scope = ReturnType<typeof scopeOf>;

const keyIn = (scope: Scope) => (card: Pick<Spire1DumpedCard, 'id' | 'upgrades'>) =>
  card.id + (scope.upgrades && card.upgrades ? `+${card.upgrades}` : '');

function recordedFacts(row: Transition, scope: Scope): Facts {
  const state = row.after.game_state;
  if (row.outcome === 'player_died') return { result: 'lost' };
  if (row.outcome === 'combat_over') return { result: 'over', hp: state.current_hp, maxHp: state.max_hp };
  const { player, monsters, hand } = state.combat_state;
  const living = monsters.filter(isLiving);
  const facts: Facts = {
    result: 'continues',
    hp: player.current_hp,
    maxHp: player.max_hp,
    block: player.block,
    energy: player.energy,
    powers: recordedPowers(player.powers),
    stance: player.stance,
    orbs: player.orbs.map(({ id }) => id ?? 'Empty').join(),
    potions: state.potions.flatMap(({ id }) => (id === 'Potion Slot' ? [] : id)),
    enemies: living.map(({ id }) => id).join(),
  };
  for (const [pile, field] of Object.entries(PILES))
    if (pile !== 'exhaust' || scope.exhaust) facts[pile] = state.combat_state[field].map(keyIn(scope));
  if (scope.costs) facts.costs = hand.flatMap(({ id, cost = -1 }) => (cost < 0 ? [] : `${id} ${cost}`));
  living.forEach((monster, place) => {
    const { intent, move_adjusted_damage: shown, move_hits: hits } = monster;
    facts[`enemy ${place} hp`] = monster.current_hp;
    facts[`enemy ${place} block`] = monster.block;
    facts[`enemy ${place} powers`] = recordedPowers(monster.powers);
    if (!scope.intents || intent === 'NONE') return;
    facts[`enemy ${place} attack`] = intent.startsWith('ATTACK') ? `${shown}x${hits}` : 'none';
    facts[`enemy ${place} move`] = monster.move_id;
  });
  return facts;
}

function engineFacts(f: Fight, row: Transition, scope: Scope): Facts {
  const { player, living } = f;
  const healedTo = row.outcome === 'combat_over' && hpAtVictory(row).includes(player.hp);
  const facts: Facts = {
    result: f.result === 'lost' ? 'lost' : f.result ? 'over' : 'continues',
    hp: healedTo ? row.after.game_state.current_hp : player.hp,
    maxHp: player.maxHp,
    block: player.block,
    energy: f.energy,
    powers: heldPowers(player),
    stance: stanceOf(f)?.id ?? 'Neutral',
    orbs: Array.from({ length: f.orbSlots }, (_, slot) => f.orbs[slot]?.def.id ?? 'Empty').join(),
    potions: f.potions.flatMap((potion) => potion?.id ?? []),
    enemies: living.map(({ monster }) => monster.id).join(),
    costs: f.hand.flatMap((card: Card) => (card.cost < 0 ? [] : `${card.id} ${shownCost(f, card)}`)),
  };
  for (const pile of Object.keys(PILES) as (keyof typeof PILES)[]) facts[pile] = f[pile].map(keyIn(scope));
  living.forEach((enemy: Enemy, place) => {
    facts[`enemy ${place} hp`] = enemy.hp;
    facts[`enemy ${place} block`] = enemy.block;
    facts[`enemy ${place} powers`] = heldPowers(enemy);
    facts[`enemy ${place} attack`] = enemy.attacks ? `${shownDamage(f, enemy)}x${enemy.hits}` : 'none';
    facts[`enemy ${place} move`] = enemy.move.id;
  });
  return facts;
}

/** Corruption rewrites the number on a skill, where the engine leaves the card alone and charges nothing. */
function shownCost(f: Fight, card: Card) {
  return card.type === 'skill' && f.player.powers.some(({ power }) => power.id === 'Corruption')
    ? 0
    : card.costThisTurn;
}

/** How the engine's nearest result differs from the recorded one; nothing if they agree. */
export function replayTransition(row: Transition): string[] {
  const { setup, unmodelled } = readDump(row.before)!;
  if (unmodelled.length > 0) return [`${unmodelled} is not modelled`];
  const played = row.earlier_this_turn?.map((id) => content.cards.get(id)!.card());
  const f = makeFight({ ...setup, played });
  const action = actionOf(row);
  if (action.kind === 'card' && !canPlay(f, f.hand[action.place]!)) return ['the card cannot be played'];
  if (action.kind === 'potion' && !canUsePotion(f, action.place)) return ['the potion cannot be used'];

  const scope = scopeOf(row);
  const keyOf = keyIn(scope);
  const [before, after] = [row.before.game_state.combat_state, row.after.game_state.combat_state];
  const cardsOf = (state: typeof before | undefined) =>
    Object.values(PILES).flatMap((field) => state?.[field]?.map(keyOf) ?? []);
  const picks = row.choices?.flatMap(({ card }) => (card ? keyOf(card) : []));
  const hand = after?.hand.map(keyOf) ?? [];
  return replay(f, {
    action,
    expected: recordedFacts(row, scope),
    factsOf: (result) => engineFacts(result, row, scope),
    keyOf,
    picks: row.fidelity === 'native' && !row.unknown.includes('choice') ? (picks ?? []) : picks,
    arrivals: [
      ...(row.choices?.flatMap(({ offered }) => offered ?? []) ?? []),
      ...without(cardsOf(after), cardsOf(before)),
      ...(row.kind === 'end'
        ? hand
        : without(hand, before.hand.toSpliced(action.place, Number(row.kind === 'play')).map(keyOf))),
      ...(picks ?? []),
    ],
    drawPile: after?.draw_pile.map(keyOf) ?? [],
  });
}
