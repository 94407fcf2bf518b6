// A doubt as a question, and its candidates as buttons.

import type { Rival } from '../../coach/plan.ts';
import { type Sighting, settled } from '../../coach/sighting.ts';
import { packSighting } from '../../command-kit/carried-sighting.ts';
import type { Call, FollowUp } from '../../command-kit/reply.ts';
import type { Doubt } from '../../screen/reading.ts';
import { button } from '../buttons.ts';

/** With Edit, a row. */
const MOST_BUTTONS = 4;

const SUBJECTS = {
  seed: 'the seed',
  hp: 'your HP',
  gold: 'your gold',
  floor: 'the floor',
  ascension: 'the ascension',
  deckSize: "your deck's count",
  energy: 'your energy',
  block: 'your block',
  stars: 'your Stars count',
};

export function questionOf(doubt: Doubt): string {
  if (!('index' in doubt)) return `Which is ${SUBJECTS[doubt.field]}?`;
  const place = doubt.index + 1;
  const subjects = {
    cards: `card ${place}`,
    relics: `offer ${place}`,
    enemyHp: `the HP of enemy ${place}`,
    attack: `the attack of enemy ${place}`,
  };
  return `Which is ${subjects[doubt.field]}?`;
}

export function candidatesOf(seen: Sighting, doubt: Doubt): Rival[] {
  return doubt.candidates.map((candidate, at) => ({
    label: [candidate].flat().join('/'),
    options: { read: packSighting(settled(seen, doubt, at)) },
  }));
}

export const menuOf = (label: string, call: Call, entries: readonly Rival[]): FollowUp => ({
  kind: 'menu',
  label,
  call,
  entries,
});

export function buttonsOf(call: Call, entries: readonly Rival[]): FollowUp[] {
  return entries.slice(0, MOST_BUTTONS).map(({ label, options }) => button(label, call, options));
}
