// An encounter's name typed as an enemy, such as Kaiser Crab, stands for its monsters.
import type { Encounter } from '../../combat/encounter.ts';
import { type Monster, UNNAMED } from '../../combat/monster.ts';
import type { Catalog } from '../../input/names.ts';
import { listOf } from '../../input/text.ts';
import { type Draft, LIMITS, type TypedEnemy } from './draft.ts';
import type { Lexicon } from './scan.ts';
import { hasIntent } from './scan-enemy.ts';

/** Begins the id of a stand-in, since Spire 1 gives some encounters the id of a monster. */
const GROUP = 'encounter ';

const membersOf = (monsters: Catalog<Monster>, ids: readonly string[]): Monster[] =>
  [...new Set(ids)].flatMap((id) => monsters.get(id) ?? []);

/** The monsters, and a stand-in for each encounter whose name does not already read as its monsters. */
export function withGroups(monsters: Catalog<Monster>, lineUps: Catalog<Encounter>): Catalog<Monster> {
  const isMonster = (name: string): boolean =>
    [name, name.replace(/s$/, '')].some((spelling) => monsters.exact(spelling).length > 0);
  const groups = lineUps.entries
    .filter(({ name }) => !/^\d/.test(name) && !name.split(' and ').every(isMonster))
    .map(({ id, name, act, places }) => {
      const moves = membersOf(monsters, places.flat()).flatMap((member) => member.moves);
      return { ...UNNAMED, id: `${GROUP}${id}`, name, act, moves };
    });
  const nicknames = Object.entries(lineUps.nicknames)
    .filter(([nickname]) => !isMonster(nickname))
    .map(([nickname, id]) => [nickname, `${GROUP}${id}`]);
  return monsters.plus(groups, Object.fromEntries(nicknames));
}

function groupsOf({ lineUps }: Lexicon, { monsters }: TypedEnemy): Encounter[] {
  if (!monsters.every(({ id }) => id.startsWith(GROUP))) return [];
  return monsters.map(({ id }) => lineUps.get(id.slice(GROUP.length))!);
}

const isDescribed = (enemy: TypedEnemy): boolean =>
  hasIntent(enemy) || enemy.powers.length > 0 || (enemy.hp ?? enemy.block ?? enemy.state) !== undefined;

export interface Ungrouped {
  readonly enemies: readonly TypedEnemy[];
  /** The encounter that was named, if none of its monsters was. */
  readonly whole?: Encounter;
}

/** An encounter's name alone is a heading. With numbers, it is any one of its monsters. */
export function ungroup(lexicon: Lexicon, typed: readonly TypedEnemy[]): Ungrouped {
  const [group] = typed.flatMap((enemy) => groupsOf(lexicon, enemy));
  const enemies = typed.flatMap((enemy): TypedEnemy[] => {
    const groups = groupsOf(lexicon, enemy);
    if (groups.length > 0 && !isDescribed(enemy)) return [];
    const among = enemy.monsters.length === 0 && group ? [group] : groups;
    const ids = among.flatMap(({ places }) => places.flat());
    const own = enemy.monsters.filter(({ id }) => !id.startsWith(GROUP));
    return [{ ...enemy, monsters: [...own, ...membersOf(lexicon.monsters, ids)] }];
  });
  const named = typed.some((enemy) => enemy.monsters.length > 0 && groupsOf(lexicon, enemy).length === 0);
  return { enemies, whole: named ? undefined : group };
}

function names(monsters: readonly Monster[]): string {
  const all = monsters.map(({ name }) => name);
  const counted = [...new Set(all)].map((name) => {
    const copies = all.filter((each) => each === name).length;
    return copies > 1 ? `${name} x${copies}` : name;
  });
  return listOf(counted);
}

/** Adds the monsters of the encounter that were not described. Each of `enemies` is settled on one monster. */
export function withTheRest(
  draft: Draft,
  { monsters }: Lexicon,
  { name, places }: Encounter,
  enemies: readonly TypedEnemy[],
): readonly TypedEnemy[] {
  const left = [...enemies];
  const added: Monster[] = [];
  const seated = places.flatMap((ids): TypedEnemy[] => {
    const at = left.findIndex((enemy) => ids.includes(enemy.monsters[0]!.id));
    if (at >= 0) return left.splice(at, 1);
    const [monster] = membersOf(monsters, ids);
    if (!monster) return [];
    added.push(monster);
    return [{ monsters: [monster], powers: [] }];
  });
  if (enemies.length >= places.length || seated.length + left.length > LIMITS.enemies) return enemies;
  const all = [...seated, ...left];
  if (all.length === 1) draft.assumptions.add(`I read ${name} as ${names(added)}.`);
  else {
    const reading = `I read ${name} as ${names(all.map((enemy) => enemy.monsters[0]!))}`;
    const numbers =
      enemies.length > 0 ? `, with your numbers for ${names(enemies.map((each) => each.monsters[0]!))}` : '';
    draft.warnings.add(`${reading}${numbers}. Name each one that is left, with its HP and intent.`);
  }
  return all;
}
