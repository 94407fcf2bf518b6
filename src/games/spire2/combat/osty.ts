// Osty is kept as a power of the player's, with his HP as its amount and his maximum as its second number. So he is
// copied, hashed and typed like any other.
import { addTally, remove, tally } from '../../../combat/apply.ts';
import { Creature } from '../../../combat/creature.ts';
import { tellAll } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import type { Hit } from '../../../combat/harm.ts';
import { ON } from '../../../combat/moments.ts';
import type { Play } from '../../../combat/play.ts';
import { Held, type Power } from '../../../combat/power.ts';
import { power } from './define.ts';

export const OSTY: Power = power({ name: 'Osty', id: 'OSTY', extra: (hp) => hp, worth: { block: 1, lasts: 'once' } });

/** Stands for him as the source or target of a hit. It holds no state. */
export const OSTY_BODY: Creature = Object.freeze(new Creature(1, 1)) as Creature;

export const OSTY_ATTACKS: Power = tally('Osty attacks', 'turn');

/** 0 while he is dead. */
export const ostyHp = (f: Fight): number => f.player.amount(OSTY);
export const ostyMaxHp = (f: Fight): number => f.player.held(OSTY)?.extra ?? 0;

function setOsty(f: Fight, hp: number, maxHp: number): void {
  remove(f.player, OSTY);
  if (hp > 0) f.player.powers = [...f.player.powers, new Held(OSTY, Math.min(hp, maxHp), maxHp)];
}

export function summonOsty(f: Fight, amount: number): void {
  if (amount <= 0) return;
  setOsty(f, ostyHp(f) + amount, ostyMaxHp(f) + amount);
  f.arena.trace?.push({ kind: 'power', target: f.player, power: OSTY, amount, cause: f.arena.cause });
  tellAll(f, ON.summoned, amount);
}

export function healOsty(f: Fight, amount: number): void {
  if (ostyHp(f) > 0) setOsty(f, ostyHp(f) + amount, ostyMaxHp(f));
}

/** Returns what he could not take. Without `amount`, he dies. */
export function hurtOsty(f: Fight, amount: number = ostyHp(f)): number {
  const lost = Math.min(ostyHp(f), amount);
  if (lost <= 0) return amount;
  setOsty(f, ostyHp(f) - lost, ostyMaxHp(f));
  const died = ostyHp(f) === 0;
  tellAll(f, ON.petLostHp, lost);
  if (died) tellAll(f, ON.petDied);
  return amount - lost;
}

/** The card's attack, made by Osty. Nothing happens without him. */
export function ostyAttack(
  f: Fight,
  { card, target }: Play,
  base: number = card.damage,
  hits: number = card.face.hits,
): Hit[] {
  if (ostyHp(f) === 0) return [];
  const { aim } = card.face;
  const landed = f.arena.content.rules.attack(f, {
    source: OSTY_BODY,
    target: aim === 'all' || aim === 'random' ? aim : target,
    base,
    hits,
    card,
  });
  addTally(f, OSTY_ATTACKS);
  return landed;
}
