import { describe, expect, it } from 'vitest';
import { END_TURN, perform } from '../../../src/combat/actions.ts';
import { dice } from '../../../src/combat/dice.ts';
import type { Fight } from '../../../src/combat/fight.ts';
import { oddsOfNextMove } from '../../../src/combat/next-move.ts';
import { clearIntent } from '../../../src/turn/read/history.ts';
import { readPosition } from '../../../src/turn/read/position.ts';
import { writePosition } from '../../../src/turn/read/write.ts';

const KNOWN = { hp: true, draw: false };
const read = (enemies: string, turn = 1) =>
  readPosition({ hand: 'Strike', enemies, me: `ironclad, 80/80 hp, turn ${turn}` }, 2).fight;
const next = (f: Fight) => oddsOfNextMove(f, f.enemies[0]!).map(({ move }) => move.name);

/** The enemies as "Next turn" writes them. */
function afterTurn(f: Fight) {
  perform(f, END_TURN, { decider: { roll: dice(0), pick: () => [] }, skims: true });
  for (const enemy of f.enemies) clearIntent(f, enemy);
  return writePosition(f, KNOWN).enemies;
}

describe("a monster's place in its order", () => {
  it.each([
    ['Skulking Colony 75/75, attack 14', 1, ['Second Zoom']],
    ['Skulking Colony 75/75, attack 14', 2, ['Inertia']],
    ['Skulking Colony 75/75, attack 14', 5, ['Second Zoom']],
    ['Skulking Colony 75/75, after Zoom, attack 14', 1, ['Inertia']],
    ['Fuzzy Wurm Crawler 55/55, attack 4', 3, ['First Acid Goop']],
    ['Fuzzy Wurm Crawler 55/55, attack 4', 4, ['Inhale']],
    ['Queen 400/400, debuffing; Torch Head Amalgam 199/199, attack 18', 2, ['Burn Bright For Me']],
    ['Knowledge Demon 379/379, attack 11', 8, ['Curse Of Knowledge']],
    ['Knowledge Demon 379/379, attack 11', 12, ['Slap']],
    ['Hunter Killer 121/121, attack 7x3', 3, ['Bite', 'Puncture']],
    ['Hunter Killer 121/121, last move Puncture, attack 7x3', 3, ['Bite']],
    ['Mawler 72/72, has used Roar, attack 14', 4, ['Claw']],
    ['Nibbit 42/42, stunned, will resume Hiss', 1, ['Hiss']],
  ])('%s on turn %i leads to %j', (enemies, turn, moves) => {
    expect(next(read(enemies, turn))).toEqual(moves);
  });

  it.each([
    ['Mawler 72/72, has used Roar, attack 4x2', 'attack 14', ['Claw']],
    ['Twig Slime (M) 26/26, attack 11', 'attack 11', ['Sticky Shot']],
    ['Flyconid 47/47, last move Vulnerable Spores, attack 11', 'attack 8', ['Smash']],
    ['Turret Operator 41/41, attack 3x5 (Unload)', 'attack 3x5', ['Reload']],
  ])('is carried from "%s" to the next turn', (enemies, intent, moves) => {
    const f = read(`${afterTurn(read(enemies, 3))}, ${intent}`, 4);
    expect(next(f)).toEqual(moves);
    expect(read(writePosition(f, KNOWN).enemies, 4).hash()).toBe(f.hash());
  });

  it('is left out where the intent will tell it', () => {
    expect(afterTurn(read('Byrdonis 81/81, attack 17'))).not.toMatch(/move|used/);
  });

  it('keeps the way back of a segment that is down', () => {
    const f = read('Decimillipede 0/40, half dead; Decimillipede 42/42, attack 5x2', 2);
    expect(afterTurn(f)).toMatch(/half dead.*\(Reattach\)/);
  });
});
