// Each file of releases/ was written by that release, with the values below. Never write one again.
import { copyFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { storeFile } from '../../src/store/file.ts';
import { openStore } from '../../src/store/store.ts';
import { ask } from '../support/ask.ts';
import { scratchFolder } from '../terminal/scratch.ts';

function storeOf(release: string, writtenAt: number) {
  const folder = scratchFolder();
  copyFileSync(new URL(`releases/${release}.db`, import.meta.url), storeFile(folder));
  const store = openStore(folder, { now: () => writtenAt });
  onTestFinished(() => store.close());
  return store;
}

it('opens the store of 0.1.0, whole', async () => {
  const store = storeOf('0.1.0', Date.UTC(2026, 11, 26));
  const profile = store.profileOf('1', true);
  expect(profile).toEqual({
    usual: { game: 2, version: 'v0.107.1', character: 'Silent', ascension: 10, unlocks: 'new profile' },
    recent: { game: 1, seed: 'WHALE', platform: 'phone' },
    picks: [
      {
        fork: 'game 1 map a floor 1',
        ways: [
          [20.5, 1, 2, 0.5, 1, 0],
          [22, 0, 3, 1, 1, 0.25],
        ],
      },
      {
        fork: 'game 1 map a floor 3',
        ways: [
          [18, 1, 1, 1, 1, 1],
          [17, 0, 2, 1, 1, 1],
        ],
      },
    ],
  });
  expect((await ask('/route style:mine', { profile })).data).toMatchObject({ game: 1, seed: 'WHALE' });

  const offer = store.find('dllR0a2K3SlEcc9yRm-cmw');
  expect(offer).toEqual({
    private: true,
    followUps: [
      {
        kind: 'button',
        label: 'Paths',
        call: { command: 'route', options: { game: '1' }, file: { name: 'é.txt', text: 'M ? R; M E R' } },
      },
      {
        kind: 'menu',
        label: 'I am here now',
        call: { command: 'route', options: { seed: 'WHALE', game: '1' } },
        form: {
          title: 'Where I am',
          fields: [
            { option: 'hp', label: 'HP', hint: 'Now', placeholder: '34/80', input: 'line' },
            { option: 'game', label: 'Game', input: { choices: [{ label: 'Spire 1', value: '1' }] } },
          ],
        },
        entries: [{ label: '1e fight', detail: 'Third', options: { from: '1e' } }],
      },
    ],
  });
  for (const { call } of offer!.followUps) expect((await ask(call)).error).toBeUndefined();
});
