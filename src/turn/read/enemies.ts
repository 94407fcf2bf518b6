import { Enemy } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import { atAscension, IDLE, type Monster, STUNNED, UNNAMED } from '../../combat/monster.ts';
import { bitOf } from '../../combat/move-rules.ts';
import type { Held } from '../../combat/power.ts';
import { type FightSetup, makeFight } from '../../combat/setup.ts';
import { listOf } from '../../input/text.ts';
import { Draft, LIMITS, type TypedEnemy, within } from '../../run/text/draft.ts';
import { type Ungrouped, ungroup, withTheRest } from '../../run/text/groups.ts';
import type { Lexicon } from '../../run/text/scan.ts';
import { hasIntent } from '../../run/text/scan-enemy.ts';
import { readHistory } from './history.ts';
import { fitIntent } from './intent.ts';
import { areMetTogether, checkAttack, checkHp, checkLineUp, startingHp } from './plausible.ts';
import { builtInPowers, endsOf, namePower, powerMeant, settlePowers } from './powers.ts';

const UNSTATED_HP = 999;

interface Reader {
  readonly lexicon: Lexicon;
  readonly setup: FightSetup;
  readonly batch: boolean;
}

/** A script that gives an enemy's Block lists all of its powers too. A player lists only what has changed. */
const isTypedInFull = ({ batch }: Reader, { block }: TypedEnemy): boolean => batch && block !== undefined;

/** Tells whether the text speaks of a power, if only to give it as 0. */
function mentionsOf({ lexicon, setup }: Reader, typed: TypedEnemy, monster: Monster): (held: Held) => boolean {
  const builtIn = builtInPowers(monster, setup.ascension, 0);
  const meant = typed.powers.map((each) => powerMeant(lexicon, each, builtIn));
  return ({ power }) => meant.includes(power);
}

/** Whether what is typed on the enemy could not be there if it still had this power. */
function isShownSpent({ power: { name } }: Held, { monster, powers, block }: Enemy): boolean {
  if (name === 'Artifact')
    return powers.some(({ power, amount }) => (power.spec.signed ? amount < 0 : power.spec.debuff));
  if (name === 'Curl Up') return block > 0 && !monster.moves.some(({ shows }) => shows?.includes('defend'));
  return false;
}

function makeEnemy(draft: Draft, reader: Reader, typed: TypedEnemy, monster: Monster): Enemy {
  const { lexicon, setup } = reader;
  const { name } = monster;
  const [least, most] = monster === UNNAMED ? [0, UNSTATED_HP] : endsOf(atAscension(setup.ascension, monster.hp));
  const hp = typed.state ? 0 : within(`${name}'s HP`, typed.hp ?? most, 0);
  const maxHp = within(`${name}'s maximum HP`, typed.maxHp ?? Math.max(1, hp, least), Math.max(1, hp));
  const enemy = new Enemy(monster, IDLE, hp, maxHp);
  enemy.alive = hp > 0;
  enemy.fallen = typed.state === 'fallen';
  enemy.block = typed.block ?? 0;
  readHistory(enemy, typed);
  if (enemy.alive && typed.hp === undefined) draft.warnings.add(`${name}'s HP was not given, so I took it as ${hp}.`);
  const builtIn = builtInPowers(monster, setup.ascension, 0);
  enemy.powers = settlePowers(draft, lexicon, typed.powers, { character: setup.character, builtIn });
  if (!enemy.alive || isTypedInFull(reader, typed)) return enemy;

  const isMentioned = mentionsOf(reader, typed, monster);
  const unsaid = builtInPowers(monster, setup.ascension, maxHp - hp).filter((held) => !isMentioned(held));
  const spent = unsaid.filter((held) => isShownSpent(held, enemy));
  for (const { power } of spent) draft.assumptions.add(`I took ${name}'s ${power.name} as spent.`);
  enemy.powers = [...unsaid.filter((held) => !spent.includes(held)), ...enemy.powers];
  return enemy;
}

/** The monsters that fit best what was typed, by intent and then by HP. */
function likeliestMonsters(fights: readonly Fight[], reader: Reader, typed: TypedEnemy): readonly Monster[] {
  if (typed.monsters.length < 2) return [typed.monsters[0] ?? UNNAMED];
  const scoreIn = (f: Fight, monster: Monster): number => {
    const trial = makeEnemy(new Draft(), reader, typed, monster);
    for (const { power } of trial.powers) f.arena.hear(power);
    const { move, levels } = fitIntent(f, trial, typed);
    const [least, most] = startingHp(monster);
    const size = typed.maxHp ?? typed.hp ?? 0;
    const byIntent = levels.includes(f.arena.ascension)
      ? 3
      : levels.length > 0
        ? 2
        : Number(monster.moves.includes(move));
    const byHp = size > most ? -20 : size >= least ? (typed.maxHp ? 3 : 1) : 0;
    return byIntent * 2 + byHp;
  };
  const scores = typed.monsters.map((monster) => Math.max(...fights.map((f) => scoreIn(f, monster))));
  return typed.monsters.filter((_, place) => scores[place] === Math.max(...scores));
}

/** Parts that share a name are listed from left to right. */
function inLineOrder({ lineUps }: Lexicon, parts: readonly Monster[]): Monster[] {
  const order = lineUps.entries.flatMap(({ places }) => places.flat());
  return parts.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}

