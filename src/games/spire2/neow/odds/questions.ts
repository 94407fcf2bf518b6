import type { Catalog, Named } from '../../../../input/names.ts';
import { capitalised } from '../../../../input/text.ts';
import type { NeowSetup, OddsQuestion } from '../../../api/neow.ts';
import { cards } from '../../catalog/card-names.ts';
import { relics } from '../../catalog/relic-names.ts';
import { available, type Pools } from '../../rewards/pools.ts';
import { type Band, type Evidence, fairChance, type OddsEstimate } from './evidence.ts';
import type { Menu } from './menus.ts';
import { PickWalk, POTION_ODDS, RELIC_RARITIES } from './pick-draws.ts';
import { type LinkedStream, slot } from './stretches.ts';
import { type Tally, tallyPicks } from './tally.ts';

/** What the player has seen, and perhaps one thing more that a question supposes. */
export interface View {
  readonly menus: readonly Menu[];
  /** Absent where the streams are independent. */
  readonly evidence: Evidence | undefined;
  /** What was supposed, as a clause. */
  readonly supposes?: string;
}

export interface OddsSituation {
  readonly pools: Pools;
  readonly setup: Omit<NeowSetup, 'seed'>;
  readonly offers: readonly string[];
  readonly pick: string | undefined;
  /** The offer whose cards the player has seen. */
  readonly opened: string | undefined;
  readonly view: View;
  /** Each gives nothing where it cannot be. */
  offering(offer: string): View | undefined;
  inUnderdocks(): View | undefined;
}

/** The offers seen that move the `rewards` stream, with what came of taking them where streams are correlated. */
type Taken = ReadonlyMap<string, { readonly walk: PickWalk; readonly tally: Tally | undefined }>;

const BONES = 'NEOWS_BONES';
const CAPSULES = ['SMALL_CAPSULE', 'LARGE_CAPSULE'];

const POTION_DROP: readonly Band[] = [
  { id: 'yes', name: 'Potion', from: 0, to: POTION_ODDS },
  { id: 'no', name: 'No potion', from: POTION_ODDS, to: 1 },
];

const FIRST_UNKNOWN: readonly Band[] = [
  { id: 'event', name: 'Event', from: 0.15, to: 1 },
  { id: 'monster', name: 'Monster', from: 0, to: 0.1 },
  { id: 'shop', name: 'Shop', from: 0.12, to: 0.15 },
  { id: 'treasure', name: 'Treasure', from: 0.1, to: 0.12 },
];

const FIRST_CARDS: readonly { offer: string; stream: LinkedStream; raresOnly: boolean }[] = [
  { offer: 'LEAFY_POULTICE', stream: 'transformations', raresOnly: false },
  { offer: 'HEFTY_TABLET', stream: 'rewards', raresOnly: true },
  { offer: 'NEW_LEAF', stream: 'niche', raresOnly: false },
  { offer: 'ARCANE_SCROLL', stream: 'rewards', raresOnly: true },
];

