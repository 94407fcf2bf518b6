// The move rules against the moves that were logged in the real game.
import { describe, expect, it } from 'vitest';
import { END_TURN, perform, prepare } from '../../../../src/combat/actions.ts';
import { remove } from '../../../../src/combat/apply.ts';
import type { Content } from '../../../../src/combat/content.ts';
import type { Enemy } from '../../../../src/combat/creature.ts';
import type { Decider } from '../../../../src/combat/decider.ts';
import { dice } from '../../../../src/combat/dice.ts';
import type { Fight } from '../../../../src/combat/fight.ts';
import { addEnemy, atAscension, setMove, showFirstMove } from '../../../../src/combat/monster.ts';
import { oddsOfNextMove } from '../../../../src/combat/next-move.ts';
import { OLD_STABLE, STABLE } from '../../../../src/games/spire2/combat/content.ts';
import { stun } from '../../../../src/games/spire2/combat/monsters/reactions.ts';
import { SANDPIT } from '../../../../src/games/spire2/combat/powers/monsters.ts';
import { hasRecordings, recordedJson, recordedRows } from '../../../support/recordings.ts';
import { Scene } from '../../../support/scene.ts';

type Counts = Record<string, number>;
type Starters = { monster: string; opening?: string }[];
interface Listed {
  id: string;
  summons?: string[];
  lineups: { monsters: Starters }[];
}
interface Turn {
  moves: string[];
  then_stunned?: boolean;
}

const ENDLESS = 1_000_000;
const pairOf = (monster: string, move: unknown, next: unknown) => `${monster} ${move} ${next}`;
const encounters = (): Listed[] => Object.values(recordedJson('sts2-content/encounters.json').encounters);

function recordedPairs(): Counts {
  const { pairs } = recordedJson('sts2-move-pairs.json') as { pairs: Record<string, Record<string, Counts>> };
  const counts: Counts = {};
  for (const [monster, moves] of Object.entries(pairs))
    for (const [move, nexts] of Object.entries(moves))
      for (const [next, count] of Object.entries(nexts)) counts[pairOf(monster, move, next)] = count;
  return counts;
}

/** The game shows every stun under one id. */
const shownId = ({ move }: Enemy) => (move.id === 'STUN_MOVE' || move.id === 'DIZZY_MOVE' ? 'STUNNED' : move.id);

/** Plays a fight with no cards, and logs as the bot did. `rough` hits enemies at random, before and after it looks. */
function logFight({ lineups }: Listed, seed: number, turns: number, rough: boolean, counts: Counts) {
  const roll = dice(seed);
  const below = (count: number) => roll('other', Array(count));
  const decider: Decider = { roll, pick: ({ cards }) => cards.slice(0, 1) };
  const resolution = { decider };
  const { f } = new Scene(STABLE, { hp: ENDLESS, maxHp: ENDLESS, enemies: [] });
  prepare(f, resolution);
  for (const { monster, opening } of lineups[below(lineups.length)]!.monsters) {
    const enemy = addEnemy(f, STABLE.monsters.get(monster)!);
    if (opening) setMove(f, enemy, enemy.monster.moves.find(({ id }) => id === opening)!);
    else showFirstMove(f, enemy);
  }
  const starters = f.enemies;
  const force = 1 + below(6);
  const hit = (oneIn: number) => {
    for (const target of rough ? f.living : []) {
      if (below(oneIn) > 0) continue;
      const hits = 1 + below(6);
      const base = Math.ceil((target.maxHp * force) / 6 / hits);
      STABLE.rules.attack(f, { source: f.player, target, base, hits, card: undefined });
    }
  };
  // The bot took an Axebot's replacement for the same monster.
  const logged = new Map<Enemy | string, unknown>();
  for (let turn = 0; turn < turns && !f.result; turn++) {
    hit(6);
    for (const enemy of f.enemies.filter(({ alive, fallen }) => alive || fallen)) {
      const { id } = enemy.monster;
      const key = id === 'AXEBOT' ? id : enemy;
      const last = logged.get(key) ?? (starters.includes(enemy) || !rough ? undefined : 'UNSET_MOVE');
      const pair = pairOf(id, last, shownId(enemy));
      if (last) counts[pair] = (counts[pair] ?? 0) + 1;
      logged.set(key, shownId(enemy));
      remove(enemy, SANDPIT);
    }
    hit(3);
    f.player.block = rough ? 99 * below(2) : 0;
    if (!f.result) perform(f, END_TURN, resolution);
  }
}

/** Whether some run of picks shows one of each turn's moves. `me` has made its move of the turn before. */
function allows(f: Fight, me: Enemy, [turn, ...later]: Turn[], openings?: (string | undefined)[]): boolean {
  if (!turn) return true;
  const picks = oddsOfNextMove(f, me).map(({ move }) => move);
  const possible = openings?.flatMap((id) => (id ? me.monster.moves.filter((move) => move.id === id) : picks)) ?? picks;
  return possible.some((move) => {
    if (!turn.moves.includes(String(move.id))) return false;
    const next = me.copy();
    setMove(f, next, move);
    if (turn.then_stunned) stun(f, next);
    next.acted = true;
    next.turns++;
    return allows(f, next, later);
  });
}

