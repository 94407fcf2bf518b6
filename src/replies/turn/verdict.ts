// The yes or no that a question in front of the position gets.
import { listOf } from '../../input/text.ts';
import type { TurnWish } from '../../run/text/chatter.ts';
import type { Line } from '../../solver/line.ts';
import type { Answer } from '../../turn/solve.ts';
import { amount, isSure, letsEscape, percent } from './words.ts';

export interface YesOrNo {
  readonly asked: TurnWish;
  /** It was put as "am I dead?", so the words yes and no change places. */
  readonly dying: boolean;
}

const lethalChance = (line: Line): number => (letsEscape(line) ? 0 : line.win);

const ACHIEVES: Readonly<Record<TurnWish, (line: Line) => boolean>> = {
  lethal: (line) => isSure(lethalChance(line)),
  survive: ({ death }) => isSure(1 - death),
  block: ({ hpLost, certain, win }) => hpLost <= 0 && (certain || isSure(win)),
};

const CAN = { lethal: 'you have lethal', survive: 'you can survive', block: 'you can get through with no HP lost' };

function shortfallOf(asked: TurnWish, lines: readonly Line[]): string {
  if (asked === 'lethal') {
    const win = Math.max(...lines.map(lethalChance));
    return `there is no sure lethal${win > 0 ? `, only a chance (${percent(win)})` : ''}`;
  }
  if (asked === 'survive') {
    const death = Math.min(...lines.map((line) => line.death));
    return isSure(death) ? 'you cannot survive' : `the chance of death is ${percent(death)}`;
  }
  const least = lines.reduce((a, b) => (b.hpLost < a.hpLost ? b : a));
  return least.certain
    ? `you lose at least ${amount(least.hpLost)} HP`
    : `there is no sure full block: you lose ${amount(Math.max(0, least.hpLost))} HP on average`;
}

export function verdictOf({ asked, dying }: YesOrNo, { position, lines, complete }: Answer): string {
  if (asked === 'survive' && !position.hpKnown) return "I can't tell without your HP.";
  if (asked !== 'lethal' && position.unknownIntents.length > 0) return "I can't tell without every intent.";
  const [yes, no] = dying ? ['No', 'Yes'] : ['Yes', 'No'];
  const ways = lines.filter(ACHIEVES[asked]);
  const way = ways.find(({ potions }) => potions.length === 0) ?? ways[0];
  if (way) {
    const potions = listOf(way.potions.map(({ name }) => name));
    return `${yes}, ${CAN[asked]}${potions && `, with ${potions}`}.`;
  }
  if (!complete) return 'I found no sure way, but I did not try every line.';
  const isGamble = asked === 'survive' && lines.some(({ death }) => !isSure(death));
  return `${isGamble ? 'Maybe' : no}: ${shortfallOf(asked, lines)}.`;
}
