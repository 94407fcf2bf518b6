import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { replyText } from '../../src/command-kit/reply.ts';
import { evaluatorOf } from '../../src/models/solver.ts';
import { whyBetter } from '../../src/replies/turn/reasons.ts';
import { turnReply } from '../../src/replies/turn/reply.ts';
import type { Evaluator, Prospect } from '../../src/solver/evaluator.ts';
import { GOALS } from '../../src/solver/line.ts';
import { readPosition } from '../../src/turn/read/position.ts';
import { solve } from '../../src/turn/solve.ts';
import { PLAIN_EVALUATOR } from '../support/plain-evaluator.ts';

const CALL = { command: 'turn', options: {} };

describe('the forecast in a reply', () => {
  const INPUT = {
    me: '50/80 hp, 1 energy',
    hand: 'Strike, Defend',
    deck: 'Strike x5, Defend x4, Bash',
    enemies: 'Jaw Worm 40, attack 11',
  };

  /** Defend saves 5 HP now. The safe goal has no play-outs, so the forecasts are just those given. */
  async function replyWith(afterStrike: Partial<Prospect>, afterDefend: Partial<Prospect>, changes = {}) {
    const evaluator: Evaluator = {
      ...PLAIN_EVALUATOR,
      horizon: () => (f) => ({
        hpLost: 20,
        death: 0,
        spending: 0,
        ...(f.enemies[0]!.hp < 40 ? afterStrike : afterDefend),
      }),
      assuming: () => evaluator,
    };
    const position = readPosition({ ...INPUT, ...changes }, 1);
    const scored = (line: string) => solve(position, { method: 'greedy', goal: 'balanced', line }, evaluator, () => 0);
    const [strike, defend] = [scored('Strike'), scored('Defend')];
    const answer = solve(position, { method: 'best', goal: 'safe' }, evaluator, () => 0);
    const reply = await turnReply(answer, CALL, false);
    const forStrike = whyBetter('My line', strike.yours!.line, defend.yours!.line, strike);
    return { text: replyText(reply), data: reply.data, forStrike };
  }

  it('gives the HP and the risk still to come', async () => {
    const { text, data } = await replyWith({}, { hpLost: 13.6, death: 0.22 });
    expect(text).toContain('Later turns should cost about 14 HP. The chance of dying in them is about 20%.');
    expect(data.lines![0]).toMatchObject({ line: 'Defend', hpLost: 6, laterHpLost: 13.6, laterDeath: 0.22 });
    expect((await replyWith({}, { death: 0.04 })).text).not.toContain('chance of dying');
  });

  it.each([{ deck: undefined }, { me: '1 energy' }, { enemies: '40 hp, attack 11' }])(
    'is not stated where it rests on a guess: %o',
    async (changes) => expect((await replyWith({}, {}, changes)).text).not.toContain('Later turns should'),
  );

  it.each([
    [{ hpLost: 11 }, {}, 'you take 5 more now; Strike saves about 9 over the fight'],
    [{ death: 0.1 }, { death: 0.2 }, 'risks death less over the fight (about 10% to 20%)'],
    [{ hpLost: 16 }, { death: 0.015 }, 'about 4 HP on later turns and should risk death a little less later on'],
    [{}, { spending: 6 }, 'better off in potions, gold and the like'],
    [{ hpLost: 5, death: 0.05 }, {}, 'risks death less over the fight (about 0% to 5%), but my line'],
  ])('names why 5 HP are given up for %o against %o', async (afterStrike, afterDefend, words) => {
    expect((await replyWith(afterStrike, afterDefend)).forStrike).toContain(words);
  });

  it('says so if the gold that it gives up is worth more than the HP that it saves', async () => {
    // The Strike kills, and 80 gold is worth 10 HP.
    const enemies = 'Jaw Worm 40, attack 11; Looter 6, escaping, 80 gold';
    const evaluator: Evaluator = {
      ...PLAIN_EVALUATOR,
      horizon: () => (f) => ({ hpLost: 20, death: 0, spending: f.damageDealt > 0 ? 9 : 0 }),
      assuming: () => evaluator,
    };
    const scored = (line: string) =>
      solve(readPosition({ ...INPUT, enemies }, 1), { method: 'greedy', goal: 'balanced', line }, evaluator, () => 0);
    const [defend, strike] = [scored('Defend'), scored('Strike > 2')];
    expect(whyBetter('My line', defend.yours!.line, strike.yours!.line, defend)).toMatch(
      /80 gold.*but my line saves 5 HP and should end the fight better off/,
    );
  });

  it('puts no number on death without the HP', async () => {
    const { forStrike } = await replyWith({ death: 0.1 }, { death: 0.2 }, { me: '1 energy' });
    expect(forStrike).toMatch(/risks death less over the fight\.$/);
  });
});

describe("a reply's own figures", () => {
  const CARDS = ['Strike', 'Defend', 'Inflame', 'Iron Wave', 'Anger', 'Feed', 'Metallicize', 'Pommel Strike'];
  const ENEMIES = [
    'Cultist 20, attack 6',
    'Jaw Worm 24, attack 11',
    'Gremlin Nob 60, attack 14, Enrage 2',
    'Looter 11, escaping, 120 gold; Cultist 9, attack 6',
  ];
  const questions = fc.record({
    hand: fc.array(fc.constantFrom(...CARDS), { minLength: 2, maxLength: 4 }),
    enemies: fc.constantFrom(...ENEMIES),
    hp: fc.integer({ min: 5, max: 60 }),
    gear: fc.constantFrom('', 'Block Potion', 'Fire Potion', 'Strength Potion', 'Pen Nib 9'),
    goal: fc.constantFrom(...GOALS),
  });
  const BEYOND_HP = /wins now|alive|death|gains|cost you|better placed|better off|goal/;
  const HP_FIGURES = /(?:saves? (?:about )?|worth about )([\d.]+)/g;

  /** The HP that a reader would add up from these words. */
  const hpIn = (words: string) => [...words.matchAll(HP_FIGURES)].reduce((sum, [, hp]) => sum + Number(hp), 0);

  it('never favour another line without naming what outweighs them', { tags: 'long' }, () => {
    let outweighed = 0;
    const property = fc.property(questions, ({ hand, enemies, hp, gear, goal }) => {
      const position = readPosition({ hand: hand.join(), enemies, me: `${hp}/80 hp, 2 energy`, gear }, 1);
      const answer = solve(position, { method: 'best', goal, line: '#1 > 1' }, evaluatorOf(1), () => 0);
      const { best, lines, baseline, yours } = answer;
      for (const other of [...lines, baseline, yours!.line]) {
        expect(other.value).toBeLessThanOrEqual(best.value + 1e-9);
        const why = whyBetter('My line', best, other, answer);
        const [theirs = '', mine = why] = why.split(/my line/i);
        const taken = Number(/you take ([\d.]+)/.exec(why)?.[1] ?? 0);
        if (hpIn(theirs) + taken > hpIn(mine) + 0.11) expect(mine, why).toMatch(BEYOND_HP);
        if (best.hpLost + best.laterCost < other.hpLost + other.laterCost + 1) continue;
        outweighed++;
        if (!mine.includes('keeps')) expect(mine, why).toMatch(BEYOND_HP);
      }
    });
    fc.assert(property, { seed: 16, numRuns: 100 });
    expect(outweighed).toBeGreaterThan(5);
  });
});
