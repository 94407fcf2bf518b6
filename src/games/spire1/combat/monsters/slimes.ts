import { leave, type Monster, type Move, summon, traitsOf } from '../../../../combat/monster.ts';
import { fromAscension, type MoveOption, type PatternSpec, pick } from '../../../../combat/move-rules.ts';
import { FRAIL, WEAK } from '../powers/common.ts';
import { SPLIT, splitAtHalf } from '../powers/monsters.ts';
import { byTurns, monster, type Spire1MonsterEntry } from './makers.ts';
import { type Amount, action, adds, inflicts, strike, UNKNOWN } from './moves.ts';

const SLIME = { rank: 'normal', act: 1 } as const;

/** The parts of a slime that splits. Each half gets the HP that was left, and they stand on either side of it. */
function splitsInto(
  left: Monster,
  right: Monster,
  moves: readonly Move[],
): Pick<Spire1MonsterEntry, 'moves' | 'powers' | 'reserve' | 'traits' | 'infer'> {
  const split = action(3, 'Split', UNKNOWN, {
    says: `becomes ${left === right ? `two of ${left.name}` : `${left.name} and ${right.name}`}, each with the HP that it had left`,
    splitsInto: [left.id, right.id],
    act(f, me) {
      const { hp } = me;
      const place = f.enemies.indexOf(me);
      // The left half of the boss's acid slime lands beyond where the boss stood.
      const beyond = f.enemies[place - 1]?.monster.id === 'SlimeBoss' ? 1 : 0;
      summon(f, left, { hp, place: place - beyond });
      summon(f, right, { hp, place: place + 2 });
      me.hp = 0;
      leave(f, me);
    },
  });
  return {
    moves: [...moves, split],
    powers: [[SPLIT, 1]],
    reserve: (me) => 0.4 * me.maxHp,
    traits: traitsOf('Split', { lostHp: splitAtHalf }),
    infer(_, me) {
      if (!me.alive || me.hp * 2 > me.maxHp) return;
      // One with a usual move is above half, so it came from a split itself and has less than the usual maximum.
      if (me.attacks || moves.includes(me.move)) me.maxHp = me.hp;
      else me.move = split;
    },
  };
}

const smallTackle = strike(1, 'Tackle', { 0: 3, 2: 4 });
const smallLick = action(2, 'Lick', inflicts(WEAK));
const ACID_S = monster({
  ...SLIME,
  id: 'AcidSlime_S',
  name: 'Acid Slime (S)',
  hp: { 0: [8, 12], 7: [9, 13] },
  pattern: {
    opening: [fromAscension(17, pick(smallTackle, smallLick), smallLick)],
    loop: [byTurns(smallTackle, smallLick)],
  },
});

function acidMoves(spit: Amount, tackle: Amount, size: number): [Move, Move, Move] {
  return [
    strike(1, 'Corrosive Spit', spit, adds('Slimed', size)),
    strike(2, 'Tackle', tackle),
    action(4, 'Lick', inflicts(WEAK, size)),
  ];
}

type HardOdds = Readonly<Record<'spit' | 'tackle' | 'lick', Pick<MoveOption, 'weight' | 'atMax'>>>;

/** The two sizes differ only from ascension 17. */
function acidPattern([spit, tackle, lick]: [Move, Move, Move], hard: HardOdds): PatternSpec {
  const below = pick(
    { move: spit, weight: 30, max: 2, atMax: [0, 55, 45] },
    { move: tackle, weight: 40, max: 1, atMax: [46, 0, 54] },
    { move: lick, weight: 30, max: 2, atMax: [42, 58, 0] },
  );
  const from = pick(
    { move: spit, max: 2, ...hard.spit },
    { move: tackle, max: 2, ...hard.tackle },
    { move: lick, max: 1, ...hard.lick },
  );
  return { loop: [fromAscension(17, below, from)] };
}

const mediumAcid = acidMoves({ 0: 7, 2: 8 }, { 0: 10, 2: 12 }, 1);
const ACID_M = monster({
  ...SLIME,
  id: 'AcidSlime_M',
  name: 'Acid Slime (M)',
  hp: { 0: [28, 32], 7: [29, 34] },
  pattern: acidPattern(mediumAcid, {
    spit: { weight: 40, atMax: [0, 60, 40] },
    tackle: { weight: 40, atMax: [60, 0, 40] },
    lick: { weight: 20, atMax: [48, 52, 0] },
  }),
});

const largeAcid = acidMoves({ 0: 11, 2: 12 }, { 0: 16, 2: 18 }, 2);
const ACID_L = monster({
  ...SLIME,
  id: 'AcidSlime_L',
  name: 'Acid Slime (L)',
  hp: { 0: [65, 69], 7: [68, 72] },
  ...splitsInto(ACID_M, ACID_M, largeAcid),
  pattern: acidPattern(largeAcid, {
    spit: { weight: 40, atMax: [0, 54, 46] },
    tackle: { weight: 30, atMax: [58, 0, 42] },
    lick: { weight: 30, atMax: [52, 48, 0] },
  }),
});

const SPIKE_S = monster({
  ...SLIME,
  id: 'SpikeSlime_S',
  name: 'Spike Slime (S)',
  hp: { 0: [10, 14], 7: [11, 15] },
  pattern: { loop: [strike(1, 'Tackle', { 0: 5, 2: 6 })] },
});

function spikeMoves(
  damage: Amount,
  slimed: number,
  frail: Amount,
): Required<Pick<Spire1MonsterEntry, 'moves' | 'pattern'>> {
  const tackle = strike(1, 'Flame Tackle', damage, adds('Slimed', slimed));
  const lick = action(4, 'Lick', inflicts(FRAIL, frail));
  return {
    moves: [tackle, lick],
    pattern: { loop: [pick({ move: tackle, weight: 30, max: 2 }, { move: lick, weight: 70, max: { 0: 2, 17: 1 } })] },
  };
}

const SPIKE_M = monster({
  ...SLIME,
  id: 'SpikeSlime_M',
  name: 'Spike Slime (M)',
  hp: { 0: [28, 32], 7: [29, 34] },
  ...spikeMoves({ 0: 8, 2: 10 }, 1, 1),
});

const largeSpike = spikeMoves({ 0: 16, 2: 18 }, 2, { 0: 2, 17: 3 });
const SPIKE_L = monster({
  ...SLIME,
  id: 'SpikeSlime_L',
  name: 'Spike Slime (L)',
  hp: { 0: [64, 70], 7: [67, 73] },
  ...splitsInto(SPIKE_M, SPIKE_M, largeSpike.moves),
  pattern: largeSpike.pattern,
});

const bossMoves = [
  action(4, 'Goop Spray', adds('Slimed', { 0: 3, 19: 5 })),
  action(2, 'Preparing', UNKNOWN),
  strike(1, 'Slam', { 0: 35, 4: 38 }),
];
const SLIME_BOSS = monster({
  id: 'SlimeBoss',
  name: 'Slime Boss',
  rank: 'boss',
  act: 1,
  hp: { 0: 140, 9: 150 },
  ...splitsInto(SPIKE_L, ACID_L, bossMoves),
  reserve: (me) => 0.75 * me.maxHp,
  pattern: { loop: bossMoves },
});

export const SLIMES: readonly Monster[] = [ACID_S, ACID_M, ACID_L, SPIKE_S, SPIKE_M, SPIKE_L, SLIME_BOSS];
