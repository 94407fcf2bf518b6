// What a written position must say so that reading it fills in nothing that is not there.

import { tallied } from '../../combat/apply.ts';
import type { Fight } from '../../combat/fight.ts';
import type { FightSetup } from '../../combat/setup.ts';
import type { Game } from '../../games/api/game.ts';
import type { Stock, TypingFacts } from '../../games/api/typing.ts';
import { COMBAT_GAMES } from '../../games/combat-games.ts';
import { ALL_GAMES } from '../../games/index.ts';
import { holdsStarter } from '../../run/text/character.ts';
import { workedOutTallies } from './counts.ts';
import { replay } from './played.ts';

function gameOf({ arena }: Fight): Game {
  return ALL_GAMES.find(({ id }) => COMBAT_GAMES[id].contentFor().content.rules === arena.content.rules)!;
}

/** As it will be read: with no turn if it is the first, the living alone, and no list of the cards played. */
function setupOf(f: Fight): FightSetup {
  const { content, character, ascension, floor, room } = f.arena;
  const { hp, maxHp, powers } = f.player;
  const { hand, draw, discard, exhaust, orbs, orbSlots } = f;
  return {
    ...{ content, character, ascension, floor, room, hp, maxHp, powers, hand, draw, discard, exhaust, orbs, orbSlots },
    turn: f.turn > 1 ? f.turn : undefined,
    relics: f.relics.map(({ power }) => ({ relic: power })),
    enemies: f.enemies.filter(({ alive, fallen }) => alive || fallen),
  };
}

export function writeMissingStarter(f: Fight): string | undefined {
  const game = gameOf(f);
  const ids = f.relics.map(({ power }) => power.id);
  const character = game.characters.get(f.arena.character)!;
  return holdsStarter(COMBAT_GAMES[game.id], character, ids) ? undefined : 'no starting relic';
}

function missingStocks(facts: TypingFacts, setup: FightSetup): Stock[] {
  const lacking = facts.stocks.filter((stock) => !setup.powers?.some(({ power }) => power === stock.power));
  if (lacking.length === 0) return [];
  const { opening, now } = replay(facts, setup);
  return lacking.filter(({ power }) => opening.player.has(power) || now.player.has(power));
}

/** `Osty 0`, and the counts that reading would not work out. One that was a guess thus stays one. */
export function writeCounts(f: Fight): string[] {
  const facts = COMBAT_GAMES[gameOf(f).id];
  const setup = setupOf(f);
  const gone = missingStocks(facts, setup);
  const worked = workedOutTallies(facts, setup);
  // Before the deal, the turn's start has not been played out in full.
  const awaitsDeal = f.hand.length === 0 && f.cardsPlayed === 0;
  const differing = facts.tallies.entries.filter((tally) => {
    const expected = worked.find(({ power }) => power === tally)?.amount ?? 0;
    return awaitsDeal ? tallied(f, tally) > expected : tallied(f, tally) !== expected;
  });
  return [
    ...gone.map(({ power }) => `${power.name} 0`),
    ...differing.map((tally) => `${tally.name} ${tallied(f, tally)}`),
  ];
}
