import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { Content } from '../../src/combat/content.ts';
import { content as spire1 } from '../../src/games/spire1/combat/content.ts';
import { OLD_STABLE, STABLE } from '../../src/games/spire2/combat/content.ts';

const sections = readFileSync(new URL('../../docs/not-modelled.md', import.meta.url), 'utf8').split(/^## /m);

/** Co-op cards are covered as one kind. */
function unsureIn({ cards, relics, potions, powers, monsters, marks }: Content) {
  const solo = cards.entries.filter(({ spec }) => !spec.tags?.includes('coop'));
  return [
    ...[...solo, ...relics.entries, ...potions.entries, ...powers.entries].filter(({ spec }) => spec.unsure),
    ...[...monsters.entries, ...marks.entries].filter(({ unsure }) => unsure),
  ].map(({ name }) => name);
}

it.each([
  ['Spire 1', [spire1]],
  ['Spire 2', [STABLE, OLD_STABLE]],
])('the manual lists exactly what is unsure in %s', (title, contents) => {
  const section = sections.find((text) => text.startsWith(title))!;
  const listed = [...section.matchAll(/^\| (.+?) \| (?:Card|Relic|Potion|Power|Monster|Mark) \|/gm)].map(
    ([, name]) => name,
  );
  expect(listed.sort()).toEqual([...new Set(contents.flatMap(unsureIn))].sort());
});
