import { addTally } from './apply.ts';
import { ask, tellAll } from './dispatch.ts';
import type { Fight } from './fight.ts';
import { hashOfId } from './hash.ts';
import { ON } from './moments.ts';
import { fullWorth, type Power, type Worth } from './power.ts';

export interface OrbSpec {
  readonly id: string;
  readonly name: string;
  /** For an orb that keeps a number of its own: what it starts at. */
  readonly charge?: number;
  /** Its passive fires at the start of the turn rather than at the end. */
  readonly atTurnStart?: boolean;
  /** Counts how many were channelled. */
  readonly tally?: Power;
  /** Returns the new charge, if it changes. */
  passive(f: Fight, orb: Orb): number | undefined;
  evoke(f: Fight, orb: Orb): void;
  /** What its passive does each turn, before Focus. */
  readonly worth: Worth;
}

export interface OrbDef extends OrbSpec {
  readonly hash: number;
  readonly worth: Required<Worth>;
}

export interface Orb {
  readonly def: OrbDef;
  readonly charge: number;
}

export const MOST_ORB_SLOTS = 10;

export function orb(spec: OrbSpec): OrbDef {
  return { ...spec, worth: fullWorth(spec.worth), hash: hashOfId(spec.id) };
}

/** One of an orb's numbers, with Focus. */
export function focused(f: Fight, of: Orb, base: number): number {
  return Math.max(0, ask(f, f.player, ON.orbValue, base, of));
}

/** Evokes the orb in this place `times` times, and removes it. Returns it, if there was one. */
export function evoke(f: Fight, times = 1, place = 0): Orb | undefined {
  f.arena.effort.spend();
  const evoked = f.orbs[place];
  if (!evoked || times <= 0) return undefined;
  f.orbs = f.orbs.toSpliced(place, 1);
  const { cause } = f.arena;
  f.arena.cause = evoked.def.name;
  for (let done = 0; done < times; done++) {
    f.arena.effort.spend();
    evoked.def.evoke(f, evoked);
    tellAll(f, ON.orbEvoked, evoked);
  }
  f.arena.cause = cause;
  return evoked;
}

export function channel(f: Fight, def: OrbDef, count = 1, charge: number = def.charge ?? 0): void {
  for (let done = 0; done < count && f.orbSlots > 0; done++) {
    if (f.orbs.length >= f.orbSlots) evoke(f);
    f.arena.effort.spend(f.orbSlots * 2);
    const channeled = { def, charge };
    f.orbs = [...f.orbs, channeled];
    if (def.tally) addTally(f, def.tally);
    tellAll(f, ON.orbChanneled, channeled);
    if (f.result) break;
  }
}

export function triggerPassive(f: Fight, place: number, times = 1): void {
  const { cause } = f.arena;
  for (let done = 0; done < times; done++) {
    const current = f.orbs[place];
    if (!current) break;
    f.arena.effort.spend(f.orbSlots * 2);
    f.arena.cause = current.def.name;
    const charge = current.def.passive(f, current);
    if (charge !== undefined && f.orbs[place] === current) f.orbs = f.orbs.with(place, { def: current.def, charge });
    if (f.result) break;
  }
  f.arena.cause = cause;
}

/** The passives of the start of the turn, or of its end. */
export function triggerPassives(f: Fight, atTurnStart: boolean): void {
  for (let place = 0; place < f.orbs.length; place++) {
    if ((f.orbs[place]!.def.atTurnStart ?? false) === atTurnStart)
      triggerPassive(f, place, ask(f, f.player, ON.orbTriggers, 1, place));
  }
}

/** Slots are lost from the far end, with any orb in them. */
export function changeOrbSlots(f: Fight, change: number): void {
  f.orbSlots = Math.max(0, Math.min(MOST_ORB_SLOTS, f.orbSlots + change));
  f.orbs = f.orbs.slice(0, f.orbSlots);
}
