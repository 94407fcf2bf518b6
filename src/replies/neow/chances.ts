import type { Picture, Section } from '../../command-kit/reply.ts';
import type { Chance, OddsQuestion } from '../../games/api/neow.ts';
import { capitalised, countOf, listOf } from '../../input/text.ts';

const MOST_NAMED = 4;
const MOST_RULED_OUT_NAMED = 6;
const MOST_BARS = 10;

/** Rounding never makes a chance look like 0% or 100%. */
function percent(share: number): string {
  if (share < 0.001) return '<0.1%';
  if (share > 0.995) return '>99%';
  const hundredths = Math.round(share * 10_000);
  return `${share < 0.1 ? Math.round(hundredths / 10) / 10 : Math.round(hundredths / 100)}%`;
}

function chanceText({ outcomes }: OddsQuestion, outcome: Chance): string {
  if (outcome.impossible) return 'impossible';
  return outcomes.every((other) => other === outcome || other.impossible) ? 'certain' : percent(outcome.chance);
}

const fairText = (fair: number): string => (fair === 0 ? '0%' : fair === 1 ? '100%' : percent(fair));
const total = (outcomes: readonly Chance[], of: 'chance' | 'fair'): number =>
  outcomes.reduce((sum, outcome) => sum + outcome[of], 0);

/** The likeliest first, except that a few outcomes keep their natural order. */
function inOrder({ outcomes }: OddsQuestion): readonly Chance[] {
  return outcomes.length <= MOST_NAMED ? outcomes : outcomes.toSorted((a, b) => b.chance - a.chance);
}

function outcomeLine(question: OddsQuestion, outcome: Chance, correlated: boolean): string {
  const fair = correlated ? ` (fair ${fairText(outcome.fair)})` : '';
  return `${outcome.name} ${chanceText(question, outcome)}${fair}`;
}

/** `If …`, as a sentence. */
function conditionOf({ condition }: OddsQuestion): string | undefined {
  return condition && `${capitalised(condition).replace(/\.$/, '')}.`;
}

function marginOf({ margin }: OddsQuestion): string | undefined {
  return margin > 0 ? `Sampled: ±${Math.ceil(margin * 1000) / 10} points.` : undefined;
}

/** The one figure to remember. Of two outcomes the first is the one asked about, as with yes and no. */
export function leadLine(question: OddsQuestion): string {
  const { title, outcomes, condition } = question;
  const top = outcomes.length === 2 ? outcomes[0]! : outcomes.reduce((a, b) => (b.chance > a.chance ? b : a));
  return [`${title}: ${outcomeLine(question, top, true)}.`, condition && conditionOf(question)]
    .filter(Boolean)
    .join(' ');
}

function outcomeLines(question: OddsQuestion, correlated: boolean, most: number): string[] {
  const all = inOrder(question);
  if (all.length <= MOST_NAMED) return all.map((outcome) => outcomeLine(question, outcome, correlated));
  const unmet = all.filter(({ impossible, chance, fair }) => !impossible && chance === 0 && fair > 0);
  const possible = all.filter(({ chance }) => chance > 0);
  const ruledOut = all.filter(({ impossible, fair }) => impossible && fair > 0);
  const even = possible.length > most && possible.every(({ chance }) => Math.abs(chance - possible[0]!.chance) < 1e-6);
  const named = even ? [] : possible.length <= most + 1 ? possible : possible.slice(0, most);
  const rest = possible.slice(named.length);
  const fair = (share: number): string => (correlated ? ` (fair ${fairText(share)})` : '');
  const few = (label: string, outcomes: readonly Chance[]): string | false => {
    const names =
      outcomes.length <= MOST_RULED_OUT_NAMED ? listOf(outcomes.map(({ name }) => name)) : `${outcomes.length} others`;
    return outcomes.length > 0 && `${label}: ${names}${fair(total(outcomes, 'fair'))}`;
  };
  return [
    ...named.map((outcome) => outcomeLine(question, outcome, correlated)),
    even && `Any of ${rest.length}, each ${percent(rest[0]!.chance)}${fair(rest[0]!.fair)}`,
    !even && rest.length > 0 && `${rest.length} more: ${percent(total(rest, 'chance'))}${fair(total(rest, 'fair'))}`,
    few('Practically never', unmet),
    few('Impossible', ruledOut),
  ].filter((line) => typeof line === 'string');
}

/** A question with its condition, its `most` likeliest outcomes and its margin. */
export function questionSection(question: OddsQuestion, correlated: boolean, most: number): Section {
  const lines = [conditionOf(question), ...outcomeLines(question, correlated, most), marginOf(question)];
  return { title: question.title, lines: lines.filter((line) => line !== undefined) };
}

function barsOf(question: OddsQuestion) {
  const all = inOrder(question);
  const drawn = all.length <= MOST_BARS ? all : all.slice(0, MOST_BARS - 1);
  const rest = all.slice(drawn.length);
  const bars = drawn.map((outcome) => ({ ...outcome, label: chanceText(question, outcome) }));
  if (rest.length === 0) return bars;
  const chance = total(rest, 'chance');
  const label = rest.every(({ impossible }) => impossible) ? 'impossible' : percent(chance);
  return [...bars, { name: countOf(rest.length, 'other'), chance, fair: total(rest, 'fair'), label }];
}

export async function oddsPicture(
  questions: readonly OddsQuestion[],
  title: string,
  subtitle: string,
): Promise<Picture> {
  const { drawOdds } = await import('../../render/odds.ts');
  const charts = questions.map((question) => ({
    title: question.title,
    caption: [conditionOf(question), marginOf(question)].filter(Boolean).join(' '),
    bars: barsOf(question),
  }));
  return {
    name: 'odds.png',
    alt: `Bar charts of the true odds against the fair odds. ${questions.map(leadLine).join(' ')}`,
    png: await drawOdds({ title, subtitle, charts }),
  };
}
