import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Effort } from '../../src/combat/effort.ts';
import { replyText } from '../../src/command-kit/reply.ts';
import { whyBetter } from '../../src/replies/turn/reasons.ts';
import { turnReply } from '../../src/replies/turn/reply.ts';
import { GOALS } from '../../src/solver/line.ts';
import { Cutoff } from '../../src/turn/cutoff.ts';
import { readPosition } from '../../src/turn/read/position.ts';
import { SEARCH_MS, solve } from '../../src/turn/solve.ts';

const CALL = { command: 'turn', options: {} };
const CLOCK = 'The clock stopped me';

describe('a busy machine', () => {
  const INPUT = { me: '50/80 hp', hand: 'Bash, Strike x2, Defend x2', enemies: 'Jaw Worm 30/44, attack 11' };
  /** `elapsedMs` is told how often the clock has been read. */
  async function replyUnder(elapsedMs: (reads: number) => number) {
    let reads = 0;
    const answer = solve(readPosition(INPUT, 1), { method: 'best', goal: 'balanced' }, () => elapsedMs(++reads));
    return { reply: await turnReply(answer, CALL, false), reads };
  }

  it('gives the same reply while the clock stops nothing', async () => {
    const { reply } = await replyUnder(() => 0);
    expect(replyText(reply)).not.toContain(CLOCK);
    expect((await replyUnder(() => 1900)).reply).toEqual(reply);
  });

  it.each([0.01, 0.5, 0.99])('says so if the clock runs out at %f of the work', async (share) => {
    const { reads } = await replyUnder(() => 0);
    const { reply } = await replyUnder((read) => (read > share * reads ? SEARCH_MS + 1 : 0));
    expect(reply.warnings.join()).toContain(CLOCK);
    expect(reply.data.cutByClock).toBe(true);
  });

  it("says so if only greedy's line was cut", async () => {
    expect((await replyUnder(() => SEARCH_MS / 2)).reply.warnings.join()).toContain(CLOCK);
  });

  it('does not blame the clock for a spent budget', () => {
    const effort = new Effort();
    const cutoff = new Cutoff(effort, () => 100);
    effort.steps = 11;
    expect([cutoff.past({ steps: 10, ms: 50 })(), cutoff.byClock]).toEqual([true, false]);
    expect([cutoff.past({ steps: 20, ms: 50 })(), cutoff.byClock]).toEqual([true, true]);
  });
});

describe("a reply's own figures", () => {
  const CARDS = ['Strike', 'Defend', 'Inflame', 'Iron Wave', 'Anger', 'Feed', 'Metallicize'];
  const ENEMIES = [
    'Cultist 20, attack 6',
    'Jaw Worm 24, attack 11',
    'Looter 11, escaping, 120 gold; Cultist 9, attack 6',
  ];
  const questions = fc.record({
    hand: fc.array(fc.constantFrom(...CARDS), { minLength: 2, maxLength: 4 }),
    enemies: fc.constantFrom(...ENEMIES),
    hp: fc.integer({ min: 5, max: 60 }),
    gear: fc.constantFrom('', 'Block Potion', 'Fire Potion', 'Pen Nib 9'),
    goal: fc.constantFrom(...GOALS),
  });
  const BEYOND_HP = /win|alive|risk|keeps|gains|cost you|better placed|goal/;

  it('never favour another line without naming what outweighs them', () => {
    let outweighed = 0;
    const property = fc.property(questions, ({ hand, enemies, hp, gear, goal }) => {
      const position = readPosition({ hand: hand.join(), enemies, me: `${hp}/80 hp, 2 energy`, gear }, 1);
      const { best, lines, baseline, yours } = solve(position, { method: 'best', goal, line: '#1 > 1' }, () => 0);
      for (const other of [...lines, baseline, yours!.line]) {
        expect(other.value).toBeLessThanOrEqual(best.value + 1e-9);
        if (best.hpLost + best.laterCost < other.hpLost + other.laterCost + 1) continue;
        outweighed++;
        const why = whyBetter('My line', best, other, goal);
        expect(why.split(/my line/i)[1] ?? why).toMatch(BEYOND_HP);
      }
    });
    fc.assert(property, { seed: 16, numRuns: 100 });
    expect(outweighed).toBeGreaterThan(5);
  });
});