/** Leaves each enemy one monster. Among those that fit equally, one that is met with the others wins. */
function pickMonsters(draft: Draft, reader: Reader, { enemies: typed, whole }: Ungrouped): TypedEnemy[] {
  const { lexicon, setup } = reader;
  // The rest of an encounter may bear on an intent, as in a Back Attack.
  const members = (whole?.places ?? []).flatMap(([id]) => lexicon.monsters.get(id!) ?? []);
  const others = members.map((monster) => new Enemy(monster, IDLE, 1, 1));
  const fights = (whole ? [[], others] : [[]]).map((enemies) => makeFight({ ...setup, enemies }));
  const choices = typed.map((each) => likeliestMonsters(fights, reader, each));
  return typed.map((each, place) => {
    const tied = choices[place]!;
    const met = tied.length > 1 ? tied.filter((one) => areMetTogether(lexicon, choices.with(place, [one]))) : [];
    const best = met.length > 0 ? met : tied;
    const alike = best.every(({ name }) => name === best[0]!.name);
    const monster = (alike && best.length > 1 ? inLineOrder(lexicon, best) : best)[0]!;
    if (!alike) draft.assumptions.add(`Several monsters fit, and I took the ${monster.name}.`);
    choices[place] = [monster];
    return { ...each, monsters: [monster] };
  });
}

/** The monster's own guesses never overrule what was typed. */
function keepWhatWasTyped(draft: Draft, reader: Reader, enemy: Enemy, before: Enemy, typed: TypedEnemy): void {
  const { monster, powers, move, damage, maxHp } = before;
  const isSaid = isTypedInFull(reader, typed) ? () => true : mentionsOf(reader, typed, monster);
  // A power that explains the intent's number has to stay with the base that was found for it.
  const explains = ({ power }: Held): boolean => enemy.damage !== damage && !before.has(power);
  const given = enemy.powers.filter((held) => !isSaid(held) || explains(held));
  enemy.powers = [...given, ...powers.filter(isSaid)];
  if (typed.move === move.name) enemy.move = move;
  enemy.used |= bitOf(enemy, enemy.move);
  if (typed.maxHp !== undefined) enemy.maxHp = maxHp;
  if (typed.memory) enemy.memory = typed.memory.slice(0, LIMITS.held).map((n) => within('Memory', n, -LIMITS.number));
  if (given.length > 0) draft.assumptions.add(`I gave ${monster.name} its ${listOf(given.map(namePower))}.`);
}

function noteUsualLoot(draft: Draft, f: Fight, enemy: Enemy): void {
  const { loot, name } = enemy.monster;
  if (!loot || enemy.has(loot.power) || !enemy.move.shows?.includes('escape')) return;
  draft.assumptions.add(
    `I took it that ${name} holds ${loot.usual(f, enemy)} gold. Type the real sum after its intent.`,
  );
}

export interface Lineup {
  readonly enemies: readonly Enemy[];
  readonly unknownIntents: readonly number[];
  /** For each attack that a move explains, the ascensions at which it does. */
  readonly levels: readonly (readonly number[])[];
}

/** `setup` has all but the enemies, since the player's powers and relics bear on what an intent shows. */
export function settleEnemies(
  draft: Draft,
  lexicon: Lexicon,
  listed: readonly TypedEnemy[],
  setup: FightSetup,
  batch = false,
): Lineup {
  within('The number of enemies', listed.length, 1, LIMITS.enemies);
  for (const { attack } of listed) {
    if (typeof attack !== 'object') continue;
    within('An attack', attack.damage, 0);
    within("An attack's hits", attack.hits, 1, LIMITS.hits);
  }
  const reader = { lexicon, setup, batch };
  const described = ungroup(lexicon, listed);
  const picked = pickMonsters(draft, reader, described);
  const typed = described.whole ? withTheRest(draft, lexicon, described.whole, picked) : picked;
  const f = makeFight({ ...setup, enemies: typed.map((each) => makeEnemy(draft, reader, each, each.monsters[0]!)) });
  const unknownIntents: number[] = [];
  const levels = f.enemies.map((enemy, place) => {
    const each = typed[place]!;
    const { move, damage, hits, levels: fitting, assumption } = fitIntent(f, enemy, each);
    Object.assign(enemy, { move, damage, hits });
    // A stun puts off a move, so only a stunned enemy has one to resume.
    if (move !== STUNNED) enemy.cancelled = undefined;
    if (assumption) draft.assumptions.add(assumption);
    if (enemy.alive && (!hasIntent(each) || (each.attack && move === IDLE))) unknownIntents.push(place);
    return fitting;
  });
  const before = f.copy().enemies;
  for (const enemy of f.enemies) enemy.monster.infer?.(f, enemy);
  for (const [place, enemy] of f.enemies.entries())
    keepWhatWasTyped(draft, reader, enemy, before[place]!, typed[place]!);

  // One game's encounter may have the name of the other's monster, as Cultists does.
  if (described.whole) draft.misfits++;
  for (const [place, enemy] of f.enemies.entries()) {
    noteUsualLoot(draft, f, enemy);
    checkHp(draft, lexicon, enemy, typed[place]!);
    if (levels[place]!.length === 0) checkAttack(draft, lexicon, f, enemy, typed[place]!);
  }
  checkLineUp(draft, lexicon, f, described.whole ? typed : described.enemies);
  return { enemies: f.enemies, unknownIntents, levels: levels.filter((fitting) => fitting.length > 0) };
}
