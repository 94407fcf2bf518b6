import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { END_TURN, legalActions, perform } from '../../src/combat/actions.ts';
import type { Fight } from '../../src/combat/fight.ts';
import { HAND_LIMIT, PILES } from '../../src/combat/piles.ts';
import { Held, power } from '../../src/combat/power.ts';
import { GAMES } from '../../src/games/index.ts';
import { content as spire1 } from '../../src/games/spire1/combat/content.ts';
import { OLD_STABLE, STABLE } from '../../src/games/spire2/combat/content.ts';
import { madeUpFight, randomly } from '../support/made-up.ts';

/** Cards in a pile, or held by a thief. */
const cardCount = (f: Fight) =>
  PILES.reduce((sum, pile) => sum + f[pile].length, 0) +
  f.enemies.filter(({ alive }) => alive).flatMap(({ powers }) => powers.filter(({ card }) => card)).length;

/** Keeps count of the cards that come into the fight and of those that leave it, by the rules that say so. */
function audit(f: Fight) {
  const ledger = { change: 0 };
  const watcher = power({
    name: 'Audit',
    cardCreated: () => void ledger.change++,
    cardRemoved: () => void ledger.change--,
  });
  f.arena.watch(new Held(watcher, 1));
  return ledger;
}

const WORLDS = [
  ['Spire 1', GAMES[1], spire1],
  ['Spire 2', GAMES[2], STABLE],
  ['Spire 2 v0.107.1', GAMES[2], OLD_STABLE],
] as const;

describe.each(WORLDS)('random legal play in %s', (_, game, content) => {
  const characters = game.characters.entries.filter(({ id }) =>
    content.cards.entries.some(({ owner }) => owner === id),
  );

  it.each(characters)('never throws, hangs or loses a card as the $name', { tags: 'long' }, (character) => {
    fc.assert(
      fc.property(fc.noShrink(fc.nat()), fc.noShrink(fc.noBias(fc.integer({ min: 3, max: 48 }))), (seed, floor) => {
        const f = madeUpFight(content, character, floor, seed, 4);
        const { unit, any, decider } = randomly(seed + 1);
        const ledger = audit(f);
        const start = cardCount(f);
        for (let step = 0; step < 80 && !f.result; step++) {
          const actions = legalActions(f);
          const action = actions.length === 0 || unit() < 0.05 ? END_TURN : any(actions);
          const what =
            action.kind === 'card'
              ? f.hand[action.place]!.name
              : (f.potions[action.place]?.name ?? 'the end of the turn');
          perform(f, action, { decider });
          const numbers = [
            f.energy,
            ...[f.player, ...f.enemies].flatMap(({ hp, block, powers }) => [
              hp,
              block,
              ...powers.map(({ amount }) => Math.abs(amount)),
            ]),
          ];
          if (!numbers.every((number) => Number.isInteger(number) && number >= 0) || f.hand.length > HAND_LIMIT)
            expect.fail(`${what} left ${numbers}`);
          if (!f.result && cardCount(f) !== start + ledger.change)
            expect.fail(
              `${what} changed the cards by ${cardCount(f) - start - ledger.change} against ${f.enemies.map(({ monster }) => monster.name)}`,
            );
        }
      }),
      { numRuns: Number(process.env.FIGHTS ?? 150) },
    );
  });
});
