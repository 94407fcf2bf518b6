import type { Fight } from '../combat/fight.ts';
import { afterFight } from '../combat/fight-end.ts';
import { SPENT } from '../combat/item-effects.ts';
import type { Held } from '../combat/power.ts';
import { OPEN_PRIZES, type OpenPrize, type Prize } from '../combat/prize.ts';
import type { DeckCard, OwnedRelic, RunFacts } from '../games/api/run-facts.ts';
import { deckCardOf } from './deck-card.ts';

export interface GrownCard {
  readonly was: DeckCard;
  readonly now: DeckCard;
}

/** What a fight has done to a run, as plain data. */
export interface FightChanges {
  /** After the healing at the end of the fight. */
  readonly hp: number;
  readonly maxHp: number;
  /** That healing. */
  readonly healed: number;
  /** Gained by cards and relics. The room's own reward is rolled afterwards, so it is not included. */
  readonly gold: number;
  /** In the order in which they grew. */
  readonly grown: readonly GrownCard[];
  readonly potions: readonly (string | null)[];
  /** The relics whose counter carries over to the next fight. */
  readonly counters: readonly OwnedRelic[];
  /** Gains whose outcome the player has to tell. */
  readonly open: readonly OpenPrize[];
}

function grownBy(prize: Prize): GrownCard[] {
  if (prize.kind !== 'growth' && prize.kind !== 'enchantment') return [];
  const { card, amount } = prize;
  const enchantment = card.enchantment && { ...card.enchantment, amount: card.enchantment.amount + amount };
  const now = card.with(prize.kind === 'growth' ? { grown: card.grown + amount } : { enchantment });
  return [{ was: deckCardOf(card), now: deckCardOf(now) }];
}

const ownedRelic = ({ power: { id }, amount }: Held): OwnedRelic =>
  amount === SPENT ? { id, usedUp: true } : { id, counter: amount };

/** Prizes count from the position that `finished` was made from, which may be in mid-fight. */
export function closeFight(finished: Fight): FightChanges {
  const { player, prizes, potions, relics, arena } = afterFight(finished);
  const carriesOver = ({ power }: Held): boolean => arena.content.relics.get(power.id)?.spec.keepsCounter === true;
  return {
    hp: player.hp,
    maxHp: player.maxHp,
    healed: player.hp - finished.player.hp,
    gold: prizes.reduce((sum, prize) => sum + (prize.kind === 'gold' ? prize.amount : 0), 0),
    grown: prizes.flatMap(grownBy),
    potions: potions.map((potion) => potion?.id ?? null),
    counters: relics.filter(carriesOver).map(ownedRelic),
    open: prizes.flatMap(({ kind }) => OPEN_PRIZES.filter((open) => open === kind)),
  };
}

/** A card that was made in the fight has no copy in the deck. One that was upgraded there still has. */
function withGrown(deck: readonly DeckCard[], { was, now }: GrownCard): readonly DeckCard[] {
  const copies = deck.filter(({ id, enchantment }) => id === was.id && enchantment?.id === was.enchantment?.id);
  const alike = copies.filter(
    ({ number, enchantment }) => number === was.number && enchantment?.amount === was.enchantment?.amount,
  );
  const copy = alike.find(({ upgrades }) => upgrades === was.upgrades) ?? alike[0] ?? copies[0];
  if (!copy) return deck;
  const growth = now.number === was.number ? { enchantment: now.enchantment } : { number: now.number };
  return deck.with(deck.indexOf(copy), { ...copy, ...growth });
}

/** The facts of `run` that the fight has changed. What the run did not know stays unknown, apart from HP. */
export function changedFacts(run: RunFacts, changes: FightChanges): RunFacts {
  const { hp, maxHp, gold, grown, potions, counters } = changes;
  const counted = (relic: OwnedRelic): OwnedRelic => counters.find(({ id }) => id === relic.id) ?? relic;
  return {
    hp,
    maxHp,
    gold: run.gold === undefined || gold === 0 ? undefined : Math.max(0, run.gold + gold),
    deck: run.deck && grown.length > 0 ? grown.reduce(withGrown, run.deck) : undefined,
    relics: counters.length > 0 ? run.relics?.map(counted) : undefined,
    potions: run.potions || potions.length > 0 ? potions : undefined,
  };
}
