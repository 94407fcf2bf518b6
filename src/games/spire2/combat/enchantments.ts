import { apply, applyToAll } from '../../../combat/apply.ts';
import { type Card, EXHAUST, INNATE, RETAIN } from '../../../combat/card.ts';
import { rollBetween } from '../../../combat/decider.ts';
import type { Fight } from '../../../combat/fight.ts';
import { loseHp } from '../../../combat/harm.ts';
import { type MarkDef, type MarkSpec, mark, spend } from '../../../combat/mark.ts';
import { changeCards, draw, move, replaceCard, take } from '../../../combat/piles.ts';
import { aimOf, autoPlay, defend, gainEnergy, type Play } from '../../../combat/play.ts';
import { PRICES } from '../../../combat/prices.ts';
import { prize } from '../../../combat/prize.ts';
import { idOf } from '../catalog/name-list.ts';
import { WEAK } from './powers/common.ts';

function enchantment(name: string, spec: Omit<MarkSpec, 'id' | 'name' | 'slot'> = {}): MarkDef {
  return mark({ id: idOf(name), name, slot: 'enchantment', ...spec });
}

function carrying(cards: readonly Card[], def: MarkDef): Card[] {
  return cards.filter((card) => card.enchantment?.def === def);
}

/** An effect of the card's first play in a fight. */
function firstPlay(effect?: (f: Fight, amount: number) => void): NonNullable<MarkSpec['play']> {
  return (f, p, own) => {
    if (own.spent) return;
    spend(p, own);
    effect?.(f, own.amount);
  };
}

/** Ends a discount that lasts until the card is played. */
export function endDiscount(p: Play): void {
  if (p.card.cost < p.card.face.cost) p.card = p.card.with({ cost: p.card.face.cost });
}

const ADROIT: MarkDef = enchantment('Adroit', { counted: true, play: (f, p, own) => defend(f, p, own.amount) });

const CLONE: MarkDef = enchantment('Clone');

const CORRUPTED: MarkDef = enchantment('Corrupted', {
  damage: (base) => base * 1.5,
  play: (f, p) => loseHp(f, f.player, 2, f.player, p.card),
});

const GLAM: MarkDef = enchantment('Glam', {
  n: { replays: 1 },
  replays: (own) => (own.spent ? 0 : 1),
  play: firstPlay(),
});

/** Its amount starts at 1, which adds nothing. */
const GOOPY: MarkDef = enchantment('Goopy', {
  attach: (card) => card.gaining(EXHAUST),
  block: (base, own) => base + own.amount - 1,
  play(f, p, own) {
    prize(f, { kind: 'enchantment', card: p.card, amount: 1 }, PRICES.lastingBlock);
    p.card = p.card.with({ enchantment: { ...own, amount: own.amount + 1 } });
  },
});

export const IMBUED: MarkDef = enchantment('Imbued', {
  watch: {
    fightStart: (f) => move(f, carrying(f.draw, IMBUED), 'draw', 'bottom'),
    turnStartPlays(f) {
      if (f.turn > 1) return;
      for (const card of carrying([...f.hand, ...f.draw], IMBUED))
        if (take(f, card, 'hand') || take(f, card, 'draw')) autoPlay(f, card);
    },
  },
});

export const INKY: MarkDef = enchantment('Inky', {
  n: { weak: 1 },
  play(f, p) {
    if (aimOf(f, p.card) === 'all') applyToAll(f, WEAK, 1);
    else apply(f, p.target, WEAK, 1);
  },
});

const INSTINCT: MarkDef = enchantment('Instinct', { damage: (base) => base * 2 });

const MOMENTUM: MarkDef = enchantment('Momentum', {
  counted: true,
  play(_, p, own) {
    p.card = p.card.with({ grown: p.card.grown + own.amount });
  },
});

const NIMBLE: MarkDef = enchantment('Nimble', { counted: true, block: (base, own) => base + own.amount });

const PERFECT_FIT: MarkDef = enchantment('Perfect Fit', {
  watch: { shuffled: (f) => move(f, carrying(f.draw, PERFECT_FIT), 'draw', 'top') },
});

const ROYALLY_APPROVED: MarkDef = enchantment('Royally Approved', {
  attach: (card) => card.gaining(INNATE | RETAIN),
});

const SHARP: MarkDef = enchantment('Sharp', { counted: true, damage: (base, own) => base + own.amount });

const SLITHER: MarkDef = enchantment('Slither', {
  watch: {
    cardDrawn(f, _, card) {
      if (card.enchantment?.def === SLITHER && card.cost >= 0)
        replaceCard(f, card, card.with({ cost: rollBetween(f, 0, 3), turnCost: undefined }), ['hand']);
    },
  },
});

const SLUMBERING_ESSENCE: MarkDef = enchantment('Slumbering Essence', {
  watch: {
    beforeFlush: (f) =>
      changeCards(f, ['hand'], (card) => (card.enchantment?.def === SLUMBERING_ESSENCE ? card.costing(-1) : card)),
    cardPlaying(_, __, p) {
      if (p.card.enchantment?.def === SLUMBERING_ESSENCE) endDiscount(p);
    },
  },
});

const SOULS_POWER: MarkDef = enchantment("Soul's Power", { attach: (card) => card.losing(EXHAUST) });

const SOWN: MarkDef = enchantment('Sown', { counted: true, play: firstPlay(gainEnergy) });

const SPIRAL: MarkDef = enchantment('Spiral', { n: { replays: 1 }, replays: () => 1 });

const STEADY: MarkDef = enchantment('Steady', { attach: (card) => card.gaining(RETAIN) });

const SWIFT: MarkDef = enchantment('Swift', { counted: true, play: firstPlay(draw) });

const TEZCATARAS_EMBER: MarkDef = enchantment("Tezcatara's Ember", {
  n: { damage: 3 },
  attach: (card) => card.costing(-card.cost),
  damage: (base) => base + 3,
});

const VIGOROUS: MarkDef = enchantment('Vigorous', {
  counted: true,
  damage: (base, own) => (own.spent ? base : base + own.amount),
  play: firstPlay(),
});

export const ENCHANTMENTS: readonly MarkDef[] = [
  ADROIT,
  CLONE,
  CORRUPTED,
  GLAM,
  GOOPY,
  IMBUED,
  INKY,
  INSTINCT,
  MOMENTUM,
  NIMBLE,
  PERFECT_FIT,
  ROYALLY_APPROVED,
  SHARP,
  SLITHER,
  SLUMBERING_ESSENCE,
  SOULS_POWER,
  SOWN,
  SPIRAL,
  STEADY,
  SWIFT,
  TEZCATARAS_EMBER,
  VIGOROUS,
];
