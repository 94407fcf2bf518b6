import { describe, expect, it } from 'vitest';
import { Namer } from '../../src/pick/names.ts';
import { readOutcome } from '../../src/pick/phrases.ts';
import { readStock } from '../../src/pick/stock.ts';
import { settle } from '../../src/run/setup.ts';

const namer = () => new Namer(settle({ game: 1, character: 'silent' }, 1));
const card = (id: string, upgrades = 0) => ({ kind: 'card', card: { id, upgrades } });
const amount = (kind: string, by: number) => ({ kind, amount: by });
const gain = (thing: unknown) => ({ kind: 'gain', thing });
const best = (action: string) => ({ kind: 'deck', action, card: 'best' });
const IDOL = { kind: 'relic', id: 'Golden Idol' };

describe('an outcome', () => {
  it.each([
    ['lose 7 hp, gain Golden Idol', [amount('hp', -7), gain(IDOL)]],
    ['Lose 7 HP and 20 gold', [amount('hp', -7), amount('gold', -20)]],
    ['-7hp +75g', [amount('hp', -7), amount('gold', 75)]],
    ['take 25% damage', [amount('hpShare', -0.25)]],
    ['take 6 damage for Golden Idol', [amount('hp', -6), gain(IDOL)]],
    ['heal 20', [amount('hp', 20)]],
    ['heal for 20 hp', [amount('hp', 20)]],
    ['heal 25% of your max hp', [amount('hpShare', 0.25)]],
    ['heal to full', [amount('hpShare', 1)]],
    ['max hp +5', [amount('maxHp', 5)]],
    ['raise your max hp by 5', [amount('maxHp', 5)]],
    ['lose 8% max hp', [amount('maxHpShare', -0.08)]],
    ['gain 50-80 gold', [amount('gold', 65)]],
    ['gain 50 to 80 gold', [amount('gold', 65)]],
    ['pay 50 gold to remove a card', [amount('gold', -50), best('remove')]],
    ['transform two cards', [best('transform'), best('transform')]],
    ['upgrade a random card', [{ kind: 'deck', action: 'upgrade', card: 'random' }]],
    ['add Cloak and Dagger+', [gain(card('Cloak And Dagger', 1))]],
    ['gain Golden Idol and Regret', [gain(card('Regret')), gain(IDOL)]],
    ['become cursed with Regret', [gain(card('Regret'))]],
    ['lose Golden Idol', [{ kind: 'lose', thing: IDOL }]],
    ['remove Strike', [{ kind: 'deck', action: 'remove', card: { id: 'Strike_G', upgrades: 0 } }]],
    ['obtain a random rare relic', [{ kind: 'random', pool: { of: 'relic', rarity: 'rare' } }]],
    ['choose a colorless card', [{ kind: 'reward', pool: { of: 'colorless' } }]],
    ['50% chance to lose 10 hp', [{ kind: 'gamble', chance: 0.5, changes: [amount('hp', -10)] }]],
    ['Leave.', []],
  ])('reads %s', (text, changes) => expect(readOutcome(namer(), text)).toEqual(changes));

  it.each([
    ['fight 3 slavers', '"fight 3 slavers"'],
    ['lose 7', '7'],
    ['gain the', '"gain the"'],
    ['remove 500 cards', 'at most 10'],
    ['upgrade Vajra', 'no card'],
    ['150% chance to gain 5 gold', '150%'],
  ])('refuses %s', (text, cause) => expect(() => readOutcome(namer(), text)).toThrow(cause));
});

describe('a stock', () => {
  it.each([
    'Backflip+ 78, Vajra 150, removal 75',
    'backflip+ 78g vajra 150g card removal 75g',
    'Backflip+ for 78 gold; Vajra (150); Remove a card: 75',
    '1. Backflip+1 - 78 (sale)\n2. Vajra - 150\n3. purge - 75',
    '78 Backflip+, 150g Vajra, 75 removal',
  ])('reads %s', (text) =>
    expect(readStock(namer(), text)).toEqual([
      { thing: card('Backflip', 1), price: 78, index: 0 },
      { thing: { kind: 'relic', id: 'Vajra' }, price: 150, index: 1 },
      { price: 75, index: 2 },
    ]),
  );

  it('asks for a missing price', () => expect(() => readStock(namer(), 'Vajra 150, Backflip')).toThrow('"Backflip"'));
});
