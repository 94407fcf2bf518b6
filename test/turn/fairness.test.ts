import { describe, expect, it } from 'vitest';
import { Effort } from '../../src/combat/effort.ts';
import { replyText } from '../../src/command-kit/reply.ts';
import { evaluatorOf } from '../../src/models/solver.ts';
import { turnReply } from '../../src/replies/turn/reply.ts';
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
    const answer = solve(readPosition(INPUT, 1), { method: 'best', goal: 'balanced' }, evaluatorOf(1), () =>
      elapsedMs(++reads),
    );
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
