import type { Call, Picture, Reply } from '../../command-kit/reply.ts';
import type { ForecastFight } from '../../fight/forecast.ts';
import type { Matchups } from '../../fight/read.ts';
import type { Skill } from '../../run/skill.ts';
import { withRecall } from '../remembered.ts';
import { percent } from '../route/odds-text.ts';
import { followUpsOf, runUseOf } from './follow-ups.ts';
import { runNotes, settingText, uncountedWarnings } from './small-print.ts';

const PLAYERS: Readonly<Record<Skill, string>> = { ordinary: 'an ordinary player', strong: 'a strong player' };
/** The chart is of this many fights, at even shares of the spread. */
const CHARTED = 400;

const lost = ({ damage }: ForecastFight): string => `about ${Math.round(damage)} HP`;
const line = (fight: ForecastFight): string =>
  `${fight.encounter.name}: ${percent(fight.win)} won, ${lost(fight)} lost. ${spreadText(fight)}`;

function spreadText({ win, damageAt }: ForecastFight): string {
  const [good, usual, bad] = [0.1, 0.5, 0.9].map((share) => Math.round(damageAt(share)));
  if (win <= 0.15) return 'Nearly every fight costs all your HP.';
  if (win <= 0.5) return `The best one in ten costs ${good} HP or less.`;
  if (win <= 0.9) return `Half cost ${usual} HP or less, and the best one in ten ${good} or less.`;
  return `Eight fights in ten cost ${good} to ${bad} HP.`;
}

function deathText({ win }: ForecastFight): string {
  return `The chance of death is ${win > 0.995 ? 'under 1%' : percent(1 - win)}.`;
}

function dataOf({ hpLost, damage, win, damageAt }: ForecastFight): object {
  const spread = { low: damageAt(0.1), median: damageAt(0.5), high: damageAt(0.9) };
  return { hpLost, damage, win, tries: 0, unfinished: 0, spread };
}

async function pictureOf(matchups: Matchups, fights: readonly ForecastFight[]): Promise<Picture> {
  const { drawSpreads } = await import('../../render/spread.ts');
  const shares = Array.from({ length: CHARTED }, (_, nth) => (nth + 0.5) / CHARTED);
  const png = await drawSpreads({
    title: fights.length > 1 ? 'What each fight should cost' : 'What the fight should cost',
    subtitle: settingText(matchups),
    spreads: fights.map((fight) => ({
      name: fight.encounter.name,
      tries: shares.map((share) => ({ hpLost: Math.round(fight.damageAt(share)), won: share < fight.win })),
      mean: fight.damage,
      figures: `${percent(fight.win)} won, ${lost(fight)}`,
    })),
  });
  return { name: 'fight.png', alt: `The forecast spread of HP lost. ${fights.map(line).join(' ')}`, png };
}

export async function forecastReply(
  matchups: Matchups,
  fights: readonly ForecastFight[],
  { skill, call, pictures }: { readonly skill: Skill; readonly call: Call; readonly pictures: boolean },
): Promise<Reply> {
  const hardest = fights.toSorted((a, b) => a.win - b.win || b.damage - a.damage)[0]!;
  const verdict = `${hardest.encounter.name}: you win ${percent(hardest.win)} of the time and lose ${lost(hardest)}.`;
  const reply: Reply = {
    headline: fights.length > 1 ? `The hardest is ${verdict}` : verdict,
    warnings: [
      ...matchups.warnings,
      ...new Set(fights.flatMap(({ encounter }) => encounter.caveat ?? [])),
      ...uncountedWarnings(matchups),
    ],
    sections: [{ lines: fights.length > 1 ? fights.map(line) : [`${spreadText(hardest)} ${deathText(hardest)}`] }],
    notes: [
      ...runNotes(matchups, 'as players usually have'),
      `A forecast for ${PLAYERS[skill]}, from simulated and real fights. Nothing was played. HP is before any healing, and a death counts as all of it.`,
    ],
    pictures: pictures ? [await pictureOf(matchups, fights)] : [],
    data: {
      ...dataOf(hardest),
      skill,
      encounters: fights.map((fight) => ({ id: fight.encounter.id, ...dataOf(fight) })),
    },
    followUps: followUpsOf(matchups, 'forecast', call),
  };
  return withRecall(reply, matchups.recalled, runUseOf(matchups, call));
}
