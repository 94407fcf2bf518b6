// Positions as they are typed in a chat. Each must read as its tidy twin does, or be asked about.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Call } from '../../src/command-kit/reply.ts';
import { ask } from '../support/ask.ts';

const call = (state: string, game = '1'): Call => ({ command: 'turn', options: { state, game, method: 'greedy' } });

/** The reply's account of what it read. */
async function reading(asked: Call) {
  const { reply, error } = await ask(asked);
  return reply ? reply.notes?.find((note) => note.startsWith('Hand: ')) : `refused: ${error}`;
}

async function tidy(hand: string, enemies: string, me: string) {
  const echo = await reading({ command: 'turn', options: { hand, enemies, me, game: '1', method: 'greedy' } });
  expect(echo).toMatch(/^Hand: /);
  return echo;
}

const WORM = 'Jaw Worm 40/44, attack 11';
const NOB = 'Gremlin Nob 40, attack 14';
const LICE = 'Louse 12, attack 6; Louse 14, attack 6';
const UNEVEN_LICE = 'Louse 12, attack 6; Louse 14, attack 7';
const BOOK = 'Book of Stabbing 100, attack 6x3';

test.each([
  ['**Hand:** Bash\n**Enemies:** Jaw Worm 40/44, attack 11\n**HP:** 60/80', 'Bash', WORM, '60/80'],
  ['Hand: Bash, Enemies: Jaw Worm 40/44, attack 11, HP: 60/80', 'Bash', WORM, '60/80'],
  ['Hand: Bash\nEnemy: Jaw Worm\nHP: 40/44\nIntent: attack 11\nMy HP: 60/80\nBlock: 5', 'Bash', WORM, '60/80, block 5'],
  ['Hand: Bash\nEnemy: Jaw Worm\nHP: 40/44\nBlock: 6\nIntent: 11', 'Bash', `${WORM}, block 6`, ''],
  ['Hand: Bash\nEnemy HP: 40\nEnemy intent: 11\nPlayer HP: 60', 'Bash', '40 hp, attack 11', '60 hp'],
  [
    'Hand: 1) Bash 2) Strike 3) Defend\nEnemies:\n1. Jaw Worm 40/44, attack 11\n2. Cultist 20/50, attack 6',
    'Bash, Strike, Defend',
    `${WORM}; Cultist 20/50, attack 6`,
    '',
  ],
  ['bash strike strike def def vs nob 40hp 14dmg me 30hp', 'Bash, Strike x2, Defend x2', NOB, '30 hp'],
  ['```\nBash\nJaw Worm 40/44, attack 11\n```\nI have 5 hp and 2 energy', 'Bash', WORM, '5 hp, 2 energy'],
  ['bash vs nob 40 attack 14, Strength —2, me Dexterity –1', 'Bash', `${NOB}, Strength -2`, 'Dexterity -1'],
  ['bash vs nob 40 attack 14, me 60/80 turn 3', 'Bash', NOB, '60/80 hp, turn 3'],
  ['bash vs nob 40 attack 14, me 60/80 block 5', 'Bash', NOB, '60/80 hp, block 5'],
  ['bash vs nob 40 attack 14, me 60/80 energy 2', 'Bash', NOB, '60/80 hp, 2 energy'],
  ['bash vs nob 40 attack 14, me 2/3 energy 60/80 strength 2', 'Bash', NOB, '60/80 hp, 2 energy, Strength 2'],
  ['surv, neut vs nob 40 attack 14', 'Survivor, Neutralize', NOB, ''],
  [
    "hey guys, what's the play here? hand is bash, defend. fighting jaw worm at 40/44 hitting for 11. i'm at 60/80. thanks!",
    'Bash, Defend',
    WORM,
    '60/80',
  ],
  ["I'm on 12 hp against nob (40 hp, attacking for 14) and I have strike strike", 'Strike x2', NOB, '12 hp'],
  ["strike vs nob 40 attack 14, i'm weak, he has 2 vuln", 'Strike', `${NOB}, Vulnerable 2`, 'Weak 1'],
  ['strike vs nob 40 attack 14. 30 hp. 2 energy', 'Strike', NOB, '30 hp, 2 energy'],
  ['30hp 2e strike defend nob 40hp 14dmg', 'Strike, Defend', NOB, '30 hp, 2 energy'],
  ['sts1 act 1 elite nob 40 attack 14 hand bash, 99 gold', 'Bash', NOB, ''],
  ['5 cards: bash, strike x2, defend x2\nnob 40 attack 14', 'Bash, Strike x2, Defend x2', NOB, ''],
  ['❤️ 30/80 ⚡ 2 🛡️ 5 bash vs nob 40 ⚔️ 14', 'Bash', NOB, '30/80, 2 energy, block 5'],
  ['bash strike vs nob 40 attack 14, should i bash or just strike?', 'Bash, Strike', NOB, ''],
  ['nob is attacking me for 14 and has 40 hp, i have 2 strikes and 30 hp', 'Strike x2', NOB, '30 hp'],
  ['Hand: Bash | Energy: 2 | vs nob 40 attack 14', 'Bash', NOB, '2 energy'],
  ['Jaw Worm HP: 40/44 Intent: 11 Hand: Bash HP: 60/80', 'Bash', WORM, '60/80'],
  ['bash\nenemy: nob 40 attack 14\nme: 40/80 frail 2 w/ Strength +2', 'Bash', NOB, '40/80, Frail 2, Strength 2'],
  ['bash vs nob 40 attack 14, im at 20 hp, its vulnerable', 'Bash', `${NOB}, Vulnerable 1`, '20 hp'],
  ["I'm at 20 hp and taking 14, bash, nob has 40", 'Bash', NOB, '20 hp'],
  ['bash costs 0, strike vs nob 40 attack 14', 'Bash (cost 0), Strike', NOB, ''],
  ['is this lethal\nbash, first turn\nnob 40 hp, hitting you for 14', 'Bash', NOB, 'turn 1'],
  ['bash, 14 incoming, nob 40 hp', 'Bash', NOB, ''],
  ['hand bash my hp 30 his hp 40 nob attack 14', 'Bash', NOB, '30 hp'],
  ['bash vs nob 40 attack 14, i have no block and 30 hp', 'Bash', NOB, '30 hp'],
])('the message %j', async (state, hand, enemies, me) =>
  expect(await reading(call(state))).toBe(await tidy(hand, enemies, me)),
);

