import type { Encounter } from '../../combat/encounter.ts';
import type { Call, Picture, Reply } from '../../command-kit/reply.ts';
import type { Matchups } from '../../fight/read.ts';
import { type Summary, summarise } from '../../fight/summary.ts';
import { InputError } from '../../input/error.ts';
import { countOf, listOf } from '../../input/text.ts';
import { HURRIED_SECONDS, type Played } from '../../jobs/play-fights.ts';
import type { Method } from '../../solver/players.ts';
import { MOST_TURNS } from '../../solver/self-play.ts';
import { withRecall } from '../remembered.ts';
import { followUpsOf, runUseOf } from './follow-ups.ts';
import { runNotes, settingText, uncountedWarnings } from './small-print.ts';

const METHOD_NOTES: Readonly<Record<Method, string>> = {
  quick: 'Played by a short search, which loses about a third more HP than /turn, and more still than a strong player.',
  best: 'Played exactly as /turn advises. A strong player loses somewhat less.',
  greedy: 'Played by the published greedy method, which is much weaker than most players.',
};
const FEW_TRIES = 30;

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const cost = ({ hpLost, margin }: Summary): string =>
  `${Math.round(hpLost)}${margin === undefined ? '' : ` ± ${Math.ceil(margin)}`} HP`;

function stalledWarning(rows: readonly { readonly encounter: Encounter; readonly summary: Summary }[]): string {
  const counts = rows.map(
    ({ encounter, summary }) => `${summary.unfinished} of ${summary.tries} against ${encounter.name}`,
  );
  return `Tries that reached my limit of ${MOST_TURNS} turns: ${listOf(counts)}. They count as neither wins nor deaths, with the HP lost by then.`;
}

export async function fightReply(
  matchups: Matchups,
  { results, ending }: Played,
  { method, call, pictures }: { readonly method: Method; readonly call: Call; readonly pictures: boolean },
): Promise<Reply> {
  const { run, warnings } = matchups;
  const all = matchups.fights.map(({ encounter }, at) => ({ encounter, tries: results[at]! }));
  const rows = all.flatMap((row) => (row.tries.length > 0 ? { ...row, summary: summarise(row.tries) } : []));
  const stopped = ending === 'time' ? `I stopped after ${HURRIED_SECONDS} s` : 'Stopped';
  if (rows.length === 0) {
    const fixes = method === 'best' ? [{ label: 'Play it quickly', options: { method: 'quick' } }] : [];
    throw new InputError(`${stopped}, before any fight was finished.`, { fixes });
  }
  const hardest = rows.toSorted((a, b) => a.summary.win - b.summary.win || b.summary.hpLost - a.summary.hpLost)[0]!;
  const { summary } = hardest;
  const verdict = `${hardest.encounter.name}: you win ${percent(summary.win)} of the time and lose ${cost(summary)}.`;
  const stalled = rows.filter(({ summary: its }) => its.unfinished > 0);
  const fewest = Math.min(...all.map(({ tries }) => tries.length));
  const line = ({ encounter, summary: its }: (typeof rows)[number]): string =>
    `${encounter.name}: ${percent(its.win)} won, ${cost(its)} lost${its.bad < run.hp ? `, ${its.bad} or more one time in ten` : ''}.`;

  const drawn = async (): Promise<Picture> => ({
    name: 'fight.png',
    alt: `The spread of HP lost. ${rows.map(line).join(' ')}`,
    png: await (await import('../../render/spread.ts')).drawSpreads({
      title: rows.length > 1 ? 'What each fight costs' : 'What the fight costs',
      subtitle: settingText(matchups),
      spreads: rows.map(({ encounter: { name }, tries, summary: its }) => ({
        name,
        tries: tries.filter(({ unfinished }) => !unfinished),
        mean: its.hpLost,
        figures: `${percent(its.win)} won, ${cost(its)}${its.unfinished > 0 ? `, ${its.unfinished} unfinished` : ''}`,
      })),
    }),
  });
  const details = [
    `The chance to win is between ${summary.winRange.map(percent).join(' and ')}, from ${countOf(summary.tries, 'try', 'tries')}.`,
    // Where one fight in ten is lost, its cost is all of the HP, which says nothing new.
    `${summary.bad < run.hp ? `One fight in ten costs ${summary.bad} HP or more. ` : ''}It takes about ${countOf(Math.round(summary.turns), 'turn')}.`,
  ];
  const reply: Reply = {
    headline: rows.length > 1 ? `The hardest is ${verdict}` : verdict,
    warnings: [
      ...warnings,
      ...new Set(rows.flatMap(({ encounter }) => encounter.caveat ?? [])),
      ...(stalled.length > 0 ? [stalledWarning(stalled)] : []),
      ...(ending === 'done' || fewest >= FEW_TRIES ? [] : [`${stopped}, with too few tries to be sure of.`]),
      ...uncountedWarnings(matchups),
    ],
    sections: [{ lines: rows.length > 1 ? rows.map(line) : details }],
    notes: [
      ...runNotes(matchups),
      ...(call.options.skill === undefined ? [] : ['Skill changes only method:forecast.']),
      ...(ending !== 'done' ? [`${stopped}, at ${countOf(fewest, 'try', 'tries')} of each fight.`] : []),
      ...(ending === 'done' && rows.length > 1 ? [`${countOf(fewest, 'try', 'tries')} of each fight.`] : []),
      `${METHOD_NOTES[method]} A death counts as all your HP, and ± holds the mean 19 times in 20.`,
    ],
    pictures: pictures ? [await drawn()] : [],
    data: {
      hpLost: summary.hpLost,
      damage: summary.damage,
      win: summary.win,
      tries: summary.tries,
      unfinished: summary.unfinished,
      encounters: rows.map(({ encounter: { id }, summary: { hpLost, damage, win, tries, unfinished } }) => ({
        id,
        hpLost,
        damage,
        win,
        tries,
        unfinished,
      })),
    },
    followUps: followUpsOf(matchups, method, call),
  };
  return withRecall(reply, matchups.recalled, runUseOf(matchups, call));
}
