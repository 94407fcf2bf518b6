import { describe, expect, it } from 'vitest';
import { END_TURN, perform, prepare } from '../../../../src/combat/actions.ts';
import { dice } from '../../../../src/combat/dice.ts';
import { addEnemy, showFirstMove } from '../../../../src/combat/monster.ts';
import { MONSTERS } from '../../../../src/games/spire1/combat/monsters/index.ts';
import { scene } from '../../../support/spire1-scene.ts';

const HP = 1_000_000;

function opening(name: string, ascension: number) {
  const s = scene({ enemies: [], hp: HP, maxHp: HP, ascension });
  prepare(s.f, s.resolution());
  const enemy = addEnemy(s.f, MONSTERS.find((monster) => monster.name === name)!);
  showFirstMove(s.f, enemy);
  return { s, enemy };
}

describe('monsters', () => {
  it('are 65, with distinct names and move names', () => {
    expect(new Set(MONSTERS.map(({ name }) => name)).size).toBe(65);
    for (const { moves } of MONSTERS) expect(new Set(moves.map(({ name }) => name)).size).toBe(moves.length);
  });

  it.each<[string, number, string]>([
    ['Cultist', 0, 'Incantation, Dark Strike, Dark Strike'],
    ['Acid Slime (S)', 17, 'Lick, Tackle, Lick'],
    ['Looter', 0, 'Mug, Mug, Lunge, Smoke Bomb, Escape'],
    ['Shield Gremlin', 0, 'Protect, Shield Bash, Shield Bash'],
    ['Gremlin Wizard', 0, 'Charging, Charging, Ultimate Blast, Charging, Charging, Charging, Ultimate Blast'],
    ['Gremlin Wizard', 17, 'Charging, Charging, Ultimate Blast, Ultimate Blast'],
    ['Gremlin Nob', 18, 'Bellow, Skull Bash, Rush, Rush, Skull Bash'],
    ['Lagavulin', 0, 'Sleep, Sleep, Sleep, Attack, Attack, Siphon Soul, Attack'],
    ['Sentry', 0, 'Bolt, Beam, Bolt'],
    ['Slime Boss', 0, 'Goop Spray, Preparing, Slam, Goop Spray'],
    ['The Guardian', 0, 'Charging Up, Fierce Bash, Vent Steam, Whirlwind, Charging Up'],
    ['Hexaghost', 0, 'Activate, Divider, Sear, Tackle, Sear, Inflame, Tackle, Sear, Inferno, Sear'],
    ['Spheric Guardian', 0, 'Activate, Attack Debuff, Slam, Harden, Slam'],
    ['Chosen', 0, 'Poke, Hex, Debilitate, Zap, Debilitate'],
    ['Bronze Automaton', 19, 'Spawn Orbs, Flail, Boost, Flail, Boost, Hyper Beam, Boost, Flail'],
    ['The Collector', 0, 'Spawn, Fireball, Fireball, Mega Debuff, Fireball'],
    ['The Champ', 0, 'Heavy Slash, Face Slap, Heavy Slash, Taunt'],
    ['Romeo', 17, 'Mock, Agonizing Slash, Cross Slash, Cross Slash, Agonizing Slash'],
    ['Exploder', 0, 'Slam, Slam, Explode'],
    ['Giant Head', 18, 'Glare, Glare, Count, It Is Time, It Is Time'],
    ['Spire Shield', 0, 'Bash, Fortify, Smash, Bash'],
    ['Spire Spear', 0, 'Burn Strike, Skewer, Burn Strike, Piercer, Skewer'],
    ['Corrupt Heart', 0, 'Debilitate, Blood Shots, Echo, Buff, Blood Shots'],
  ])('%s at ascension %i, when every roll takes its first option', (name, ascension, order) => {
    const { s, enemy } = opening(name, ascension);
    const shown = order.split(', ').map(() => {
      const { name: intent } = enemy.move;
      s.f.player.hp = 5000;
      s.end();
      return intent;
    });
    expect(shown.join(', ')).toBe(order);
  });

  it.each(MONSTERS.map(({ name }) => name))('%s finds its own moves from an intent that fits none', (monster) => {
    for (const [seed, attack] of [undefined, 17, undefined, 3].entries()) {
      const s = scene({
        enemies: [{ monster, attack }, {}],
        hp: HP,
        maxHp: HP,
        ascension: seed < 2 ? 0 : 20,
        turn: 1 + 3 * seed,
      });
      const enemy = s.enemy();
      enemy.monster.infer?.(s.f, enemy);
      const decider = { ...s.resolution().decider, roll: dice(seed) };
      for (let turn = 0; turn < 12 && enemy.alive; turn++) {
        s.f.player.hp = 50_000;
        perform(s.f, END_TURN, { decider });
        if (enemy.alive) expect(enemy.monster.moves).toContain(enemy.move);
      }
    }
  });
});
