import type { Game } from '../games/api/game.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { ALL_GAMES } from '../games/index.ts';
import type { Catalog, Named } from '../input/names.ts';
import { Words } from '../input/words.ts';

function catalogsOf(game: Game): Catalog<Named>[] {
  const { cards, relics, potions, monsters } = COMBAT_GAMES[game.id].contentFor().content;
  return [cards, relics, potions, monsters, game.characters];
}

/** With what its tables lack, and with the loose names that would prove nothing about another game's text. */
function ownCatalogsOf(game: Game): Catalog<Named>[] {
  const { encounters, contentFor } = COMBAT_GAMES[game.id];
  return [...catalogsOf(game), encounters, contentFor().content.marks, game.cards, game.relics, game.bossNames];
}

/** How many words ahead spell a name exactly. */
function spelt(words: Words, catalogs: readonly Catalog<Named>[]): { length: number; name?: string } {
  const found = catalogs.flatMap((catalog) => words.name(catalog) ?? []);
  const [longest] = found.sort((a, b) => b.length - a.length);
  // A word that several names share, such as Knight, names none of them.
  const names = new Set(longest?.matches.map(({ name }) => name));
  return { length: longest?.length ?? 0, name: names.size === 1 ? [...names][0] : undefined };
}

/** A name that only another game has. Left to the reader, it would be split up or taken for a typo. */
export function foreignName(home: Game, text: string): string | undefined {
  const words = new Words(text);
  const own = ownCatalogsOf(home);
  const others = ALL_GAMES.filter((game) => game !== home).map(catalogsOf);
  while (!words.is(0, 'end')) {
    const { length } = spelt(words, own);
    for (const catalogs of others) {
      const other = spelt(words, catalogs);
      if (other.name && other.length > length) return other.name;
    }
    words.at += Math.max(1, length);
  }
  return undefined;
}
