import type { Fight } from '../../combat/fight.ts';
import { capitalised, listOf } from '../../input/text.ts';
import type { Line, Step } from '../../turn/line.ts';

/** Only a combo is longer. */
const MOST_SHOWN = 16;

/** `7`, or `6.5` for an expectation. */
export const amount = (figure: number): string => String(Number(figure.toFixed(1)) + 0);

/** Never rounds a gamble to 0% or 100%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return 'under 1%';
  return whole === 100 && !isSure(chance) ? 'over 99%' : `${whole}%`;
}

export const isSure = (chance: number): boolean => chance > 1 - 1e-9;

/** With its place in the list where the name alone would not tell. */
export function enemyName({ enemies }: Fight, place: number): string {
  const { name } = enemies[place]!.monster;
  return enemies.filter(({ monster }) => monster.name === name).length > 1 ? `${name} ${place + 1}` : name;
}

/** Runs of equal entries, with the count before any target or picks: `Strike x2 → Louse`. */
export function runsOf<T>(items: readonly T[], textOf: (item: T) => string): { text: string; items: T[] }[] {
  const runs: { text: string; items: T[] }[] = [];
  for (const item of items) {
    if (runs.at(-1)?.text !== textOf(item)) runs.push({ text: textOf(item), items: [] });
    runs.at(-1)!.items.push(item);
  }
  return runs.map(({ text, items: run }) => ({
    text: run.length > 1 ? text.replace(/(?= →| \[|$)/, ` x${run.length}`) : text,
    items: run,
  }));
}

export const namesOf = (cards: readonly { readonly name: string }[]): string[] =>
  runsOf(cards.map(({ name }) => name).sort(), (name) => name).map(({ text }) => text);

export function stepText({ action, card, potion, picks, before }: Step): string {
  const target = action.target >= 0 && before.living.length > 1 ? ` → ${enemyName(before, action.target)}` : '';
  return `${(card ?? potion)?.name}${target}${picks.length > 0 ? ` [${namesOf(picks).join(', ')}]` : ''}`;
}

export const draws = ({ events }: Step): boolean => events.some(({ kind }) => kind === 'draw');

export function stepsText(steps: readonly Step[]): string {
  const runs = runsOf(steps, stepText);
  const hidden = runs.slice(MOST_SHOWN).flatMap(({ items }) => items).length;
  const shown = runs.slice(0, MOST_SHOWN).map(({ text }) => text);
  return steps.length === 0 ? 'end the turn' : shown.join(', ') + (hidden > 0 ? ` and ${hidden} more` : '');
}

export function lineText({ steps, branches }: Line): string {
  const gains = branches.some(({ gained }) => gained.length > 0);
  return stepsText(steps) + (branches.length === 0 ? '' : `, then see what ${gains ? 'you get' : 'happens'}`);
}

export function costText(hpLost: number): string {
  return hpLost < -0.05 ? `gain ${amount(-hpLost)} HP` : `lose ${amount(Math.max(0, hpLost))} HP`;
}

/** `Lose 7 HP and deal 6.`, then the chances that matter. */
export function figuresText({ hpLost, damage, win, death, certain }: Line): string {
  const figures = listOf([costText(hpLost), `deal ${amount(damage)} damage`]);
  return [
    certain ? `${capitalised(figures)}.` : `On average, ${figures}.`,
    win > 0 && (isSure(win) ? 'Lethal: it wins the fight.' : `Chance to win this turn: ${percent(win)}.`),
    death > 0 && (isSure(death) ? 'You die.' : `Chance of death: ${percent(death)}.`),
  ]
    .filter(Boolean)
    .join(' ');
}
