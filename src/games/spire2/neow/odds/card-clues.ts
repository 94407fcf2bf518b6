import { InputError } from '../../../../input/error.ts';
import { countOf } from '../../../../input/text.ts';
import type { NeowSetup } from '../../../api/neow.ts';
import { cards } from '../../catalog/card-names.ts';
import { relics } from '../../catalog/relic-names.ts';
import type { PoolEntry, Spire2PoolRarity } from '../../rewards/pool-patch.ts';
import { available, type Pools } from '../../rewards/pools.ts';
import { CLAW_ODDS } from './pick-draws.ts';
import { type Clue, type LinkedStream, type Range, slot } from './stretches.ts';

/** Walks a pick's stream beside the cards that it showed, and notes what each draw must have been. */
class Trail {
  readonly clues: Clue[] = [];
  readonly pool: readonly PoolEntry[];
  /** The cards not yet accounted for. */
  readonly left: string[];
  readonly #shown = new Set<string>();
  #draw = 0;

  constructor(
    private readonly pools: Pools,
    readonly setup: Omit<NeowSetup, 'seed'>,
    private readonly pick: string,
    seen: readonly string[],
  ) {
    this.pool = available(pools.cards[SHOWS[pick]!.owner ?? setup.character], setup);
    this.left = [...seen];
  }

  drew(range: Range): void {
    this.clues.push({ stream: SHOWS[this.pick]!.stream, draw: this.#draw++, ...range });
  }

  /** The next card was picked from the whole pool, or from those of a rarity that are not yet shown. */
  picked(rarity?: Spire2PoolRarity): void {
    const id = this.left.shift();
    if (!id) return;
    const choices = this.pool.filter((card) => !rarity || (card.rarity === rarity && !this.#shown.has(card.id)));
    const index = choices.findIndex((card) => card.id === id);
    if (index < 0) {
      throw new InputError(`${relics.nameOf(this.pick)} can't show ${cards.nameOf(id)} there.`, {
        word: cards.nameOf(id),
        suggestion: "List the pick's cards from left to right, and check the character, version and unlocks.",
      });
    }
    this.#shown.add(id);
    this.drew(slot(index, choices.length));
  }

  /** The next card's rarity was rolled, then the card picked, then its upgrade rolled. */
  rolled(): void {
    if (this.left.length === 0) return;
    const rare = this.setup.ascension >= 7 ? 0.0149 : 0.03;
    const hasCommons = this.pool.some(({ rarity }) => rarity === 'common');
    const uncommon = hasCommons ? 0.37 + (this.pools.uncommonAddsRare ? rare : 0) : 1;
    const rarity = this.pool.find(({ id }) => id === this.left[0])?.rarity ?? 'common';
    if (rarity === 'rare') this.drew({ from: 0, to: rare });
    else this.drew(rarity === 'uncommon' ? { from: rare, to: uncommon } : { from: uncommon, to: 1 });
    this.picked(rarity);
    this.#draw++;
  }
}

function bundle(trail: Trail): void {
  if (trail.setup.character === 'DEFECT') {
    const claws = trail.left[0] === 'CLAW' && trail.left[1] === 'CLAW';
    // One Claw could begin either kind of bundle.
    if (!claws && trail.left.join() === 'CLAW') trail.left.pop();
    if (trail.left.length === 0) return;
    trail.drew(claws ? { from: 0, to: CLAW_ODDS } : { from: CLAW_ODDS, to: 1 });
    if (claws) return void trail.left.splice(0, 3);
  }
  for (const rarity of ['common', 'common', 'uncommon'] as const) trail.picked(rarity);
}

interface Show {
  readonly stream: LinkedStream;
  readonly owner?: string;
  readonly times: number;
  readonly step: (trail: Trail) => void;
}

/** The picks whose cards give their draws away. */
const SHOWS: Readonly<Record<string, Show>> = {
  ARCANE_SCROLL: { stream: 'rewards', times: 1, step: (trail) => trail.picked('rare') },
  HEFTY_TABLET: { stream: 'rewards', times: 3, step: (trail) => trail.picked('rare') },
  LEAFY_POULTICE: { stream: 'transformations', times: 2, step: (trail) => trail.picked() },
  NEW_LEAF: { stream: 'niche', times: 1, step: (trail) => trail.picked() },
  LOST_COFFER: { stream: 'rewards', times: 3, step: (trail) => trail.rolled() },
  LEAD_PAPERWEIGHT: { stream: 'rewards', owner: 'COLORLESS', times: 2, step: (trail) => trail.rolled() },
  SCROLL_BOXES: { stream: 'rewards', times: 2, step: bundle },
};

export function showsCards(offer: string): boolean {
  return Object.hasOwn(SHOWS, offer);
}

/** What the first of a pick's cards, in screen order, tell of the draws. */
export function cardClues(pools: Pools, setup: Omit<NeowSetup, 'seed'>, pick: string, seen: readonly string[]): Clue[] {
  const { times, step } = SHOWS[pick]!;
  const random = seen.filter((id) => pick !== 'HEFTY_TABLET' || id !== 'INJURY');
  const trail = new Trail(pools, setup, pick, random);
  for (let time = 0; time < times; time++) step(trail);
  if (trail.left.length === 0) return trail.clues;
  throw new InputError(`${relics.nameOf(pick)} shows only ${countOf(random.length - trail.left.length, 'card')}.`, {
    word: cards.nameOf(trail.left[0]!),
    suggestion: "List only the pick's own cards.",
  });
}
