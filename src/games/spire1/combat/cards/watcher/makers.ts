import { cardsOf } from '../../../../../combat/card.ts';

/** Most of the Watcher's ids are the name run together: `FlurryOfBlows`. */
function idOf(name: string): string {
  return name.replace(/[ -](.)/g, (_, letter: string) => letter.toUpperCase());
}

export const card: ReturnType<typeof cardsOf> = cardsOf('WATCHER', idOf);
/** The cards that only her other cards and relics make. */
export const special: ReturnType<typeof cardsOf> = cardsOf('COLORLESS', idOf);
