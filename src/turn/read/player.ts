import { MOST_ORB_SLOTS } from '../../combat/orbs.ts';
import { Held } from '../../combat/power.ts';
import type { FightSetup } from '../../combat/setup.ts';
import { InputError } from '../../input/error.ts';
import { usualOrbSlots } from '../../run/text/character.ts';
import { type Draft, LIMITS, within } from '../../run/text/draft.ts';
import type { Lexicon } from '../../run/text/scan.ts';
import { settlePowers } from './powers.ts';

export const USUAL_ENERGY = 3;

export const energyAssumed = (energy: number): string => `I assumed ${energy} energy.`;

function settleOrbs(draft: Draft, lexicon: Lexicon, ids: readonly string[], dump?: FightSetup): Partial<FightSetup> {
  const typed = draft.orbs?.flatMap((orb) => {
    if (!orb) return [undefined];
    const { def, number } = orb;
    const charge = def.charge === undefined ? 0 : within(`${def.name}'s number`, number ?? def.charge, 0);
    if (def.charge !== undefined && number === undefined) draft.assumptions.add(`I took ${def.name} as ${charge}.`);
    return [{ def, charge }];
  });
  within('The number of orbs', typed?.length ?? 0, 0, MOST_ORB_SLOTS);
  const orbs = typed?.filter((orb) => orb !== undefined) ?? dump?.orbs ?? [];
  const stated = draft.stats['orb slots'] ?? (typed?.includes(undefined) ? typed.length : dump?.orbSlots);
  const orbSlots = Math.max(orbs.length, stated ?? usualOrbSlots(lexicon.orbSlots, ids));
  if (stated === undefined && orbSlots > orbs.length) draft.assumptions.add(`I assumed ${orbSlots} orb slots.`);
  return { orbs, orbSlots };
}

/** All that the player has, apart from cards and HP. What was typed is added to a dump or to what the run holds, or overrides it. */
export function settlePlayer(
  draft: Draft,
  lexicon: Lexicon,
  character: string,
  dump?: FightSetup,
  held: Pick<FightSetup, 'relics' | 'potions'> = {},
): Partial<FightSetup> {
  const { stats } = draft;
  const relics = new Map((dump ?? held).relics?.map((owned) => [owned.relic, owned]));
  for (const {
    relic,
    numbers: [number],
  } of draft.relics) {
    const counter = number === undefined ? relics.get(relic)?.counter : within(`${relic.name}'s number`, number, -2);
    relics.set(relic, { relic, counter });
  }
  for (const { relic, counter } of dump ? [] : relics.values())
    if (counter === undefined && relic.spec.assumes) draft.assumptions.add(`I assumed that ${relic.spec.assumes}.`);
  const potions = draft.potions ?? (dump ?? held).potions ?? [];
  if (potions.length > LIMITS.potions) throw new InputError(`I can count at most ${LIMITS.potions} potions.`);
  const energy = stats.energy ?? dump?.energy;
  if (energy === undefined) draft.assumptions.add(energyAssumed(USUAL_ENERGY));
  const tallies = new Map(dump?.tallies?.map((tally) => [tally.power, tally]));
  for (const {
    matches: [power],
    numbers: [amount = 1],
  } of draft.tallies)
    tallies.set(power!, new Held(power!, within(power!.name, amount, 0, LIMITS.number)));
  return {
    block: stats.block ?? dump?.block,
    energy: energy ?? USUAL_ENERGY,
    turn: stats.turn ?? dump?.turn,
    cardsDiscarded: stats['cards discarded'] ?? dump?.cardsDiscarded,
    powers: settlePowers(draft, lexicon, draft.powers, { character }, dump?.powers),
    relics: [...relics.values()],
    potions,
    tallies: [...tallies.values()],
    ...settleOrbs(draft, lexicon, [character, ...[...relics.keys()].map(({ id }) => id)], dump),
  };
}
