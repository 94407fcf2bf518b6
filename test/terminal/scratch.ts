import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts for one test. */
export function scratchFolder(): string {
  const path = mkdtempSync(join(tmpdir(), 'spirewise-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}
