import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import type { Command } from '../../src/command-kit/command.ts';
import { echo, echoRunner, PNG, plainReply, quick } from './echo.ts';
import { Refusal } from './stand-in/exchange.ts';
import { Player } from './stand-in/player.ts';
import { Table } from './stand-in/table.ts';

const poster: Command = {
  ...quick,
  name: 'poster',
  run: () => plainReply({ pictures: [{ name: 'a.png', alt: 'A poster', png: Buffer.alloc(270_000) }] }),
};

let table: Table;
let ann: Player;

beforeAll(async () => {
  table = await Table.lay([echo, quick, poster], echoRunner);
  await table.start();
  ann = new Player(table.discord);
});
afterEach(() => expect(table.discord.faults.splice(0)).toEqual([]));
afterAll(() => table.clear());

const HI = '**Head**\n\ntext=hi';
const outage = (length: number) => Array.from({ length }, () => new Refusal(503, 0));

it('delivers three pictures that take over 3 s to upload', { timeout: 15_000 }, async () => {
  table.discord.uploadBitsPerSecond = 2e6;
  const answers = await Promise.all([1, 2, 3].map(() => ann.slash('poster')));
  table.discord.uploadBitsPerSecond = Number.POSITIVE_INFINITY;
  expect(answers.map(({ message }) => message.files[0]?.bytes.length)).toEqual([270_000, 270_000, 270_000]);
});

it('follows up a defer that was taken but answered with 503', async () => {
  table.discord.lateRefusals.push(...outage(1));
  const { steps, message } = await ann.slash('echo', { text: 'hi' });
  expect([steps, message.text, message.files[0]?.bytes]).toEqual([['defer', 'edit'], HI, PNG]);

  const opened = await ann.choose(message, 0);
  table.discord.lateRefusals.push(...outage(1));
  expect((await ann.submit(opened, { count: '2' })).steps).toEqual(['defer update', 'edit']);
  expect(message.text).toContain('count=2');
});

it.each([
  ['quick', 'reply'],
  ['echo', 'form'],
])('sends nothing more after /%s was answered, though Discord said 503', async (command, step) => {
  table.logged = '';
  table.discord.lateRefusals.push(...outage(1));
  const { steps } = await ann.slash(command);
  await vi.waitFor(() => expect(table.logged).toContain('40060'));
  await table.start();
  expect(steps).toEqual([step]);
  expect(table.logged).not.toContain('An answer failed');
});

it('leaves no placeholder when a defer was taken and every retry failed', async () => {
  table.discord.lateRefusals.push(...outage(1));
  const answering = ann.slash('echo', { text: 'hi' });
  ann.latest.onDefer = () => table.discord.refusals.push(...outage(3));
  const { steps, message } = await answering;
  expect([steps, message.private]).toEqual([['defer', 'delete', 'follow up'], true]);
});

it('sends the text when the upload keeps failing', async () => {
  const answering = ann.slash('echo', { text: 'hi' });
  ann.latest.onDefer = () => table.discord.refusals.push(...outage(4));
  expect((await answering).message).toMatchObject({ text: expect.stringContaining(HI), files: [] });
});

it('leaves the earlier reply whole when its replacement is refused', async () => {
  const { message } = await ann.slash('echo', { text: 'hi' });
  const answering = ann.submit(await ann.choose(message, 0), { count: '2' });
  ann.latest.onDefer = () => table.discord.refusals.push(new Refusal(400, 200_000));
  expect((await answering).message.private).toBe(true);
  expect(message).toMatchObject({ text: HI, deleted: false, files: [{ bytes: PNG }] });
});

it("logs the field that Discord refused, without Discord's quote of it", async () => {
  const refusal = new Refusal(400, 50035);
  const _errors = [{ code: 'BASE_TYPE_MAX_LENGTH', message: 'Value "my secret" is too long.' }];
  refusal.errors = { data: { components: { 0: { label: { _errors } } } } };
  table.discord.refusals.push(refusal);
  await ann.slash('quick');
  expect(table.logged).toContain('"fields":["data.components.0.label: BASE_TYPE_MAX_LENGTH"]');
  expect(table.logged).not.toContain('secret');
});
