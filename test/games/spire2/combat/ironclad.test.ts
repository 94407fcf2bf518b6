import { describe, expect, it } from 'vitest';
import { itPlays } from '../../../support/card-cases.ts';
import { oldScene, scene } from '../../../support/spire2-scene.ts';

const TWO = { enemies: [{}, {}] };
const EXPOSED = { enemies: [{ powers: { Vulnerable: 2 } }] };
const defends = (count: number) => Array<string>(count).fill('Defend');
const DECK = { draw: defends(10) };
const enemyHas = (powers: object) => ({ enemy: { powers } });

describe('attacks', () => {
  itPlays(scene, [
    ['Strike > Strike+', {}, { dealt: 15 }],
    ['Bash+', {}, { dealt: 10, ...enemyHas({ Vulnerable: 3 }) }],
    ['Anger+', {}, { dealt: 8, discard: ['Anger+', 'Anger+'] }],
    ['Ashen Strike+', { exhaust: defends(2) }, { dealt: 14 }],
    ['Bludgeon', {}, { dealt: 32 }],
    ['Body Slam+', { block: 13 }, { dealt: 13, energy: 3 }],
    ['Break', {}, { dealt: 20, ...enemyHas({ Vulnerable: 5 }) }],
    ['Breakthrough', { ...TWO, block: 5 }, { dealt: 18, hp: 49, block: 5 }],
    ['Bully', EXPOSED, { dealt: 12 }],
    ['Cinder', { hand: ['Defend'] }, { dealt: 18, exhaust: ['Defend'] }],
    ['Conflagration+', TWO, { dealt: 20 }],
    ['Dismantle', {}, { dealt: 8 }],
    ['Dismantle', EXPOSED, { dealt: 24 }],
    ['Feed', { enemies: [{ hp: 10 }] }, { hp: 53, maxHp: 83 }],
    ['Feed', { enemies: [{ hp: 10, powers: { Minion: 1 } }, {}] }, { maxHp: 80 }],
    ['Fiend Fire', { hand: defends(3) }, { dealt: 21, hand: [] }],
    ['Fight Me!', {}, { dealt: 10, powers: { Strength: 3 }, ...enemyHas({ Strength: 1 }) }],
    ['Headbutt', { discard: ['Bash'] }, { dealt: 9, draw: ['Bash'] }],
    ['Hemokinesis', {}, { dealt: 15, hp: 48 }],
    ['Howl from Beyond', TWO, { dealt: 36 }],
    ['end', { ...DECK, exhaust: ['Howl from Beyond'] }, { dealt: 18, exhaust: [], discard: ['Howl from Beyond'] }],
    ['Iron Wave+', {}, { dealt: 7, block: 7 }],
    ['Mangle > end', { enemies: [{ attack: 14 }] }, { dealt: 20, hp: 46 }],
    ['Tremble > Midnight', { energy: 12 }, { dealt: 90, energy: 0 }],
    ['Molten Fist', EXPOSED, { dealt: 15, ...enemyHas({ Vulnerable: 4 }) }],
    ['Outrage', {}, { dealt: 9, discard: ['Outrage', 'Outrage'] }],
    ["Pact's End", { exhaust: defends(2) }, { dealt: 0 }],
    ["Pact's End", { exhaust: defends(3) }, { dealt: 18 }],
    ['Perfected Strike', { draw: ['Strike'], exhaust: ['Twin Strike'] }, { dealt: 12 }],
    ['Pillage', { top: ['Bash', 'Defend', 'Strike'] }, { dealt: 6, hand: ['Bash', 'Defend'] }],
    [
      'Pillage',
      { powers: { Hellraiser: 1 }, draw: ['Strike'], enemies: [{ hp: 9999 }] },
      { discard: ['Pillage', 'Strike'] },
    ],
    ['Pommel Strike+', DECK, { dealt: 10, hand: defends(2) }],
    ['One-Two Punch > Rampage+ > Strike', {}, { dealt: 36 }],
    ['Spite', {}, { dealt: 5 }],
    ['Bloodletting > Spite+', {}, { dealt: 15 }],
    ['Strike > Strike > Stomp', {}, { dealt: 24, energy: 0 }],
    ['Sword Boomerang+', {}, { dealt: 12 }],
    ['Bloodletting > Bloodletting > Tear Asunder', {}, { dealt: 15 }],
    // 6 twice, then 4 + (8 + 2) + 2 twice.
    ['Thrash', { hand: ['Bash'], powers: { Strength: 2, 'One-Two Punch': 1 } }, { dealt: 44, exhaust: ['Bash'] }],
    ['Thunderclap', TWO, { dealt: 8, enemies: [{ powers: { Vulnerable: 1 } }, { powers: { Vulnerable: 1 } }] }],
    ['Twin Strike+', {}, { dealt: 14 }],
    ['Unrelenting > Bludgeon > Strike', {}, { dealt: 52, energy: 0 }],
    ['Uppercut+', {}, { dealt: 13, ...enemyHas({ Weak: 2, Vulnerable: 2 }) }],
    ['Whirlwind', TWO, { dealt: 30, energy: 0 }],
    ['Giant Rock', {}, { dealt: 20 }],
  ]);
});

