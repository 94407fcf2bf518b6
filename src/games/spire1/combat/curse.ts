import type { Fight } from '../../../combat/fight.ts';
import { Held } from '../../../combat/power.ts';
import { PRICES } from '../../../combat/prices.ts';
import { prize } from '../../../combat/prize.ts';

/** A curse joins the deck for good, unless Omamori has a charge left. */
export function gainCurse(f: Fight): void {
  const omamori = f.relics.find(({ power, amount }) => power.id === 'Omamori' && amount > 0);
  if (!omamori) {
    prize(f, { kind: 'curse' }, -PRICES.curse);
    return;
  }
  f.relics = f.relics.with(f.relics.indexOf(omamori), new Held(omamori.power, omamori.amount - 1));
  prize(f, { kind: 'curseWard' }, -PRICES.curseWard);
}
