// What a finished run's record says of how it went.
import type { FloorEnd } from '../games/api/game.ts';
import type { FireVisit, Holdings, RecordedFight, RunEnding, Story } from '../games/api/story.ts';
import type { Room } from '../map/act-map.ts';
import type { Skill } from '../run/skill.ts';

/** Where something happened, and how the player stood on walking in, if that is recorded. */
export interface RunMoment {
  readonly floor: number;
  readonly act: number;
  readonly before?: FloorEnd;
}

export interface CostlyPick {
  readonly floor: number;
  readonly kind: 'card' | 'relic' | 'upgrade';
  /** By name, and `undefined` for a skip. */
  readonly taken: string | undefined;
  readonly better: string | undefined;
  /** Of winning the run, after each. */
  readonly chance: number;
  readonly betterChance: number;
  /** In worth, which unlike a chance means the same early and late in a run. */
  readonly gap: number;
}

export interface BadFight {
  readonly floor: number;
  readonly name: string;
  readonly damage: number;
  /** What this deck loses there on average. */
  readonly expected: number;
}

/** Each list has the worst first. */
export interface Hindsight {
  readonly picks: readonly CostlyPick[];
  readonly fights: readonly BadFight[];
  readonly skill: Skill;
}

export interface PostMortem extends RunEnding, RunMoment {
  /** If so, the fights and fires are those of one act. */
  readonly ofOneAct: boolean;
  /** The costliest first. */
  readonly fights: readonly (RunMoment & RecordedFight)[];
  readonly fires: readonly (RunMoment & { readonly choices: readonly FireVisit[] })[];
  readonly deckRebuilt: boolean;
  readonly hindsight?: Hindsight;
}

const MOST_FIGHTS = 4;

/** With `onlyAct`, the fights and fires are that act's. */
export function postMortem({ outcome, by, floors }: Story, onlyAct?: number): PostMortem {
  const moments = floors.map(({ floor, act, fights, fire }, at) => ({
    moment: { floor, act, before: floors[at - 1]?.end },
    fights,
    fire,
  }));
  const shown = moments.filter(({ moment }) => onlyAct === undefined || moment.act === onlyAct);
  const fights = shown.flatMap(({ moment, fights }) => fights.map((fight) => ({ ...moment, ...fight })));
  return {
    outcome,
    by,
    ofOneAct: onlyAct !== undefined,
    ...moments.at(-1)!.moment,
    fights: fights
      .filter(({ damage }) => damage > 0)
      .sort((a, b) => b.damage - a.damage)
      .slice(0, MOST_FIGHTS),
    fires: shown.flatMap(({ moment, fire }) => (fire.length > 0 ? [{ ...moment, choices: fire }] : [])),
    deckRebuilt: floors[0]!.deck !== undefined,
  };
}

/** What was held on leaving `here`, or at the foot of the act without it. */
export function heldAt(story: Story | undefined, act: number, here: Room | undefined): Partial<Holdings> {
  const row = here?.row ?? -1;
  const floor = story?.floors.findLast((each) => each.act < act || (each.act === act && each.row <= row));
  return { deck: floor?.deck, relics: floor?.relics };
}
