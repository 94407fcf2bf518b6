import type { Game } from '../games/api/game.ts';
import type { Gift } from '../games/api/neow.ts';
import type { Meeting, SeedRules, Yield } from '../games/api/seeds.ts';
import { NEOW_RULES } from '../games/index.ts';
import { Catalog, type Named } from '../input/names.ts';
import { ORDINALS } from './read-meeting.ts';

/** The names that a wish can use, for one setup. */
export class Vocabulary {
  readonly acts: Catalog<Named>;
  readonly offers: Catalog<Named>;
  readonly meetings: Catalog<Meeting>;
  /** With the cards and relics that nothing here gives, so that they are refused by name and never taken for a typo. */
  readonly gifts: Catalog<Named>;
  /** By offer, for those that this setup can have. */
  readonly yields: ReadonlyMap<string, readonly Yield[]>;

  constructor(game: Game, rules: SeedRules) {
    this.acts = NEOW_RULES[game.id].firstActs;
    this.offers = NEOW_RULES[game.id].offers;
    this.meetings = rules.meetings;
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

  /** `Test Subject then Queen` is two conditions. */
  withOrdinals(text: string): string {
    return text.replace(/[^,;\n]+/g, (part) => {
      const names = part.split(' then ');
      const met = names.flatMap((name) => this.meetings.match(name).slice(0, 1));
      const isRow =
        met.length > 1 &&
        met.length === names.length &&
        met.every(({ act, kind }) => act === met[0]!.act && kind === met[0]!.kind);
      return isRow && met.length <= ORDINALS.length
        ? met.map(({ act, name }, at) => `act ${act} ${ORDINALS[at]} ${name.toLowerCase()}`).join(', ')
        : part;
    });
  }

  /** Closes up the names that hold a word such as "and", so that a wish is not cut inside one. */
  glued(text: string): string {
    const names = [this.offers, this.meetings, this.gifts].flatMap(({ entries }) =>
      entries.map(({ name }) => name.toLowerCase()),
    );
    const risky = names.filter((name) => /\b(and|or|no|not|with|for|to|into|in|from)\b|,/.test(name));
    return risky.reduce((glued, name) => glued.replaceAll(name, name.replace(/[ ,]/g, '')), text);
  }
}
