import { UNNAMED } from '../../combat/monster.ts';
import type { Call, Reply, Section } from '../../command-kit/reply.ts';
import { capitalised, listOf, quote } from '../../input/text.ts';
import { describeSetting, habitOf } from '../../run/setup.ts';
import type { Line } from '../../solver/line.ts';
import type { Position } from '../../turn/position.ts';
import { writePosition } from '../../turn/read/write.ts';
import type { Answer } from '../../turn/solve.ts';
import { withRecall } from '../remembered.ts';
import { branchSection } from './branches.ts';
import { dangersOf } from './dangers.ts';
import { lineData } from './data.ts';
import { followUpsOf, runUseOf } from './follow-ups.ts';
import { mechanicOf, tollsOf } from './mechanics.ts';
import { turnPicture } from './picture.ts';
import { forfeitsOf, killsOf, prizesOf, whyBetter } from './reasons.ts';
import { verdictOf, type YesOrNo } from './verdict.ts';
import { draws, enemyName, figuresText, forecastText, isSure, lineText } from './words.ts';

const MOST_UNMODELLED = 8;
/** A deck can run to many lines, and the form shows it whole. */
const LONGEST_ECHO = 240;
const CUT_BY_CLOCK = 'The clock stopped me before my work was done, so asking again may give other advice.';

function headlineOf({ position: { fight, unknownIntents }, best, method }: Answer): string {
  const silent = listOf(unknownIntents.map((place) => enemyName(fight, place)));
  const doubt = silent && `No intent given for ${silent}, so I assumed no attack. `;
  const advice = best.steps.length === 0 ? 'end the turn' : `play ${lineText(best)}`;
  return `${doubt}${method === 'greedy' ? `Greedy: ${advice}` : capitalised(advice)}.`;
}

function warningsOf({ position: { unmodelled, warnings }, yours, method, baselineCut, cutByClock }: Answer): string[] {
  const names = unmodelled.slice(0, MOST_UNMODELLED).map(quote);
  const more = unmodelled.length > names.length ? [`${unmodelled.length - names.length} more`] : [];
  const uncounted = `Not counted, so the figures may be off: ${listOf([...names, ...more])}.`;
  const doubts = [
    names.length > 0 && uncounted,
    method === 'greedy' && baselineCut && 'Time ran out: the figures end the turn early after some draws.',
    method === 'best' && cutByClock && CUT_BY_CLOCK,
  ];
  return [...doubts.filter((doubt) => doubt !== false), ...warnings, ...(yours?.warnings ?? [])];
}

/** The forecast is only as good as what it rests on, so it is stated only for a known deck, HP and enemies. */
function forecastOf({ position, method, best }: Answer): string | undefined {
  const isKnown = position.hpKnown && position.unknownIntents.length === 0 && !outlookOf(position);
  const goesOn = !isSure(best.win + best.death);
  return method === 'best' && isKnown && goesOn ? forecastText(best) : undefined;
}

/** The figures, and the one reason that a player would give. */
function leadSection({ position, best }: Answer, reason: string | undefined): Section {
  const noHp = !position.hpKnown && "Without your hp, I can't judge the risk of death.";
  return { lines: [figuresText(best), reason, noHp].filter((line) => typeof line === 'string') };
}

function resultSection(answer: Answer): Section[] {
  const { best } = answer;
  const [prizes, forfeits, kills] = [prizesOf(best), forfeitsOf(best), best.win > 0 ? [] : killsOf(best)];
  const hedge = best.certain ? 'It' : 'Most likely it';
  const lines = [
    kills.length > 0 && `${hedge} kills ${listOf(kills)}.`,
    prizes.length > 0 && `${hedge} gains ${listOf(prizes)}.`,
    forfeits.length > 0 && `${hedge} costs you ${listOf(forfeits)}.`,
    tollsOf(best),
    forecastOf(answer),
  ].filter((line) => typeof line === 'string');
  return lines.length > 0 ? [{ lines }] : [];
}

function potionSection(answer: Answer): Section[] {
  const { best, otherWay } = answer;
  if (!otherWay) return [];
  const names = listOf([...best.potions, ...otherWay.potions].map(({ name }) => name));
  const title = `${best.potions.length > 0 ? 'Keeping' : 'With'} ${names}`;
  const lines = [
    `${capitalised(lineText(otherWay))}.`,
    figuresText(otherWay),
    whyBetter('My line', best, otherWay, answer),
  ];
  return [{ title, lines }];
}

const isSame = (a: Line, b: Line): boolean => lineText(a) === lineText(b) && figuresText(a) === figuresText(b);

interface Rival {
  readonly label: string;
  readonly line: Line;
}

/** The lines that the advice is explained against, the most natural first. */
function rivalsOf({ lines, best, otherWay, obvious }: Answer): Rival[] {
  const next = lines.find((line) => line !== best && line !== otherWay);
  const isNextNew = next && !(obvious && isSame(obvious, next));
  return [
    ...(obvious ? [{ label: 'The obvious line', line: obvious }] : []),
    ...(isNextNew ? [{ label: 'Next best', line: next }] : []),
  ];
}

function comparisonWith({ label, line }: Rival, answer: Answer): string {
  return `${label}: ${lineText(line)}. ${whyBetter('My line', answer.best, line, answer)}`;
}

