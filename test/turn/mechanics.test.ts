import { describe, expect, it } from 'vitest';
import { mechanicOf } from '../../src/replies/turn/mechanics.ts';
import { obviousLine } from '../../src/turn/obvious.ts';
import { readPosition } from '../../src/turn/read/position.ts';
import { solve } from '../../src/turn/solve.ts';
import { writeLine } from '../../src/turn/write-line.ts';
import { ask } from '../support/ask.ts';
import { PLAIN_EVALUATOR } from '../support/plain-evaluator.ts';

/** Why the first line, and not the second. The hand holds the cards of both. */
function reasonFor(game, enemies: string, line: string, other: string, evaluator = PLAIN_EVALUATOR) {
  const hand = [line, other]
    .filter((plays) => plays !== 'end')
    .join(', ')
    .replaceAll(/ > \d/g, '');
  const position = readPosition({ game: String(game), me: '60/80 hp', hand, enemies }, game);
  const scored = (text: string) =>
    solve(position, { method: 'greedy', goal: 'safe', line: text }, evaluator, () => 0).yours!.line;
  return mechanicOf(scored(line), [scored(other)]);
}

describe('the mechanic behind a line', () => {
  it.each([
    [
      1,
      'Gremlin Nob 82, attack 14',
      'Strike',
      'Defend',
      "avoids Gremlin Nob's Enrage: each Skill that you play gives it 2",
    ],
    [1, 'Spiker 44, attack 7, Thorns 5', 'Bash', 'Twin Strike', "limits Spiker's Thorns: each hit on it costs you 5"],
    [2, 'Nibbit 44, attack 12, Thorns 2', 'Defend', 'Strike', "avoids Nibbit's Thorns"],
    [
      1,
      'Red Louse 15, attack 6, Curl Up 4',
      'Defend',
      'Strike',
      'Curl Up: the first attack to hurt it gives it 4 Block',
    ],
    [1, 'Snake Plant 75, attack 7x3', 'Bash', 'Strike, Strike', "limits Snake Plant's Malleable"],
    [1, 'Corrupt Heart 750, attack 40', 'Bash', 'Strike, Strike', "limits Corrupt Heart's Beat of Death"],
    [
      1,
      'Slime Boss 80/140, Preparing',
      'Strike',
      'Strike, Strike',
      'leaves Slime Boss at 74 HP, just above its split at 70',
    ],
    [
      1,
      'Slime Boss 80/140, attack 35',
      'Strike, Strike',
      'Defend',
      'splits Slime Boss at 68 HP, which cancels its attack for 35',
    ],
    [1, 'Lagavulin 110, asleep, block 8', 'Defend', 'Strike, Strike', 'lets Lagavulin sleep'],
    [1, 'Lagavulin 110, asleep, block 8', 'Strike, Strike', 'Defend', 'wakes Lagavulin'],
    [1, 'Byrd 25, attack 12, Flight 1', 'Strike', 'Defend', 'stuns Byrd, which cancels its attack for 12'],
    [1, 'The Guardian 240, attack 32, Mode Shift 5', 'Strike', 'Defend', 'forces The Guardian into Defensive Mode'],
    [2, 'Terror Eel 74, attack 16, Shriek 70', 'Strike', 'Defend', 'stuns Terror Eel'],
    [2, 'Bowlbug (Rock) 45, attack 15', 'Defend, Defend, Defend', 'Strike', 'stunned next turn'],
    [1, 'Cultist 40, attack 6; Looter 6, escaping, 60 gold', 'Strike > 2', 'Defend', 'from losing 60 gold'],
    [1, 'Cultist 40, attack 6; Jaw Worm 6, attack 11', 'Strike > 2', 'Defend', 'Jaw Worm before it attacks for 11'],
    [2, 'Nibbit 44, attack 8', 'Defend, Defend', 'Strike', 'blocks all 8 damage'],
    [1, 'Cultist 40, buff', 'end', 'Protect', 'keeps Protect in hand'],
    [1, 'Cultist 40, attack 6', 'Bash, Strike', 'Strike, Bash', 'Strike deals 9, not 6'],
  ])('in Spire %i against %s, for %s and not %s', (game, enemies, line, other, words) =>
    expect(reasonFor(game, enemies, line, other)).toContain(words),
  );

  it.each([
    ['Gremlin Nob 82, attack 14', 'Defend', 'Strike'],
    ['Slime Boss 140/140, Preparing', 'Strike', 'Defend'],
    ['Cultist 40, attack 6', 'Strike', 'Defend'],
  ])('is not made up against %s, for %s and not %s', (enemies, line, other) =>
    expect(reasonFor(1, enemies, line, other)).toBeUndefined(),
  );

  it('is a power that the other line leaves unplayed, with what the forecast says that it saves', () => {
    const horizon = () => (f) => ({ hpLost: f.player.powers.length > 0 ? 10 : 24, death: 0, spending: 0 });
    const evaluator = { ...PLAIN_EVALUATOR, horizon, assuming: () => evaluator };
    expect(reasonFor(1, 'Cultist 40, buff', 'Demon Form', 'Strike', evaluator)).toBe(
      'This sets up Demon Form, and should save about 14 HP on later turns.',
    );
  });

  it('leads the reply, and greedy comes later', async () => {
    const { reply } = await ask('turn game:1 hand:Strike x3, Defend x2 enemies:Gremlin Nob 82, attack 6 hp:70/80');
    expect(reply!.sections[0]!.lines).toEqual([expect.stringMatching(/^Lose/), expect.stringContaining('Enrage')]);
    expect(reply!.sections.at(-1)!.lines.at(-1)).toMatch(/^Greedy/);
  });
});

describe('the obvious line', () => {
  it.each([
    ['buff', 'Strike x3'],
    ['attack 5', 'Defend, Strike x2'],
    ['attack 6', 'Defend x2, Strike'],
  ])('blocks %s, and then attacks', (intent, line) => {
    const { fight } = readPosition({ hand: 'Strike x3, Defend x3', enemies: `Cultist 40, ${intent}` }, 1);
    expect(writeLine(obviousLine(fight, 'balanced', PLAIN_EVALUATOR)!)).toBe(line);
  });
});
