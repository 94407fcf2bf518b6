import type { ActLists } from '../../api/game.ts';
import type { Met, Omen } from '../../api/neow.ts';
import { shownName } from './spoilers.ts';

const FIGHTS_SHOWN = 5;
/** One round of them. */
export const ELITES_SHOWN = 3;

/** Up to the last act of which something is known. */
function byAct(acts: readonly (readonly string[])[]): Pick<Omen, 'text' | 'value'> {
  const known = acts.slice(0, acts.findLastIndex((ids) => ids.length > 0) + 1);
  return {
    text: known.map((ids) => ids.map(shownName).join(' then ') || 'unknown').join(', '),
    value: known.map(([id]) => id ?? null),
  };
}

const inOrder = (ids: readonly string[]): Pick<Omen, 'text' | 'value'> => ({
  text: ids.map(shownName).join(', '),
  value: ids,
});

export function metIn({ bosses, elites, ancient }: ActLists): Met {
  return { boss: bosses, elite: elites, ancient: ancient ? [ancient] : [] };
}

/** What is unknown has no text. */
export function listOmens(acts: readonly ActLists[]): Omen[] {
  const { fights, elites } = acts[0]!;
  return [
    { key: 'fights', label: 'First fights', ...inOrder(fights.slice(0, FIGHTS_SHOWN)) },
    { key: 'elites', label: 'First elites', ...inOrder(elites.slice(0, ELITES_SHOWN)) },
    { key: 'bosses', label: 'Bosses', ...byAct(acts.map(({ bosses }) => bosses)) },
    { key: 'ancients', label: 'Ancients', ...byAct(acts.map((act) => metIn(act).ancient ?? [])) },
  ];
}
