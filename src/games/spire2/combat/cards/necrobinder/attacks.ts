import { addTally, apply, applyToAll, gain, tallied } from '../../../../../combat/apply.ts';
import { ALREADY_PLAYED, type Card, type CardDef, ETHEREAL, RETAIN } from '../../../../../combat/card.ts';
import { type Purpose, pickCards, randomCards } from '../../../../../combat/decider.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { cardOf, changeCards, create, draw, move, PILES, replaceCard } from '../../../../../combat/piles.ts';
import { attack, defend, type Play } from '../../../../../combat/play.ts';
import { type Held, isDebuff, type Power } from '../../../../../combat/power.ts';
import { PRICES } from '../../../../../combat/prices.ts';
import { prize } from '../../../../../combat/prize.ts';
import { card } from '../../define.ts';
import { hurtOsty, OSTY_ATTACKS, ostyAttack, ostyHp, ostyMaxHp } from '../../osty.ts';
import { DEBILITATE, DOOM, lend, type Temporary, VULNERABLE } from '../../powers/common.ts';
import { DRAWN_THIS_TURN, ETHEREAL_PLAYED, HANG, SIC_EM, VEILPIERCER } from '../../powers/necrobinder-attacks.ts';

const BY_OSTY = { tags: ['osty'], play: (f: Fight, p: Play) => ostyAttack(f, p) };

function grantKeyword(f: Fight, keyword: number, purpose: Purpose): void {
  const without = f.hand.filter((held) => !held.is(keyword));
  for (const picked of pickCards(f, without, purpose)) replaceCard(f, picked, picked.gaining(keyword), ['hand']);
}

const isTemporary = (of: Power): of is Temporary => 'stat' in of;

/** A temporary loss stays temporary: its marker brings it along, so it is taken out of the stat's own amount. */
function spreadDebuffs(f: Fight, p: Play, powers: readonly Held[]): void {
  const debuffs = powers.filter(({ power, amount }) => isDebuff(power, amount));
  const lent = (stat: Power): number =>
    debuffs.reduce((sum, { power, amount }) => sum + (isTemporary(power) && power.stat === stat ? amount : 0), 0);
  for (const enemy of f.living) {
    if (enemy === p.target) continue;
    for (const { power, amount } of debuffs) {
      if (isTemporary(power)) lend(f, enemy, power, amount);
      else apply(f, enemy, power, amount < 0 ? Math.min(0, amount + lent(power)) : amount);
    }
  }
}

