import { perform } from '../../combat/actions.ts';
import { X_COST } from '../../combat/card.ts';
import { Enemy } from '../../combat/creature.ts';
import type { Decider } from '../../combat/decider.ts';
import { IDLE, UNNAMED } from '../../combat/monster.ts';
import type { Held } from '../../combat/power.ts';
import { type FightSetup, makeFight } from '../../combat/setup.ts';
import type { Lexicon } from './scan.ts';

const PLENTY = 1e6;
const FIRST: Decider = { roll: () => 0, pick: ({ cards, least }) => cards.slice(0, least) };

/**
 * The setup's tallies, with those of this turn that its played cards leave: a Shiv played, Osty's attacks, Stars gained.
 * The cards are played again on a dummy, so no card needs a second account of what it does. A typed count wins.
 */
export function talliesAfterPlayed(lexicon: Lexicon, setup: FightSetup): readonly Held[] {
  const { played = [], tallies = [] } = setup;
  const wanted = lexicon.tallies.entries.filter(
    (tally) => tally.spec.expires && !tallies.some(({ power }) => power === tally),
  );
  if (played.length === 0 || wanted.length === 0) return tallies;
  const f = makeFight({
    ...setup,
    hp: PLENTY,
    maxHp: PLENTY,
    played: [],
    tallies: [],
    exhaust: [...(setup.exhaust ?? []), ...played],
    enemies: [new Enemy(UNNAMED, IDLE, PLENTY, PLENTY)],
  });
  // What they drew, discarded or exhausted is not known, so it is a card with no effect of its own.
  const plain = lexicon.cards.entries.find(({ rarity, spec }) => rarity === 'basic' && !spec.play)!.card();
  for (const card of played) {
    Object.assign(f, { hand: [card, plain], draw: [plain], discard: [], exhaust: [], knownTop: 0, turnOver: false });
    f.energy = card.cost === X_COST ? 1 : Math.max(0, card.costThisTurn);
    if (!f.result) perform(f, { kind: 'card', place: 0, target: 0 }, { decider: FIRST });
  }
  return [...tallies, ...f.tallies.filter(({ power }) => wanted.includes(power))];
}
