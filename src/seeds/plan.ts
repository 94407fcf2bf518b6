// Turns a wish into a sieve, with the tests that throw out the most seeds for their cost first.
import type { SeedRules, SeedSpace, Yield } from '../games/api/seeds.ts';
import { ALWAYS, all, any, opposite, type Sieve } from '../random/sieve.ts';
import { LINE_DRAWS } from '../random/subtractive-line.ts';
import { isMeeting, type Literal, type Wish } from './wish.ts';

interface Planned {
  readonly sieve: Sieve;
  /** The share of seeds that pass, if its draws were independent. */
  readonly chance: number;
  /** In draws. */
  readonly cost: number;
}

/** What it costs to start a generator. */
const STARTS: Readonly<Record<SeedSpace['generator'], number>> = { subtractive: 200, xoshiro: 3, xorshift: 3 };

function planned(sieve: Sieve, generator: SeedSpace['generator']): Planned {
  const start = STARTS[generator];
  switch (sieve.op) {
    case 'draw': {
      const direct =
        generator === 'subtractive' ? sieve.draw < LINE_DRAWS : generator === 'xoshiro' && sieve.draw === 0;
      return { sieve, chance: sieve.allowed.length / sieve.bound, cost: direct ? 1 : start + sieve.draw };
    }
    case 'shuffle': {
      const chance = 1 - (1 - sieve.front / sieve.size) ** sieve.items.length;
      return { sieve, chance: sieve.wanted ? chance : 1 - chance, cost: start + sieve.draw + sieve.size };
    }
    case 'picks':
      return { sieve, chance: 3 / (sieve.sizes[0] + sieve.sizes[1]), cost: start + sieve.draw + 10 };
    default: {
      const decides = ({ chance }: Planned): number => (sieve.op === 'all' ? 1 - chance : chance);
      const parts = sieve.parts.map((part) => planned(part, generator));
      parts.sort((a, b) => a.cost * decides(b) - b.cost * decides(a));
      let [undecided, cost] = [1, 0];
      for (const part of parts) [undecided, cost] = [undecided * (1 - decides(part)), cost + undecided * part.cost];
      const chance = sieve.op === 'all' ? undecided : 1 - undecided;
      return { sieve: { op: sieve.op, parts: parts.map((part) => part.sieve) }, chance, cost };
    }
  }
}

const giving = (yields: readonly Yield[], id: string): Sieve =>
  any(...yields.filter(({ gifts }) => gifts.some((gift) => gift.id === id)).map(({ sieve }) => sieve(id)));

function sieveOf({ want, not }: Literal, { picks = [] }: Wish, rules: SeedRules): Sieve {
  if (want.kind === 'act' || want.kind === 'offer') {
    const exact = want.kind === 'act' ? rules.act1(want.id) : rules.offered(want.id);
    return not ? opposite(exact) : exact;
  }
  if (not) return ALWAYS;
  const firstAct = isMeeting(want) && rules.meetings.get(want.id)?.firstAct;
  if (firstAct) return rules.act1(firstAct);
  if (want.kind === 'gift')
    return any(...want.offers.map((offer) => all(rules.offered(offer), giving(rules.yields(offer), want.id))));
  if (want.kind !== 'reward' && want.kind !== 'gold') return ALWAYS;
  // The quiet picks all lead to the same fight, and nearly every screen has one.
  const quiet = picks.every((pick) => rules.quietPicks.includes(pick));
  return any(
    ...(quiet ? picks.slice(0, 1) : picks).map((pick) => {
      const { cards, potions, anyPotion, goldFrom } = rules.fightAfter(pick);
      const sieve =
        want.kind === 'gold' ? goldFrom(want.least) : want.id ? giving([cards, potions], want.id) : anyPotion;
      return quiet ? sieve : all(rules.offered(pick), sieve);
    }),
  );
}

export function planSieve(wish: Wish, rules: SeedRules): Sieve {
  const whole = all(
    ...wish.conditions.map((condition) => any(...condition.map((literal) => sieveOf(literal, wish, rules)))),
  );
  // Two gifts of one offer each ask for the offer.
  const keyOf = (part: Sieve): string =>
    JSON.stringify(part, (_, value) => (typeof value === 'bigint' ? `${value}` : value));
  const once = whole.op === 'all' ? all(...new Map(whole.parts.map((part) => [keyOf(part), part])).values()) : whole;
  return planned(once, rules.space.generator).sieve;
}
