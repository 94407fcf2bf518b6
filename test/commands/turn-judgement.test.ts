// Calls that no rule of the solver names. They have to come from the learned value and the prices.
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { ask } from '../support/ask.ts';

// The search's emergency stop reads the clock, and would make these answers depend on how busy the machine is.
beforeAll(() => void vi.spyOn(performance, 'now').mockReturnValue(0));
afterAll(() => void vi.restoreAllMocks());

interface LineData {
  plays: { id: string }[];
  hpLost: number;
  damage: number;
  win: number;
  laterHpLost: number;
  laterDeath: number;
}

async function advised(position: Record<string, string>) {
  const options = { game: '1', ascension: '20', ...position };
  const { data, text, error } = await ask<{ lines: LineData[]; yours?: LineData; unmodelled: string[] }>({
    command: 'turn',
    options,
  });
  expect(error).toBeUndefined();
  expect(data.unmodelled).toEqual([]);
  return { ...data.lines[0]!, ids: data.lines[0]!.plays.map(({ id }) => id), yours: data.yours, text };
}

describe('the advice at ascension 20', () => {
  it('lets Lagavulin sleep while the powers are still to draw', async () => {
    const { ids, text } = await advised({
      hand: 'Strike x3, Defend x2',
      draw: "Demon Form, Inflame, Bash, Strike x2, Defend x2, Shrug It Off, Pommel Strike, Ascender's Bane",
      enemies: 'Lagavulin 113/113, asleep, block 8, Metallicize 8',
      hp: '58/75',
      relics: 'Burning Blood',
      floor: '7',
      turn: '1',
    });
    // One Strike does not get through her block.
    expect(ids.filter((id) => id === 'Strike_R').length, text).toBeLessThan(2);
  });

  it('keeps Catalyst for when there is more poison', async () => {
    const { ids, text } = await advised({
      hand: 'Catalyst+, Strike x2, Defend, Neutralize',
      draw: "Deadly Poison+, Bouncing Flask, Noxious Fumes, Backflip, Survivor, Strike x2, Defend x2, Ascender's Bane",
      discard: 'Poisoned Stab, Strike, Defend x2, Dagger Spray',
      enemies: 'Hexaghost 250/264, attack 6, Poison 3',
      hp: '48/66',
      relics: 'Ring of the Snake',
      floor: '16',
      turn: '3',
    });
    expect(ids, text).not.toContain('Catalyst');
  });

  it('plays Footwork against the Heart at the price of 2 HP', async () => {
    // The block is already short of the attack, so one more card costs 2 HP to the Beat of Death.
    const { ids, hpLost, yours, text } = await advised({
      hand: 'Footwork+, Wound',
      energy: '1',
      block: '44',
      draw: `Defend+ x4, Backflip+ x2, Blur+, Survivor, Neutralize+, Deadly Poison+ x2, Catalyst+, Bouncing Flask+,
        Acrobatics, Piercing Wail, Dodge and Roll+, Malaise+, Dazed, Burn, Void, Slimed, Ascender's Bane`.replace(
        /\s+/g,
        ' ',
      ),
      discard: 'Leg Sweep+, Dash+, Deflect+, Crippling Cloud, Cloak and Dagger+, Strike',
      enemies: 'Corrupt Heart 770/800, attack 50, Weak 3, Beat of Death 2, Invincible 185, Poison 6',
      powers: 'Vulnerable 2, Weak 2, Frail 2, Noxious Fumes 3',
      hp: '78/80',
      relics: 'Ring of the Snake, Fusion Hammer, Cursed Key, Anchor, Bag of Preparation, Oddly Smooth Stone, Pear',
      floor: '55',
      turn: '2',
      line: 'end',
    });
    expect(ids, text).toEqual(['Footwork']);
    expect([yours!.hpLost, hpLost]).toEqual([6, 8]);
  });

  it('attacks Writhing Mass to turn it from implanting, and counts the Parasite if it is left', async () => {
    const { damage, yours, text } = await advised({
      hand: 'Strike+, Twin Strike+, Defend+, Defend, Impervious',
      deck: `Strike+, Strike x2, Twin Strike+, Defend+, Defend x3, Impervious, Bash+, Inflame+, Shrug It Off+ x2, Carnage+,
        Pommel Strike+, Uppercut+, Flame Barrier+, Heavy Blade+, Battle Trance, Disarm, Ascender's Bane`.replace(
        /\s+/g,
        ' ',
      ),
      enemies: 'Writhing Mass 140/175, implant',
      energy: '4',
      hp: '60/80',
      relics: 'Burning Blood, Coffee Dripper, Vajra, Anchor',
      floor: '40',
      turn: '3',
      line: 'end',
    });
    expect(yours).toMatchObject({ hpLost: 0 });
    expect(damage, text).toBeGreaterThan(0);
    expect(text).toContain('does not cost you a curse');
  });

  it('kills a Looter that is escaping with 60 gold, at the price of 6 HP', async () => {
    // Three Defends would stop all of the Louse's 11. Two Strikes and a Defend leave 6.
    const { hpLost, text } = await advised({
      hand: 'Strike x2, Defend x3',
      deck: "Strike x5, Defend x4, Bash, Carnage, Inflame, Pommel Strike, Shrug It Off, Ascender's Bane",
      enemies: 'Red Louse 14/14, attack 11, Strength 4; Looter 11/48, escaping, 60 gold',
      hp: '55/75',
      relics: 'Burning Blood',
      floor: '8',
      turn: '5',
    });
    expect(text).toContain('It kills Looter');
    expect(hpLost).toBe(6);
  });
});

describe('the forecast', () => {
  const DRAW = 'Strike x3, Defend x2, Bash, Pommel Strike, Carnage';

  it.each([
    ['1', '20', 'Jaw Worm 44, attack 12'],
    ['2', '10', 'Nibbit 46, attack 13'],
  ])('rises with twenty Wounds in the draw pile in Spire %s', async (game, ascension, enemies) => {
    const draw = game === '1' ? DRAW : DRAW.replace('Carnage', 'Bludgeon');
    const position = { game, ascension, enemies, hand: 'Strike x2, Defend x3', hp: '60/80', goal: 'safe' };
    const clean = await advised({ ...position, draw });
    const wounded = await advised({ ...position, draw: `${draw}, Wound x20` });
    // Two cards in three are then dead, so the fight lasts far longer, with far less block.
    expect(wounded.laterHpLost).toBeGreaterThan(clean.laterHpLost + 5);
  });

  it('does not depend on the order in which the draw pile is typed', async () => {
    const position = { hand: 'Pommel Strike, Strike, Defend x2', enemies: 'Gremlin Nob 70, attack 16', hp: '60/80' };
    const { text: _, ...forwards } = await advised({ ...position, draw: DRAW });
    expect(await advised({ ...position, draw: DRAW.split(', ').reverse().join(', ') })).toMatchObject(forwards);
  });
});
