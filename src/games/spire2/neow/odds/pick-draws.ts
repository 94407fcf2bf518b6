import type { NeowSetup } from '../../../api/neow.ts';
import { Dealer } from '../../rewards/dealer.ts';
import { available, type Pools } from '../../rewards/pools.ts';
import { NEOW_RELICS, STARTERS, UPGRADERS } from '../neow-relics.ts';
import { unbarred } from '../offers.ts';
import type { Band } from './evidence.ts';
import type { Sample } from './sample.ts';

export const CLAW_ODDS = 0.01;
export const POTION_ODDS = 0.4;

export const RELIC_RARITIES: readonly Band[] = [
  { id: 'common', name: 'Common', from: 0, to: 0.5 },
  { id: 'uncommon', name: 'Uncommon', from: 0.5, to: 0.83 },
  { id: 'rare', name: 'Rare', from: 0.83, to: 1 },
];

/** Any seed will do that does not give the Defect Claws. */
const TRIAL_SEED = 'TRIAL';

/** A pick as plain numbers, since tens of thousands are taken for one answer. */
interface Cost {
  readonly rewards: number;
  readonly niche: number;
  readonly relics: number;
  readonly mayBeClaws: boolean;
}

/** Takes a pick once by the real rules, and counts what it drew. */
function costOf(setup: Omit<NeowSetup, 'seed'>, pick: string): Cost {
  const trial = { ...setup, seed: TRIAL_SEED };
  const [dealer, fresh] = [new Dealer(trial), new Dealer(trial)];
  NEOW_RELICS[pick]!.gives?.(dealer);
  const relics = dealer.found.length;
  const drawsOf = (stream: 'rewards' | 'niche') => {
    // What a Capsule draws depends on its relics.
    if (relics > 0 || !NEOW_RELICS[pick]!.gives) return 0;
    const next = dealer.stream(stream).draw();
    let draws = 0;
    while (fresh.stream(stream).draw() !== next) draws++;
    return draws;
  };
  const mayBeClaws = pick === 'SCROLL_BOXES' && setup.character === 'DEFECT';
  return { rewards: drawsOf('rewards'), niche: drawsOf('niche'), relics, mayBeClaws };
}

/** Follows how far a pick moves the streams, without working out what it gives. */
export class PickWalk {
  /** After `take`: the draws gone from `niche`. */
  niche = 0;
  #rewards = 0;
  #relics = 0;
  #potionForced = false;
  /** Absent for Neow's Bones. */
  readonly #cost: Cost | undefined;
  readonly #bones: readonly Cost[];
  /** In the order of `RELIC_RARITIES`. */
  readonly #piles: readonly (readonly string[])[];
  readonly #upgrades: ReadonlyMap<string, number>;

  constructor(pools: Pools, setup: Omit<NeowSetup, 'seed'>, pick: string) {
    this.#cost = pick === 'NEOWS_BONES' ? undefined : costOf(setup, pick);
    this.#bones = this.#cost ? [] : unbarred(pools, pools.bones, setup).map((id) => costOf(setup, id));
    const bag = ['SHARED', setup.character].flatMap((owner) => available(pools.relics[owner], setup));
    this.#piles = RELIC_RARITIES.map((band) => bag.filter(({ rarity }) => rarity === band.id).map(({ id }) => id));
    const starters = STARTERS[setup.character]!;
    this.#upgrades = new Map(Object.entries(UPGRADERS).map(([id, kind]) => [id, starters[kind] - 1]));
  }

  get usesRewards(): boolean {
    return !this.#cost || this.#cost.rewards + this.#cost.relics > 0;
  }

  /** The chance of a potion from the first fight if the streams were independent. */
  get fairPotion(): number {
    const relics =
      this.#cost?.relics ?? (2 * this.#bones.reduce((sum, cost) => sum + cost.relics, 0)) / this.#bones.length;
    const statue = RELIC_RARITIES.reduce((sum, { from, to }, at) => {
      const pile = this.#piles[at]!;
      return pile.includes('WHITE_BEAST_STATUE') ? sum + (to - from) / pile.length : sum;
    }, 0);
    return POTION_ODDS + (1 - POTION_ODDS) * relics * statue;
  }

  /** Takes the pick, and says whether the first fight then drops a potion. Bones' relics are taken as listed. */
  take(sample: Sample): boolean {
    this.niche = this.#rewards = this.#relics = 0;
    this.#potionForced = false;
    if (this.#cost) this.#pay(sample, this.#cost);
    else {
      // Undoing the shuffle from its last step finds where its first two entries came from.
      let first = 0;
      let second = 1;
      this.#rewards = this.#bones.length - 1;
      for (let last = 1; last <= this.#rewards; last++) {
        const other = Math.floor(sample.rewards(this.#rewards - last) * (last + 1));
        first = first === other ? last : first === last ? other : first;
        second = second === other ? last : second === last ? other : second;
      }
      this.#pay(sample, this.#bones[first]!);
      this.#pay(sample, this.#bones[second]!);
    }
    return this.#potionForced || sample.rewards(this.#rewards) < POTION_ODDS;
  }

  #pay(sample: Sample, { rewards, niche, relics, mayBeClaws }: Cost): void {
    this.niche += niche;
    if (!mayBeClaws) this.#rewards += rewards;
    for (let bundle = 0; mayBeClaws && bundle < 2; bundle++) {
      if (sample.rewards(this.#rewards++) >= CLAW_ODDS) this.#rewards += rewards / 2 - 1;
    }
    for (let taken = 0; taken < relics; taken++) {
      const roll = sample.rewards(this.#rewards++);
      const pile = this.#piles[RELIC_RARITIES.findIndex(({ to }) => roll < to)]!;
      const relic = pile[Math.floor(sample.spare(this.#relics++) * pile.length)]!;
      this.#potionForced ||= relic === 'WHITE_BEAST_STATUE';
      this.niche += this.#upgrades.get(relic) ?? 0;
    }
  }
}
