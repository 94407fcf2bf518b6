/** A history keeps one log for each kind of thing. This sorts them by floor. */

import type { Character } from '../../api/game.ts';
import type { CardReward, FireVisit, RelicOffer, RunEnding, Story } from '../../api/story.ts';
import { type CardChange, type FloorLog, isReplayable, rebuild } from '../../rebuild.ts';
import { cards } from '../catalog/card-names.ts';
import { encounterName } from '../catalog/encounters.ts';
import { startingCurses } from '../catalog/starting-curses.ts';
import type { RunHistory } from './file-fields.ts';
import { bossChests, relicChanges } from './relic-log.ts';
import { floorsFrom, loggedCard } from './run-facts.ts';
import { withUnlogged } from './unlogged.ts';

type DatedCardChange = CardChange & { readonly floor: number };

/** An endless run is followed no further than this. */
const MOST_FLOORS = 200;

const FIRE_CHOICES = new Map([
  ['REST', 'rested'],
  ['SMITH', 'upgraded'],
  ['PURGE', 'removed'],
  ['LIFT', 'lifted'],
  ['DIG', 'dug'],
  ['RECALL', 'took the ruby key'],
]);

function dated(kind: CardChange['kind'], floor: number | undefined, entries: readonly string[]): DatedCardChange[] {
  return entries.map(loggedCard).map((card) => ({
    kind: kind === 'upgrade' && card.id === 'Searing Blow' ? 'upgradeAgain' : kind,
    card,
    floor: floor ?? 0,
  }));
}

function cardChanges(history: RunHistory, { startingDeck }: Character): DatedCardChange[] {
  // A shop's log holds relics and potions too, and a reward's holds skips.
  const onlyCards = (entry: string) => (cards.get(loggedCard(entry).id) ? [entry] : []);
  // A mod logs The Library's card as a reward too.
  const picks = history.card_choices.filter(
    ({ floor, picked }) =>
      !history.event_choices.some((event) => event.floor === floor && event.cards_obtained.includes(picked)),
  );
  const atFires = (kind: CardChange['kind'], choice: string) =>
    history.campfire_choices.flatMap(({ key, floor, data }) => (key === choice ? dated(kind, floor, [data]) : []));
  return [
    ...dated('gain', 0, [...startingDeck, ...startingCurses(history.ascension_level)]),
    ...picks.flatMap(({ floor, picked }) => dated('gain', floor, onlyCards(picked))),
    ...history.items_purchased.flatMap((id, at) => dated('gain', history.item_purchase_floors[at], onlyCards(id))),
    ...history.items_purged.flatMap((id, at) => dated('lose', history.items_purged_floors[at], [id])),
    ...history.event_choices.flatMap((event) => [
      ...dated('lose', event.floor, [...event.cards_removed, ...event.cards_transformed]),
      ...dated('gain', event.floor, event.cards_obtained),
      ...dated('upgrade', event.floor, event.cards_upgraded),
    ]),
    ...atFires('lose', 'PURGE'),
    ...atFires('upgrade', 'SMITH'),
  ];
}

function fireChoice({ key, data }: RunHistory['campfire_choices'][number]): FireVisit {
  const isOfCard = data !== '' && (key === 'SMITH' || key === 'PURGE');
  return { did: FIRE_CHOICES.get(key) ?? `chose ${key}`, cards: isOfCard ? [loggedCard(data).id] : [] };
}

/** Singing Bowl's max HP is no skip. */
function cardReward({ picked, not_picked }: RunHistory['card_choices'][number]): CardReward[] {
  if (picked === 'Singing Bowl') return [];
  return [{ taken: picked === 'SKIP' ? undefined : loggedCard(picked), passed: not_picked.map(loggedCard) }];
}

function relicOffer(chest: RunHistory['boss_relics'][number] | undefined): RelicOffer | undefined {
  return chest && { taken: chest.picked || undefined, passed: chest.not_picked };
}

/** A run given up in a fight names a killer too, but has HP left. */
function endingOf({ victory, killed_by, current_hp_per_floor: hp, event_choices }: RunHistory): RunEnding {
  if (victory === undefined) return {};
  if (victory) return { outcome: 'won' };
  const hasDied = hp.length > 0 && hp.at(-1)! <= 0;
  const event = hasDied ? event_choices.find(({ floor }) => floor === hp.length)?.event_name : undefined;
  return { outcome: hasDied ? 'died' : 'abandoned', by: killed_by ? encounterName(killed_by) : event || undefined };
}

/** `actStarts` holds the number of floors before each act. */
export function storyOf(history: RunHistory, character: Character, actStarts: readonly number[]): Story {
  const cardLog = cardChanges(history, character);
  const relicLog = relicChanges(history, character.startingRelic);
  const chests = bossChests(history);
  const ends = { hp: history.current_hp_per_floor, maxHp: history.max_hp_per_floor, gold: history.gold_per_floor };
  const reached = Math.min(MOST_FLOORS, Math.max(history.floor_reached, history.path_per_floor.length, ends.hp.length));
  const logged = Array.from({ length: reached + 1 }, (_, floor): FloorLog => {
    const here = <Entry extends { floor: number }>(log: readonly Entry[]) => log.filter((each) => each.floor === floor);
    const act = Math.max(1, actStarts.filter((start) => start < floor).length);
    return {
      floor,
      act,
      row: floor - 1 - actStarts[act - 1]!,
      end: floor > 0 ? floorsFrom(ends, floor - 1, 1)[0] : undefined,
      fights: here(history.damage_taken).flatMap(({ enemies, damage }) =>
        enemies && damage !== undefined ? [{ id: enemies, name: encounterName(enemies), damage }] : [],
      ),
      fire: here(history.campfire_choices).map(fireChoice),
      cardRewards: here(history.damage_taken).length > 0 ? here(history.card_choices).flatMap(cardReward) : [],
      relicOffer: relicOffer(history.boss_relics[chests.indexOf(floor)]),
      cards: here(cardLog),
      relics: here(relicLog),
    };
  });
  const final = { deck: history.master_deck.map(loggedCard), relics: history.relics.map((id) => ({ id })) };
  const logs = isReplayable(logged, final) ? withUnlogged(history, logged, final.deck) : logged;
  const inferred = logs.filter((log, at) => log.cards.length > logged[at]!.cards.length).map(({ floor }) => floor);
  return { ...endingOf(history), floors: rebuild(logs, final), inferred };
}
