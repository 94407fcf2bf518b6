import { heal } from '../../../../combat/harm.ts';
import { gainMaxHp, healIfBloodied } from '../../../../combat/item-effects.ts';
import { nameList } from '../../catalog/name-list.ts';
import { ROOM_RELICS } from '../../catalog/room-relics.ts';
import { relic } from '../define.ts';
import type { Relics } from './patterns.ts';

const NAMES = `
  Alchemical Coffer; Amethyst Aubergine; Arcane Scroll; Archaic Tooth; Astrolabe; Beautiful Bracelet; Bing Bong;
  Black Blood; Black Star; Book of Five Rings; Bowler Hat; Burning Blood; Byrdpip; Calling Bell; Cauldron;
  The Chosen Cheese; Circlet; Claws; Cursed Pearl; Darkstone Periapt; Dingy Rug; Distinguished Cape;
  Dolly's Mirror; Dowsing Rod; Dream Catcher; Driftwood; Dusty Tome; Electric Shrymp; Empty Cage; Eternal Feather;
  Fake Lee's Waffle; Fake Mango; Fake Merchant's Rug; Fishing Rod; Fragrant Mushroom; Fresnel Lens; Frozen Egg;
  Glass Eye; Glitter; Gnarled Hammer; Golden Compass; Golden Pearl; Hefty Tablet; Jewelry Box; Juzu Bracelet;
  Kaleidoscope; Kifuda; Large Capsule; Lasting Candy; Lava Lamp; Lava Rock; Lead Paperweight; Leafy Poultice;
  Lee's Waffle; Looming Fruit; Lord's Parasol; Lost Coffer; Lucky Fysh; Mango; Massive Scroll; Maw Bank;
  Meal Ticket; Meat Cleaver; Meat on the Bone; Membership Card; Miniature Tent; Molten Egg; Neow's Bones;
  Neow's Sacrifice; Neow's Talisman; Neow's Torment; New Leaf; Nutritious Oyster; Nutritious Soup; Old Coin; Orrery;
  Pael's Claw; Pael's Growth; Pael's Horn; Pael's Tooth; Pael's Wing; Pandora's Box; Pear; Phial Holster;
  Planisphere; Pomander; Potion Belt; Prayer Wheel; Precarious Shears; Precise Scissors; Preserved Fog;
  Punch Dagger; Regal Pillow; Royal Stamp; Sand Castle; Scroll Boxes; Sea Glass; Sere Talon; Shovel; Signet Ring;
  Silken Tress; Silver Crucible; Small Capsule; Stone Humidifier; Storybook; Strawberry; Sword of Stone;
  Tanx's Whistle; The Courier; Tiny Mailbox; Touch of Orobas; Toxic Egg; Toy Box; Tri-Boomerang; War Hammer;
  War Paint; Whetstone; White Beast Statue; White Star; Wing Charm; Winged Boots; Wongo Customer Appreciation Badge;
  Wongo's Mystery Ticket; Yummy Cookie`;

const healing = (name: string, id: string): Relics[number] =>
  relic(name, { heal: ROOM_RELICS[id]!.fightHeal! }, (n) => ({ fightEnd: (f) => heal(f, f.player, n.heal) }));

const AT_FIGHT_END: Relics = [
  healing('Burning Blood', 'BURNING_BLOOD'),
  healing('Black Blood', 'BLACK_BLOOD'),
  relic('Meat on the Bone', { heal: 12, percent: 50 }, (n) => ({
    fightEndEarly: (f) => healIfBloodied(f, n.heal, n.percent),
  })),
  relic('The Chosen Cheese', { maxHp: 1 }, (n) => ({ fightEnd: (f) => gainMaxHp(f, n.maxHp) })),
];

/** These do nothing until the fight is over. */
export const OUT_OF_FIGHT_RELICS: Relics = nameList(NAMES).map(
  ({ name }) => AT_FIGHT_END.find((acting) => acting.name === name) ?? relic(name),
);
