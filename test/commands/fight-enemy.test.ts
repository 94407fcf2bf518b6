import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/discord/limits.ts';
import { markdownOf } from '../../src/discord/markdown.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { ask } from '../support/ask.ts';

const guide = (typed: string) => ask(`/fight show:enemy ${typed}`);

const SETTINGS = [
  { game: 1, ascension: 0, version: undefined },
  { game: 1, ascension: 20, version: undefined },
  { game: 2, ascension: 0, version: 'v0.107.1' },
  { game: 2, ascension: 10, version: 'v0.111.1' },
] as const;

describe.each(SETTINGS)('the guides of Spire $game at ascension $ascension', ({ game, ascension, version }) => {
  const { encounters, contentFor } = COMBAT_GAMES[game];

  it('tell every encounter in plain words, within one Discord message', async () => {
    for (const { id } of encounters!.entries) {
      const options = {
        show: 'enemy',
        encounter: id,
        game: `${game}`,
        ascension: `${ascension}`,
        ...(version && { version }),
      };
      const { reply, text, error } = await ask({ command: 'fight', options });
      expect(error, id).toBeUndefined();
      expect(text, id).not.toMatch(
        /_|[A-Z]{4}|[a-z][A-Z]|undefined|NaN|\[object|: \.|\(\)| {2}|Idle|that varies|\b0(%| damage| (?!HP)[A-Z])/,
      );
      expect(markdownOf(reply!, LIMITS.embedText, '').whole, id).toBe(true);
      expect(reply!.sections.length, id).toBeGreaterThan(0);
      for (const { title, lines } of reply!.sections) {
        expect(title, id).toMatch(/HP/);
        expect(lines[0], id).toMatch(/^(Turns? 1|Each turn|Repeats)/);
        expect(lines.join('\n'), id).toContain('• ');
      }
    }
  });

  it('leave no effect of a move untold', () => {
    const untold = contentFor(version).content.monsters.entries.flatMap(({ name, moves }) =>
      moves
        .filter(({ act, parts }) => (parts ? parts.some((part) => part.act && part.says === undefined) : act))
        .map((move) => `${name}: ${move.name}`),
    );
    expect(untold).toEqual([]);
  });
});

describe('/fight show:enemy', () => {
  // The figures are those of the monster sheets and tables.
  it.each([
    [
      'nob game:1 ascension:0',
      [
        '82–86 HP',
        'Turn 1: Bellow.',
        'Rush 67% (up to 2 in a row) or Skull Bash 33%',
        'Rush: 14 damage',
        'gives it 2 Strength',
      ],
    ],
    [
      'nob game:1 ascension:18',
      ['85–90 HP', 'Then repeats: Skull Bash → Rush → Rush.', 'Rush: 16 damage', 'gives it 3 Strength'],
    ],
    [
      'Lagavulin game:1 ascension:0',
      ['Turns 1–3: Sleep.', 'Attack → Attack → Siphon Soul', 'you lose 1 Dexterity and 1 Strength'],
    ],
    ['Lagavulin Event game:1 ascension:0', ['Lagavulin: 109–111 HP\nTurn 1: Siphon Soul.']],
    ['Giant Head game:1 ascension:17', ['Turns 1–4: Glare 50% or Count 50%']],
    ['Giant Head game:1 ascension:18', ['Turns 1–3: Glare 50% or Count 50%']],
    ['Nemesis game:1 ascension:18', ['Turn 1: Attack 50% or Debuff 50%', 'Scythe 30%', 'adds 5 Burn']],
    ['Slime Boss game:1 ascension:0', ['Slime Boss: 140 HP', 'Acid Slime (L) (comes later): HP from the split']],
    ['Byrds game:1 ascension:0', ['Byrd ×3', 'Peck 62.5% or Caw 37.5%', 'After Stunned: Headbutt → Fly.']],
    ['Fogmog ascension:0', ['Swipe Random 40% or Headbutt 60%', 'Eye with Teeth (comes later)', 'adds 3 Dazed']],
    ['Waterfall Giant ascension:8', ['gains 15 Steam Eruption', 'heals 15 HP', 'Pressure Gun: 20 damage, and 5 more']],
    ['Waterfall Giant ascension:9', ['gains 20 Steam Eruption', 'Pressure Gun: 23 damage']],
    ['Terror Eel ascension:7', ['the first drop to 70 HP or less']],
    ['Terror Eel ascension:8', ['the first drop to 75 HP or less']],
    ['Test Subject ascension:8', ['212 HP the first time, and 313 the second']],
    ['Mecha Knight ascension:0 version:v0.111.1', ['Flamethrower: 8 damage; adds 4 Burn to your hand']],
    ['Mecha Knight ascension:0 version:v0.107.1', ['Flamethrower: adds 4 Burn to your hand']],
    ['Phantasmal Gardeners ascension:0', ['from left to right: Flail, Bite, Lash, Enlarge']],
  ])('tells %s', async (typed, facts) => {
    const { text } = await guide(`encounter:${typed}`);
    for (const fact of facts) expect(text).toContain(fact);
  });

  it('plays no fight, and gives the HP as data', async () => {
    const { data } = await guide('encounter:nob ascension:8 tries:100000 method:best');
    expect(data).toEqual({ encounters: [{ id: 'Gremlin Nob', monsters: [{ id: 'GremlinNob', hp: [85, 90] }] }] });
  });

  it("is not changed by the player's relics", async () => {
    const sectionsWith = async (relics: string) => (await guide(`encounter:nob relics:${relics}`)).reply!.sections;
    expect(await sectionsWith("Preserved Insect, Philosopher's Stone")).toEqual(await sectionsWith('Anchor'));
  });

  it('names the encounters that one message has no room for', async () => {
    const { reply } = await guide('game:1 encounter:Exordium Thugs, Slime Boss, Gremlin Leader');
    expect(reply!.warnings.join()).toContain('No room here for Slime Boss and Gremlin Leader');
    expect(markdownOf(reply!, LIMITS.embedText, '').whole).toBe(true);
  });

  it('is a button under a fight, and has a button back', async () => {
    const press = (from: Awaited<ReturnType<typeof ask>>, label: string) =>
      ask(from.followUps.find((each) => each.label === label)!.call);
    const played = await ask('/fight nob ascension:18 tries:2');
    const shown = await press(played, 'Know your enemy');
    expect(shown.text).toContain('Skull Bash → Rush → Rush');
    expect((await press(shown, 'Play this fight')).data).toEqual(played.data);
  });
});
