import type { Named } from '../../../input/names.ts';
import { namesIn } from '../catalog/name-list.ts';
import type { Rarity } from './card-pools.ts';

export type Potion = Named & { readonly rarity: Rarity };

const SHARED = namesIn({
  common: `
    Block Potion, Dexterity Potion, Energy Potion, Explosive Potion, Fire Potion, Strength Potion, Swift Potion,
    Weak Potion, Fear Potion=FearPotion, Attack Potion=AttackPotion, Skill Potion=SkillPotion,
    Power Potion=PowerPotion, Colorless Potion=ColorlessPotion, Flex Potion=SteroidPotion,
    Speed Potion=SpeedPotion, Blessing of the Forge=BlessingOfTheForge`,
  uncommon: `
    Regen Potion, Ancient Potion, Liquid Bronze=LiquidBronze, Gambler's Brew=GamblersBrew,
    Essence of Steel=EssenceOfSteel, Duplication Potion=DuplicationPotion, Distilled Chaos=DistilledChaos,
    Liquid Memories=LiquidMemories`,
  rare: `
    Cultist Potion=CultistPotion, Fruit Juice, Snecko Oil=SneckoOil, Fairy in a Bottle=FairyPotion,
    Smoke Bomb=SmokeBomb, Entropic Brew=EntropicBrew`,
});

const after = (common: string, uncommon: string, rare: string) => [...namesIn({ common, uncommon, rare }), ...SHARED];

/** Each character's potions in the game's own order: its own three, then the shared ones. */
export const POTIONS: Readonly<Record<string, readonly Potion[]>> = {
  IRONCLAD: after('Blood Potion=BloodPotion', 'Elixir=ElixirPotion', 'Heart of Iron=HeartOfIron'),
  THE_SILENT: after('Poison Potion', 'Cunning Potion=CunningPotion', 'Ghost in a Jar=GhostInAJar'),
  DEFECT: after(
    'Focus Potion=FocusPotion',
    'Potion of Capacity=PotionOfCapacity',
    'Essence of Darkness=EssenceOfDarkness',
  ),
  WATCHER: after('Bottled Miracle=BottledMiracle', 'Stance Potion=StancePotion', 'Ambrosia'),
};
