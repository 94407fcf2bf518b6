import { Catalog } from '../../../input/names.ts';
import type { PotionName } from '../../api/game.ts';
import { namesIn } from './name-list.ts';
import { NICKNAMES } from './nicknames.ts';

/** No reward holds a `special` potion. The names of those that are only in a beta are spelt from their ids. */
const POTIONS: Readonly<Record<string, Partial<Record<PotionName['rarity'], string>>>> = {
  SHARED: {
    common: `
      Attack Potion; Block Potion; Colorless Potion; Dexterity Potion; Energy Potion; Explosive Ampoule;
      Fire Potion; Flex Potion; Power Potion; Skill Potion; Speed Potion; Strength Potion; Swift Potion;
      Vulnerable Potion; Weak Potion`,
    uncommon: `
      Blessing of the Forge; Clarity Extract=CLARITY; Cure All; Duplicator; Fortifier; Fysh Oil; Gambler's Brew;
      Heart of Iron; Liquid Bronze; Potion of Binding; Powdered Demise; Radiant Tincture; Regen Potion;
      Stable Serum; Touch of Insanity`,
    rare: `
      Beetle Juice; Bottled Potential; Distilled Chaos; Droplet of Precognition; Entropic Brew; Fairy in a Bottle;
      Fruit Juice; Gigantification Potion; Liquid Memories; Lucky Tonic; Mazaleth's Gift; Orobic Acid;
      Shackling Potion; Ship in a Bottle; Snecko Oil`,
    special: 'Ambergris; Foul Potion; Glowwater Potion; Potion-Shaped Rock',
  },
  IRONCLAD: {
    common: 'Blood Potion',
    uncommon: 'Ashwater',
    rare: "Soldier's Stew",
  },
  SILENT: {
    common: 'Poison Potion',
    uncommon: 'Cunning Potion',
    rare: 'Ghost in a Jar',
  },
  REGENT: {
    common: 'Star Potion',
    uncommon: "King's Courage",
    rare: 'Cosmic Concoction',
  },
  NECROBINDER: {
    common: 'Potion of Doom',
    uncommon: 'Bone Brew',
    rare: 'Pot of Ghouls',
  },
  DEFECT: {
    common: 'Focus Potion',
    uncommon: 'Potion of Capacity',
    rare: 'Essence of Darkness',
  },
  FOOL: {
    common: 'Precision Potion',
    uncommon: 'Bottled Song',
    rare: 'Crystalline Euphoria',
  },
};

export const potions: Catalog<PotionName> = new Catalog(
  'potion',
  Object.entries(POTIONS).flatMap(([owner, byRarity]) =>
    namesIn(byRarity).map((potion) => (owner === 'SHARED' ? potion : { ...potion, owner })),
  ),
  NICKNAMES.potions,
);
