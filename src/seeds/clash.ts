// Finds conditions that cannot hold together, by trying them on every screen that Neow can show.
import type { SeedRules, Yield } from '../games/api/seeds.ts';
import type { Named } from '../input/names.ts';
import { NEVER } from '../random/sieve.ts';
import type { Condition, Literal, Want, Wish } from './wish.ts';

/** Each list holds the values of one thing that a seed decides once. */
function everyChoice(lists: readonly (readonly string[])[]): string[][] {
  return lists.reduce<string[][]>(
    (choices, list) => (list.length > 0 ? choices.flatMap((some) => list.map((id) => [...some, id])) : choices),
    [[]],
  );
}

function mayHold({ want, not }: Literal, menu: readonly string[], chosen: readonly string[]): boolean {
  if (want.kind === 'offer') return menu.includes(want.id) !== not;
  if (want.kind === 'act' || want.kind === 'boss') return chosen.includes(want.id) !== not;
  return not || want.kind !== 'gift' || want.offers.some((offer) => menu.includes(offer));
}

/** Whether `stronger` cannot hold without `weaker`. */
function implies(stronger: Want, weaker: Want): boolean {
  if (stronger.kind === 'gift' && weaker.kind === 'gift')
    return stronger.id === weaker.id && stronger.offers.every((offer) => weaker.offers.includes(offer));
  if (stronger.kind === 'path' && weaker.kind === 'path')
    return (
      stronger.act === weaker.act &&
      weaker.counts.every(({ kind, least, most }) =>
        stronger.counts.some((count) => count.kind === kind && count.least >= least && count.most <= most),
      )
    );
  if ('least' in stronger && 'least' in weaker) return stronger.kind === weaker.kind && stronger.least >= weaker.least;
  return stronger.kind === 'reward' && weaker.kind === 'reward' && stronger.id === weaker.id;
}

/** More gifts are wanted than there are places for. */
function overflows(ids: readonly string[], yields: readonly Yield[]): boolean {
  const sources = (id: string): Yield[] => yields.filter(({ gifts }) => gifts.some((gift) => gift.id === id));
  return yields.some(
    (one) => [...new Set(ids)].filter((id) => sources(id).length === 1 && sources(id)[0] === one).length > one.most,
  );
}

/** The fewest conditions that clash, or none. A wish that passes may still be impossible through the dice. */
export function clashIn({ conditions, picks = [] }: Wish, rules: SeedRules, acts: readonly Named[]): Condition[] {
  const idsOf = (named: readonly Named[]): string[] => named.map(({ id }) => id);
  const choices = everyChoice([idsOf(acts).filter((id) => rules.act1(id) !== NEVER), ...rules.bosses.map(idsOf)]);
  const yieldsOf = new Map([...new Set(rules.menus.flat())].map((offer) => [offer, rules.yields(offer)]));
  const fights = picks.slice(0, 8).map(rules.fightAfter);

  function clashes(some: readonly Condition[]): boolean {
    const sure = some.flatMap((condition) => (condition.length === 1 ? condition : []));
    const wanted = sure.flatMap(({ want, not }) => (not ? [] : want));
    const ruledOut = ({ want, not }: Literal): boolean =>
      !not && sure.some((other) => other.not && implies(want, other.want));
    const left = some.map((condition) => condition.filter((literal) => !ruledOut(literal)));
    const rewards = wanted.flatMap((want) => (want.kind === 'reward' ? (want.id ?? []) : []));
    if (fights.length > 0 && fights.every(({ cards, potions }) => overflows(rewards, [cards, potions]))) return true;
    const fits = (menu: readonly string[]): boolean =>
      menu.every((offer) => {
        const onlyFrom = (want: Want): string[] =>
          want.kind === 'gift' && want.offers.every((other) => other === offer || !menu.includes(other))
            ? [want.id]
            : [];
        return !overflows(wanted.flatMap(onlyFrom), yieldsOf.get(offer)!);
      });
    const holds = (menu: readonly string[], chosen: readonly string[]): boolean =>
      left.every((condition) => condition.some((literal) => mayHold(literal, menu, chosen)));
    return !rules.menus.some((menu) => choices.some((chosen) => holds(menu, chosen)) && fits(menu));
  }

  if (!clashes(conditions)) return [];
  return conditions.reduce<Condition[]>(
    (kept, condition) => {
      const without = kept.filter((other) => other !== condition);
      return clashes(without) ? without : kept;
    },
    [...conditions],
  );
}
