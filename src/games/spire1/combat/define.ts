// Makers of entries that hold only rules and numbers. The id, rarity and owner come from the catalog.
import { type CardMakers, cardMakers } from '../../../combat/card.ts';
import * as items from '../../../combat/items.ts';
import { listed } from '../../listed.ts';
import { cards } from '../catalog/card-names.ts';
import { potions } from '../catalog/potion-names.ts';
import { relics } from '../catalog/relic-names.ts';

export const card: CardMakers = cardMakers((name) => listed(cards, name));

export function relic(name: string, spec: Omit<items.RelicSpec, 'id'> = {}): items.Relic {
  return items.relic(name, { ...spec, id: listed(relics, name).id });
}

export function potion(name: string, rules: items.PotionRules): items.Potion {
  const { id, rarity, owner } = listed(potions, name);
  return items.potion(name, { ...rules, id, rarity, owner });
}
