import { apply, applyToAll, gain } from '../../../../../combat/apply.ts';
import { type Card, type CardDef, RETAIN_THIS_TURN } from '../../../../../combat/card.ts';
import { pickCards, randomEnemy, roll } from '../../../../../combat/decider.ts';
import { later } from '../../../../../combat/dispatch.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { gainGold } from '../../../../../combat/gold.ts';
import { kill, loseHp } from '../../../../../combat/harm.ts';
import { cardOf, create, draw, exhaust, HAND_LIMIT, poolOf, put, take } from '../../../../../combat/piles.ts';
import { autoPlay, defend, gainEnergy, Play } from '../../../../../combat/play.ts';
import { card } from '../../define.ts';
import { DRAW_CARD, VIGOR, VULNERABLE } from '../../powers/common.ts';
import { BLASPHEMER, COLLECT, FREE_ATTACK, MARK, SIMMERING_RAGE, WAVE_OF_THE_HAND } from '../../powers/watcher.ts';
import { CALM, DIVINITY, enterStance, gainMantra, scry, WRATH } from '../../stances.ts';

const WISHES = ['BecomeAlmighty', 'FameAndFortune', 'LiveForever'];
const FOREIGN_ODDS: Readonly<Record<string, number>> = { common: 0.55, uncommon: 0.3, rare: 0.15 };

/** Three different attacks of any colour. The game rolls a rarity, then a card of it, and starts again on a repeat. */
function foreignAttacks(f: Fight): Card[] {
  const pool = [...poolOf(f, { owner: 'any', type: 'attack' })];
  const odds = pool.map(
    ({ rarity }) => FOREIGN_ODDS[rarity]! / poolOf(f, { owner: 'any', type: 'attack', rarity }).length,
  );
  return Array.from({ length: 3 }, () => {
    const def = roll(f, 'new', [...pool], [...odds]);
    const place = pool.indexOf(def);
    pool.splice(place, 1);
    odds.splice(place, 1);
    return def.spec.created?.(f, def.card()) ?? def.card();
  });
}

