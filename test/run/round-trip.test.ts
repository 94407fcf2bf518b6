import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { RunFacts } from '../../src/games/api/run-facts.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { ALL_GAMES } from '../../src/games/index.ts';
import { overlay, runFrom } from '../../src/run/run.ts';
import { writeRunText } from '../../src/run/write-text.ts';
import { openStore } from '../../src/store/store.ts';
import { anyRun } from '../support/any-run.ts';
import { ask } from '../support/ask.ts';
import { scratchFolder } from '../terminal/scratch.ts';

const profile = { usual: {}, recent: {}, picks: [] };

/** A deck has no order. */
function comparable({
  origins: _,
  deckFloor: __,
  deck,
  ...facts
}: RunFacts & { origins?: object; deckFloor?: number }) {
  return { ...facts, deck: deck?.map((card) => JSON.stringify(Object.entries(card).sort())).sort() };
}

describe.each(ALL_GAMES)('$name', (game) => {
  async function expectSameAfterText(run: RunFacts) {
    const { reply, error } = await ask({ command: 'run', options: writeRunText(game, run) }, { profile });
    expect(error).toBeUndefined();
    const write = reply!.writes!.run!;
    expect(write.kind === 'start' && comparable(write.run)).toEqual(comparable(run));
  }

  it('reads back the text of any run', () =>
    fc.assert(fc.asyncProperty(anyRun(game), expectSameAfterText), { numRuns: 50 }));

  it('reads back every card, relic and potion', async () => {
    const { cards, relics, potions } = COMBAT_GAMES[game.id].contentFor().content;
    const tenFrom = <T>(entries: readonly T[], start: number) => entries.slice(start, start + 10);
    for (let start = 0; start < cards.entries.length; start += 10)
      await expectSameAfterText({
        game: game.id,
        character: game.characters.entries[1]!.id,
        deck: tenFrom(cards.entries, start).map(({ id }) => ({ id, upgrades: 0 })),
        relics: tenFrom(relics.entries, start).map(({ id }) => ({ id })),
        potions: tenFrom(potions.entries, start).map(({ id }) => id),
      });
  });

  it('gets any run back from the store, after a restart', () => {
    const folder = scratchFolder();
    const runs = fc.sample(anyRun(game), 100).map((facts) => overlay(runFrom('save', { ...facts, rooms: ['1c'] })));
    const before = openStore(folder);
    for (const [player, run] of runs.entries()) before.write(`${player}`, { run: { kind: 'start', run } });
    before.close();
    const after = openStore(folder);
    onTestFinished(() => after.close());
    expect(runs.map((_, player) => after.profileOf(`${player}`, false).remembered?.run)).toStrictEqual(runs);
  });
});
