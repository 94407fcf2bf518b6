// The cards still in the fight, as the value network sees them.
import type { Card } from '../../combat/card.ts';
import type { Content } from '../../combat/content.ts';
import { byHash } from '../../combat/decider.ts';
import { type Fight, sumOfHashes } from '../../combat/fight.ts';
import { mix } from '../../combat/hash.ts';
import { type Features, featureKeys } from '../../network/network.ts';
import type { UnseenCards } from '../evaluator.ts';
import { squashed } from './scales.ts';
import { poisonMultiplierOf, TRAITS, Traits, traitsOfPile, USUAL_SIZE } from './traits.ts';

const KEY = featureKeys('deck', ['size', 'card', 'enchantment', 'affliction']);
const MEAN = featureKeys('deck mean', TRAITS);
const UNSEEN_SAMPLES = 4;
/** Poison fades, and a multiplier is played only once, so no more than this is counted on. */
const MOST_STACKS = 8;
const UPGRADE_BONUS = 0.25;

export interface DeckSummary {
  readonly traits: Traits;
  readonly features: readonly (readonly [key: number, value: number])[];
}

/** Most states of one turn have the same cards, so each set of them is summed up once. */
export class DeckSummaries {
  readonly #known = new Map<number, DeckSummary>();
  readonly #unseen = new Traits();

  constructor({ arena }: Fight, unseen: UnseenCards | undefined) {
    for (let seed = 0; unseen && seed < UNSEEN_SAMPLES; seed++)
      this.#unseen.add(traitsOfPile(arena.content, unseen(seed)), 1 / UNSEEN_SAMPLES);
  }

  of(f: Fight): DeckSummary {
    const hash = (sumOfHashes(f.hand) + sumOfHashes(f.draw) + sumOfHashes(f.discard)) | 0;
    const summary = this.#known.get(hash) ?? this.#summarise(f);
    this.#known.set(hash, summary);
    return summary;
  }

  /** A card that multiplies Poison is worth what the rest of the deck will have put on by the time it is played. */
  #summarise({ arena: { content }, hand, draw, discard }: Fight): DeckSummary {
    const cards = [...hand, ...draw, ...discard];
    let multiplier = 0;
    for (const card of cards) multiplier += poisonMultiplierOf(content, card);
    if (multiplier === 0) return summariseDeck(content, cards, this.#unseen);
    const besides = new Traits().add(this.#unseen);
    const stacks = Math.min(MOST_STACKS, besides.poison + traitsOfPile(content, cards).poison);
    besides.poison += multiplier * stacks;
    return summariseDeck(content, cards, besides);
  }
}

/** `unseen` stands for cards that the deck is thought to hold besides. */
export function summariseDeck(content: Content, deck: readonly Card[], unseen?: Traits): DeckSummary {
  const cards = deck.toSorted(byHash);
  const traits = traitsOfPile(content, cards);
  if (unseen) traits.add(unseen);
  const size = Math.max(5, traits.cards);
  const weights = new Map<number, number>();
  const count = (key: number, weight: number): void => void weights.set(key, weight + (weights.get(key) ?? 0));
  // A card counts for less in a larger deck, where it is drawn less often.
  const presence = 18 / (size + 12);
  for (const { def, upgrades, enchantment, affliction } of cards) {
    count(mix(KEY.card, def.hash), upgrades > 0 ? 1 + UPGRADE_BONUS : 1);
    if (enchantment) count(mix(KEY.enchantment, enchantment.def.hash), 1);
    if (affliction) count(mix(KEY.affliction, affliction.def.hash), 1);
  }
  const features: [number, number][] = [[KEY.size, Math.log(size / 22)]];
  for (const [key, copies] of weights) features.push([key, presence * Math.min(copies, 2 * Math.sqrt(copies) - 1)]);
  for (const trait of TRAITS) features.push([MEAN[trait], squashed((4 * traits[trait]) / size / USUAL_SIZE[trait])]);
  return { traits, features };
}

export function describeDeck(out: Features, { features }: DeckSummary): void {
  for (const feature of features) out.add(feature[0], feature[1]);
}
