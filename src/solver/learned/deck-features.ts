// The cards still in the fight, as the value network sees them.
import type { Card } from '../../combat/card.ts';
import type { Content } from '../../combat/content.ts';
import { byHash } from '../../combat/decider.ts';
import { type Fight, sumOfHashes } from '../../combat/fight.ts';
import { mix } from '../../combat/hash.ts';
import { type Features, featureKeys } from '../../network/network.ts';
import type { UnseenCards } from '../evaluator.ts';
import { squashed } from './scales.ts';
import { TRAITS, Traits, traitsOfPile, USUAL_SIZE } from './traits.ts';

const KEY = featureKeys('deck', ['size', 'card', 'enchantment', 'affliction']);
const MEAN = featureKeys('deck mean', TRAITS);
const UNSEEN_SAMPLES = 4;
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
    const summary =
      this.#known.get(hash) ?? summariseDeck(f.arena.content, [...f.hand, ...f.draw, ...f.discard], this.#unseen);
    this.#known.set(hash, summary);
    return summary;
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
