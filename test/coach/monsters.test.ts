import { expect, it } from 'vitest';
import { suspectsOf } from '../../src/coach/monsters.ts';
import { dice } from '../../src/combat/dice.ts';
import { begin } from '../../src/combat/encounter.ts';
import { shownDamage } from '../../src/combat/monster.ts';
import { makeFight } from '../../src/combat/setup.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { ALL_GAMES } from '../../src/games/index.ts';
import { footOf } from '../../src/run/act.ts';
import { plainPick } from '../../src/solver/greedy.ts';

const SETUP = { seed: 'WHALE', character: 'IRONCLAD', ascension: 0, players: 1, platform: 'pc' } as const;

it.each(ALL_GAMES)("tells each of $name's fights from its first turn", (game) => {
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
