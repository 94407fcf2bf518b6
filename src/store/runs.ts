// A player's rows are a stack: the newest is the run, and undo drops it. The body of an ended run is `null`.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { isAnother, type Remembered, type RunWrite } from '../run/recall.ts';
import { overlay, type Run, runSchema } from '../run/run.ts';
import type { Sql } from './connection.ts';
import { fromJson } from './json.ts';

const STALE_MS = 12 * 3_600_000;
const LIFETIME_MS = 30 * 24 * 3_600_000;
const MOST_UNDOS = 10;

const stepRows = z.array(z.object({ step: z.number(), body: z.unknown(), touched_ms: z.number().catch(0) }));
const stepBody = runSchema.nullable();

interface Step {
  readonly step: number;
  readonly run: Run | null;
  readonly touchedMs: number;
}

/** The newest first. A damaged one counts as no run. */
function stepsOf(sql: Sql, player: string, now: number, most: number): Step[] {
  const select = sql(
    'SELECT step, body, touched_ms FROM runs WHERE player = ? AND touched_ms > ? ORDER BY step DESC LIMIT ?',
  );
  return stepRows
    .parse(select.all(player, now - LIFETIME_MS, most))
    .map(({ step, body, touched_ms }) => ({ step, run: fromJson(stepBody, body) ?? null, touchedMs: touched_ms }));
}

export function readRun(sql: Sql, player: string, now: number): Remembered | undefined {
  const [newest] = stepsOf(sql, player, now, 1);
  return newest?.run ? { run: newest.run, stale: newest.touchedMs <= now - STALE_MS } : undefined;
}

export function readEarlierRuns(sql: Sql, player: string, now: number): (Run | null)[] {
  return stepsOf(sql, player, now, MOST_UNDOS + 1)
    .slice(1)
    .map(({ run }) => run);
}

function push(sql: Sql, player: string, run: Run | null, now: number): void {
  sql('INSERT INTO runs (player, body, touched_ms) VALUES (?, ?, ?)').run(player, JSON.stringify(run), now);
  sql(
    'DELETE FROM runs WHERE step IN (SELECT step FROM runs WHERE player = ? ORDER BY step DESC LIMIT -1 OFFSET ?)',
  ).run(player, MOST_UNDOS + 1);
}

function touch(sql: Sql, { step }: Step, now: number): void {
  sql('UPDATE runs SET touched_ms = ? WHERE step = ?').run(now, step);
}

/** As the store would give them back, without where they came from. */
const factsOf = ({ origins: _, ...facts }: Run): unknown => JSON.parse(JSON.stringify(facts));

/** A run that says nothing new takes no step, so that undo always undoes something. */
function advance(sql: Sql, player: string, newest: Step | undefined, run: Run, now: number): void {
  if (newest?.run && isDeepStrictEqual(factsOf(newest.run), factsOf(run))) {
    touch(sql, newest, now);
    return;
  }
  // So that the first run can be undone too.
  if (!newest) push(sql, player, null, now);
  push(sql, player, run, now);
}

export function writeRun(sql: Sql, player: string, write: RunWrite, now: number): void {
  const [newest, before] = stepsOf(sql, player, now, 2);
  if (write.kind === 'start') advance(sql, player, newest, write.run, now);
  if (write.kind === 'change' && newest?.run) {
    const isReplaced = write.of !== undefined && isAnother(newest.run, write.of);
    if (!isReplaced) advance(sql, player, newest, overlay(newest.run, write.run), now);
  }
  if (write.kind === 'end' && newest?.run) push(sql, player, null, now);
  if (write.kind === 'undo' && newest && before) {
    sql('DELETE FROM runs WHERE step = ?').run(newest.step);
    touch(sql, before, now);
  }
}

export function eraseRuns(sql: Sql, player: string): void {
  sql('DELETE FROM runs WHERE player = ?').run(player);
}

export function sweepRuns(sql: Sql, now: number): void {
  sql('DELETE FROM runs WHERE touched_ms <= ?').run(now - LIFETIME_MS);
}
