import { apply, gain } from '../../../combat/apply.ts';
import { CardDef } from '../../../combat/card.ts';
import { pickCards, roll, rollBetween } from '../../../combat/decider.ts';
import { ask } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import { damage, gainBlock, heal } from '../../../combat/harm.ts';
import { gainMaxHp, revive } from '../../../combat/item-effects.ts';
import { obtainPotion, type Potion, type PotionSpec } from '../../../combat/items.ts';
import { ON } from '../../../combat/moments.ts';
import { changeOrbSlots, channel } from '../../../combat/orbs.ts';
import {
  cardOf,
  changeCards,
  create,
  draw,
  exhaust,
  HAND_LIMIT,
  type PoolFilter,
  put,
  take,
  takeTop,
} from '../../../combat/piles.ts';
import { autoPlay, gainEnergy } from '../../../combat/play.ts';
import type { Power } from '../../../combat/power.ts';
import { scaled } from './damage.ts';
import { potion } from './define.ts';
import { DARK } from './orbs.ts';
import {
  ARTIFACT,
  DEXTERITY,
  DEXTERITY_DOWN,
  FOCUS,
  INTANGIBLE,
  METALLICIZE,
  PLATED_ARMOR,
  POISON,
  REGEN,
  RITUAL,
  STRENGTH,
  STRENGTH_DOWN,
  THORNS,
  VULNERABLE,
  WEAK,
} from './powers/common.ts';
import { DUPLICATION } from './powers/potions.ts';
import { gamble, offerThree } from './relics/effects.ts';
import { CALM, DIVINITY, enterStance, WRATH } from './stances.ts';

type Effect = Pick<PotionSpec, 'aimed' | 'potency' | 'use'>;

function grants(potency: number, ...powers: Power[]): Effect {
  return {
    potency,
    use(f, amount) {
      for (const power of powers) gain(f, power, amount);
    },
  };
}

function inflicts(potency: number, power: Power): Effect {
  return { aimed: true, potency, use: (f, amount, target) => apply(f, target, power, amount) };
}

function offers(filter: PoolFilter): Effect {
  return {
    potency: 1,
    use(f, copies) {
      // The Colorless Potion's offer alone cannot be skipped.
      const card = offerThree(f, filter, filter.type ? 0 : 1);
      if (card) create(f, card.with({ turnCost: 0 }), 'hand', copies);
    },
  };
}

const percentOfMaxHp = (f: Fight, percent: number): number => Math.floor(scaled(f.player.maxHp, percent / 100));

/** The game offers the two stances as cards. */
const STANCE_CHOICES = [WRATH, CALM].map(({ name }) =>
  new CardDef({ id: name, name, owner: 'COLORLESS', type: 'skill', rarity: 'special', cost: 'unplayable' }, {}).card(),
);

const FAIRY_PERCENT = 30;

const FAIRY: Potion = potion('Fairy in a Bottle', {
  potency: FAIRY_PERCENT,
  watch: {
    rescues(f, _, saved) {
      const slot = f.potions.indexOf(FAIRY);
      if (saved || slot < 0 || !revive(f, percentOfMaxHp(f, ask(f, f.player, ON.potency, FAIRY_PERCENT)))) return saved;
      f.potions = f.potions.with(slot, undefined);
      return true;
    },
  },
});

const FRUIT_JUICE = potion('Fruit Juice', {
  potency: 5,
  use(f, hp) {
    gainMaxHp(f, hp);
  },
});

