import type { ReadEnemy, ScreenReading } from '../../../src/screen/reading.ts';

/** A row of the recordings' labels.jsonl. A missing field is not shown, and is not scored. */
export type Label = Omit<ScreenReading, 'isGame' | 'doubts'> & { file: string; repo: string; language: string };

export interface Mark {
  measure: string;
  isRight: boolean;
  wanted?: unknown;
  got?: unknown;
}

export const WRONG_AS_CERTAIN = 'Cards and seeds given as certain that are wrong';

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** An enemy of which nothing shows cannot be counted. */
const shown = (enemies: readonly ReadEnemy[] = []) =>
  enemies.filter(({ hp, attack }) => hp || attack !== undefined).map(({ hp, attack, hits }) => [hp, attack, hits]);

function certainties(label: Label, reading: ScreenReading): Mark[] {
  const isDoubted = (field: string, index?: number) =>
    reading.doubts.some((doubt) => doubt.field === field && (!('index' in doubt) || doubt.index === index));
  const marks: Mark[] = [];
  if (reading.seed && !isDoubted('seed')) {
    marks.push({
      measure: WRONG_AS_CERTAIN,
      isRight: reading.seed === label.seed,
      wanted: label.seed,
      got: reading.seed,
    });
  }
  const left = [...(label.cards ?? [])];
  for (const card of (reading.cards ?? []).filter((_, index) => !isDoubted('cards', index))) {
    const isRight = left.includes(card);
    if (isRight) left.splice(left.indexOf(card), 1);
    marks.push({ measure: WRONG_AS_CERTAIN, isRight, got: card });
  }
  return marks;
}

export function marksOf(label: Label, reading: ScreenReading): Mark[] {
  const marks: Mark[] = [];
  function mark(measure: string, wanted: unknown, got: unknown) {
    if (wanted !== undefined) marks.push({ measure, isRight: same(wanted, got), wanted, got });
  }
  const cardsOn = (...screens: string[]) =>
    label.language === 'en' && screens.includes(label.screen!) ? label.cards : undefined;
  const offered = reading.doubts.find((doubt) => doubt.field === 'seed')?.candidates ?? [reading.seed];
  mark('The kind of screen', label.screen, reading.screen);
  mark('HP', label.hp, reading.hp);
  mark('Gold', label.gold, reading.gold);
  mark('Floor', label.floor, reading.floor);
  mark("A reward's cards", cardsOn('reward'), reading.cards);
  mark('The seed', label.seed, reading.seed);
  mark('The seed, among those offered', label.seed, offered.find((seed) => seed === label.seed) ?? offered);
  mark('A whole hand', cardsOn('combat'), reading.cards ?? []);
  mark("All enemies' HP and attacks", label.enemies && shown(label.enemies), shown(reading.enemies));
  marks.push(...certainties(label, reading));
  mark('The game', label.game, reading.game);
  mark('English or not', label.language !== 'en', reading.otherLanguage ?? false);
  mark('Version', label.version, reading.version);
  mark('Ascension', label.ascension, reading.ascension);
  mark("A deck's or a shop's cards", cardsOn('deck', 'shop'), reading.cards);
  mark("A shop's prices", cardsOn('shop') && label.prices, reading.prices);
  mark('Relics on offer', ['neow', 'relics'].includes(label.screen!) ? label.relics : undefined, reading.relics);
  mark('Energy', label.energy, reading.energy);
  mark('Block', label.block, reading.block);
  mark('Stars', label.stars, reading.stars);
  return marks;
}
