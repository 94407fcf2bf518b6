import { z } from 'zod';
import type { Profile, Writes } from '../command-kit/profile.ts';
import { PLATFORMS } from '../games/api/game.ts';
import { type Habit, merged } from '../run/habits.ts';
import type { Sql } from './connection.ts';

export interface Profiles {
  /** A player of whom nothing is kept has an empty profile. */
  profileOf(player: string, withPicks: boolean): Profile;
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
});
const json = z.string().transform((text): unknown => JSON.parse(text));
const playerRow = z.object({ usual: json.pipe(habit), recent: json.pipe(habit), recent_ms: z.number() });
const pickRows = z.array(z.object({ fork: z.string(), ways: json.pipe(z.array(z.array(z.number()))) }));

export function readProfile(sql: Sql, player: string, withPicks: boolean, now: number): Profile {
  const selectPlayer = sql('SELECT usual, recent, recent_ms FROM players WHERE player = ?');
  const selectPicks = sql('SELECT fork, ways FROM picks WHERE player = ? ORDER BY rowid');
  const row = playerRow.optional().parse(selectPlayer.get(player));
  return {
    usual: row?.usual ?? {},
    recent: row && row.recent_ms > now - RECENT_MS ? row.recent : {},
    picks: withPicks ? pickRows.parse(selectPicks.all(player)) : [],
  };
}

export function writeProfile(sql: Sql, player: string, writes: Writes, now: number): void {
  const { recent, usual, picks = [], erase } = writes;
  const putPlayer = sql('INSERT OR REPLACE INTO players (player, usual, recent, recent_ms) VALUES (?, ?, ?, ?)');
  const putPick = sql('INSERT OR REPLACE INTO picks (player, fork, ways) VALUES (?, ?, ?)');
  const trimPicks = sql(
    'DELETE FROM picks WHERE rowid IN (SELECT rowid FROM picks WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)',
  );
  if (erase === 'all') sql('DELETE FROM players WHERE player = ?').run(player);
  if (usual || recent) {
    const kept = readProfile(sql, player, false, now);
    const latest = usual
      ? { seed: kept.recent.game === usual.game ? kept.recent.seed : undefined }
      : merged(kept.recent, recent!);
    putPlayer.run(player, JSON.stringify(usual ?? kept.usual), JSON.stringify(latest), now);
  }
  for (const { fork, ways } of picks) putPick.run(player, fork, JSON.stringify(ways));
  if (erase || picks.length > 0) trimPicks.run(player, erase ? 0 : MOST_PICKS);
}

export function sweepProfiles(sql: Sql, now: number): void {
  sql("DELETE FROM players WHERE recent_ms <= ? AND usual = '{}'").run(now - RECENT_MS);
  sql("UPDATE players SET recent = '{}' WHERE recent_ms <= ? AND recent != '{}'").run(now - RECENT_MS);
}
