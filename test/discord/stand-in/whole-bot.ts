import { afterAll, afterEach, expect } from 'vitest';
import { COMMANDS } from '../../../commands/index.ts';
import { builtRunner } from '../../support/runner.ts';
import { Player } from './player.ts';
import { Table } from './table.ts';

/** Every command on the real threads, for a whole test file. A test fails if Discord would have refused anything. */
export async function startWholeBot() {
  const runner = await builtRunner();
  const table = await Table.lay(COMMANDS, runner);
  await table.start();
  afterEach(() => expect(table.discord.faults.splice(0)).toEqual([]));
  afterAll(async () => {
    await table.clear();
    await runner.close();
  });
  return { table, ann: new Player(table.discord) };
}