export const NECROBINDER_ATTACKS: readonly CardDef[] = [
  card.attack('STRIKE_NECROBINDER', 1, { tags: ['strike'], n: { damage: [6, 9] } }),
  card.attack('Unleash', 1, {
    ...BY_OSTY,
    n: { damage: [6, 9], perHp: 1 },
    play: (f, p, n) => ostyAttack(f, p, p.card.damage + n.perHp * ostyHp(f)),
  }),
  card.attack('Blight Strike', 1, {
    tags: ['strike'],
    n: { damage: [8, 10] },
    play(f, p) {
      // Blocked damage counts too.
      for (const hit of attack(f, p)) apply(f, hit.target, DOOM, hit.blocked + hit.lost);
    },
  }),
  card.attack('Defile', 1, { ethereal: true, n: { damage: [13, 17] } }),
  card.attack('Drain Power', 1, {
    n: { damage: [10, 12], cards: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      const upgradable = f.discard.filter((held) => held.upgradable);
      for (const held of randomCards(f, upgradable, n.cards)) replaceCard(f, held, held.upgraded(), ['discard']);
    },
  }),
  card.attack('Fear', 1, {
    ethereal: true,
    n: { damage: [7, 8], vulnerable: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, VULNERABLE, n.vulnerable);
    },
  }),
  card.attack('Flatten', 2, {
    ...BY_OSTY,
    n: { damage: [12, 16] },
    watch: { cost: (f, _, cost, { id }) => (id === 'FLATTEN' && tallied(f, OSTY_ATTACKS) > 0 ? 0 : cost) },
  }),
  card.attack('Graveblast', 1, {
    exhaust: [true, false],
    n: { damage: [4, 6] },
    play(f, p) {
      attack(f, p);
      move(f, pickCards(f, f.discard, 'take'), 'discard', 'hand');
    },
  }),
  card.attack('Poke', 0, { ...BY_OSTY, n: { damage: [6, 9] } }),
  card.attack('Reap', 3, { retain: true, n: { damage: [27, 33] } }),
  card.attack('Reave', 1, {
    n: { damage: [10, 13], souls: 1 },
    play(f, p, n) {
      attack(f, p);
      create(f, cardOf(f, 'SOUL', p.card.upgrades), 'draw', n.souls);
    },
  }),
  card.attack('Sculpting Strike', 1, {
    tags: ['strike'],
    n: { damage: [9, 12] },
    play(f, p) {
      attack(f, p);
      grantKeyword(f, ETHEREAL, 'exhaust');
    },
  }),
  card.attack('Snap', 1, {
    ...BY_OSTY,
    n: { damage: [7, 10] },
    play(f, p) {
      ostyAttack(f, p);
      grantKeyword(f, RETAIN, 'retain');
    },
  }),
  card.attack('Sow', 1, { aim: 'all', retain: true, n: { damage: [8, 11] } }),
  card.attack('Bone Shards', 1, {
    ...BY_OSTY,
    aim: 'all',
    n: { damage: [9, 12], block: [9, 12] },
    play(f, p) {
      if (ostyHp(f) === 0) return;
      ostyAttack(f, p);
      defend(f, p);
      hurtOsty(f);
    },
  }),
  card.attack('Bury', 4, { n: { damage: [52, 63] } }),
  card.attack('Death March', 1, {
    n: { damage: [8, 9], perCard: [4, 6] },
    play: (f, p, n) => attack(f, p, p.card.damage + n.perCard * tallied(f, DRAWN_THIS_TURN)),
    watch: {
      cardDrawn(f) {
        if (f.phase !== 'drawing') addTally(f, DRAWN_THIS_TURN);
      },
    },
  }),
  card.attack('Debilitate', 1, {
    n: { damage: [10, 12], turns: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, DEBILITATE, n.turns);
    },
  }),
  card.attack('Fetch', 0, {
    ...BY_OSTY,
    n: { damage: [3, 6], cards: 1 },
    play(f, p, n) {
      const draws = ostyHp(f) > 0 && !p.card.is(ALREADY_PLAYED);
      ostyAttack(f, p);
      if (draws) draw(f, n.cards);
      p.card = p.card.gaining(ALREADY_PLAYED);
    },
    watch: { turnStartEarly: (f) => changeCards(f, PILES, (held) => held.losing(ALREADY_PLAYED)) },
  }),
  card.attack('High Five', 2, {
    ...BY_OSTY,
    aim: 'all',
    n: { damage: [11, 13], vulnerable: [2, 3] },
    playable: (f) => ostyHp(f) > 0,
    play(f, p, n) {
      if (ostyHp(f) === 0) return;
      ostyAttack(f, p);
      applyToAll(f, VULNERABLE, n.vulnerable);
    },
  }),
  card.attack('Pull from Below', 1, {
    n: { damage: [5, 7] },
    play: (f, p) => attack(f, p, p.card.damage, tallied(f, ETHEREAL_PLAYED)),
  }),
  card.attack('Rattle', 1, {
    ...BY_OSTY,
    n: { damage: [7, 9] },
    play: (f, p) => ostyAttack(f, p, p.card.damage, 1 + tallied(f, OSTY_ATTACKS)),
  }),
  card.attack('Right Hand Hand', 0, {
    ...BY_OSTY,
    n: { damage: [4, 6], leastCost: 2 },
    watch: {
      cardPlayed(f, _, p) {
        const isDue = (copy: Card): boolean => copy.id === 'RIGHT_HAND_HAND' && p.cost >= copy.n.leastCost!;
        move(f, f.discard.filter(isDue), 'discard', 'hand');
      },
    },
  }),
  card.attack('Severance', 2, {
    n: { damage: [13, 18] },
    play(f, p) {
      attack(f, p);
      for (const pile of ['draw', 'discard', 'hand'] as const) create(f, 'SOUL', pile);
    },
  }),
  card.attack("Sic 'Em", 1, {
    ...BY_OSTY,
    n: { damage: [5, 6], summon: [3, 4] },
    play(f, p, n) {
      ostyAttack(f, p);
      apply(f, p.target, SIC_EM, n.summon);
    },
  }),
  card.attack('Veilpiercer', 1, {
    n: { damage: [10, 13] },
    play(f, p) {
      attack(f, p);
      gain(f, VEILPIERCER);
    },
  }),
  card.attack("Banshee's Cry", [9, 7], {
    aim: 'all',
    n: { damage: 33, discount: 2 },
    created: (f, copy) => copy.costing(-copy.n.discount! * tallied(f, ETHEREAL_PLAYED)),
    watch: {
      cardPlayed(f, _, p) {
        if (p.card.is(ETHEREAL))
          changeCards(f, PILES, (held) => (held.id === 'BANSHEES_CRY' ? held.costing(-held.n.discount!) : held));
      },
    },
  }),
  card.attack('Eradicate', 'X', {
    retain: true,
    n: { damage: [11, 14] },
    play: (f, p) => attack(f, p, p.card.damage, p.x),
  }),
  card.attack('Hang', 1, {
    n: { damage: [10, 13] },
    play(f, p) {
      attack(f, p);
      apply(f, p.target, HANG, Math.max(2, p.target.amount(HANG)));
    },
  }),
  card.attack('Misery', 0, {
    retain: [false, true],
    n: { damage: [7, 9] },
    play(f, p) {
      // As they stood before the hit, so they spread from a target that it kills.
      const { powers } = p.target;
      attack(f, p);
      spreadDebuffs(f, p, powers);
    },
  }),
  card.attack('Soul Storm', 1, {
    n: { damage: 9, perSoul: [4, 6] },
    play: (f, p, n) => attack(f, p, p.card.damage + n.perSoul * f.exhaust.filter(({ id }) => id === 'SOUL').length),
  }),
  card.attack('Squeeze', 3, {
    ...BY_OSTY,
    n: { damage: [25, 30], perCard: [5, 6] },
    play(f, p, n) {
      const others = PILES.reduce((sum, pile) => sum + f[pile].filter((held) => held.tagged('osty')).length, 0);
      ostyAttack(f, p, p.card.damage + n.perCard * others);
    },
  }),
  card.attack('The Scythe', 2, {
    exhaust: true,
    n: { damage: 13, growth: [5, 7] },
    play(f, p, n) {
      attack(f, p);
      prize(f, { kind: 'growth', card: p.card, amount: n.growth }, n.growth * PRICES.lastingDamage);
      p.card = p.card.with({ grown: p.card.grown + n.growth });
    },
  }),
  card.attack("Time's Up", 2, {
    retain: [false, true],
    n: { perDoom: 1 },
    play: (f, p, n) => attack(f, p, p.card.damage + n.perDoom * p.target.amount(DOOM)),
  }),
  card.attack('Protector', [1, 0], {
    ...BY_OSTY,
    n: { damage: [10, 15], perHp: 1 },
    play: (f, p, n) => ostyAttack(f, p, p.card.damage + n.perHp * ostyMaxHp(f)),
  }),
];
