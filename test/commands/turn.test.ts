import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { turn } from '../../commands/turn.ts';
import { type Call, replyText, withOptions } from '../../src/command-kit/reply.ts';
import { turnReply } from '../../src/replies/turn/reply.ts';
import { readPosition } from '../../src/turn/read/position.ts';
import { SEARCH_MS, solve } from '../../src/turn/solve.ts';
import { type Answer, ask } from '../support/ask.ts';
import { PLAIN_EVALUATOR } from '../support/plain-evaluator.ts';
import { hasRecordings, readRecording } from '../support/recordings.ts';

interface LineData {
  plays: { id: string; upgrades?: number; target?: number; picks?: string[] }[];
  hpLost: number;
  damage: number;
  win: number;
  death: number;
  certain: boolean;
  after: { hp: number; block: number; energy: number; enemies: { hp: number; block: number }[] };
}
interface Data {
  lines: LineData[];
  complete: boolean;
  unmodelled: string[];
  yours?: LineData;
}
type Options = Record<string, string>;

async function answered(call: Call, pictures = false) {
  const answer = await ask<Data>(call, { pictures });
  expect(answer.error).toBeUndefined();
  return { ...answer, best: answer.data.lines[0]! };
}

const callOf = (options: Options): Call => ({ command: 'turn', options: { game: '1', ...options } });
const solved = (options: Options) => answered(callOf(options));
const ids = ({ plays }: LineData) => plays.map(({ id }) => id);

function behind({ followUps }: Answer<Data>, label: string): Call {
  expect(followUps.map((followUp) => followUp.label)).toContain(label);
  return followUps.find((followUp) => followUp.label === label)!.call;
}

/** Presses a button, and adds to what its form is filled in with. */
function press(answer: Answer<Data>, label: string, added: Options = {}) {
  const call = behind(answer, label);
  const typed = Object.entries(added).map(([name, text]) => [
    name,
    [call.options[name], text].filter(Boolean).join(', '),
  ]);
  return answered({ ...call, options: withOptions(call.options, Object.fromEntries(typed)) });
}

describe('known positions', () => {
  it('rounds Weak on each hit', async () => {
    const { best } = await solved({ energy: '0', hand: 'Neutralize', enemies: '30 hp, attack 6x2' });
    expect(best).toMatchObject({ plays: [{ id: 'Neutralize', target: 0 }], hpLost: 8, damage: 3, certain: true });
  });

  it('lets Frost block a Burn, and warns of a relic that it does not know', async () => {
    const position = { hand: 'Burn', orbs: 'Frost', enemies: '30 hp, attack 5' };
    expect((await solved(position)).best.hpLost).toBe(5);
    const { best, data, reply } = await solved({ ...position, relics: 'Moon Spoon' });
    expect([best.hpLost, data.unmodelled]).toEqual([5, ['Moon Spoon']]);
    expect(reply!.warnings.join()).toMatch(/Not counted.*Moon Spoon/);
  });

  it('blocks before Body Slam, and says why that beats greedy', async () => {
    const { best, data, text } = await solved({ hand: 'Defend x3, Strike, Body Slam+ x2', enemies: '30 hp, attack 9' });
    expect(ids(best)).toEqual(['Defend_R', 'Defend_R', 'Defend_R', 'Body Slam', 'Body Slam']);
    expect(best).toMatchObject({ win: 1, damage: 30, after: { block: 15, energy: 0, enemies: [{ hp: 0, block: 0 }] } });
    expect(data.complete).toBe(true);
    expect(text).toMatch(/^Play Defend x3, Body Slam\+ x2\./);
    expect(text).toMatch(/reedy: Body Slam\+ x2.*wins now.*Body Slam\+ x2 deals 30, not 0/);
  });

  it('shows the line with a potion and without', async () => {
    const position = { energy: '2', hand: 'Strike, Defend', potions: 'Fire Potion', enemies: '26 hp, attack 12' };
    const { best, data, text } = await solved(position);
    expect(best).toMatchObject({ win: 1, hpLost: 0 });
    expect(data.lines.find((line) => !ids(line).includes('Fire Potion'))).toMatchObject({ hpLost: 7 });
    expect(text).toMatch(/Keeping Fire Potion\n.*\nLose 7 HP/);
  });

  it('kills with Feed and mentions the max HP', async () => {
    const { best, text } = await solved({ energy: '2', hand: 'Strike x2, Feed', enemies: '10 hp, attack 5' });
    expect(ids(best).at(-1)).toBe('Feed');
    expect(text).toContain('3 max HP');
  });

  it('reads "strike + defend" as two plain cards', async () => {
    const { best } = await solved({ hand: 'strike + defend', enemies: '30 hp, attack 10' });
    expect(best).toMatchObject({ damage: 6, hpLost: 5 });
  });
});

