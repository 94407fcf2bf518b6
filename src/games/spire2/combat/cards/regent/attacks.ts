import { addTally, apply, gain, tallied } from '../../../../../combat/apply.ts';
import type { Card, CardDef, Numbers } from '../../../../../combat/card.ts';
import { pickCards } from '../../../../../combat/decider.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { create, draw, HAND_LIMIT, move, PILES, replaceCard, take } from '../../../../../combat/piles.ts';
import { attack, autoPlay, defend, type Play } from '../../../../../combat/play.ts';
import { card } from '../../define.ts';
import { forge } from '../../effects.ts';
import { DRAW_CARDS_NEXT_TURN, ENERGY_NEXT_TURN, lend, type Temporary, VULNERABLE, WEAK } from '../../powers/common.ts';
import { CARDS_CREATED, CRUSH_UNDER, DYING_STAR, hitsOn, PARRY, putBack, SEEKING_EDGE } from '../../powers/regent.ts';
import { gainStars, STARS_GAINED } from '../../stars.ts';

const COLORLESS_POOLS = ['COLORLESS', 'EVENT', 'TOKEN'];

const hasStarCost = ({ face }: Card): boolean => face.stars !== undefined;

function attackAndExpose(f: Fight, p: Play, n: Numbers<'debuffs'>): void {
  attack(f, p);
  for (const enemy of p.card.face.aim === 'all' ? f.living : [p.target]) {
    apply(f, enemy, WEAK, n.debuffs);
    apply(f, enemy, VULNERABLE, n.debuffs);
  }
}

function attackAndSap(marker: Temporary): (f: Fight, p: Play, n: Numbers<'loss'>) => void {
  return (f, p, n) => {
    attack(f, p);
    for (const enemy of f.living) lend(f, enemy, marker, n.loss);
  };
}

