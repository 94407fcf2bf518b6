import { Catalog, type Named } from '../../../input/names.ts';
import { namesIn } from './name-list.ts';
import { NICKNAMES } from './nicknames.ts';

export const WING_BOOTS = { id: 'WingedGreaves', charges: 3 } as const;

const RELICS = {
  starter: 'Burning Blood, Cracked Core, Pure Water=PureWater, Ring of the Snake',
  common: `
    Akabeko, Anchor, Ancient Tea Set, Art of War, Bag of Marbles, Bag of Preparation, Blood Vial, Bronze Scales,
    Centennial Puzzle, Ceramic Fish=CeramicFish, Damaru, Data Disk=DataDisk, Dream Catcher, Happy Flower,
    Juzu Bracelet, Lantern, Maw Bank=MawBank, Meal Ticket=MealTicket, Nunchaku, Oddly Smooth Stone, Omamori,
    Orichalcum, Pen Nib, Potion Belt, Preserved Insect=PreservedInsect, Red Skull, Regal Pillow, Smiling Mask,
    Snecko Skull=Snake Skull, Strawberry, The Boot=Boot, Tiny Chest, Toy Ornithopter, Vajra, War Paint, Whetstone`,
  uncommon: `
    Blue Candle, Bottled Flame, Bottled Lightning, Bottled Tornado, Darkstone Periapt, Duality=Yang,
    Eternal Feather, Frozen Egg=Frozen Egg 2, Gold-Plated Cables=Cables, Gremlin Horn, Horn Cleat=HornCleat,
    Ink Bottle=InkBottle, Kunai, Letter Opener, Matryoshka, Meat on the Bone, Mercury Hourglass,
    Molten Egg=Molten Egg 2, Mummified Hand, Ninja Scroll, Ornamental Fan, Pantograph, Paper Krane=Paper Crane,
    Paper Phrog=Paper Frog, Pear, Question Card, Self-Forming Clay=Self Forming Clay, Shuriken, Singing Bowl,
    Strike Dummy=StrikeDummy, Sundial, Symbiotic Virus, Teardrop Locket=TeardropLocket, The Courier,
    Toxic Egg=Toxic Egg 2, White Beast Statue`,
  rare: `
    Bird-Faced Urn=Bird Faced Urn, Calipers, Captain's Wheel=CaptainsWheel, Champion Belt, Charon's Ashes,
    Cloak Clasp=CloakClasp, Dead Branch, Du-Vu Doll, Emotion Chip, Fossilized Helix=FossilizedHelix, Gambling Chip,
    Ginger, Girya, Golden Eye=GoldenEye, Ice Cream, Incense Burner, Lizard Tail, Magic Flower, Mango, Old Coin,
    Peace Pipe, Pocketwatch, Prayer Wheel, Shovel, Stone Calendar=StoneCalendar, The Specimen, Thread and Needle,
    Tingsha, Torii, Tough Bandages, Tungsten Rod=TungstenRod, Turnip, Unceasing Top, Wing Boots=WingedGreaves`,
  shop: `
    Brimstone, Cauldron, Chemical X, Clockwork Souvenir=ClockworkSouvenir, Dolly's Mirror=DollysMirror, Frozen Eye,
    Hand Drill=HandDrill, Lee's Waffle, Medical Kit, Melange, Membership Card, Orange Pellets=OrangePellets,
    Orrery, Prismatic Shard=PrismaticShard, Runic Capacitor, Sling of Courage=Sling, Strange Spoon,
    The Abacus=TheAbacus, Toolbox, Twisted Funnel=TwistedFunnel`,
  boss: `
    Astrolabe, Black Blood, Black Star, Busted Crown, Calling Bell, Coffee Dripper, Cursed Key, Ectoplasm,
    Empty Cage, Frozen Core=FrozenCore, Fusion Hammer, Holy Water=HolyWater, Hovering Kite=HoveringKite, Inserter,
    Mark of Pain, Nuclear Battery, Pandora's Box, Philosopher's Stone, Ring of the Serpent, Runic Cube, Runic Dome,
    Runic Pyramid, Sacred Bark=SacredBark, Slaver's Collar=SlaversCollar, Snecko Eye, Sozu, Tiny House,
    Velvet Choker, Violet Lotus=VioletLotus, Wrist Blade=WristBlade`,
  special: 'Circlet, Red Circlet',
  event: `
    Bloody Idol, Cultist Headpiece=CultistMask, Enchiridion, Face of Cleric=FaceOfCleric, Golden Idol,
    Gremlin Visage=GremlinMask, Mark of the Bloom, Mutagenic Strength=MutagenicStrength,
    N'loth's Gift=Nloth's Gift, N'loth's Hungry Face=NlothsMask, Necronomicon, Neow's Lament=NeowsBlessing,
    Nilry's Codex, Odd Mushroom, Red Mask, Spirit Poop, Ssserpent Head=SsserpentHead, Warped Tongs=WarpedTongs`,
};

export const relics: Catalog<Named & { readonly rarity: keyof typeof RELICS }> = new Catalog(
  'relic',
  namesIn(RELICS),
  NICKNAMES.relics,
);

/** The boss relic that replaces each character's first one. */
export const STARTER_UPGRADES: Readonly<Record<string, string>> = {
  IRONCLAD: 'Black Blood',
  THE_SILENT: 'Ring of the Serpent',
  DEFECT: 'FrozenCore',
  WATCHER: 'HolyWater',
};
