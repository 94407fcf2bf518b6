/** Relic ids in the order that the game holds them before it shuffles: the shared ones, then the character's. */
import { listed } from '../../listed.ts';
import { idsIn } from '../catalog/name-list.ts';
import { relics } from '../catalog/relic-names.ts';

/** In the order shuffled. */
export const RELIC_TIERS = ['common', 'uncommon', 'rare', 'shop', 'boss'] as const;
export type RelicTier = (typeof RELIC_TIERS)[number];
export type ByTier = Readonly<Record<RelicTier, readonly string[]>>;

function byTier(list: string): ByTier {
  const pool = idsIn(list).map((id) => listed(relics, id));
  const idsOf = (tier: RelicTier) => pool.filter(({ rarity }) => rarity === tier).map(({ id }) => id);
  return {
    common: idsOf('common'),
    uncommon: idsOf('uncommon'),
    rare: idsOf('rare'),
    shop: idsOf('shop'),
    boss: idsOf('boss'),
  };
}

export const SHARED_RELICS: ByTier = byTier(`
  Whetstone, Boot, Blood Vial, MealTicket, Pen Nib, Akabeko, Lantern, Regal Pillow, Bag of Preparation,
  Ancient Tea Set, Smiling Mask, Potion Belt, PreservedInsect, Omamori, MawBank, Art of War, Toy Ornithopter,
  CeramicFish, Vajra, Centennial Puzzle, Strawberry, Happy Flower, Oddly Smooth Stone, War Paint, Bronze Scales,
  Juzu Bracelet, Dream Catcher, Nunchaku, Tiny Chest, Orichalcum, Anchor, Bag of Marbles, Bottled Tornado, Sundial,
  Kunai, Pear, Blue Candle, Eternal Feather, StrikeDummy, Singing Bowl, Matryoshka, InkBottle, The Courier,
  Frozen Egg 2, Ornamental Fan, Bottled Lightning, Gremlin Horn, HornCleat, Toxic Egg 2, Letter Opener,
  Question Card, Bottled Flame, Shuriken, Molten Egg 2, Meat on the Bone, Darkstone Periapt, Mummified Hand,
  Pantograph, White Beast Statue, Mercury Hourglass, Ginger, Old Coin, Bird Faced Urn, Unceasing Top, Torii,
  StoneCalendar, Shovel, WingedGreaves, Thread and Needle, Turnip, Ice Cream, Calipers, Lizard Tail, Prayer Wheel,
  Girya, Dead Branch, Du-Vu Doll, Pocketwatch, Mango, Incense Burner, Gambling Chip, Peace Pipe, CaptainsWheel,
  FossilizedHelix, TungstenRod, Sling, HandDrill, Toolbox, Chemical X, Lee's Waffle, Orrery, DollysMirror,
  OrangePellets, PrismaticShard, ClockworkSouvenir, Frozen Eye, TheAbacus, Medical Kit, Cauldron, Strange Spoon,
  Membership Card, Fusion Hammer, Velvet Choker, Runic Dome, SlaversCollar, Snecko Eye, Pandora's Box, Cursed Key,
  Busted Crown, Ectoplasm, Tiny House, Sozu, Philosopher's Stone, Astrolabe, Black Star, SacredBark, Empty Cage,
  Runic Pyramid, Calling Bell, Coffee Dripper`);

export const CLASS_RELICS: Readonly<Record<string, ByTier>> = {
  IRONCLAD: byTier(`
    Red Skull, Self Forming Clay, Paper Frog, Magic Flower, Charon's Ashes, Champion Belt, Brimstone, Black Blood,
    Mark of Pain, Runic Cube`),
  THE_SILENT: byTier(`
    Snake Skull, Ninja Scroll, Paper Crane, Tough Bandages, The Specimen, Tingsha, TwistedFunnel, WristBlade,
    HoveringKite, Ring of the Serpent`),
  DEFECT: byTier(`
    DataDisk, Symbiotic Virus, Cables, Emotion Chip, Runic Capacitor, Inserter, FrozenCore, Nuclear Battery`),
  WATCHER: byTier('Damaru, Yang, TeardropLocket, CloakClasp, GoldenEye, Melange, HolyWater, VioletLotus'),
};
