import type { Section } from '../../command-kit/reply.ts';
import { countOf, listOf } from '../../input/text.ts';
import type { Branch, Line } from '../../solver/line.ts';
import { costText, draws, isSure, namesOf, percent, stepsText } from './words.ts';

const MOST_GROUPS = 4;
const MOST_DRAWS = 2;

const chanceOf = (group: readonly Branch[]): number => group.reduce((sum, { chance }) => sum + chance, 0);

function wayOn({ picks, steps, win }: Branch): string {
  // What follows a further draw holds only in its likeliest case.
  const further = steps.findIndex(draws);
  const sure = further < 0 ? stepsText(steps) : `${stepsText(steps.slice(0, further + 1))}, and look again`;
  const rest = steps.length === 0 && isSure(win) ? 'nothing more' : sure;
  return picks.length > 0 ? `pick ${listOf(namesOf(picks))}, then ${rest}` : rest;
}

function drawsText(group: readonly Branch[]): string {
  const unpicked = group.filter(({ gained, picks }) => namesOf(gained).join() !== namesOf(picks).join());
  const hands = [...new Set(unpicked.map(({ gained }) => namesOf(gained).join(' & ')))].filter(Boolean);
  const more = hands.length > MOST_DRAWS + 1 ? [countOf(hands.length - MOST_DRAWS, 'other')] : hands.slice(MOST_DRAWS);
  return listOf([...hands.slice(0, MOST_DRAWS), ...more], 'or');
}

function groupText(group: readonly Branch[]): string {
  const chance = chanceOf(group);
  const mean = (of: 'hpLost' | 'win'): number => group.reduce((sum, way) => sum + way.chance * way[of], 0) / chance;
  const win = mean('win');
  const result = `${costText(mean('hpLost'))}${win === 0 ? '' : isSure(win) ? ', lethal' : `, ${percent(win)} lethal`}`;
  return `${[percent(chance), drawsText(group)].filter(Boolean).join(', ')}: ${wayOn(group[0]!)} (${result})`;
}

/** What to do once chance has spoken, with equal ways on as one. */
export function branchSection({ steps, branches }: Line, drawAssumed: string | undefined): Section[] {
  if (branches.length === 0) return [];
  const byWay = new Map<string, Branch[]>();
  for (const branch of branches) byWay.set(wayOn(branch), [...(byWay.get(wayOn(branch)) ?? []), branch]);
  const groups = [...byWay.values()].sort((a, b) => chanceOf(b) - chanceOf(a));
  const rest = groups.slice(MOST_GROUPS).flat();
  const last = steps.at(-1);
  const lines = [
    ...groups.slice(0, MOST_GROUPS).map(groupText),
    ...(rest.length > 0 ? [`${percent(chanceOf(rest))}, anything else: tell me what you got`] : []),
    ...(drawAssumed ? [drawAssumed] : []),
  ];
  return [{ title: `After ${(last?.card ?? last?.potion)?.name ?? 'that'}`, lines }];
}
