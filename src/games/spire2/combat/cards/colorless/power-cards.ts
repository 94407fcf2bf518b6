import { apply, gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { card } from '../../define.ts';
import {
  AUTOMATION,
  AUTOMATION_CARDS,
  BEACON_OF_HOPE,
  BOULDER_GROWTH,
  CALAMITY,
  ENTROPY,
  FASTEN,
  MAYHEM,
  NOSTALGIA,
  PANACHE,
  PANACHE_CARDS,
  PREP_TIME,
  ROLLING_BOULDER,
  STRATAGEM,
} from '../../powers/colorless.ts';
import { DEXTERITY, PLATING, STRENGTH } from '../../powers/common.ts';
import { coop } from './coop.ts';

export const COLORLESS_POWER_CARDS: readonly CardDef[] = [
  card.power('Automation', [1, 0], {
    n: { energy: 1 },
    play: (f, _, n) => apply(f, f.player, AUTOMATION, AUTOMATION_CARDS, f.player, n.energy),
  }),
  card.power('Fasten', 1, { n: { amount: [4, 6] }, play: (f, _, n) => gain(f, FASTEN, n.amount) }),
  card.power('Panache', 0, {
    n: { amount: [10, 14] },
    // One more, because the power sees this card finish and must not count it.
    play: (f, _, n) => apply(f, f.player, PANACHE, PANACHE_CARDS + 1, f.player, n.amount),
  }),
  card.power('Prep Time', 1, { n: { vigor: [4, 6] }, play: (f, _, n) => gain(f, PREP_TIME, n.vigor) }),
  card.power('Prowess', 1, {
    n: { strength: [1, 2], dexterity: [1, 2] },
    play(f, _, n) {
      gain(f, STRENGTH, n.strength);
      gain(f, DEXTERITY, n.dexterity);
    },
  }),
  card.power('Stratagem', [1, 0], { play: (f) => gain(f, STRATAGEM) }),

  card.power('Beacon of Hope', 2, {
    ...coop("The other players' Block"),
    innate: [false, true],
    play: (f) => gain(f, BEACON_OF_HOPE),
  }),
  card.power('Calamity', [3, 2], { play: (f) => gain(f, CALAMITY) }),
  card.power('Entropy', 1, {
    innate: [false, true],
    n: { cards: 1 },
    play: (f, _, n) => gain(f, ENTROPY, n.cards),
  }),
  card.power('Eternal Armor', 3, { n: { plating: [9, 12] }, play: (f, _, n) => gain(f, PLATING, n.plating) }),
  card.power('Mayhem', [2, 1], { play: (f) => gain(f, MAYHEM) }),
  card.power('Nostalgia', [1, 0], { play: (f) => gain(f, NOSTALGIA) }),
  card.power('Rolling Boulder', 3, {
    n: { amount: [5, 10], growth: BOULDER_GROWTH },
    play: (f, _, n) => gain(f, ROLLING_BOULDER, n.amount),
  }),
];
