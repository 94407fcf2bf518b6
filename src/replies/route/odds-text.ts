// What the survival style adds to a reply.
import type { Section } from '../../command-kit/reply.ts';
import type { Advice } from '../../route/advice.ts';
import { roomLabel } from '../../route/rooms.ts';
import type { Route } from '../../route/search.ts';
import type { RouteOdds } from '../../route/survival/course.ts';
import type { Skill } from '../../run/skill.ts';

const MOST_FORK_RULES = 3;
const MOST_REGRETS = 4;
const MOST_REGRETS_AT_FIRST = 2;

/** The model is never sure enough for 0% or 100%. */
export const percent = (chance: number): string => `${Math.max(1, Math.min(99, Math.round(100 * chance)))}%`;

export function oddsText({ survival, hpAtBoss }: RouteOdds): string {
  return `${percent(survival)} to beat the boss, reaching it with about ${Math.round(hpAtBoss)} HP.`;
}

/** Why a route that is safer in this act is not the best. */
export function saferButWorse({ forecast }: Route, best: Route): string {
  const safer = forecast && best.forecast && percent(forecast.survival) !== percent(best.forecast.survival);
  return safer && forecast.survival > best.forecast!.survival ? ' Safer now, but it leaves you weaker.' : '';
}

export function forkLines({ rules }: Route): string[] {
  return (rules?.forks ?? [])
    .slice(0, MOST_FORK_RULES)
    .map(
      ({ at, hp, healthy, hurt }) =>
        `After ${at.id}, go to ${roomLabel(healthy)} with ${hp} HP or more, otherwise to ${roomLabel(hurt)}.`,
    );
}

export function reviewSection({ regrets }: Advice): Section[] {
  if (!regrets) return [];
  const worst = regrets.toSorted((a, b) => b.factor - a.factor).slice(0, MOST_REGRETS);
  const lines = regrets
    .filter((regret) => worst.includes(regret))
    .map(
      ({ taken, better, hp, factor }) =>
        `With ${hp} HP you took ${roomLabel(taken)}. By my odds, ${roomLabel(better)} wins the run about ${factor.toFixed(1)} times as often.`,
    );
  const title = 'Your forks, on what you knew then';
  if (lines.length === 0) return [{ title, lines: ['None was clearly a mistake.'] }];
  return [{ title, lines, pinned: true, brief: lines.slice(0, MOST_REGRETS_AT_FIRST) }];
}

/** With fewer runs than this, a model is little more than each room's average. */
const MANY_RUNS = 1000;

export function modelNote(game: string, runs: number, skill: Skill): string {
  const player = skill === 'strong' ? 'a strong player, scaled' : 'an ordinary player,';
  return runs >= MANY_RUNS
    ? `The odds are those of ${player} from ${runs.toLocaleString('en')} real runs, and know nothing of synergy.`
    : `${game}'s odds are thinner: room averages from ${runs} solo runs by a few players, on older versions${skill === 'strong' ? ', scaled for a strong player' : ''}.`;
}

export function forecastNote(skill: Skill): string {
  const player = skill === 'strong' ? 'a strong' : 'an ordinary';
  return `The odds are those of ${player} player with this deck, and with what a run usually gains on the way.`;
}
