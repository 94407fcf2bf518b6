import type { Content } from '../../combat/content.ts';
import { Enemy } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import { atAscension, IDLE, type Monster, UNNAMED } from '../../combat/monster.ts';
import { type FightSetup, makeFight } from '../../combat/setup.ts';
import { listOf } from '../../input/text.ts';
import { Draft, LIMITS, STATS, type TypedEnemy, within } from './draft.ts';
import { fitIntent } from './intent.ts';
import { builtInPowers, endsOf, namePower, settlePowers } from './powers.ts';
import type { Lexicon } from './scan.ts';
import { hasIntent } from './scan-enemy.ts';

const UNSTATED_HP = 999;

/** Its name or, where two monsters share one, a nickname that tells them apart. */
export function nameMonster({ monsters }: Content, { id, name }: Monster): string {
  if (monsters.exact(name).length < 2) return name;
  const coloured = ['Red', 'Green', 'Blue'].map((colour) => `${colour} ${name}`);
  return coloured.find((each) => monsters.exact(each)[0]?.id === id) ?? id;
}

const isTypedInFull = ({ block, powers }: TypedEnemy): boolean => block !== undefined || powers.length > 0;

function makeEnemy(draft: Draft, lexicon: Lexicon, setup: FightSetup, typed: TypedEnemy, monster: Monster): Enemy {
  const { name } = monster;
  const [least, most] = monster === UNNAMED ? [0, UNSTATED_HP] : endsOf(atAscension(setup.ascension, monster.hp));
  const hp = typed.state ? 0 : within(`${name}'s HP`, typed.hp ?? most, 0);
  const maxHp = within(`${name}'s maximum HP`, typed.maxHp ?? Math.max(1, hp, least), Math.max(1, hp));
  const enemy = new Enemy(monster, IDLE, hp, maxHp);
  enemy.alive = hp > 0;
  enemy.fallen = typed.state === 'fallen';
  enemy.block = typed.block ?? 0;
  if (enemy.alive && typed.hp === undefined) draft.warnings.add(`${name}'s HP was not given, so I took it as ${hp}.`);
  if (isTypedInFull(typed)) {
    const builtIn = builtInPowers(monster, setup.ascension, 0);
    enemy.powers = settlePowers(draft, lexicon, typed.powers, { character: setup.character, builtIn });
  } else if (enemy.alive) {
    enemy.powers = builtInPowers(monster, setup.ascension, maxHp - hp);
  }
  return enemy;
}

/** The monsters that fit best what was typed, by intent and then by HP. */
function likeliestMonsters(f: Fight, typed: TypedEnemy, make: (monster: Monster) => Enemy): readonly Monster[] {
  if (typed.monsters.length < 2) return [typed.monsters[0] ?? UNNAMED];
  const scores = typed.monsters.map((monster) => {
    const { move, levels } = fitIntent(f, make(monster), typed);
    const ends = [0, STATS.ascension[1]].flatMap((level) => endsOf(atAscension(level, monster.hp)));
    const size = typed.maxHp ?? typed.hp ?? 0;
    const byIntent = levels.includes(f.arena.ascension)
      ? 3
      : levels.length > 0
        ? 2
        : Number(monster.moves.includes(move));
    const byHp = size > Math.max(...ends) ? -20 : size >= Math.min(...ends) ? (typed.maxHp ? 3 : 1) : 0;
    return byIntent * 2 + byHp;
  });
  return typed.monsters.filter((_, place) => scores[place] === Math.max(...scores));
}

/** The monster's own guesses never overrule what was typed. */
function keepWhatWasTyped(draft: Draft, enemy: Enemy, before: Enemy, typed: TypedEnemy): void {
  const { monster, powers, move, damage, maxHp } = before;
  // A power that explains the intent's number has to stay with the base that was found for it.
  if (isTypedInFull(typed) && enemy.damage === damage) enemy.powers = powers;
  if (typed.move === move.name) enemy.move = move;
  if (typed.maxHp !== undefined) enemy.maxHp = maxHp;
  if (typed.memory) enemy.memory = typed.memory.slice(0, LIMITS.held).map((n) => within('Memory', n, -LIMITS.number));
  const given = enemy.powers.filter((held) => !isTypedInFull(typed) || !powers.includes(held));
  if (given.length > 0) draft.assumptions.add(`I gave ${monster.name} its ${listOf(given.map(namePower))}.`);
}

export interface Lineup {
  readonly enemies: readonly Enemy[];
  readonly unknownIntents: readonly number[];
  /** For each attack that a move explains, the ascensions at which it does. */
  readonly levels: readonly (readonly number[])[];
}

/** `setup` has all but the enemies, since the player's powers and relics bear on what an intent shows. */
export function settleEnemies(draft: Draft, lexicon: Lexicon, typed: readonly TypedEnemy[], setup: FightSetup): Lineup {
  within('The number of enemies', typed.length, 1, LIMITS.enemies);
  const empty = makeFight({ ...setup, enemies: [] });
  const enemies = typed.map((each) => {
    if (typeof each.attack === 'object') {
      within('An attack', each.attack.damage, 0);
      within("An attack's hits", each.attack.hits, 1, LIMITS.hits);
    }
    const trial = (monster: Monster): Enemy => {
      const enemy = makeEnemy(new Draft(), lexicon, setup, each, monster);
      for (const { power } of enemy.powers) empty.arena.hear(power);
      return enemy;
    };
    const [monster = UNNAMED, ...rivals] = likeliestMonsters(empty, each, trial);
    if (rivals.length > 0)
      draft.assumptions.add(`Several monsters fit, and I took the ${nameMonster(lexicon, monster)}.`);
    return makeEnemy(draft, lexicon, setup, each, monster);
  });
  const f = makeFight({ ...setup, enemies });
  const unknownIntents: number[] = [];
  const levels = f.enemies.map((enemy, place) => {
    const each = typed[place]!;
    const { move, damage, hits, levels: fitting, assumption } = fitIntent(f, enemy, each);
    Object.assign(enemy, { move, damage, hits });
    if (assumption) draft.assumptions.add(assumption);
    if (enemy.alive && (!hasIntent(each) || (each.attack && move === IDLE))) unknownIntents.push(place);
    return fitting;
  });
  const before = f.copy().enemies;
  for (const enemy of f.enemies) enemy.monster.infer?.(f, enemy);
  for (const [place, enemy] of f.enemies.entries()) keepWhatWasTyped(draft, enemy, before[place]!, typed[place]!);
  return { enemies: f.enemies, unknownIntents, levels: levels.filter((fitting) => fitting.length > 0) };
}
