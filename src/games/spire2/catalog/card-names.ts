import { Catalog } from '../../../input/names.ts';
import type { CardName } from '../../api/game.ts';
import { nameList } from './name-list.ts';

type Rarity = CardName['rarity'];

/**
 * Every version's cards, by their rarity in the stable release or else in the last that had them. `special` holds
 * Ancient, event, quest and token cards. The names of cards that are only in a beta are spelt from their ids.
 */
const NAMES: Readonly<Record<Rarity, string>> = {
  basic: `
    Bash; Bodyguard; Defend=DEFEND_DEFECT; Defend=DEFEND_FOOL; Defend=DEFEND_IRONCLAD; Defend=DEFEND_NECROBINDER;
    Defend=DEFEND_REGENT; Defend=DEFEND_SILENT; Dualcast; Falling Star; Foolish Shot; Neutralize;
    Strike=STRIKE_DEFECT; Strike=STRIKE_FOOL; Strike=STRIKE_IRONCLAD; Strike=STRIKE_NECROBINDER;
    Strike=STRIKE_REGENT; Strike=STRIKE_SILENT; Survivor; Unleash; Venerate; Zap`,
  common: `
    Afterlife; Anger; Anticipate; Armaments; Arrow Stab; Astral Pulse; Backflip; Ball Lightning; Barrage; Beam Cell;
    BEGONE!; Blade Dance; Blight Strike; Blood Wall; Body Slam; Boost Away; Bow Smack; Breakthrough; Celestial Might;
    Charge Battery; Cho Barbs; Cho Firm; Cho Ready; Cinder; Claw; Cloak and Dagger; Cloak of Stars; Cold Snap;
    Collision Course; Compile Driver; Coolheaded; Cosmic Indifference; Crescent Spear; Crush Under; Dagger Spray;
    Dagger Throw; Deadly Poison; Deep Stretch; Defile; Deflect; Defy; Dodge and Roll; Drain Power; Fear; Flatten;
    Flick-Flack; Focused Strike; Follow Through; Gather Light; Glitterstream; Glow; Go for the Eyes; Graveblast;
    Grave Warden; Guiding Star; Gunk Up; Havoc; Headbutt; Hidden Cache; Hologram; Hotfix; Invoke; Iron Wave; Jest;
    Ki Chant; Ki Hop; Ki Whip; Know Thy Place; Leading Strike; Leap; Lightning Rod; Molten Fist; Momentum Strike;
    Mourning Blow; Negative Pulse; Nock; Patter; Perfected Strike; Photon Cut; Piercing Wail; Poisoned Stab; Poke;
    Pommel Strike; Predator; Prepare; Prepared; Pull Aggro; Quick Shot; Rain Shot; Reap; Reave; Recall; Refine Blade;
    Ricochet; Scourge; Sculpting Strike; Setup Strike; Shrug It Off; Slice; Snakebite; Snap; Solar Strike;
    Sorrowful Strike; Sow; Spoils of Battle; Sucker Punch; Sweeping Beam; Sword Boomerang; Taunt; Thunderclap;
    Tremble; True Grit; TURBO; Twin Shot; Twin Strike; Untouchable; Uproar; Wah Hammer; Wah Sweep; Wah Touch; Wisp;
    Wrought in War`,
  uncommon: `
    Accelerant; Accuracy; Acrobatics; Alignment; All is Well; Anguish; Ashen Strike; Automation; Backstab;
    Battle Trance; Believe in You; Black Hole; Blade Symphony; Blaze; Bloodletting; Blossom Shot; Blot Out the Sky;
    Bludgeon; Blur; Bone Shards; Boot Sequence; Borrowed Time; Bouncing Flask; Brace; Bubble Bubble; Bulk Up; Bully;
    Bulwark; Burning Pact; Bury; Calcify; Calculated Gamble; Capacitor; Capture Spirit; Catastrophe; Chaos; CHARGE!!;
    Child of the Stars; Chill; Cho Ki; Cho Limbs; Cleanse; Colossus; Compact; Compost; Concoct; Conqueror;
    Constellation; Convergence; Coordinate; Countdown; Cruelty; Danse Macabre; Darkness; Dark Shackles; Dash;
    Deathbringer; Death's Door; Death March; Debilitate; Delay; Demonic Shield; Devastate; Dirge; Discovery;
    Dislike You; Dismantle; Double Energy; Dramatic Entrance; Dredge; Drum of Battle; Echoing Slash; Energy Surge;
    Enfeebling Touch; Enrapture; Epic Retrieval; Equilibrium; Escape Plan; Evil Eye; Expect a Fight; Expertise;
    Explosive Arrows; Expose; Fade; Fasten; Feel No Pain; Feral; Fetch; Fight Me!; Fight Through; Finesse; Finisher;
    Fisticuffs; Flame Barrier; Flash of Steel; Flechettes; Footwork; Forgotten Ritual; Friendship; FTL; Furnace;
    Fusion; Gamma Blast; Gang Up; Glacier; Glasswork; Glimmer; Grapple; Growth; Hailstorm; Hand Trick;
    Harmonic Shield; Haunt; Haze; Heavy Shot; Hegemony; Hemokinesis; Hibernate; Hidden Daggers; Hidden Roots;
    High Five; Hobbling Shot; Howl from Beyond; Huddle Up; Ignition; Impatience; Infernal Blade; Inferno;
    Infinite Blades; Inflame; Intercept; Iteration; Jack of All Trades; Juggling; Kingly Kick; Kingly Punch; Ki Rest;
    Knockout Blow; Largesse; Legion of Bone; Leg Sweep; Lethality; Lift; Locked In; Loop; Lunar Blast;
    Manifest Authority; Melancholy; Memento Mori; Mind Blast; Mirage; Monologue; Noxious Fumes; No Escape; Null;
    Omnislice; Orbit; Outrage; Overclock; Pagestorm; Pale Blue Dot; Panache; Panic Button; Parry; Parse;
    Particle Wall; Phantom Blades; Pillage; Pillar of Creation; Pinpoint; Plot; Pounce; Precise Cut; Prep Time;
    Production; Prolong; Prophesize; Prowess; Pull from Below; Punch of Joy; Purity; Putrefy; Quasar; Quiver;
    Radiate; Rage; Rampage; Rapid Shot; Rattle; Reflect; Reflex; Refract; Resonance; Restlessness; Rhythm Strike;
    Right Hand Hand; Rocket Punch; Royal Gamble; Rummage; Rupture; Salvo; Scare; Scavenge; Scrape; Second Wind;
    Seeker Strike; Serrated Arrows; Severance; Shadow Shield; Shining Strike; Shockwave; Shroud; Sic 'Em; Sidestep;
    Skewer; Skim; Sleight of Flesh; Smokestack; Song Path; Soulbound; Spectrum Shift; Speedster; Spite; Spur;
    Stampede; Stardust; Steady Cadence; Stomp; Stone Armor; Storm; Strangle; Stratagem; Subroutine; Summon Forth;
    Sunder; Supermassive; Synchronize; Synthesis; Tactician; Tag Team; Tempest; Terraforming; Tesla Coil; The Ball;
    The Bomb; Thinking Ahead; Thrumming Hatchet; Thunder; Timber; Trick Shot; Tune; Ultimate Defend; Ultimate Strike;
    Underworld; Unrelenting; Uppercut; Uproot; Up My Sleeve; Veilpiercer; Vicious; Violent Chord; Vitriol; Volley;
    Wah Blast; Wah Cho; Wah Ki; Whirlwind; Whistling Arrows; White Noise; Wrest; Yoga`,
  rare: `
    Abrasive; Adaptive Strike; Adrenaline; Afterimage; Aggression; Alchemize; All for One; Anointed; Archery;
    Arsenal; Assassinate; Banshee's Cry; Barricade; Beacon of Hope; Beat Down; Beat into Shape; Big Bang;
    Blade of Ink; Bolas; Bombardment; Bounce; Brand; Brighten Up; Buffer; Bullet Time; Bundle of Joy; Burst;
    Cacophony; Calamity; Call of the Void; Cascade; Cho Chorus; Coda; Comet; Conflagration; Consuming Shadow;
    Coolant; Corrosive Wave; Covering Fire; Crash Landing; Creative AI; Crimson Mantle; Dark Embrace;
    Decisions, Decisions; Defragment; Demesne; Demon Form; Devour Life; Dominate; Dying Star; Echo Form; Ecstasy;
    Eidolon; Encore; End of Days; Ennui; Ensemble; Entropy; Envenom; Eradicate; Eternal Armor; Fan of Knives; Feed;
    Fiend Fire; Flak Cannon; Flanking; Florescence; Foregone Conclusion; Genesis; Genetic Algorithm; Glimpse Beyond;
    Gold Axe; Grand Finale; GUARDS!!!; Hammer Time; Hand of Greed; Hang; Heavenly Drill; Heirloom Hammer;
    Helix Drill; Hellraiser; Hidden Gem; Honing; Hyperbeam; Ice Lance; Imitation Learning; Impervious;
    I Am Invincible; Jackpot; Juggernaut; Ki Verse; Knife Trap; Knockdown; Lullaby; Machine Learning; Make It So;
    Malaise; Mangle; Master of Strategy; Master Planner; Mayhem; Melodic Shot; Meteor Strike; Midnight; Mimic;
    Misery; Modded; Monarch's Gaze; Motif; Multi-Cast; Murder; Mythic Form; My Shinies; Nail; Necro Mastery;
    Neurosurge; Neutron Aegis; Nightmare; Nostalgia; Not Yet; Oblivion; Offering; One for All; One-Two Punch;
    Optimism; Outbreak; Pact's End; Primal Force; Pyre; Quietus; Rainbow; Rally; Reanimate; Reaper Form; Reboot;
    Rend; Repeat Shot; Rolling Boulder; Royalties; Sacrifice; Scrawl; Seance; Secret Technique; Secret Weapon;
    Seeking Edge; Self Deprecate; Sentry Mode; Serpent Form; Seven Stars; Shadowmeld; Shadow Step; Shared Fate;
    Shatter; Show Off; Signal Boost; Simpleton; Sky Shot; Sneaky; Soul Storm; Spinner; Spirit of Ash; Splash;
    Squeeze; Stoke; Storm of Steel; Supercritical; Sword Sage; Tank; Tear Asunder; The Gambit; The Hunt; The Scythe;
    The Smith; Thrash; Time's Up; Tools of the Trade; Tracking; Transfigure; Trash to Treasure; Tutor; Tyranny;
    Undeath; Unmovable; Void Form; Voltaic; Wah Cho Ki; Wah Symphony; Well-Laid Plans; Yah`,
  special: `
    Abundance; Apotheosis; Apparition; Biased Cognition; Break; Brightest Flame; Byrdonis Egg; Byrd Swoop; Caltrops;
    Clash; Corruption; Distraction; Divine Shot; Dowsing; Dual Wield; Enlightenment; Entrench; Exterminate;
    Feeding Frenzy; Forbidden Grimoire; Fuel; Giant Rock; Hello World; Lantern Key; Lost Lute; Luminesce;
    Mad Science; Maul; Metamorphosis; Meteor Shower; Minion Dive Bomb; Minion Sacrifice; Minion Strike; Neow's Fury;
    Outmaneuver; Peck; Protector; Quadcast; Rebound; Relax; Rip and Tear; Shiv; Soul; Sovereign Blade; Spoils Map;
    Squash; Stack; Suppress; Sweeping Gaze; The Sealed Throne; Toric Toughness; Whistle; Wish; Wraith Form`,
  curse: `
    Ascender's Bane; Bad Luck; Clumsy; Curse of the Bell; Debt; Decay; Doubt; Enthralled; Folly; Greed; Guilty;
    Injury; Normality; Poor Sleep; Regret; Shame; Spore Mind; Writhe`,
  status: `
    Beckon; Burn; Dazed; Debris; Disintegration; Frantic Escape; Infection; Mind Rot; Slimed; Sloth; Soot; Toxic;
    Void; Waste Away; Wither; Wound`,
};

export const cards: Catalog<CardName> = new Catalog(
  'card',
  (Object.keys(NAMES) as Rarity[]).flatMap((rarity) => nameList(NAMES[rarity]).map((card) => ({ ...card, rarity }))),
);
