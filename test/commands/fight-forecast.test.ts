import { expect, it } from 'vitest';
import { ask } from '../support/ask.ts';

interface Figures {
  hpLost: number;
  damage: number;
  win: number;
  tries: number;
  spread: { low: number; median: number; high: number };
  encounters: { id: string; win: number }[];
}

const NOB = '/fight encounter:Gremlin Nob ascension:18 method:forecast';
const figures = async (line: string) => (await ask<Figures>(line)).data;

it('plays nothing, and keeps its spread within the HP brought in', async () => {
  const { tries, spread, damage, hpLost } = await figures(`${NOB} hp:40/80`);
  expect(tries).toBe(0);
  expect(spread.low).toBeLessThan(spread.high);
  expect(spread.high).toBeLessThanOrEqual(40);
  expect(hpLost).toBeLessThanOrEqual(damage);
  expect(damage).toBeLessThan(40);
});

it('finds a fight cheaper with better cards, and deadlier with less HP', async () => {
  const plain = await figures(`${NOB} deck:starter`);
  expect((await figures(`${NOB} deck:starter + Carnage+, Bludgeon`)).damage).toBeLessThan(plain.damage - 3);
  expect((await figures(`${NOB} deck:starter hp:15/80`)).win).toBeLessThan(plain.win - 0.3);
});

it('takes the skill from the option, or else from the profile', async () => {
  const profile = { recent: {}, usual: { skill: 'strong' }, picks: [] } as const;
  const line = `${NOB} deck:starter + Carnage`;
  const [ordinary, strong] = [await figures(line), await figures(`${line} skill:strong`)];
  expect(strong.damage).toBeLessThan(ordinary.damage);
  expect((await ask<Figures>(line, { profile })).data.damage).toBe(strong.damage);
  expect((await ask<Figures>(`${line} skill:ordinary`, { profile })).data.damage).toBe(ordinary.damage);
});

it('leads with the hardest of several fights, and draws them', async () => {
  const line = '/fight encounter:Underdocks elites character:regent hp:30/75 method:forecast';
  const { data, reply } = await ask<Figures>(line, { pictures: true });
  expect(data.encounters).toHaveLength(3);
  expect(data.win).toBe(Math.min(...data.encounters.map(({ win }) => win)));
  expect(reply?.pictures).toHaveLength(1);
});
