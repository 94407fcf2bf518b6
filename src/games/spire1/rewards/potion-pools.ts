import type { PotionName } from '../../api/game.ts';
import { listed } from '../../listed.ts';
import { idsIn } from '../catalog/name-list.ts';
import { potions } from '../catalog/potion-names.ts';

export type PoolPotion = PotionName;

const SHARED = `
  Block Potion, Dexterity Potion, Energy Potion, Explosive Potion, Fire Potion, Strength Potion, Swift Potion,
  Weak Potion, FearPotion, AttackPotion, SkillPotion, PowerPotion, ColorlessPotion, SteroidPotion, SpeedPotion,
  BlessingOfTheForge, Regen Potion, Ancient Potion, LiquidBronze, GamblersBrew, EssenceOfSteel, DuplicationPotion,
  DistilledChaos, LiquidMemories, CultistPotion, Fruit Juice, SneckoOil, FairyPotion, SmokeBomb, EntropicBrew`;

const withShared = (own: string): PoolPotion[] => [...idsIn(own), ...idsIn(SHARED)].map((id) => listed(potions, id));

/** Each character's potions in the game's own order: its own three, then the shared ones. */
export const POTIONS: Readonly<Record<string, readonly PoolPotion[]>> = {
  IRONCLAD: withShared('BloodPotion, ElixirPotion, HeartOfIron'),
  THE_SILENT: withShared('Poison Potion, CunningPotion, GhostInAJar'),
  DEFECT: withShared('FocusPotion, PotionOfCapacity, EssenceOfDarkness'),
  WATCHER: withShared('BottledMiracle, StancePotion, Ambrosia'),
};
