import { gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { Self } from '../../../../../combat/power.ts';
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
import { card, special } from './makers.ts';

export const WATCHER_POWER_CARDS: readonly CardDef[] = [
  card.power('Battle Hymn', 'uncommon', 1, {
    innate: [false, true],
    n: { smites: 1 },
    play: (f, _, n) => gain(f, BATTLE_HYMN, n.smites),
  }),
  card.power('Fasting', 'uncommon', 2, {
    id: 'Fasting2',
    n: { strengthAndDexterity: [3, 4] },
    play(f, _, n) {
      gain(f, STRENGTH, n.strengthAndDexterity);
      gain(f, DEXTERITY, n.strengthAndDexterity);
      gain(f, FASTING);
    },
  }),
  card.power('Foresight', 'uncommon', 1, {
    id: 'Wireheading',
    n: { scry: [3, 4] },
    play: (f, _, n) => gain(f, FORESIGHT, n.scry),
  }),
  card.power('Like Water', 'uncommon', 1, {
    n: { blockInCalm: [5, 7] },
    play: (f, _, n) => gain(f, LIKE_WATER, n.blockInCalm),
  }),
  card.power('Mental Fortress', 'uncommon', 1, {
    n: { blockPerChange: [4, 6] },
    play: (f, _, n) => gain(f, MENTAL_FORTRESS, n.blockPerChange),
  }),
  card.power('Nirvana', 'uncommon', 1, {
    n: { blockPerScry: [3, 4] },
    play: (f, _, n) => gain(f, NIRVANA, n.blockPerScry),
  }),
  card.power('Rushdown', 'uncommon', [1, 0], {
    id: 'Adaptation',
    n: { cards: 2 },
    play: (f, _, n) => gain(f, RUSHDOWN, n.cards),
  }),
  card.power('Study', 'uncommon', [2, 1], { n: { insights: 1 }, play: (f, _, n) => gain(f, STUDY, n.insights) }),

  card.power('Deva Form', 'rare', 3, {
    ethereal: [true, false],
    n: { energy: 1 },
    play(f, _, n) {
      const earlier = f.player.held(DEVA);
      if (earlier) new Self(f, f.player, earlier).set(earlier.amount, earlier.extra + n.energy);
      gain(f, DEVA, n.energy);
    },
  }),
  card.power('Devotion', 'rare', 1, { n: { mantra: [2, 3] }, play: (f, _, n) => gain(f, DEVOTION, n.mantra) }),
  card.power('Establishment', 'rare', 1, {
    innate: [false, true],
    n: { discount: 1 },
    play: (f, _, n) => gain(f, ESTABLISHMENT, n.discount),
  }),
  card.power('Master Reality', 'rare', [1, 0], { play: (f) => gain(f, MASTER_REALITY) }),

  special.power('Omega', 'special', 3, {
    n: { damageEachTurn: [50, 60] },
    play: (f, _, n) => gain(f, OMEGA, n.damageEachTurn),
  }),
  // Two of Wish's options.
  special.power('Become Almighty', 'special', 'unplayable', {
    n: { strength: [3, 4] },
    play: (f, _, n) => gain(f, STRENGTH, n.strength),
  }),
  special.power('Live Forever', 'special', 'unplayable', {
    n: { platedArmor: [6, 8] },
    play: (f, _, n) => gain(f, PLATED_ARMOR, n.platedArmor),
  }),
];