describe('skills', () => {
  itPlays(scene, [
    ['Defend > Defend+', {}, { block: 13 }],
    ['Armaments', { hand: ['Bash', 'Strike'] }, { block: 5, hand: ['Bash', 'Strike+'] }, { picks: ['Strike'] }],
    ['Armaments+', { hand: ['Bash', 'Strike'] }, { hand: ['Bash+', 'Strike+'] }],
    ['Battle Trance > Shrug It Off', DECK, { hand: defends(3), block: 8 }],
    ['Blaze', {}, { energy: 1, discard: ['Blaze'] }],
    ['Blood Wall', {}, { hp: 48, block: 16 }],
    ['Bloodletting+', {}, { hp: 47, energy: 6 }],
    ['Brand+', { hand: ['Bash'] }, { hp: 49, exhaust: ['Bash'], powers: { Strength: 2 } }],
    ['Burning Pact', { ...DECK, hand: ['Drum of Battle'] }, { hand: defends(2), energy: 4 }],
    ['Cascade+', DECK, { block: 20, energy: 0 }],
    ['Colossus > end', { enemies: [{ attack: 20, powers: { Vulnerable: 1 } }, { attack: 6 }] }, { hp: 38 }],
    ['Demonic Shield', {}, { hp: 49, exhaust: ['Demonic Shield'] }],
    ['Dominate', EXPOSED, { powers: { Strength: 3 } }],
    ['Drum of Battle', DECK, { hand: defends(2), energy: 2 }],
    ['Evil Eye', {}, { block: 8 }],
    ['Tremble > Evil Eye', {}, { block: 16, ...enemyHas({ Vulnerable: 3 }) }],
    ['Expect a Fight+', { powers: { Strength: 2 } }, { block: 32 }],
    ['Flame Barrier > end', { enemies: [{ attack: 5, hits: 3 }] }, { hp: 47, dealt: 12 }],
    ['Forgotten Ritual', {}, { energy: 5 }],
    ['Havoc', { draw: ['Bash'] }, { dealt: 8, exhaust: ['Bash'] }],
    ['Impervious+', {}, { block: 40, exhaust: ['Impervious+'] }],
    ['Not Yet', {}, { hp: 60 }],
    ['Offering+', DECK, { hp: 44, energy: 5, hand: defends(5) }],
    ['Primal Force+', { hand: ['Strike', 'Defend'] }, { hand: ['Defend', 'Giant Rock+'] }],
    ['Rage > Twin Strike > Defend', {}, { block: 8 }],
    ['Second Wind', { hand: ['Strike', ...defends(2)] }, { block: 10, hand: ['Strike'] }],
    ['Shrug It Off+', DECK, { block: 11, hand: ['Defend'] }],
    [
      'Stoke+',
      { hand: defends(2) },
      { hand: ['Anger+', 'Anger+'], exhaust: defends(2) },
      { rolls: ['Anger', 'Anger'] },
    ],
    ['Taunt+', {}, { block: 7, ...enemyHas({ Vulnerable: 2 }) }],
    ['True Grit', { hand: ['Bash'] }, { block: 7, exhaust: ['Bash'] }],
    ['True Grit+', { hand: ['Bash', 'Strike'] }, { block: 9, exhaust: ['Strike'] }, { picks: ['Strike'] }],
  ]);

  it('Infernal Blade makes a free attack', () => {
    const fight = scene({ hand: ['Infernal Blade'] }).play('Infernal Blade', { rolls: ['Bludgeon'] });
    expect(fight.play('Bludgeon').now).toMatchObject({ dealt: 32, energy: 2 });
  });
});

