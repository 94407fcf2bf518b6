import { makeActMap } from '../../../../map/act-map.ts';
import { sketchOf } from '../../../../map/sketch.ts';
import { h32, xxh64 } from '../../../../random/hashes.ts';
import { drawIs, NEVER, opposite } from '../../../../random/sieve.ts';
import type { Met } from '../../../api/neow.ts';
import type { Facts, SearchSetup, SeedRules, SeedSpace } from '../../../api/seeds.ts';
import { NEOW_EPOCH, UNDERDOCKS_EPOCH } from '../../epochs.ts';
import { actCoin, firstActOf } from '../../first-act.ts';
import { foretell, whyUnforetold } from '../../foresight/foretell.ts';
import { meetingsAt } from '../../foresight/meetings.ts';
import { metIn } from '../../foresight/omens.ts';
import { generateCells } from '../../map/generate.ts';
import { Dealer } from '../../rewards/dealer.ts';
import { checkCharacter } from '../../rewards/pools.ts';
import { parseSeed, RANDOM_SEED_LENGTH } from '../../streams.ts';
import { mappedReleaseOf, type Randomness, releaseOf } from '../../versions.ts';
import { rollOffers } from '../offers.ts';
import { resultsOf } from '../results.ts';
import { SieveDraws } from './draws.ts';
import { dealsOf, menusOf, offerSieve } from './menus.ts';
import { fightYields, pickOf } from './yields.ts';

/** The game reads I and O as digits. */
const LETTERS = '0123456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const BASE = BigInt(LETTERS.length);

function spaceOf({ hash, generator }: Randomness): SeedSpace {
  const length = RANDOM_SEED_LENGTH[hash];
  const size = BASE ** BigInt(length);
  return {
    size,
    generator,
    bits: hash === 'h32' ? 32 : 64,
    texts: { letters: LETTERS, length },
    textOf: (place) =>
      place
        .toString(LETTERS.length)
        .padStart(length, '0')
        .replace(/[a-z]/g, (digit) => LETTERS[Number.parseInt(digit, 36)]!),
    placeOf(typed) {
      const digits = [...parseSeed(typed)].map((letter) => LETTERS.indexOf(letter));
      return (
        (digits.includes(-1)
          ? xxh64(parseSeed(typed))
          : digits.reduce((sum, digit) => sum * BASE + BigInt(digit), 0n)) % size
      );
    },
    runOf: (seed) => (hash === 'h32' ? `${h32(seed)}` : seed),
  };
}

function factsOf(searched: SearchSetup, seed: string): Facts {
  const setup = { ...searched, seed };
  let met: Met[] | undefined;
  return {
    act1: () => firstActOf(setup),
    offers() {
      const dealer = new Dealer(setup);
      return setup.locks.has(NEOW_EPOCH) ? [] : rollOffers(dealer.pools, dealer.stream('NEOW'), setup);
    },
    results: (offer) => resultsOf(setup, offer),
    met(act) {
      met ??= foretell(setup, { locks: setup.locks })?.map(metIn);
      return met?.[act - 1];
    },
    sketch: (act) => sketchOf(makeActMap(generateCells(mappedReleaseOf(setup.version), setup, act, 'standard'), 1)),
    earlyElites: () => 0,
  };
}

export function spire2Seeds(setup: SearchSetup): SeedRules {
  checkCharacter(setup.character, setup.version);
  const { randomness } = releaseOf(setup.version);
  const space = spaceOf(randomness);
  const draws = new SieveDraws(setup);
  const deals = setup.locks.has(NEOW_EPOCH) ? [] : dealsOf(draws.dealer.pools, setup);
  const { offset, underdocks } = actCoin(randomness);
  const docks = setup.locks.has(UNDERDOCKS_EPOCH) ? NEVER : drawIs(offset, 0, 2, underdocks);
  const offers = new Set(deals.flatMap(({ cursed, running }) => [cursed, ...running]));
  const neow = draws.dealer.offsetOf('NEOW');
  const sieves = new Map([...offers].map((id) => [id, offerSieve(deals, neow, draws.forks, id)]));
  return {
    space,
    menus: deals.length > 0 ? menusOf(deals) : [[]],
    costs: [],
    meetings: meetingsAt(setup.ascension),
    whyNoMeetings: whyUnforetold(setup, setup.locks),
    hasEarlyElites: false,
    quietPicks: [...offers].filter((offer) => pickOf(draws, offer).used === 0),
    act1: (id) => (id === 'UNDERDOCKS' ? docks : opposite(docks)),
    offered: (id) => sieves.get(id) ?? NEVER,
    yields: (offer) => pickOf(draws, offer).yields,
    fightAfter: (offer) => fightYields(draws, offer),
    factsAt: (place) => factsOf(setup, space.textOf(place)),
  };
}
