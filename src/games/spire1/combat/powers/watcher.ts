import { applyToAll } from '../../../../combat/apply.ts';
import { later } from '../../../../combat/dispatch.ts';
import { damage, gainBlock, loseHp } from '../../../../combat/harm.ts';
import { cardOf, create, draw, reshuffle } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { type Power, power } from '../../../../combat/power.ts';
import { CALM, enterStance, gainMantra, scry, WRATH } from '../stances.ts';
import { WEAK } from './common.ts';

export const BATTLE_HYMN: Power = power({
  name: 'Battle Hymn',
  id: 'BattleHymn',
  worth: { damage: 6 },
  turnStart: (f, self) => create(f, 'Smite', 'hand', self.amount),
});

/** No debuff, so Artifact and Orange Pellets do not save you. It is HP loss, so Intangible and Buffer do. */
export const BLASPHEMER: Power = power({
  name: 'Blasphemer',
  id: 'EndTurnDeath',
  single: true,
  expires: 'turnStart',
  turnStart: (f, self) => loseHp(f, self.owner, 99_999, self.owner),
});

export const BLOCK_RETURN: Power = power({
  name: 'Block Return',
  id: 'BlockReturnPower',
  debuff: true,
  worth: { damage: -2 },
  // Here rather than in `attacked`, because the block is up before the owner's Thorns answer.
  hpLoss(f, self, value, hit) {
    if (hit.kind === 'attack' && hit.source === f.player) gainBlock(f, f.player, self.amount);
    return value;
  },
});

export const COLLECT: Power = power({
  name: 'Collect',
  countsDown: 'turnStart',
  worth: { energy: 2, lasts: 'turns' },
  turnStart: (f) => create(f, cardOf(f, 'Miracle', 1), 'hand'),
});

/** The amount is how fast it grows, and `extra` the energy that it gives next. */
export const DEVA: Power = power({
  name: 'Deva',
  id: 'DevaForm',
  extra: (amount) => amount,
  worth: { energy: 0.6, grows: true },
  turnStartEarly(f, self) {
    gainEnergy(f, self.extra);
    self.set(self.amount, self.extra + self.amount);
  },
});

export const DEVOTION: Power = power({
  name: 'Devotion',
  id: 'DevotionPower',
  worth: { damage: 2 },
  afterDraw: (f, self) => gainMantra(f, self.amount),
});

export const ESTABLISHMENT: Power = power({
  name: 'Establishment',
  id: 'EstablishmentPower',
  worth: { energy: 0.5 },
  retained: (_, self, card) => card.costing(-self.amount),
});

export const FASTING: Power = power({
  name: 'Fasting',
  id: 'EnergyDownPower',
  debuff: true,
  worth: { energy: -1 },
  turnStart: (f, self) => gainEnergy(f, -self.amount),
});

export const FORESIGHT: Power = power({
  name: 'Foresight',
  id: 'WireheadingPower',
  worth: { cards: 0.25 },
  turnStart(f, self) {
    if (f.arena.skims) return;
    if (f.draw.length === 0) reshuffle(f);
    scry(f, self.amount);
  },
});

export const FREE_ATTACK: Power = power({
  name: 'Free Attack Power',
  id: 'FreeAttackPower',
  worth: { energy: 1.2, lasts: 'once' },
  cost: (_, __, value, card) => (card.type === 'attack' ? 0 : value),
  cardPlaying(_, self, { card, origin }) {
    if (card.type === 'attack' && origin !== 'copy') self.add(-1);
  },
});

export const LIKE_WATER: Power = power({
  name: 'Like Water',
  id: 'LikeWaterPower',
  worth: { block: 0.6 },
  turnEndGuard(f, self) {
    if (self.owner.has(CALM)) gainBlock(f, self.owner, self.amount);
  },
});

export const MARK: Power = power({
  name: 'Mark',
  id: 'PathToVictoryPower',
  debuff: true,
  worth: { hp: -0.4 },
});

export const MASTER_REALITY: Power = power({
  name: 'Master Reality',
  id: 'MasterRealityPower',
  single: true,
  worth: { damage: 2 },
  newCard: (_, __, card) => card.upgraded(),
});

export const MENTAL_FORTRESS: Power = power({
  name: 'Mental Fortress',
  id: 'Controlled',
  worth: { block: 1.2 },
  stanceChanged: (f, self) => later(f, () => gainBlock(f, self.owner, self.amount)),
});

export const NIRVANA: Power = power({
  name: 'Nirvana',
  worth: { block: 0.7 },
  scried: (f, self) => later(f, () => gainBlock(f, self.owner, self.amount)),
});

export const OMEGA: Power = power({
  name: 'Omega',
  id: 'OmegaPower',
  worth: { damageToAll: 1 },
  turnEnd: (f, self) => damage(f, 'all', self.amount, self.owner),
});

export const RUSHDOWN: Power = power({
  name: 'Rushdown',
  id: 'Adaptation',
  worth: { cards: 0.6 },
  stanceChanged(f, self, _, entered) {
    if (entered === WRATH && !f.arena.skims) later(f, () => draw(f, self.amount));
  },
});

export const SIMMERING_RAGE: Power = power({
  name: 'Simmering Rage',
  id: 'WrathNextTurnPower',
  single: true,
  expires: 'turnStart',
  turnStart: (f) => enterStance(f, WRATH),
});

export const STUDY: Power = power({
  name: 'Study',
  worth: { cards: 0.7 },
  turnEnd: (f, self) => create(f, 'Insight', 'draw', self.amount),
});

export const WAVE_OF_THE_HAND: Power = power({
  name: 'Wave of the Hand',
  id: 'WaveOfTheHandPower',
  expires: 'roundEnd',
  gainedBlock: (f, self) => later(f, () => applyToAll(f, WEAK, self.amount)),
});
