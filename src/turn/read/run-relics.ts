// A player who types a relic also types what it has given them. One that comes from the run has to speak for itself.
import { ask } from '../../combat/dispatch.ts';
import { ON } from '../../combat/moments.ts';
import { type CarriedRelic, type FightSetup, makeFight } from '../../combat/setup.ts';
import { listOf } from '../../input/text.ts';
import type { Draft } from '../../run/text/draft.ts';
import type { Lexicon } from '../../run/text/scan.ts';
import { isFirstTurn, replay } from './played.ts';
import { energyAssumed, USUAL_ENERGY } from './player.ts';
import { namePower } from './powers.ts';

/** The run's relics that this question leaves in play. A counter that starts afresh in each fight is dropped. */
export function relicsFromRun(
  draft: Draft,
  lexicon: Lexicon,
  character: string,
  held: readonly CarriedRelic[],
): CarriedRelic[] {
  if (draft.noStartingRelic && draft.relics.length === 0) return [];
  const { startingRelic } = lexicon.characters.get(character)!;
  return held
    .filter(({ relic }) => !(draft.noStartingRelic && relic.id === startingRelic))
    .map((owned) => (owned.relic.spec.keepsCounter ? owned : { relic: owned.relic }));
}

/** The counters, energy, block and powers that `fromRun` have given by now, where the player has not spoken of them. */
export function runRelicEffects(
  draft: Draft,
  lexicon: Lexicon,
  setup: FightSetup,
  fromRun: readonly CarriedRelic[],
): Partial<FightSetup> {
  if (fromRun.length === 0) return {};
  const isTyped = ({ relic }: CarriedRelic): boolean =>
    draft.relics.some((typed) => typed.relic === relic && typed.numbers.length > 0);
  const counted = fromRun.filter((owned) => owned.counter !== undefined && !isTyped(owned));
  const { opening, now } = replay(lexicon, { ...setup, powers: [] }, counted);
  const isOpening = isFirstTurn(setup) && !setup.played?.length;

  const relics = setup.relics?.map((owned) => {
    const { relic } = owned;
    if (!counted.some((each) => each.relic === relic)) return owned;
    const counter = now.relics.find(({ power }) => power === relic)!.amount;
    if (!isFirstTurn(setup) && relic.spec.assumes && counter >= 0)
      draft.warnings.add(
        `I assumed "${relic.name} ${counter}", not knowing the earlier turns. If it is wrong, add it to relics.`,
      );
    return { relic, counter };
  });

  const f = makeFight({ ...setup, relics });
  const dealt = isOpening ? opening.energy : Math.max(0, ask(f, f.player, ON.energyPerTurn, USUAL_ENERGY));
  const energy = draft.stats.energy ?? dealt;
  if (draft.assumptions.delete(energyAssumed(USUAL_ENERGY))) draft.assumptions.add(energyAssumed(energy));

  const unsaid = opening.player.powers.filter(
    ({ power }) =>
      !lexicon.stocks.some((stock) => stock.power === power) &&
      !draft.powers.some(({ matches }) => matches.includes(power)),
  );
  const names = unsaid.map(namePower);
  if (!isOpening) {
    if (names.length > 0 && draft.powers.length === 0)
      draft.warnings.add(`Your relics start a fight with ${listOf(names)}. Add to powers whatever you still have.`);
    return { relics, energy };
  }
  const block = draft.stats.block ?? opening.player.block;
  if (draft.stats.block === undefined && block > 0) names.push(`${block} block`);
  if (names.length > 0) draft.assumptions.add(`I added ${listOf(names)} from your relics.`);
  return { relics, energy, block, powers: [...(setup.powers ?? []), ...unsaid] };
}
