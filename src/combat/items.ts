import type { Enemy } from './creature.ts';
import { ask } from './dispatch.ts';
import type { Fight } from './fight.ts';
import { hashOfId } from './hash.ts';
import { type Handlers, ON } from './moments.ts';
import { Held, type Power, type PowerSpec, power } from './power.ts';

export interface RelicSpec extends Handlers, Pick<PowerSpec, 'id' | 'counterWorth' | 'unsure'> {
  /** Its counter where none is given, worked out from the rest of the position. By default 0. */
  counter?(f: Fight): number;
  /** Its counter carries over from fight to fight. */
  readonly keepsCounter?: boolean;
  /** What is then assumed, to follow "I assumed that": `Pen Nib is at 0`. Only for a counter that can change this turn. */
  readonly assumes?: string;
}

/** Held like a power, with its counter as the amount. One that does nothing in a fight has only a name. */
export interface Relic extends Power {
  readonly spec: RelicSpec & PowerSpec;
}

export function relic(name: string, spec: RelicSpec = {}): Relic {
  return power({ ...spec, name });
}

export const givesEnergy = ({ handlers }: Relic): boolean => handlers[ON.energyPerTurn.index] !== undefined;

export interface PotionSpec {
  readonly id?: string;
  readonly rarity: 'common' | 'uncommon' | 'rare' | 'special';
  /** The character who finds it, if only one does. */
  readonly owner?: string;
  readonly aimed?: boolean;
  readonly potency?: number;
  /** Left out for a potion that cannot be drunk in a fight. */
  use?(f: Fight, potency: number, target: Enemy): void;
  usable?(f: Fight): boolean;
  /** Called once for all copies, and perhaps when there are none: look in `f.potions`. */
  readonly watch?: Handlers;
  readonly unsure?: string;
}

/** What a potion does, without what its game's catalog says of it. */
export type PotionRules = Omit<PotionSpec, 'id' | 'rarity' | 'owner'>;

export interface Potion {
  readonly id: string;
  readonly name: string;
  readonly hash: number;
  readonly spec: PotionSpec;
  readonly watcher: Held | undefined;
}

export function potion(name: string, spec: PotionSpec): Potion {
  const { id = name, watch } = spec;
  return { id, name, hash: hashOfId(id), spec, watcher: watch && new Held(power({ ...watch, name }), 1) };
}

/** Into the first empty slot, if there is one. */
export function obtainPotion(f: Fight, obtained: Potion): void {
  const slot = f.potions.indexOf(undefined);
  if (slot < 0 || ask(f, f.player, ON.refusesPotions, false)) return;
  f.arena.watch(obtained.watcher);
  f.potions = f.potions.with(slot, obtained);
}
