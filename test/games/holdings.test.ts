import { describe, expect, it } from 'vitest';
import { readRunFile } from '../../src/games/index.ts';
import { hasRecordings, readRecording } from '../support/recordings.ts';
import { spire1Save } from '../support/spire1-save.ts';
import { spire2Save } from '../support/spire2-save.ts';

/** The facts of a file, which its anonymous copy must give too. */
function factsOf(file) {
  const { run } = readRunFile(file)!;
  expect(readRunFile(run.anonymous)!.run.facts).toEqual(run.facts);
  return run.facts;
}

const named = (values: object) => Object.entries(values).map(([name, value]) => ({ name, value }));
const ints = (values: object) => ({ ints: named(values) });
const bools = (values: object) => ({ bools: named(values) });

describe('what a Spire 2 save holds', () => {
  it('keeps enchantments and grown cards', () => {
    const deck = [
      { id: 'CARD.BASH', current_upgrade_level: 1, enchantment: { id: 'ENCHANTMENT.SHARP', amount: 2 } },
      { id: 'CARD.THE_SCYTHE', props: ints({ IncreasedDamage: 12, CurrentDamage: 25 }) },
      { id: 'CARD.GENETIC_ALGORITHM', props: ints({ CurrentBlock: 22, IncreasedBlock: 21 }) },
      { id: 'CARD.GUILTY', props: ints({ CombatsSeen: 2 }) },
    ];
    expect(factsOf(spire2Save({ player: { deck } })).deck).toEqual([
      { id: 'BASH', upgrades: 1, enchantment: { id: 'SHARP', amount: 2 } },
      { id: 'THE_SCYTHE', upgrades: 0, number: 25 },
      { id: 'GENETIC_ALGORITHM', upgrades: 0, number: 22 },
      { id: 'GUILTY', upgrades: 0 },
    ]);
  });

  it.each([
    ['NUNCHAKU', ints({ AttacksPlayed: 109 }), [{ counter: 9 }]],
    ['IRON_CLUB', ints({ CardsPlayed: 283 }), [{ counter: 3 }]],
    ['EMBER_TEA', ints({ CombatsLeft: 0 }), [{ counter: 0 }]],
    ['WINGED_BOOTS', ints({ TimesUsed: 1 }), [{ counter: 2 }]],
    ['PUMPKIN_CANDLE', ints({ ActiveAct: 1 }), [{}]],
    ['VENERABLE_TEA_SET', bools({ GainEnergyInNextCombat: true }), [{ counter: 1 }]],
    ['LIZARD_TAIL', bools({ WasUsed: true }), [{ usedUp: true }]],
    ['LIZARD_TAIL', bools({ WasUsed: false }), [{}]],
    ['MAW_BANK', bools({ HasItemBeenBought: true }), [{ usedUp: true }]],
    ['VAJRA', bools({ IsWax: true }), [{}]],
    ['VAJRA', bools({ IsWax: true, IsMelted: true }), []],
  ])('reads %s with %j', (id, props, owned) => {
    const { relics } = factsOf(spire2Save({ player: { relics: [{ id: `RELIC.${id}`, props }] } }));
    expect(relics).toEqual(owned.map((state) => ({ id, ...state })));
  });

  it('keeps each potion in its slot', () => {
    const player = { max_potion_slot_count: 3, potions: [{ id: 'POTION.FIRE_POTION', slot_index: 1 }] };
    expect(factsOf(spire2Save({ player })).potions).toEqual([null, 'FIRE_POTION', null]);
  });

  it.skipIf(!hasRecordings)('has as many enchantments as the real file', () => {
    const text = readRecording('sts2-saves/schema10-solo.run');
    const enchanted = JSON.parse(text).players[0].deck.filter((card) => card.enchantment);
    expect(enchanted.length).toBeGreaterThan(0);
    expect(factsOf({ name: 'a.run', text }).deck.filter((card) => card.enchantment)).toHaveLength(enchanted.length);
  });
});

it("keeps a Spire 1 save's grown and bottled cards, counters and empty slots", () => {
  const text = spire1Save({
    cards: [{ id: 'RitualDagger', upgrades: 1, misc: 30 }],
    bottled_flame: 'RitualDagger',
    bottled_flame_upgrade: 1,
    relics: ['Burning Blood', 'Pen Nib', 'Lizard Tail'],
    relic_counters: [-1, 9, -2],
    potions: ['Potion Slot', 'Fire Potion'],
  });
  expect(factsOf({ name: 'IRONCLAD.autosave', text })).toMatchObject({
    deck: [{ id: 'RitualDagger', upgrades: 1, number: 30, bottled: true }],
    relics: [{ id: 'Burning Blood' }, { id: 'Pen Nib', counter: 9 }, { id: 'Lizard Tail', usedUp: true }],
    potions: [null, 'Fire Potion'],
  });
});