export const REGENT_ATTACKS: readonly CardDef[] = [
  card.attack('STRIKE_REGENT', 1, { tags: ['strike'], n: { damage: [6, 9] } }),
  card.attack('Falling Star', 0, { stars: 2, n: { damage: [8, 12], debuffs: 1 }, play: attackAndExpose }),
  card.attack('Astral Pulse', 0, { stars: 3, aim: 'all', n: { damage: [6, 8], hits: 2 } }),
  card.attack('Celestial Might', 2, { n: { damage: 6, hits: [3, 4] } }),
  card.attack('Collision Course', 0, {
    n: { damage: [10, 14] },
    play(f, p) {
      attack(f, p);
      create(f, 'DEBRIS', 'hand');
    },
  }),
  card.attack('Crescent Spear', 1, {
    stars: 1,
    n: { damage: 8, perCard: [2, 3] },
    play(f, p, n) {
      // It counts itself.
      const count = PILES.reduce((sum, pile) => sum + f[pile].filter(hasStarCost).length, 1);
      attack(f, p, p.card.damage + n.perCard * count);
    },
  }),
  card.attack('Crush Under', 1, {
    aim: 'all',
    n: { damage: [8, 9], loss: [1, 2] },
    play: attackAndSap(CRUSH_UNDER),
  }),
  card.attack('Guiding Star', 1, {
    stars: 1,
    n: { damage: [12, 13], cards: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      gain(f, DRAW_CARDS_NEXT_TURN, n.cards);
    },
  }),
  card.attack('Photon Cut', 1, {
    n: { damage: [10, 13], cards: [1, 2], back: 1 },
    play(f, p, n) {
      attack(f, p);
      draw(f, n.cards);
      putBack(f, n.back);
    },
  }),
  card.attack('Solar Strike', 1, {
    tags: ['strike'],
    n: { damage: [9, 10], stars: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      gainStars(f, n.stars);
    },
  }),
  card.attack('Wrought in War', 1, {
    n: { damage: [7, 9], forge: [7, 9] },
    play(f, p, n) {
      attack(f, p);
      forge(f, n.forge);
    },
  }),
  card.attack('Devastate', 1, { stars: 4, n: { damage: [35, 45] } }),
  card.attack('Gamma Blast', 0, { stars: 3, n: { damage: [13, 18], debuffs: 2 }, play: attackAndExpose }),
  card.attack('Hegemony', 2, {
    n: { damage: [15, 18], energy: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      gain(f, ENERGY_NEXT_TURN, n.energy);
    },
  }),
  card.attack('Kingly Kick', 4, {
    n: { damage: [27, 35] },
    drawn: (f, copy) => replaceCard(f, copy, copy.costing(-1), ['hand']),
  }),
  card.attack('Kingly Punch', 1, {
    n: { damage: [8, 10], growth: [4, 6] },
    drawn: (f, copy, n) => replaceCard(f, copy, copy.with({ grown: copy.grown + n.growth }), ['hand']),
  }),
  card.attack('Knockout Blow', 3, {
    n: { damage: [30, 38], stars: 5 },
    play(f, p, n) {
      if (attack(f, p).some(({ killed }) => killed)) gainStars(f, n.stars);
    },
  }),
  card.attack('Lunar Blast', 0, {
    n: { damage: [4, 5] },
    play: (f, p) => attack(f, p, p.card.damage, f.skillsPlayed),
  }),
  card.attack('Radiate', 0, {
    aim: 'all',
    n: { damage: [3, 4], perStar: 1 },
    play: (f, p, n) => attack(f, p, p.card.damage, n.perStar * tallied(f, STARS_GAINED)),
  }),
  card.attack('Shining Strike', 1, {
    tags: ['strike'],
    n: { damage: [8, 11], stars: 2 },
    play(f, p, n) {
      attack(f, p);
      gainStars(f, n.stars);
      if (p.destination === 'discard') p.destination = 'top';
    },
  }),
  card.attack('Stardust', 0, {
    stars: 'X',
    aim: 'random',
    n: { damage: [5, 7] },
    play: (f, p) => attack(f, p, p.card.damage, p.x),
  }),
  card.attack('Supermassive', 1, {
    n: { damage: 5, perCard: [3, 4] },
    play: (f, p, n) => attack(f, p, p.card.damage + n.perCard * tallied(f, CARDS_CREATED)),
    watch: {
      cardCreated(f, _, __, byPlayer) {
        if (byPlayer) addTally(f, CARDS_CREATED);
      },
    },
  }),
  card.attack('Beat into Shape', 1, {
    n: { damage: [5, 7], forge: [5, 7] },
    play(f, p, n) {
      const earlier = tallied(f, hitsOn(f, p.target));
      attack(f, p);
      forge(f, n.forge * (1 + earlier));
    },
    watch: { dealtAttack: (f, _, hit) => addTally(f, hitsOn(f, hit.target)) },
  }),
  card.attack('Bombardment', 3, {
    exhaust: true,
    n: { damage: [18, 24] },
    watch: {
      turnStartPlays(f) {
        for (const copy of f.exhaust) if (copy.id === 'BOMBARDMENT' && take(f, copy, 'exhaust')) autoPlay(f, copy);
      },
    },
  }),
  card.attack('Comet', 0, { stars: 5, n: { damage: [33, 44], debuffs: 3 }, play: attackAndExpose }),
  card.attack('Crash Landing', 1, {
    aim: 'all',
    n: { damage: [21, 26] },
    play(f, p) {
      attack(f, p);
      create(f, 'DEBRIS', 'hand', HAND_LIMIT - f.hand.length);
    },
  }),
  card.attack('Dying Star', 1, {
    stars: 3,
    aim: 'all',
    ethereal: true,
    n: { damage: [9, 11], loss: [9, 11] },
    play: attackAndSap(DYING_STAR),
  }),
  card.attack('Heavenly Drill', 'X', {
    n: { damage: [8, 10], doublesAt: 4 },
    play: (f, p, n) => attack(f, p, p.card.damage, p.x >= n.doublesAt ? p.x * 2 : p.x),
  }),
  card.attack('Heirloom Hammer', 2, {
    n: { damage: [20, 25] },
    play(f, p) {
      attack(f, p);
      const colorless = f.hand.filter(({ def }) => COLORLESS_POOLS.includes(def.owner));
      for (const picked of pickCards(f, colorless, 'copy')) create(f, picked, 'hand');
    },
  }),
  card.attack('Make It So', 0, {
    n: { damage: [6, 9], skills: 3 },
    watch: {
      cardPlayed(f, _, p) {
        if (p.card.type !== 'skill') return;
        const isDue = (copy: Card): boolean => copy.id === 'MAKE_IT_SO' && f.skillsPlayed % copy.n.skills! === 0;
        for (const pile of PILES) if (pile !== 'hand') move(f, f[pile].filter(isDue), pile, 'hand');
      },
    },
  }),
  card.attack('Seven Stars', [2, 1], { stars: 7, aim: 'all', n: { damage: 7, hits: 7 } }),
  card.attack('Meteor Shower', 0, {
    stars: 2,
    aim: 'all',
    n: { damage: [14, 21], debuffs: 2 },
    play: attackAndExpose,
  }),
  card.attack('Minion Dive Bomb', 0, { tags: ['minion'], exhaust: true, n: { damage: [13, 16] } }),
  card.attack('Minion Strike', 0, {
    tags: ['strike', 'minion'],
    exhaust: true,
    n: { damage: [6, 9], cards: 1 },
    play(f, p, n) {
      attack(f, p);
      draw(f, n.cards);
    },
  }),
  card.attack('Sovereign Blade', [2, 1], {
    retain: true,
    n: { damage: 10 },
    hitsAll: (f) => f.player.has(SEEKING_EDGE),
    play(f, p) {
      attack(f, p);
      if (f.player.has(PARRY)) defend(f, p, f.player.amount(PARRY));
    },
  }),
];
