import { type Call, type FollowUp, type Reply, type Section, withOptions } from '../../command-kit/reply.ts';
import type { OddsQuestion, Prophecy } from '../../games/api/neow.ts';
import { modifierNames } from '../../games/modifiers.ts';
import { listOf } from '../../input/text.ts';
import { actAgrees, firstActOf } from '../../neow/agreement.ts';
import type { Fit } from '../../neow/fit.ts';
import { byImportance, type Glimpse, isMended } from '../../neow/odds.ts';
import type { SeedReading } from '../../neow/reading.ts';
import type { NeowStart } from '../../neow/start.ts';
import { seedDoubts } from '../../run/seed-text.ts';
import { button, sameRunButton } from '../buttons.ts';
import { oddsPicture, questionSection } from './chances.ts';
import { oddsData, offerData, setupData } from './data.ts';
import { oldOddsButton, otherGames, otherSeats, seenForm, setupButton } from './follow-ups.ts';
import { findQuestion, mendedNote, seenNames } from './odds.ts';
import { offerSections, offersLine, offersPicture, omenSections, pcOnlyWarnings } from './offers.ts';
import { differences, optionsFor, setupNote, subtitleOf, unlockWarnings } from './setup-text.ts';

const MOST_QUESTIONS = 2;
const MOST_OUTCOMES = 2;

function headline(given: NeowStart, fit: SeedReading): string {
  const { verdict, setup, prophecy } = fit;
  if (verdict === 'none') return 'No version, seat or unlocks that I tried fit what you see.';
  const act = firstActOf(prophecy);
  const actLine = act && actAgrees(given, prophecy) ? `Act 1 is ${given.rules.firstActs.nameOf(act)}.` : undefined;
  const parts = [
    verdict === 'found' && `What you see fits ${differences(given, setup, fit)}.`,
    prophecy.offers.length > 0 ? offersLine(prophecy) : "I can't tell Neow's offers for this run.",
    actLine,
  ];
  return parts.filter(Boolean).join(' ');
}

function fitWarnings(given: NeowStart, fit: SeedReading): string[] {
  const { verdict, rivals, prophecy } = fit;
  const { seen, rules } = given;
  const rolled = rules.firstActs.nameOf(firstActOf(prophecy) ?? '');
  const thin = seen.offers.length < prophecy.offers.length && seen.cards.length < 3;
  const more = thin ? 'all the offers' : 'more of the cards that you are shown';
  const others = listOf(rivals.map((rival) => `(${differences(given, rival, fit)})`));
  return [
    verdict === 'none' &&
      'Check the seed and the character. Mods, dailies and custom runs change Neow too. Below is what I expected, so do not rely on it.',
    verdict === 'unchecked' && "I can't check what you see against this seed.",
    verdict === 'found' && thin && `So little can fit by chance. Tell me ${more} to be sure.`,
    !thin && rivals.length > 0 && `It also fits ${others}, with other results. Tell me ${more} to be sure.`,
    verdict !== 'none' &&
      !actAgrees(given, prophecy) &&
      `The seed rolls ${rolled}, but the lobby or a young profile can override that. The offers stay the same.`,
  ].filter((warning) => typeof warning === 'string');
}

function modifierWarnings({ run }: NeowStart): string[] {
  if (!run?.modifiers?.length) return [];
  return [
    `This run has ${modifierNames(run.modifiers)}, which I do not count. Below is a standard run on its seed: Neow may offer you none of it.`,
  ];
}

/** A seed's length is only a sign, so it gives way to a stated version and to offers that agree. */
function versionHint({ guessed, rules, setup, seen, opening }: NeowStart, { verdict }: Fit): string | undefined {
  const confirmed = (seen.offers.length > 0 && verdict !== 'none') || opening?.offers !== undefined;
  return guessed.has('version') && !confirmed ? rules.versionHint(setup) : undefined;
}

/** `start` under the setup that fits, in which whatever was found is no longer assumed. */
function refit(start: NeowStart, { setup }: Fit): NeowStart {
  const found = optionsFor(start, setup);
  const guessed = new Set([...start.guessed].filter((guess) => !(guess in found)));
  return { ...start, setup, guessed, unlocksAssumed: start.unlocksAssumed && !('unlocks' in found) };
}

