type Nicknames = Readonly<Record<string, string | readonly string[]>>;

/** What players type, by the game's ids. */
export const NICKNAMES: Readonly<Record<'cards' | 'relics' | 'potions' | 'powers' | 'monsters', Nicknames>> = {
  cards: {},
  relics: {},
  potions: {},
  powers: {},
  monsters: {},
};