describe.skipIf(!hasRecordings)('the logged moves', () => {
  it(
    'come up in play, but for the 17 where the logger lost track',
    { tags: 'long' },
    () => {
      const recorded = recordedPairs();
      const seen: Counts = {};
      const unseen = () => Object.keys(recorded).filter((pair) => !seen[pair]);
      for (const encounter of encounters()) {
        const { lineups, summons = [] } = encounter;
        const ids = [...lineups.flatMap(({ monsters }) => monsters.map(({ monster }) => monster)), ...summons];
        const own = unseen().filter((pair) => ids.includes(pair.split(' ')[0]!));
        for (let seed = 0; seed < 300 && own.some((pair) => !seen[pair]); seed++)
          logFight(encounter, seed, 14, seed > 0, seen);
      }
      expect(Object.fromEntries(unseen().map((pair) => [pair, recorded[pair]]))).toEqual({
        'PUNCH_CONSTRUCT READY_MOVE STRONG_PUNCH_MOVE': 2,
        'PUNCH_CONSTRUCT STRONG_PUNCH_MOVE STRONG_PUNCH_MOVE': 1,
        'TEST_SUBJECT BIG_POUNCE PHASE3_LACERATE_MOVE': 2,
        'TEST_SUBJECT MULTI_CLAW_MOVE BIG_POUNCE': 1,
        'TOUGH_EGG NIBBLE_MOVE HATCH_MOVE': 9,
        'TWO_TAILED_RAT DISEASE_BITE_MOVE DISEASE_BITE_MOVE': 1,
        'TWO_TAILED_RAT SCREECH_MOVE SCREECH_MOVE': 1,
      });
    },
    60_000,
  );

  it(
    'hold every step that an undisturbed monster takes, and at our odds',
    { tags: 'long' },
    () => {
      const recorded = recordedPairs();
      const sampled: Counts = {};
      const isLogged = (id: string) => Object.keys(recorded).some((pair) => pair.startsWith(`${id} `));
      // The fights' lengths were not logged, and odds that depend on earlier picks move a little with them.
      for (const [place, encounter] of encounters().entries()) {
        const draws = encounter.lineups.some(({ monsters }) =>
          monsters.some(({ monster }) =>
            STABLE.monsters.get(monster)!.pattern!.steps.some(({ moves }) => moves.length > 1),
          ),
        );
        for (let fight = 0; fight < (draws ? 1000 : 1); fight++)
          logFight(encounter, 1000 * place + fight, draws ? 2 + (fight % 5) : 14, false, sampled);
      }
      const novel = Object.keys(sampled).filter((pair) => !recorded[pair] && isLogged(pair.split(' ')[0]!));
      expect(novel).toEqual(['MYSTERIOUS_KNIGHT WAR_CHANT RAM_MOVE']);

      // These branch on who is alive, which depends on the bot's play.
      const byState = /^(FABRICATOR|OVICOPTER|TWO_TAILED_RAT|KNOWLEDGE_DEMON|LAGAVULIN_MATRIARCH|SLUMBERING_BEETLE) /;
      const rowOf = (pair: string) => pair.slice(0, pair.lastIndexOf(' '));
      const all = Object.keys(sampled);
      const rows = [...new Set(all.map(rowOf))].map((row) => all.filter((pair) => rowOf(pair) === row));
      const total = (counts: Counts, pairs: string[]) => pairs.reduce((sum, pair) => sum + (counts[pair] ?? 0), 0);
      const gaps: Counts = {};
      for (const pairs of rows) {
        const [ours, theirs] = [total(sampled, pairs), total(recorded, pairs)];
        if (pairs.length < 2 || theirs < 20 || byState.test(pairs[0]!)) continue;
        for (const pair of pairs) {
          const share = sampled[pair]! / ours;
          const error = Math.sqrt(share * (1 - share) * (1 / ours + 1 / theirs));
          gaps[pair] = Math.abs(recorded[pair]! / theirs - share) / error;
        }
      }
      expect(Object.keys(gaps).length).toBeGreaterThan(60);
      expect(Object.entries(gaps).filter(([, standardErrors]) => standardErrors > 3)).toEqual([]);
    },
    60_000,
  );

  it.each<Content>([STABLE, OLD_STABLE])('form sequences that $version allows, with HP in range', (content) => {
    const rows = recordedRows('sts2-move-sequences.jsonl');
    const listed = encounters();
    expect(rows).toHaveLength(52);
    for (const { run, floor, ascension, encounter, enemies } of rows) {
      const specs = enemies.map(({ id }: { id: string }) => ({ monster: id }));
      const { f } = new Scene(content, { ascension, enemies: specs });
      const starters = listed.find(({ id }) => id === encounter)!.lineups.flatMap(({ monsters }) => monsters);
      for (const [place, me] of f.enemies.entries()) {
        const { id, turns, max_hp: maxHp } = enemies[place];
        const openings = starters.filter(({ monster }) => monster === id).map(({ opening }) => opening);
        const where = `${run}, floor ${floor}, ${id}`;
        expect(allows(f, me, turns, openings.length > 0 ? openings : undefined), where).toBe(true);
        const range = [atAscension(ascension, me.monster.hp)].flat() as number[];
        expect(maxHp >= range[0]! && maxHp <= range.at(-1)!, where).toBe(true);
      }
    }
  });
});
