// What a fight would cost the solver, as a network learned it from self-play. This is where a card's effect comes from.
import type { Encounter } from '../combat/encounter.ts';
import { mix } from '../combat/hash.ts';
import { givesEnergy } from '../combat/items.ts';
import { type Features, featureKeys, type Network } from '../network/network.ts';
import { describeDeck } from '../solver/learned/deck-features.ts';
import { outputOf } from '../solver/learned/output.ts';
import { Pace } from '../solver/learned/pace.ts';
import { damageOf } from '../solver/learned/prospect.ts';
import { squashed } from '../solver/learned/scales.ts';
import { growthOf } from './growth.ts';
import { hashOfName, type Loadout } from './run-state.ts';

const HELD = featureKeys('loadout', [
  ...(['character', 'ascension', 'maxHp', 'upgraded', 'relic', 'relics', 'energy'] as const),
  ...(['potion', 'potions', 'damage', 'splash', 'block', 'curses', 'growth', 'starter'] as const),
]);
const MET = featureKeys('encounter', ['id', 'ascension', 'kind', 'monster']);

const USUAL_ENERGY = 3;
const MOST_MAX_HP = 150;
/** The network's third output is the HP healed, in these units. */
const HEALING_UNIT = 5;

/** HP is left out, so that the result is a spread of damage that holds for any HP. */
export function describeLoadout(out: Features, loadout: Loadout): void {
  const { run, cards, deck, relics } = loadout;
  describeDeck(out, deck);
  const presence = 12 / (cards.length + 12);
  for (const { def, upgrades } of cards) if (upgrades > 0) out.add(mix(HELD.upgraded, def.hash), presence);
  out.add(HELD.curses, (6 * cards.filter(({ type }) => type === 'curse').length) / (cards.length + 1));
  out.add(HELD.growth, Math.log((growthOf(loadout) + 4) / 20));
  out.add(HELD.starter, 2 * Math.exp(-growthOf(loadout) / 4));

  for (const { hash } of relics) out.add(mix(HELD.relic, hash), 0.7);
  const moreEnergy = relics.filter(givesEnergy).length;
  const { damage, splash, block } = outputOf(deck.traits, new Pace(), USUAL_ENERGY + moreEnergy);
  out.add(HELD.relics, squashed(relics.length / 4) - 1);
  out.add(HELD.energy, moreEnergy);
  out.add(HELD.damage, 2 * Math.log(damage / 20));
  out.add(HELD.splash, squashed(splash / 4));
  out.add(HELD.block, 2 * Math.log((block + 3) / 12));

  const potions = run.potions?.filter((id) => id !== null);
  for (const id of potions ?? []) out.add(mix(HELD.potion, hashOfName(id)), 0.6);
  out.add(HELD.potions, (potions?.length ?? 1) - 1);
  out.add(mix(HELD.character, hashOfName(run.character)), 1);
  out.add(HELD.ascension, run.ascension / 10 - 1);
  out.add(HELD.maxHp, Math.min(MOST_MAX_HP, run.maxHp) / 40 - 2);
}

export function describeEncounter(out: Features, { id, act, room, places }: Encounter, ascension: number): void {
  out.add(mix(MET.id, hashOfName(id)), 1.2);
  out.add(mix(MET.ascension, hashOfName(id)), ascension / 20 - 0.5);
  out.add(mix(mix(MET.kind, hashOfName(room)), act), 1);
  for (const ids of places) if (ids.length === 1) out.add(mix(MET.monster, hashOfName(ids[0]!)), 1 / places.length);
}

/** A logistic spread of the HP that the solver would lose if it could not die, net of healing. */
export interface SimulatedCost {
  readonly middle: number;
  readonly spread: number;
  /** The logarithm of the damage, on which scale a card changes small and large fights alike. */
  readonly logSize: number;
  readonly healing: number;
}

export function simulatedCosts(network: Network, loadout: Loadout, encounters: readonly Encounter[]): SimulatedCost[] {
  network.clear();
  describeLoadout(network, loadout);
  network.share();
  return encounters.map((encounter) => {
    network.rewind();
    describeEncounter(network, encounter, loadout.run.ascension);
    const outputs = network.run();
    const { middle, spread, size } = damageOf(outputs, loadout.run.hp);
    return { middle, spread, logSize: Math.log(size), healing: Math.max(0, HEALING_UNIT * outputs[2]!) };
  });
}
