// Spire 2's recorded steps: as a mod's state for the replay, and as a player would type them.
import { type Action, END_TURN } from '../../src/combat/actions.ts';
import type { Card } from '../../src/combat/card.ts';
import type { Creature } from '../../src/combat/creature.ts';
import type { Fight } from '../../src/combat/fight.ts';
import { shownDamage } from '../../src/combat/monster.ts';
import { makeFight } from '../../src/combat/setup.ts';
import { spire2Combat } from '../../src/games/spire2/combat/index.ts';
import { type Facts, replay, without } from './replay.ts';

interface Held {
  id: string;
  amount: number;
}
interface RecordedCard {
  id: string;
  upgraded: boolean;
  cost?: number | string;
  text?: string;
  base_damage?: number;
  enchantment?: Held;
}
interface Side {
  hp: number;
  max_hp: number;
  block: number;
  powers: Held[];
}
interface State extends Record<'hand' | 'draw' | 'discard' | 'exhaust', RecordedCard[] | null> {
  round: number;
  energy: number;
  stars: number;
  player: Side;
  osty: { hp: number; max_hp: number } | null;
  orbs: { id: string; passive: number; evoke: number }[];
  orb_slots: number;
  relics: { id: string; counter: number | null }[] | null;
  potions: { slot: number; id: string }[] | null;
  enemies: (Side & {
    uid: number;
    id: string;
    move?: string;
    intents: { type: string; damage?: number; hits?: number }[];
  })[];
}
export interface Step {
  id: string;
  run: string;
  game_version: string;
  character: string;
  ascension: number;
  floor: number;
  before: State;
  after: State;
  outcome: 'continues' | 'won' | 'died';
  action: {
    type: string;
    hand_index: number;
    slot: number;
    potion: string;
    target: number | null;
    choices?: { options: RecordedCard[]; picked: number[] }[];
  };
}

export const versionOf = ({ game_version }: Step) => (/v0\.10/.test(game_version) ? 'v0.107.1' : 'v0.111.1');
const keyOf = ({ id, upgraded }: RecordedCard) => id + (upgraded ? '+' : '');
const picksOf = ({ action }: Step) =>
  action.choices?.flatMap(({ options, picked }) => picked.map((place) => options[place]!));
const attackOf = ({ intents }: State['enemies'][number]) => intents.find(({ damage }) => damage !== undefined);

function asDump({ before: state, character, ascension, floor }: Step) {
  const cards = (pile: RecordedCard[] | null) =>
    (pile ?? []).map((card) => ({
      ...card,
      description: card.base_damage ? `Deal ${card.base_damage} damage` : card.text,
    }));
  const enemies = state.enemies.map(({ intents, move, ...enemy }) => ({
    ...enemy,
    intent_move_id: move,
    intents: intents.map(({ type, damage, hits }) => ({
      type,
      label: damage === undefined ? '' : `${damage}x${hits ?? 1}`,
    })),
  }));
  const player = {
    ...state,
    ...state.player,
    character,
    hand: cards(state.hand),
    draw_pile: cards(state.draw),
    discard_pile: cards(state.discard),
    exhaust_pile: cards(state.exhaust),
    pets: state.osty && [state.osty],
    orbs: state.orbs.map(({ id, passive, evoke }) => ({ id, passive_val: passive, evoke_val: evoke })),
  };
  return { state_type: '', battle: { round: state.round, enemies }, run: { ascension, floor }, player };
}

function actionOf({ action }: Step): Action {
  if (action.type === 'end_turn') return END_TURN;
  const isCard = action.type === 'play_card';
  return {
    kind: isCard ? 'card' : 'potion',
    place: isCard ? action.hand_index : action.slot,
    target: action.target ?? -1,
  };
}

/** The HPs at the end of the fight that give the recorded one, once the relics that act afterwards have. */
export function hpAtEnd({ before, after, outcome }: Step) {
  const has = (id: string) => before.relics?.some((relic) => relic.id === id);
  const healing =
    outcome === 'won'
      ? (has('BURNING_BLOOD') ? 6 : 0) + (has('BLACK_BLOOD') ? 12 : 0) + (has('CHOSEN_CHEESE') ? 1 : 0)
      : 0;
  const { hp, max_hp } = after.player;
  return Array.from({ length: hp + 1 }, (_, each) => each).filter((each) => Math.min(max_hp, each + healing) === hp);
}

const PILES = ['hand', 'draw', 'discard', 'exhaust'] as const;
const engineKey = (card: Card) => keyOf({ id: card.id, upgraded: card.upgrades > 0 });
const listed = (powers: Held[]) => powers.map(({ id, amount }) => `${id} ${amount}`);
const heldBy = ({ powers }: Creature) =>
  powers
    .filter(({ power }) => power.id.endsWith('_POWER') && !power.spec.hidden)
    .map(({ power, amount }) => `${power.id} ${amount}`);

function recordedFacts(step: Step): Facts {
  const { after: state, outcome, action } = step;
  if (outcome !== 'continues') return { outcome, hpFits: 'yes' };
  return {
    outcome,
    hp: state.player.hp,
    block: state.player.block,
    energy: state.energy,
    stars: state.stars,
    osty: state.osty?.hp ?? 0,
    powers: listed(state.player.powers),
    orbs: state.orbs.map(({ id }) => id).join(),
    ...Object.fromEntries(PILES.map((pile) => [pile, step.before.draw ? state[pile]?.map(keyOf) : undefined])),
    enemies: state.enemies
      .filter(({ hp }) => hp > 0)
      .map(({ id, hp, block, powers }) => `${id} ${hp} ${block} ${listed(powers).sort()}`),
    // The next move is not modelled, so intents are compared within the turn alone.
    intents:
      action.type === 'end_turn'
        ? undefined
        : state.enemies.flatMap((enemy) => (attackOf(enemy) ? `${enemy.id} ${attackOf(enemy)!.damage}` : [])),
  };
}

