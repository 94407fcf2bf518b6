import { Catalog } from '../../../input/names.ts';
import type { CardName } from '../../api/game.ts';
import { namesIn } from './name-list.ts';
import { NICKNAMES } from './nicknames.ts';

const CARDS: Readonly<Record<string, Partial<Record<CardName['rarity'], string>>>> = {
  IRONCLAD: {
    basic: 'Bash, Defend=Defend_R, Strike=Strike_R',
    common: `
      Anger, Armaments, Body Slam, Clash, Cleave, Clothesline, Flex, Havoc, Headbutt, Heavy Blade, Iron Wave,
      Perfected Strike, Pommel Strike, Shrug It Off, Sword Boomerang, Thunderclap, True Grit, Twin Strike, Warcry,
      Wild Strike`,
    uncommon: `
      Battle Trance, Blood for Blood, Bloodletting, Burning Pact, Carnage, Combust, Dark Embrace, Disarm, Dropkick,
      Dual Wield, Entrench, Evolve, Feel No Pain, Fire Breathing, Flame Barrier, Ghostly Armor, Hemokinesis,
      Infernal Blade, Inflame, Intimidate, Metallicize, Power Through, Pummel, Rage, Rampage, Reckless Charge,
      Rupture, Searing Blow, Second Wind, Seeing Red, Sentinel, Sever Soul, Shockwave, Spot Weakness, Uppercut,
      Whirlwind`,
    rare: `
      Barricade, Berserk, Bludgeon, Brutality, Corruption, Demon Form, Double Tap, Exhume, Feed, Fiend Fire,
      Immolate, Impervious, Juggernaut, Limit Break, Offering, Reaper`,
  },
  THE_SILENT: {
    basic: 'Defend=Defend_G, Neutralize, Strike=Strike_G, Survivor',
    common: `
      Acrobatics, Backflip, Bane, Blade Dance, Cloak and Dagger=Cloak And Dagger, Dagger Spray, Dagger Throw,
      Deadly Poison, Deflect, Dodge and Roll, Flying Knee, Outmaneuver, Piercing Wail=PiercingWail, Poisoned Stab,
      Prepared, Quick Slash, Slice, Sneaky Strike=Underhanded Strike, Sucker Punch`,
    uncommon: `
      Accuracy, All-Out Attack=All Out Attack, Backstab, Blur, Bouncing Flask, Calculated Gamble, Caltrops,
      Catalyst, Choke, Concentrate, Crippling Cloud=Crippling Poison, Dash, Distraction, Endless Agony,
      Escape Plan, Eviscerate, Expertise, Finisher, Flechettes, Footwork, Heel Hook, Infinite Blades, Leg Sweep,
      Masterful Stab, Noxious Fumes, Predator, Reflex, Riddle with Holes=Riddle With Holes, Setup, Skewer,
      Tactician, Terror, Well-Laid Plans=Well Laid Plans`,
    rare: `
      A Thousand Cuts, Adrenaline, After Image, Alchemize=Venomology, Bullet Time, Burst, Corpse Explosion,
      Die Die Die, Doppelganger, Envenom, Glass Knife, Grand Finale, Malaise, Nightmare=Night Terror,
      Phantasmal Killer, Storm of Steel, Tools of the Trade, Unload, Wraith Form=Wraith Form v2`,
  },
  DEFECT: {
    basic: 'Defend=Defend_B, Dualcast, Strike=Strike_B, Zap',
    common: `
      Ball Lightning, Barrage, Beam Cell, Charge Battery=Conserve Battery, Claw=Gash, Cold Snap, Compile Driver,
      Coolheaded, Go for the Eyes, Hologram, Leap, Rebound, Recursion=Redo, Stack, Steam Barrier=Steam, Streamline,
      Sweeping Beam, TURBO=Turbo`,
    uncommon: `
      Aggregate, Auto-Shields=Auto Shields, Blizzard, Boot Sequence=BootSequence, Bullseye=Lockon, Capacitor,
      Chaos, Chill, Consume, Darkness, Defragment, Doom and Gloom, Double Energy, Equilibrium=Undo, FTL,
      Force Field, Fusion, Genetic Algorithm, Glacier, Heatsinks, Hello World, Loop, Melter, Overclock=Steam Power,
      Recycle, Reinforced Body, Reprogram, Rip and Tear, Scrape, Self Repair, Skim, Static Discharge, Storm,
      Sunder, Tempest, White Noise`,
    rare: `
      All for One=All For One, Amplify, Biased Cognition, Buffer, Core Surge, Creative AI, Echo Form,
      Electrodynamics, Fission, Hyperbeam, Machine Learning, Meteor Strike, Multi-Cast, Rainbow, Reboot, Seek,
      Thunder Strike`,
  },
  WATCHER: {
    basic: 'Defend=Defend_P, Eruption, Strike=Strike_P, Vigilance',
    common: `
      Bowling Bash=BowlingBash, Consecrate, Crescendo, Crush Joints=CrushJoints, Cut Through Fate=CutThroughFate,
      Empty Body=EmptyBody, Empty Fist=EmptyFist, Evaluate, Flurry of Blows=FlurryOfBlows,
      Flying Sleeves=FlyingSleeves, Follow-Up=FollowUp, Halt, Just Lucky=JustLucky, Pressure Points=PathToVictory,
      Prostrate, Protect, Sash Whip=SashWhip, Third Eye=ThirdEye, Tranquility=ClearTheMind`,
    uncommon: `
      Battle Hymn=BattleHymn, Carve Reality=CarveReality, Collect, Conclude, Deceive Reality=DeceiveReality,
      Empty Mind=EmptyMind, Fasting=Fasting2, Fear No Evil=FearNoEvil, Foreign Influence=ForeignInfluence,
      Foresight=Wireheading, Indignation, Inner Peace=InnerPeace, Like Water=LikeWater, Meditate,
      Mental Fortress=MentalFortress, Nirvana, Perseverance, Pray, Reach Heaven=ReachHeaven, Rushdown=Adaptation,
      Sanctity, Sands of Time=SandsOfTime, Signature Move=SignatureMove, Simmering Fury=Vengeance, Study, Swivel,
      Talk to the Hand=TalkToTheHand, Tantrum, Wallop, Wave of the Hand=WaveOfTheHand, Weave, Wheel Kick=WheelKick,
      Windmill Strike=WindmillStrike, Worship, Wreath of Flame=WreathOfFlame`,
    rare: `
      Alpha, Blasphemy, Brilliance, Conjure Blade=ConjureBlade, Deus Ex Machina=DeusExMachina, Deva Form=DevaForm,
      Devotion, Establishment, Judgment=Judgement, Lesson Learned=LessonLearned, Master Reality=MasterReality,
      Omniscience, Ragnarok, Scrawl, Spirit Shield=SpiritShield, Vault, Wish`,
  },
  COLORLESS: {
    uncommon: `
      Bandage Up, Blind, Dark Shackles, Deep Breath, Discovery, Dramatic Entrance, Enlightenment, Finesse,
      Flash of Steel, Forethought, Good Instincts, Impatience, Jack of All Trades=Jack Of All Trades, Madness,
      Mind Blast, Panacea, Panic Button=PanicButton, Purity, Swift Strike, Trip`,
    rare: `
      Apotheosis, Chrysalis, Hand of Greed=HandOfGreed, Magnetism, Master of Strategy, Mayhem, Metamorphosis,
      Panache, Sadistic Nature, Secret Technique, Secret Weapon, The Bomb, Thinking Ahead, Transmutation, Violence`,
    special: `
      Apparition=Ghostly, Become Almighty=BecomeAlmighty, Beta, Bite, Expunger, Fame and Fortune=FameAndFortune,
      Insight, J.A.X., Live Forever=LiveForever, Miracle, Omega, Ritual Dagger=RitualDagger, Safety, Shiv, Smite,
      Through Violence=ThroughViolence`,
  },
  CURSE: {
    curse: `
      Ascender's Bane=AscendersBane, Clumsy, Curse of the Bell=CurseOfTheBell, Decay, Doubt, Injury,
      Necronomicurse, Normality, Pain, Parasite, Pride, Regret, Shame, Writhe`,
  },
  STATUS: {
    status: 'Burn, Dazed, Slimed, Void, Wound',
  },
};

export const cards: Catalog<CardName> = new Catalog(
  'card',
  Object.entries(CARDS).flatMap(([owner, byRarity]) => namesIn(byRarity).map((card) => ({ ...card, owner }))),
  NICKNAMES.cards,
);
