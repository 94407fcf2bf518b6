// Picks the duels from the recorded runs.
import {
  encounterOf,
  exactRuns,
  type RecordedRun,
  recordedRuns,
  runAt,
  type Share,
  shareOf,
  type Visit,
  visitsOf,
} from '../../../scripts/recorded/runs.ts';
import type { Encounter } from '../../../src/combat/encounter.ts';
import { hashOfId } from '../../../src/combat/hash.ts';
import type { GameId } from '../../../src/games/api/game.ts';
import { type OpenedFight, openFight } from '../../../src/run/open-fight.ts';
import { isRecent } from '../../support/decision-fights.ts';
import { isFair } from './fairness.ts';

const MOST_POTIONS = 2;

export const ROOMS = ['monster', 'elite', 'boss'];

/** HP lost before any healing. A death costs all the HP brought in. Over several tries, both are means. */
export interface Cost {
  readonly hp: number;
  readonly deaths: number;
}

export interface Duel extends Visit {
  /** `ID:FLOOR`. */
  readonly label: string;
  readonly encounter: Encounter;
  readonly setup: OpenedFight['setup'];
  readonly recorded: Cost;
}

function isRival(run: RecordedRun): boolean {
  if (run.game === 2) return isRecent(run);
  return run.strong && run.ascension === 20 && run.version.startsWith('2022');
}

const labelOf = ({ run, floor }: Visit) => `${run.id}:${floor.floor}`;

function duelAt(visit: Visit): Duel | undefined {
  const { floor, act, room, hp, fights = [], potions } = visit.floor;
  const [fight] = fights;
  if (!fight || fights.length > 1 || fight.quit || !ROOMS.includes(room)) return undefined;
  if (fight.potions > MOST_POTIONS || fight.potions !== (potions?.used?.length ?? 0)) return undefined;
  const encounter = encounterOf(visit.run.game, fight.id);
  if (!encounter) return undefined;
  const opened = openFight(runAt(visit), { room: encounter.room, floor });
  if (!isFair(opened, act)) return undefined;
  const recorded = fight.died ? { hp, deaths: 1 } : { hp: Math.min(hp, fight.damage), deaths: 0 };
  return { ...visit, label: labelOf(visit), encounter, setup: opened.setup, recorded };
}

/** In an order that the labels alone fix, so that a small sample is part of any larger one. */
function shuffledVisits(game: GameId, share: Share, character: string): Visit[] {
  const runs = exactRuns(game, share).filter((run) => isRival(run) && run.character.includes(character));
  const keyed = runs.flatMap(visitsOf).map((visit) => ({ visit, key: hashOfId(labelOf(visit)) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ visit }) => visit);
}

/** Equally many of each kind of room, even if that makes fewer than `count`. Tuning is topped up from training runs. */
export function sampleDuels(game: GameId, share: 'test' | 'tuning', count: number, character: string): Duel[] {
  const shares: Share[] = share === 'test' ? ['test'] : ['tuning', 'training'];
  const visits = shares.flatMap((each) => shuffledVisits(game, each, character));
  const wanted = Math.ceil(count / ROOMS.length);
  const byRoom = ROOMS.map((room) => {
    const duels: Duel[] = [];
    for (const visit of visits) {
      const duel = duels.length < wanted && visit.floor.room === room && duelAt(visit);
      if (duel) duels.push(duel);
    }
    return duels;
  });
  const fewest = Math.min(...byRoom.map(({ length }) => length));
  if (fewest === 0) throw new Error(`Spire ${game} has no duels in some kind of room for these flags.`);
  const duels = byRoom.flatMap((some) => some.slice(0, fewest));
  const borrowed = duels.filter(({ run }) => shareOf(run) !== share).length;
  console.log(`\nSpire ${game}: ${duels.length} duels, ${share} share.`);
  if (borrowed > 0) console.log(`${borrowed} of them are topped up from training runs.`);
  if (fewest < wanted) console.log(`${count} were asked for, but one kind of room has only ${fewest}.`);
  return duels;
}

export function findDuel(games: readonly GameId[], label: string): Duel {
  const runs = games.flatMap((game) => recordedRuns(game)).filter(({ id }) => label.startsWith(id));
  const visit = runs.flatMap(visitsOf).find((each) => labelOf(each) === label);
  const duel = visit && duelAt(visit);
  if (!duel) throw new Error(`${label} is not the ID:FLOOR of a duel.`);
  return duel;
}
