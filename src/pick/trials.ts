// The fights ahead, in the groups that a reply names, and what each choice would lose in them.
import type { Encounter } from '../combat/encounter.ts';
import type { Ahead } from '../forecast/ahead.ts';
import type { RunState } from '../forecast/run-state.ts';
import type { OwnedRelic } from '../games/api/run-facts.ts';
import { CHOICE_RULES } from '../games/choice-rules.ts';
import { meanOrZero } from '../maths/mean.ts';
import type { Judge } from './judge.ts';

/** The floor before a boss is a fire. */
const LEAST_FLOORS_FOR_FIGHTS = 3;
/** More than this are the elites of two places, of which the player is in one. */
const MOST_ELITES_NAMED = 3;

export interface Trial {
  readonly stage: 'hallways' | 'elites' | 'boss' | 'nextAct';
  /** For a column's head. */
  readonly label: string;
  /** To follow "against". */
  readonly phrase: string;
  readonly encounters: readonly Encounter[];
}

export interface Toll {
  /** At the HP that the player has now, so that only the deck and relics tell. */
  readonly damage: number;
  /** At full HP. A fight takes no more than the player has, which hides what a choice does for one who is low. */
  readonly damageUnhurt: number;
  /** These two are from the HP that the choice leaves. */
  readonly hpLeft: number;
  readonly death: number;
}

export function trialsOf({ act, floorsToBoss, fights }: Ahead): Trial[] {
  const group = (stage: Trial['stage'], label: string, phrase: string): Trial[] =>
    fights[stage].length > 0 ? [{ stage, label, phrase, encounters: fights[stage] }] : [];
  const each = (stage: Trial['stage']): Trial[] =>
    fights[stage].map((one) => ({ stage, label: one.name, phrase: one.name, encounters: [one] }));
  const elites =
    fights.elites.length > MOST_ELITES_NAMED ? group('elites', 'Elites', `each elite of act ${act}`) : each('elites');
  const onTheWay = [...group('hallways', 'Hallways', `each hallway fight of act ${act}`), ...elites];
  const isBossNext = floorsToBoss < LEAST_FLOORS_FOR_FIGHTS;
  return [
    ...(isBossNext ? [] : onTheWay),
    ...(fights.boss.length > 1 ? group('boss', `Act ${act} boss`, `the boss of act ${act}`) : each('boss')),
    // Until then, the deck has too much growing to do. Spire 1's fourth act is met only with the keys.
    ...(isBossNext && act < 3 ? group('nextAct', `Act ${act + 1}`, `each elite or boss of act ${act + 1}`) : []),
  ];
}

/** Holders of any relic lose less on average, but a new one that does nothing in a fight saves no HP there. */
export function withoutIdleRelics(run: RunState, before: readonly RunState[]): RunState {
  const isNew = (relic: OwnedRelic): boolean => before.every(({ relics }) => !relics.includes(relic));
  const idle = run.relics.filter((relic) => isNew(relic) && CHOICE_RULES[run.game].outOfFight.includes(relic.id));
  return idle.length > 0 ? { ...run, relics: run.relics.filter((relic) => !idle.includes(relic)) } : run;
}

export function tollOf(judge: Judge, outcomes: readonly RunState[], { stage, encounters }: Trial): Toll {
  // The heal between acts is about full.
  const hpOf = (run: RunState): number => (stage === 'nextAct' ? run.maxHp : run.hp);
  const costsOf = (run: RunState, hp: number) => judge.forecastOf(run).costs(encounters, hp);
  const damageAt = (hp: number): number =>
    meanOrZero(outcomes.flatMap((run) => costsOf(run, hp)).map(({ damage }) => damage));
  const own = outcomes.flatMap((run) =>
    costsOf(run, hpOf(run)).map(({ damage, death }) => ({ hpLeft: hpOf(run) - damage, death })),
  );
  return {
    damage: damageAt(hpOf(judge.state)),
    damageUnhurt: damageAt(judge.state.maxHp),
    hpLeft: meanOrZero(own.map(({ hpLeft }) => hpLeft)),
    death: own.length > 0 ? meanOrZero(own.map(({ death }) => death)) : 1,
  };
}
