import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import Database from 'libsql';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { InputError } from '../../src/input/error.ts';
import type { Offer } from '../../src/store/offer.ts';
import { openStore } from '../../src/store/store.ts';

const DAY_MS = 86_400_000;

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'spirewise-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const offerOf = (text: string): Offer => ({
  private: false,
  followUps: [
    { kind: 'button', label: 'Go', call: { command: 'route', options: { text }, file: { name: 'a', text } } },
  ],
});

function sql(statement: string): unknown[] {
  const db = new Database(join(folder, 'spirewise.db'));
  const rows = db.prepare(statement).all();
  db.close();
  return rows;
}

it('gives back any text unchanged, after a restart, under a 128-bit id', () => {
  const texts = [...fc.sample(fc.string({ unit: 'binary' }), 50), "'); DROP TABLE offers; --", '\0', '\ud800'];
  const before = openStore(join(folder, 'new', 'folder'));
  const ids = texts.map((text) => before.keep(offerOf(text))!);
  before.close();
  const after = openStore(join(folder, 'new', 'folder'));
  expect(ids.map((id) => after.find(id))).toEqual(texts.map(offerOf));
  expect(Buffer.from(ids[0]!, 'base64url')).toHaveLength(16);
  expect(after.find("' OR 1=1 --")).toBeUndefined();
  after.close();
});

it('forgets an offer after 7 days, and deletes it at the next start', () => {
  let time = Date.UTC(2026, 0, 1);
  const store = openStore(folder, { now: () => time });
  const id = store.keep(offerOf('a'))!;
  time += 7 * DAY_MS - 1;
  expect(store.find(id)).toEqual(offerOf('a'));
  time += 1;
  expect(store.find(id)).toBeUndefined();
  store.close();
  openStore(folder, { now: () => time }).close();
  expect(sql('SELECT id FROM offers')).toEqual([]);
});

it('drops the oldest offers past its size, and keeps none that is over 2 MB', () => {
  const offer = offerOf('x'.repeat(1000));
  const store = openStore(folder, { maxBytes: 3 * JSON.stringify(offer).length });
  const ids = Array.from({ length: 5 }, () => store.keep(offer)!);
  expect(store.keep(offerOf('x'.repeat(1_000_000)))).toBeUndefined();
  expect(ids.map((id) => store.find(id) !== undefined)).toEqual([false, false, true, true, true]);
  store.close();
});

it.each(['{"followUps":[{"kind":"button"}],"private":false}', '{"follow', 'null'])(
  'skips the damaged row %s',
  (body) => {
    const store = openStore(folder);
    const id = store.keep(offerOf('a'))!;
    sql(`UPDATE offers SET body = '${body}' RETURNING id`);
    expect(store.find(id)).toBeUndefined();
    store.close();
  },
);

it('writes format 2, and refuses a later one', () => {
  openStore(folder).close();
  expect(sql('PRAGMA user_version')).toEqual([{ user_version: 2 }]);
  sql('PRAGMA user_version = 3');
  expect(() => openStore(folder)).toThrow('The store has format 3');
});

it('says what to do about a file that is not a store', () => {
  writeFileSync(join(folder, 'spirewise.db'), 'not a database '.repeat(100));
  expect(() => openStore(folder)).toThrow(InputError);
});

it('says what to do about a folder that cannot be made', () => {
  writeFileSync(join(folder, 'file'), '');
  expect(() => openStore(join(folder, 'file', 'data'))).toThrow('Set DATA_DIR to a folder that Spirewise can write');
});

it('brings format 1 up to date, with its offers', () => {
  const before = openStore(folder);
  const id = before.keep(offerOf('a'))!;
  before.close();
  const db = new Database(join(folder, 'spirewise.db'));
  db.exec('DROP TABLE players; DROP TABLE picks; PRAGMA user_version = 1');
  db.close();
  const after = openStore(folder);
  after.write('ann', { usual: { game: 1 } });
  expect([after.find(id), after.profileOf('ann', false).usual]).toEqual([offerOf('a'), { game: 1 }]);
  after.close();
});

it.each([1, 4, 9])('opens whole after SIGKILL %i ms into a run of writes', async (ms) => {
  const writer = spawn(process.execPath, ['test/store/endless-writer.mjs', folder]);
  const written: number[] = [];
  await once(
    createInterface(writer.stdout).on('line', (line) => written.push(Number(line))),
    'line',
  );
  await sleep(ms);
  writer.kill('SIGKILL');
  await once(writer, 'close');

  const store = openStore(folder);
  const { usual, picks } = store.profileOf('ann', true);
  store.close();
  expect(usual.ascension).toBeGreaterThanOrEqual(written.at(-1)!);
  expect(picks.map(({ ways }) => ways)).toEqual(Array(500).fill([[usual.ascension]]));
  expect(sql('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});
