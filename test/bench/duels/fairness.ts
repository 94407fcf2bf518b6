// What keeps a recorded fight from being a fair duel. Cards, relics and potions of both games go by their names.
import type { OpenedFight } from '../../../src/run/open-fight.ts';

/** The record counts damage before healing, which overstates the cost to a player who can spend HP and get it back. */
const HEALS_IN_A_FIGHT = [
  ...['Bandage Up', 'Bite', 'Feed', 'Not Yet', 'Reaper'],
  ...['Bird-Faced Urn', 'Blood Vial', 'Bloody Idol', 'Book Repair Knife', 'Demon Tongue', 'Dragon Fruit'],
  ...['Fake Blood Vial', 'Lizard Tail', 'Toy Ornithopter'],
  ...['Ambergris', 'Blood Potion', 'Fairy in a Bottle', 'Fruit Juice', 'Regen Potion'],
];
const HEALS_AT_A_BOSS = ['Pantograph'];

/** The record lacks the bottled card, the charges left, or how far the card has grown. */
const UNRECORDED = [
  ...['Bottled Flame', 'Bottled Lightning', 'Bottled Tornado', 'Girya'],
  ...['Bone Tea', 'Ember Tea', 'Fur Coat', 'Pumpkin Candle', 'Tea of Discourtesy', 'Toy Box'],
  ...['Genetic Algorithm', 'Ritual Dagger', 'The Scythe', 'Goopy'],
];
/** Its three fights are over before the first act is. */
const UNRECORDED_IN_ACT_1 = ["Neow's Lament"];

/** A potion that was used may have been made in the fight, and the adviser would get it twice. */
const MAKES_POTIONS = ['Alchemize', 'Delicate Frond', 'Entropic Brew', 'Petrified Toad'];
const ESCAPES = ['Smoke Bomb'];

export function isFair({ setup, unmodelled }: OpenedFight, act: number): boolean {
  const { draw, relics, potions, room } = setup;
  const barred = [
    ...HEALS_IN_A_FIGHT,
    ...UNRECORDED,
    ...ESCAPES,
    ...(room === 'boss' ? HEALS_AT_A_BOSS : []),
    ...(act === 1 ? UNRECORDED_IN_ACT_1 : []),
    ...(potions.length > 0 ? MAKES_POTIONS : []),
  ];
  const held = [
    ...draw.flatMap(({ def, enchantment }) => [def.name, enchantment?.def.name]),
    ...relics.map(({ relic }) => relic.name),
    ...potions.map((potion) => potion?.name),
  ];
  return unmodelled.length === 0 && !barred.some((name) => held.includes(name));
}
