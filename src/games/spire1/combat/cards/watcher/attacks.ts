import { apply } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { later } from '../../../../../combat/dispatch.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { gainBlock, isFatal } from '../../../../../combat/harm.ts';
import { create, draw, HAND_LIMIT, move } from '../../../../../combat/piles.ts';
import { attack, defend, gainEnergy } from '../../../../../combat/play.ts';
import { PRICES } from '../../../../../combat/prices.ts';
import { prize } from '../../../../../combat/prize.ts';
import { card } from '../../define.ts';
import { VULNERABLE, WEAK } from '../../powers/common.ts';
import { BLOCK_RETURN } from '../../powers/watcher.ts';
import { CALM, enterStance, mantraGained, scry, WRATH } from '../../stances.ts';

/** Each copy that is in the discard pile now comes back, if it is still there and the hand has room by then. */
function returnFromDiscard(f: Fight, id: string): void {
  for (const copy of f.discard) {
    if (copy.id !== id) continue;
    later(f, () => {
      if (f.hand.length < HAND_LIMIT) move(f, [copy], 'discard', 'hand');
    });
  }
}

export const WATCHER_ATTACKS: readonly CardDef[] = [
  card.attack('Strike_P', 1, { tags: ['strike'], n: { damage: [6, 9] } }),
  card.attack('Eruption', [2, 1], {
    n: { damage: 9 },
    play(f, p) {
      attack(f, p);
      enterStance(f, WRATH);
    },
  }),

  card.attack('Bowling Bash', 1, {
    n: { damage: [7, 10] },
    play: (f, p) => attack(f, p, p.card.damage, f.living.length),
  }),
  card.attack('Consecrate', 0, { aim: 'all', n: { damage: [5, 8] } }),
  card.attack('Crush Joints', 1, {
    n: { damage: [8, 10], vulnerable: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      if (f.lastPlayed === 'skill') apply(f, p.target, VULNERABLE, n.vulnerable);
    },
  }),
  card.attack('Cut Through Fate', 1, {
    n: { damage: [7, 9], scry: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      scry(f, n.scry);
      draw(f, 1);
    },
  }),
  card.attack('Empty Fist', 1, {
    n: { damage: [9, 14] },
    play(f, p) {
      attack(f, p);
      enterStance(f, undefined);
    },
  }),
  card.attack('Flurry of Blows', 0, {
    n: { damage: [4, 6] },
    watch: { stanceChanged: (f) => returnFromDiscard(f, 'FlurryOfBlows') },
  }),
  card.attack('Flying Sleeves', 1, { retain: true, n: { damage: [4, 6], hits: 2 } }),
  card.attack('Follow-Up', 1, {
    n: { damage: [7, 11] },
    play(f, p) {
      attack(f, p);
      if (f.lastPlayed === 'attack') gainEnergy(f, 1);
    },
  }),
  card.attack('Just Lucky', 0, {
    n: { damage: [3, 4], block: [2, 3], scry: [1, 2] },
    play(f, p, n) {
      scry(f, n.scry);
      defend(f, p);
      attack(f, p);
    },
  }),
  card.attack('Sash Whip', 1, {
    n: { damage: [8, 10], weak: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      if (f.lastPlayed === 'attack') apply(f, p.target, WEAK, n.weak);
    },
  }),

  card.attack('Carve Reality', 1, {
    n: { damage: [6, 10] },
    play(f, p) {
      attack(f, p);
      create(f, 'Smite', 'hand');
    },
  }),
  card.attack('Conclude', 1, {
    aim: 'all',
    n: { damage: [12, 16] },
    play(f, p) {
      attack(f, p);
      f.turnOver = true;
    },
  }),
  card.attack('Fear No Evil', 1, {
    n: { damage: [8, 11] },
    play(f, p) {
      // The hit may change the intent.
      const { attacks } = p.target;
      attack(f, p);
      if (attacks) enterStance(f, CALM);
    },
  }),
  card.attack('Reach Heaven', 2, {
    n: { damage: [10, 15] },
    play(f, p) {
      attack(f, p);
      create(f, 'ThroughViolence', 'draw');
    },
  }),
  card.attack('Sands of Time', 4, {
    retain: true,
    n: { damage: [20, 26] },
    retained: (_, held) => held.costing(-1),
  }),
  card.attack('Signature Move', 2, {
    n: { damage: [30, 40] },
    playable(f, self) {
      const place = f.hand.indexOf(self);
      return f.hand.every((held, at) => at === place || held.type !== 'attack');
    },
  }),
  card.attack('Talk to the Hand', 1, {
    exhaust: true,
    n: { damage: [5, 7], blockReturn: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, BLOCK_RETURN, n.blockReturn);
    },
  }),
  card.attack('Tantrum', 1, {
    n: { damage: 3, hits: [3, 4] },
    play(f, p) {
      attack(f, p);
      enterStance(f, WRATH);
      if (p.destination === 'discard') p.destination = 'draw';
    },
  }),
  card.attack('Wallop', 2, {
    n: { damage: [9, 12] },
    landed: (f, { lost }) => gainBlock(f, f.player, lost),
  }),
  card.attack('Weave', 0, {
    n: { damage: [4, 6] },
    watch: {
      scried(f, _, seen) {
        if (seen > 0) returnFromDiscard(f, 'Weave');
      },
    },
  }),
  card.attack('Wheel Kick', 2, {
    n: { damage: [15, 20], cards: 2 },
    play(f, p, n) {
      attack(f, p);
      draw(f, n.cards);
    },
  }),
  card.attack('Windmill Strike', 2, {
    tags: ['strike'],
    retain: true,
    n: { damage: [7, 10], growth: [4, 5] },
    retained: (_, held, n) => held.with({ grown: held.grown + n.growth }),
  }),

  card.attack('Brilliance', 1, {
    n: { damage: [12, 16] },
    play: (f, p) => attack(f, p, p.card.damage + mantraGained(f)),
  }),
  card.attack('Lesson Learned', 2, {
    exhaust: true,
    notGenerated: true,
    n: { damage: [10, 13] },
    play(f, p) {
      if (isFatal(attack(f, p))) prize(f, { kind: 'upgrade' }, PRICES.upgrade);
    },
  }),
  card.attack('Ragnarok', 3, { aim: 'random', n: { damage: [5, 6], hits: [5, 6] } }),

  // Its `grown` counts hits beyond the first, not damage.
  card.attack('Expunger', 1, {
    n: { damage: [9, 15] },
    unsure: 'One made on an earlier turn is counted as a single hit.',
    play: (f, p, n) => attack(f, p, n.damage, 1 + p.card.grown),
  }),
  card.attack('Smite', 1, { retain: true, exhaust: true, n: { damage: [12, 16] } }),
  card.attack('Through Violence', 0, { retain: true, exhaust: true, n: { damage: [20, 30] } }),
];
