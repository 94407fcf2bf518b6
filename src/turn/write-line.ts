// A line in the words that `read-line.ts` reads back.
import type { Card } from '../combat/card.ts';
import type { Fight } from '../combat/fight.ts';
import { writeCard } from '../run/text/cards.ts';
import type { Line, Step } from '../solver/line.ts';

/** With its place in the list where the name alone would not tell. */
export function enemyName({ enemies }: Fight, place: number): string {
  const { name } = enemies[place]!.monster;
  return enemies.filter(({ monster }) => monster.name === name).length > 1 ? `${name} ${place + 1}` : name;
}

/** With all that sets it apart from other copies: `Strike (Sharp 2)`. */
export function fullName({ arena }: Fight, card: Card): string {
  return writeCard(arena.content, arena.character, card, true);
}

/** The name alone, unless a different card among `cards` has it too. */
function cardName(f: Fight, card: Card, cards: readonly Card[]): string {
  const hasTwin = cards.some(({ name, hash }) => name === card.name && hash !== card.hash);
  return hasTwin ? fullName(f, card) : card.name;
}

/** Runs of equal entries, with the count before any target or picks: `Strike x2 → Louse`. */
export function runsOf<T>(items: readonly T[], textOf: (item: T) => string): { text: string; items: T[] }[] {
  const runs: { text: string; items: T[] }[] = [];
  for (const item of items) {
    const text = textOf(item);
    if (runs.at(-1)?.text !== text) runs.push({ text, items: [] });
    runs.at(-1)!.items.push(item);
  }
  return runs.map(({ text, items: run }) => ({
    text: run.length > 1 ? text.replace(/(?= →| \[|$)/, ` x${run.length}`) : text,
    items: run,
  }));
}

export function stepText({ action, card, potion, choices, before, events }: Step): string {
  const name = card ? cardName(before, card, before.hand) : potion?.name;
  const target = action.target >= 0 && before.living.length > 1 ? ` → ${enemyName(before, action.target)}` : '';
  // Another outcome of a draw may offer a twin that this one does not.
  const drawable = events.some(({ kind }) => kind === 'draw') ? [...before.draw, ...before.discard] : [];
  const brackets = choices.map(({ offered, picked }) => {
    const rivals = [...offered, ...drawable];
    const names = runsOf(picked, (each) => cardName(before, each, rivals)).map(({ text }) => text);
    return ` [${names.join(', ') || 'none'}]`;
  });
  return `${name}${target}${brackets.join('')}`;
}

/** Past `mostRuns` runs of equal steps, the rest are only counted. */
export function writeSteps(steps: readonly Step[], mostRuns: number = Infinity): string {
  if (steps.length === 0) return 'end the turn';
  const runs = runsOf(steps, stepText);
  const hidden = runs.slice(mostRuns).flatMap(({ items }) => items).length;
  const shown = runs.slice(0, mostRuns).map(({ text }) => text);
  return shown.join(', ') + (hidden > 0 ? ` and ${hidden} more` : '');
}

export function writeLine({ steps, branches }: Line, mostRuns?: number): string {
  const text = writeSteps(steps, mostRuns);
  if (branches.length === 0) return text;
  const gains = branches.some(({ gained }) => gained.length > 0);
  return `${text}, then see what ${gains ? 'you get' : 'happens'}`;
}