/** `LOST_COFFER` becomes `lostCoffer`. */
function keyOf(id: string): string {
  return id.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

function evenBands(ids: readonly string[], names: Catalog<Named>): Band[] {
  return ids.map((id, at) => ({ id, name: names.nameOf(id), ...slot(at, ids.length) }));
}

function firstDraw({ evidence }: View, stream: LinkedStream, bands: readonly Band[]): OddsEstimate {
  return evidence?.firstDraw(stream, bands) ?? { outcomes: bands.map(fairChance), margin: 0 };
}

function given(...clauses: (string | undefined)[]): Pick<OddsQuestion, 'condition'> {
  const stated = clauses.filter((clause) => clause !== undefined);
  return stated.length > 0 ? { condition: `if ${stated.join(' and ')}` } : {};
}

function sumOf(weights: Float64Array): number {
  return weights.reduce((sum, weight) => sum + weight, 0);
}

function take({ pools, setup }: OddsSituation, { evidence }: View, picks: readonly string[]): Taken {
  const walks = picks
    .map((pick) => ({ pick, walk: new PickWalk(pools, setup, pick) }))
    .filter(({ walk }) => walk.usesRewards);
  const tallies =
    evidence &&
    tallyPicks(
      evidence,
      walks.map(({ walk }) => walk),
      pools.curses.length,
    );
  return new Map(walks.map(({ pick, walk }, at) => [pick, { walk, tally: tallies?.[at] }]));
}

function cursedOffer({ view }: OddsSituation): OddsQuestion {
  const { menus } = view;
  const total = menus.reduce((sum, { chance }) => sum + chance, 0);
  const bands = menus.map(({ cursed, range }) => ({ id: cursed, name: relics.nameOf(cursed), ...range }));
  const { outcomes, margin } = firstDraw(view, 'neow', bands);
  return {
    key: 'cursedOffer',
    title: 'The offer with a drawback',
    outcomes: outcomes.map((outcome, at) => {
      const fair = menus[at]!.chance / total;
      return { ...outcome, fair, chance: view.evidence ? outcome.chance : fair };
    }),
    margin,
  };
}

function bonesCurses(situation: OddsSituation, taken: Taken): OddsQuestion[] {
  const view = situation.offering(BONES);
  if (!view) return [];
  const bands = evenBands(situation.pools.curses, cards);
  const { tally } = taken.get(BONES) ?? take(situation, view, [BONES]).get(BONES)!;
  const answer = (kind: 'curses' | 'firstCurses'): OddsEstimate => {
    if (!tally) return firstDraw(view, 'niche', bands);
    const total = sumOf(tally[kind]);
    const outcomes = bands.map((band, at) => ({
      ...fairChance(band),
      chance: tally[kind][at]! / total,
      impossible: kind === 'firstCurses' && view.evidence!.rulesOut('niche', band),
    }));
    return { outcomes, margin: tally.margin * Math.sqrt(sumOf(tally.curses) / total) };
  };
  const leftAlone = 'it gives no New Leaf, Kaleidoscope, Whetstone or War Paint';
  const title = "Neow's Bones' curse";
  return [
    { key: 'bonesCurse', title, offer: BONES, ...given(view.supposes, leftAlone), ...answer('firstCurses') },
    {
      key: 'bonesCurseOverall',
      title: `${title}, overall`,
      offer: BONES,
      reveals: { kind: 'curse' },
      ...given(view.supposes),
      ...answer('curses'),
    },
  ];
}

function relicsByRarity({ pools, setup }: OddsSituation): Record<string, string[]> {
  const bag = ['SHARED', setup.character].flatMap((owner) => available(pools.relics[owner], setup));
  const idsOf = (wanted: string): string[] => bag.filter(({ rarity }) => rarity === wanted).map(({ id }) => id);
  return Object.fromEntries(RELIC_RARITIES.map(({ id }) => [id, idsOf(id)]));
}

function capsuleRarities(situation: OddsSituation): OddsQuestion[] {
  const { offers, offering } = situation;
  const reveals = { kind: 'relic', pools: relicsByRarity(situation) } as const;
  const meant = CAPSULES.find((id) => offers.includes(id)) ?? 'LARGE_CAPSULE';
  return CAPSULES.flatMap((offer) => {
    const view = offering(offer);
    if (!view) return [];
    const title = `${relics.nameOf(offer)}'s ${offer === 'LARGE_CAPSULE' ? 'first ' : ''}relic`;
    const question = { title, offer, ...given(view.supposes), ...firstDraw(view, 'rewards', RELIC_RARITIES) };
    const own = { key: `${keyOf(offer)}Rarity`, ...question, reveals };
    return offer === meant ? [{ key: 'capsuleRarity', ...question }, own] : [own];
  });
}

function firstCards({ pools, setup, opened, offering }: OddsSituation): OddsQuestion[] {
  const pool = available(pools.cards[setup.character], setup);
  return FIRST_CARDS.flatMap(({ offer, stream, raresOnly }) => {
    const view = offer === opened ? undefined : offering(offer);
    if (!view) return [];
    const ids = pool.filter(({ rarity }) => !raresOnly || rarity === 'rare').map(({ id }) => id);
    const title = `${relics.nameOf(offer)}'s first card`;
    const answer = firstDraw(view, stream, evenBands(ids, cards));
    const reveals = { kind: 'card', hasRivals: offer === 'HEFTY_TABLET' } as const;
    return { key: `${keyOf(offer)}Card`, title, offer, reveals, ...given(view.supposes), ...answer };
  });
}

function potionAfter(view: View, taken: ReturnType<Taken['get']>): OddsEstimate {
  if (!taken) return firstDraw(view, 'rewards', POTION_DROP);
  const { walk, tally } = taken;
  const fair = walk.fairPotion;
  const chance = tally ? tally.potion[1]! / sumOf(tally.potion) : fair;
  const outcomes = POTION_DROP.map((band) => ({
    ...fairChance(band),
    ...(band.id === 'yes' ? { chance, fair } : { chance: 1 - chance, fair: 1 - fair }),
  }));
  return { outcomes, margin: tally?.margin ?? 0 };
}

function firstFightPotions(situation: OddsSituation, taken: Taken): OddsQuestion[] {
  const title = "The first fight's potion";
  const afterOffers = situation.offers.map((offer) => ({
    key: `firstFightPotionAfter${capitalised(keyOf(offer))}`,
    title,
    offer,
    ...given(`you take ${relics.nameOf(offer)}`, offer === BONES ? 'its relics in the order shown' : undefined),
    ...potionAfter(situation.view, taken.get(offer)),
  }));
  const main = afterOffers.find(({ offer }) => offer === situation.pick) ?? {
    title,
    ...given('your pick rolls no card reward or relic'),
    ...potionAfter(situation.view, undefined),
  };
  return [{ ...main, key: 'firstFightPotion' }, ...afterOffers];
}

function firstUnknown({ view }: OddsSituation): OddsQuestion {
  return {
    key: 'firstUnknown',
    title: 'The first ? room',
    ...given('no shop is next to it', "this is not the profile's first run"),
    ...firstDraw(view, 'unknown', FIRST_UNKNOWN),
  };
}

function trashHeap({ pools, inUnderdocks }: OddsSituation): OddsQuestion[] {
  const view = inUnderdocks();
  if (!view) return [];
  const prize = (kind: string, bands: readonly Band[]) => ({
    key: `trashHeap${capitalised(kind)}`,
    title: `The Trash Heap's ${kind}`,
    ...given(view.supposes, 'you meet the Trash Heap'),
    ...firstDraw(view, 'trashHeap', bands),
  });
  return [prize('card', evenBands(pools.trashCards, cards)), prize('relic', evenBands(pools.trashRelics, relics))];
}

export function questionsOf(situation: OddsSituation): OddsQuestion[] {
  const askers = [cursedOffer, bonesCurses, capsuleRarities, firstCards, firstFightPotions, firstUnknown, trashHeap];
  const taken = take(situation, situation.view, situation.offers);
  return askers.flatMap((ask) => ask(situation, taken));
}
