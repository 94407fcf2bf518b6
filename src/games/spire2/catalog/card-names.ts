import { Catalog } from '../../../input/names.ts';
import type { CardName } from '../../api/game.ts';
import { namesIn } from './name-list.ts';
import { NICKNAMES } from './nicknames.ts';

const RARITIES: readonly CardName['rarity'][] = ['basic', 'common', 'uncommon', 'rare', 'special', 'curse', 'status'];

/**
 * Every version's cards, by their rarity in the stable release or else in the last that had them. `special` holds
 * Ancient, event, quest and token cards. The names of cards that are only in a beta are spelt from their ids.
 */
const CARDS: Readonly<Record<string, Partial<Record<CardName['rarity'], string>>>> = {
  IRONCLAD: {
    basic: 'Bash; Defend=DEFEND_IRONCLAD; Strike=STRIKE_IRONCLAD',
    common: `
      Anger; Armaments; Blood Wall; Body Slam; Breakthrough; Cinder; Havoc; Headbutt; Iron Wave; Molten Fist;
      Perfected Strike; Pommel Strike; Setup Strike; Shrug It Off; Sword Boomerang; Taunt; Thunderclap; Tremble;
      True Grit; Twin Strike`,
    uncommon: `
      Ashen Strike; Battle Trance; Blaze; Bloodletting; Bludgeon; Bully; Burning Pact; Colossus; Cruelty;
      Demonic Shield; Dismantle; Drum of Battle; Evil Eye; Expect a Fight; Feel No Pain; Fight Me!; Flame Barrier;
      Forgotten Ritual; Grapple; Hemokinesis; Howl from Beyond; Infernal Blade; Inferno; Inflame; Juggling; Outrage;
      Pillage; Rage; Rampage; Rupture; Second Wind; Spite; Stampede; Stomp; Stone Armor; Unrelenting; Uppercut;
      Vicious; Whirlwind`,
    rare: `
      Aggression; Barricade; Brand; Cascade; Conflagration; Crimson Mantle; Dark Embrace; Demon Form; Dominate;
      Feed; Fiend Fire; Hellraiser; Impervious; Juggernaut; Mangle; Midnight; Not Yet; Offering; One-Two Punch;
      Pact's End; Primal Force; Pyre; Stoke; Tank; Tear Asunder; Thrash; Unmovable`,
    special: 'Break; Corruption',
  },
  SILENT: {
    basic: 'Defend=DEFEND_SILENT; Neutralize; Strike=STRIKE_SILENT; Survivor',
    common: `
      Anticipate; Backflip; Blade Dance; Cloak and Dagger; Dagger Spray; Dagger Throw; Deadly Poison; Deflect;
      Dodge and Roll; Flick-Flack; Follow Through; Leading Strike; Piercing Wail; Poisoned Stab; Predator; Prepare;
      Prepared; Ricochet; Slice; Snakebite; Sucker Punch; Untouchable`,
    uncommon: `
      Accelerant; Accuracy; Acrobatics; Backstab; Blade Symphony; Blur; Bouncing Flask; Bubble Bubble;
      Calculated Gamble; Concoct; Dash; Echoing Slash; Escape Plan; Expertise; Expose; Fade; Finisher; Flechettes;
      Footwork; Hand Trick; Haze; Hidden Daggers; Infinite Blades; Leg Sweep; Memento Mori; Mirage; Noxious Fumes;
      Phantom Blades; Pinpoint; Pounce; Precise Cut; Reflex; Scare; Sidestep; Skewer; Speedster; Strangle;
      Tactician; Up My Sleeve`,
    rare: `
      Abrasive; Adrenaline; Afterimage; Assassinate; Blade of Ink; Bullet Time; Burst; Corrosive Wave; Envenom;
      Fan of Knives; Flanking; Grand Finale; Knife Trap; Malaise; Master Planner; Murder; Nightmare; Outbreak;
      Serpent Form; Shadowmeld; Shadow Step; Sneaky; Storm of Steel; The Hunt; Tools of the Trade; Tracking;
      Well-Laid Plans`,
    special: 'Suppress; Wraith Form',
  },
  REGENT: {
    basic: 'Defend=DEFEND_REGENT; Falling Star; Strike=STRIKE_REGENT; Venerate',
    common: `
      Astral Pulse; BEGONE!; Celestial Might; Cloak of Stars; Collision Course; Cosmic Indifference; Crescent Spear;
      Crush Under; Gather Light; Glitterstream; Glow; Guiding Star; Hidden Cache; Know Thy Place; Patter;
      Photon Cut; Refine Blade; Solar Strike; Spoils of Battle; Wrought in War`,
    uncommon: `
      Alignment; Black Hole; Bulwark; CHARGE!!; Child of the Stars; Conqueror; Constellation; Convergence;
      Devastate; Furnace; Gamma Blast; Glimmer; Hegemony; Kingly Kick; Kingly Punch; Knockout Blow; Largesse;
      Lunar Blast; Manifest Authority; Monologue; Orbit; Pale Blue Dot; Parry; Particle Wall; Pillar of Creation;
      Plot; Prophesize; Quasar; Radiate; Reflect; Resonance; Royal Gamble; Shining Strike; Spectrum Shift; Stardust;
      Summon Forth; Supermassive; Terraforming`,
    rare: `
      Arsenal; Beat into Shape; Big Bang; Bombardment; Bundle of Joy; Comet; Crash Landing; Decisions, Decisions;
      Dying Star; Foregone Conclusion; Genesis; GUARDS!!!; Hammer Time; Heavenly Drill; Heirloom Hammer;
      I Am Invincible; Make It So; Monarch's Gaze; Neutron Aegis; Royalties; Seeking Edge; Seven Stars; Sword Sage;
      The Smith; Tutor; Tyranny; Void Form`,
    special: 'Meteor Shower; The Sealed Throne',
  },
  NECROBINDER: {
    basic: 'Bodyguard; Defend=DEFEND_NECROBINDER; Strike=STRIKE_NECROBINDER; Unleash',
    common: `
      Afterlife; Blight Strike; Defile; Defy; Drain Power; Fear; Flatten; Graveblast; Grave Warden; Invoke;
      Negative Pulse; Poke; Pull Aggro; Reap; Reave; Scourge; Sculpting Strike; Snap; Sow; Wisp`,
    uncommon: `
      Bone Shards; Borrowed Time; Bury; Calcify; Capture Spirit; Cleanse; Countdown; Danse Macabre; Deathbringer;
      Death's Door; Death March; Debilitate; Delay; Dirge; Dredge; Enfeebling Touch; Fetch; Friendship; Haunt;
      High Five; Legion of Bone; Lethality; Melancholy; No Escape; Pagestorm; Parse; Pull from Below; Putrefy;
      Rattle; Right Hand Hand; Severance; Shroud; Sic 'Em; Sleight of Flesh; Soulbound; Spur; Underworld;
      Veilpiercer`,
    rare: `
      Banshee's Cry; Cacophony; Call of the Void; Demesne; Devour Life; Eidolon; End of Days; Eradicate;
      Glimpse Beyond; Hang; Misery; Necro Mastery; Neurosurge; Oblivion; Reanimate; Reaper Form; Sacrifice; Seance;
      Sentry Mode; Shared Fate; Soul Storm; Spirit of Ash; Squeeze; The Scythe; Time's Up; Transfigure; Undeath`,
    special: 'Forbidden Grimoire; Protector',
  },
  DEFECT: {
    basic: 'Defend=DEFEND_DEFECT; Dualcast; Strike=STRIKE_DEFECT; Zap',
    common: `
      Ball Lightning; Barrage; Beam Cell; Boost Away; Charge Battery; Claw; Cold Snap; Compile Driver; Coolheaded;
      Focused Strike; Go for the Eyes; Gunk Up; Hologram; Hotfix; Leap; Lightning Rod; Momentum Strike;
      Sweeping Beam; TURBO; Uproar`,
    uncommon: `
      Boot Sequence; Bulk Up; Capacitor; Chaos; Chill; Compact; Darkness; Double Energy; Energy Surge; Feral;
      Fight Through; FTL; Fusion; Glacier; Glasswork; Hailstorm; Hibernate; Ignition; Iteration; Loop; Null;
      Overclock; Refract; Rocket Punch; Scavenge; Scrape; Shadow Shield; Skim; Smokestack; Storm; Subroutine;
      Sunder; Synchronize; Synthesis; Tempest; Tesla Coil; Thunder; White Noise`,
    rare: `
      Adaptive Strike; All for One; Buffer; Consuming Shadow; Coolant; Creative AI; Defragment; Echo Form;
      Flak Cannon; Genetic Algorithm; Helix Drill; Hyperbeam; Ice Lance; Imitation Learning; Machine Learning;
      Meteor Strike; Modded; Multi-Cast; One for All; Rainbow; Reboot; Shatter; Signal Boost; Spinner;
      Supercritical; Trash to Treasure; Voltaic`,
    special: 'Biased Cognition; Quadcast',
  },
  FOOL: {
    basic: 'Defend=DEFEND_FOOL; Foolish Shot; Strike=STRIKE_FOOL',
    common: `
      Arrow Stab; Bow Smack; Cho Barbs; Cho Firm; Cho Ready; Deep Stretch; Jest; Ki Chant; Ki Hop; Ki Whip;
      Mourning Blow; Nock; Quick Shot; Rain Shot; Recall; Sorrowful Strike; Twin Shot; Wah Hammer; Wah Sweep;
      Wah Touch`,
    uncommon: `
      All is Well; Anguish; Blossom Shot; Blot Out the Sky; Brace; Cho Ki; Cho Limbs; Compost; Dislike You;
      Enrapture; Epic Retrieval; Explosive Arrows; Growth; Harmonic Shield; Heavy Shot; Hidden Roots; Hobbling Shot;
      Ki Rest; Locked In; Punch of Joy; Quiver; Rapid Shot; Rhythm Strike; Rummage; Serrated Arrows; Song Path;
      Steady Cadence; Timber; Trick Shot; Tune; Uproot; Violent Chord; Vitriol; Wah Blast; Wah Cho; Wah Ki;
      Whistling Arrows; Wrest; Yoga`,
    rare: `
      Archery; Bounce; Brighten Up; Cho Chorus; Coda; Covering Fire; Ecstasy; Encore; Ennui; Ensemble; Florescence;
      Honing; Ki Verse; Lullaby; Melodic Shot; Motif; Mythic Form; Nail; Optimism; Quietus; Repeat Shot;
      Self Deprecate; Show Off; Simpleton; Sky Shot; Wah Cho Ki; Wah Symphony; Yah`,
    special: 'Divine Shot; Lost Lute',
  },
  COLORLESS: {
    uncommon: `
      Automation; Believe in You; Catastrophe; Coordinate; Dark Shackles; Discovery; Dramatic Entrance; Equilibrium;
      Fasten; Finesse; Fisticuffs; Flash of Steel; Gang Up; Huddle Up; Impatience; Intercept; Jack of All Trades;
      Lift; Mind Blast; Omnislice; Panache; Panic Button; Prep Time; Production; Prolong; Prowess; Purity;
      Restlessness; Salvo; Seeker Strike; Shockwave; Stratagem; Tag Team; The Ball; The Bomb; Thinking Ahead;
      Thrumming Hatchet; Ultimate Defend; Ultimate Strike; Volley`,
    rare: `
      Alchemize; Anointed; Beacon of Hope; Beat Down; Bolas; Calamity; Entropy; Eternal Armor; Gold Axe;
      Hand of Greed; Hidden Gem; Jackpot; Knockdown; Master of Strategy; Mayhem; Mimic; My Shinies; Nostalgia;
      Rally; Rend; Rolling Boulder; Scrawl; Secret Technique; Secret Weapon; Splash; The Gambit`,
  },
  EVENT: {
    special: `
      Abundance; Apotheosis; Apparition; Brightest Flame; Byrd Swoop; Caltrops; Clash; Distraction; Dual Wield;
      Enlightenment; Entrench; Exterminate; Feeding Frenzy; Hello World; Mad Science; Maul; Metamorphosis;
      Neow's Fury; Outmaneuver; Peck; Rebound; Relax; Rip and Tear; Squash; Stack; Toric Toughness; Whistle; Wish`,
  },
  QUEST: {
    special: 'Byrdonis Egg; Dowsing; Lantern Key; Spoils Map',
  },
  TOKEN: {
    special: `
      Fuel; Giant Rock; Luminesce; Minion Dive Bomb; Minion Sacrifice; Minion Strike; Shiv; Soul; Sovereign Blade;
      Sweeping Gaze`,
    status: 'Disintegration; Mind Rot; Sloth; Waste Away',
  },
  CURSE: {
    curse: `
      Ascender's Bane; Bad Luck; Clumsy; Curse of the Bell; Debt; Decay; Doubt; Enthralled; Folly; Greed; Guilty;
      Injury; Normality; Poor Sleep; Regret; Shame; Spore Mind; Writhe`,
  },
  STATUS: {
    status: `
      Beckon; Burn; Dazed; Debris; Frantic Escape; Infection; Slimed; Soot; Toxic; Void; Wither; Wound`,
  },
};

/** The order of suggestions, which favours no character. */
function byRarityAndId(a: CardName, b: CardName): number {
  return RARITIES.indexOf(a.rarity) - RARITIES.indexOf(b.rarity) || (a.id < b.id ? -1 : 1);
}

export const cards: Catalog<CardName> = new Catalog(
  'card',
  Object.entries(CARDS)
    .flatMap(([owner, byRarity]) => namesIn(byRarity).map((card) => ({ ...card, owner })))
    .sort(byRarityAndId),
  NICKNAMES.cards,
);
