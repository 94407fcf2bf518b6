import type { Card, Rarity } from '../../../../combat/card.ts';
import { randomCards } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { STUNNED } from '../../../../combat/monster.ts';
import { gains } from '../../../../combat/move-parts.ts';
import { type MoveCondition, when } from '../../../../combat/move-rules.ts';
import { put, take } from '../../../../combat/piles.ts';
import { IMBUED } from '../enchantments.ts';
import { ESCAPE_ARTIST, FLUTTER, SWIPE } from '../powers/monsters.ts';
import { action, deadly, ESCAPES, type ListedMonster, monstersOf, strike, tough } from './makers.ts';

/** It steals from the first of these that has a card. An Imbued card is among the last. */
const WANTED: readonly (readonly Rarity[])[] = [['uncommon'], ['common', 'rare'], ['basic'], ['special', 'curse']];

function rankOf({ def, enchantment }: Card): number {
  const rarity = enchantment?.def === IMBUED ? 'special' : def.rarity;
  return WANTED.findIndex((group) => group.includes(rarity));
}

function steal(f: Fight): void {
  if (f.arena.skims) return;
  const cards = [...f.draw, ...f.discard].filter((card) => rankOf(card) >= 0);
  const best = Math.min(...cards.map(rankOf));
  const wanted = cards.filter((card) => rankOf(card) === best);
  for (const card of randomCards(f, wanted)) {
    take(f, card, f.draw.includes(card) ? 'draw' : 'discard');
    put(f, card, 'gone');
  }
}

const THIEVERY = { ...strike('THIEVERY_MOVE', deadly(17, 19), { ...gains(SWIPE, 1), shows: 'debuff' }), before: steal };
const NAB = strike('NAB_MOVE', deadly(14, 16));
const ESCAPE = action('ESCAPE_MOVE', ESCAPES);

const EARLY: MoveCondition = { says: 'that was its third turn', holds: (_, me) => me.turns + Number(!me.acted) <= 3 };

export const THIEVING_HOPPER: ListedMonster = monstersOf(2)('Thieving Hopper', {
  hp: tough(79, 84),
  powers: [[ESCAPE_ARTIST, 5]],
  opening: [THIEVERY, action('FLUTTER_MOVE', gains(FLUTTER, 5)), strike('HAT_TRICK_MOVE', deadly(21, 23)), NAB],
  loop: [ESCAPE],
  after: [[STUNNED, when(EARLY, NAB, ESCAPE)]],
  unsure: '"Next turn" leaves the card that it steals in your piles.',
});
