// Whose cards a question names.
import type { CardName, Game } from '../games/api/game.ts';
import type { Catalog, Named } from '../input/names.ts';
import { Words } from '../input/words.ts';
import type { Asked } from './asked.ts';
import { contentOf } from './holdings.ts';

/** The characters that may own each card named. Flex Potion and the relic Claws name no card. */
export function ownersIn(game: Game, { kind, text }: Asked): string[][] {
  const words = new Words(text);
  const others: Catalog<Named>[] = [game.relics, contentOf({ game: game.id }).potions];
  const owners: string[][] = [];
  while (!words.is(0, 'end')) {
    // Other questions hold plain words, which a typo's slack would turn into cards.
    const card = kind === 'cards' ? words.bestName(game.cards) : words.name(game.cards);
    const otherLength = Math.max(...others.map((catalog) => words.closestName(catalog)?.length ?? 0));
    const isSpelt = card !== undefined && game.cards.exact(card.typed).length > 0;
    const isCard = card !== undefined && card.length + Number(isSpelt) > otherLength;
    const isCharacters = ({ owner }: CardName): boolean => game.characters.get(owner) !== undefined;
    if (isCard && card.matches.every(isCharacters)) owners.push(card.matches.map(({ owner }) => owner));
    words.at += Math.max(1, otherLength, card?.length ?? 0);
  }
  return owners;
}

/** The character with most of the cards named. It is sure if a whole reward is theirs. */
export function ownerShown(game: Game, asked: Asked): { character?: string; isSure: boolean } {
  const owners = ownersIn(game, asked).flatMap(([owner, rival]) => (rival ? [] : owner!));
  const votes = (owner: string): number => owners.filter((other) => other === owner).length;
  const [character] = owners.toSorted((a, b) => votes(b) - votes(a));
  return { character, isSure: asked.kind === 'cards' && owners.length > 1 && new Set(owners).size === 1 };
}
