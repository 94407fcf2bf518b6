// What each of Neow's relics can give and on which draws, following `neow/neow-relics.ts` and `neow/results.ts`.
import { ALWAYS, all, any, drawIs, drawWithin, type Sieve, upTo } from '../../../../random/sieve.ts';
import type { FightYields, Yield } from '../../../api/seeds.ts';
import { fightGold, POTION_ODDS } from '../../rewards/first-fight.ts';
import { charactersIn } from '../../rewards/pools.ts';
import { STARTERS } from '../neow-relics.ts';
import { unbarred } from '../offers.ts';
import { CARD_DRAWS, type SieveDraws, yieldOf } from './draws.ts';

/** `used` counts the draws that it takes from `rewards`, where that is always the same. */
interface Pick {
  readonly yields: readonly Yield[];
  readonly used: number | undefined;
}

function rares(draws: SieveDraws, count: number): Pick {
  const pool = draws.dealer.cardsOf().filter(({ rarity }) => rarity === 'rare');
  const sieve = (id: string): Sieve => any(...upTo(count).map((draw) => draws.taken(pool, id, draw, draw)));
  return { yields: [yieldOf('card', pool, count, sieve)], used: count };
}

function transforms({ dealer }: SieveDraws, stream: bigint, count: number): Pick {
  const pool = dealer.cardsOf();
  const sieve = (id: string): Sieve =>
    any(
      ...upTo(count).map((draw) =>
        drawIs(
          stream,
          draw,
          pool.length,
          pool.findIndex((card) => card.id === id),
        ),
      ),
    );
  return { yields: [yieldOf('card', pool, count, sieve)], used: 0 };
}

function cardSet(draws: SieveDraws, owner: string | undefined, count: number): Yield {
  const pool = draws.dealer.cardsOf(owner);
  return yieldOf('card', pool, count, (id) => draws.cardSet(pool, id, 0, count));
}

function scrollBoxes(draws: SieveDraws): Pick {
  const pool = draws.dealer.cardsOf().filter(({ rarity }) => rarity !== 'rare');
  // The Defect rolls for three Claws before each pack, which then takes no more draws.
  const claws = draws.dealer.setup.character === 'DEFECT';
  const rolledClaws = claws ? [0, 4].map((draw) => drawIs(draws.rewards, draw, 100, 0)) : [];
  const sieve = (id: string): Sieve => {
    const slots = pool.find((card) => card.id === id)!.rarity === 'common' ? [0, 1, 3, 4] : [2, 5];
    const drawOf = (slot: number): number => slot + (claws ? 1 + Math.floor(slot / 3) : 0);
    return any(...rolledClaws, ...slots.map((slot, earlier) => draws.taken(pool, id, drawOf(slot), earlier)));
  };
  return { yields: [yieldOf('card', pool, 6, sieve)], used: claws ? undefined : 6 };
}

const othersOf = ({ dealer }: SieveDraws): string[] =>
  charactersIn(dealer.pools).filter((id) => id !== dealer.setup.character);

function kaleidoscope(draws: SieveDraws): Pick {
  const pools = othersOf(draws).map((owner) => draws.dealer.cardsOf(owner));
  const sieve = (id: string): Sieve =>
    any(...pools.flatMap((pool) => upTo(6).map((done) => draws.cardSet(pool, id, done * CARD_DRAWS, 1))));
  return { yields: [yieldOf('card', pools.flat(), 6, sieve)], used: 6 * CARD_DRAWS };
}

function bones(draws: SieveDraws): Pick {
  const { pools, setup } = draws.dealer;
  const pool = unbarred(pools, pools.bones, setup);
  const shuffle = {
    op: 'shuffle',
    stream: draws.rewards,
    draw: 0,
    forks: draws.forks,
    size: pool.length,
    front: 2,
    wanted: true,
  } as const;
  const gives = (...ids: string[]): Sieve => ({
    ...shuffle,
    items: pool.flatMap((id, at) => (ids.includes(id) ? at : [])),
  });

  // The draws that a relic may take from the curse's stream before it.
  const { attacks, skills } = STARTERS[setup.character]!;
  const [whetstone, paint] = [draws.shuffleDraws(attacks), draws.shuffleDraws(skills)];
  const meddlers: Record<string, number[]> = {
    ...(pools.ownStreams ? { PHIAL_HOLSTER: [4] } : { NEW_LEAF: [1] }),
    KALEIDOSCOPE: [2 * draws.shuffleDraws(othersOf(draws).length)],
    SMALL_CAPSULE: [whetstone, paint],
    LARGE_CAPSULE: [whetstone, paint, whetstone + paint],
  };
  const alone = Object.values(meddlers);
  const together = alone.flatMap((some, at) =>
    alone
      .slice(at + 1)
      .flat()
      .flatMap((other) => some.map((count) => count + other)),
  );
  const curse = (id: string): Sieve => {
    const at = (draw: number): Sieve =>
      drawIs(draws.side('niche'), draw, pools.curses.length, pools.curses.indexOf(id));
    return any(
      at(0),
      all(gives(...Object.keys(meddlers)), any(...[...new Set([...alone.flat(), ...together])].map(at))),
    );
  };
  const passedOn = pool.flatMap((relic) =>
    pickOf(draws, relic).yields.map((its) => ({ ...its, most: Infinity, sieve: () => gives(relic) })),
  );
  const named = (ids: readonly string[]) => ids.map((id) => ({ id }));
  return {
    yields: [yieldOf('relic', named(pool), 2, gives), yieldOf('curse', named(pools.curses), 1, curse), ...passedOn],
    used: undefined,
  };
}

