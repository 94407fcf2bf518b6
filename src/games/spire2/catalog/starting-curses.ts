const CURSED_FROM = 5;

export const startingCurses = (ascension: number): string[] => (ascension >= CURSED_FROM ? ['ASCENDERS_BANE'] : []);
