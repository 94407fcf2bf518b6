// The acts of the runs whose deck is known at each floor, laid on their seeds' maps.
import { hashOfId } from '../../src/combat/hash.ts';
import type { RunSetup } from '../../src/games/api/game.ts';
import type { RunFacts } from '../../src/games/api/run-facts.ts';
import { GAMES } from '../../src/games/index.ts';
import { seedText } from '../../src/games/spire1/seed.ts';
import { unlessRefused } from '../../src/input/error.ts';
import type { ActMap, Room, RoomKind } from '../../src/map/act-map.ts';
import { findWalks } from '../../src/map/walks.ts';
import type { ClimbPlace } from '../../src/route/survival/climber.ts';
import type { Skill } from '../../src/run/skill.ts';
import { LAMENT } from '../recorded/fights.ts';
import { deckCard, type RecordedFloor, type RecordedRun, type Visit, visitsOf } from '../recorded/runs.ts';
import { unitOf } from './forecasts.ts';

/** One act of one run. */
export interface Climb {
  /** The same for every act of the run, to draw by. */
  readonly key: number;
  readonly skill: Skill;
  /** Its bosses are the seed's. A record has only those that were reached, which would give the outcome away. */
  readonly place: ClimbPlace;
  readonly map: ActMap;
  /** The rooms walked, and what was brought to each. */
  readonly rooms: readonly Room[];
  readonly visits: readonly Visit[];
  readonly beatBoss: boolean;
}

const kindOf = ({ room, unknown }: RecordedFloor): RoomKind => (unknown ? 'unknown' : room) as RoomKind;

function setupOf({ game: id, seed, version, character, ascension }: RecordedRun): RunSetup {
  const shared = { character, ascension, players: 1, platform: 'pc' } as const;
  if (id === 1) return { ...shared, seed: seedText(BigInt(seed)) };
  return { ...shared, seed, version };
}

/** Those whose rooms fit the map. An abandoned run has none, nor has one of a version whose maps are unknown. */
export function climbsOf(run: RecordedRun): Climb[] {
  if (run.outcome === 'quit') return [];
  const game = GAMES[run.game];
  const setup = setupOf(run);
  const setting = { game, setup, guessed: new Set<never>() };
  if (!unlessRefused(() => game.actMap(setup, 1))) return [];
  const all = visitsOf(run).filter(({ floor }) => floor.floor > 0);
  const last = all.at(-1)!.floor;
  const jumps = run.end.relics.includes(game.wingRelic.id) ? game.wingRelic.charges : 0;
  const climbs: Climb[] = [];
  for (let act = 1; act <= last.act; act++) {
    const visits = all.filter(({ floor }) => floor.act === act && floor.room !== 'between');
    const map = game.actMap(setup, act);
    const kinds = visits.map(({ floor }) => kindOf(floor));
    const [rooms] = findWalks(map, kinds, jumps);
    // A short walk may fit a wrong map by chance, so one misfit rules out the acts after it.
    if (!rooms?.length) break;
    climbs.push({
      key: hashOfId(run.id),
      skill: run.strong ? 'strong' : 'ordinary',
      place: { setting, act, bosses: game.bosses(setup, act) },
      map,
      rooms,
      visits,
      beatBoss: run.victory || act < last.act,
    });
  }
  return climbs;
}

/** A repeatable `share` of the steps at which a room is about to be entered. An Ancient's heal and gift come first. */
export function stepsOf({ key, place, visits }: Climb, share: number): number[] {
  const isAsked = ({ floor }: Visit, step: number): boolean =>
    floor.hp > 0 && floor.room !== 'ancient' && visits[step - 1]?.floor.room !== 'boss';
  return [...visits.keys()].filter((step) => isAsked(visits[step]!, step) && unitOf(key, place.act, step) < share);
}

/** What the player could tell `/route` before that step, and the last floor played. */
export function standingAt({ visits, rooms }: Climb, step: number): { run: RunFacts; floor: number } {
  const { floor, deck, relics } = visits[step]!;
  const { hp, maxHp, gold } = floor;
  const fights = visits.slice(0, step).filter((visit) => visit.floor.fights).length;
  // Neow's Lament shows the fights that it has left, and a record does not.
  const lamentLeft = floor.act === 1 ? Math.max(0, LAMENT.fights - fights) : 0;
  const owned = relics.map((id) => (id === LAMENT.id ? { id, counter: lamentLeft, usedUp: lamentLeft === 0 } : { id }));
  return { run: { hp, maxHp, gold, deck: deck.map(deckCard), relics: owned }, floor: rooms[step]!.floor - 1 };
}
