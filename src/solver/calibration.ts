// From what self-play would lose later to what a player who follows the advice does. A line's value follows its HP, so
// that the advice agrees with the figures shown. The risk of death keeps its full weight, which errs on the safe side.
import type { Calibration } from './evaluator.ts';
import type { Line } from './line.ts';
import type { Estimate } from './play-out.ts';

/** With `revalues` false the line keeps its value, as under a goal that does not weigh later turns in HP. */
export function calibrated(line: Line, calibration: Calibration | undefined, revalues: boolean): Line {
  if (!calibration) return line;
  const laterCost = calibration.hp * line.laterCost;
  const odds = calibration.deathOdds * line.laterDeath;
  const laterDeath = odds / (odds + 1 - line.laterDeath);
  return { ...line, laterCost, laterDeath, value: line.value + (revalues ? line.laterCost - laterCost : 0) };
}

/** The same for a difference between two forecasts. */
export function calibratedChange(change: Estimate, calibration: Calibration | undefined): Estimate {
  if (!calibration) return change;
  const hpLost = calibration.hp * change.hpLost;
  return { value: change.value + change.hpLost - hpLost, hpLost, death: calibration.deathOdds * change.death };
}