/** A capsule's question stands under two keys. */
const isFirstOfTitle = ({ title }: OddsQuestion, at: number, all: readonly OddsQuestion[]): boolean =>
  all.findIndex((other) => other.title === title) === at;

function questionsBeside({ odds, seen }: Glimpse, { offers }: Prophecy, asked?: string): OddsQuestion[] {
  if (asked !== undefined) return [findQuestion(odds, asked)];
  const offered = offers.map(({ id }) => id);
  return byImportance(odds, { ...seen, offers: offered })
    .filter(({ offer }) => offer === undefined || offered.includes(offer))
    .filter(isFirstOfTitle)
    .slice(0, MOST_QUESTIONS);
}

function oddsSection(question: OddsQuestion, isAsked: boolean): Section {
  const title = `Odds without the seed: ${question.title}`;
  return { ...questionSection(question, true, MOST_OUTCOMES), title, pinned: isAsked };
}

function followUps(given: NeowStart, start: NeowStart, fit: SeedReading, call: Call, hint?: string): FollowUp[] {
  const fitted = { ...call, options: withOptions(call.options, optionsFor(given, fit.setup)) };
  const party = start.setup.players > 1 ? { players: String(start.setup.players) } : undefined;
  const forRoute = { ...fitted, options: { ...fitted.options, ...party } };
  return [
    ...(hint ? [button(`It is ${hint}`, call, { version: hint })] : []),
    ...fit.rivals.map((rival) => button(`Or ${differences(given, rival, fit)}`, call, optionsFor(given, rival))),
    button('That is not what I see', call, {}, seenForm(start)),
    sameRunButton('Route this seed', 'route', forRoute, start, start.typedSeed),
    ...oldOddsButton(start, fitted),
    setupButton(start, fitted),
    ...(fit.prophecy.offers.length > 0 ? otherSeats(start, fitted) : []),
    ...otherGames(given, call),
  ];
}

export async function seedReply(
  given: NeowStart,
  fit: SeedReading,
  asked: string | undefined,
  call: Call,
  pictures: boolean,
): Promise<Reply> {
  const { prophecy, setup, glimpse } = fit;
  const start = refit(given, fit);
  const marked = start.guessed.has('platform');
  const hint = versionHint(start, fit);
  const questions = glimpse ? questionsBeside(glimpse, prophecy, asked) : [];
  const glimpsed = glimpse && listOf(seenNames(start, glimpse.seen));
  const drawn = pictures && prophecy.offers.length > 0 && fit.verdict !== 'none';
  const subtitle = subtitleOf(start);
  const { seen } = given;
  const checked = seen.offers.length + seen.cards.length > 0 || seen.act1 !== undefined;
  return {
    headline: headline(given, fit),
    warnings: [
      ...seedDoubts(given.typedSeed),
      ...modifierWarnings(given),
      ...(prophecy.offers.length > 0 ? unlockWarnings(start) : []),
      ...fitWarnings(given, fit),
      ...(hint ? [`I assumed ${setup.version}, but a random seed of this length points to ${hint} or near it.`] : []),
      ...prophecy.warnings,
      ...(marked ? pcOnlyWarnings(prophecy) : []),
    ],
    sections: [
      ...offerSections(prophecy),
      ...omenSections(prophecy),
      ...questions.map((question) => oddsSection(question, asked !== undefined)),
    ],
    notes: [
      checked && fit.verdict === 'given' && actAgrees(given, prophecy) && 'This agrees with what you see.',
      setupNote(start),
      ...prophecy.notes,
      prophecy.foresightNote,
      glimpsed && `The odds are those of a player who knows only ${glimpsed}.`,
      isMended(start, setup) && `${mendedNote(start)}: without the seed, the odds are fair.`,
      ...(start.run?.notes ?? []),
    ].filter((note) => typeof note === 'string'),
    pictures: drawn
      ? await Promise.all([
          offersPicture(prophecy, subtitle, marked),
          ...(questions.length > 0
            ? [oddsPicture(questions, 'Odds without the seed', `${subtitle} · ${glimpsed}`)]
            : []),
        ])
      : [],
    data: {
      ...setupData(start),
      ...Object.fromEntries(prophecy.omens.map(({ key, value }) => [key, value])),
      offers: prophecy.offers.map(offerData),
      ...(checked && { fit: fit.verdict }),
      ...(glimpse && oddsData(glimpse.odds)),
    },
    followUps: followUps(given, start, fit, call, hint),
  };
}