function greedyComparison(answer: Answer, rivals: readonly Rival[]): string[] {
  const { best, baseline, baselineCut } = answer;
  if (baselineCut) return [];
  if (isSame(baseline, best)) return ['Greedy plays the same.'];
  const twin = rivals.find(({ line }) => isSame(line, baseline));
  return [twin ? `Greedy plays ${lineText(baseline)}.` : comparisonWith({ label: 'Greedy', line: baseline }, answer)];
}

/** A mechanic if one tells the advice from its rivals, and otherwise the first comparison. `more` has the others. */
function reasonsOf(answer: Answer): { reason?: string; more: Section[] } {
  const { method, best } = answer;
  if (method === 'greedy') return { more: [] };
  const rivals = rivalsOf(answer);
  const comparisons = rivals.map((rival) => comparisonWith(rival, answer));
  const isDecided = isSure(best.win) || isSure(best.death);
  const others = rivals.map(({ line }) => line);
  const reason = isDecided ? undefined : (mechanicOf(best, others) ?? comparisons[0]);
  const lines = [...comparisons.filter((comparison) => comparison !== reason), ...greedyComparison(answer, rivals)];
  return { reason, more: lines.length > 0 ? [{ title: 'Other lines', lines }] : [] };
}

function yourSection(answer: Answer): Section[] {
  const { yours, best } = answer;
  if (!yours) return [];
  const { line } = yours;
  // Only the greedy method's line can score below the player's.
  const why =
    line.value > best.value ? whyBetter('Your line', line, best, answer) : whyBetter('My line', best, line, answer);
  const verdict = line === best ? 'I found nothing better, so it is my advice.' : why;
  return [{ title: 'Your line', lines: [`${capitalised(lineText(line))}.`, figuresText(line), verdict] }];
}

function echoOf({ fight, hpKnown, drawAssumed }: Position): string {
  const { hand, enemies, me, gear, piles } = writePosition(fight, { hp: hpKnown, draw: !drawAssumed });
  const parts = [`Hand: ${hand}`, `Enemies: ${enemies}`, me && `You: ${me}`, gear, piles].filter(Boolean);
  const short = (part: string): string => (part.length > LONGEST_ECHO ? `${part.slice(0, LONGEST_ECHO)}…` : part);
  return parts.map((part) => short(capitalised(part.replaceAll('\n', '; ')))).join(' · ');
}

/** What the forecast of later turns had to make up. */
function outlookOf({ fight, unseen }: Position): string | undefined {
  const madeUp = [
    unseen && `a typical deck for floor ${fight.arena.floor}`,
    fight.living.some(({ monster }) => monster === UNNAMED) &&
      'that an unnamed enemy keeps attacking, no less hard than is usual there',
  ].filter((part) => typeof part === 'string');
  return madeUp.length > 0 ? `For later turns I assumed ${listOf(madeUp)}.` : undefined;
}

function notesOf({ position, method, goal, best, yours, complete, cutByClock }: Answer): string[] {
  const { setting, assumptions, drawAssumed } = position;
  const shown = [best, ...(yours ? [yours.line] : [])];
  const drawn = shown.some(({ steps }) => steps.some(draws));
  return [
    method === 'best' &&
      !complete &&
      `The search was cut short${cutByClock ? '' : ' at its limit of work'}: this is the best line that it found.`,
    shown.some(({ sampled }) => sampled) && 'There were too many outcomes to try them all, so the odds are estimates.',
    echoOf(position),
    assumptions.filter((sentence) => sentence !== drawAssumed).join(' '),
    method === 'best' && !isSure(best.win) && outlookOf(position),
    drawn && best.branches.length === 0 && drawAssumed,
    `${describeSetting(setting, ['character', 'version'])}. ${method === 'greedy' ? 'Method: greedy' : `Goal: ${goal}`}.`,
  ].filter((note): note is string => Boolean(note));
}

export async function turnReply(answer: Answer, call: Call, pictures: boolean, question?: YesOrNo): Promise<Reply> {
  const { position, method, lines, best, yours, complete, cutByClock } = answer;
  const title = method === 'greedy' ? 'The greedy line' : 'The best line';
  const { reason, more } = reasonsOf(answer);
  const reply: Reply = {
    headline: question ? `${verdictOf(question, answer)} ${headlineOf(answer)}` : headlineOf(answer),
    warnings: [...dangersOf(answer), ...warningsOf(answer)],
    sections: [
      ...yourSection(answer),
      { ...leadSection(answer, reason), ...(yours && { title: 'My line' }) },
      ...resultSection(answer),
      ...branchSection(best, position.drawAssumed),
      ...potionSection(answer),
      ...more,
    ],
    notes: notesOf(answer),
    pictures: pictures ? [await turnPicture(title, position, best)] : [],
    data: {
      lines: lines.map(lineData),
      complete,
      ...(cutByClock && { cutByClock }),
      unmodelled: position.unmodelled,
      ...(yours && { yours: lineData(yours.line) }),
    },
    followUps: followUpsOf(answer, call),
    writes: { recent: habitOf(position.setting) },
  };
  return withRecall(reply, position.recall, runUseOf(position, call));
}