test.each([
  ['2 louses 12 and 14 hp both attacking for 6', LICE],
  ['louse 12 and louse 14 both attacking for 6', LICE],
  ['2 louses (12, 14) attack 6', LICE],
  ['two louses, 12hp and 14hp, attacking for 6 and 7', UNEVEN_LICE],
  ['2 louses, one has 12 hp attacking for 6, the other has 14 hp and hits for 7', UNEVEN_LICE],
  ['2 louses: 12 hp attack 6, 14 hp attack 7', UNEVEN_LICE],
  ['2 louses: louse 12 attack 6, louse 14 attack 7', UNEVEN_LICE],
  ['left louse 12 attack 6, right louse 14 attack 7', UNEVEN_LICE],
  ['louse A 12 attack 6; louse B 14 attack 7', UNEVEN_LICE],
  ['louse #1 12 attack 6; louse #2 14 attack 7', UNEVEN_LICE],
  ['a 12 hp louse attacking for 6 and a 14 hp louse attacking for 7', UNEVEN_LICE],
  ['3 sentries 39 40 41 hp, 9 damage each', 'Sentry 39, attack 9; Sentry 40, attack 9; Sentry 41, attack 9'],
  ['2 byrds 25/25, 12/30 all attacking 1x5', 'Byrd 25/25, attack 1x5; Byrd 12/30, attack 1x5'],
  ['2 louses 12 and 14 hp, the second attacking for 6', 'Louse 12; Louse 14, attack 6'],
  ['2 enemies 12 and 14 hp both attacking for 6', '12 hp, attack 6; 14 hp, attack 6'],
  ['donu 200 buffing, deca 250, deca is attacking for 10x2', 'Donu 200, buffing; Deca 250, attack 10x2'],
  ['cultist at 30, 12 poison, 6 dmg', 'Cultist 30, Poison 12, attack 6'],
  ['jaw worm 30+6 block attack 11', 'Jaw Worm 30, block 6, attack 11'],
  ['jaw worm 30 hp attack 7 + block', 'Jaw Worm 30, attack 7, defending'],
  ['jaw worm 30 hp attacking for 7 and will gain 5 block', 'Jaw Worm 30, attack 7, defending'],
  ['Corrupt Heart 1,200 hp, attack 40', 'Corrupt Heart 1200, attack 40'],
  ['Jaw Worm —40/44 —11 dmg', WORM],
  ['jaw worm 11 dmg 40/44 hp', WORM],
  ['jaw worm 40/44 about to hit me for 11', WORM],
  ['jaw worm is gonna do 11 and has 40/44 left', WORM],
  ['jaw worm 40/44, vulnerable for 2 turns, attack 11', `${WORM}, Vulnerable 2`],
  ['jaw worm 40/44 attack 11; thanks guys', WORM],
  ['byrd 12/28 no flight attack 12', 'Byrd 12/28, Flight 0, attack 12'],
  ['book of stabbing 100 hp attacking 3 times for 6', BOOK],
  ['book of stabbing 100 hp 6 dmg x3', BOOK],
  ['book of stabbing 100 hp 3 hits of 6', BOOK],
  ['book of stabbing 100 hp attack 6 x 3 = 18', BOOK],
  ['book of stabbing 100 hp 6x3 lol', BOOK],
])('the enemies %j', async (typed, enemies) =>
  expect(await reading(call(`bash vs ${typed}`))).toBe(await tidy('Bash', enemies, '')),
);

