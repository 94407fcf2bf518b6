// One line set against another in the figures that a reply states, each as it is rounded there.
import type { Potion } from '../../combat/items.ts';
import { occasionOf, potionWorth } from '../../combat/prices.ts';
import type { Line } from '../../solver/line.ts';
import { forfeitOf, holdingsOf, LATER_DEATH } from '../../solver/valuation.ts';

/** Forecasts of death that are closer than this are not told apart. */
const NOTABLE_RISK = 0.02;

/** The chance of dying in this fight, now or later. */
export const riskOf = ({ death, laterDeath }: Line): number => death + laterDeath;

export const isSafer = (line: Line, other: Line): boolean => riskOf(other) - riskOf(line) >= NOTABLE_RISK;

/** The potions that only `other` uses, and their worth in whole HP. */
export function potionsKept(line: Line, other: Line): { potions: Potion[]; worth: number } {
  const potions = other.potions.filter((potion) => !line.potions.includes(potion));
  const occasion = occasionOf(line.ending.before);
  return { potions, worth: Math.round(potions.reduce((sum, potion) => sum + potionWorth(potion, occasion), 0)) };
}

/** What the line leaves of gold, max HP and the like, in HP and in its likeliest case. Potions are counted apart. */
function keepsakesOf({ ending: { after } }: Line): number {
  const occasion = occasionOf(after);
  return holdingsOf(after, occasion) - forfeitOf(after, occasion);
}

export interface Ledger {
  /** The HP that the line saves on later turns. */
  readonly savedLater: number;
  /** Its whole lead in HP, with potions, keepsakes and the risk of death. Below 0, the figures favour the other line. */
  readonly margin: number;
}

/** `namesKeepsakes`: the reply tells of gold, max HP or the like that only one of the lines gets. */
export function ledgerOf(line: Line, other: Line, namesKeepsakes: boolean): Ledger {
  const outlay = line.hpLost - other.hpLost + potionsKept(other, line).worth - potionsKept(line, other).worth;
  const exact = other.laterCost - line.laterCost;
  // A forecast is given in whole HP, unless rounding would make a good trade look like a bad one.
  const savedLater = exact > 0 && exact >= outlay && Math.round(exact) < outlay ? exact : Math.round(exact);
  const risksDiffer = isSafer(line, other) || isSafer(other, line);
  const safety = risksDiffer ? LATER_DEATH * (riskOf(other) - riskOf(line)) : 0;
  const keepsakes = namesKeepsakes ? keepsakesOf(line) - keepsakesOf(other) : 0;
  return { savedLater, margin: savedLater + safety + keepsakes - outlay };
}
