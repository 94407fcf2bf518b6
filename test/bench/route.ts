import { ask } from '../support/ask.ts';
import { type Figure, percentile, timeEach } from './measure.ts';

const calls = (game: number, count: number) =>
  Array.from({ length: count }, (_, n) => ({
    command: 'route',
    options: { seed: `B${n}`, game: `${game}`, act: `${1 + (n % 3)}` },
  }));

export default async function routeFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [game, atMost] of [
    [1, 5],
    [2, 15],
  ] as const) {
    const plain = await timeEach(calls(game, 600), ask, 200);
    const drawn = await timeEach(calls(game, 100), (call) => ask(call, { pictures: true }));
    figures.push(
      { name: `Spire ${game} route from a seed, median`, value: percentile(plain, 0.5), unit: 'ms', atMost },
      { name: `Spire ${game} route from a seed, 95th percentile`, value: percentile(plain, 0.95), unit: 'ms', atMost },
      {
        name: `Spire ${game} route with its picture, 95th percentile`,
        value: percentile(drawn, 0.95),
        unit: 'ms',
        atMost: 150,
      },
    );
  }
  return figures;
}
