import { Catalog, type Named } from '../../../input/names.ts';
import { namesIn } from './name-list.ts';
import { NICKNAMES } from './nicknames.ts';

/**
 * Every version's relics, by their rarity in the stable release or else in the last that had them. The game calls
 * a fake relic `Anchor???`, which would be matched as the real one, so it is `Fake Anchor` here.
 */
const NAMES = {
  starter: `
    Black Blood; Bound Phylactery; Burning Blood; Cracked Core; Divine Destiny; Divine Right; Infused Core;
    Phylactery Unbound; Ring of the Drake; Ring of the Snake; Song Bow`,
  common: `
    Amethyst Aubergine; Anchor; Bag of Marbles; Bag of Preparation; Blood Vial; Bone Flute; Book of Five Rings;
    Bronze Scales; Centennial Puzzle; Data Disk; Exercise Mat; Fencing Manual; Festive Popper; Gorget; Happy Flower;
    Juzu Bracelet; Lantern; Meal Ticket; Oddly Smooth Stone; Pendulum; Potion Belt; Red Mask; Red Skull;
    Regal Pillow; Snecko Skull; Strawberry; Strike Dummy; Vajra; Venerable Tea Set; War Paint; Whetstone`,
  uncommon: `
    Akabeko; Book Repair Knife; Bowler Hat; Candelabra; Eternal Feather; Funerary Mask; Galactic Dust;
    Gold-Plated Cables; Gremlin Horn; Horn Cleat; Joss Paper; Kusarigama; Lasting Candy; Letter Opener; Lucky Fysh;
    Mercury Hourglass; Miniature Cannon; Nunchaku; Ocarina; Orichalcum; Ornamental Fan; Pantograph; Paper Phrog;
    Parrying Shield; Pear; Pen Nib; Permafrost; Petrified Toad; Planisphere; Regalite; Reptile Trinket; Ripple Basin;
    Self-Forming Clay; Sparkling Rouge; Stone Cracker; Symbiotic Virus; Tingsha; Tiny Mailbox; Tuning Fork;
    Twisted Funnel; Vambrace; Whittling Knife`,
  rare: `
    Art of War; Beating Remnant; Bellows; Big Hat; Bookmark; Captain's Wheel; Chandelier; Charon's Ashes;
    Cloak Clasp; Conductor's Baton; Demon Tongue; Emotion Chip; Fertilizer; Frozen Egg; Gambling Chip; Game Piece;
    Girya; Helical Dart; Ice Cream; Intimidating Helmet; Ivory Tile; Kunai; Lizard Tail; Lunar Pastry; Mango;
    Meat on the Bone; Metronome; Mini Regent; Molten Egg; Mummified Hand; Old Coin; Orange Dough; Paper Krane;
    Pocketwatch; Power Cell; Prayer Wheel; Rainbow Ring; Razor Tooth; Ruined Helmet; Shovel; Shuriken;
    Stone Calendar; Sturdy Clamp; The Courier; Tough Bandages; Toxic Egg; Tungsten Rod; Twine; Unceasing Top;
    Unsettling Lamp; Vexing Puzzlebox; White Beast Statue; White Star`,
  shop: `
    Belt Buckle; Bizarre Lamp; Bread; Brimstone; Burning Sticks; Cauldron; Chemical X; Dingy Rug; Dolly's Mirror;
    Dragon Fruit; Ghost Seed; Gnarled Hammer; Kifuda; Lava Lamp; Lee's Waffle; Membership Card; Miniature Tent;
    Mystic Lighter; Ninja Scroll; Orrery; Punch Dagger; Ringing Triangle; Royal Stamp; Runic Capacitor;
    Screaming Flagon; Sling of Courage; The Abacus; Toolbox; Undying Sigil; Vitruvian Minion; Wing Charm`,
  ancient: `
    Alchemical Coffer; Arcane Scroll; Archaic Tooth; Astrolabe; Beautiful Bracelet; Biiig Hug; Black Star;
    Blessed Antler; Blood-Soaked Rose; Booming Conch; Brilliant Scarf; Calling Bell; Choices Paradox; Claws;
    Crossbow; Cursed Pearl; Delicate Frond; Diamond Diadem; Distinguished Cape; Dowsing Rod; Driftwood; Dusty Tome;
    Ectoplasm; Electric Shrymp; Empty Cage; Fiddle; Fishing Rod; Fur Coat; Glass Eye; Glitter; Golden Compass;
    Golden Pearl; Hefty Tablet; Iron Club; Jeweled Mask; Jewelry Box; Kaleidoscope; Large Capsule; Lava Rock;
    Lead Paperweight; Leafy Poultice; Looming Fruit; Lord's Parasol; Lost Coffer; Massive Scroll; Meat Cleaver;
    Music Box; Neow's Bones; Neow's Sacrifice; Neow's Talisman; Neow's Torment; New Leaf; Nutritious Oyster;
    Nutritious Soup; Pael's Blood; Pael's Claw; Pael's Eye; Pael's Flesh; Pael's Growth; Pael's Horn; Pael's Legion;
    Pael's Tears; Pael's Tooth; Pael's Wing; Pandora's Box; Phial Holster; Philosopher's Stone; Pomander;
    Precarious Shears; Precise Scissors; Preserved Fog; Prismatic Gem; Pumpkin Candle; Radiant Pearl; Runic Pyramid;
    Sai; Sand Castle; Scroll Boxes; Seal of Gold; Sea Glass; Sere Talon; Signet Ring; Silken Tress; Silver Crucible;
    Small Capsule; Snecko Eye; Sozu; Spiked Gauntlets; Stone Humidifier; Storybook; Tanx's Whistle; Throwing Axe;
    Toasty Mittens; Touch of Orobas; Toy Box; Tri-Boomerang; Velvet Choker; Very Hot Cocoa; War Hammer;
    Whispering Earring; Winged Boots; Yummy Cookie`,
  event: `
    Big Mushroom; Bing Bong; Bone Tea; Byrdpip; The Chosen Cheese=CHOSEN_CHEESE; Circlet; Darkstone Periapt;
    Daughter of the Wind; Dream Catcher; Ember Tea; Fake Anchor; Fake Blood Vial; Fake Happy Flower;
    Fake Lee's Waffle; Fake Mango; Fake Merchant's Rug; Fake Orichalcum; Fake Snecko Eye; Fake Strike Dummy;
    Fake Venerable Tea Set; Forgotten Soul; Fragrant Mushroom; Fresnel Lens; Hand Drill; History Course; Lost Wisp;
    Maw Bank; Mr. Struggles; Pollinous Core; Royal Poison; Sword of Jade; Sword of Stone; Tea of Discourtesy;
    The Boot; Wongo's Mystery Ticket; Wongo Customer Appreciation Badge`,
};

export const relics: Catalog<Named & { readonly rarity: keyof typeof NAMES }> = new Catalog(
  'relic',
  namesIn(NAMES),
  NICKNAMES.relics,
);

export const WINGED_BOOTS = { id: 'WINGED_BOOTS', charges: 3 } as const;
