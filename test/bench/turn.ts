import { evaluatorOf } from '../../src/models/solver.ts';
import { recordedPositions } from '../support/positions.ts';
import type { Figure } from './measure.ts';
import { adviceFigures, searchFigures } from './turn-figures.ts';

function nanoseconds(work: () => unknown): number {
  const start = performance.now();
  for (let done = 0; done < 1000; done++) work();
  return (performance.now() - start) * 1000;
}

export default function turnFigures(): Figure[] {
  const positions = recordedPositions().map(({ f }) => f);
  const searched = searchFigures('Spire 1 turn', positions, 'safe', evaluatorOf(1));
  const mean = (work: 'copy' | 'hash') =>
    positions.reduce((sum, f) => sum + nanoseconds(() => f[work]()), 0) / positions.length;
  return [
    { name: 'A copy of a state', value: mean('copy'), unit: 'ns' },
    { name: 'A hash of a state', value: mean('hash'), unit: 'ns' },
    ...searched,
    ...adviceFigures('Spire 1 /turn', positions, evaluatorOf(1)),
  ];
}
