import type { Content } from '../../../combat/content.ts';
import { Catalog } from '../../../input/names.ts';
import { NICKNAMES } from '../catalog/nicknames.ts';
import { CARDS } from './cards/index.ts';
import { MONSTERS } from './monsters/index.ts';
import { ORBS } from './orbs.ts';
import { POTIONS } from './potions.ts';
import { POWERS } from './powers/index.ts';
import { RELICS } from './relics/index.ts';
import { rules } from './rules.ts';

export const content: Content = {
  rules,
  cards: new Catalog('card', CARDS, NICKNAMES.cards),
  relics: new Catalog('relic', RELICS, NICKNAMES.relics),
  potions: new Catalog('potion', POTIONS, NICKNAMES.potions),
  powers: new Catalog('power', POWERS, NICKNAMES.powers),
  monsters: new Catalog('monster', MONSTERS, NICKNAMES.monsters),
  orbs: new Catalog('orb', ORBS),
  marks: new Catalog('enchantment', []),
};
