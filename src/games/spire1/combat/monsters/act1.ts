import { apply } from '../../../../combat/apply.ts';
import type { Monster, Move } from '../../../../combat/monster.ts';
import { type MoveCondition, pick, when } from '../../../../combat/move-rules.ts';
import { RITUAL, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import { CURL_UP, ENTANGLED, SPORE_CLOUD } from '../powers/monsters.ts';
import { monster, rolledOnce } from './makers.ts';
import { assume, hasShown, recognise } from './mid-fight.ts';
import { action, at, blocks, gains, inflicts, marks, strike } from './moves.ts';

const NORMAL = { rank: 'normal', act: 1 } as const;

function cultist(): Monster {
  const ritual = { 0: 3, 2: 4, 17: 5 };
  const incantation = action(3, 'Incantation', {
    ...gains(RITUAL, ritual),
    act: (f, me) => apply(f, me, RITUAL, at(f, ritual), me, 1),
  });
  return monster({
    ...NORMAL,
    id: 'Cultist',
    name: 'Cultist',
    hp: { 0: [48, 54], 7: [50, 56] },
    pattern: { opening: [incantation], loop: [strike(1, 'Dark Strike', 6)] },
    infer(f, me) {
      if (me.attacks) assume(f, me, RITUAL, ritual);
    },
  });
}

function jawWorm(): Monster {
  const chomp = strike(1, 'Chomp', { 0: 11, 2: 12 });
  const bellow = action(2, 'Bellow', gains(STRENGTH, { 0: 3, 2: 4, 17: 5 }), blocks({ 0: 6, 17: 9 }));
  const thrash = strike(3, 'Thrash', 7, blocks(5));
  const usual = pick(
    { move: chomp, weight: 25, max: 1, atMax: [0, 59.1, 40.9] },
    { move: bellow, weight: 45, max: 1, atMax: [43.7, 0, 56.3] },
    { move: thrash, weight: 30, max: 2, atMax: [35.7, 64.3, 0] },
  );
  return monster({
    ...NORMAL,
    id: 'JawWorm',
    name: 'Jaw Worm',
    hp: { 0: [40, 44], 7: [42, 46] },
    pattern: { opening: [chomp], loop: [usual] },
  });
}

function louse(id: string, name: string, hp: Monster['hp'], other: Move): Monster {
  const { damage, part, picked } = rolledOnce({ 0: 5, 2: 6 }, 2);
  const bite = strike(3, 'Bite', damage, part);
  return monster({
    ...NORMAL,
    id,
    name,
    hp,
    powers: [[CURL_UP, { 0: [3, 7], 7: [4, 8], 17: [9, 12] }]],
    pattern: {
      loop: [pick({ move: bite, weight: 75, max: 2 }, { move: other, weight: 25, max: { 0: 2, 17: 1 } })],
      picked: picked(bite),
    },
    infer: recognise(bite, (me) => me.hits === 1),
  });
}

function fungiBeast(): Monster {
  const bite = strike(1, 'Bite', 6);
  const grow = action(2, 'Grow', gains(STRENGTH, { 0: 3, 2: 4, 17: 5 }));
  return monster({
    ...NORMAL,
    id: 'FungiBeast',
    name: 'Fungi Beast',
    hp: { 0: [22, 28], 7: [24, 28] },
    powers: [[SPORE_CLOUD, 2]],
    pattern: { loop: [pick({ move: bite, weight: 60, max: 2 }, { move: grow, weight: 40, max: 1 })] },
  });
}

const SLAVER = { ...NORMAL, hp: { 0: [46, 50], 7: [48, 52] } } as const;

function blueSlaver(): Monster {
  const stab = strike(1, 'Stab', { 0: 12, 2: 13 });
  const rake = strike(4, 'Rake', { 0: 7, 2: 8 }, inflicts(WEAK, { 0: 1, 17: 2 }));
  return monster({
    ...SLAVER,
    id: 'SlaverBlue',
    name: 'Blue Slaver',
    pattern: { loop: [pick({ move: stab, weight: 60, max: 2 }, { move: rake, weight: 40, max: { 0: 2, 17: 1 } })] },
  });
}

function redSlaver(): Monster {
  const NET_THROWN = 0;
  const stab = strike(1, 'Stab', { 0: 13, 2: 14 });
  const entangle = action(2, 'Entangle', inflicts(ENTANGLED), marks(NET_THROWN));
  const scrape = strike(3, 'Scrape', { 0: 8, 2: 9 }, inflicts(VULNERABLE, { 0: 1, 17: 2 }));
  const hasNet: MoveCondition = { says: 'it has not used Entangle', holds: (_, me) => !me.recall(NET_THROWN) };
  const withNet = pick(
    { move: stab, weight: 0 },
    { move: entangle, weight: 25 },
    { move: scrape, weight: 75, max: { 0: 2, 17: 1 }, atMax: [75, 25, 0] },
  );
  const withoutNet = pick({ move: stab, weight: 45, max: 2 }, { move: scrape, weight: 55, max: { 0: 2, 17: 1 } });
  return monster({
    ...SLAVER,
    id: 'SlaverRed',
    name: 'Red Slaver',
    pattern: { opening: [stab], loop: [when(hasNet, withNet, withoutNet)] },
    infer(f, me) {
      if (f.player.has(ENTANGLED) || hasShown(me, entangle)) me.remember(NET_THROWN, 1);
    },
  });
}

export const ACT_1: readonly Monster[] = [
  cultist(),
  jawWorm(),
  louse(
    'FuzzyLouseNormal',
    'Red Louse',
    { 0: [10, 15], 7: [11, 16] },
    action(4, 'Grow', gains(STRENGTH, { 0: 3, 17: 4 })),
  ),
  louse('FuzzyLouseDefensive', 'Green Louse', { 0: [11, 17], 7: [12, 18] }, action(4, 'Spit Web', inflicts(WEAK, 2))),
  fungiBeast(),
  blueSlaver(),
  redSlaver(),
];
