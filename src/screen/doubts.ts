import { asShares, type Guess } from './ctc.ts';
import type { Foe } from './fighters.ts';
import { isSure, type NameMatch } from './names.ts';
import type { CountField, Doubt, ReadEnemy } from './reading.ts';

const MOST_CANDIDATES = 5;
const SURE_NUMBER = 0.8;

/** The values to ask about, or nothing if the best is sure enough. */
function rivals<T>(guesses: readonly Guess<T>[], sure = SURE_NUMBER): T[] | undefined {
  const shares = asShares(guesses);
  if (shares.length === 0 || shares[0]!.chance >= sure) return undefined;
  return shares.slice(0, MOST_CANDIDATES).map(({ value }) => value);
}

const SURE_SEED = 0.85;

/** Takes the best of each set of guesses, and notes those that must be asked about. */
export class Doubts {
  readonly all: Doubt[] = [];

  count(field: CountField, guesses: readonly Guess<number>[] = []): number | undefined {
    const candidates = rivals(guesses);
    if (candidates) this.all.push({ field, candidates });
    return guesses[0]?.value;
  }

  hp(guesses: Foe['hp'] = []): ReadEnemy['hp'] {
    const candidates = rivals(guesses);
    if (candidates) this.all.push({ field: 'hp', candidates });
    return guesses[0]?.value;
  }

  /** A seed of an unusual length may be half covered, however clear the rest is. */
  seed(guesses: readonly Guess<string>[], isUsual: boolean): string | undefined {
    const candidates = rivals(guesses, isUsual ? SURE_SEED : Infinity);
    if (candidates) this.all.push({ field: 'seed', candidates });
    return guesses[0]?.value;
  }

  names<T extends NameMatch>(
    field: 'cards' | 'relics',
    matches: readonly T[],
    namesOf: (match: T) => string[],
  ): string[] {
    return matches.map((match, index) => {
      const candidates = namesOf(match);
      if (!isSure(match)) this.all.push({ field, index, candidates });
      return candidates[0]!;
    });
  }

  enemy({ hp, block, attack }: Foe, index: number): ReadEnemy {
    const gauges = rivals(hp);
    if (gauges) this.all.push({ field: 'enemyHp', index, candidates: gauges });
    const damages = rivals(attack)?.map(({ damage }) => damage);
    if (damages) this.all.push({ field: 'attack', index, candidates: [...new Set(damages)] });
    const blow = attack[0]?.value;
    return withoutAbsent({ hp: hp[0]?.value, block: block[0]?.value, attack: blow?.damage, hits: blow?.hits });
  }
}

export function withoutAbsent<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
