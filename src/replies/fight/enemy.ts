// The reply of `/fight show:enemy`.
import type { Encounter } from '../../combat/encounter.ts';
import type { Call, Reply, Section } from '../../command-kit/reply.ts';
import { guideTo, type MonsterGuide } from '../../fight/guide/guide.ts';
import type { Matchups } from '../../fight/read.ts';
import { listOf } from '../../input/text.ts';
import { openFight } from '../../run/open-fight.ts';
import { describeSetting } from '../../run/setup.ts';
import { withRecall } from '../remembered.ts';
import { guideFollowUps } from './follow-ups.ts';

/** What leaves room, in one Discord message, for the headline, the small print and the formatting. */
const MOST_CHARACTERS = 3200;

const BY_RUN = ['floor', 'boss'] as const;
const ROOMS: Readonly<Record<Encounter['room'], string>> = { monster: 'a fight', elite: 'an elite', boss: 'a boss' };

const MOST_AT_A_GLANCE = 500;

interface Page {
  readonly encounter: Encounter;
  readonly guides: readonly MonsterGuide[];
}

function sectionsOf({ encounter, guides }: Page, isAlone: boolean): Section[] {
  return guides.map(({ title, order, moves, mechanics }) => ({
    title: isAlone || title.startsWith(encounter.name) ? title : `${encounter.name} · ${title}`,
    lines: [...order, ...moves.map((line) => `• ${line}`), ...mechanics.map((line) => `❗ ${line}`)],
  }));
}

/** Where the moves would crowd them out, Discord first shows each monster's HP and mechanics. */
function withBrief(sections: readonly Section[], pages: readonly Page[]): readonly Section[] {
  if (lengthOf(pages) <= MOST_AT_A_GLANCE) return sections.map((section) => ({ ...section, pinned: true }));
  const guides = pages.flatMap((page) => page.guides);
  const lines = guides.flatMap(({ title, mechanics }) => [title, ...mechanics.map((line) => `❗ ${line}`)]);
  return sections.with(0, { ...sections[0]!, brief: ['Press More for the moves.', ...lines] });
}

function lengthOf(pages: readonly Page[]): number {
  const lines = pages.flatMap((page) => sectionsOf(page, false)).flatMap((each) => [each.title, ...each.lines]);
  return lines.join('\n').length;
}

function headlineOf(encounters: readonly Encounter[]): string {
  if (encounters.length > 1) return `Know your enemy: ${listOf(encounters.map(({ name }) => name))}.`;
  const { name, room, act, event } = encounters[0]!;
  return `Know your enemy: ${name}, ${event ? 'a fight in an event' : `${ROOMS[room]} of act ${act}`}.`;
}

export function enemyReply(matchups: Matchups, call: Call): Reply {
  const { run, fights, setting, choice, recalled } = matchups;
  const all = fights.map(({ encounter, floor }) => ({
    encounter,
    guides: guideTo(encounter, openFight(run, { room: encounter.room, floor }).setup),
  }));
  const pages = all.filter((_, place) => place === 0 || lengthOf(all.slice(0, place + 1)) <= MOST_CHARACTERS);
  const leftOut = all.slice(pages.length).map(({ encounter }) => encounter.name);
  const hasOdds = pages.some(({ guides }) => guides.some(({ order }) => order.some((line) => line.includes('%'))));
  const reply: Reply = {
    headline: headlineOf(pages.map(({ encounter }) => encounter)),
    warnings: [
      ...matchups.warnings,
      ...(leftOut.length > 0 ? [`No room here for ${listOf(leftOut)}: ask for one by name.`] : []),
    ],
    sections: withBrief(
      pages.flatMap((page) => sectionsOf(page, pages.length === 1)),
      pages,
    ),
    notes: [
      `${describeSetting(setting, ['version'])}.`,
      ...choice.assumptions,
      `Damage is before Strength, Weak and the like.${hasOdds ? " A barred move's odds go to the others." : ''}`,
    ],
    pictures: [],
    data: {
      encounters: all.map(({ encounter, guides }) => ({
        id: encounter.id,
        monsters: guides.map(({ id, hp }) => ({ id, hp })),
      })),
    },
    followUps: guideFollowUps(matchups, call),
  };
  return withRecall(reply, recalled, { call, used: ['version', 'ascension', ...(choice.byRun ? BY_RUN : [])] });
}
