// The makers of both games' tables of who is met together.
import { roll } from './decider.ts';
import type { Fight } from './fight.ts';
import { addEnemy, setMove } from './monster.ts';

export interface Roster {
  /** From left to right, the ids of the monsters that may start in each place. */
  readonly places: readonly (readonly string[])[];
  /** Those that may join later, in any number. */
  readonly summons?: readonly string[];
}

export interface LineUp extends Roster {
  /** Adds its monsters. Those that it leaves with no intent then pick their first. */
  lineUp(f: Fight): void;
}

interface Opener {
  readonly monster: string;
  /** The id of its first move. */
  readonly opening: string;
}

/** A monster's id, one with a set first move, or an even choice between places. */
export type LineUpPlace = string | Opener | readonly LineUpPlace[];

function idsIn(place: LineUpPlace): string[] {
  if (typeof place === 'string') return [place];
  return 'monster' in place ? [place.monster] : [...new Set(place.flatMap(idsIn))];
}

function fill(f: Fight, place: LineUpPlace): void {
  const { monsters } = f.arena.content;
  if (typeof place === 'string') addEnemy(f, monsters.get(place)!);
  else if ('monster' in place) {
    const enemy = addEnemy(f, monsters.get(place.monster)!);
    setMove(f, enemy, enemy.monster.moves.find(({ id }) => id === place.opening)!);
  } else fill(f, roll(f, 'move', place));
}

export function of(...places: LineUpPlace[]): LineUp {
  return {
    places: places.map(idsIn),
    lineUp(f) {
      for (const place of places) fill(f, place);
    },
  };
}

/** One of the monster for each first move. */
export function opening(monster: string, ...moves: string[]): LineUpPlace[] {
  return moves.map((move) => ({ monster, opening: move }));
}

/** Without putting back, after those in `first`. */
export function drawn(count: number, bag: readonly string[], first: readonly LineUpPlace[] = []): LineUp {
  return {
    places: [...first.map(idsIn), ...Array<string[]>(count).fill(idsIn(bag))],
    lineUp(f) {
      for (const place of first) fill(f, place);
      const left = [...bag];
      for (let done = 0; done < count; done++) fill(f, left.splice(left.indexOf(roll(f, 'move', left)), 1));
    },
  };
}

/** An even choice between line-ups. */
export function either(...lineUps: LineUp[]): LineUp {
  const size = Math.max(...lineUps.map(({ places }) => places.length));
  return {
    places: Array.from({ length: size }, (_, at) => idsIn(lineUps.flatMap(({ places }) => places[at] ?? []))),
    lineUp: (f) => roll(f, 'move', lineUps).lineUp(f),
  };
}

export function summoning(lineUp: LineUp, ...summons: string[]): LineUp {
  return { ...lineUp, summons };
}

/** Whether these enemies, each given as the ids that it may have, can all be in the fight. No ids stands for anyone. */
export function holds({ places, summons = [] }: Roster, enemies: readonly (readonly string[])[]): boolean {
  const mayBe = (ids: readonly string[], among: readonly string[]): boolean =>
    among.some((id) => ids.length === 0 || ids.includes(id));
  const seat = ([ids, ...rest]: typeof enemies, free: typeof places): boolean =>
    !ids || free.some((place, at) => mayBe(ids, place) && seat(rest, free.toSpliced(at, 1)));
  const starters = enemies.filter((ids) => !mayBe(ids, summons));
  return starters.length <= places.length && seat(starters, places);
}