describe('the reply', () => {
  it('begins with a missing intent, also after an edit', async () => {
    const answer = await solved({ hand: 'Strike', enemies: 'Cultist 40' });
    expect(answer.text).toMatch(/^No intent given for Cultist/);
    expect((await press(answer, 'Edit')).text).toMatch(/^No intent given for Cultist/);
  });

  it('never calls a line that misses the kill just as good', async () => {
    const { text } = await solved({ hand: 'Bash, Strike, Defend', enemies: '17 hp, attack 6' });
    expect(text).toMatch(/Next best: .* My line wins now/);
  });

  it('judges death only with hp', async () => {
    const position = { hand: 'Defend', enemies: '30 hp, attack 20' };
    expect((await solved(position)).text).toContain("can't judge the risk of death");
    const { best, text } = await solved({ ...position, hp: '15/80' });
    expect(best.death).toBe(1);
    expect(text).toContain('You die.');
  });

  it('gives the odds of a draw, with equal ways on as one', async () => {
    const position = { hand: 'Pommel Strike', draw: 'Bash, Wound, Injury, Dazed', enemies: '17 hp, attack 6' };
    const { best, text } = await solved(position);
    expect(best).toMatchObject({ plays: [{ id: 'Pommel Strike' }], win: 0.25, hpLost: 4.5, certain: false });
    expect(text).toMatch(/\n75%, .*: end the turn \(lose 6 HP\)\n25%, Bash: Bash \(lose 0 HP, lethal\)/);
  });

  it('draws a picture with alt text', async () => {
    const { reply } = await answered(callOf({ hand: 'Strike', enemies: '30 hp, attack 4' }), true);
    expect(reply!.pictures).toMatchObject([{ name: 'turn.png', alt: expect.stringContaining('Strike. Lose 4 HP') }]);
    expect(Buffer.from(reply!.pictures[0]!.png).toString('latin1', 1, 4)).toBe('PNG');
  });

  it('completes names', () => {
    expect(turn.options.enemies.suggest!('Cultist 12; jaw', { game: '1' })).toEqual(['Cultist 12; Jaw Worm']);
    expect(turn.options.potions.suggest!('empty, fire p', { game: '1' })).toEqual(['empty, Fire Potion']);
  });
});

describe('greedy', () => {
  const greedily = async (options: Options) => (await solved({ method: 'greedy', ...options })).data.lines;
  const cases: [string, Options, string[]][] = [
    ['goes by damage per energy', { hand: 'Bash, Strike', enemies: '50 hp, buffing' }, ['Strike_R', 'Bash']],
    [
      'blocks until the attack is covered',
      { hand: 'Strike, Defend x3', enemies: '50 hp, attack 10' },
      ['Defend_R', 'Defend_R', 'Strike_R'],
    ],
    ['kills rather than blocks', { hand: 'Defend, Strike x2', enemies: '12 hp, attack 9' }, ['Strike_R', 'Strike_R']],
    ['counts overkill', { hand: 'Strike, Bludgeon', enemies: '10 hp, attack 9' }, ['Bludgeon']],
    ['plays free cards first', { hand: 'Defend, Body Slam+', enemies: '50 hp, attack 5' }, ['Body Slam', 'Defend_R']],
    [
      'draws when the deck beats the hand',
      { energy: '1', hand: 'Defend, Shrug It Off', draw: 'Bludgeon x2', enemies: '50 hp, buffing' },
      ['Shrug It Off'],
    ],
    [
      'does not draw from a worse deck',
      { energy: '1', hand: 'Strike, Shrug It Off', draw: 'Defend x2', enemies: '50 hp, buffing' },
      ['Strike_R'],
    ],
    ...(
      [
        ['keeps a potion while a slot is free', 'Fire Potion, empty', '50/80', []],
        ['uses a potion when the slots are full', 'Fire Potion x3', '50/80', ['Fire Potion']],
        ['uses a potion to live', 'Fire Potion, empty', '5/80', ['Fire Potion']],
        ['keeps a potion that neither kills nor saves HP', 'Strength Potion x3', '50/80', []],
      ] as const
    ).map(([rule, potions, hp, plays]): [string, Options, string[]] => [
      rule,
      { hand: 'Wound', potions, hp, enemies: '20 hp, attack 9' },
      [...plays],
    ]),
  ];

  it.each(cases)('%s', async (_, options, plays) => {
    expect((await greedily(options)).map(ids)).toEqual([plays]);
  });

  it('stops when time is up, and is then not held up for comparison', async () => {
    const position = readPosition({ hand: 'Strike x3', enemies: '50 hp, attack 1' }, 1);
    const replyAfter = (method: 'best' | 'greedy', ms: number) =>
      turnReply(
        solve(position, { method, goal: 'balanced' }, PLAIN_EVALUATOR, () => ms),
        callOf({}),
        false,
      );
    expect((await replyAfter('greedy', SEARCH_MS + 100)).warnings.join()).toContain('Time ran out');
    expect(replyText(await replyAfter('best', SEARCH_MS + 100))).toContain('cut short');
    expect(replyText(await replyAfter('best', SEARCH_MS / 2))).toMatch(/^Play Strike x3\.(?!.*Greedy:)/s);
  });

  it('aims at an enemy that it can kill, else at the weakest', async () => {
    const target = async (enemies: string) => (await greedily({ hand: 'Strike', enemies }))[0]!.plays[0]!.target;
    expect(await target('4 hp, block 9, buffing; 6 hp, buffing')).toBe(1);
    expect(await target('30 hp, buffing; 20 hp, buffing; 25 hp, buffing')).toBe(1);
  });
});