test('a fake relic is not the real one, and a full stop does not split a name', async () => {
  const state = 'strike vs nibbit 40 attack 12, relics: Strike Dummy???, Mr. Struggles';
  const { reply } = await ask(call(state, '2'));
  expect(reply?.notes?.join()).toContain('Fake Strike Dummy, Mr. Struggles');
  expect(reply?.data?.unmodelled).toEqual([]);
});

test("an enemy's HP is no option at a prompt either", async () => {
  const { text } = await ask('/turn game:1 hand: Bash\nEnemy HP: 40\nEnemy intent: 11\nMy HP: 60');
  expect(text).toContain('Enemy 40 HP, attack 11');
});

test('a completed name is said', async () =>
  expect((await ask(call('surv vs nob 40 attack 14'))).text).toContain('I read "surv" as Survivor.'));

describe('a doubtful reading is asked about', () => {
  test.each([
    ['Hand: Bash\nEnemies: Jaw Worm 40/44, attack 11, 60/80', 'Whose HP', WORM, '60/80'],
    ['bash vs nob 40 attack 14, i have 9', 'what "9" counts', NOB, '9 hp'],
    ['Hand: Bash\nEnemies: nob 40 attack 14; so stressful', 'an enemy?', NOB, ''],
  ])('%j, and the first button answers it', async (state, question, enemies, me) => {
    const { error, followUps } = await ask(call(state));
    expect(error).toContain(question);
    expect(await reading((followUps[0] as { call: Call }).call)).toBe(await tidy('Bash', enemies, me));
  });

  test.each([
    ['bash vs jaw worm 40, attack 11, attack 7', 'two attacks'],
    ['bash vs 3 sentries, outer two attacking for 9, 40 hp each', 'one by one'],
    ['bash vs 2 louses 12 and 14 hp, one attacking for 6', 'one by one'],
    ['bash vs 2 louses 12 and 14 hp, the 14 hp one attacking for 6', 'one by one'],
    ['bash vs 2 louses 12 and 14 hp attacking for 12 total', 'one by one'],
    ['bash vs 3 louses 12 and 14 hp attacking for 6', 'one by one'],
    ['20 hp, incoming 11, bash, enemy has 30 hp', 'Whose HP'],
    ['strike in hand, bash in draw pile vs nob 40 attack 14', 'which cards'],
    ['bash vs cultist 1, 40 hp attack 6', 'Whose HP'],
    ['bash vs jaw worm 50% hp attack 11', '"50%"'],
    ['bash, 2 energy, 3 energy vs nob 40 attack 14', 'given twice'],
    ['bash vs nob 40 attack 14; attack 6', 'which enemy'],
  ])('%j', async (state, question) => expect((await ask(call(state))).error).toContain(question));
});

// Bash then Strike deals 8 + 9. Two Defends block 10.
test.each([
  ['do i have lethal? bash strike vs cultist 17 hp attack 6', 'Yes, you have lethal. Play Bash, Strike'],
  ['do i have lethal? bash strike vs cultist 18 hp attack 6', 'No: there is no sure lethal.'],
  ['strike, fire potion vs cultist 26 attack 6. can i kill it?', 'Yes, you have lethal, with Fire Potion.'],
  ['can i survive? defend x2 vs jaw worm 40 attack 11, me 2 hp', 'Yes, you can survive.'],
  ['can i survive? defend x2 vs jaw worm 40 attack 11, me 1 hp', 'No: you cannot survive.'],
  ['am i dead? defend x2 vs jaw worm 40 attack 11, me 1 hp', 'Yes: you cannot survive.'],
  ['can i survive? defend x2 vs jaw worm 40 attack 11', "I can't tell without your HP."],
  ['Can I full block? defend x2, bash vs cultist 40 attack 6', 'Yes, you can get through with no HP lost.'],
  ['can i full block? defend x2 vs jaw worm 40 attack 11', 'No: you lose at least 1 HP.'],
])('%j is answered first', async (state, verdict) => {
  const { reply, error } = await ask({ command: 'turn', options: { state, game: '1' } });
  expect((reply?.headline ?? error)?.slice(0, verdict.length)).toBe(verdict);
});

