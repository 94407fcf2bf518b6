// A shop's choices. Records hold no prices, so each item has the usual one for its rarity. What players buy and leave
// is what sets gold beside cards, relics and removals.
import type { RunState } from '../../src/forecast/run-state.ts';
import { GAMES } from '../../src/games/index.ts';
import { relics as SPIRE1_RELICS } from '../../src/games/spire1/catalog/relic-names.ts';
import { relics as SPIRE2_RELICS } from '../../src/games/spire2/catalog/relic-names.ts';
import { type Decision, SKIP, stateAt, withCard, withRelic } from './decisions.ts';
import { deckCard, type Visit } from './runs.ts';

const CARD_PRICES: Readonly<Record<string, number>> = { common: 50, uncommon: 75, rare: 150 };
const RELIC_PRICES: Readonly<Record<string, number>> = { common: 160, uncommon: 240, rare: 290, shop: 170 };
const USUAL_PRICE = 150;
const REMOVAL = { first: 75, rise: 25 };

interface Ware {
  readonly label: string;
  readonly price: number;
  readonly wasBought: boolean;
  buy(state: RunState): RunState;
}

function removalWare({ run, floor, deck }: Visit): Ware[] {
  const removedOn = ({ choices }: Visit['floor']): string | undefined =>
    choices?.find(({ kind }) => kind === 'remove')?.taken[0];
  const earlier = run.floors.filter((each) => each.floor < floor.floor && each.room === 'shop' && removedOn(each));
  const card = removedOn(floor) ?? deck.find((id) => /^strike/i.test(id));
  if (card === undefined || !deck.includes(card)) return [];
  const buy = (state: RunState): RunState => ({ ...state, deck: state.deck.toSpliced(deck.indexOf(card), 1) });
  const price = REMOVAL.first + REMOVAL.rise * earlier.length;
  return [{ label: 'removal', price, wasBought: removedOn(floor) !== undefined, buy }];
}

function waresOf(visit: Visit): Ware[] {
  const { game } = visit.run;
  const relics = { 1: SPIRE1_RELICS, 2: SPIRE2_RELICS }[game];
  const stock = visit.floor.choices?.flatMap(({ kind, offered = [], taken }) =>
    offered.flatMap((label): Ware[] => {
      const wasBought = taken.includes(label);
      const cardPrice = CARD_PRICES[GAMES[game].cards.get(deckCard(label).id)?.rarity ?? ''] ?? USUAL_PRICE;
      const relicPrice = RELIC_PRICES[relics.get(label)?.rarity ?? ''] ?? USUAL_PRICE;
      if (kind === 'shopCard') return [{ label, price: cardPrice, wasBought, buy: (state) => withCard(state, label) }];
      return kind === 'shopRelic'
        ? [{ label, price: relicPrice, wasBought, buy: (state) => withRelic(state, label) }]
        : [];
    }),
  );
  return stock?.length ? [...stock, ...removalWare(visit)] : [];
}

/** One for each purchase, dearest first, against what was left on the shelves; and one for leaving. */
export function shopDecisions(visit: Visit): Decision[] {
  if (visit.floor.room !== 'shop') return [];
  const wares = waresOf(visit).sort((a, b) => b.price - a.price);
  const left = wares.filter(({ wasBought }) => !wasBought);
  const paid = (state: RunState, { buy, price }: Ware): RunState => ({ ...buy(state), gold: state.gold - price });
  const decisions: Decision[] = [];
  let before = stateAt(visit);
  for (const bought of [...wares.filter(({ wasBought }) => wasBought), undefined]) {
    const open = [...left.filter(({ price }) => price <= before.gold), ...(bought ? [bought] : [])];
    const options = open.map((ware) => ({ label: ware.label, state: paid(before, ware) }));
    decisions.push({
      kind: 'shop',
      before,
      options: [...options, { label: SKIP, state: before }],
      taken: bought?.label ?? SKIP,
    });
    if (bought) before = paid(before, bought);
  }
  return decisions;
}
