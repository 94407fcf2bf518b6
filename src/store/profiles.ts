import type Database from 'libsql';
import { z } from 'zod';
import type { Profile, Writes } from '../command/profile.ts';
import { PLATFORMS } from '../games/game.ts';
import { type Habit, merged } from '../games/habits.ts';

export interface Profiles {
  /** A player of whom nothing is kept has an empty profile. */
  profileOf(player: string, withPicks: boolean): Profile;
  /** All or nothing. Throws if the file cannot be written. */
  write(player: string, writes: Writes): void;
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

export function profilesIn(db: Database.Database, now: () => number): Profiles & { sweep(): void } {
  const selectPlayer = db.prepare('SELECT usual, recent, recent_ms FROM players WHERE player = ?');
  const putPlayer = db.prepare('INSERT OR REPLACE INTO players (player, usual, recent, recent_ms) VALUES (?, ?, ?, ?)');
  const dropPlayer = db.prepare('DELETE FROM players WHERE player = ?');
  const selectPicks = db.prepare('SELECT fork, ways FROM picks WHERE player = ? ORDER BY rowid');
  const putPick = db.prepare('INSERT OR REPLACE INTO picks (player, fork, ways) VALUES (?, ?, ?)');
  const trimPicks = db.prepare(
    'DELETE FROM picks WHERE rowid IN (SELECT rowid FROM picks WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)',
  );
  const dropIdle = db.prepare("DELETE FROM players WHERE recent_ms <= ? AND usual = '{}'");
  const forgetRecent = db.prepare("UPDATE players SET recent = '{}' WHERE recent_ms <= ? AND recent != '{}'");

  function profileOf(player: string, withPicks: boolean): Profile {
    const row = playerRow.optional().parse(selectPlayer.get(player));
    return {
      usual: row?.usual ?? {},
      recent: row && row.recent_ms > now() - RECENT_MS ? row.recent : {},
      picks: withPicks ? pickRows.parse(selectPicks.all(player)) : [],
    };
  }

  function apply(player: string, { recent, usual, picks = [], erase }: Writes): void {
    if (erase === 'all') dropPlayer.run(player);
    if (usual || recent) {
      const kept = profileOf(player, false);
      const latest = usual
        ? { seed: kept.recent.game === usual.game ? kept.recent.seed : undefined }
        : merged(kept.recent, recent!);
      putPlayer.run(player, JSON.stringify(usual ?? kept.usual), JSON.stringify(latest), now());
    }
    for (const { fork, ways } of picks) putPick.run(player, fork, JSON.stringify(ways));
    if (erase || picks.length > 0) trimPicks.run(player, erase ? 0 : MOST_PICKS);
  }

  return {
    profileOf,
    write(player, writes) {
      db.transaction(apply).immediate(player, writes);
      // Deleted rows would otherwise linger in the write-ahead log.
      if (writes.erase) db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    },
    sweep() {
      dropIdle.run(now() - RECENT_MS);
      forgetRecent.run(now() - RECENT_MS);
    },
  };
}
