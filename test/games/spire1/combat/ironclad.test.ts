import { describe, expect, it } from 'vitest';
import { itPlays } from '../../../support/card-cases.ts';
import { scene } from '../../../support/spire1-scene.ts';

const two = [{}, {}];
const draw = Array(6).fill('Wound');
const wounds = (count: number) => draw.slice(0, count);

describe("the Ironclad's attacks", () => {
  itPlays(scene, [
    ['Strike > Strike+', {}, { dealt: 15, energy: 1 }],
    ['Bash+ > Strike', {}, { dealt: 19, enemy: { powers: { Vulnerable: 3 } } }],
    ['Anger+', {}, { dealt: 8, discard: ['Anger+', 'Anger+'] }],
    ['Body Slam+', { block: 11, powers: { Strength: 2 } }, { dealt: 13, energy: 3 }],
    ['Clash', { hand: ['Strike'] }, { dealt: 14 }],
    ['Cleave', { enemies: two }, { dealt: 16 }],
    ['Clothesline', {}, { dealt: 12, enemy: { powers: { Weak: 2 } } }],
    [
      'Headbutt > Pommel Strike',
      { draw, discard: ['Bash', 'Anger'] },
      { dealt: 18, hand: ['Anger'] },
      { picks: ['Anger'] },
    ],
    ['Heavy Blade+', { powers: { Strength: 3 } }, { dealt: 29 }],
    ['Heavy Blade', { powers: { Strength: -2 } }, { dealt: 8 }],
    ['Iron Wave', { powers: { Dexterity: 2 } }, { dealt: 5, block: 7 }],
    [
      'Perfected Strike',
      { hand: ['Strike'], draw: ['Twin Strike'], discard: ['Strike'], exhaust: ['Strike'] },
      { dealt: 14 },
    ],
    ['Havoc', { top: ['Perfected Strike'] }, { dealt: 6, exhaust: ['Perfected Strike'] }],
    ['Double Tap > Perfected Strike', {}, { dealt: 16 }],
    ['Sword Boomerang+', { enemies: two }, { enemies: [{ hp: 97 }, { hp: 91 }] }, { rolls: [1, 1, 0, 1] }],
    ['Thunderclap', { enemies: two }, { dealt: 8, enemies: Array(2).fill({ powers: { Vulnerable: 1 } }) }],
    ['Twin Strike', { powers: { Strength: 1 } }, { dealt: 12 }],
    ['Wild Strike > Reckless Charge', {}, { dealt: 19, draw: ['Dazed', 'Wound'] }],
    ['Hemokinesis > Blood for Blood+', {}, { dealt: 37, hp: 48, energy: 0 }],
    ['Hemokinesis', { block: 5, powers: { Rupture: 1 } }, { dealt: 15, hp: 48, powers: { Strength: 1 } }],
    ['Carnage', {}, { dealt: 20, discard: ['Carnage'] }],
    ['end', { hand: ['Carnage', 'Ghostly Armor'] }, { exhaust: ['Carnage', 'Ghostly Armor'] }],
    ['Dropkick', { draw }, { dealt: 5, energy: 2, hand: [] }],
    ['Bash > Dropkick', { draw }, { dealt: 15, energy: 1, hand: ['Wound'] }],
    ['Pummel+', {}, { dealt: 10, exhaust: ['Pummel+'] }],
    ['Double Tap > Rampage', {}, { dealt: 21 }],
    ['Searing Blow+4', {}, { dealt: 34 }],
    ['Sever Soul', { hand: ['Strike', 'Defend', 'Wound'] }, { dealt: 16, exhaust: ['Defend', 'Wound'] }],
    ['Uppercut', { enemies: [{ powers: { Artifact: 1 } }] }, { dealt: 13, enemy: { powers: { Vulnerable: 1 } } }],
    ['Whirlwind', { enemies: two }, { dealt: 30, energy: 0 }],
    ['Bludgeon+', {}, { dealt: 42 }],
    ['Feed', { enemies: [{ hp: 10 }] }, { hp: 53, maxHp: 83 }],
    ['Feed', { enemies: [{ hp: 10, powers: { Minion: 1 } }, {}] }, { hp: 50, maxHp: 80 }],
    ['Fiend Fire', { hand: wounds(2), draw, powers: { 'Dark Embrace': 1 } }, { dealt: 14, hand: wounds(3) }],
    ['Immolate', { enemies: two }, { dealt: 42, discard: ['Burn', 'Immolate'] }],
    ['Reaper', { enemies: [{ hp: 2 }, { block: 1 }] }, { hp: 55 }],
    ['Reaper', { hp: 80, enemies: [{ powers: { Thorns: 3 } }] }, { hp: 80 }],
  ]);

  it('Clash needs a hand of attacks', () => {
    expect(scene({ hand: ['Clash', 'Wound'] }).canPlay('Clash')).toBe(false);
  });

  it('a new Blood for Blood counts the HP lost before it was made', () => {
    const fight = scene({ hand: ['Bloodletting', 'Infernal Blade'] }).play('Bloodletting');
    expect(fight.play('Infernal Blade', { rolls: ['Blood for Blood'] }).f.hand).toMatchObject([
      { cost: 3, turnCost: 0 },
    ]);
  });
});

