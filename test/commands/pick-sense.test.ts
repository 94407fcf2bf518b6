import { describe, expect, it } from 'vitest';
import { assume } from '../../src/forecast/assume.ts';
import { ALL_GAMES } from '../../src/games/index.ts';
import { forecastOf } from '../../src/models/forecast.ts';
import { contentOf } from '../../src/pick/holdings.ts';
import { Judge } from '../../src/pick/judge.ts';
import { settle } from '../../src/run/setup.ts';
import { pick } from '../support/pick.ts';

const logOdds = (chance: number) => Math.log(chance / (1 - chance));

/** Of the first card offered, over a skip. */
async function lead(typed: string) {
  const { choices } = (await pick(typed)).data;
  const [card, skip] = [0, -1].map((wanted) => choices.find(({ index }) => index === wanted)!.value);
  return logOdds(card!) - logOdds(skip!);
}

const top = async (typed: string) => (await pick(typed)).data.choices[0]!;

describe.each(ALL_GAMES)('common sense in $name', (game) => {
  const { cards } = contentOf({ game: game.id });
  const characters = game.characters.entries.filter(({ id }) => cards.entries.some(({ owner }) => owner === id));
  const run = `game:${game.id} character:ironclad`;

  it.each(characters)('prefers a skip to any curse as the $name', ({ id: character, startingRelic }) => {
    const setting = settle({ game: game.id, character, ascension: 9 }, game.id);
    const states = [3, 12, 25, 42].flatMap((floor) =>
      assume({ floor, relics: [{ id: startingRelic }] }, setting).states.slice(0, 4),
    );
    const curses = cards.entries.filter(({ type }) => type === 'curse');
    const welcome = states.flatMap((state) => {
      const judge = new Judge(forecastOf, [state]);
      const gainOf = (id: string) =>
        judge.weigh({
          name: id,
          id,
          index: 0,
          changes: [{ kind: 'gain', thing: { kind: 'card', card: { id, upgrades: 0 } } }],
        }).gain;
      return curses.filter(({ id }) => gainOf(id) >= 0).map(({ name }) => `${name} on floor ${state.floor}`);
    });
    expect(curses.length).toBeGreaterThan(10);
    expect(welcome).toEqual([]);
  });

  it('values Body Slam more with block', async () => {
    const withBlock = await lead(
      `Body Slam ${run} floor:20 deck:starter + Impervious, Shrug It Off x2, Flame Barrier, Barricade`,
    );
    const without = await lead(
      `Body Slam ${run} floor:20 deck:starter + Bludgeon, Pommel Strike x2, Uppercut, Inflame`,
    );
    expect(withBlock).toBeGreaterThan(without);
  });

  it("gives a starter deck under 10% before the top ascension's boss", async () => {
    for (const { name } of characters) {
      const typed = `game:${game.id} character:${name} ascension:${game.maxAscension} floor:${game.id === 1 ? 15 : 16}`;
      expect((await top(`fire:true deck:starter ${typed}`)).value, name).toBeLessThan(0.1);
    }
  });

  it('rests when nearly dead, and upgrades at full HP', async () => {
    for (const floor of [8, 15]) {
      const fire = `fire:true ${run} floor:${floor} deck:starter + Inflame, Pommel Strike, Shrug It Off, Uppercut`;
      expect((await top(`${fire} hp:10/80`)).name).toBe('Rest');
      expect((await top(`${fire} hp:80/80`)).name).toMatch(/^Upgrade/);
    }
  });

  it('removes a curse first', async () => {
    expect((await top(`remove:true ${run} floor:8 deck:starter + Inflame, Regret`)).name).toBe('Regret');
  });

  it('likes gold, HP and max HP', async () => {
    for (const what of ['50 gold', '10 hp', '5 max hp'])
      expect((await top(`changes:lose ${what}; nothing; gain ${what} ${run} hp:50/80`)).index).toBe(2);
  });
});

it('values Catalyst more with poison', async () => {
  const run = 'Catalyst game:1 character:silent floor:20 deck:starter +';
  const withPoison = await lead(`${run} Deadly Poison x2, Bouncing Flask, Noxious Fumes`);
  expect(withPoison).toBeGreaterThan(await lead(`${run} Blade Dance x2, Predator, Accuracy`));
});
