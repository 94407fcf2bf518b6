import { capitalised, listOf } from '../../input/text.ts';
import type { Line, Step } from '../../solver/line.ts';
import { runsOf, writeLine, writeSteps } from '../../turn/write-line.ts';

export { enemyName, runsOf, stepText } from '../../turn/write-line.ts';

/** Only a combo is longer. */
const MOST_SHOWN = 16;
/** The chance of a later death is a rough forecast, so it is given in steps of this size. */
const RISK_STEP = 0.05;

/** `7`, or `6.5` for an expectation. */
export const amount = (figure: number): string => String(Number(figure.toFixed(1)) + 0);

/** Never rounds a gamble to 0% or 100%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return 'under 1%';
  return whole === 100 && !isSure(chance) ? 'over 99%' : `${whole}%`;
}

export const isSure = (chance: number): boolean => chance > 1 - 1e-9;

export const namesOf = (cards: readonly { readonly name: string }[]): string[] =>
  runsOf(cards.map(({ name }) => name).sort(), (name) => name).map(({ text }) => text);

export const draws = ({ events }: Step): boolean => events.some(({ kind }) => kind === 'draw');

export const stepsText = (steps: readonly Step[]): string => writeSteps(steps, MOST_SHOWN);

export const lineText = (line: Line): string => writeLine(line, MOST_SHOWN);

export function costText(hpLost: number): string {
  return hpLost < -0.05 ? `gain ${amount(-hpLost)} HP` : `lose ${amount(Math.max(0, hpLost))} HP`;
}

/** In the likeliest case an enemy runs off, which can end the fight with no kill. */
export function letsEscape({ ending: { before, after } }: Line): boolean {
  const isFleeing = before.enemies.map(({ alive, move }) => alive && move.shows?.includes('escape'));
  return after.enemies.some(({ alive, hp }, place) => isFleeing[place] && !alive && hp > 0);
}

/** `Lose 7 HP and deal 6.`, then the chances that matter. */
export function figuresText(line: Line): string {
  const { hpLost, damage, win, death, certain } = line;
  const won = letsEscape(line) ? 'The fight ends with an escape.' : 'Lethal: it wins the fight.';
  const figures = listOf([costText(hpLost), `deal ${amount(damage)} damage`]);
  return [
    certain ? `${capitalised(figures)}.` : `On average, ${figures}.`,
    win > 0 && (isSure(win) ? won : `Chance to win this turn: ${percent(win)}.`),
    death > 0 && (isSure(death) ? 'You die.' : `Chance of death: ${percent(death)}.`),
  ]
    .filter(Boolean)
    .join(' ');
}

/** `Later turns should cost about 14 HP. The chance of dying in them is about 20%.` */
export function forecastText({ laterCost, laterDeath }: Line): string {
  const hp = Math.round(laterCost);
  const cost = hp > 0 ? `about ${hp} HP` : 'next to no HP';
  const rounded = Math.min(1 - RISK_STEP, Math.round(laterDeath / RISK_STEP) * RISK_STEP);
  const risk = laterDeath >= RISK_STEP ? ` The chance of dying in them is about ${percent(rounded)}.` : '';
  return `Later turns should cost ${cost}.${risk}`;
}
