// Monsters' powers that act when their owner dies.

import { apply, stack } from '../../../../combat/apply.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { setMove } from '../../../../combat/monster.ts';
import { ownerOf, rise } from '../../../../combat/move-parts.ts';
import type { Power } from '../../../../combat/power.ts';
import { GOLD_WORTH, PRICES } from '../../../../combat/prices.ts';
import { prize } from '../../../../combat/prize.ts';
import { power } from '../define.ts';
import { rollUnusedHp } from '../monsters/hp.ts';
import { fall, interrupt, isTemporary, lasting, monsterOf, moveOf } from '../monsters/reactions.ts';
import { arrive } from '../monsters/summons.ts';
import { DEXTERITY, STRENGTH } from './common.ts';
import { PAINFUL_STABS, THIEVERY } from './monster-threats.ts';

export const ADAPTABLE: Power = power({
  name: 'Adaptable',
  about: 'it must be killed three times, and each death sheds its Strength and debuffs',
  single: true,
  died: (f, { owner }) => fall(f, owner, 'RESPAWN_MOVE', (held) => [ADAPTABLE, PAINFUL_STABS].includes(held.power)),
});

export const ILLUSION: Power = power({
  name: 'Illusion',
  about: 'each time it dies, it spends a turn on Revive',
  single: true,
  died: (f, { owner }) => fall(f, owner, 'REVIVE_MOVE', (held) => !held.power.hot.debuff || isTemporary(held.power)),
});

export const REATTACH: Power = power({
  name: 'Reattach',
  about: ({ amount }) => `a dead one lies a turn and then rises with ${amount} HP, unless all are down at once`,
  died(f, self) {
    const me = ownerOf(self);
    const { acted } = me;
    if (f.living.length > 0) fall(f, me, 'DEAD_MOVE', (held) => held.power === REATTACH);
    else for (const enemy of f.enemies) enemy.fallen = false;
    // One that has had its turn this round loses no other before it reattaches.
    me.acted = acted;
  },
});

/** The Giant can still be targeted and weakened until it bursts, so it stands at 1 HP, which its traits protect. */
export const STEAM_ERUPTION: Power = power({
  name: 'Steam Eruption',
  about: 'it builds up all fight. At 0 HP you get one more turn to prepare, and then it hits you for all of it',
  worth: { damage: 0.6, lasts: 'once' },
  // A guess: 15 at first, and 3 more for each turn's worth of damage.
  afterLosing: (_, hpLost) => 15 + 3 * Math.floor(hpLost / 25),
  warns(_, { hp, maxHp }, steam) {
    const isNear = hp * 5 <= maxHp;
    return isNear ? `The kill will not end it: a turn later, Steam Eruption hits you for ${steam} or more.` : undefined;
  },
  died(f, self) {
    const me = ownerOf(self);
    if (me.monster?.id !== 'WATERFALL_GIANT') return;
    rise(me, 1);
    me.powers = me.powers.filter((held) => held.power === STEAM_ERUPTION);
    setMove(f, me, moveOf(me, 'ABOUT_TO_BLOW_MOVE'));
  },
});

export const INFESTED: Power = power({
  name: 'Infested',
  about: ({ amount }) => `its death brings ${amount} Wrigglers`,
  died(f) {
    for (let made = 0; made < 4; made++) arrive(f, monsterOf(f, 'WRIGGLER'));
  },
});

export const FULL_STOCK = 2;

export const STOCK: Power = power({
  name: 'Stock',
  about: ({ amount, version }) =>
    `${amount} more take its place in turn, each opening with Boot Up${version === 'v0.107.1' ? '' : ' and 10 HP larger'}`,
  worth: { taken: 0.5 },
  died(f, { amount }) {
    const axebot = monsterOf(f, 'AXEBOT');
    const left = amount - 1;
    const extraHp = f.arena.content.version === 'v0.107.1' ? 0 : 10 * Math.max(0, FULL_STOCK - left);
    const next = arrive(f, axebot, { hp: rollUnusedHp(f, axebot.hp, extraHp) });
    stack(f, next, STOCK, left - FULL_STOCK);
    interrupt(f, next, 'BOOT_UP_MOVE');
  },
});

export const HEIST: Power = power({
  name: 'Heist',
  died: (f, { amount }) => prize(f, { kind: 'stolenGold', amount }, amount * GOLD_WORTH),
});

export const SURPRISE: Power = power({
  name: 'Surprise',
  about: 'its death brings two gremlins, and the fat one runs off with your gold unless you kill it',
  single: true,
  died(f, self) {
    const merc = ownerOf(self);
    // The Merc steals on each of its turns. The Fat Gremlin's HP is rolled first, though it stands last.
    const thefts = f.turn - 1 + Number(merc.acted);
    stack(f, arrive(f, monsterOf(f, 'FAT_GREMLIN')), HEIST, merc.amount(THIEVERY) * thefts);
    arrive(f, monsterOf(f, 'SNEAKY_GREMLIN'), { place: f.enemies.length - 1 });
  },
});

export const SWIPE: Power = power({
  name: 'Swipe',
  about: 'it holds a card from your deck, uncommon if it can. Kill it before it leaves, or the card is gone for good',
  single: true,
  died: (f) => prize(f, { kind: 'stolenCard' }, PRICES.stolenCard),
});

/** What it stole is what it gained. */
function possess(name: string, stat: Power): Power {
  return power({
    name,
    about: `its death gives back the ${stat.name} that it took`,
    single: true,
    died: (f: Fight, { owner }) => apply(f, f.player, stat, Math.max(0, lasting(owner, stat))),
  });
}

export const POSSESS_STRENGTH: Power = possess('Possess Strength', STRENGTH);
export const POSSESS_SPEED: Power = possess('Possess Speed', DEXTERITY);
