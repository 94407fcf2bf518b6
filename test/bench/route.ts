import { ask } from '../support/ask.ts';
import { type Figure, percentile, timeEach } from './measure.ts';

const calls = (game: number, count: number, more: Record<string, string> = {}) =>
  Array.from({ length: count }, (_, n) => ({
    command: 'route',
    options: { seed: `B${n}`, game: `${game}`, act: `${1 + (n % 3)}`, ...more },
  }));

/** Mid-run decks and relics, of the size that real ones have in act 2. */
const HELD = {
  1: {
    deck: 'starter + Carnage, Inflame+, Shrug It Off+, Pommel Strike, Offering, Whirlwind+, Disarm, Feel No Pain, True Grit, Impervious',
    relics: 'Burning Blood, Vajra, Anchor, Bag of Marbles, Kunai, Sozu',
  },
  2: {
    deck: 'starter + Uppercut, Inflame+, Shrug It Off+, Pommel Strike, Offering, Whirlwind+, Anger, Feel No Pain, True Grit, Impervious',
    relics: 'Burning Blood, Vajra, Anchor, Bag of Marbles, Kunai, Sozu',
  },
};

export default async function routeFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [game, atMost, boots] of [
    [1, 5, 'Wing Boots'],
    [2, 15, 'Winged Boots'],
  ] as const) {
    const weighted = await timeEach(calls(game, 600, { style: 'balanced' }), ask, 200);
    const survival = await timeEach(calls(game, 300), ask, 50);
    const held = await timeEach(calls(game, 150, { ...HELD[game], character: 'ironclad' }), ask, 50);
    const jumping = await timeEach(calls(game, 60, { relics: boots }), ask, 10);
    const drawn = await timeEach(calls(game, 100), (call) => ask(call, { pictures: true }));
    const rows = [
      ['balanced route from a seed, median', percentile(weighted, 0.5), atMost],
      ['balanced route from a seed, 95th percentile', percentile(weighted, 0.95), atMost],
      ['survival route, median', percentile(survival, 0.5), 20],
      ['survival route, slowest', survival.at(-1)!, 100],
      ['survival route with a real deck, median', percentile(held, 0.5), 40],
      ['survival route with three jumps, slowest', jumping.at(-1)!, 100],
      ['survival route with its picture, 95th percentile', percentile(drawn, 0.95), 150],
    ] as const;
    figures.push(
      ...rows.map(([name, value, atMost]) => ({ name: `Spire ${game} ${name}`, value, unit: 'ms', atMost })),
    );
  }
  return figures;
}
