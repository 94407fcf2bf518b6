import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { spire1 } from '../../../../src/games/spire1/index.ts';
import { spire1Neow } from '../../../../src/games/spire1/neow/index.ts';
import { effectOf } from '../../../../src/games/spire1/neow/options.ts';
import { relicQueue } from '../../../../src/games/spire1/rewards/pools.ts';
import { seedText } from '../../../../src/games/spire1/seed.ts';
import { InputError } from '../../../../src/input/error.ts';
import type { Room } from '../../../../src/map/act-map.ts';
import { idsOf, setupWith } from './setup.ts';

const setup = setupWith();

describe('Neow in Spire 1, from a seed', () => {
  it('gives the options, the swap, the first reward and the fights of AGCK93XT', () => {
    const { offers, omens } = spire1Neow.predict(setup);
    expect(idsOf(offers)).toEqual(['RANDOM_COLORLESS', 'TEN_PERCENT_HP_BONUS', 'RANDOM_COLORLESS_2', 'BOSS_RELIC']);
    const damage = { id: 'PERCENT_DAMAGE', name: 'Take 18 damage' };
    expect(offers.map(({ cost }) => cost)).toEqual([undefined, undefined, damage, undefined]);
    expect(offers[1]!.does).toBe('Gain 7 max HP');
    expect(idsOf(offers[1]!.results[0]!.firstFight!.cards)).toEqual(['Inflame', 'Dropkick', 'Iron Wave']);
    expect(idsOf(offers[3]!.results[0]!.groups[0]!.gifts)).toEqual(['Runic Cube']);
    expect(relicQueue(673465884448n, 'IRONCLAD', 'common', setup.locks)[0]).toBe('Boot');
    expect(relicQueue(673465884448n, 'IRONCLAD', 'rare', setup.locks)[0]).toBe("Charon's Ashes");
    const omen = (key: string) => omens.find((other) => other.key === key)!;
    expect(omen('bosses').value).toEqual(['Slime Boss', 'Champ', 'Awakened One']);
    expect(omen('bosses').text).toContain('then Donu and Deca');
    expect(omen('fights').text).toMatch(/^2 Louses, Jaw Worm, Cultist, Blue Slaver/);
    expect(omen('elites').text).toMatch(/^Gremlin Nob/);
    expect(omens.every(({ pcOnly }) => pcOnly)).toBe(true);
  });

  it('rounds a tenth of max HP down before doubling it', () => {
    expect(effectOf('TWENTY_PERCENT_HP_BONUS', setup)).toBe('Gain 14 max HP');
  });

  it.each(['phone', 'console'] as const)('gives only the options and the first fight on a %s', (platform) => {
    const { offers, omens, warnings } = spire1Neow.predict(setupWith({ platform }));
    expect(offers.map(({ results }) => results)).toEqual([[], [], [], []]);
    expect(omens.map(({ value }) => value)).toEqual([['2 Louse']]);
    expect(warnings.join()).toMatch(platform === 'phone' ? /differs/ : /unchecked/);
  });

  it('keeps the I of campfire', () => {
    expect(spire1.parseSeed('campfire')).toBe('CAMPFIRE');
  });

  it("finds as many elites for Neow's Lament as trying every path does", () => {
    const pathsFrom = (room: Room): Room[][] =>
      room.next.length === 0 ? [[room]] : room.next.flatMap(pathsFrom).map((path) => [room, ...path]);
    const found = new Set<number>();
    for (let seed = 1n; seed <= 25n; seed++) {
      const run = setupWith({ seed: seedText(seed) });
      const elitesOn = (path: Room[]) => {
        const fights = spire1.foresee(run, 1, path, []).filter(({ fight }) => fight);
        return fights.slice(0, 3).filter(({ room }) => room.kind === 'elite').length;
      };
      const map = spire1.actMap(run, 1);
      const most = Math.max(...map.rows[0]!.flatMap(pathsFrom).map(elitesOn));
      const { value } = spire1Neow.predict(run).omens.find(({ key }) => key === 'lament')!;
      const { elites, rooms } = value as { elites: number; rooms: string[] };
      expect([elites, elitesOn(map.rooms.filter(({ id }) => rooms.includes(id)))]).toEqual([most, most]);
      found.add(most);
    }
    expect(found.size).toBeGreaterThan(1);
  });

  it.each([
    ['max hp', 'TEN_PERCENT_HP_BONUS'],
    ['Max HP +8', 'TEN_PERCENT_HP_BONUS'],
    ['Max HP +14', 'TWENTY_PERCENT_HP_BONUS'],
    ['Lose 7 Max HP', 'TEN_PERCENT_HP_LOSS'],
    ['take 18 damage', 'PERCENT_DAMAGE'],
    ['100 gold', 'HUNDRED_GOLD'],
    ['boss swap', 'BOSS_RELIC'],
    ['lament', 'THREE_ENEMY_KILL'],
    ['choose a rare card', 'THREE_RARE_CARDS'],
    ['rare colourless', 'RANDOM_COLORLESS_2'],
    ['curse', 'CURSE'],
    ['NO_GOLD', 'NO_GOLD'],
  ])('knows the offer "%s"', (typed, id) => {
    expect(spire1Neow.offers.resolve(typed).id).toBe(id);
  });
});

describe('Spire 1 unlocks', () => {
  const read = (typed: string) => spire1Neow.makeUnlocks(spire1Neow.parseUnlocks(typed, setup), setup);

  it.each([
    ['ALL', 'all'],
    ['New  Profile', 'new profile'],
    ['2', 'Ironclad 2'],
    ['level 2', 'Ironclad 2'],
    ['silent 3', 'Silent 3'],
    ['silent: level 3 watcher 0', 'Silent 3, Watcher 0'],
    ['new profile, ironclad 5', 'Silent 0, Defect 0, Watcher 0'],
    ['pandoras box\r\nEquilibrium', 'Silent 3, Defect 0'],
    ['Cloak and Dagger and Yang', 'Silent 2, Watcher 3'],
    ['Cloak And Dagger, Havoc', 'Ironclad 3, Silent 2'],
  ])('reads %j', (typed, meant) => {
    expect(read(typed)).toBe(meant);
  });

  it.each([
    ['7', /0 to 5/],
    ['Bash', /never locked/],
    ['regent 2', /regent/],
    ['x'.repeat(3000), /2000/],
  ])('refuses what is no unlock (%#)', (typed, message) => {
    expect(() => read(typed)).toThrow(message);
  });

  it.each(idsOf(spire1.characters.entries))('lists profiles for %s that read back, none locked first', (character) => {
    const likely = [...spire1Neow.likelyLocks(setupWith({ character }))];
    expect(likely[0]!.size).toBe(0);
    expect(likely.length).toBeLessThan(300);
    for (const locks of likely) {
      expect(spire1Neow.parseUnlocks(spire1Neow.makeUnlocks(locks, setup), setup)).toEqual(locks);
    }
  });

  it('answers any text with locks or an InputError', () => {
    fc.assert(
      fc.property(fc.string(), (typed) => {
        try {
          read(typed);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
    );
  });
});
