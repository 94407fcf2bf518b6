// A recorded Spire 1 step as a player would type it into /turn: names and the numbers on screen, and nothing hidden.

import { content } from '../../src/games/spire1/combat/content.ts';
import type { DumpedMonster, DumpedPower, Spire1DumpedCard } from '../../src/games/spire1/combat/dump-fields.ts';
import { actionOf, isLiving, type Transition } from './replay-spire1.ts';

const NOT_ATTACKING: Record<string, string> = {
  BUFF: 'buffing',
  DEBUFF: 'debuffing',
  STRONG_DEBUFF: 'debuffing',
  DEFEND: 'defending',
  SLEEP: 'sleeping',
  STUN: 'stunned',
  ESCAPE: 'escaping',
};

const cardName = ({ id, upgrades = 0 }: Pick<Spire1DumpedCard, 'id' | 'upgrades'>) =>
  content.cards.nameOf(id) + (upgrades > 1 ? `+${upgrades}` : upgrades ? '+' : '');

function cardText(card: Spire1DumpedCard) {
  const { cost = -1, upgrades = 0 } = card;
  const changed = cost >= 0 && cost !== content.cards.get(card.id)?.card(upgrades).cost;
  return cardName(card) + (changed ? ` (cost ${cost})` : '');
}

const pileText = (cards: readonly Spire1DumpedCard[]) => cards.map(cardText).join(', ') || 'none';

const SIGNED = ['Strength', 'Dexterity', 'Focus', 'Wraith Form v2'];
const powerText = ({ id, name, amount }: DumpedPower) =>
  (name || id) + (amount === -1 && !SIGNED.includes(id) ? '' : ` ${amount}`);

function enemyText(monster: DumpedMonster) {
  const { name, current_hp, max_hp, block, intent, move_adjusted_damage: shown, move_hits: hits = 1 } = monster;
  const attack = `attack ${shown}${hits > 1 ? `x${hits}` : ''}`;
  const doing = intent.startsWith('ATTACK') ? attack : (NOT_ATTACKING[intent] ?? 'not attacking');
  return [`${name} ${current_hp}/${max_hp}`, `block ${block}`, doing, ...monster.powers.map(powerText)].join(', ');
}

function lineText(row: Transition) {
  const { potions, combat_state: combat } = row.before.game_state;
  const { kind, place, target } = actionOf(row);
  if (kind === 'end') return 'end';
  const aimed =
    kind === 'card'
      ? row.card && content.cards.get(row.card.id)?.card().face.aim === 'enemy'
      : content.potions.get(row.potion!)?.spec.aimed;
  const listed = combat.monsters.filter(isLiving).indexOf(combat.monsters[target]!);
  const picks = row.choices?.flatMap(({ card }) => (card ? cardName(card) : [])) ?? [];
  return [
    kind === 'card' ? `#${place + 1}` : potions[place]!.name,
    aimed && listed >= 0 ? ` > ${listed + 1}` : '',
    picks.length > 0 ? ` [${picks.join(', ')}]` : '',
  ].join('');
}

export function typedOptions(row: Transition): Record<string, string> {
  const state = row.before.game_state;
  const { player, monsters, ...combat } = state.combat_state;
  const stance = player.stance && player.stance !== 'Neutral' ? [player.stance] : [];
  const options = {
    game: 1,
    character: state.class.replace('THE_', '').toLowerCase(),
    ascension: state.ascension_level ?? 0,
    floor: state.floor,
    turn: combat.turn,
    hp: `${player.current_hp}/${player.max_hp}`,
    block: player.block,
    energy: player.energy,
    powers: [...player.powers.map(powerText), ...stance].join(', '),
    relics: state.relics.map(({ name, counter = -1 }) => name + (counter < 0 ? '' : ` ${counter}`)).join(', '),
    potions: state.potions.map(({ id, name }) => (id === 'Potion Slot' ? 'empty' : name)).join(', '),
    orbs: player.orbs.map(({ id }) => id ?? 'empty').join(', '),
    hand: pileText(combat.hand),
    draw: pileText(combat.draw_pile.toSorted((a, b) => a.id.localeCompare(b.id))),
    discard: pileText(combat.discard_pile),
    exhaust: combat.exhaust_pile ? pileText(combat.exhaust_pile) : '',
    played: row.earlier_this_turn?.map((id) => content.cards.nameOf(id)).join(', ') ?? '',
    enemies: monsters.filter(isLiving).map(enemyText).join('; '),
    line: lineText(row),
    // The player's line is scored alike under either method, and this one needs no search.
    method: 'greedy',
  };
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, value]) => (value === '' ? [] : [[name, String(value)]])),
  );
}

export interface TypedResult {
  hpLost: number;
  certain: boolean;
  after: { hp: number; block: number; energy: number; enemies: { hp: number; block: number }[] };
}

/** What the recording says of the figures in a reply, and what the reply says, in forms that are equal if it is exact. */
export function typedComparison(row: Transition, { hpLost, after }: TypedResult) {
  const { player, monsters } = row.after.game_state.combat_state;
  // A card that ends the turn is recorded only once the next has begun.
  if (row.kind === 'end' || row.after.game_state.combat_state.turn > row.before.game_state.combat_state.turn)
    return {
      recorded: `${row.before.game_state.combat_state.player.current_hp - player.current_hp}`,
      said: `${hpLost}`,
    };
  const text = (hp: number, block: number, energy: number, enemies: TypedResult['after']['enemies']) =>
    `${hp} hp, ${block} block, ${energy} energy; ${enemies.map((enemy) => `${enemy.hp}+${enemy.block}`)}`;
  const living = monsters.filter(isLiving).map(({ current_hp: hp, block }) => ({ hp, block }));
  return {
    recorded: text(player.current_hp, player.block, player.energy, living),
    said: text(
      after.hp,
      after.block,
      after.energy,
      after.enemies.filter(({ hp }) => hp > 0),
    ),
  };
}