function factsOf(f: Fight, step: Step): Facts {
  const amount = (id: string) => f.player.powers.find(({ power }) => power.id === id)?.amount ?? 0;
  return {
    outcome: f.result === 'lost' ? 'died' : (f.result ?? 'continues'),
    hpFits: step.outcome === 'continues' || hpAtEnd(step).includes(f.player.hp) ? 'yes' : f.player.hp,
    hp: f.player.hp,
    block: f.player.block,
    energy: f.energy,
    stars: amount('STARS'),
    osty: amount('OSTY'),
    powers: heldBy(f.player),
    orbs: f.orbs.map(({ def }) => def.id).join(),
    ...Object.fromEntries(PILES.map((pile) => [pile, f[pile].map(engineKey)])),
    enemies: f.living.map((enemy) => `${enemy.monster.id} ${enemy.hp} ${enemy.block} ${heldBy(enemy).sort()}`),
    intents: f.living.flatMap((enemy) => (enemy.attacks ? `${enemy.monster.id} ${shownDamage(f, enemy)}` : [])),
  };
}

/** Nothing if the engine allows the recorded result; otherwise how the nearest result differs. */
export function replayStep(step: Step) {
  const { setup, unmodelled } = spire2Combat.readDump(asDump(step), versionOf(step))!;
  const [held, holds] = [step.before, step.after].map(({ hand }) => hand?.map(keyOf) ?? []) as [string[], string[]];
  const differences = replay(makeFight(setup), {
    action: actionOf(step),
    expected: recordedFacts(step),
    factsOf: (f) => factsOf(f, step),
    keyOf: engineKey,
    picks: picksOf(step)?.map(keyOf),
    arrivals: step.action.type === 'end_turn' ? holds : without(holds, held.toSpliced(step.action.hand_index, 1)),
    drawPile: step.after.draw?.map(keyOf) ?? [],
  });
  return [...unmodelled.map((name) => `${name} is unmodelled`), ...differences];
}

const NOT_ATTACKING: Record<string, string> = {
  Buff: 'buffing',
  Defend: 'defending',
  Sleep: 'sleeping',
  Stun: 'stunned',
};

/** Names and the numbers on screen, and nothing hidden. */
export function typedOptions(step: Step): Record<string, string> {
  const { before: state, action } = step;
  const { content } = spire2Combat.contentFor(versionOf(step));
  const cardText = ({ id, upgraded, cost, enchantment, base_damage, text = '' }: RecordedCard) => {
    // The player saw this Bash's enchantment, but the row has it only in the damage of its text.
    const sharp = step.run.includes('QS2GYXRKWN') && id === 'BASH' && text.startsWith('Deal 10 ');
    const card = content.cards.get(id)!.card(Number(upgraded));
    const notes = [
      enchantment && `${content.marks.nameOf(enchantment.id)} ${enchantment.amount}`,
      sharp && 'Sharp 2',
      typeof cost === 'number' && card.cost >= 0 && cost !== card.cost && `cost ${cost}`,
      base_damage && `damage ${base_damage}`,
    ].filter(Boolean);
    return card.name + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
  };
  const powers = (held: Held[]) => held.map(({ id, amount }) => `${content.powers.nameOf(id)} ${amount}`);
  const enemies = state.enemies.map((enemy) => {
    const attack = attackOf(enemy);
    const doing = attack
      ? `attack ${attack.damage}x${attack.hits ?? 1}`
      : (NOT_ATTACKING[enemy.intents[0]?.type ?? ''] ?? 'not attacking');
    return [
      `${content.monsters.nameOf(enemy.id)} ${enemy.hp}/${enemy.max_hp}`,
      `block ${enemy.block}`,
      doing,
      ...powers(enemy.powers),
    ].join(', ');
  });
  const picks = picksOf(step)?.map(({ id, upgraded }) => cardText({ id, upgraded }));
  const played = action.type === 'play_card' ? `#${action.hand_index + 1}` : content.potions.nameOf(action.potion);
  return {
    game: '2',
    version: versionOf(step),
    character: step.character,
    ascension: `${step.ascension}`,
    ...Object.fromEntries(
      PILES.map((pile) => [pile, state[pile] ? state[pile].map(cardText).join(', ') || 'none' : '']),
    ),
    enemies: enemies.join('; '),
    hp: `${state.player.hp}/${state.player.max_hp}`,
    block: `${state.player.block}`,
    energy: `${state.energy}`,
    turn: `${state.round}`,
    powers: [
      ...powers(state.player.powers),
      ...(state.stars ? [`Stars ${state.stars}`] : []),
      ...(state.osty?.hp ? [`Osty ${state.osty.hp}/${state.osty.max_hp}`] : []),
    ].join(', '),
    relics: state.relics?.map(({ id, counter }) => `${content.relics.nameOf(id)} ${counter ?? ''}`).join(', ') ?? '',
    potions: state.potions?.map(({ id }) => content.potions.nameOf(id)).join(', ') ?? '',
    orbs: state.orbs.map(({ id }) => content.orbs.nameOf(id)).join(', '),
    line:
      action.type === 'end_turn'
        ? 'end'
        : played +
          (action.target === null ? '' : ` > ${action.target + 1}`) +
          (picks?.length ? ` [${picks.join(', ')}]` : ''),
  };
}
