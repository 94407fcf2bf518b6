import { gain, tally } from '../../../../combat/apply.ts';
import type { Card, CardDef } from '../../../../combat/card.ts';
import { pickCards } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, kill } from '../../../../combat/harm.ts';
import { create, move, newCards, poolOf } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import type { Power } from '../../../../combat/power.ts';
import { power } from '../define.ts';
import { playTop, transform } from '../effects.ts';
import { STRENGTH, type Temporary, temporary, VIGOR } from './common.ts';

export const EARLIER_PLAYS: Power = tally('Cards played on earlier turns', 'fight');
export const BOLAS_THROWN: Power = tally('Bolas thrown', 'fight');
export const HATCHETS_THROWN: Power = tally('Hatchets thrown', 'fight');

export const COORDINATE: Temporary = temporary('Coordinate', STRENGTH, 1);
export const DARK_SHACKLES: Temporary = temporary('Dark Shackles', STRENGTH, -1);

export const AUTOMATION_CARDS = 10;

/** The amount is the cards left to draw, and `extra` the energy. */
export const AUTOMATION: Power = power({
  name: 'Automation',
  separate: true,
  extra: () => 1,
  worth: { dealt: 1.15 },
  cardDrawn(f, self) {
    if (self.amount > 1) return self.add(-1);
    self.set(AUTOMATION_CARDS);
    gainEnergy(f, self.extra);
  },
});

export const BEACON_OF_HOPE: Power = power({ name: 'Beacon of Hope', single: true });

export const CALAMITY: Power = power({
  name: 'Calamity',
  worth: { cards: 1.5 },
  cardPlayed(f, self, { card }) {
    if (card.type !== 'attack') return;
    for (let done = 0; done < self.amount; done++)
      for (const made of newCards(f, poolOf(f, { type: 'attack' }))) create(f, made, 'hand');
  },
});

export const COVERED: Power = power({ name: 'Covered', single: true, expires: 'roundEnd', takenFactor: () => 0 });

/** A card turns into another of its own pool, or into a colorless one if its pool has none to give. */
function transformations(f: Fight, { def, type }: Card): CardDef[] {
  const rarity = type === 'status' || type === 'curse' ? type : undefined;
  const own = def.rarity === 'special' ? [] : poolOf(f, { owner: def.owner, rarity });
  return (own.length > 0 ? own : poolOf(f, { owner: 'COLORLESS' })).filter((other) => other !== def);
}

export const ENTROPY: Power = power({
  name: 'Entropy',
  worth: { cards: 0.4 },
  afterDraw(f, self) {
    if (f.arena.skims) return;
    for (const card of pickCards(f, f.hand, 'transform', self.amount))
      for (const made of newCards(f, transformations(f, card))) transform(f, card, made);
  },
});

export const FASTEN: Power = power({
  name: 'Fasten',
  worth: { perBlock: 0.6 },
  blockBonus: (_, self, value, card) => (card.tagged('defend') ? value + self.amount : value),
});

export const INTERCEPT: Power = power({
  name: 'Intercept',
  single: true,
  expires: 'roundEnd',
  unsure: 'It is taken to cover one other player.',
  takenFactor: (_, __, value) => value * 2,
});

const FOR_OTHERS = { debuff: true, separate: true, unsure: 'It is taken to be yours, so it helps only the others.' };

export const KNOCKDOWN: Power = power({ name: 'Knockdown', ...FOR_OTHERS, expires: 'turnEnd' });
export const TAG_TEAM: Power = power({ name: 'Tag Team', ...FOR_OTHERS });

export const MAYHEM: Power = power({
  name: 'Mayhem',
  worth: { cards: 1, energy: 1 },
  turnStartPlays(f, self) {
    if (!f.arena.skims) playTop(f, self.amount);
  },
});

export const NO_BLOCK: Power = power({
  name: 'No Block',
  debuff: true,
  worth: { block: -7, lasts: 'turns' },
  blockFactor: () => 0,
  roundEnd: (_, self) => self.add(-1),
});

export const NOSTALGIA: Power = power({
  name: 'Nostalgia',
  worth: { cards: 0.4 },
  destination: (f, self, value, { card: { type } }) =>
    value === 'discard' && (type === 'attack' || type === 'skill') && f.attacksPlayed + f.skillsPlayed < self.amount
      ? 'top'
      : value,
});

export const PANACHE_CARDS = 5;

/** The amount is the cards left to play, and `extra` the damage. */
export const PANACHE: Power = power({
  name: 'Panache',
  separate: true,
  extra: () => 10,
  worth: { dealt: 1.2 },
  turnEnd: (_, self) => self.set(PANACHE_CARDS),
  cardPlayed(f, self) {
    if (self.amount > 1) return self.add(-1);
    self.set(PANACHE_CARDS);
    damage(f, 'all', self.extra, self.owner);
  },
});

export const PREP_TIME: Power = power({
  name: 'Prep Time',
  worth: { damage: 1.2 },
  afterDraw: (f, self) => gain(f, VIGOR, self.amount),
});

export const BOULDER_GROWTH = 5;

export const ROLLING_BOULDER: Power = power({
  name: 'Rolling Boulder',
  separate: true,
  worth: { damageToAll: 1.8 },
  afterDraw(f, self) {
    damage(f, 'all', self.amount, self.owner);
    self.add(BOULDER_GROWTH);
  },
});

export const STRATAGEM: Power = power({
  name: 'Stratagem',
  worth: { cards: 0.5 },
  shuffled: (f, self) => move(f, pickCards(f, f.draw, 'take', self.amount), 'draw', 'hand'),
});

/** The amount is the turns left, and `extra` the damage. */
export const THE_BOMB: Power = power({
  name: 'The Bomb',
  separate: true,
  extra: () => 40,
  worth: { damageToAll: 15, lasts: 'turns' },
  turnEnding(f, self) {
    if (self.amount === 1) damage(f, 'all', self.extra, self.owner);
    self.add(-1);
  },
});

export const THE_GAMBIT: Power = power({
  name: 'The Gambit',
  debuff: true,
  single: true,
  worth: { hp: -15 },
  attacked(f, self, hit) {
    if (hit.lost === 0) return;
    self.remove();
    kill(f, self.owner);
  },
});
