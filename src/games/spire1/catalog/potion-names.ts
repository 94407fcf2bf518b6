import { Catalog } from '../../../input/names.ts';
import type { PotionName } from '../../api/game.ts';
import { namesIn } from './name-list.ts';
import { NICKNAMES } from './nicknames.ts';

const POTIONS: Readonly<Record<string, Partial<Record<PotionName['rarity'], string>>>> = {
  SHARED: {
    common: `
      Attack Potion=AttackPotion, Blessing of the Forge=BlessingOfTheForge, Block Potion,
      Colorless Potion=ColorlessPotion, Dexterity Potion, Energy Potion, Explosive Potion, Fear Potion=FearPotion,
      Fire Potion, Flex Potion=SteroidPotion, Power Potion=PowerPotion, Skill Potion=SkillPotion,
      Speed Potion=SpeedPotion, Strength Potion, Swift Potion, Weak Potion`,
    uncommon: `
      Ancient Potion, Distilled Chaos=DistilledChaos, Duplication Potion=DuplicationPotion,
      Essence of Steel=EssenceOfSteel, Gambler's Brew=GamblersBrew, Liquid Bronze=LiquidBronze,
      Liquid Memories=LiquidMemories, Regen Potion`,
    rare: `
      Cultist Potion=CultistPotion, Entropic Brew=EntropicBrew, Fairy in a Bottle=FairyPotion, Fruit Juice,
      Smoke Bomb=SmokeBomb, Snecko Oil=SneckoOil`,
  },
  IRONCLAD: {
    common: 'Blood Potion=BloodPotion',
    uncommon: 'Elixir=ElixirPotion',
    rare: 'Heart of Iron=HeartOfIron',
  },
  THE_SILENT: {
    common: 'Poison Potion',
    uncommon: 'Cunning Potion=CunningPotion',
    rare: 'Ghost in a Jar=GhostInAJar',
  },
  DEFECT: {
    common: 'Focus Potion=FocusPotion',
    uncommon: 'Potion of Capacity=PotionOfCapacity',
    rare: 'Essence of Darkness=EssenceOfDarkness',
  },
  WATCHER: {
    common: 'Bottled Miracle=BottledMiracle',
    uncommon: 'Stance Potion=StancePotion',
    rare: 'Ambrosia',
  },
};

export const potions: Catalog<PotionName> = new Catalog(
  'potion',
  Object.entries(POTIONS).flatMap(([owner, byRarity]) =>
    namesIn(byRarity).map((potion) => (owner === 'SHARED' ? potion : { ...potion, owner })),
  ),
  NICKNAMES.potions,
);
