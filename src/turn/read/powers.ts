import { atAscension, type Monster, type Rolled } from '../../combat/monster.ts';
import { Held, type Power } from '../../combat/power.ts';
import { InputError } from '../../input/error.ts';
import { readCardList } from '../../input/lists.ts';
import { makeCard } from '../../run/text/cards.ts';
import { type Draft, LIMITS, type TypedPower, within } from '../../run/text/draft.ts';
import type { Lexicon } from '../../run/text/scan.ts';

export const endsOf = (value: Rolled): readonly [number, number] =>
  typeof value === 'number' ? [value, value] : value;

export function namePower({ power, amount }: Held): string {
  return power.spec.single && amount === 1 ? power.name : `${power.name} ${amount}`;
}

/** A rolled amount is taken at its highest, so that a kill which we promise is one. */
export function builtInPowers(monster: Monster, ascension: number, hpLost: number): Held[] {
  return (monster.powers ?? []).flatMap(([power, amounts]) => {
    const whole = new Held(power, endsOf(atAscension(ascension, amounts))[1]);
    const left = (hpLost > 0 ? power.spec.afterLosing?.(whole.amount, hpLost) : undefined) ?? whole.amount;
    return (left === 0 && !power.spec.staysAtZero) || (left < 0 && !power.spec.signed)
      ? []
      : new Held(power, left, whole.extra);
  });
}

/** The note that takes away a power for which 0 is an amount like any other: `Slow 0 (gone)`. */
const GONE = 'gone';

/** Says that an enemy does not have the power. */
export function nameAbsence({ name, spec }: Power): string {
  return spec.staysAtZero ? `${name} 0 (${GONE})` : `${name} 0`;
}

/** The amount of a power that was typed without one. */
function usualAmount(lexicon: Lexicon, { name, spec }: Power): number {
  const numbers = lexicon.cards.exact(name).flatMap((def) => (def.type === 'power' ? Object.values(def.card().n) : []));
  if (numbers.length === 1 && !spec.signed) return numbers[0]!;
  if (!spec.signed && spec.worth?.lasts !== 'fades' && (spec.countsDown || !spec.worth || spec.worth.lasts === 'once'))
    return 1;
  const suggestion = `Add the number on its icon, such as "${name} 2".`;
  throw new InputError(`How much ${name}?`, { word: name, suggestion });
}

export interface Holder {
  readonly character: string;
  /** An enemy's own powers as it starts a fight. Left out for the player. */
  readonly builtIn?: readonly Held[];
}

/** Which of the powers that share a name is meant on this holder. */
export function powerMeant(lexicon: Lexicon, { matches }: TypedPower, builtIn?: readonly Held[]): Power {
  const forms = Object.entries(lexicon.enemyForms).find((ids) => matches.some(({ id }) => ids.includes(id)));
  const own = matches.find((match) => builtIn?.some(({ power }) => power === match));
  return (forms && lexicon.powers.get(forms[builtIn ? 1 : 0])) || own || matches[0]!;
}

/** A power typed twice keeps the later amount, and one stance replaces another. */
export function settlePowers(
  draft: Draft,
  lexicon: Lexicon,
  typed: readonly TypedPower[],
  { character, builtIn }: Holder,
  already: readonly Held[] = [],
): Held[] {
  within('The number of powers', typed.length, 0, LIMITS.held);
  let powers = [...already];
  for (const each of typed) {
    const { numbers, note } = each;
    const power = powerMeant(lexicon, each, builtIn);
    const own = builtIn?.find((held) => held.power === power);
    const { single, signed, separate } = power.spec;
    const given = single && numbers[0] === -1 ? 1 : numbers[0];
    const amount = given ?? (single ? 1 : (own?.amount ?? usualAmount(lexicon, power)));
    within(power.name, amount, signed ? -LIMITS.number : 0);
    if (given === undefined && !single) draft.assumptions.add(`I took ${power.name} as ${amount}.`);
    const extra = numbers[1] === undefined ? own?.extra : within(power.name, numbers[1], -LIMITS.number);
    const gone = note?.toLowerCase() === GONE;
    const fresh = note?.toLowerCase() === 'new';
    const [entry] = note && !fresh && !gone ? readCardList(lexicon.cards, note) : [];
    const def = entry?.matches.find(({ owner }) => owner === character) ?? entry?.matches[0];
    if (note && !fresh && !gone && !def) draft.unmodelled.add(note.slice(0, 40));
    powers = powers.filter((held) => (held.power !== power || separate) && !(held.power.stance && power.stance));
    if (!gone && (amount !== 0 || power.spec.staysAtZero))
      powers.push(new Held(power, amount, extra, fresh, def && makeCard(lexicon, def, entry!, false)));
  }
  return powers;
}
