// The pick, and how close the others are.

import { TOSS_UP } from '../../forecast/toss-up.ts';
import { capitalised, listOf } from '../../input/text.ts';
import type { PickAdvice } from '../../pick/advise.ts';
import { SKIP_INDEX } from '../../pick/change.ts';
import type { Weighed } from '../../pick/judge.ts';

/** By the gap in worth. Strong players take a lead of 1 about three times in four. */
const CLOSENESS: readonly (readonly [under: number, words: string])[] = [
  [TOSS_UP, 'about as good'],
  [1, 'close behind'],
  [2.5, 'well behind'],
  [Infinity, 'far behind'],
];

/** A decimal, since choices are often under a point apart. */
export const chanceText = (chance: number): string =>
  chance > 0 && chance < 0.0005 ? 'under 0.1%' : `${(100 * chance).toFixed(1)}%`;

export const isTossUp = (pick: Weighed, rival: Weighed): boolean =>
  rival.death === pick.death && pick.gain - rival.gain < TOSS_UP;

/** A choice in the middle of a sentence. */
export function mention({ asked: { kind }, dilemma }: PickAdvice, { name, index }: Weighed): string {
  if (index === SKIP_INDEX) return { shop: 'buying nothing', changes: 'leaving' }[kind as string] ?? 'a skip';
  if (kind === 'changes' || dilemma.isSealed) return `"${name}"`;
  return kind === 'fire' ? name.replace(/^Rest$/, 'resting').replace(/^Upgrade/, 'upgrading') : name;
}

function orderOf({ asked: { kind }, dilemma, pick }: PickAdvice): string {
  if (pick.index === SKIP_INDEX || kind === 'fire') return pick.name;
  if (kind === 'changes' || dilemma.isSealed) return `Go with "${pick.name}"`;
  if (kind !== 'shop') return `${kind === 'cards' || kind === 'offer' ? 'Take' : capitalised(kind)} ${pick.name}`;
  const bill = pick.changes.reduce((sum, change) => (change.kind === 'gold' ? sum - change.amount : sum), 0);
  return `Buy ${pick.name}, for ${bill} gold`;
}

export function headlineOf(advice: PickAdvice): string {
  const { pick, contenders } = advice;
  const level = contenders.slice(1).filter((rival) => rival.name !== pick.name && isTossUp(pick, rival));
  const names = listOf(level.slice(0, 2).map((rival) => mention(advice, rival)));
  return `${orderOf(advice)}.${names ? ` It is a toss-up with ${names}.` : ''}`;
}

function closenessOf(pick: Weighed, rival: Weighed): string {
  if (rival.death > pick.death) return rival.death === 1 ? 'it kills you' : 'it may kill you';
  return CLOSENESS.find(([under]) => pick.gain - rival.gain < under)![1];
}

export function standingLines({ pick, parts, contenders, asked }: PickAdvice): string[] {
  return contenders.map((choice, at) => {
    const alone = asked.kind === 'shop' && choice.index !== SKIP_INDEX ? ' alone' : '';
    if (at > 0) return `${capitalised(choice.name)}${alone}: ${chanceText(choice.value)}, ${closenessOf(pick, choice)}`;
    return `${parts.length > 1 ? 'That basket' : capitalised(choice.name)}: ${chanceText(choice.value)}`;
  });
}
