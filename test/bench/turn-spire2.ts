import { STABLE } from '../../src/games/spire2/combat/content.ts';
import { spire2 } from '../../src/games/spire2/index.ts';
import { evaluatorOf } from '../../src/models/solver.ts';
import { madeUpFight } from '../support/made-up.ts';
import type { Figure } from './measure.ts';
import { searchFigures } from './turn-figures.ts';

/** The first turns of made-up fights on floors 12 to 35, for each character in turn. */
export default function spire2Figures(): Figure[] {
  const characters = spire2.characters.entries.filter(({ id }) =>
    STABLE.cards.entries.some(({ owner }) => owner === id),
  );
  const positions = Array.from({ length: 300 }, (_, seed) =>
    madeUpFight(STABLE, characters[seed % characters.length]!, 12 + (seed % 24), seed),
  );
  return searchFigures('Spire 2 turn', positions, 'safe', evaluatorOf(2));
}
