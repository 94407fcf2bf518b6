// The fights of recorded Spire 2 runs, each with the deck and relics that were brought to it.
import type { Encounter } from '../../src/combat/encounter.ts';
import { hashOfId } from '../../src/combat/hash.ts';
import type { DeckCard } from '../../src/games/api/run-facts.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { openFight, type ReadyRun } from '../../src/run/open-fight.ts';
import { type Method, playerOf } from '../../src/solver/players.ts';
import { FITTED_RACE } from '../../src/solver/race/evaluator.ts';
import { playFight } from '../../src/solver/self-play.ts';
import { recordedRows } from './recordings.ts';

const FIRST_MINOR_VERSION = 103;

export interface DecisionFight {
  readonly label: string;
  readonly id: string;
  readonly encounter?: Encounter;
  readonly floor: number;
  readonly run: ReadyRun;
}

/** From `WHIRLWIND+1@MOMENTUM:5`. */
function deckCard(written: string): DeckCard {
  const [, id = '', upgrades = 0, mark, amount = 1] = /^([^+@]+)(?:\+(\d+))?(?:@([^:]+)(?::(-?\d+))?)?$/.exec(written)!;
  return { id, upgrades: Number(upgrades), enchantment: mark ? { id: mark, amount: Number(amount) } : undefined };
}

function changed(held: readonly string[], { gain = [], lose = [] }: { gain?: string[]; lose?: string[] } = {}) {
  const left = [...held];
  for (const id of lose) if (left.includes(id)) left.splice(left.indexOf(id), 1);
  return [...left, ...gain];
}

export function decisionFights(): DecisionFight[] {
  const fights: DecisionFight[] = [];
  for (const { id: name, version, character, ascension, start, floors } of recordedRows('sts2-decisions.jsonl.gz')) {
    if (Number(version.split('.')[1]) < FIRST_MINOR_VERSION) continue;
    let deck: string[] = start.deck;
    let relics: string[] = start.relics;
    for (const { floor, hp, maxHp, ...room } of floors) {
      for (const { id } of room.fights ?? []) {
        const held = { deck: deck.map(deckCard), relics: relics.map((id) => ({ id })), potions: room.potions?.used };
        const run: ReadyRun = { game: 2, version, character, ascension, hp, maxHp, ...held };
        // Before v0.111 the three dummies share an id.
        const encounter =
          COMBAT_GAMES[2].encounters.exact(`ENCOUNTER.${id}`)[0] ?? COMBAT_GAMES[2].encounters.exact(id)[0];
        fights.push({ label: `${name} floor ${floor} ${id}`, id, encounter, floor, run });
      }
      deck = changed(deck, room.cards);
      relics = changed(relics, room.relics);
    }
  }
  return fights;
}

export interface Ending {
  readonly kind: 'won' | 'lost' | 'turn limit' | 'fault' | 'no encounter';
  /** Ids that the table lacks. The fight was played without them. */
  readonly lacking: readonly string[];
  readonly fault?: unknown;
}

export function playOut({ label, encounter, floor, run }: DecisionFight, method: Method = 'greedy'): Ending {
  if (!encounter) return { kind: 'no encounter', lacking: [] };
  try {
    const { setup, unmodelled: lacking } = openFight(run, { room: encounter.room, floor });
    const { won, unfinished, hpLost, damage } = playFight(
      setup,
      encounter,
      playerOf(method, FITTED_RACE),
      hashOfId(label),
    );
    if (!Number.isInteger(hpLost) || !Number.isInteger(damage))
      throw new Error(`Lost ${hpLost} HP to ${damage} damage`);
    if (unfinished) return { kind: 'turn limit', lacking };
    return { kind: won ? 'won' : 'lost', lacking };
  } catch (fault) {
    return { kind: 'fault', lacking: [], fault };
  }
}
