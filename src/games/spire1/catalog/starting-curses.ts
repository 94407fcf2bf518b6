const CURSED_FROM = 10;

export const startingCurses = (ascension: number): string[] => (ascension >= CURSED_FROM ? ['AscendersBane'] : []);
