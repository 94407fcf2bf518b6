/** Card ids in the game's own order, which decides the card that a roll lands on. */
import { listed } from '../../listed.ts';
import { cards } from '../catalog/card-names.ts';
import { idsIn } from '../catalog/name-list.ts';

export const RARITIES = ['common', 'uncommon', 'rare'] as const;
export type Spire1PoolRarity = (typeof RARITIES)[number];
export type ByRarity<T> = Readonly<Record<Spire1PoolRarity, T>>;

function byRarity(list: string): ByRarity<readonly string[]> {
  const pool = idsIn(list).map((id) => listed(cards, id));
  const idsOf = (rarity: Spire1PoolRarity) => pool.filter((card) => card.rarity === rarity).map(({ id }) => id);
  return { common: idsOf('common'), uncommon: idsOf('uncommon'), rare: idsOf('rare') };
}

export const CLASS_CARDS: Readonly<Record<string, ByRarity<readonly string[]>>> = {
  IRONCLAD: byRarity(`
    Anger, Cleave, Warcry, Flex, Iron Wave, Body Slam, True Grit, Shrug It Off, Clash, Thunderclap, Pommel Strike,
    Twin Strike, Clothesline, Armaments, Havoc, Headbutt, Wild Strike, Heavy Blade, Perfected Strike,
    Sword Boomerang, Spot Weakness, Inflame, Power Through, Dual Wield, Infernal Blade, Reckless Charge,
    Hemokinesis, Intimidate, Blood for Blood, Flame Barrier, Pummel, Burning Pact, Metallicize, Shockwave, Rampage,
    Sever Soul, Whirlwind, Combust, Dark Embrace, Seeing Red, Disarm, Feel No Pain, Rage, Entrench, Sentinel,
    Battle Trance, Searing Blow, Second Wind, Rupture, Bloodletting, Carnage, Dropkick, Fire Breathing,
    Ghostly Armor, Uppercut, Evolve, Immolate, Offering, Exhume, Reaper, Brutality, Juggernaut, Impervious, Berserk,
    Fiend Fire, Barricade, Corruption, Limit Break, Feed, Bludgeon, Demon Form, Double Tap`),
  THE_SILENT: byRarity(`
    Cloak And Dagger, Underhanded Strike, Deadly Poison, Dagger Spray, Bane, Blade Dance, Deflect, Dagger Throw,
    Poisoned Stab, Acrobatics, Quick Slash, Slice, Backflip, Outmaneuver, Prepared, PiercingWail, Sucker Punch,
    Dodge and Roll, Flying Knee, Crippling Poison, Leg Sweep, Catalyst, Tactician, Expertise, Choke, Caltrops, Blur,
    Setup, Endless Agony, Riddle With Holes, Skewer, Calculated Gamble, Escape Plan, Finisher, Well Laid Plans,
    Terror, Heel Hook, Noxious Fumes, Infinite Blades, Reflex, Eviscerate, Dash, Backstab, Bouncing Flask,
    Concentrate, Flechettes, Masterful Stab, Accuracy, Footwork, Distraction, All Out Attack, Predator,
    Grand Finale, A Thousand Cuts, Glass Knife, Storm of Steel, Bullet Time, After Image, Unload, Night Terror,
    Tools of the Trade, Wraith Form v2, Burst, Doppelganger, Envenom, Adrenaline, Die Die Die, Phantasmal Killer,
    Malaise, Corpse Explosion, Venomology`),
  DEFECT: byRarity(`
    Go for the Eyes, Ball Lightning, Streamline, Redo, Compile Driver, Barrage, Stack, Rebound, Gash, Coolheaded,
    Turbo, Sweeping Beam, Conserve Battery, Hologram, Beam Cell, Leap, Cold Snap, Steam, Storm, Genetic Algorithm,
    Steam Power, Hello World, Sunder, Glacier, Consume, Fusion, Aggregate, Blizzard, Chaos, Melter, Self Repair,
    Loop, Chill, BootSequence, Static Discharge, Heatsinks, Tempest, Undo, Force Field, FTL, Rip and Tear, Darkness,
    Double Energy, Reinforced Body, Auto Shields, Reprogram, Lockon, Scrape, Recycle, Skim, White Noise, Capacitor,
    Defragment, Doom and Gloom, Core Surge, Fission, Creative AI, Amplify, Reboot, All For One, Echo Form,
    Meteor Strike, Seek, Rainbow, Buffer, Electrodynamics, Machine Learning, Biased Cognition, Thunder Strike,
    Hyperbeam, Multi-Cast`),
  WATCHER: byRarity(`
    Consecrate, BowlingBash, FlyingSleeves, Halt, JustLucky, FlurryOfBlows, Protect, ThirdEye, Crescendo,
    ClearTheMind, EmptyBody, SashWhip, CutThroughFate, FollowUp, PathToVictory, CrushJoints, Evaluate, Prostrate,
    EmptyFist, WheelKick, Vengeance, Wireheading, Sanctity, TalkToTheHand, BattleHymn, Indignation, WindmillStrike,
    ForeignInfluence, LikeWater, Fasting2, CarveReality, Wallop, WreathOfFlame, Collect, InnerPeace, Adaptation,
    DeceiveReality, MentalFortress, ReachHeaven, FearNoEvil, SandsOfTime, WaveOfTheHand, Study, Meditate,
    Perseverance, Swivel, Worship, Conclude, Tantrum, Nirvana, EmptyMind, Weave, SignatureMove, Pray, DeusExMachina,
    DevaForm, SpiritShield, Establishment, Omniscience, Wish, Alpha, Vault, Scrawl, LessonLearned, Ragnarok,
    Blasphemy, Devotion, Brilliance, MasterReality, ConjureBlade, Judgement`),
};

const { uncommon, rare } = byRarity(`
  Bandage Up, Blind, Dark Shackles, Deep Breath, Discovery, Dramatic Entrance, Enlightenment, Finesse,
  Flash of Steel, Forethought, Good Instincts, Impatience, Jack Of All Trades, Madness, Mind Blast, Panacea,
  PanicButton, Purity, Swift Strike, Trip, Apotheosis, Chrysalis, HandOfGreed, Magnetism, Master of Strategy,
  Mayhem, Metamorphosis, Panache, Sadistic Nature, Secret Technique, Secret Weapon, The Bomb, Thinking Ahead,
  Transmutation, Violence`);
export const COLORLESS_CARDS: Omit<ByRarity<readonly string[]>, 'common'> = { uncommon, rare };

export const CURSES: readonly string[] = idsIn(
  'Regret, Injury, Shame, Parasite, Normality, Doubt, Writhe, Pain, Decay, Clumsy',
);