describe("the player's own line", () => {
  const two = { hand: 'Bash, Defend, Strike, Survivor, Wound', enemies: '30 hp, attack 5; 20 hp, attack 4' };
  const yours = async (options: Options) => (await solved(options)).data.yours!;

  it('takes places, targets, picks and potions', async () => {
    const line = 'Bash > 1, #3 > 2, Survivor [Wound], Fire Potion > 1';
    expect(await yours({ ...two, character: 'ironclad', energy: '4', potions: 'Fire Potion', line })).toMatchObject({
      plays: [
        { id: 'Bash', target: 0 },
        { id: 'Strike_R', target: 1 },
        { id: 'Survivor', picks: ['Wound'] },
        { id: 'Fire Potion', target: 0 },
      ],
      hpLost: 1,
      damage: 34,
      after: { block: 8, energy: 0, enemies: [{ hp: 2 }, { hp: 14 }] },
    });
  });

  it('ends the turn at once', async () => {
    expect(await yours({ ...two, line: 'end' })).toMatchObject({ plays: [], hpLost: 9 });
  });

  it.each([
    ['#1 [#2], #2', 9],
    ['#1 [#2], #3', 6],
    ['#1 [#3], #3, #2', 15],
    ['Armaments [Strike], Strike+', 9],
    ['strike x2', 12],
    ['Strike_R, #2', 12],
  ])('follows each copy through %s', async (line, damage) => {
    expect((await yours({ hand: 'Armaments, Strike x2', enemies: '50 hp, buffing', line })).damage).toBe(damage);
  });

  it('names a card that may be drawn, and says that it may not be', async () => {
    const position = { hand: 'Pommel Strike', draw: 'Bash, Wound', enemies: '50 hp, buffing' };
    const { data, text } = await solved({ ...position, line: 'Pommel Strike, Bash' });
    expect([ids(data.yours!), data.yours!.damage]).toEqual([['Pommel Strike', 'Bash'], 9 + 8 / 2]);
    expect(text).toMatch(/Step 2.*not always possible/);
  });

  it.each([
    ['Bash > 1, Strike > 1, Defend', /Step 3.*"Defend".*costs 1 and you have 0/],
    ['Strike', /Step 1.*needs a target/],
    ['Strike > 3', /no enemy 3/],
    ['Wound', /unplayable/],
    ['Cleave', /not in your hand/],
    ['#2, #2', /Step 2.*not in your hand/],
    ['#9', /hand has 5 cards/],
    ['Survivor [Cleave]', /"Cleave" is not there to pick/],
    ['Fire Potion > 1', /no such potion/],
    ['end, Defend', /after the end/],
  ])('refuses %s', async (line, error) => {
    expect((await ask(callOf({ ...two, line }))).error).toMatch(error);
  });

  it('answers or refuses any text', async () => {
    const pieces = fc.constantFrom(
      'Bash',
      '#3',
      '#0',
      '>',
      '1',
      '0',
      ',',
      '[',
      ']',
      '(',
      ' x2',
      '+',
      'Survivor',
      'end',
      ' ',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(pieces, { minLength: 1, maxLength: 8 }), async (words) => {
        const { ok, error, data } = await ask<Data>(
          callOf({ ...two, method: 'greedy', line: `Defend,${words.join('')}` }),
        );
        expect(ok ? data.yours!.after.block >= 5 : /step|line|hand|card|enemy|turn/i.test(error!), error).toBe(true);
      }),
      { numRuns: 60 },
    );
  });
});

