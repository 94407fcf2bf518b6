import { pino } from 'pino';
import { describe, expect, it, vi } from 'vitest';
import { turn } from '../../commands/turn.ts';
import { type Crew, LONE_CREW } from '../../src/command-kit/crew.ts';
import { execute, isLong } from '../../src/command-kit/execute.ts';
import { type Call, type Outcome, replyText } from '../../src/command-kit/reply.ts';
import type { TurnCall } from '../../src/jobs/answer-turn.ts';
import { createForeman } from '../../src/jobs/foreman.ts';
import { runTask } from '../../src/jobs/tasks.ts';
import { ask } from '../support/ask.ts';

const POSITION = { game: '1', hp: '50/80', hand: 'Strike, Defend', energy: '1', enemies: 'Cultist 14, attack 6' };
const callOf = (changes = {}): Call => ({ command: 'turn', options: { ...POSITION, ...changes } });
const jobOf = (changes = {}) => ({
  call: callOf({ think: 'harder', ...changes }),
  defaultGame: 1 as const,
  pictures: false,
});
const thinking = ({ followUps }) => followUps.find(({ label }) => label === 'Think harder');

function replyOf(outcome: Outcome) {
  if (!outcome.ok) throw new Error(outcome.error);
  return outcome.reply;
}

/** Copies what crosses, as a thread does. `longer` stands in for the longer look. */
function crewWith(longer: (call: TurnCall) => Promise<unknown>, watch = {}): Crew {
  const run = async (_, call) =>
    structuredClone(await (call.question.harder ? longer(call) : runTask('turn', structuredClone(call))));
  return { ...LONE_CREW, ...watch, spread: { width: 1, run } as Crew['spread'] };
}
const never = () => new Promise(() => {});

describe('Think harder', () => {
  it('is offered only where more thought could change the advice', async () => {
    expect(thinking(await ask(callOf()))).toBeDefined();
    expect(thinking(await ask(callOf({ enemies: 'Cultist 6, attack 6' })))).toBeUndefined();
    expect(thinking(await ask(callOf({ method: 'greedy' })))).toBeUndefined();
  });

  it('answers from its button, and leaves the other buttons quick', async () => {
    const { text, data, followUps } = await ask(thinking(await ask(callOf({ hand: 'Strike' }))).call);
    expect(text).toContain('A longer look did not change the advice.');
    expect(data.longerLook).toBe('same');
    expect(followUps.length).toBeGreaterThan(2);
    expect(followUps.filter(({ call }) => isLong(turn, call))).toEqual([]);
  });

  it('names the advice that it replaces', async () => {
    const otherHand = (call: TurnCall) => runTask('turn', { ...call, input: { ...call.input, hand: 'Anger' } });
    const reply = replyOf(await execute([turn], jobOf({ hand: 'Strike' }), crewWith(otherHand)));
    expect(replyText(reply)).toMatch(/^Play Anger\..*changed the advice, which was: Strike\./s);
    expect(reply.data.longerLook).toBe('changed');
  });

  it('gives the usual advice when it is stopped', async () => {
    const stop = new AbortController();
    const progress = ({ share }) => share > 0 && stop.abort();
    const reply = replyOf(await execute([turn], jobOf(), crewWith(never, { signal: stop.signal, progress })));
    expect(reply.warnings).toEqual(['The longer look was stopped, so this is the usual advice.']);
    expect(reply.data.lines).toEqual((await ask(callOf())).data.lines);
  });

  it('gives the usual advice after 15 seconds', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const progress = ({ share }) => share > 0 && vi.advanceTimersByTime(15_000);
    const outcome = await execute([turn], jobOf(), crewWith(never, { progress })).finally(vi.useRealTimers);
    expect(replyOf(outcome).warnings).toEqual(['The longer look ran out of time, so this is the usual advice.']);
  });

  it('refuses bad input as the usual call does', async () => {
    const outcome = await execute([turn], jobOf({ hand: 'Strike', line: 'Bash' }), crewWith(never));
    expect(outcome).toMatchObject({ ok: false, error: (await ask(callOf({ hand: 'Strike', line: 'Bash' }))).error });
    expect((await ask(callOf({ think: 'harder', method: 'greedy' }))).error).toContain('Greedy does not search');
  });

  it('is a long call wherever the option is typed', () => {
    expect(isLong(turn, callOf({ state: 'think:harder' }))).toBe(true);
    expect(isLong(turn, { ...callOf(), file: { name: 'a.txt', text: 'think: harder' } })).toBe(true);
    expect(isLong(turn, callOf({ hand: 'Thinking Ahead' }))).toBe(false);
  });

  it('takes no place among the ordinary commands', async () => {
    const [run, heavy, close] = [vi.fn(), vi.fn(), async () => {}];
    const chunks = { ...LONE_CREW.spread, close };
    const log = pino({ enabled: false });
    const foreman = createForeman({ commands: [turn], ordinary: { run, close }, heavy, chunks, seedsSeconds: 1, log });
    expect(replyOf(await foreman.run(jobOf())).data.longerLook).toMatch(/same|changed/);
    expect([run.mock.calls, heavy.mock.calls]).toEqual([[], []]);
  });
});
