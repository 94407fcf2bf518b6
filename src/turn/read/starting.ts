// What a character starts a fight with is there unless the player says otherwise.

import type { Held } from '../../combat/power.ts';
import { type CarriedRelic, type FightSetup, makeFight } from '../../combat/setup.ts';
import { listOf } from '../../input/text.ts';
import { holdsStarter } from '../../run/text/character.ts';
import type { Draft } from '../../run/text/draft.ts';
import type { Lexicon } from '../../run/text/scan.ts';
import { ORBS } from './guesses.ts';
import { isFirstTurn, replay } from './played.ts';

/** `runHasRelics`: the run lists relics, so it is worth saying that one was added. */
export function relicsWithStarter(
  draft: Draft,
  lexicon: Lexicon,
  setup: FightSetup,
  runHasRelics = false,
): readonly CarriedRelic[] {
  const { relics = [], floor } = setup;
  const character = lexicon.characters.get(setup.character)!;
  const starter = lexicon.relics.get(character.startingRelic);
  const ids = relics.map(({ relic }) => relic.id);
  if (!starter || draft.noStartingRelic || holdsStarter(lexicon, character, ids)) return relics;
  const swapped = relics.find(({ relic }) => lexicon.isBossSwap?.(relic.id, floor));
  if (!swapped && runHasRelics) draft.assumptions.add(`I assumed that you still have ${starter.name}.`);
  if (!swapped) return [{ relic: starter }, ...relics];
  draft.assumptions.add(`I assumed that you swapped ${starter.name} for ${swapped.relic.name}.`);
  return relics;
}

/** On turn 1, the open piles hold what was played. */
function withLikelyPlays(setup: FightSetup): FightSetup {
  const { turn, played, discard = [], exhaust = [] } = setup;
  if (played || turn !== 1) return setup;
  return { ...setup, played: [...discard, ...exhaust].filter(({ type }) => type === 'attack' || type === 'skill') };
}

/** With the Osty, Stars and orbs that the relics give, where the player has not spoken of them. */
export function startingStock(
  draft: Draft,
  lexicon: Lexicon,
  setup: FightSetup,
  guesses: Set<string>,
): Pick<FightSetup, 'powers' | 'orbs'> {
  const untyped = lexicon.stocks.filter(({ power }) => !draft.powers.some(({ matches }) => matches.includes(power)));
  if (untyped.length === 0 && (draft.orbs || !setup.orbSlots)) return {};
  const { opening, now } = replay(lexicon, withLikelyPlays(setup));
  const isExact = setup.turn === 1;
  const say = (had: string, how: string, matters: boolean): void => {
    if (isExact || !matters) draft.assumptions.add(`I assumed ${had}.`);
    else draft.warnings.add(`I assumed ${had}, which could change the line. If that is wrong, ${how}.`);
  };

  const stock: Held[] = [];
  for (const { power, matters } of untyped) {
    const held = now.player.held(power);
    if (!held && !opening.player.has(power)) continue;
    if (held) stock.push(held);
    if (!isExact) guesses.add(power.name);
    say(
      `${power.name} ${held?.amount ?? 0}`,
      `add "${power.name}" and the number to powers`,
      matters(makeFight(setup)),
    );
  }

  let { orbs } = setup;
  if (!draft.orbs && opening.orbs.length > 0) {
    // Someone who types out the piles in mid-fight would not leave out an orb.
    const isTypedInFull = !isFirstTurn(setup) && draft.cards.draw !== undefined && draft.cards.discard !== undefined;
    orbs = isTypedInFull ? [] : now.orbs.slice(0, setup.orbSlots);
    if (!isExact) guesses.add(ORBS);
    const names = listOf(orbs.map(({ def }) => def.name));
    say(orbs.length === 0 ? 'no orbs' : `${names} in your orb slots`, 'give orbs', true);
  }
  return { powers: [...(setup.powers ?? []), ...stock], orbs };
}
