import { describe, expect, it } from 'vitest';
import { ask } from '../support/ask.ts';

async function warningsOf(options) {
  const { reply, error } = await ask({ command: 'turn', options: { goal: 'safe', hand: 'Defend', ...options } });
  expect(error).toBeUndefined();
  return reply!.warnings.join(' ');
}

describe('the danger ahead', () => {
  const GIANT = { game: '2', hand: 'Strike', hp: '20/80', enemies: 'Waterfall Giant 5, attack 10, Steam Eruption 45' };

  it("tells of the Waterfall Giant's explosion, and does not call it a kill", async () => {
    const { text } = await ask({ command: 'turn', options: GIANT });
    expect(text).toContain('expect 45 damage from Waterfall Giant (Explode), against your 20 HP');
    expect(text).not.toContain('It kills');
  });

  it.each([
    // 45, and 3 more from this turn's Ram.
    [{ ...GIANT, enemies: 'Waterfall Giant 40, attack 10, Steam Eruption 45' }, 'Steam Eruption hits you for 48'],
    // 6 hits of 72 / 12 + 1.
    [{ game: '1', hp: '72/80', enemies: 'Hexaghost 250, Activate' }, 'expect 42 damage from Hexaghost (Divider).'],
    [{ game: '1', hp: '70/80', enemies: 'Slime Boss 140, Preparing' }, 'expect 35 damage from Slime Boss (Slam).'],
    // 35 × 1.5, rounded down.
    [{ game: '1', hp: '70/80', powers: 'Vulnerable 2', enemies: 'Slime Boss 140, Preparing' }, 'expect 52 damage'],
    [{ game: '1', hp: '70/80', enemies: 'Exploder 30, attack 9, Explosive 2' }, 'expect 30 damage from Exploder'],
    [{ game: '1', hp: '70/80', enemies: 'Transient 999, attack 40' }, 'expect 50 damage from Transient'],
    // Rush is 14, and the Nob picks it two times in three.
    [{ game: '1', hand: 'Strike', hp: '12/80', enemies: 'Gremlin Nob 82, Bellow' }, '67% chance of 14 damage'],
    [{ game: '1', hp: '70/80', enemies: 'Time Eater 400, attack 7x3, Time Warp 8' }, 'next turn ends after 3 cards'],
    [
      { game: '1', hand: 'Strike', hp: '70/80', enemies: 'Awakened One 5, attack 20' },
      'Awakened One is not finished at 0 HP. Next turn, expect 40 damage',
    ],
    [{ game: '2', hp: '70/80', enemies: 'The Insatiable 200, attack 8x2, Sandpit 2' }, 'you die when next turn ends'],
    [{ game: '2', hp: '30/80', powers: 'Doom 18', enemies: 'Nibbit 44, attack 12' }, 'and you will have 23'],
    [{ game: '2', hand: 'Strike', hp: '70/80', enemies: 'Phrog Parasite 5, attack 4x4' }, 'brings Wriggler x4'],
  ])('is named for %o', async (options, words) => expect(await warningsOf(options)).toContain(words));

  it.each([
    { hp: '70/80', enemies: 'Jaw Worm 40, attack 11' },
    { hp: '70/80', enemies: 'Time Eater 400, attack 26, Time Warp 2' },
    { enemies: 'Cultist 40, attack 6' },
    // Divider's damage comes from the HP.
    { enemies: 'Hexaghost 250, Activate' },
    { hp: '5/80', enemies: 'Cultist 40, attack 16' },
    // Poison takes 9 HP and then the last 8, before it attacks again.
    { hp: '70/80', enemies: 'Transient 17, attack 40, Poison 9' },
    { hp: '5/80', hand: 'Strike', enemies: 'Cultist 6, attack 6' },
  ])('is left out where it does not matter: %o', async (options) =>
    expect(await warningsOf({ game: '1', ...options })).toBe(''),
  );
});
