import { describe, expect, it } from 'vitest';
import { COMBAT_GAMES } from '../../../src/games/combat-games.ts';
import { readPosition, type TurnInput } from '../../../src/turn/read/position.ts';
import { writePosition } from '../../../src/turn/read/write.ts';
import { ask } from '../../support/ask.ts';

type Game = 1 | 2;
const KNOWN = { hp: true, draw: true };
const read = (game: Game, enemies: string, more: TurnInput = {}) =>
  readPosition({ game, hand: 'Strike', hp: '50/80', ascension: 0, enemies, ...more }, game);
const powersOf = (...args: Parameters<typeof read>) =>
  read(...args).fight.enemies[0]!.powers.map(({ power, amount }) => `${power.name} ${amount}`);
const namesOf = (game: Game, enemies: string) => read(game, enemies).fight.enemies.map(({ monster }) => monster.name);

describe('built-in powers', () => {
  // Bash and a Strike deal 8 + 9 on the ground, and 4 + 4 through Flight.
  it.each([
    ['byrd 12/28 weak 1 attack 9', false],
    ['byrd 12/28 block 0 weak 1 attack 9', false],
    ['byrd 12/28 Flight 0 weak 1 attack 9', true],
  ])('decide whether %j can be killed', async (enemies, lethal) => {
    const options = { game: '1', hand: 'Strike x2, Bash, Defend x2', enemies, hp: '9' };
    const { text } = await ask({ command: 'turn', options });
    expect([/lethal/i.test(text), /^play .*Defend/i.test(text)]).toEqual([lethal, !lethal]);
  });

  it.each<[Game, string, string[]]>([
    [1, 'snake plant 75, vuln 2, attack 7x3', ['Malleable 3', 'Vulnerable 2']],
    [1, 'nob 82, block 5, vuln 1, attack 14', ['Enrage 2', 'Vulnerable 1']],
    [1, 'spiker 42, thorns 7, attack 7', ['Thorns 7']],
    [1, 'sentry 38, strength 2, attack 11', ['Artifact 1', 'Strength 2']],
    [1, 'spheric guardian 20 barricade 0 artifact 2 attack 10', ['Artifact 2']],
    [1, 'spheric guardian 20 artifact 2 barricade 0 attack 10', ['Artifact 2']],
    [1, 'giant head 500, slow 0, attack 13', ['Slow 0']],
    [2, 'exoskeleton 24, weak 1, buffing', ['Hard to Kill 9', 'Weak 1']],
    [2, 'exoskeleton 24, hard to kill 0, buffing', []],
    [1, 'sentry 38, vuln 2, attack 9', ['Vulnerable 2']],
    [1, 'louse 5/12, weak 1, attack 4', ['Weak 1']],
    [1, 'louse 12, block 5, attack 6', []],
    [1, 'byrd 12/28, weak 1, stunned', ['Weak 1']],
    [1, 'lagavulin 80/110, vuln 1, attack 18', ['Vulnerable 1']],
  ])('stay unless typed as 0 or shown as spent: Spire %i, %j', (game, enemies, powers) => {
    expect(powersOf(game, enemies)).toEqual(powers);
  });

  it('are left out in a batch only where block is given', () => {
    expect(powersOf(1, 'byrd 28, block 0, weak 1, attack 9', { batch: true })).toEqual(['Weak 1']);
    expect(powersOf(1, 'byrd 28, weak 1, attack 9', { batch: true })).toEqual(['Flight 3', 'Weak 1']);
  });

  it.each([1, 2] as const)(
    'stay gone when the position is written and read again, in Spire %i',
    { tags: 'long' },
    (game) => {
      const { lineUps, contentFor } = COMBAT_GAMES[game];
      for (const id of new Set(lineUps.entries.flatMap(({ places, summons = [] }) => [...places.flat(), ...summons]))) {
        const { name } = contentFor().content.monsters.get(id)!;
        const text = writePosition(read(game, `${name} 5/5, block 0`, { batch: true }).fight, KNOWN).enemies;
        expect([text.startsWith(`${name} 5/5`), powersOf(game, text)], text).toEqual([true, []]);
      }
    },
  );
});

