// What a route's question shows of how far the run has come.
import type { Layout } from '../games/api/game.ts';
import { combined } from '../run/room-relics.ts';
import { NO_RUN, overlay, type Run, runFrom } from '../run/run.ts';
import type { Advice } from './advice.ts';
import type { Standing } from './standing.ts';
import { restHealing } from './survival/terrain.ts';

/** The remembered relics, less the charges that the new moves have spent. */
function afterJumps({ source, run, jumps }: Advice): Run | undefined {
  const { id, charges } = source.setting.game.wingRelic;
  const boots = run.origins.relics === 'remembered' ? run.relics?.find((relic) => relic.id === id) : undefined;
  if (!boots || boots.usedUp || jumps >= (boots.counter ?? charges)) return undefined;
  const spent = jumps === 0 ? { id, usedUp: true } : { id, counter: jumps };
  return runFrom('typed', { relics: run.relics!.map((relic) => (relic === boots ? spent : relic)) });
}

/** A look at another act moves nobody, and a typed map's letters may not be the game's. */
export function progressOf(advice: Advice, { isInAct }: Standing, told: { from?: string; layout?: Layout }): Run {
  const { source, position, run } = advice;
  const { origin, map, act, bosses, runAct } = source;
  const here = position.walked.at(-1);
  const beginsLate = run.floor === undefined && act > 1;
  const moves = told.from !== undefined || beginsLate || runAct?.standsAt !== undefined;
  if (!moves && !isInAct) return NO_RUN;
  const walked = position.certain ? position.walked : position.walked.slice(-1);
  const place = {
    floor: here?.floor ?? map.rooms[0]!.floor - 1,
    rooms: origin === 'typed map' && here ? undefined : walked.map(({ id }) => id),
  };
  // A remembered boss counts as seen, so one that rests on the version, the party and the unlocks is not kept.
  const isForecast = origin === 'seed' && source.setting.setup.version !== undefined;
  return overlay(
    moves ? runFrom('typed', place) : undefined,
    runFrom('typed', { layout: told.layout }),
    isForecast || bosses[0] === run.boss
      ? undefined
      : runFrom(origin === 'save' ? 'save' : 'assumed', { boss: bosses[0] }),
    afterJumps(advice),
  );
}

/** The HP after resting, for a player of known HP who stands at a fire that can heal them. */
export function hpAfterRest({ source, position, run, condition: { hp, maxHp } }: Advice): number | undefined {
  if (position.walked.at(-1)?.kind !== 'rest' || run.hp === undefined) return undefined;
  const isPlayed = run.origins.hp === 'save' && !source.run?.roomPending;
  const relics = combined(source.setting.game.roomRelics, run.relics ?? []);
  const rested = Math.min(maxHp, hp + restHealing(maxHp, relics));
  return isPlayed || relics.noHealing || rested === hp ? undefined : rested;
}
