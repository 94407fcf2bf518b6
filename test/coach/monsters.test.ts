import { describe, expect, it } from 'vitest';
import { suspectsOf } from '../../src/coach/monsters.ts';
import { dice } from '../../src/combat/dice.ts';
import { begin } from '../../src/combat/encounter.ts';
import { shownDamage } from '../../src/combat/monster.ts';
import { makeFight } from '../../src/combat/setup.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { ALL_GAMES, GAMES } from '../../src/games/index.ts';
import { footOf } from '../../src/run/act.ts';
import { plainPick } from '../../src/solver/greedy.ts';
import { hasRecordings, recordedRows } from '../support/recordings.ts';
import { isLiving, type Transition } from '../support/replay-spire1.ts';
import { type Step, versionOf } from '../support/replay-spire2.ts';

const SETUP = { seed: 'WHALE', character: 'IRONCLAD', ascension: 0, players: 1, platform: 'pc' } as const;

it.each(ALL_GAMES)("tells each of $name's fights from its first turn", { tags: 'long' }, (game) => {
  const { encounters, contentFor } = COMBAT_GAMES[game.id];
  const { content } = contentFor();
  const missed = encounters.entries.flatMap((encounter) =>
    [0, game.maxAscension].flatMap((ascension) => {
      const { act, room } = encounter;
      const bossFloor = game.actMap({ ...SETUP, version: game.mapVersions[0] }, act).rooms.at(-1)!.floor;
      const floor = room === 'boss' || act > 3 ? bossFloor : footOf(game, act) + 7;
      const f = makeFight({ content, ascension, floor, room, character: 'IRONCLAD', hp: 80, maxHp: 80 });
      begin(f, encounter, { decider: { roll: dice(ascension), pick: plainPick } });
      const shown = f.living.map((enemy) => ({
        hp: [enemy.hp, enemy.maxHp] as const,
        ...(enemy.attacks && { attack: shownDamage(f, enemy), hits: enemy.hits }),
      }));
      const names = f.living.map(({ monster }) => monster.name).join();
      const suspects = suspectsOf(game, { floor, ascension }, shown);
      const found = suspects.map(({ monsters }) => monsters.map(({ name }) => name).join());
      return found.includes(names) ? [] : [`${encounter.name} at ${ascension} as ${found} ${JSON.stringify(shown)}`];
    }),
  );
  expect(missed).toEqual([]);
});

describe.skipIf(!hasRecordings)('recorded turns', () => {
  interface Turn {
    run: Parameters<typeof suspectsOf>[1];
    enemies: { id: string; hp: readonly [number, number]; attack?: number; hits?: number }[];
  }

  function spire1Turn({ game_state: state }: Transition['before']): Turn {
    const enemies = state.combat_state.monsters.filter(isLiving).map((monster) => ({
      id: monster.id,
      hp: [monster.current_hp, monster.max_hp] as const,
      ...(monster.intent?.includes('ATTACK') && { attack: monster.move_adjusted_damage, hits: monster.move_hits }),
    }));
    return { run: { floor: state.floor, ascension: state.ascension_level }, enemies } as Turn;
  }

  function spire2Turn(step: Step): Turn {
    const enemies = step.before.enemies.map(({ id, hp, max_hp, intents }) => {
      const attack = intents.find(({ damage }) => damage !== undefined);
      return { id, hp: [hp, max_hp] as const, attack: attack?.damage, hits: attack?.hits };
    });
    const run = { floor: step.floor ?? undefined, ascension: step.ascension ?? undefined, version: versionOf(step) };
    return { run, enemies: enemies.filter(({ hp }) => hp[0] > 0) };
  }

  // The points were set on these same turns, so this guards against a change and measures no accuracy.
  const TURNS = {
    1: () =>
      recordedRows('sts1-transitions.jsonl.gz')
        .filter(({ unknown }) => !unknown.includes('intents'))
        .map(({ before }) => spire1Turn(before)),
    2: () => recordedRows('sts2-transitions.jsonl.gz').map(spire2Turn),
  };

  it.each([1, 2] as const)('seldom names the wrong monsters in Spire %i', { tags: 'long' }, (id) => {
    const keyOf = ({ run, enemies }: Turn) => JSON.stringify([run, enemies.map(({ hp, attack }) => [hp[1], attack])]);
    const turns = [...new Map(TURNS[id]().map((turn) => [keyOf(turn), turn])).values()];
    const count = { named: 0, offered: 0, unnamed: 0, wrong: 0 };
    for (const { run, enemies } of turns) {
      const suspects = suspectsOf(GAMES[id], run, enemies).map(({ monsters }) => monsters.map((it) => it.id).join());
      const isAmong = suspects.includes(enemies.map((enemy) => enemy.id).join());
      if (suspects.length === 1) count[isAmong ? 'named' : 'wrong']++;
      else count[isAmong ? 'offered' : 'unnamed']++;
    }
    expect(count.wrong / turns.length).toBeLessThan(0.03);
    expect((count.named + count.offered) / turns.length).toBeGreaterThan(0.85);
  });
});
