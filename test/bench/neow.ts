import { neow } from '../support/neow-data.ts';
import { type Figure, percentile, timeEach } from './measure.ts';

const SEEN = [
  { act1: 'Underdocks', offer: 'Large Capsule' },
  { act1: 'Underdocks', offer: "Neow's Bones" },
  { act1: 'Overgrowth' },
  { offer: 'Phial Holster, Stone Humidifier, Leafy Poultice' },
] as const;

export default async function neowFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, options] of Object.entries({
    'Spire 1': { game: '1' },
    'Spire 2': {},
    'v0.107.0': { version: '0.107.0' },
  })) {
    const times = await timeEach(
      Array.from({ length: 500 }, (_, n) => ({ ...options, seed: `N${n}` })),
      neow,
      300,
    );
    figures.push({
      name: `Neow from a seed, ${name}, 95th percentile`,
      value: percentile(times, 0.95),
      unit: 'ms',
      atMost: 5,
    });
  }
  for (const seen of SEEN) {
    const times = await timeEach(Array(9).fill({ ...seen, version: '0.107.0' }), neow, 0);
    figures.push({
      name: `Odds: ${Object.values(seen).join(', ')}, slowest`,
      value: times.at(-1)!,
      unit: 'ms',
      atMost: 200,
    });
  }
  return figures;
}
