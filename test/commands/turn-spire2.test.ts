import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ask } from '../support/ask.ts';
import { hasRecordings, readRecording, recordingPath } from '../support/recordings.ts';
import { press } from '../support/route-data.ts';

interface Line {
  plays: { id: string }[];
  hpLost: number;
  damage: number;
}
type TurnData = { lines: Line[]; yours: Line; unmodelled: string[] };

const turn = (options: Record<string, string>) =>
  ask<TurnData>({ command: 'turn', options: { enemies: '50 hp, attack 9', hp: '40/80', ...options } });
const yours = async (options: Record<string, string>) => (await turn({ game: '2', ...options })).data.yours;

describe('/turn in Spire 2', () => {
  it('reads a name that holds a comma', async () => {
    expect((await turn({ hand: 'decisions, decisions, fight me' })).text).toContain(
      'Hand: Decisions, Decisions, Fight Me! ·',
    );
  });

  it('says that Scare became Sidestep, and plays it on the version that has it', async () => {
    expect((await turn({ hand: 'Scare' })).error).toMatch(/Scare became Sidestep/);
    expect((await yours({ hand: 'Scare', version: '0.107.1', line: 'Scare' })).plays).toEqual([{ id: 'SCARE' }]);
  });

  it("refuses the Fool's cards by name", async () => {
    expect((await turn({ hand: 'Strike, Foolish Shot' })).error).toMatch(/Foolish Shot is one of the Fool's/);
    expect((await turn({ hand: 'Strike', character: 'fool' })).error).toMatch(/Fool/);
  });

  it('lets a doomed enemy attack, but not one that Poison kills', async () => {
    const lost = async (power: string) =>
      (await yours({ hand: 'none', enemies: `10 hp, attack 9, ${power} 12`, line: 'end' })).hpLost;
    expect([await lost('Doom'), await lost('Poison')]).toEqual([9, 0]);
  });

  it('rounds once: Strike+ under Weak into Vulnerable', async () => {
    expect(
      (await yours({ hand: 'Strike+', powers: 'Weak 1', enemies: '50 hp, Vulnerable 1', line: 'Strike+' })).damage,
    ).toBe(10);
  });

  it('trap 1: a shown intent is not weakened twice, and is worked out again from its base', async () => {
    const lost = async (enemies: string, line: string) =>
      (await yours({ hand: 'Neutralize', powers: 'Vulnerable 1', enemies, line })).hpLost;
    expect(await lost('50 hp, attack 9, Weak 1', 'end')).toBe(9);
    // A base of 9 shows as 13, and Weak makes that 9 × 1.5 × 0.75 = 10, where 13 × 0.75 would be 9.
    expect(await lost('50 hp, attack 13', 'Neutralize')).toBe(10);
  });

  it('trap 24: says what it assumed of hidden state, and calls no gamble certain', async () => {
    const { text, data } = await turn({
      game: '2',
      hand: 'Sword Boomerang, Pommel Strike',
      enemies: '9 hp, attack 9; 40 hp',
      relics: 'Pen Nib',
      line: 'Sword Boomerang',
    });
    expect(data.yours).toMatchObject({ certain: false });
    expect(text).toMatch(/assumed that Pen Nib/);
  });

  it('reads enchantments, Stars, Osty and the Blade, and keeps them for the next form', async () => {
    const position = {
      hand: 'Bash (Sharp 2), Falling Star, Sovereign Blade (damage 25)',
      powers: 'Stars 3, Osty 5/9',
      energy: '4',
    };
    const answer = await turn({ ...position, line: 'Bash, Falling Star, Sovereign Blade' });
    // 8 + 2, then 8 and 25 into Vulnerable, against 50 HP.
    expect(answer.data.yours).toMatchObject({ damage: 50, win: 1 });
    expect(await yours({ ...position, line: 'Bash' })).toMatchObject({ damage: 10, hpLost: 9 - 5 });
    expect((await press<TurnData>(answer, 'Edit')).data).toEqual(answer.data);
  });

  it.each([
    [{ hand: 'Strike, Defend' }, /Spire 2 \(assumed\)/],
    [{ hand: 'Strike, Clothesline' }, /Spire 1,/],
    [{ hand: 'Strike, Setup Strike' }, /Spire 2,/],
    [{ hand: 'Strike', enemies: 'Jaw Worm 40, attack 11' }, /Spire 1,/],
    [{ hand: 'Strike', enemies: 'Nibbit 40, attack 12' }, /Spire 2,/],
  ])('settles the game from %o', async (options, game) => {
    expect((await turn(options)).text).toMatch(game);
  });

  it('offers the other game when either fits', async () => {
    expect((await press(await turn({ hand: 'Strike, Defend' }), 'It is Spire 1')).text).toMatch(/Spire 1,/);
  });

  it('answers another version from the nearest table, with a warning', async () => {
    expect((await turn({ hand: 'Strike', version: '0.103.3' })).reply!.warnings.join()).toMatch(
      /v0\.103\.3.*v0\.107\.1/,
    );
    expect((await turn({ hand: 'Strike', version: 'beta' })).reply!.warnings.join()).toMatch(/v0\.114\.0.*v0\.111\.1/);
  });

  it('names what a co-op card does for others as not counted', async () => {
    expect((await turn({ hand: 'Tag Team' })).reply!.warnings.join()).toMatch(/Tag Team.*not counted/);
  });

  it.skipIf(!hasRecordings)("reads the mods' states as they are", async () => {
    const names = readdirSync(recordingPath('sts2-states'));
    expect(names).toHaveLength(4);
    for (const name of names) {
      const { data, text } = await ask<TurnData>('/turn', {
        file: { name, text: readRecording(`sts2-states/${name}`) },
      });
      expect([data.unmodelled, data.lines[0]!.plays.length > 0], name).toEqual([[], true]);
      expect(text, name).not.toMatch(/than printed|No intent/);
    }
  });
});
