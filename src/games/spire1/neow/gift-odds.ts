/** What the menu gives away about Neow's own gifts, which use the same first draws. */
import type { Named } from '../../../input/names.ts';
import { sum } from '../../../maths/mean.ts';
import type { OddsQuestion, Revealed } from '../../api/neow.ts';
import { cards } from '../catalog/card-names.ts';
import { COLORLESS_CARDS, CURSES } from '../rewards/card-pools.ts';
import { CARDS_OFFERED } from '../rewards/fight-rewards.ts';
import { POTIONS } from '../rewards/potion-pools.ts';
import type { WeightedDraws } from './draws.ts';
import { MENU_DRAWS, THIRD_OPTIONS } from './options.ts';
import { chancesOf } from './question.ts';
import { menuDraws } from './seen-menu.ts';

type Spread = (draws: WeightedDraws, poolSize: number) => number[];

const named = (ids: readonly string[]): Named[] => ids.map((id) => ({ id, name: cards.nameOf(id) }));

const revealing = (questions: readonly OddsQuestion[], reveals: Revealed): OddsQuestion[] =>
  questions.map((question) => ({ ...question, reveals }));

const firstPick: Spread = (draws, size) => draws.spread(0, size);

/** A repeat of the first card is drawn again. Past the menu's draws, every other card is alike. */
const secondPick: Spread = (draws, size) => {
  let repeating = draws.spread(0, size);
  let second = repeating.map(() => 0);
  for (let draw = 1; draw <= MENU_DRAWS; draw++) {
    const spread = draw < MENU_DRAWS ? draws.spread(draw, size) : second.map(() => 1 / (size - 1));
    const waiting = (card: number) => sum(repeating.filter((_, first) => first !== card));
    second = second.map((chance, card) => chance + spread[card]! * waiting(card));
    repeating = repeating.map((chance, first) => chance * spread[first]!);
  }
  return second;
};

/** The curse follows the three cards. If one of them was a repeat, its draw is past those that the menu shows. */
const afterRareColorless: Spread = (draws, size) => {
  const spreadAt = (draw: number) => draws.spread(draw, COLORLESS_CARDS.rare.length);
  const [left, middle, right] = [spreadAt(0), spreadAt(1), spreadAt(2)];
  const noRepeat = sum(
    left.flatMap((first, a) => middle.map((second, b) => (a === b ? 0 : first * second * (1 - right[a]! - right[b]!)))),
  );
  return draws.spread(CARDS_OFFERED, size).map((chance) => noRepeat * chance + (1 - noRepeat) / size);
};

/** One question for each random gift that is on the menu, or may be. */
export function giftQuestions(character: string, seen: readonly string[]): OddsQuestion[] {
  const ask = (key: string, title: string, needs: string, pool: readonly Named[], spread: Spread, unless?: string) => {
    const menus = menuDraws([...seen, needs], unless);
    if (menus.length === 0) return [];
    const spreads = menus.map((draws) => spread(draws, pool.length).map((chance) => chance * draws.weight));
    const weights = pool.map((_, at) => sum(spreads.map((chances) => chances[at]!)));
    const offered = seen.includes(needs) ? { offer: needs } : { condition: 'If Neow offers it' };
    return [{ key, title, ...offered, outcomes: chancesOf(pool, weights), margin: 0 }];
  };
  const colorless = (key: string, title: string, needs: string, pool: readonly string[]) =>
    revealing(
      [
        ...ask(`first${key}`, `The first ${title} card`, needs, named(pool), firstPick),
        ...ask(`second${key}`, `The second ${title} card`, needs, named(pool), secondPick),
      ],
      { kind: 'card', hasRivals: true },
    );

  const bought = THIRD_OPTIONS.find((id) => seen.includes(id));
  const curse =
    bought === 'RANDOM_COLORLESS_2'
      ? ask('curse', 'The curse', 'CURSE', named(CURSES), afterRareColorless)
      : ask('curse', 'The curse', 'CURSE', named(CURSES), firstPick, 'RANDOM_COLORLESS_2');
  return [
    ...revealing(curse, { kind: 'curse' }).map((question) =>
      bought ? question : { ...question, condition: 'If it pays for anything but rare colorless cards' },
    ),
    ...colorless('Colorless', 'colorless', 'RANDOM_COLORLESS', COLORLESS_CARDS.uncommon),
    ...colorless('RareColorless', 'rare colorless', 'RANDOM_COLORLESS_2', COLORLESS_CARDS.rare),
    ...revealing(
      ask('firstPotion', "The first of Neow's potions", 'THREE_SMALL_POTIONS', POTIONS[character]!, firstPick),
      { kind: 'potion' },
    ),
  ];
}
