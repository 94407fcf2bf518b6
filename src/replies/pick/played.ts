import type { Section } from '../../command-kit/reply.ts';
import { capitalised, countOf } from '../../input/text.ts';
import type { PickAdvice } from '../../pick/advise.ts';
import type { Showing } from '../../pick/bouts.ts';
import { mention } from './verdict.ts';

/** With fewer, a margin is itself too unsure. */
const LEAST_BOUTS = 10;

function findingOf(advice: PickAdvice, [, ...rivals]: readonly Showing[], bouts: number): string {
  if (bouts < LEAST_BOUTS) return 'That is too few fights to tell.';
  const [ahead] = rivals.filter(({ lead, margin }) => lead > margin).sort((a, b) => b.lead - a.lead);
  if (ahead) {
    const lead = `${Math.round(ahead.lead)} ± ${Math.ceil(ahead.margin)} HP`;
    return `In this act ${mention(advice, ahead.contender)} does better, by ${lead}. The pick counts the whole run.`;
  }
  const isClear = rivals.every(({ lead, margin }) => lead < -margin);
  return isClear ? 'That bears the pick out.' : 'None beats the pick by more than luck.';
}

export function playedSection(advice: PickAdvice, showings: readonly Showing[], bouts: number): Section {
  const fights = advice.trials.some(({ stage }) => stage === 'elites') ? 'elite and boss fight' : 'boss fight';
  const line = ({ contender, win, hpLeft }: Showing, at: number): string => {
    const name = at === 0 && advice.parts.length > 1 ? 'That basket' : capitalised(contender.name);
    return `${name}: ${Math.round(100 * win)}% won, ${Math.round(hpLeft)} HP left`;
  };
  return {
    title: `${countOf(bouts, fights)} each, on the same luck`,
    lines: [...showings.map(line), findingOf(advice, showings, bouts)],
  };
}
