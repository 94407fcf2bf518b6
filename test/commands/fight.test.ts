import { describe, expect, it, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { LONE_CREW } from '../../src/command-kit/crew.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { replyText } from '../../src/command-kit/reply.ts';
import { summarise } from '../../src/fight/summary.ts';
import { ask } from '../support/ask.ts';
import { hasRecordings, recordingPath } from '../support/recordings.ts';

interface Data {
  hpLost: number;
  win: number;
  tries: number;
  encounters: { id: string; win: number }[];
}
const fight = (typed: string) => ask<Data>(`/fight ${typed}`);

describe('/fight', () => {
  it('charges a death all the HP brought in', async () => {
    const { data } = await fight('nob deck:Wound x5 hp:37/80 tries:3');
    expect(data).toMatchObject({ hpLost: 37, win: 0, tries: 3 });
  });

  it('leaves out the healing after a fight', async () => {
    // Bludgeon+ deals 42 a turn, and a Cultist has at most 54 HP and first attacks on turn 2.
    const { data } = await fight('Cultist deck:Bludgeon+ x5 relics:Burning Blood hp:40/80 ascension:0 tries:4');
    expect(data).toMatchObject({ hpLost: 0, win: 1 });
  });

  it('counts damage before any healing', async () => {
    // Hemokinesis+ costs 2 HP and deals 20, so a Cultist's 48 to 54 HP take three. Blood Vial heals 2.
    const { data } = await fight('Cultist deck:Hemokinesis+ x5 relics:Blood Vial hp:40/80 ascension:0 tries:2');
    expect(data).toMatchObject({ damage: 6, hpLost: 4, encounters: [{ damage: 6 }] });
    expect((await fight('nob deck:Wound x5 relics:Blood Vial hp:37/80 tries:2')).data).toMatchObject({ damage: 39 });
  });

  it.each([
    ['boss:hexa', ['Hexaghost']],
    ['boss:Automaton gold:50 version:v0.111.1', ['Automaton']],
    ['floor:17', ['Automaton', 'Champ', 'Collector']],
  ])('plays the elites and the boss that %s shows', async (typed, bosses) => {
    const { data } = await fight(`${typed} method:greedy tries:1`);
    expect(
      data.encounters
        .slice(3)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(bosses);
  });

  it('starts with a bottled card in hand, and drinks potions', async () => {
    const deck = 'Cultist deck:Wound x60, Searing Blow+9 hp:5 tries:6';
    expect((await fight(`${deck} bottled:Searing Blow`)).data.win).toBe(1);
    expect((await fight(deck)).data.win).toBeLessThan(1);
    expect((await fight(`${deck} potions:Fire Potion, Fire Potion, Fire Potion`)).data.win).toBe(1);
  });

  it.each(['quick', 'greedy', 'best'])('repeats itself with %s', async (method) => {
    const [one, other] = await Promise.all([0, 1].map(() => fight(`Jaw Worm method:${method} tries:3`)));
    expect(one!.data).toEqual(other!.data);
    expect(one!.data.tries).toBe(3);
    expect(one!.text).toContain("I took the Ironclad's starting deck");
  });

  it('takes the character from the deck', async () => {
    const { text } = await fight('2 louse deck:zap, dualcast, 4 strikes tries:1');
    expect(text).toMatch(/Defect, .*Relics: Cracked Core/s);
  });

  it.each([
    ['Nibbit game:1', '"Nibbit" is from Spire 2'],
    ['nob deck:Bash, Setup Strike', '"Setup Strike" is from Spire 2'],
    ['nob character:regent', '"Regent" is from Spire 2'],
    ['nob game:2', 'is from Spire 1'],
    ['nob deck:Bash, Xyzzy', 'Xyzzy'],
    ['deck:Bash', 'Who are you fighting?'],
    ['Gremlin Knight', 'know the encounter'],
    ['nob bottled:Inflame', 'not in the deck'],
  ])('refuses %s', async (typed, reason) => {
    expect((await fight(typed)).error).toContain(reason);
  });

  it('stops at 15 s for someone who is waiting, with the tries shared out', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const progress = ({ text }: { text: string }) => vi.advanceTimersByTime(text.includes('Played 0 ') ? 0 : 4000);
    const call = { command: 'fight', options: { encounter: 'Cultist, Jaw Worm' } };
    const crew = { ...LONE_CREW, hurried: true, progress };
    const outcome = await execute(COMMANDS, { call, defaultGame: 2, pictures: false }, crew).finally(vi.useRealTimers);
    // Four chunks of two tries fit.
    expect(outcome.ok && replyText(outcome.reply)).toContain('I stopped after 15 s, at 4 tries of each fight.');
  });

  it.skipIf(!hasRecordings)("covers a save's elites and boss, with its bottle", async () => {
    const file = recordingPath('sts1-saves/act2-elite-WATCHER.autosave');
    const { data, text } = await fight(`method:greedy tries:2 file:${file}`);
    expect(data.encounters.map(({ id }) => id)).toEqual(['Book of Stabbing', 'Gremlin Leader', 'Slavers', 'Automaton']);
    expect(data.win).toBe(Math.min(...data.encounters.map(({ win }) => win)));
    expect(text).toContain('Apotheosis+ (bottled)');
  });
});

it('gives the margins of a mean and of a chance', () => {
  const summary = summarise([10, 20, 30, 40].map((hpLost) => ({ hpLost, damage: hpLost, won: true, turns: 3 })));
  // The standard deviation is √(500/3), and Wilson's lower end for n of n is n / (n + z²).
  expect(summary.margin).toBeCloseTo((1.96 * Math.sqrt(500 / 3)) / 2);
  expect(summary.winRange[0]).toBeCloseTo(4 / (4 + 1.96 ** 2));
});
