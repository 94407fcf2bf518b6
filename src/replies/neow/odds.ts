import type { Call, Reply } from '../../command-kit/reply.ts';
import type { Odds, OddsQuestion, Seen } from '../../games/api/neow.ts';
import { InputError } from '../../input/error.ts';
import { Catalog } from '../../input/names.ts';
import { listOf } from '../../input/text.ts';
import { byImportance, isMended, isTelling } from '../../neow/odds.ts';
import type { NeowStart } from '../../neow/start.ts';
import { button } from '../buttons.ts';
import { leadLine, oddsPicture, questionSection } from './chances.ts';
import { oddsData, setupData } from './data.ts';
import { oldOddsButton, otherGames, questionMenu, seedButton, seenForm, setupButton } from './follow-ups.ts';
import { setupNote, subtitleOf, unlockWarnings } from './setup-text.ts';

const MOST_QUESTIONS = 4;
const MOST_CHARTS = 3;
const MOST_OUTCOMES = 3;
/** Of one question asked for in full. */
const MOST_OUTCOMES_IN_FULL = 25;

/** The question that `typed` names, or that alone holds it in its title. */
export function findQuestion({ questions }: Odds, typed: string): OddsQuestion {
  if (questions.length === 0) throw new InputError('There are no odds for this run.');
  const entries = questions.map((question) => ({ id: question.key, name: question.title, question }));
  const catalog = new Catalog('question', entries);
  return (catalog.exact(typed)[0] ?? catalog.suggest(typed)[0] ?? catalog.resolve(typed)).question;
}

/** The names of all that the odds take as given. */
export function seenNames({ rules, game }: NeowStart, { act1, offers, cards, fights }: Seen): string[] {
  return [
    ...(act1 ? [rules.firstActs.nameOf(act1)] : []),
    ...offers.map((id) => rules.offers.nameOf(id)),
    ...fights.map((id) => rules.fights.nameOf(id)),
    ...cards.map((id) => game.cards.nameOf(id)),
  ];
}

export function mendedNote({ rules, setup }: NeowStart): string {
  return `The flaw that skewed the odds up to ${rules.lastCorrelatedVersion} is fixed on ${setup.version}`;
}

function headline(start: NeowStart, odds: Odds, lead: OddsQuestion | undefined): string {
  if (isMended(start, start.setup)) {
    return `${mendedNote(start)}, so these are the fair odds. Give me the seed for exact results.`;
  }
  if (!lead) return 'I have no odds for this run. Give me the seed instead.';
  if (!odds.correlated) return 'These are the fair odds. Give me the seed for exact results.';
  return seenNames(start, start.seen).length > 0
    ? leadLine(lead)
    : 'Tell me what you see for sharper odds, or the seed for exact results.';
}

export async function oddsReply(
  start: NeowStart,
  odds: Odds,
  asked: string | undefined,
  call: Call,
  pictures: boolean,
): Promise<Reply> {
  const { rules, seen } = start;
  const ranked = byImportance(odds, seen);
  const telling = ranked.filter((question) => isTelling(odds, question));
  const shown =
    asked === undefined
      ? (telling.length > 0 ? telling : ranked).slice(0, MOST_QUESTIONS)
      : [findQuestion(odds, asked)];
  const most = asked === undefined ? MOST_OUTCOMES : MOST_OUTCOMES_IN_FULL;
  const given = listOf(seenNames(start, seen));
  const taking = seen.pick ? `; taking ${rules.offers.nameOf(seen.pick)}` : '';
  const title = odds.correlated ? 'True odds against fair odds' : 'The odds are fair';
  const subtitle = [subtitleOf(start), given].filter(Boolean).join(' · ');
  const top = headline(start, odds, shown[0]);
  const sections = shown.map((question) => questionSection(question, odds.correlated, most));
  // Where the odds are fair, each question's likeliest outcome tells a player nothing.
  const leads = odds.correlated ? shown.map(leadLine).filter((line) => line !== top) : undefined;
  return {
    headline: top,
    warnings: [...unlockWarnings(start), ...odds.warnings],
    sections: sections.length > 1 ? sections.with(0, { ...sections[0]!, brief: leads }) : sections,
    notes: [...(given ? [`Seen: ${given}${taking}.`] : []), setupNote(start), ...odds.notes],
    pictures: pictures && shown.length > 0 ? [await oddsPicture(shown.slice(0, MOST_CHARTS), title, subtitle)] : [],
    data: { ...setupData(start), ...oddsData(odds) },
    followUps: [
      seedButton(call),
      ...oldOddsButton(start, call),
      button('Say what I see', call, { question: '' }, seenForm(start)),
      setupButton(start, call),
      ...otherGames(start, call),
      ...questionMenu(ranked, call),
    ],
  };
}