test('a position in any chat style reads as the tidy one, or is asked about', { tags: 'long' }, async () => {
  const pick = fc.constantFrom;
  const enemy = fc.record({
    kind: pick(['Jaw Worm', 44, 11], ['cultist', 50, 6], ['nob', 82, 14], ['Looter', 45, 10]),
    hp: fc.integer({ min: 6, max: 40 }),
    vulnerable: fc.boolean(),
    style: pick(
      'N H/M, attack A',
      'N H/Mhp Admg',
      'N (H/M) hitting for A',
      'N has H/M hp and is attacking for A',
      'N — H/M — A damage',
      'N hp H/M atk A',
      '**N** H/M, A incoming',
      'N attacks for A with H/M hp',
      'a H/M hp N doing A',
    ),
  });
  const position = fc.record({
    hand: fc.array(pick('Bash', 'Strike', 'Defend', 'Iron Wave', 'Cleave+'), { minLength: 1, maxLength: 4 }),
    enemies: fc.array(enemy, { minLength: 1, maxLength: 3 }),
    hp: fc.integer({ min: 1, max: 80 }),
    energy: fc.integer({ min: 1, max: 4 }),
    handLabel: pick('', 'hand: ', '**Hand:** ', 'my hand is ', 'cards - '),
    enemyLabel: pick('', 'vs ', 'Enemies: ', '__Enemy__: ', 'fighting '),
    me: pick('me H/80hp Ee', 'I have H/80 hp and E energy', '**HP:** H/80\n**Energy:** E', 'H/80 HP, E energy'),
    cardJoin: pick(', ', ' ', ' / ', ' and '),
    enemyJoin: pick('; ', '\n', ', ', ' and ', '\n- '),
    partJoin: pick('\n', '. ', ' | ', '\n> ', ', '),
    order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
    opening: pick('', 'hey guys, ', '<@123456789012345678> ', 'what should i do?\n'),
    closing: pick('', ' thanks!', '\nany ideas?', ' <:sad:123456789012345678>'),
  });
  const fill = (style: string, values: Record<string, unknown>) =>
    style.replace(/\b[NHMAE](?![A-Z]|nergy)/g, (letter) => `${values[letter]}`);
  const runs = 250;
  let asked = 0;
  await fc.assert(
    fc.asyncProperty(position, async (p) => {
      const written = (style?: string) =>
        p.enemies.map(({ kind: [N, M, A], hp: H, vulnerable, style: own }) => {
          return fill(style ?? own, { N, H, M, A }) + (vulnerable ? ', vuln 2' : '');
        });
      const parts = [
        p.handLabel + p.hand.join(p.cardJoin),
        p.enemyLabel + written().join(p.enemyJoin),
        fill(p.me, { H: p.hp, E: p.energy }),
      ];
      const state = p.opening + p.order.map((part) => parts[part]).join(p.partJoin) + p.closing;
      const read = await reading(call(state));
      if (read?.startsWith('refused')) asked++;
      else {
        const enemies = written('N H/M, attack A').join('; ');
        expect(read, state).toBe(await tidy(p.hand.join(), enemies, `${p.hp}/80, ${p.energy} energy`));
      }
    }),
    { seed: 12, numRuns: runs },
  );
  expect(asked).toBeLessThan(runs / 10);
});

test.each([
  ['first and last attack 9, middle debuffing', 18],
  ['left, right attack 9', 18],
  ['left and right both attacking for 9', 18],
  ['left, middle and right attack 9', 27],
])('gives an attack to each enemy of "%s"', async (intents, damage) => {
  const { text } = await ask(`/turn game:1 hp:60/80 hand:Strike enemies:3 sentries 38 40 39 hp, ${intents}`);
  expect(text).toContain(`Lose ${damage} HP`);
});

test('asks whose HP follows a dead enemy', async () => {
  const { error } = await ask('/turn game:1 state:strike vs cultist 8hp attack 6 and jaw worm (dead), 30/80 hp');
  expect(error).toContain('Whose HP');
});
