// Cards, powers and relics as CommunicationMod sends them. Names follow the game's language, so only ids are matched.
import { type Card, ETHEREAL, EXHAUST, FREE_ONCE } from '../../../combat/card.ts';
import type { Fight } from '../../../combat/fight.ts';
import { Held, type Power } from '../../../combat/power.ts';
import type { CarriedRelic } from '../../../combat/setup.ts';
import { type Notes, standIn } from '../../dump-notes.ts';
import { content } from './content.ts';
import type { DumpedPower, DumpedState, Spire1DumpedCard } from './dump-fields.ts';
import { RITUAL } from './powers/common.ts';

/** Their `misc` is their whole damage or block. */
const GROWN_FOR_GOOD = new Set(['RitualDagger', 'Genetic Algorithm']);
const GROWN_UNSEEN = new Set(['Rampage', 'Gash', 'Glass Knife', 'WindmillStrike', 'Perseverance', 'Steam', 'Expunger']);
/** A changed cost on these lasts the fight. On others in the hand it is taken to last the turn. */
const RECOSTED = new Set(['Blood for Blood', 'Masterful Stab', 'Streamline', 'Force Field', 'SandsOfTime']);

function readCard(notes: Notes, dumped: Spire1DumpedCard, costLasts: boolean): Card {
  const def = notes.find(content.cards, dumped);
  if (!def) return standIn(dumped);
  const { cost, misc, exhausts, ethereal, upgrades } = dumped;
  let card = def.card(def.spec.numbersAt ? upgrades : Math.min(1, upgrades));
  if (cost !== undefined && cost >= 0 && card.cost >= 0 && cost !== card.cost)
    card = card.with(costLasts || RECOSTED.has(def.id) ? { cost } : { turnCost: cost });
  if (misc && GROWN_FOR_GOOD.has(def.id)) card = card.with({ grown: misc - (card.face.damage ?? card.block) });
  if (exhausts && !card.is(EXHAUST) && card.type !== 'power') card = card.gaining(EXHAUST);
  return ethereal && !card.is(ETHEREAL) ? card.gaining(ETHEREAL) : card;
}

/** Outside the hand a changed cost lasts the fight, but for Eviscerate's, which follows this turn's discards. */
export function readPileCard(notes: Notes, dumped: Spire1DumpedCard): Card {
  return readCard(notes, dumped.id === 'Eviscerate' ? { ...dumped, cost: undefined } : dumped, true);
}

/** A card that Setup or Forethought made free still shows its cost, and gives itself away only if that is too dear. */
export function readHandCard(notes: Notes, dumped: Spire1DumpedCard, costLasts: boolean, energy: number): Card {
  const card = readCard(notes, dumped, costLasts);
  return dumped.is_playable && card.costThisTurn > energy ? card.gaining(FREE_ONCE) : card;
}

/** Owns up to what the mod does not send, where something in this position depends on it. */
export function noteUnsent(notes: Notes, f: Fight): void {
  for (const { def } of f.hand) if (GROWN_UNSEEN.has(def.id)) notes.assume(`${def.name} has its printed numbers`);
}

const SAME_POWER = new Map([
  ['EnergizedBlue', 'Energized'],
  ['Intangible', 'IntangiblePlayer'],
]);

/** The game numbers each Bomb, and has two ids for some powers. */
export function powerId(id: string): string {
  return id.startsWith('TheBomb') ? 'TheBomb' : (SAME_POWER.get(id) ?? id);
}

/** A power that does not stack is sent as -1, and a few that do are sent with a minus sign. */
export function powerAmount({ spec }: Power, sent: number): number {
  return spec.single ? 1 : spec.signed ? sent : Math.abs(sent);
}

export function readPowers(notes: Notes, powers: readonly DumpedPower[]): Held[] {
  return powers.flatMap(({ id, name, amount, misc, damage, just_applied, card }) => {
    const power = notes.find(content.powers, { id: powerId(id), name });
    if (!power) return [];
    // The player's own Ritual is sent as just applied for ever.
    const extra = power === RITUAL ? 0 : (damage ?? misc);
    const fresh = power !== RITUAL && just_applied === true;
    return new Held(power, powerAmount(power, amount), extra, fresh, card && readCard(notes, card, true));
  });
}

const NO_COUNT = -1;

export function readRelics(notes: Notes, relics: DumpedState['relics']): CarriedRelic[] {
  return relics.flatMap((dumped) => {
    const relic = notes.find(content.relics, dumped);
    if (!relic) return [];
    const { counter = NO_COUNT } = dumped;
    if (counter !== NO_COUNT) return { relic, counter };
    const isKnownUnused = relic.id === 'Lizard Tail' && dumped.counter === NO_COUNT;
    if (relic.spec.assumes && !isKnownUnused) notes.assume(relic.spec.assumes);
    return { relic };
  });
}
