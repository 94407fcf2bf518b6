import { expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { ask } from '../support/ask.ts';

const NOBODY = { recent: {}, usual: {}, picks: [] };
const RUN_OPTIONS = 'game version character ascension floor hp gold deck relics potions boss file skill'.split(' ');

it.each(['turn', 'fight', 'route', 'run'])('/%s takes every option that describes a run', (name) => {
  const { options } = COMMANDS.find((command) => command.name === name)!;
  expect(Object.keys(options)).toEqual(expect.arrayContaining(RUN_OPTIONS));
});

it.each(['/profile', '/run'])('%s saves the skill', async (command) => {
  const { reply } = await ask(`${command} skill:Expert`, { profile: { ...NOBODY, usual: { ascension: 5 } } });
  expect(reply?.writes?.usual).toEqual({ ascension: 5, skill: 'strong' });
});

it('keeps the skill when the usual game changes', async () => {
  const profile = { ...NOBODY, usual: { game: 1, ascension: 20, skill: 'strong' } } as const;
  expect((await ask('/profile game:2', { profile })).reply?.writes?.usual).toEqual({ game: 2, skill: 'strong' });
});

it("reads the skill inside /turn's paste, and gives the same line", async () => {
  const state = 'game:1 hand: Strike, Defend\nenemies: Cultist 6, attack 6';
  const plain = await ask({ command: 'turn', options: { state } });
  const skilled = await ask({ command: 'turn', options: { state: `${state}\nskill: strong` } });
  expect(plain.ok).toBe(true);
  expect(skilled.text).toBe(plain.text);
});
