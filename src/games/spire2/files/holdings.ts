/** A file's cards, relics and potions, as the Run holds them. */
import type { FloorEnd } from '../../api/game.ts';
import type { DeckCard, OwnedRelic, RecordedFacts } from '../../api/run-facts.ts';
import { WINGED_BOOTS } from '../catalog/relic-names.ts';
import { bareId } from './fields.ts';
import type { SavedCard, SavedPlayer, SavedRelic, SaveOrHistory } from './schema.ts';

type Props = SavedRelic['props'];

const numberIn = (props: Props, name: string | undefined): number | undefined =>
  props?.ints.find((each) => each.name === name)?.value;

const flagIn = (props: Props, name: string): boolean | undefined =>
  props?.bools.find((each) => each.name === name)?.value;

export function deckCardOf({ id, current_upgrade_level: upgrades, enchantment, props }: SavedCard): DeckCard {
  const number = numberIn(props, 'CurrentDamage') ?? numberIn(props, 'CurrentBlock');
  return {
    id: bareId(id),
    upgrades,
    ...(enchantment && { enchantment: { id: bareId(enchantment.id), amount: enchantment.amount } }),
    ...(number !== undefined && { number }),
  };
}

interface Count {
  readonly property: string;
  /** Some files hold the whole run's total, where the game shows what is left over. */
  readonly every?: number;
}

/** The property behind the number that a relic shows. Other numbers, such as Fur Coat's act, are no counters. */
const COUNTS = new Map<string, Count>([
  ['BONE_TEA', { property: 'CombatsLeft' }],
  ['BOOK_OF_FIVE_RINGS', { property: 'CardsAdded', every: 5 }],
  ['EMBER_TEA', { property: 'CombatsLeft' }],
  ['FAKE_HAPPY_FLOWER', { property: 'TurnsSeen' }],
  ['GALACTIC_DUST', { property: 'StarsSpent', every: 10 }],
  ['GIRYA', { property: 'TimesLifted' }],
  ['HAPPY_FLOWER', { property: 'TurnsSeen' }],
  ['IRON_CLUB', { property: 'CardsPlayed', every: 4 }],
  ['JOSS_PAPER', { property: 'CardsExhausted', every: 5 }],
  ['LASTING_CANDY', { property: 'CombatsSeen', every: 2 }],
  ['NUNCHAKU', { property: 'AttacksPlayed', every: 10 }],
  ['PAELS_WING', { property: 'RewardsSacrificed', every: 2 }],
  ['PENDULUM', { property: 'TurnsSeen' }],
  ['PEN_NIB', { property: 'AttacksPlayed', every: 10 }],
  ['POLLINOUS_CORE', { property: 'TurnsSeen' }],
  ['PUMPKIN_CANDLE', { property: 'KindleCount' }],
  ['SWORD_OF_STONE', { property: 'ElitesDefeated' }],
  ['TEA_OF_DISCOURTESY', { property: 'CombatsLeft' }],
  ['TOY_BOX', { property: 'CombatsSeen', every: 3 }],
  ['TUNING_FORK', { property: 'SkillsPlayed', every: 10 }],
]);

const USED_UP_FLAGS = ['WasUsed', 'IsUsed', 'HasTriggered', 'HasItemBeenBought'];

/** The counter of Winged Boots is its charges left, and a tea set's is 1 while it is ready. */
function counterOf(id: string, props: Props): number | undefined {
  if (id === WINGED_BOOTS.id) {
    const used = Math.max(0, numberIn(props, 'TimesUsed') ?? 0);
    return Math.max(0, WINGED_BOOTS.charges - used);
  }
  const isReady = flagIn(props, 'GainEnergyInNextCombat');
  if (isReady !== undefined) return Number(isReady);
  const { property, every = Infinity } = COUNTS.get(id) ?? {};
  const count = numberIn(props, property);
  return count === undefined ? undefined : Math.max(0, count) % every;
}

function ownedRelic({ id: savedId, props }: SavedRelic): OwnedRelic {
  const id = bareId(savedId);
  if (USED_UP_FLAGS.some((name) => flagIn(props, name))) return { id, usedUp: true };
  const counter = counterOf(id, props);
  return counter === undefined ? { id } : { id, counter };
}

/** A wax relic that has melted stays in the file, and does nothing. */
function workingRelics({ relics }: SavedPlayer): OwnedRelic[] {
  return relics.filter(({ props }) => !flagIn(props, 'IsMelted')).map(ownedRelic);
}

/** A file lists only the full slots, each with its place. */
function potionSlots({ potions, max_potion_slot_count: slotCount }: SavedPlayer): (string | null)[] {
  const slots = new Array<string | null>(slotCount).fill(null);
  for (const potion of potions) {
    if (!potion) continue;
    const slot = slots[potion.slot_index] === null ? potion.slot_index : slots.indexOf(null);
    slots[slot < 0 ? slots.length : slot] = bareId(potion.id);
  }
  return slots;
}

/** The first seat's. */
export function factsOf(file: SaveOrHistory, standing: FloorEnd): RecordedFacts {
  const player = file.players[0]!;
  return {
    ...standing,
    deck: player.deck.map(deckCardOf),
    relics: workingRelics(player),
    potions: potionSlots(player),
  };
}
