// A run's cards, relics and potions, and the rules on gaining and losing them.
import type { Content } from '../combat/content.ts';
import type { RunState } from '../forecast/run-state.ts';
import type { ChoiceRelic } from '../games/api/choice-rules.ts';
import type { RoomRelic } from '../games/api/room-relics.ts';
import type { DeckCard, RunFacts } from '../games/api/run-facts.ts';
import { CHOICE_RULES } from '../games/choice-rules.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { GAMES, NEOW_RULES } from '../games/index.ts';
import { cardOf } from '../run/deck-card.ts';
import type { CardAction, Thing } from './change.ts';

type RelicRule = RoomRelic & ChoiceRelic;
type Holder = Pick<RunState, 'game'> & Pick<RunFacts, 'relics'>;

export const contentOf = ({ game, version }: Pick<RunState, 'game' | 'version'>): Content =>
  COMBAT_GAMES[game].contentFor(version).content;

export const ruleOf = ({ game }: Holder, id: string): RelicRule => ({
  ...GAMES[game].roomRelics[id],
  ...CHOICE_RULES[game].relics[id],
});

/** The id of a held relic that has this rule. */
export function relicWith(run: Holder, rule: keyof RelicRule): string | undefined {
  return run.relics?.find(({ id, usedUp }) => !usedUp && ruleOf(run, id)[rule])?.id;
}

/** The total of one amount over the held relics. */
export function relicsGive(run: RunState, rule: keyof RelicRule): number {
  return run.relics.reduce((sum, { id }) => sum + Number(ruleOf(run, id)[rule] ?? 0), 0);
}

const keyOf = ({ id, upgrades, enchantment, number, bottled, changes }: DeckCard): string =>
  JSON.stringify([id, upgrades, enchantment?.id, enchantment?.amount, number, bottled, changes]);

/** The cards of `before` that `after` no longer has as they were. */
export function cardsLost(before: Pick<RunState, 'deck'>, after: Pick<RunState, 'deck'>): DeckCard[] {
  const lost = [...before.deck];
  for (const key of after.deck.map(keyOf)) {
    const place = lost.findIndex((card) => keyOf(card) === key);
    if (place >= 0) lost.splice(place, 1);
  }
  return lost;
}

export function allows(run: RunState, action: CardAction, card: DeckCard): boolean {
  if (action === 'upgrade') return cardOf(contentOf(run), card)?.upgradable ?? false;
  if (action === 'duplicate') return true;
  return !card.bottled && !CHOICE_RULES[run.game].unremovable.includes(card.id);
}

/** The place of the first copy of each distinct card to which this can be done. */
export function placesFor(run: RunState, action: CardAction): number[] {
  const keys = run.deck.map(keyOf);
  return [...new Set(keys)].map((key) => keys.indexOf(key)).filter((place) => allows(run, action, run.deck[place]!));
}

/** The very card, or else the copy with the nearest number of upgrades. -1 for none. */
export function placeOf({ deck }: RunState, wanted: DeckCard): number {
  const distance = (card: DeckCard): number =>
    keyOf(card) === keyOf(wanted) ? 0 : 1 + Math.abs(card.upgrades - wanted.upgrades);
  const [nearest] = deck.filter(({ id }) => id === wanted.id).sort((a, b) => distance(a) - distance(b));
  return nearest ? deck.indexOf(nearest) : -1;
}

export function holds(run: RunState, thing: Thing): boolean {
  if (thing.kind === 'card') return placeOf(run, thing.card) >= 0;
  if (thing.kind === 'relic') return run.relics.some(({ id }) => id === thing.id);
  return run.potions?.includes(thing.id) ?? false;
}

export function freePotionSlots(run: RunState): number {
  if (relicWith(run, 'noPotions')) return 0;
  const { potions = [] } = run;
  const slots = NEOW_RULES[run.game].potionSlots(run.ascension) + relicsGive(run, 'potionSlots');
  return Math.max(slots, potions.length) - potions.filter((id) => id !== null).length;
}

function withCard(run: RunState, card: DeckCard): RunState {
  const wardsOf = ({ id, counter, usedUp }: RunState['relics'][number]): number => {
    const { curseWards } = ruleOf(run, id);
    return curseWards && !usedUp ? (counter ?? curseWards) : 0;
  };
  const isCurse = contentOf(run).cards.get(card.id)?.type === 'curse';
  const ward = isCurse ? run.relics.find((relic) => wardsOf(relic) > 0) : undefined;
  if (!ward) return { ...run, deck: [...run.deck, card] };
  const spent = wardsOf(ward) > 1 ? { id: ward.id, counter: wardsOf(ward) - 1 } : { id: ward.id, usedUp: true };
  return { ...run, relics: run.relics.with(run.relics.indexOf(ward), spent) };
}

/** A potion with no slot for it is left behind. */
export function gaining(run: RunState, thing: Thing): RunState {
  if (thing.kind === 'card') return withCard(run, thing.card);
  if (thing.kind === 'relic') return { ...run, relics: [...run.relics, { id: thing.id }] };
  if (freePotionSlots(run) <= 0) return run;
  const { potions = [] } = run;
  const empty = potions.indexOf(null);
  return { ...run, potions: empty < 0 ? [...potions, thing.id] : potions.with(empty, thing.id) };
}

export function losing(run: RunState, thing: Thing): RunState {
  if (!holds(run, thing)) return run;
  if (thing.kind === 'card') return { ...run, deck: run.deck.toSpliced(placeOf(run, thing.card), 1) };
  if (thing.kind === 'relic') return { ...run, relics: run.relics.filter(({ id }) => id !== thing.id) };
  return { ...run, potions: run.potions!.with(run.potions!.indexOf(thing.id), null) };
}
