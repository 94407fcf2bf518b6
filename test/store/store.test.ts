import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import Database from 'libsql';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { checkStore } from '../../src/store/check.ts';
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

const KEPT = 'SELECT body FROM offers UNION ALL SELECT body FROM texts';
const keptBytes = () =>
  sql(KEPT).reduce((sum: number, row) => sum + Buffer.byteLength((row as { body: string }).body), 0);

it('drops the oldest offers past its size, and keeps none that is over 2 MB', () => {
  const store = openStore(folder, { maxBytes: 35_000 });
  const ids = [...'abcde'].map((letter) => store.keep(offerOf(letter.repeat(10_000)))!);
  expect(ids.map((id) => store.find(id) !== undefined)).toEqual([false, false, true, true, true]);
  store.close();
  const roomy = openStore(folder);
  expect(roomy.keep(offerOf('x'.repeat(2_000_000)))).toBeUndefined();
  roomy.close();
});

it('stays within its size, and every offer that it still has is whole', () => {
  const store = openStore(folder, { maxBytes: 6000 });
  const texts = fc.sample(fc.tuple(fc.constantFrom('a', 'é', '\0', '\ud800'), fc.constantFrom(9, 300, 700)), {
    seed: 1,
    numRuns: 60,
  });
  const kept = new Map<string, Offer>();
  for (const [letter, length] of texts) {
    const offer = offerOf(letter.repeat(length));
    const id = store.keep(offer)!;
    kept.set(id, offer);
    const ids = sql('SELECT id FROM offers').map((row) => (row as { id: string }).id);
    expect(ids).toContain(id);
    expect(ids.map(store.find)).toEqual(ids.map((each) => kept.get(each)));
    expect(keptBytes()).toBeLessThanOrEqual(6000);
  }
  expect(sql('SELECT bytes FROM offer_total')).toEqual([{ bytes: keptBytes() }]);
  store.close();
});

it('keeps a long text until its last offer goes', () => {
  const offer = offerOf('x'.repeat(1000));
  const onDay = (day: number) => openStore(folder, { now: () => day * DAY_MS });
  const stores = [onDay(0), onDay(3)];
  const ids = stores.map((store) => store.keep(offer)!);
  stores.push(onDay(8));
  expect(ids.map(stores[2]!.find)).toEqual([undefined, offer]);
  stores.push(onDay(10));
  expect(sql(KEPT)).toEqual([]);
  for (const store of stores) store.close();
});

it.each([
  ['all', {}],
  ['picks', { game: 1 }],
] as const)('lets no earlier command undo erasing %s, from another connection', (erase, recent) => {
  const [here, there] = [openStore(folder), openStore(folder)];
  const writes = { recent: { game: 1 as const }, picks: [{ fork: 'a', ways: [[1]] }] };
  const [early, bob] = [here.visit('ann'), here.visit('bob')];
  there.visit('ann').write('ann', { erase });
  const late = here.visit('ann');
  early.write('ann', writes);
  bob.write('bob', writes);
  expect(here.profileOf('ann', true)).toEqual({ usual: {}, recent, picks: [] });
  late.write('ann', writes);
  for (const player of ['ann', 'bob']) expect(here.profileOf(player, true)).toMatchObject(writes);
  here.close();
  there.close();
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

it('writes format 3, and leaves a later one untouched', () => {
  const db = new Database(join(folder, 'spirewise.db'));
  db.exec('CREATE TABLE future (a); PRAGMA user_version = 4');
  db.close();
  const before = readFileSync(join(folder, 'spirewise.db'));
  const store = openStore(folder);
  expect(() => store.keep(offerOf('a'))).toThrow('The store has format 4, and this release reads up to 3');
  store.close();
  expect(checkStore(folder)).toContain('Update Spirewise');
  expect(readFileSync(join(folder, 'spirewise.db'))).toEqual(before);
});

it('checks a store without making one, and says what to do', () => {
  expect([checkStore(join(folder, 'new', 'data')), readdirSync(folder)]).toEqual([undefined, []]);
  openStore(join(folder, 'sound')).close();
  expect(checkStore(join(folder, 'sound'))).toBeUndefined();
  writeFileSync(join(folder, 'spirewise.db'), 'not a database '.repeat(100));
  expect(checkStore(folder)).toMatch(/is damaged.*Restore a backup/);
  expect(checkStore(join(folder, 'spirewise.db', 'data'))).toContain('Set DATA_DIR to a folder that Spirewise can');
});

it('brings format 1 up to date, with its offers', () => {
  const offer = offerOf('a'.repeat(1000));
  const db = new Database(join(folder, 'spirewise.db'));
  db.exec(`CREATE TABLE offers (bytes_so_far INTEGER PRIMARY KEY, id TEXT UNIQUE, expires_ms INTEGER, body TEXT);
           INSERT INTO offers VALUES (1, 'old', ${Date.now() + DAY_MS}, '${JSON.stringify(offer)}');
           PRAGMA user_version = 1`);
  db.close();
  const after = openStore(folder);
  after.write('ann', { usual: { game: 1 } });
  expect([after.find('old'), after.profileOf('ann', false).usual]).toEqual([offer, { game: 1 }]);
  expect(sql('SELECT bytes FROM offer_total')).toEqual([{ bytes: JSON.stringify(offer).length }]);
  after.close();
});

it.each([1, 4, 9])('opens whole after SIGKILL %i ms into a run of writes', { tags: 'long' }, async (ms) => {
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
