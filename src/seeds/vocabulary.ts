import type { Game } from '../games/api/game.ts';
import type { Gift } from '../games/api/neow.ts';
import type { SeedRules, Yield } from '../games/api/seeds.ts';
import { NEOW_RULES } from '../games/index.ts';
import { Catalog, type Named } from '../input/names.ts';

/** The names that a wish can use, for one setup. */
export class Vocabulary {
  readonly acts: Catalog<Named>;
  readonly offers: Catalog<Named>;
  readonly bosses: Catalog<Named & { readonly act: number }>;
  /** With the cards and relics that nothing here gives, so that they are refused by name and never taken for a typo. */
  readonly gifts: Catalog<Named>;
  /** By offer, for those that this setup can have. */
  readonly yields: ReadonlyMap<string, readonly Yield[]>;

  constructor(game: Game, rules: SeedRules) {
    this.acts = NEOW_RULES[game.id].firstActs;
    this.offers = NEOW_RULES[game.id].offers;
    const bosses = rules.bosses.flatMap((some, at) => some.map((boss) => ({ ...boss, act: at + 1 })));
    const shortNames = bosses.flatMap(({ id, name }) =>
      name
        .split(' ')
        .filter((word) => !/^(the|and|boss|one)$/i.test(word))
        .map((word) => [word, id]),
    );
    this.bosses = new Catalog('boss', bosses, Object.fromEntries(shortNames));
    this.yields = new Map([...new Set(rules.menus.flat())].map((offer) => [offer, rules.yields(offer)]));
    const potions: readonly Gift[] = rules.fightAfter('').potions.gifts;
    // Without the cards' nicknames, since `slime` in a wish is the boss.
    this.gifts = new Catalog<Named>('card', [...game.cards.entries, ...game.relics.entries, ...potions]);
  }

  canGive(offer: string, id: string): boolean {
    return this.yields.get(offer)?.some(({ gifts }) => gifts.some((gift) => gift.id === id)) ?? false;
  }

  /** `rare relic for a curse` is two things on one screen. */
  withCostsApart(text: string, costs: readonly string[]): string {
    return text.replace(/ (?:for|with|costing) ([^,;\n]+?)(?=[,;\n]| and |$)/g, (whole, name) =>
      this.offers.exact(name).some(({ id }) => costs.includes(id)) ? `, ${name}` : whole,
    );
  }

  /** Closes up the names that hold a word such as "and", so that a wish is not cut inside one. */
  glued(text: string): string {
    const names = [this.offers, this.bosses, this.gifts].flatMap(({ entries }) =>
      entries.map(({ name }) => name.toLowerCase()),
    );
    const risky = names.filter((name) => /\b(and|or|no|not|with|for|to|into|in|from)\b|,/.test(name));
    return risky.reduce((glued, name) => glued.replaceAll(name, name.replace(/[ ,]/g, '')), text);
  }
}
