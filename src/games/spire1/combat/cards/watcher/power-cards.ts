import { gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { Self } from '../../../../../combat/power.ts';
import { card } from '../../define.ts';
import { DEXTERITY, PLATED_ARMOR, STRENGTH } from '../../powers/common.ts';
import {
  BATTLE_HYMN,
  DEVA,
  DEVOTION,
  ESTABLISHMENT,
  FASTING,
  FORESIGHT,
  LIKE_WATER,
  MASTER_REALITY,
  MENTAL_FORTRESS,
  NIRVANA,
  OMEGA,
  RUSHDOWN,
  STUDY,
} from '../../powers/watcher.ts';

export const WATCHER_POWER_CARDS: readonly CardDef[] = [
  card.power('Battle Hymn', 1, {
    innate: [false, true],
    n: { smites: 1 },
    play: (f, _, n) => gain(f, BATTLE_HYMN, n.smites),
  }),
  card.power('Fasting', 2, {
    n: { strengthAndDexterity: [3, 4] },
    play(f, _, n) {
      gain(f, STRENGTH, n.strengthAndDexterity);
      gain(f, DEXTERITY, n.strengthAndDexterity);
      gain(f, FASTING);
    },
  }),
  card.power('Foresight', 1, {
    n: { scry: [3, 4] },
    play: (f, _, n) => gain(f, FORESIGHT, n.scry),
  }),
  card.power('Like Water', 1, {
    n: { blockInCalm: [5, 7] },
    play: (f, _, n) => gain(f, LIKE_WATER, n.blockInCalm),
  }),
  card.power('Mental Fortress', 1, {
    n: { blockPerChange: [4, 6] },
    play: (f, _, n) => gain(f, MENTAL_FORTRESS, n.blockPerChange),
  }),
  card.power('Nirvana', 1, {
    n: { blockPerScry: [3, 4] },
    play: (f, _, n) => gain(f, NIRVANA, n.blockPerScry),
  }),
  card.power('Rushdown', [1, 0], {
    n: { cards: 2 },
    play: (f, _, n) => gain(f, RUSHDOWN, n.cards),
  }),
  card.power('Study', [2, 1], { n: { insights: 1 }, play: (f, _, n) => gain(f, STUDY, n.insights) }),

  card.power('Deva Form', 3, {
    ethereal: [true, false],
    n: { energy: 1 },
    play(f, _, n) {
      const earlier = f.player.held(DEVA);
      if (earlier) new Self(f, f.player, earlier).set(earlier.amount, earlier.extra + n.energy);
      gain(f, DEVA, n.energy);
    },
  }),
  card.power('Devotion', 1, { n: { mantra: [2, 3] }, play: (f, _, n) => gain(f, DEVOTION, n.mantra) }),
  card.power('Establishment', 1, {
    innate: [false, true],
    n: { discount: 1 },
    play: (f, _, n) => gain(f, ESTABLISHMENT, n.discount),
  }),
  card.power('Master Reality', [1, 0], { play: (f) => gain(f, MASTER_REALITY) }),

  card.power('Omega', 3, {
    n: { damageEachTurn: [50, 60] },
    play: (f, _, n) => gain(f, OMEGA, n.damageEachTurn),
  }),
  // Two of Wish's options.
  card.power('Become Almighty', 'unplayable', {
    n: { strength: [3, 4] },
    play: (f, _, n) => gain(f, STRENGTH, n.strength),
  }),
  card.power('Live Forever', 'unplayable', {
    n: { platedArmor: [6, 8] },
    play: (f, _, n) => gain(f, PLATED_ARMOR, n.platedArmor),
  }),
];
