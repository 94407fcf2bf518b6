import { z } from 'zod';
import type { Profile, Writes } from '../command-kit/profile.ts';
import { PLATFORMS } from '../games/api/game.ts';
import { type Habit, type Habits, merged } from '../run/habits.ts';
import type { Run } from '../run/run.ts';
import { SKILLS } from '../run/skill.ts';
import type { Sql } from './connection.ts';
import { fromJson } from './json.ts';
import { eraseRuns, readRun, sweepRuns, writeRun } from './runs.ts';

export interface Profiles {
  /** A player of whom nothing is kept has an empty profile. */
  profileOf(player: string, withPicks: boolean): Profile;
  /** What each undo would bring back, the next one first. */
  earlierRunsOf(player: string): (Run | null)[];
  /** All or nothing, and false if the player's delete came in between. Throws if the file cannot be written. */
  write(player: string, writes: Writes): boolean;
}

const RECENT_MS = 12 * 3_600_000;
/** About a hundred runs. Past it, the oldest go. */
const MOST_PICKS = 2000;

const habit: z.ZodType<Habit> = z.object({
  game: z.literal([1, 2]).optional(),
  version: z.string().optional(),
  character: z.string().optional(),
  ascension: z.number().optional(),
  unlocks: z.string().optional(),
  platform: z.enum(PLATFORMS).optional(),
  seed: z.string().optional(),
  skill: z.enum(SKILLS).optional(),
});
const ways = z.array(z.array(z.number()));
const playerRow = z.object({ usual: z.unknown(), recent: z.unknown(), recent_ms: z.number().catch(0) }).optional();
const pickRows = z.array(z.object({ fork: z.coerce.string(), ways: z.unknown() }));

function readHabits(sql: Sql, player: string, now: number): Habits {
  const row = playerRow.parse(sql('SELECT usual, recent, recent_ms FROM players WHERE player = ?').get(player));
  if (!row) return { usual: {}, recent: {} };
  const recent = row.recent_ms > now - RECENT_MS ? fromJson(habit, row.recent) : undefined;
  return { usual: fromJson(habit, row.usual) ?? {}, recent: recent ?? {} };
}

function readPicks(sql: Sql, player: string): Profile['picks'] {
  const rows = pickRows.parse(sql('SELECT fork, ways FROM picks WHERE player = ? ORDER BY rowid').all(player));
  return rows.flatMap((row) => {
    const read = fromJson(ways, row.ways);
    return read ? [{ fork: row.fork, ways: read }] : [];
  });
}

export function readProfile(sql: Sql, player: string, withPicks: boolean, now: number): Profile {
  const remembered = readRun(sql, player, now);
  return {
    ...readHabits(sql, player, now),
    picks: withPicks ? readPicks(sql, player) : [],
    ...(remembered && { remembered }),
  };
}

export function writeProfile(sql: Sql, player: string, writes: Writes, now: number): void {
  const { recent, usual, picks = [], run, dropsRecent, erase } = writes;
  const putPlayer = sql('INSERT OR REPLACE INTO players (player, usual, recent, recent_ms) VALUES (?, ?, ?, ?)');
  const putPick = sql('INSERT OR REPLACE INTO picks (player, fork, ways) VALUES (?, ?, ?)');
  const trimPicks = sql(
    'DELETE FROM picks WHERE rowid IN (SELECT rowid FROM picks WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)',
  );
  if (erase === 'all') sql('DELETE FROM players WHERE player = ?').run(player);
  if (erase === 'all') eraseRuns(sql, player);
  if (run) writeRun(sql, player, run, now);
  if (dropsRecent) sql("UPDATE players SET recent = '{}' WHERE player = ?").run(player);
  if (usual || recent) {
    const kept = readHabits(sql, player, now);
    const latest = usual
      ? { seed: kept.recent.game === usual.game ? kept.recent.seed : undefined }
      : merged(kept.recent, recent!);
    putPlayer.run(player, JSON.stringify(usual ?? kept.usual), JSON.stringify(latest), now);
  }
  for (const { fork, ways } of picks) putPick.run(player, fork, JSON.stringify(ways));
  if (erase || picks.length > 0) trimPicks.run(player, erase ? 0 : MOST_PICKS);
}

export function sweepProfiles(sql: Sql, now: number): void {
  sweepRuns(sql, now);
  sql("DELETE FROM players WHERE recent_ms <= ? AND usual = '{}'").run(now - RECENT_MS);
  sql("UPDATE players SET recent = '{}' WHERE recent_ms <= ? AND recent != '{}'").run(now - RECENT_MS);
}
