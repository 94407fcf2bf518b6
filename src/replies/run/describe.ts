import type { Game } from '../../games/api/game.ts';
import type { RunFacts } from '../../games/api/run-facts.ts';
import { GAMES } from '../../games/index.ts';
import { listOf } from '../../input/text.ts';
import { namesOf, writeRunText } from '../../run/write-text.ts';

/** A run that is kept always has a game. */
export const gameOf = ({ game = 1 }: RunFacts): Game => GAMES[game];

/** `Ironclad, ascension 10, floor 6`. */
export function standingOf(run: RunFacts): string {
  const { character, ascension, floor } = run;
  const parts = [
    character && gameOf(run).characters.nameOf(character),
    ascension !== undefined && `ascension ${ascension}`,
    floor !== undefined && `floor ${floor}`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** `Spire 2 v0.111.1, seed WHALE, boss Vantom`. */
export function setupOf(run: RunFacts): string {
  const { version, seed, players = 1, boss, keys = [] } = run;
  const parts = [
    [gameOf(run).name, version].filter(Boolean).join(' '),
    seed && `seed ${seed}`,
    players > 1 && `${players} players`,
    boss && `boss ${boss}`,
    keys.length > 0 && `${listOf(keys)} ${keys.length > 1 ? 'keys' : 'key'}`,
  ];
  return parts.filter(Boolean).join(', ');
}

export const summaryOf = (run: RunFacts): string => [standingOf(run), setupOf(run)].filter(Boolean).join(', ');

/** The name of each card, relic and potion, once for each copy. A list that is unknown is `undefined`. */
function holdingsOf(run: RunFacts): (string[] | undefined)[] {
  const names = namesOf(gameOf(run), run);
  return [run.deck?.map(names.card), run.relics?.map(names.relic), run.potions?.filter(Boolean).map(names.potion)];
}

function less(names: readonly string[], others: readonly string[]): string[] {
  const left = [...names];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

/** What came and went, in the lists that both runs know. */
export function exchangeOf(before: RunFacts, after: RunFacts): { gained: string[]; lost: string[] } {
  const earlier = holdingsOf(before);
  const pairs = holdingsOf(after).flatMap((now, list) => {
    const was = earlier[list];
    return now && was ? [{ now, was }] : [];
  });
  return {
    gained: pairs.flatMap(({ now, was }) => less(now, was)),
    lost: pairs.flatMap(({ now, was }) => less(was, now)),
  };
}

const MOST_NAMED = 4;
const LISTS = ['deck', 'relics', 'potions'];

function few(verb: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return [`${verb} ${listOf([...names.slice(0, MOST_NAMED), ...more])}`];
}

/** `HP 72/80 → 40/80; upgraded Bash; added Carnage`, or nothing. */
export function changesOf(before: RunFacts, after: RunFacts): string {
  const [was, now] = [writeRunText(gameOf(before), before), writeRunText(gameOf(after), after)];
  const fields = Object.keys({ ...was, ...now }).flatMap((name) => {
    const label = name === 'hp' ? 'HP' : name;
    if (was[name] === now[name]) return [];
    if (now[name] === undefined) return `${label} not known`;
    if (LISTS.includes(name)) return was[name] === undefined ? `${label} noted` : [];
    return was[name] === undefined ? `${label} ${now[name]}` : `${label} ${was[name]} → ${now[name]}`;
  });
  const { gained, lost } = exchangeOf(before, after);
  const plainForms = gained.filter((name) => name.endsWith('+')).map((name) => name.slice(0, -1));
  const removed = less(lost, plainForms);
  const upgraded = less(lost, removed);
  const betterForms = upgraded.map((name) => `${name}+`);
  const added = less(gained, betterForms);
  const lists = [...few('upgraded', upgraded), ...few('added', added), ...few('removed', removed)];
  return [...fields, ...lists].join('; ');
}
