import { applyToAll, gain, stack } from '../../../../combat/apply.ts';
import { RETAIN, RETAIN_THIS_TURN } from '../../../../combat/card.ts';
import { pickCards } from '../../../../combat/decider.ts';
import { damage } from '../../../../combat/harm.ts';
import { draw, replaceCard } from '../../../../combat/piles.ts';
import { Self } from '../../../../combat/power.ts';
import { card, power } from '../define.ts';
import { POISON, WEAK } from '../powers/common.ts';
import { tracking } from '../powers/silent.ts';
import type { Patch } from './patch.ts';

const OUTBREAK_EVERY = 3;
const OUTBREAK_DAMAGE = 11;

/** It shows the Poisons applied towards the next outbreak. `extra` is the damage. */
const OUTBREAK = power({
  name: 'Outbreak',
  staysAtZero: true,
  extra: () => OUTBREAK_DAMAGE,
  worth: { damageToAll: 2 },
  powerApplied(f, self, { power: applied, source }) {
    if (applied === POISON && source === self.owner && self.counts(OUTBREAK_EVERY))
      damage(f, 'all', self.extra, self.owner);
  },
});

const TRACKING = tracking((factor) => factor, 2);

const WELL_LAID_PLANS = power({
  name: 'Well-Laid Plans',
  worth: { cards: 0.5 },
  beforeFlush(f, self) {
    if (f.arena.skims) return;
    const loose = f.hand.filter((held) => !held.is(RETAIN | RETAIN_THIS_TURN));
    for (const kept of pickCards(f, loose, 'retain', 0, self.amount))
      replaceCard(f, kept, kept.gaining(RETAIN_THIS_TURN), ['hand']);
  },
});

export const SILENT_0_107: Patch = {
  absent: ['BLADE_SYMPHONY', 'CONCOCT', 'CONCOCT_POWER', 'DOWSING', 'FADE', 'FADE_POWER', 'SIDESTEP'],
  cards: {
    ANTICIPATE: { n: { dexterity: [2, 3] } },
    ASCENDERS_BANE: { notGenerated: false },
    EXPERTISE: { n: { cards: [6, 7] }, play: (f, _, n) => draw(f, n.cards! - f.hand.length) },
    FLICK_FLACK: { n: { damage: [6, 8] } },
    HAZE: { cost: 3, sly: true, n: { weak: 0 } },
    MIRAGE: { cost: [1, 0], exhaust: true },
    NIGHTMARE: { notGenerated: false },
    TRACKING: { n: { amount: 2 }, play: (f, _, n) => gain(f, TRACKING, f.player.has(TRACKING) ? 1 : n.amount) },
    WELL_LAID_PLANS: {
      cost: 1,
      n: { amount: [1, 2] },
      play: (f, _, n) => gain(f, WELL_LAID_PLANS, n.amount),
    },
  },
  own: {
    powers: [OUTBREAK, TRACKING, WELL_LAID_PLANS],
    cards: [
      card.power('Outbreak', 1, {
        n: { harm: [OUTBREAK_DAMAGE, 15], every: OUTBREAK_EVERY },
        play(f, _, n) {
          const held = f.player.held(OUTBREAK);
          if (held) new Self(f, f.player, held).set(held.amount, held.extra + n.harm);
          else stack(f, f.player, OUTBREAK, 0, n.harm);
        },
      }),
      card.skill('Scare', 0, { aim: 'all', exhaust: [true, false], play: (f) => applyToAll(f, WEAK, 1) }),
    ],
  },
};
