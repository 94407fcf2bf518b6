import fs, {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import type { ServerResponse } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import Database from 'libsql';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { storeFile } from '../../src/store/file.ts';
import { openStore } from '../../src/store/store.ts';
import { route } from '../support/route-data.ts';
import { spire1Save, walkedTo } from '../support/spire1-save.ts';
import { echo } from './echo.ts';
import { Player } from './stand-in/player.ts';
import { Table } from './stand-in/table.ts';

/** Root may write any file, so the mode is honoured here as it is for anyone else. */
function makeReadOnly() {
  writeFileSync(file, '', { mode: 0o400 });
  const access = fs.accessSync;
  const spy = vi.spyOn(fs, 'accessSync').mockImplementation((path, mode) => {
    access(path, mode);
    if (!(fs.statSync(path).mode & 0o200)) throw new Error(`EACCES: permission denied, access '${path}'`);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

const commands = [...COMMANDS, echo];
let table: Table;
let ann: Player;
let file: string;

beforeEach(async () => {
  const run = (job: Parameters<typeof execute>[1]) => execute(commands, { ...job, pictures: false });
  table = await Table.lay(commands, { run, close: async () => {} });
  ann = new Player(table.discord);
  file = storeFile(table.dataDir);
});
afterEach(async () => {
  await table.clear();
  expect(table.discord.faults).toEqual([]);
});

const buttons = async () => (await ann.slash('echo', { text: 'hi' })).message.controls.length;
const everyByte = () =>
  readdirSync(table.dataDir)
    .map((name) => readFileSync(join(table.dataDir, name), 'latin1'))
    .join('');

it('writes of every kind work straight after a lock that met the sweep and an answer', async () => {
  openStore(table.dataDir).close();
  const other = new Database(file);
  other.exec('BEGIN IMMEDIATE');
  await table.start();
  expect(await buttons()).toBe(0);
  other.exec('ROLLBACK');
  other.close();
  expect((await ann.slash('profile', { ascension: 3 })).message.text).toContain('Saved.');
  expect(await buttons()).toBe(3);
  expect(table.logged).toMatch(/is locked.*works again/s);
});

it.each([
  ['corrupt', /is damaged/, () => writeFileSync(file, 'not a database '.repeat(100)), () => rmSync(file)],
  ['read-only', /EACCES/, makeReadOnly, () => chmodSync(file, 0o600)],
  ['a folder', /cannot be used/, () => mkdirSync(file), () => rmSync(file, { recursive: true })],
])('starts and answers while the store is %s, and recovers', async (_, cause, harm, mend) => {
  harm();
  await table.start();
  expect(table.logged).toMatch(cause);
  expect((await ann.slash('route')).form.components).not.toHaveLength(0);
  const { message } = await ann.slash('echo', { text: 'hi' });
  expect([message.text, message.controls]).toEqual([expect.stringContaining('text=hi'), []]);
  expect((await ann.slash('profile', { action: 'delete' })).message.text).toContain('nothing has changed');
  mend();
  await vi.waitFor(async () => expect(await buttons()).toBe(3), { timeout: 10_000, interval: 200 });
});

it('makes a new store when its own is moved away, and the moved one is whole', async () => {
  await table.start();
  await ann.slash('profile', { ascension: 3 });
  const away = join(table.dataDir, 'away');
  mkdirSync(away);
  renameSync(file, join(away, 'moved.db'));
  await ann.slash('profile', { ascension: 5 });
  copyFileSync(join(away, 'moved.db'), storeFile(away));
  const stores = [openStore(away), openStore(table.dataDir)];
  expect(stores.map((store) => store.profileOf(ann.id, false).usual.ascension)).toEqual([3, 5]);
  for (const store of stores) store.close();
});

it('keeps nothing of an upload that was downloading when its player deleted', async () => {
  await table.start();
  const { data } = await route({}, { name: 'a', text: spire1Save() });
  const columns = data.routes[0]!.path.map((id) => data.map.rooms.find((room) => room.id === id)!.column);
  const save = spire1Save(walkedTo(columns.slice(0, 8)));
  await ann.slash('route', { file: table.discord.host('a.autosave', save) });
  const { message: exported } = await ann.slash('profile', { action: 'export' });
  expect(JSON.parse(exported.files[0]!.bytes.toString()).picks).not.toEqual([]);

  let download: ServerResponse | undefined;
  const held = table.discord.host('a.autosave', save, (response) => {
    download = response;
  });
  const upload = ann.slash('route', { file: held });
  await vi.waitFor(() => expect(download).toBeDefined(), 5000);
  await ann.slash('profile', { action: 'delete' });
  download!.end(save);
  const { message } = await upload;
  expect([message.text, message.controls]).toEqual([expect.stringContaining('nothing of this is kept'), []]);
  await table.stop();
  expect(everyByte().includes(ann.id)).toBe(false);
});

it('keeps a file once, however many buttons and replies use it', async () => {
  await table.start();
  const text = 'word '.repeat(10_000);
  const { message } = await ann.slash('echo', { file: table.discord.host('a.txt', text) });
  await ann.press(message, 'Blue');
  await new Player(table.discord).slash('echo', { file: table.discord.host('b.txt', text) });
  const db = new Database(file);
  const rows = db.prepare('SELECT body FROM offers UNION ALL SELECT body FROM texts').all();
  db.close();
  // Three offers, the file, and the line in which the echo quotes it under each of its two names.
  expect(rows).toHaveLength(6);
  expect(JSON.stringify(rows).split(text.trim())).toHaveLength(4);
});