const PICKS: Readonly<Record<string, (draws: SieveDraws) => Pick>> = {
  ARCANE_SCROLL: (draws) => rares(draws, 1),
  HEFTY_TABLET: (draws) => rares(draws, 3),
  KALEIDOSCOPE: kaleidoscope,
  LARGE_CAPSULE: (draws) => ({ yields: [draws.relics(2)], used: 2 }),
  LEAD_PAPERWEIGHT: (draws) => ({ yields: [cardSet(draws, 'COLORLESS', 2)], used: 2 * CARD_DRAWS }),
  LEAFY_POULTICE: (draws) => transforms(draws, draws.dealer.offsetOf('transformations'), 2),
  LOST_COFFER: (draws) => ({
    yields: [
      cardSet(draws, undefined, 3),
      yieldOf('potion', draws.dealer.potionPool(), 1, (id) => draws.potion(id, 3 * CARD_DRAWS)),
    ],
    used: 3 * CARD_DRAWS + 2,
  }),
  NEOWS_BONES: bones,
  NEW_LEAF: (draws) => transforms(draws, draws.side('niche', 'transformations'), 1),
  PHIAL_HOLSTER(draws) {
    const stream = draws.side('combat_potion_generation');
    const sieve = (id: string): Sieve => any(...[0, 1].map((done) => draws.potion(id, 2 * done, done, stream)));
    return { yields: [yieldOf('potion', draws.dealer.potionPool(), 2, sieve)], used: 0 };
  },
  SCROLL_BOXES: scrollBoxes,
  SMALL_CAPSULE: (draws) => ({ yields: [draws.relics(1)], used: 1 }),
};

const WORKED_OUT = new WeakMap<SieveDraws, Map<string, Pick>>();

export function pickOf(draws: SieveDraws, offer: string): Pick {
  const known = WORKED_OUT.get(draws) ?? new Map<string, Pick>();
  if (!known.has(offer)) known.set(offer, PICKS[offer]?.(draws) ?? { yields: [], used: 0 });
  WORKED_OUT.set(draws, known);
  return known.get(offer)!;
}

export function fightYields(draws: SieveDraws, offer: string): FightYields {
  const { rewards, dealer } = draws;
  const { yields, used } = pickOf(draws, offer);
  // These two relics change the rewards themselves.
  const upset = yields.flatMap(({ gifts, sieve }) =>
    gifts.filter(({ id }) => id === 'WHITE_BEAST_STATUE' || id === 'PRAYER_WHEEL').map(({ id }) => sieve(id)),
  );
  const after = (sieve: (first: number) => Sieve): Sieve => (used === undefined ? ALWAYS : any(sieve(used), ...upset));
  const drops = (first: number): Sieve => drawWithin(rewards, first, [0, POTION_ODDS]);
  const pool = dealer.cardsOf();
  const { least, spread } = fightGold(dealer.setup.ascension);
  return {
    cards: yieldOf('card', pool, upset.length > 0 ? 6 : 3, (id) =>
      after((first) =>
        any(
          all(drops(first), draws.cardSet(pool, id, first + 4, 3)),
          all(drawWithin(rewards, first, [POTION_ODDS, 1]), draws.cardSet(pool, id, first + 2, 3)),
        ),
      ),
    ),
    potions: yieldOf('potion', dealer.potionPool(), 1, (id) =>
      after((first) => all(drops(first), draws.potion(id, first + 2))),
    ),
    anyPotion: after(drops),
    gold: [least, least + spread - 1],
    goldFrom: (wanted) =>
      after((first) => drawIs(rewards, first + 1, spread, ...upTo(spread).filter((extra) => least + extra >= wanted))),
  };
}
