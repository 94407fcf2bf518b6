/** What the first card reward gives away about the potion and treasure streams. */
import { InputError } from '../../../input/error.ts';
import { listOf } from '../../../input/text.ts';
import { sum } from '../../../maths/mean.ts';
import type { NeowSetup, OddsQuestion } from '../../api/neow.ts';
import { cards } from '../catalog/card-names.ts';
import { characters } from '../catalog/characters.ts';
import { RARITIES, type Spire1PoolRarity } from '../rewards/card-pools.ts';
import {
  CARDS_OFFERED,
  cardRarity,
  FIRST_RARITY_OFFSET,
  offsetAfter,
  POTION_PERCENT,
} from '../rewards/fight-rewards.ts';
import { cardPools } from '../rewards/pools.ts';
import { WeightedDraws } from './draws.ts';
import { POTIONS_GIVEN } from './picks.ts';
import { chancesOf } from './question.ts';
import { isThirdOption, mayBeShortBlessing, menuDraws } from './seen-menu.ts';

interface Shown {
  readonly id: string;
  readonly rarity: Spire1PoolRarity;
  readonly pool: readonly string[];
}

/** An outcome of `below(100)`. */
interface Band {
  readonly id: string;
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

const DROPS: readonly Band[] = [
  { id: 'yes', name: 'potion', from: 0, to: POTION_PERCENT },
  { id: 'no', name: 'no potion', from: POTION_PERCENT, to: 100 },
];
const CHESTS: readonly Band[] = [
  { id: 'small', name: 'small', from: 0, to: 50 },
  { id: 'medium', name: 'medium', from: 50, to: 83 },
  { id: 'large', name: 'large', from: 83, to: 100 },
];
/** Each fight's gold takes one treasure draw, so after four the chest shares a draw with the third card's rarity. */
const FIGHTS_BEFORE_CHEST = 4;
/** Getting this far takes ten repeats, which is rarer than one seed in 10^9. */
const LAST_DRAW = 16;
const MOVE_CARD_STREAM = ['CURSE', 'RANDOM_COLORLESS', 'RANDOM_COLORLESS_2', 'THREE_SMALL_POTIONS'];

function shownCards(ids: readonly string[], { character, locks }: Omit<NeowSetup, 'seed'>): Shown[] {
  const refuse = (problem: string, word: string) =>
    new InputError(problem, { word, suggestion: "Give the first fight's cards, and check the character and unlocks." });
  if (ids.length > CARDS_OFFERED) {
    throw refuse(`The first reward has three cards, not ${ids.length}.`, cards.nameOf(ids.at(-1)!));
  }
  const pools = cardPools(character, locks);
  return ids.map((id, at) => {
    const name = cards.nameOf(id);
    const rarity = RARITIES.find((candidate) => pools[candidate].includes(id));
    if (!rarity) throw refuse(`${name} cannot be in ${characters.nameOf(character)}'s first reward.`, name);
    if (ids.indexOf(id) < at) throw refuse(`A reward never shows ${name} twice.`, name);
    return { id, rarity, pool: pools[rarity] };
  });
}

/** The chance that a card stream which Neow left alone starts with these cards. */
function likelihood(
  draws: WeightedDraws,
  shown: readonly Shown[],
  at = 0,
  draw = 0,
  offset = FIRST_RARITY_OFFSET,
): number {
  const card = shown[at];
  if (!card) return 1;
  const { id, rarity, pool } = card;
  const earlier = shown.slice(0, at).map((other) => other.id);
  let reached = draws.chance(draw, 100, (roll) => cardRarity(roll, offset) === rarity);
  let total = 0;
  for (let pick = draw + 1; reached > 0 && pick <= LAST_DRAW; pick++) {
    const hit = reached * draws.chance(pick, pool.length, (index) => pool[index] === id);
    if (hit > 0) total += hit * likelihood(draws, shown, at + 1, pick + 1, offsetAfter(rarity, offset));
    reached *= draws.chance(pick, pool.length, (index) => earlier.includes(pool[index]!));
  }
  return total;
}

/** `taken` is the pick with its cost, as far as they are known. */
export function rewardQuestions(
  setup: Omit<NeowSetup, 'seed'>,
  menu: readonly string[],
  taken: readonly string[],
  cardIds: readonly string[],
): OddsQuestion[] {
  const shown = shownCards(cardIds, setup);
  const telling = taken.some((id) => MOVE_CARD_STREAM.includes(id)) ? [] : shown;
  const menus = mayBeShortBlessing(menu) ? [new WeightedDraws()] : menuDraws(menu);
  const weigh = (cases: readonly WeightedDraws[]) =>
    sum(cases.map((draws) => draws.weight * likelihood(draws, telling)));
  if (weigh(menus) === 0) {
    const names = cardIds.map((id) => cards.nameOf(id));
    const where = weigh([new WeightedDraws()]) > 0 ? ' after that menu' : '';
    throw new InputError(`The first reward cannot start with ${listOf(names)}${where}.`, {
      suggestion: 'List the cards from left to right, say what you picked, and check the unlocks.',
    });
  }

  const outcomes = (draw: number, bands: readonly Band[]) =>
    chancesOf(
      bands,
      bands.map(({ from, to }) =>
        weigh(menus.map((draws) => draws.given(draw, 100, (roll) => roll >= from && roll < to))),
      ),
      bands.map(({ from, to }) => to - from),
    );
  const condition = telling.length > 0 ? cardsCondition(menu, taken) : undefined;
  const potion: OddsQuestion = {
    key: 'firstFightPotion',
    title: 'A potion from the first fight',
    ...(condition && { condition }),
    outcomes: outcomes(taken.includes('THREE_SMALL_POTIONS') ? POTIONS_GIVEN : 0, DROPS),
    margin: 0,
  };
  if (telling.length < CARDS_OFFERED) return [potion];
  const chest: OddsQuestion = {
    key: 'firstChest',
    title: 'The size of the first chest',
    condition: `After exactly ${FIGHTS_BEFORE_CHEST} fights, elites included${condition ? `. ${condition}` : ''}`,
    outcomes: outcomes(FIGHTS_BEFORE_CHEST, CHESTS),
    margin: 0,
  };
  return [potion, chest];
}

/** What is still assumed of the pick, for the cards to tell anything. */
function cardsCondition(menu: readonly string[], taken: readonly string[]): string | undefined {
  if (taken.includes('BOSS_RELIC')) return 'Unless the swap gave Tiny House or Calling Bell';
  const known = taken.length > 1 || (taken.length === 1 && !isThirdOption(taken[0]!));
  const short = menu.length > 1 && mayBeShortBlessing(menu);
  return known || short ? undefined : 'If Neow gave no curse, colorless card, potions, Tiny House or Calling Bell';
}
