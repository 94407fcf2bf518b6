import { gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { draw } from '../../../../../combat/piles.ts';
import { gainEnergy } from '../../../../../combat/play.ts';
import { PRICES } from '../../../../../combat/prices.ts';
import { prize } from '../../../../../combat/prize.ts';
import { card, gives } from '../../define.ts';
import { summonOsty } from '../../osty.ts';
import { STRENGTH } from '../../powers/common.ts';
import * as powers from '../../powers/necrobinder.ts';
import { coop } from '../colorless/coop.ts';

export const NECROBINDER_POWER_CARDS: readonly CardDef[] = [
  card.power('Calcify', 1, gives(powers.CALCIFY, [4, 6])),
  card.power('Countdown', 1, gives(powers.COUNTDOWN, [6, 9])),
  card.power('Danse Macabre', 1, {
    n: { amount: [4, 6], cost: powers.DANSE_MACABRE_COST },
    play: (f, _, n) => gain(f, powers.DANSE_MACABRE, n.amount),
  }),
  card.power('Friendship', 1, {
    n: { loss: [2, 1], energy: 1 },
    play(f, _, n) {
      gain(f, STRENGTH, -n.loss);
      gain(f, powers.FRIENDSHIP, n.energy);
    },
  }),
  card.power('Haunt', 1, gives(powers.HAUNT, [7, 9])),
  card.power('Lethality', 1, { ...gives(powers.LETHALITY, [50, 75]), ethereal: true }),
  card.power('Pagestorm', [1, 0], gives(powers.PAGESTORM)),
  card.power('Shroud', 1, gives(powers.SHROUD, [3, 4])),
  card.power('Sleight of Flesh', 2, gives(powers.SLEIGHT_OF_FLESH, [9, 13])),
  card.power('Soulbound', 1, { ...coop('What the ally gets'), innate: [false, true] }),
  card.power('Cacophony', 2, {
    ...coop('What other players draw'),
    n: { amount: [66, 99], cards: powers.CACOPHONY_CARDS },
    play: (f, _, n) => gain(f, powers.CACOPHONY, n.amount),
  }),
  card.power('Call of the Void', 1, { ...gives(powers.CALL_OF_THE_VOID), innate: [false, true] }),
  card.power('Demesne', [3, 2], { ...gives(powers.DEMESNE), ethereal: true }),
  card.power('Devour Life', 1, gives(powers.DEVOUR_LIFE, [1, 2])),
  card.power('Necro Mastery', 2, {
    n: { summon: [5, 8] },
    play(f, _, n) {
      summonOsty(f, n.summon);
      gain(f, powers.NECRO_MASTERY);
    },
  }),
  card.power('Neurosurge', 0, {
    n: { energy: [3, 4], cards: 2, doom: 3 },
    play(f, _, n) {
      gainEnergy(f, n.energy);
      draw(f, n.cards);
      gain(f, powers.NEUROSURGE, n.doom);
    },
  }),
  card.power('Reaper Form', 3, { ...gives(powers.REAPER_FORM), retain: [false, true] }),
  card.power('Sentry Mode', [2, 1], gives(powers.SENTRY_MODE)),
  card.power('Spirit of Ash', 1, gives(powers.SPIRIT_OF_ASH, [4, 5])),
  card.power('Forbidden Grimoire', [2, 1], {
    play(f) {
      gain(f, powers.FORBIDDEN_GRIMOIRE);
      prize(f, { kind: 'removal' }, PRICES.removal);
    },
  }),
];
