import Database from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import type { RunFacts } from '../../src/games/api/run-facts.ts';
import type { RunWrite } from '../../src/run/recall.ts';
import { runFrom } from '../../src/run/run.ts';
import { storeFile } from '../../src/store/file.ts';
import { openStore } from '../../src/store/store.ts';
import { scratchFolder } from '../terminal/scratch.ts';

const HOUR_MS = 3_600_000;
const start = (facts: RunFacts): RunWrite => ({ kind: 'start', run: runFrom('typed', { game: 1, ...facts }) });
const change = (facts: RunFacts) => ({ kind: 'change', run: runFrom('typed', facts) }) as const;

function open() {
  const folder = scratchFolder();
  const clock = { hours: 0 };
  const now = () => clock.hours * HOUR_MS;
  const store = openStore(folder, { now });
  const db = new Database(storeFile(folder));
  onTestFinished(() => {
    store.close();
    db.close();
  });
  return {
    store,
    db,
    clock,
    sweep: () => openStore(folder, { now }).close(),
    write: (run: RunWrite) => store.write('ann', { run }),
    kept: () => store.profileOf('ann', true).remembered,
  };
}

it('undoes the last ten changes, and counts none that said nothing new', () => {
  const { write, kept } = open();
  write(start({ hp: 1 }));
  for (let hp = 2; hp <= 15; hp++) for (const _ of [1, 2]) write(change({ hp }));
  const undone = Array.from({ length: 11 }, () => write({ kind: 'undo' }) && kept()?.run.hp);
  expect(undone).toEqual([14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 5]);
});

it('undoes an end and a start, and changes no run that is not there', () => {
  const { write, kept } = open();
  const steps = [start({ hp: 1 }), start({ hp: 2 }), { kind: 'end' }, change({ hp: 3 })] as const;
  const undos = Array<RunWrite>(3).fill({ kind: 'undo' });
  const states = [...steps, ...undos].map((step) => write(step) && kept()?.run.hp);
  expect(states).toEqual([1, 2, undefined, undefined, 2, 1, undefined]);
});

it('lays no late change over a run that has taken the place of its own', () => {
  const { write, kept } = open();
  write(start({ seed: 'A', hp: 1 }));
  const of = kept()!.run;
  write(start({ seed: 'B', hp: 2 }));
  write({ ...change({ hp: 3 }), of });
  expect(kept()?.run).toMatchObject({ seed: 'B', hp: 2 });
});

it('goes stale 12 hours after its last use, and is deleted after 30 days', () => {
  const { write, kept, clock, db, sweep } = open();
  write(start({}));
  clock.hours = 11;
  write(change({}));
  const staleAt = (hours: number) => {
    clock.hours = 11 + hours;
    return kept()?.stale;
  };
  expect([11.9, 12, 719, 720].map(staleAt)).toEqual([false, true, true, undefined]);
  sweep();
  expect(db.prepare('SELECT * FROM runs').all()).toEqual([]);
});

it("reads past damaged rows, and deletes them with the profile, but not another player's", () => {
  const { store, db } = open();
  for (const player of ['ann', 'bob'])
    store.write(player, { run: start({}), usual: { game: 1 }, picks: [{ fork: 'a', ways: [[1]] }] });
  db.exec(`UPDATE players SET usual = '{', recent = 'null', recent_ms = 'x' WHERE player = 'ann';
           UPDATE picks SET ways = '[1]' WHERE player = 'ann';
           UPDATE runs SET body = '{"hp":' WHERE player = 'ann'`);
  expect(store.profileOf('ann', true)).toEqual({ usual: {}, recent: {}, picks: [] });
  store.write('ann', { recent: { game: 2 }, run: start({ hp: 4 }) });
  expect(store.profileOf('ann', true)).toMatchObject({ recent: { game: 2 }, remembered: { run: { hp: 4 } } });
  store.write('ann', { erase: 'all' });
  const left = db.prepare('SELECT player FROM runs UNION SELECT player FROM players UNION SELECT player FROM picks');
  expect(left.all()).toEqual([{ player: 'bob' }]);
});