export const WATCHER_SKILLS: readonly CardDef[] = [
  card.skill('Defend_P', 1, { n: { block: [5, 8] } }),
  card.skill('Vigilance', 2, {
    n: { block: [8, 12] },
    play(f, p) {
      defend(f, p);
      enterStance(f, CALM);
    },
  }),

  card.skill('Crescendo', [1, 0], { retain: true, exhaust: true, play: (f) => enterStance(f, WRATH) }),
  card.skill('Empty Body', 1, {
    n: { block: [7, 10] },
    play(f, p) {
      defend(f, p);
      enterStance(f, undefined);
    },
  }),
  card.skill('Evaluate', 1, {
    n: { block: [6, 10] },
    play(f, p) {
      defend(f, p);
      create(f, 'Insight', 'draw');
    },
  }),
  card.skill('Halt', 0, {
    n: { block: [3, 4], blockInWrath: [9, 14] },
    play(f, p, n) {
      defend(f, p);
      if (f.player.has(WRATH)) defend(f, p, n.blockInWrath);
    },
  }),
  card.skill('Pressure Points', 1, {
    aim: 'enemy',
    n: { mark: [8, 11] },
    play(f, p, n) {
      apply(f, p.target, MARK, n.mark);
      for (const enemy of f.enemies) if (enemy.has(MARK)) later(f, () => loseHp(f, enemy, enemy.amount(MARK)));
    },
  }),
  card.skill('Prostrate', 0, {
    n: { block: 4, mantra: [2, 3] },
    play(f, p, n) {
      gainMantra(f, n.mantra);
      defend(f, p);
    },
  }),
  card.skill('Protect', 2, { retain: true, n: { block: [12, 16] } }),
  card.skill('Third Eye', 1, {
    n: { block: [7, 9], scry: [3, 5] },
    play(f, p, n) {
      defend(f, p);
      scry(f, n.scry);
    },
  }),
  card.skill('Tranquility', [1, 0], {
    retain: true,
    exhaust: true,
    play: (f) => enterStance(f, CALM),
  }),

  card.skill('Collect', 'X', {
    exhaust: true,
    n: { extraTurns: [0, 1] },
    play: (f, p, n) => gain(f, COLLECT, p.x + n.extraTurns),
  }),
  card.skill('Deceive Reality', 1, {
    n: { block: [4, 7] },
    play(f, p) {
      defend(f, p);
      create(f, 'Safety', 'hand');
    },
  }),
  card.skill('Empty Mind', 1, {
    n: { cards: [2, 3] },
    play(f, _, n) {
      draw(f, n.cards);
      enterStance(f, undefined);
    },
  }),
  card.skill('Foreign Influence', 0, {
    exhaust: true,
    play(f, p) {
      for (const picked of pickCards(f, foreignAttacks(f), 'take', 0, 1))
        create(f, p.card.upgrades > 0 ? picked.with({ turnCost: 0 }) : picked, 'hand');
    },
  }),
  card.skill('Indignation', 1, {
    n: { vulnerable: [3, 5] },
    play: (f, _, n) => (f.player.has(WRATH) ? applyToAll(f, VULNERABLE, n.vulnerable) : enterStance(f, WRATH)),
  }),
  card.skill('Inner Peace', 1, {
    n: { cards: [3, 4] },
    play: (f, _, n) => (f.player.has(CALM) ? draw(f, n.cards) : enterStance(f, CALM)),
  }),
  card.skill('Meditate', 1, {
    n: { cards: [1, 2] },
    play(f, _, n) {
      for (const picked of pickCards(f, f.discard, 'take', n.cards))
        if (take(f, picked, 'discard')) put(f, picked.gaining(RETAIN_THIS_TURN), 'hand');
      enterStance(f, CALM);
      f.turnOver = true;
    },
  }),
  card.skill('Perseverance', 1, {
    retain: true,
    n: { block: [5, 7], growth: [2, 3] },
    retained: (_, held, n) => held.with({ grown: held.grown + n.growth }),
  }),
  card.skill('Pray', 1, {
    n: { mantra: [3, 4] },
    play(f, _, n) {
      gainMantra(f, n.mantra);
      create(f, 'Insight', 'draw');
    },
  }),
  card.skill('Sanctity', 1, {
    n: { block: [6, 9], cards: 2 },
    play(f, p, n) {
      defend(f, p);
      if (f.lastPlayed === 'skill') draw(f, n.cards);
    },
  }),
  card.skill('Simmering Fury', 1, {
    n: { cards: [2, 3] },
    play(f, _, n) {
      gain(f, SIMMERING_RAGE);
      gain(f, DRAW_CARD, n.cards);
    },
  }),
  card.skill('Swivel', 2, {
    n: { block: [8, 11] },
    play(f, p) {
      defend(f, p);
      gain(f, FREE_ATTACK);
    },
  }),
  card.skill('Wave of the Hand', 1, {
    n: { weak: [1, 2] },
    play: (f, _, n) => gain(f, WAVE_OF_THE_HAND, n.weak),
  }),
  card.skill('Worship', 2, {
    retain: [false, true],
    n: { mantra: 5 },
    play: (f, _, n) => gainMantra(f, n.mantra),
  }),
  card.skill('Wreath of Flame', 1, { n: { vigor: [5, 8] }, play: (f, _, n) => gain(f, VIGOR, n.vigor) }),

  card.skill('Alpha', 1, { exhaust: true, innate: [false, true], play: (f) => create(f, 'Beta', 'draw') }),
  card.skill('Blasphemy', 1, {
    exhaust: true,
    retain: [false, true],
    play(f) {
      enterStance(f, DIVINITY);
      gain(f, BLASPHEMER);
    },
  }),
  card.skill('Conjure Blade', 'X', {
    exhaust: true,
    n: { extraHits: [0, 1] },
    play: (f, p, n) => create(f, cardOf(f, 'Expunger').with({ grown: p.x + n.extraHits - 1 }), 'draw'),
  }),
  card.skill('Deus Ex Machina', 'unplayable', {
    exhaust: true,
    n: { miracles: [2, 3] },
    drawn(f, self, n) {
      exhaust(f, [self]);
      create(f, 'Miracle', 'hand', n.miracles);
    },
  }),
  card.skill('Judgment', 1, {
    aim: 'enemy',
    n: { mostHp: [30, 40] },
    play(f, { target }, n) {
      if (target.hp <= n.mostHp) kill(f, target);
    },
  }),
  card.skill('Omniscience', [4, 3], {
    exhaust: true,
    n: { plays: 2 },
    play(f, p, n) {
      const [picked] = pickCards(f, f.draw, 'play');
      if (!picked) return;
      take(f, picked, 'draw');
      autoPlay(f, picked, 'exhaust');
      for (let done = 1; done < n.plays; done++) {
        const target = picked.face.aim === 'enemy' ? randomEnemy(f) : undefined;
        f.arena.content.rules.autoPlay(f, new Play(picked, target ?? p.target, 'copy'));
      }
    },
  }),
  card.skill('Scrawl', [1, 0], { exhaust: true, play: (f) => draw(f, HAND_LIMIT - f.hand.length) }),
  card.skill('Spirit Shield', 2, {
    n: { blockPerCard: [3, 4] },
    play: (f, p, n) => defend(f, p, n.blockPerCard * f.hand.length),
  }),
  card.skill('Vault', [3, 2], {
    exhaust: true,
    play(f) {
      f.extraTurn = true;
      f.turnOver = true;
    },
  }),
  card.skill('Wish', 3, {
    exhaust: true,
    notGenerated: true,
    play(f, p) {
      const options = WISHES.map((id) => cardOf(f, id, p.card.upgrades));
      for (const { def, n } of pickCards(f, options, 'play')) def.spec.play?.(f, p, n);
    },
  }),

  card.skill('Beta', [2, 1], { exhaust: true, play: (f) => create(f, 'Omega', 'draw') }),
  card.skill('Fame and Fortune', 'unplayable', {
    n: { gold: [25, 30] },
    play: (f, _, n) => gainGold(f, n.gold),
  }),
  card.skill('Insight', 0, {
    retain: true,
    exhaust: true,
    n: { cards: [2, 3] },
    play: (f, _, n) => draw(f, n.cards),
  }),
  card.skill('Miracle', 0, {
    retain: true,
    exhaust: true,
    n: { energy: [1, 2] },
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Safety', 1, { retain: true, exhaust: true, n: { block: [12, 16] } }),
];
