// Each copy of Mad Science has one of nine riders, which also sets its type. Only its text tells which.

import { apply, gain } from '../../../../combat/apply.ts';
import { CardDef, type CardSpec, type CardType, FREE_THIS_TURN } from '../../../../combat/card.ts';
import { create, draw, newCards, poolOf } from '../../../../combat/piles.ts';
import { attack, defend, gainEnergy } from '../../../../combat/play.ts';
import { PRICES } from '../../../../combat/prices.ts';
import { prize } from '../../../../combat/prize.ts';
import { card } from '../define.ts';
import { DEXTERITY, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import { CURIOUS, IMPROVEMENT } from '../powers/events.ts';
import { STRANGLE } from '../powers/silent.ts';

const DAMAGE = { damage: 12 };
const BLOCK = { block: 8 };
const RIDER = { debuff: 2, repeats: 3, choke: 6, energy: 2, cards: 3, stats: 2, discount: 1 };

export const MAD_SCIENCE: CardDef = card.attack('Mad Science', 1, {
  innate: [false, true],
  unsure: 'Its type and rider are not known, so it counts as a plain attack.',
  n: { ...DAMAGE, ...BLOCK, ...RIDER },
  play: (f, p) => attack(f, p),
});

function form(rider: string, type: CardType, effect: NonNullable<CardSpec['play']>): CardDef {
  const heading = { ...MAD_SCIENCE.heading, id: `MAD_SCIENCE_${rider}`, type };
  return new CardDef(heading, {
    innate: [false, true],
    n: type === 'attack' ? DAMAGE : type === 'skill' ? BLOCK : {},
    play(f, p, n) {
      if (type === 'skill') defend(f, p);
      effect(f, p, n);
    },
  });
}

/** Each with a word that only its text has. */
const FORMS: readonly (readonly [RegExp, CardDef])[] = [
  [
    /\bWeak\b/,
    form('SAPPING', 'attack', (f, p) => {
      attack(f, p);
      apply(f, p.target, WEAK, RIDER.debuff);
      apply(f, p.target, VULNERABLE, RIDER.debuff);
    }),
  ],
  [/\btimes\b/, form('VIOLENCE', 'attack', (f, p) => attack(f, p, p.card.damage, RIDER.repeats))],
  [
    /\bloses\b/,
    form('CHOKING', 'attack', (f, p) => {
      attack(f, p);
      apply(f, p.target, STRANGLE, RIDER.choke);
    }),
  ],
  [/\bDraw\b/, form('WISDOM', 'skill', (f) => draw(f, RIDER.cards))],
  [
    /\bHand\b/,
    form('CHAOS', 'skill', (f) => {
      for (const made of newCards(f, poolOf(f))) create(f, made.gaining(FREE_THIS_TURN), 'hand');
    }),
  ],
  // Energy is written as icons, so this one is the skill that is left.
  [/\bBlock\b/, form('ENERGIZED', 'skill', (f) => gainEnergy(f, RIDER.energy))],
  [
    /\bDexterity\b/,
    form('EXPERTISE', 'power', (f) => {
      gain(f, STRENGTH, RIDER.stats);
      gain(f, DEXTERITY, RIDER.stats);
    }),
  ],
  [/\bPowers\b/, form('CURIOUS', 'power', (f) => gain(f, CURIOUS, RIDER.discount))],
  [
    /\bUpgrade\b/,
    form('IMPROVEMENT', 'power', (f) => {
      gain(f, IMPROVEMENT);
      prize(f, { kind: 'upgrade' }, PRICES.upgrade);
    }),
  ],
];

/** The form of Mad Science that this text describes. Any other card is returned as it is. */
export function formOf(def: CardDef, description = ''): CardDef {
  return (def.id === MAD_SCIENCE.id && FORMS.find(([word]) => word.test(description))?.[1]) || def;
}
