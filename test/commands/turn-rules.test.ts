// Rules that depend on the order of effects, or on which kind an effect is, asked as a player would ask.
import { describe, expect, it } from 'vitest';
import { ask } from '../support/ask.ts';

async function scored(game, options) {
  const all = { game, hp: '50/70', goal: 'safe', enemies: '100 hp, not attacking', ...options };
  const typed = Object.fromEntries(Object.entries(all).map(([name, value]) => [name, String(value)]));
  const { data, error } = await ask<{ yours }>({ command: 'turn', options: { line: typed.hand!, ...typed } });
  expect(error).toBeUndefined();
  return data.yours;
}

describe('Fatal', () => {
  it('counts a Test Subject that will rise again', async () => {
    const yours = await scored(2, { hand: 'Feed', enemies: 'Test Subject 8/100, attack 20' });
    expect(yours).toMatchObject({ win: 0, after: { hp: 50 + 3 } });
  });

  it('pays Hand of Greed there too', async () => {
    const enemies = 'Test Subject 8/100, attack 20';
    const yours = await scored(2, { hand: 'Hand of Greed', relics: 'Dragon Fruit', enemies });
    expect(yours.after.hp).toBe(50 + 1);
  });

  it.each([
    [2, 'DECIMILLIPEDE_SEGMENT_FRONT 8/44, attack 8; DECIMILLIPEDE_SEGMENT_BACK 40/42, attack 8'],
    [2, '8 hp, not attacking, Minion 1; 40 hp, not attacking'],
    [1, 'Awakened One 8/300, attack 20'],
    [1, 'Darkling 8/50, attack 8; Darkling 50/50, attack 8'],
  ])('does not count in Spire %i: %s', async (game, enemies) => {
    expect((await scored(game, { hand: 'Feed', enemies, line: 'Feed > 1' })).after.hp).toBe(50);
  });
});

describe("Spire 2's Entrench", () => {
  it.each([
    [{ powers: 'Unmovable 1' }, 10 + 20],
    [{ relics: 'Vambrace' }, 10 + 20],
    [{ relics: "Pael's Legion" }, 10 + 20],
    [{ powers: 'Shadowmeld 1' }, 10 + 20],
    [{ powers: 'Frail 1, Dexterity 3, No Block 1' }, 10 + 10],
    [{ powers: 'Unmovable 1', hand: 'Entrench, Defend' }, 10 + 20 + 5],
  ])('with %o', async (options, block) => {
    const yours = await scored(2, { hand: 'Entrench', block: 10, played: 'none', turn: 1, ...options });
    expect(yours.after.block).toBe(block);
  });
});

describe('the order in which things were gained', () => {
  it.each(['Unsettling Lamp, Snecko Skull', 'Snecko Skull, Unsettling Lamp'])(
    'adds, then doubles: %s',
    async (relics) => {
      expect((await scored(2, { hand: 'Deadly Poison', turn: 1, relics })).damage).toBe((5 + 1) * 2);
    },
  );

  it.each(['Free Power 1, Curious 1', 'Curious 1, Free Power 1'])('keeps a free card free: %s', async (powers) => {
    const yours = await scored(2, { hand: 'Inflame', energy: 3, powers, relics: 'Spiked Gauntlets' });
    expect(yours.after.energy).toBe(3);
  });
});

describe('Wither', () => {
  const enemies = 'Aeonglass 300/512, attack 22';

  it.each([
    ['Wither', 3],
    ['Wither+1', 6],
    ['Wither+3', 12],
  ])('%s deals %i', async (hand, harm) => {
    expect((await scored(2, { hand, enemies, line: 'end' })).hpLost).toBe(harm + 22);
  });

  it.each([
    { id: 'WITHER', name: 'Wither+2' },
    { name: 'Wither+2' },
    { id: 'WITHER', name: 'Wither', description: 'take 9 damage' },
  ])('is read from a dump as %o', async (card) => {
    const boss = { entity_id: 'AEONGLASS_0', name: 'Aeonglass', hp: 300, max_hp: 512, block: 0, status: [] };
    const state = JSON.stringify({
      state_type: 'boss',
      battle: { round: 4, enemies: [{ ...boss, intents: [{ type: 'Attack', label: '22' }] }] },
      player: { character: 'The Ironclad', hp: 50, max_hp: 70, block: 0, energy: 3, hand: [card] },
    });
    const { data } = await ask<{ yours }>({ command: 'turn', options: { state, line: 'end' } });
    expect(data.yours.hpLost).toBe(9 + 22);
  });

  it('can be what kills', async () => {
    const position = { hp: '27/70', hand: 'Wither+1, Strike, Defend', energy: 1, turn: 4, enemies };
    expect((await scored(2, { ...position, line: 'Strike' })).death).toBe(1);
    expect((await scored(2, { ...position, line: 'Defend' })).hpLost).toBe(6 + 22 - 5);
  });

  it.each([
    ['Wither (damage 9), Strike', 'attack 29, Strength 7', 9 + 9 + 29],
    ['Wither+2, Strike', 'attack 22', 9 + 9 + 22],
    ['Strike', 'attack 29, Strength 7', 9 + 29],
    ['Strike', 'attack 23, Strength 1', 3 + 23],
  ])('is made as bad as the others: %s against %s', async (hand, boss, hpLost) => {
    const position = { hand, powers: 'Withering Presence 1', turn: 7, enemies: `Aeonglass 300/512, ${boss}` };
    expect((await scored(2, { ...position, line: 'Strike' })).hpLost).toBe(hpLost);
  });
});

describe('a card that a power turns on all enemies', () => {
  const enemies = '100 hp, not attacking; 100 hp, not attacking';

  it.each([
    ['Fan of Knives', 'Fan of Knives, Shiv', 2 * 4],
    ['Fan of Knives', 'Fan of Knives, Shiv > 2', 2 * 4],
    ['Seeking Edge', 'Seeking Edge, Sovereign Blade', 2 * (10 + 7)],
  ])('takes no target: %s, %s', async (hand, line, damage) => {
    const yours = await scored(2, { hand, enemies, line });
    expect(yours.damage).toBe(damage);
    expect(yours.plays[1].target).toBeUndefined();
  });
});

describe("what a hit gives in Spire 1 comes before the target's Thorns", () => {
  it("Wallop's block", async () => {
    const yours = await scored(1, { hp: '5/72', hand: 'Wallop', enemies: 'Spiker 30/44, attack 4, Thorns 5' });
    expect(yours).toMatchObject({ death: 0, hpLost: 0, after: { block: 9 - 5 } });
  });

  it.each([
    [{ hand: 'Feed' }, 4 + 3 - 5],
    [{ hand: 'Hand of Greed', relics: 'Bloody Idol' }, 4 + 5 - 5],
  ])('the healing of %o', async (options, hp) => {
    const enemies = 'Spiker 8/44, attack 7, Thorns 5; 30 hp, not attacking';
    expect((await scored(1, { hp: '4/72', enemies, line: '#1 > 1', ...options })).after.hp).toBe(hp);
  });
});