export const POTIONS: readonly Potion[] = [
  potion('Ancient Potion', { ...grants(1, ARTIFACT) }),
  potion('Cultist Potion', { ...grants(1, RITUAL) }),
  potion('Dexterity Potion', { ...grants(2, DEXTERITY) }),
  potion('Duplication Potion', { ...grants(1, DUPLICATION) }),
  potion('Essence of Steel', { ...grants(4, PLATED_ARMOR) }),
  potion('Flex Potion', { ...grants(5, STRENGTH, STRENGTH_DOWN) }),
  potion('Focus Potion', { ...grants(2, FOCUS) }),
  potion('Ghost in a Jar', { ...grants(1, INTANGIBLE) }),
  potion('Heart of Iron', { ...grants(6, METALLICIZE) }),
  potion('Liquid Bronze', { ...grants(3, THORNS) }),
  potion('Regen Potion', { ...grants(5, REGEN) }),
  potion('Speed Potion', { ...grants(5, DEXTERITY, DEXTERITY_DOWN) }),
  potion('Strength Potion', { ...grants(2, STRENGTH) }),

  potion('Explosive Potion', { potency: 10, use: (f, amount) => damage(f, 'all', amount) }),
  potion('Fear Potion', { ...inflicts(3, VULNERABLE) }),
  potion('Fire Potion', {
    aimed: true,
    potency: 20,
    use: (f, amount, target) => damage(f, target, amount, f.player),
  }),
  potion('Poison Potion', { ...inflicts(6, POISON) }),
  potion('Weak Potion', { ...inflicts(3, WEAK) }),

  potion('Block Potion', { potency: 12, use: (f, block) => gainBlock(f, f.player, block) }),
  potion('Blood Potion', {
    potency: 20,
    use: (f, percent) => heal(f, f.player, percentOfMaxHp(f, percent)),
  }),
  potion('Energy Potion', { potency: 2, use: gainEnergy }),
  FAIRY,
  FRUIT_JUICE,

  potion('Attack Potion', { ...offers({ type: 'attack' }) }),
  potion('Bottled Miracle', {
    potency: 2,
    use: (f, copies) => create(f, 'Miracle', 'hand', copies),
  }),
  potion('Colorless Potion', { ...offers({ owner: 'COLORLESS' }) }),
  potion('Cunning Potion', {
    potency: 3,
    use: (f, copies) => create(f, cardOf(f, 'Shiv', 1), 'hand', copies),
  }),
  potion('Power Potion', { ...offers({ type: 'power' }) }),
  potion('Skill Potion', { ...offers({ type: 'skill' }) }),

  potion('Blessing of the Forge', {
    use: (f) => changeCards(f, ['hand'], (card) => card.upgraded()),
  }),
  potion('Distilled Chaos', {
    potency: 3,
    use(f, count) {
      for (let done = 0; done < count; done++) {
        const card = takeTop(f);
        if (card) autoPlay(f, card);
      }
    },
  }),
  potion('Elixir', {
    use: (f) => exhaust(f, pickCards(f, f.hand, 'exhaust', 0, f.hand.length)),
  }),
  potion("Gambler's Brew", { use: gamble }),
  potion('Liquid Memories', {
    potency: 1,
    use(f, count) {
      for (const card of pickCards(f, f.discard, 'take', count))
        if (f.hand.length < HAND_LIMIT && take(f, card, 'discard')) put(f, card.with({ turnCost: 0 }), 'hand');
    },
  }),
  potion('Snecko Oil', {
    potency: 5,
    use(f, count) {
      draw(f, count);
      changeCards(f, ['hand'], (card) => {
        const cost = card.cost < 0 ? card.cost : rollBetween(f, 0, 3);
        return cost === card.cost ? card : card.with({ cost, turnCost: undefined });
      });
    },
  }),
  potion('Swift Potion', { potency: 3, use: draw }),

  potion('Ambrosia', { use: (f) => enterStance(f, DIVINITY) }),
  potion('Essence of Darkness', {
    potency: 1,
    use: (f, each) => channel(f, DARK, each * f.orbSlots),
  }),
  potion('Potion of Capacity', {
    potency: 2,
    use: changeOrbSlots,
  }),
  potion('Stance Potion', {
    use: (f) => enterStance(f, pickCards(f, STANCE_CHOICES, 'play')[0]?.name === CALM.name ? CALM : WRATH),
  }),

  potion('Entropic Brew', {
    use(f) {
      if (f.arena.hasRelic('Sozu')) return;
      while (f.potions.includes(undefined)) obtainPotion(f, randomPotion(f));
    },
  }),
  potion('Smoke Bomb', {
    // Nor is there a way out from between the Shield and the Spear.
    usable: (f) =>
      f.arena.room !== 'boss' &&
      !f.enemies.some(
        ({ monster, powers }) => monster.rank === 'boss' || powers.some(({ power }) => power.id === 'BackAttack'),
      ),
    use(f) {
      f.result = 'fled';
    },
  }),
];

const RARITY_ODDS: Readonly<Record<PotionSpec['rarity'], number>> = {
  common: 0.65,
  uncommon: 0.25,
  rare: 0.1,
  special: 0,
};

/** A potion made in a fight, which is never Fruit Juice. */
export function randomPotion(f: Fight): Potion {
  const { character } = f.arena;
  const pool = POTIONS.filter((each) => each !== FRUIT_JUICE && (each.spec.owner ?? character) === character);
  const odds = pool.map(
    ({ spec: { rarity } }) => RARITY_ODDS[rarity] / pool.filter(({ spec }) => spec.rarity === rarity).length,
  );
  return roll(f, 'new', pool, odds);
}
