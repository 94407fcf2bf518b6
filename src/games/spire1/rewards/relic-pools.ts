/** Relic ids in the order that the game holds them before it shuffles: the shared ones, then the character's. */
import { idsIn } from '../catalog/name-list.ts';

/** In the order shuffled. */
export const RELIC_TIERS = ['common', 'uncommon', 'rare', 'shop', 'boss'] as const;
export type RelicTier = (typeof RELIC_TIERS)[number];
export type ByTier = Readonly<Record<RelicTier, readonly string[]>>;

export const SHARED_RELICS: ByTier = {
  common: idsIn(`
    Whetstone, Boot, Blood Vial, MealTicket, Pen Nib, Akabeko, Lantern, Regal Pillow, Bag of Preparation,
    Ancient Tea Set, Smiling Mask, Potion Belt, PreservedInsect, Omamori, MawBank, Art of War, Toy Ornithopter,
    CeramicFish, Vajra, Centennial Puzzle, Strawberry, Happy Flower, Oddly Smooth Stone, War Paint, Bronze Scales,
    Juzu Bracelet, Dream Catcher, Nunchaku, Tiny Chest, Orichalcum, Anchor, Bag of Marbles`),
  uncommon: idsIn(`
    Bottled Tornado, Sundial, Kunai, Pear, Blue Candle, Eternal Feather, StrikeDummy, Singing Bowl, Matryoshka,
    InkBottle, The Courier, Frozen Egg 2, Ornamental Fan, Bottled Lightning, Gremlin Horn, HornCleat, Toxic Egg 2,
    Letter Opener, Question Card, Bottled Flame, Shuriken, Molten Egg 2, Meat on the Bone, Darkstone Periapt,
    Mummified Hand, Pantograph, White Beast Statue, Mercury Hourglass`),
  rare: idsIn(`
    Ginger, Old Coin, Bird Faced Urn, Unceasing Top, Torii, StoneCalendar, Shovel, WingedGreaves,
    Thread and Needle, Turnip, Ice Cream, Calipers, Lizard Tail, Prayer Wheel, Girya, Dead Branch, Du-Vu Doll,
    Pocketwatch, Mango, Incense Burner, Gambling Chip, Peace Pipe, CaptainsWheel, FossilizedHelix, TungstenRod`),
  shop: idsIn(`
    Sling, HandDrill, Toolbox, Chemical X, Lee's Waffle, Orrery, DollysMirror, OrangePellets, PrismaticShard,
    ClockworkSouvenir, Frozen Eye, TheAbacus, Medical Kit, Cauldron, Strange Spoon, Membership Card`),
  boss: idsIn(`
    Fusion Hammer, Velvet Choker, Runic Dome, SlaversCollar, Snecko Eye, Pandora's Box, Cursed Key, Busted Crown,
    Ectoplasm, Tiny House, Sozu, Philosopher's Stone, Astrolabe, Black Star, SacredBark, Empty Cage, Runic Pyramid,
    Calling Bell, Coffee Dripper`),
};

export const CLASS_RELICS: Readonly<Record<string, ByTier & { readonly starterUpgrade: string }>> = {
  IRONCLAD: {
    common: ['Red Skull'],
    uncommon: ['Self Forming Clay', 'Paper Frog'],
    rare: ['Magic Flower', "Charon's Ashes", 'Champion Belt'],
    shop: ['Brimstone'],
    boss: ['Black Blood', 'Mark of Pain', 'Runic Cube'],
    starterUpgrade: 'Black Blood',
  },
  THE_SILENT: {
    common: ['Snake Skull'],
    uncommon: ['Ninja Scroll', 'Paper Crane'],
    rare: ['Tough Bandages', 'The Specimen', 'Tingsha'],
    shop: ['TwistedFunnel'],
    boss: ['WristBlade', 'HoveringKite', 'Ring of the Serpent'],
    starterUpgrade: 'Ring of the Serpent',
  },
  DEFECT: {
    common: ['DataDisk'],
    uncommon: ['Symbiotic Virus', 'Cables'],
    rare: ['Emotion Chip'],
    shop: ['Runic Capacitor'],
    boss: ['Inserter', 'FrozenCore', 'Nuclear Battery'],
    starterUpgrade: 'FrozenCore',
  },
  WATCHER: {
    common: ['Damaru'],
    uncommon: ['Yang', 'TeardropLocket'],
    rare: ['CloakClasp', 'GoldenEye'],
    shop: ['Melange'],
    boss: ['HolyWater', 'VioletLotus'],
    starterUpgrade: 'HolyWater',
  },
};
