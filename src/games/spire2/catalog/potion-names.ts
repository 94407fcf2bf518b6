import { Catalog, type Named } from '../../../input/names.ts';
import { nameList } from './name-list.ts';

/** The potions that rewards can hold. The names of those that are only in a beta are spelt from their ids. */
const NAMES = `
  Ashwater; Attack Potion; Beetle Juice; Blessing of the Forge; Block Potion; Blood Potion; Bone Brew;
  Bottled Potential; Bottled Song; Clarity Extract=CLARITY; Colorless Potion; Cosmic Concoction; Crystalline Euphoria;
  Cunning Potion; Cure All; Dexterity Potion; Distilled Chaos; Droplet of Precognition; Duplicator; Energy Potion;
  Entropic Brew; Essence of Darkness; Explosive Ampoule; Fairy in a Bottle; Fire Potion; Flex Potion; Focus Potion;
  Fortifier; Fruit Juice; Fysh Oil; Gambler's Brew; Ghost in a Jar; Gigantification Potion; Heart of Iron;
  King's Courage; Liquid Bronze; Liquid Memories; Lucky Tonic; Mazaleth's Gift; Orobic Acid; Poison Potion;
  Pot of Ghouls; Potion of Binding; Potion of Capacity; Potion of Doom; Powdered Demise; Power Potion;
  Precision Potion; Radiant Tincture; Regen Potion; Shackling Potion; Ship in a Bottle; Skill Potion; Snecko Oil;
  Soldier's Stew; Speed Potion; Stable Serum; Star Potion; Strength Potion; Swift Potion; Touch of Insanity;
  Vulnerable Potion; Weak Potion`;

export const potions: Catalog<Named> = new Catalog('potion', nameList(NAMES));