describe('what the game contradicts', () => {
  it.each<[Game, string, RegExp]>([
    [1, 'jaw worm 400, attack 11', /at most 46 HP, not 400/],
    [1, 'nob 30/40, attack 14', /at least 82, not 40/],
    [1, 'nob 40, attack 30', /no attack of 30/],
    [1, 'louse 12, attack 60', /no attack of 60/],
    [1, 'jaw worm 40, attack 11x4', /no attack of 11x4/],
    [1, 'lagavulin 110, attack 18; 60 hp, attack 8', /No fight .* Lagavulin and an unnamed enemy/],
    [1, 'sentry x4 38, attack 9', /No fight/],
    [2, 'nibbit 440, attack 12', /at most 48 HP/],
    [2, 'nibbit 44, attack 80', /no attack of 80/],
    [2, 'nibbit 44, attack 12; vantom 100, attack 7', /No fight/],
    [2, 'decimillipede 40, buffing', /3 parts/],
  ])('is warned of: Spire %i, %j', (game, enemies, warning) => {
    expect(read(game, enemies).warnings).toEqual([expect.stringMatching(warning)]);
  });

  it.each<[Game, string]>([
    [1, 'cultist 30, attack 12'],
    [1, 'nob 105/105, attack 14'],
    [1, 'large acid slime 40/40, attack 11; medium spike slime 9/9, attack 8; medium spike slime 9/9, attack 8'],
    [1, 'spire shield 110, attack 18; spire spear 160, attack 5x2'],
    [1, '40 hp, attack 90; 500 hp, attack 3'],
    [2, 'test subject 250/300, attack 10x3'],
  ])('is not what the game allows: Spire %i, %j', (game, enemies) => {
    expect(read(game, enemies).warnings).toEqual([]);
  });
});

describe("an encounter's name", () => {
  it.each<[Game, string, string[]]>([
    [2, 'Kaiser Crab', ['Crusher', 'Rocket']],
    [2, 'crab 199/199, attack 3', ['Crusher', 'Rocket']],
    [2, 'Kaiser Crab 209/209, attack 18; 199/199, attack 3', ['Crusher', 'Rocket']],
    [2, 'crab 90, attack 18; crab 80, attack 18', ['Crusher', 'Rocket']],
    [2, 'Kaiser Crab: Rocket 150, attack 3', ['Rocket']],
    [2, 'lost 90, attack 4x2', ['The Lost']],
    [2, 'the kin', ['Kin Follower', 'Kin Follower', 'Kin Priest']],
    [2, 'knight gang', ['Flail Knight', 'Spectral Knight', 'Magi Knight']],
    [1, 'masked bandits', ['Pointy', 'Romeo', 'Bear']],
    [1, 'gremlin gang: fat gremlin 13, attack 4; mad gremlin 20, attack 4', ['Fat Gremlin', 'Mad Gremlin']],
  ])('stands for its monsters: Spire %i, %j', (game, enemies, names) => {
    expect(namesOf(game, enemies)).toEqual(names);
  });

  it('gives its numbers to the part that they fit, and warns of the other', () => {
    const { fight, warnings, unknownIntents } = read(2, 'Kaiser Crab 150/199, attack 3');
    expect([fight.enemies.map(({ hp }) => hp), unknownIntents]).toEqual([[209, 150], [0]]);
    expect(warnings[0]).toMatch(/Crusher and Rocket, with your numbers for Rocket/);
  });

  it.each([1, 2] as const)('is known, for every encounter of Spire %i', (game) => {
    for (const { name, places, summons = [] } of COMBAT_GAMES[game].lineUps.entries) {
      const { fight, unmodelled } = read(game, name);
      const strangers = fight.enemies.filter(({ monster }) => ![...places.flat(), ...summons].includes(monster.id));
      const twin = name === 'Battleworn Dummy';
      expect([unmodelled, twin ? [] : strangers.map(({ monster }) => monster.name)], name).toEqual([[], []]);
    }
  });
});

it.each([
  ['2 cultists 50, attack 6', 1],
  ['laga 110/110, attack 18', 1],
  ['laga 222/222, attack 19', 2],
])('takes %j for Spire %i, whichever game is usual', (enemies, game) => {
  const games = ([1, 2] as const).map((usual) => readPosition({ hand: 'Strike', enemies }, usual).setting.game.id);
  expect(games).toEqual([game, game]);
});

it("shows the Decimillipede's name, and takes its parts from front to back", async () => {
  const enemies = 'decimillipede 40, buffing; decimillipede 42, buffing; decimillipede 44, buffing';
  const { text } = await ask({ command: 'turn', options: { game: '2', hand: 'Strike', enemies } });
  expect(text).toContain('Decimillipede 42/42');
  expect(text).not.toMatch(/SEGMENT|Several monsters/);
  expect(read(2, enemies).fight.enemies.map(({ monster }) => monster.id.split('_').at(-1))).toEqual([
    'FRONT',
    'MIDDLE',
    'BACK',
  ]);
});
