// A command in hand has a row here, and writes only while that row stands. A delete takes the player's rows with it,
// which stops their earlier commands in every process, and leaves no note of who was deleted.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Writes } from '../command-kit/profile.ts';
import type { Sql } from './connection.ts';

/** Longer than any command. Only a crash or a failed write leaves a row for this long. */
const ABANDONED_MS = 12 * 3_600_000;

const visitRow = z.object({ learns: z.number() }).optional();

/** The visit's id. */
export function beginVisit(sql: Sql, player: string, now: number): string {
  const id = randomUUID();
  sql('INSERT INTO visits (id, player, began_ms) VALUES (?, ?, ?)').run(id, player, now);
  return id;
}

/** What the player has erased since the visit began. */
export function erasedSince(sql: Sql, id: string): Writes['erase'] {
  const row = visitRow.parse(sql('SELECT learns FROM visits WHERE id = ?').get(id));
  if (!row) return 'all';
  return row.learns ? undefined : 'picks';
}

export function revokeVisits(sql: Sql, player: string, erase: Writes['erase']): void {
  if (erase === 'all') sql('DELETE FROM visits WHERE player = ?').run(player);
  if (erase === 'picks') sql('UPDATE visits SET learns = 0 WHERE player = ?').run(player);
}

export function endVisit(sql: Sql, id: string): void {
  sql('DELETE FROM visits WHERE id = ?').run(id);
}

export function sweepVisits(sql: Sql, now: number): void {
  sql('DELETE FROM visits WHERE began_ms <= ?').run(now - ABANDONED_MS);
}
