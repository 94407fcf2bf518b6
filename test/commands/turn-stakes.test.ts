import { describe, expect, it } from 'vitest';
import { readPosition } from '../../src/turn/read/position.ts';
import { solve } from '../../src/turn/solve.ts';
import { ask } from '../support/ask.ts';
import { PLAIN_EVALUATOR } from '../support/plain-evaluator.ts';

const USUAL = { game: '1', ascension: '20', hp: '50/80', hand: 'Defend', energy: '2' };
const asked = (changes) => ask({ command: 'turn', options: { ...USUAL, ...changes } });

/** What ending the turn at once adds to the run's worth, in HP. */
function worthOfEnding(enemies: string, gear = '') {
  const position = readPosition({ me: '50/80 hp, A20', hand: 'Defend', enemies, gear }, 1);
  const { yours } = solve(position, { method: 'greedy', goal: 'safe', line: 'end' }, PLAIN_EVALUATOR, () => 0);
  return yours!.line.ending.after.prizeWorth;
}

describe("a thief's gold", () => {
  it.each([
    'Looter 11, escaping, 60 gold',
    'looter 11 with 60 gold, escaping',
    'Looter 11, escaping, holding 60g',
    'Looter 11, escaping (stole 60 gold)',
    'Mugger 11, escaping, gold: 60',
  ])('is read from %s', async (enemies) => {
    const { text } = await asked({ enemies });
    expect(text).toContain('It costs you 60 gold');
    expect(text).not.toContain('I took it that');
  });

  it('costs 1 HP for each 8 gold', () => {
    expect(worthOfEnding('Looter 11, escaping, 60 gold')).toBe(-7.5);
    expect(worthOfEnding('Looter 11, escaping, 0 gold')).toBe(0);
  });

  it('is taken as two thefts of 20 on turn 4, and the reply says so', async () => {
    expect((await asked({ enemies: 'Looter 11, escaping', turn: '4' })).text).toContain('Looter holds 40 gold');
  });

  it('grows with each theft, and is kept for the next turn', async () => {
    const { followUps } = await asked({ enemies: 'Looter 40, attack 11, 20 gold', turn: '2' });
    const { enemies } = followUps.find(({ label }) => label === 'Next turn')!.call.options;
    expect(enemies).toContain('Loot 40');
  });

  it('is worth 6 HP at 60 gold, and not at 20', async () => {
    const facing = (gold: number) =>
      asked({ hand: 'Strike x2', enemies: `Looter 11, escaping, ${gold} gold, Thorns 3` });
    expect((await facing(60)).data.lines[0]).toMatchObject({ hpLost: 6, damage: 11 });
    expect((await facing(20)).data.lines[0]).toMatchObject({ hpLost: 0, damage: 0 });
  });

  it('is won back from the Fat Gremlin', async () => {
    const { text } = await asked({
      game: '2',
      ascension: '1',
      hand: 'Strike x2',
      enemies: 'Fat Gremlin 11, escaping, 60 gold',
    });
    expect(text).toContain('gains 60 gold');
  });

  it('does not make an escape a lethal', async () => {
    const facing = (hp: number) =>
      asked({ state: 'do i have lethal?', hand: 'Strike', enemies: `Looter ${hp}, escaping` });
    expect((await facing(7)).text).toMatch(/^No: there is no sure lethal\..*ends with an escape/s);
    expect((await facing(6)).text).toMatch(/^Yes, you have lethal\..*Lethal: it wins/s);
  });
});

describe("Writhing Mass's implant", () => {
  it.each(['implant', 'implanting', 'about to implant'])('is read from %s', async (intent) => {
    expect((await asked({ enemies: `Writhing Mass 120, ${intent}` })).text).toContain('costs you a curse in your deck');
  });

  it('costs a removal at 75 gold and two draws, or a third of a removal with a charge of Omamori', () => {
    const enemies = 'Writhing Mass 120, implant';
    expect(worthOfEnding(enemies)).toBeCloseTo(-(75 / 8 + 3));
    expect(worthOfEnding(enemies, 'Omamori')).toBeCloseTo(-75 / 8 / 3);
    expect(worthOfEnding(enemies, 'Omamori 0')).toBeCloseTo(-(75 / 8 + 3));
  });
});
