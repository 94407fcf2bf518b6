import type { NeowSetup } from '../../../neow.ts';
import { unbarred } from '../offers.ts';
import { available, charactersIn, type Pools } from '../pools.ts';
import type { Band } from './evidence.ts';
import type { Sample } from './sample.ts';

export const CLAW_ODDS = 0.01;
export const POTION_ODDS = 0.4;

export const RELIC_RARITIES: readonly Band[] = [
  { id: 'common', name: 'Common', from: 0, to: 0.5 },
  { id: 'uncommon', name: 'Uncommon', from: 0.5, to: 0.83 },
  { id: 'rare', name: 'Rare', from: 0.83, to: 1 },
];

const CAPSULE_RELICS: Readonly<Record<string, number>> = { SMALL_CAPSULE: 1, LARGE_CAPSULE: 2 };

/** The draws that a pick takes from `rewards`, apart from a Capsule's and those for the Defect's Claws. */
const REWARD_DRAWS: Readonly<Record<string, number>> = {
  ARCANE_SCROLL: 1,
  HEFTY_TABLET: 3,
  LOST_COFFER: 11,
  LEAD_PAPERWEIGHT: 6,
  SCROLL_BOXES: 6,
  KALEIDOSCOPE: 18,
};

const STARTERS: Readonly<Record<string, readonly [attacks: number, skills: number]>> = {
  IRONCLAD: [6, 4],
  SILENT: [6, 6],
  REGENT: [5, 5],
  NECROBINDER: [5, 5],
  DEFECT: [4, 6],
};

export function usesRewards(pick: string): boolean {
  return pick === 'NEOWS_BONES' || pick in REWARD_DRAWS || pick in CAPSULE_RELICS;
}

/** A pick as plain numbers, since tens of thousands are taken for one answer. */
interface Cost {
  readonly rewards: number;
  readonly niche: number;
  readonly relics: number;
  readonly mayBeClaws: boolean;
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
  readonly #order: Uint8Array;
  /** In the order of `RELIC_RARITIES`. */
  readonly #piles: readonly (readonly string[])[];
  readonly #upgrades: ReadonlyMap<string, number>;

  constructor(pools: Pools, setup: Omit<NeowSetup, 'seed'>, pick: string) {
    const otherCharacters = charactersIn(pools).length - 1;
    const costOf = (id: string): Cost => ({
      rewards: REWARD_DRAWS[id] ?? 0,
      niche: id === 'KALEIDOSCOPE' ? 2 * (otherCharacters - 1) : Number(id === 'NEW_LEAF'),
      relics: CAPSULE_RELICS[id] ?? 0,
      mayBeClaws: id === 'SCROLL_BOXES' && setup.character === 'DEFECT',
    });
    this.#cost = pick === 'NEOWS_BONES' ? undefined : costOf(pick);
    this.#bones = unbarred(pools, pools.bones, setup).map(costOf);
    this.#order = new Uint8Array(this.#bones.length);
    const bag = ['SHARED', setup.character].flatMap((owner) => available(pools.relics[owner], setup));
    this.#piles = RELIC_RARITIES.map((band) => bag.filter(({ rarity }) => rarity === band.id).map(({ id }) => id));
    const [attacks, skills] = STARTERS[setup.character] ?? [1, 1];
    this.#upgrades = new Map(Object.entries({ WHETSTONE: attacks - 1, WAR_PAINT: skills - 1 }));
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
      const order = this.#order;
      for (let at = 0; at < order.length; at++) order[at] = at;
      for (let last = order.length - 1; last > 0; last--) {
        const other = Math.floor(sample.draw('rewards', this.#rewards++) * (last + 1));
        const entry = order[other]!;
        order[other] = order[last]!;
        order[last] = entry;
      }
      this.#pay(sample, this.#bones[order[0]!]!);
      this.#pay(sample, this.#bones[order[1]!]!);
    }
    return this.#potionForced || sample.draw('rewards', this.#rewards) < POTION_ODDS;
  }

  #pay(sample: Sample, { rewards, niche, relics, mayBeClaws }: Cost): void {
    this.niche += niche;
    if (!mayBeClaws) this.#rewards += rewards;
    for (let bundle = 0; mayBeClaws && bundle < 2; bundle++) {
      if (sample.draw('rewards', this.#rewards++) >= CLAW_ODDS) this.#rewards += rewards / 2;
    }
    for (let taken = 0; taken < relics; taken++) {
      const roll = sample.draw('rewards', this.#rewards++);
      const pile = this.#piles[RELIC_RARITIES.findIndex(({ to }) => roll < to)]!;
      const relic = pile[Math.floor(sample.spare(this.#relics++) * pile.length)]!;
      this.#potionForced ||= relic === 'WHITE_BEAST_STATUE';
      this.niche += this.#upgrades.get(relic) ?? 0;
    }
  }
}
