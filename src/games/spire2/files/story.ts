/** A history logs every change to the deck and the relics on its floor. */

import type { DeckCard } from '../../api/run-facts.ts';
import type { CardReward, FireVisit, RecordedFight, RelicOffer, RunEnding, Story } from '../../api/story.ts';
import { type CardChange, type FloorLog, type RelicChange, rebuild } from '../../rebuild.ts';
import { characters } from '../catalog/characters.ts';
import { startingCurses } from '../catalog/starting-curses.ts';
import { bareId, encounterName, standingsOf, titleOf } from './fields.ts';
import { deckCardOf } from './holdings.ts';
import type { Floor, HistoryFile, SavedCard } from './schema.ts';

type Stats = Floor['player_stats'][number];

const FIGHT_ROOMS = ['monster', 'elite', 'boss'];

const FIRE_CHOICES = new Map([
  ['HEAL', 'rested'],
  ['SMITH', 'upgraded'],
  ['LIFT', 'lifted'],
  ['DIG', 'dug'],
  ['COOK', 'cooked'],
  ['HATCH', 'hatched the egg'],
  ['MEND', 'mended an ally'],
  ['CLONE', 'cloned'],
  ['KINDLE', 'kindled the candle'],
]);

const plain = (id: string): DeckCard => ({ id: bareId(id), upgrades: 0 });

function startOf(file: HistoryFile): FloorLog {
  const character = characters.get(bareId(file.players[0]!.character));
  const deck = [...(character?.startingDeck ?? []), ...startingCurses(file.ascension)];
  return {
    floor: 0,
    act: 1,
    row: -1,
    fights: [],
    fire: [],
    cardRewards: [],
    cards: deck.map((id) => ({ kind: 'gain', card: plain(id) })),
    relics: character ? [{ kind: 'gain', relic: { id: character.startingRelic } }] : [],
  };
}

/** The file does not keep the order of a floor's changes. */
function cardChanges(stats: Stats): CardChange[] {
  const whole = (kind: CardChange['kind'], cards: readonly SavedCard[]) =>
    cards.map((card) => ({ kind, card: deckCardOf(card) }));
  const byId = (kind: CardChange['kind'], ids: readonly string[]) => ids.map((id) => ({ kind, card: plain(id) }));
  const { cards_transformed: transformed = [], cards_enchanted: enchanted = [] } = stats;
  return [
    ...whole('gain', stats.cards_gained),
    ...transformed.flatMap((pair) => [...whole('lose', [pair.original_card]), ...whole('gain', [pair.final_card])]),
    ...whole('lose', stats.cards_removed ?? []),
    ...byId('downgrade', stats.downgraded_cards ?? []),
    ...byId('upgrade', stats.upgraded_cards ?? []),
    ...enchanted.flatMap(({ card }) => whole('enchant', [card])),
  ];
}

function relicChanges({ relic_choices: offered = [], relics_removed: removed = [], gold_spent }: Stats, at: Floor) {
  const taken = offered.filter((choice) => choice.was_picked);
  const hasBought = !!gold_spent && at.rooms.some((room) => room.room_type === 'shop');
  const spent: RelicChange[] = hasBought ? [{ kind: 'set', relic: { id: 'MAW_BANK', usedUp: true } }] : [];
  return [
    ...spent,
    ...taken.map(({ choice }): RelicChange => ({ kind: 'gain', relic: { id: bareId(choice) } })),
    ...removed.map((id): RelicChange => ({ kind: 'lose', relic: { id: bareId(id) } })),
  ];
}

/** The damage is the whole floor's, so several fights on one floor count as one. */
function fightsOf({ rooms, player_stats: [stats] }: Floor): RecordedFight[] {
  const fought = rooms.filter((room) => FIGHT_ROOMS.includes(room.room_type ?? ''));
  const ids = fought.flatMap((room) => room.model_id || []);
  const damage = stats?.damage_taken;
  if (ids.length === 0 || damage === undefined) return [];
  return [{ id: ids.length === 1 ? ids[0] : undefined, name: ids.map(encounterName).join(' and '), damage }];
}

/** A floor's rewards are logged as one list, so one with several cards taken cannot be told apart. */
function cardRewardsOf({ rooms, player_stats: [stats] }: Floor): CardReward[] {
  const choices = stats?.card_choices ?? [];
  const cardsWhere = (isPicked: boolean): DeckCard[] =>
    choices
      .filter(({ was_picked }) => was_picked === isPicked)
      .map(({ card }) =>
        deckCardOf({ ...card, current_upgrade_level: card.current_upgrade_level ?? 0, floor_added_to_deck: 0 }),
      );
  const [taken, second] = cardsWhere(true);
  const passed = cardsWhere(false);
  const isAfterFight = rooms.some((room) => FIGHT_ROOMS.includes(room.room_type ?? ''));
  return isAfterFight && passed.length > 0 && !second ? [{ taken, passed }] : [];
}

function relicOfferOf({ ancient_choice: choices = [] }: Stats): RelicOffer | undefined {
  const taken = choices.find((choice) => choice.was_chosen);
  const passed = choices.filter((choice) => choice !== taken).map((choice) => choice.TextKey);
  return taken && { taken: taken.TextKey, passed };
}

function fireOf({ rest_site_choices: choices = [], upgraded_cards: upgraded = [] }: Stats): FireVisit[] {
  return choices.map((choice) => ({
    did: FIRE_CHOICES.get(choice) ?? `chose ${titleOf(choice)}`,
    cards: choice === 'SMITH' ? upgraded.map(bareId) : [],
  }));
}

function endingOf({ win, was_abandoned, killed_by_encounter, killed_by_event }: HistoryFile): RunEnding {
  if (win === undefined) return {};
  if (win) return { outcome: 'won' };
  const killer = [killed_by_encounter, killed_by_event].find((id) => id && id !== 'NONE.NONE');
  return { outcome: was_abandoned ? 'abandoned' : 'died', by: killer && encounterName(killer) };
}

export function storyOf(file: HistoryFile): Story {
  const logs = [startOf(file)];
  for (const [actIndex, floors] of file.map_point_history.entries()) {
    for (const [row, floor] of floors.entries()) {
      const [stats] = floor.player_stats;
      logs.push({
        floor: logs.length,
        act: actIndex + 1,
        row,
        end: standingsOf([floor])[0],
        fights: fightsOf(floor),
        fire: stats ? fireOf(stats) : [],
        cardRewards: cardRewardsOf(floor),
        relicOffer: stats && relicOfferOf(stats),
        cards: stats ? cardChanges(stats) : [],
        relics: stats ? relicChanges(stats, floor) : [],
      });
    }
  }
  const { deck, relics } = file.players[0]!;
  const final = { deck: deck.map(deckCardOf), relics: relics.map(({ id }) => ({ id: bareId(id) })) };
  return { ...endingOf(file), floors: rebuild(logs, final), inferred: [] };
}