describe('the buttons', () => {
  it('play a fight of three turns from new cards and intents alone', async () => {
    const first = await solved({
      hand: 'Bash, Strike, Defend x3',
      draw: 'Strike x4, Defend',
      discard: 'none',
      enemies: '44 hp, attack 11',
      hp: '60/80',
      line: 'Bash, Strike',
    });
    expect(behind(first, 'Next turn (my line)').options.enemies).not.toContain('attack');
    // Bash and a Strike on Vulnerable leave 27 HP. Vulnerable has one turn left: three Strikes would deal 27.
    const second = await press(first, 'Next turn (my line)', { hand: 'Strike x4, Defend', enemies: 'attack 7' });
    expect(second.best).toMatchObject({ win: 1, damage: 27, after: { hp: 49 } });
    const slower = await press(second, 'Score my line', { line: 'Strike, Strike, Defend' });
    const third = await press(slower, 'Next turn (my line)', { hand: 'Strike x2, Defend x3', enemies: 'attack 20' });
    expect(third.best).toMatchObject({ win: 1, damage: 9, after: { hp: 47, energy: 1 } });
    // All ten cards were reshuffled, and five are in hand.
    const { piles } = behind(third, 'Edit').options;
    expect(piles).toMatch(/Strike x3/);
    expect(piles).toMatch(/Defend(?! x)/);
    expect(third.followUps.map(({ label }) => label)).not.toContain('Next turn');
  });

  it('do not count a drawn card twice', async () => {
    const first = await solved({
      hand: 'Pommel Strike',
      draw: 'Pommel Strike, Bash, Wound',
      enemies: '99 hp, buffing',
    });
    expect(behind(first, 'I drew…').options.hand ?? '').not.toMatch(/Pommel|Bash|Wound/);
    const drew = await press(first, 'I drew…', { hand: 'Pommel Strike' });
    // Only Bash and Wound are left to draw, and Bash costs more than the 1 energy left.
    expect(drew.best).toMatchObject({ damage: 9, after: { energy: 1, enemies: [{ hp: 81 }] } });
    expect(behind(drew, 'Edit').options.piles).toMatch(/draw: (Bash, Wound|Wound, Bash)(\n|$)/i);
  });

  it('keep only retained cards for the next turn', async () => {
    const first = await solved({ energy: '0', hand: 'Protect, Strike', enemies: '30 hp, attack 4' });
    expect(behind(first, 'Next turn').options.hand).toBe('Protect');
  });

  it('keep warning of what is not counted', async () => {
    const first = await solved({ hand: 'Strike', relics: 'Moon Spoon', enemies: '30 hp, attack 4' });
    expect((await press(first, 'Edit')).data.unmodelled).toEqual(['Moon Spoon']);
    const next = await press(first, 'Next turn', { hand: 'Strike', enemies: 'attack 4' });
    expect(next.data.unmodelled).toEqual(['Moon Spoon']);
  });

  it('switch the goal and the method', async () => {
    const first = await solved({ energy: '1', hand: 'Strike, Defend', enemies: '30 hp, attack 10' });
    expect((await press(first, 'Safe')).best.hpLost).toBe(5);
    expect((await press(first, 'Aggressive')).best.damage).toBe(6);
    expect((await press(first, 'Greedy')).text).toMatch(/^Greedy: play Defend\./);
  });

  it('keep a deck whose draw pile was a guess', async () => {
    const first = await solved({ hand: 'Pommel Strike', deck: 'Pommel Strike, Carnage', enemies: '29 hp, attack 4' });
    const edited = await press(first, 'Edit');
    expect(edited.best).toMatchObject({ win: 1, damage: 29 });
    expect(edited.text).toContain('the rest of your deck');
  });

  it.skipIf(!hasRecordings)('keep no dump, and lead to the same answer without it', async () => {
    const [row] = readRecording('sts1-positions.jsonl.gz').split('\n', 1);
    const first = await solved({ state: JSON.stringify(JSON.parse(row!).state), method: 'greedy' });
    const kept = first.followUps.flatMap(({ call }) => Object.values(call.options));
    expect(kept.filter((text) => text.includes('{'))).toEqual([]);
    expect((await press(first, 'Edit')).best).toEqual(first.best);
  });

  it('keep no file', async () => {
    const file = { name: 'turn.txt', text: 'hand: Strike\nenemies: 30 hp, attack 4' };
    const first = await answered({ ...callOf({}), file });
    expect(first.followUps.filter(({ call }) => call.file)).toEqual([]);
    expect((await press(first, 'Safe')).best).toMatchObject({ damage: 6, hpLost: 4 });
  });
});

it('lets the intents overrule a remembered ascension, and says so', async () => {
  // Lagavulin attacks for 18 below ascension 3, and for 20 from then on.
  const profile = { usual: { game: 1, ascension: 5 }, recent: {}, picks: [] } as const;
  const against = async (damage: number) =>
    (await ask(`/turn hand:Strike enemies:Lagavulin 90, attack ${damage} goal:safe`, { profile })).text;
  expect(await against(20)).toContain('ascension 5 (your usual)');
  expect(await against(18)).toMatch(/show ascension 2 or lower.*ascension 2 \(assumed\)/s);
});