describe('powers', () => {
  itPlays(scene, [
    ['Aggression > end', { ...DECK, discard: ['Bash'] }, { hand: ['Bash+', ...defends(5)] }],
    ['Barricade > end', { block: 9 }, { block: 9 }],
    ['Corruption > Defend', {}, { block: 5, exhaust: ['Defend'] }],
    ['Crimson Mantle > Crimson Mantle+ > end', {}, { hp: 48, block: 17 }],
    ['Cruelty > Strike', EXPOSED, { dealt: 10 }],
    ['Dark Embrace > Tremble', DECK, { hand: ['Defend'] }],
    ['Dark Embrace > end', { ...DECK, hand: ['Dazed'] }, { hand: defends(6) }],
    ['Demon Form > end > end', {}, { powers: { Strength: 6 } }],
    ['Feel No Pain > Tremble', {}, { block: 3 }],
    ['Hellraiser > Shrug It Off', { draw: ['Twin Strike'] }, { dealt: 10, hand: [] }],
    ['Inferno > end', { enemies: [{ attack: 5 }, {}] }, { hp: 44, dealt: 12 }],
    ['Inflame+ > Strike', {}, { dealt: 9 }],
    ['Juggernaut > Defend', {}, { dealt: 6 }],
    ['Strike > Juggling > Anger > Twin Strike > Anger', {}, { hand: ['Twin Strike'] }],
    ['Pyre+ > end', {}, { energy: 5 }],
    ['Rupture > Hemokinesis > end', { enemies: [{ attack: 5 }] }, { dealt: 15, powers: { Strength: 1 } }],
    ['Stampede > end', { hand: ['Bludgeon', 'Defend'] }, { dealt: 32 }],
    ['Stone Armor > end', { enemies: [{ attack: 10 }] }, { hp: 44, powers: { Plating: 3 } }],
    ['Tank > end', { enemies: [{ attack: 10 }] }, { hp: 35 }],
    ['Unmovable+ > Defend > Defend', {}, { block: 15 }],
    ['Defend > Unmovable+ > Defend', {}, { block: 10 }],
    ['Unmovable+ > Second Wind', { hand: defends(2) }, { block: 20 }],
    ['Vicious > Thunderclap', { ...TWO, ...DECK }, { hand: defends(2) }],
  ]);
});

describe('v0.107.1', () => {
  itPlays(oldScene, [
    ['Expect a Fight > Bloodletting', { hand: ['Strike', 'Bash'] }, { energy: 3, block: 0 }],
    ['Forgotten Ritual', {}, { energy: 2 }],
    ['Tremble > Forgotten Ritual', {}, { energy: 4 }],
    ['Tank > end', { enemies: [{ attack: 10 }] }, { hp: 30 }],
    ['Setup Strike > Rampage', {}, { dealt: 18 }],
    ['Demon Form > end', {}, { powers: { Strength: 2 } }],
  ]);
});

it('trap 2: damage is rounded once, not from the number that the card shows', () => {
  const weak = { hand: ['Strike+'], powers: { Weak: 1 } };
  expect(scene(weak).play('Strike+').now.dealt).toBe(6);
  expect(scene({ ...weak, ...EXPOSED }).play('Strike+').now.dealt).toBe(10);
});

it('trap 5: temporary Strength counts once, and its marker takes it back', () => {
  const played = scene({ hand: ['Setup Strike'] }).play('Setup Strike');
  expect(played.now.powers).toEqual({ Strength: 3, 'Setup Strike': 3 });
  const pasted = scene({ hand: ['Strike'], powers: { Strength: 4, 'Setup Strike': 3 } }).play('Strike');
  expect(pasted.now.dealt).toBe(10);
  expect(pasted.end().now.powers).toEqual({ Strength: 1 });
});

it('trap 13: Vigor adds to every hit of one attack and is then spent', () => {
  const fight = scene({ hand: ['Twin Strike', 'Strike'], powers: { Vigor: 4 } }).play('Twin Strike');
  expect(fight.now.dealt).toBe(18);
  expect(fight.play('Strike').now.dealt).toBe(24);
});
