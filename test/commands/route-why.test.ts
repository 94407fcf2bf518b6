import { expect, it } from 'vitest';
import { route } from '../support/route-data.ts';

const SEEDS = ['WHALE', 'SHARK', 'SPIRE', 'AGCK93XT'];

it.each(SEEDS)("sets the route of %s against a new player's own style, with that route's odds", async (seed) => {
  const asked = { seed, game: '1', ascension: '10' };
  const best = await route(asked);
  const likely = (await route({ ...asked, style: 'mine' })).data.routes[0]!.path;
  const turning = likely.find((id, step) => id !== best.data.routes[0]!.path[step]);
  if (!turning) return expect(best.text).toContain('It is the way that players would likely go');
  const scored = await route({ ...asked, path: likely.join(' ') });
  const odds = /Your route\n(\d+)%/.exec(scored.text)![1];
  expect(best.text).toMatch(new RegExp(`would likely go by ${turning} [^(]+\\(${odds}% to beat the boss\\)`));
});

it('names what the better of two paths gains', async () => {
  const { text } = await route({ map: 'M M M M M M; M M M M M R', game: '1', hp: '20/80' });
  expect(text).toMatch(/^Take path 2.*it has 1 more fire to heal or upgrade at and spares you 1 fight\./s);
});