describe("the Ironclad's skills", () => {
  itPlays(scene, [
    ['Defend+ > Ghostly Armor', {}, { block: 18 }],
    ['Armaments', { hand: ['Strike', 'Bash'] }, { block: 5, hand: ['Bash+', 'Strike'] }, { picks: ['Bash'] }],
    [
      'Armaments+',
      { hand: ['Strike', 'Strike', 'Burn', 'Searing Blow+'] },
      { hand: ['Burn', 'Searing Blow+2', 'Strike+', 'Strike+'] },
    ],
    ['Flex > Strike > end', { powers: { Strength: 1 } }, { dealt: 9, powers: { Strength: 1 } }],
    ['Havoc', { top: ['Wound'] }, { exhaust: ['Wound'] }],
    ['Havoc+', {}, { energy: 3, discard: ['Havoc+'] }],
    ['Shrug It Off', { draw }, { block: 8, hand: ['Wound'] }],
    ['True Grit', { hand: ['Strike', 'Bash'] }, { block: 7, exhaust: ['Bash'] }, { rolls: ['Bash'] }],
    ['True Grit+', { hand: ['Strike', 'Bash'] }, { block: 9, exhaust: ['Bash'] }, { picks: ['Bash'] }],
    ['Warcry', { hand: ['Bash'], draw: ['Wound'] }, { hand: ['Wound'], draw: ['Bash'] }, { picks: ['Bash'] }],
    ['Battle Trance > Shrug It Off', { draw }, { hand: wounds(3) }],
    ['Bloodletting+ > Seeing Red', {}, { hp: 47, energy: 7 }],
    ['Burning Pact', { hand: ['Sentinel+'], draw }, { energy: 5, hand: wounds(2) }],
    ['Sentinel', {}, { energy: 2, block: 5 }],
    ['Disarm > end', { enemies: [{ attack: 6, hits: 2 }] }, { hp: 42 }],
    ['Dual Wield+', { hand: ['Inflame', 'Defend'] }, { hand: ['Defend', 'Inflame', 'Inflame', 'Inflame'] }],
    ['Entrench', { block: 7, powers: { Frail: 1, Dexterity: 3 } }, { block: 14 }],
    ['Flame Barrier > end > end', { enemies: [{ attack: 5, hits: 3 }] }, { hp: 32, dealt: 12 }],
    ['Intimidate+', { enemies: two }, { enemies: Array(2).fill({ powers: { Weak: 2 } }) }],
    ['Power Through', {}, { block: 15, hand: wounds(2) }],
    ['Rage > Twin Strike > Defend', { powers: { Dexterity: 1 } }, { block: 9 }],
    ['Second Wind', { hand: ['Strike', 'Wound', 'Defend'], powers: { Dexterity: 1 } }, { block: 12, hand: ['Strike'] }],
    ['Shockwave', { enemies: two }, { enemies: Array(2).fill({ powers: { Weak: 3, Vulnerable: 3 } }) }],
    ['Spot Weakness > Strike', { enemies: [{ attack: 1 }] }, { dealt: 9 }],
    ['Spot Weakness > Strike', {}, { dealt: 6 }],
    ['Double Tap > Strike > Strike', {}, { dealt: 18 }],
    ['Exhume', { exhaust: ['Exhume', 'Feed'] }, { hand: ['Feed'] }],
    ['Impervious', {}, { block: 30, exhaust: ['Impervious'] }],
    ['Limit Break > Limit Break+', { powers: { Strength: 3 } }, { powers: { Strength: 12 }, exhaust: ['Limit Break'] }],
    ['Offering+', { draw }, { hp: 44, energy: 5, hand: wounds(5) }],
  ]);
});

describe("the Ironclad's powers", () => {
  itPlays(scene, [
    ['Combust > Combust+ > end', { enemies: two }, { hp: 48, dealt: 24 }],
    ['end', { powers: { Combust: 14 } }, { hp: 48, dealt: 14 }],
    ['Dark Embrace > Slimed', { draw }, { hand: ['Wound'] }],
    [
      'Evolve+ > Shrug It Off',
      { top: ['Wound'], draw: ['Injury', 'Injury', 'Injury'] },
      { hand: ['Injury', 'Injury', 'Wound'] },
    ],
    ['Feel No Pain > end', { hand: ['Dazed'], enemies: [{ attack: 5 }] }, { hp: 48 }],
    ['Fire Breathing > end', { draw: ['Wound', 'Injury', 'Strike'], enemies: two }, { dealt: 24 }],
    ['Inflame+ > Strike', {}, { dealt: 9 }],
    ['Metallicize > end', { enemies: [{ attack: 5 }] }, { hp: 48 }],
    ['Rupture+ > end', { hand: ['Burn'], enemies: [{ attack: 5 }] }, { hp: 43, powers: { Strength: 2 } }],
    ['Barricade+ > Defend > end', {}, { block: 5 }],
    ['Berserk > end', { enemies: [{ attack: 10 }] }, { hp: 35, energy: 4, powers: { Vulnerable: 1 } }],
    ['Brutality > end', { draw }, { hp: 49, hand: wounds(6) }],
    ['Corruption > Defend > Sentinel', {}, { block: 10, energy: 2, exhaust: ['Defend', 'Sentinel'] }],
    ['Demon Form > end > end', {}, { powers: { Strength: 4 } }],
    ['Juggernaut > Second Wind', { hand: wounds(2) }, { dealt: 10 }],
  ]);
});
