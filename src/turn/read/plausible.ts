// What the game itself says against a reading. A mod, another version or a slip may be behind it, so these only warn.
import type { Enemy } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import { holds } from '../../combat/line-up.ts';
import { atAscension, type Monster, type Move, shownDamage, UNNAMED } from '../../combat/monster.ts';
import { listOf } from '../../input/text.ts';
import { type Draft, STATS, type TypedEnemy } from '../../run/text/draft.ts';
import type { Lexicon } from '../../run/text/scan.ts';
import { fitIntent } from './intent.ts';
import { endsOf } from './powers.ts';

/** Players often leave out an enemy's Strength, since the intent includes it. More than this is likelier a slip. */
const UNTYPED_STRENGTH = 12;
const END_LEVELS = STATS.ascension;

function contradict(draft: Draft, warning: string): void {
  draft.misfits++;
  draft.warnings.add(warning);
}

/** The least and the most that it starts with, at any ascension. */
export function startingHp({ hp }: Monster): readonly [least: number, most: number] {
  const ends = END_LEVELS.flatMap((level) => endsOf(atAscension(level, hp)));
  return [Math.min(...ends), Math.max(...ends)];
}

export function checkHp(draft: Draft, lexicon: Lexicon, { monster }: Enemy, { hp, maxHp }: TypedEnemy): void {
  const size = maxHp ?? hp;
  if (monster === UNNAMED || !size) return;
  const [least, most] = lexicon.otherHp[monster.id] ?? startingHp(monster);
  const asElite = lexicon.lineUps.entries.some(
    ({ room, places }) => room === 'elite' && places.flat().includes(monster.id),
  );
  const advice = 'I used your number: check it, and the name.';
  if (size > Math.round(most * (asElite ? lexicon.eliteHpFactor : 1)))
    contradict(draft, `${monster.name} normally has at most ${most} HP, not ${size}. ${advice}`);
  else if (maxHp !== undefined && maxHp < least)
    contradict(draft, `${monster.name}'s maximum HP is normally at least ${least}, not ${maxHp}. ${advice}`);
}

/** The least and most damage of a move before powers. None for one that grows as the fight goes on. */
function basesOf(lexicon: Lexicon, { id }: Monster, { damage }: Move): readonly number[] | undefined {
  if (typeof damage === 'function') return lexicon.rolledDamage[id];
  return END_LEVELS.map((level) => atAscension(level, damage ?? 0));
}

/** For an attack that no move explained when it was first read. */
export function checkAttack(draft: Draft, lexicon: Lexicon, f: Fight, me: Enemy, typed: TypedEnemy): void {
  const { monster } = me;
  if (monster === UNNAMED || !me.alive || typeof typed.attack !== 'object') return;
  // What was worked out since, such as a Back Attack, may explain it.
  if (fitIntent(f, me, { attack: typed.attack }).levels.length > 0) return;
  const { damage: shown, hits } = typed.attack;
  const hitsFit = ({ hits: own = 1 }: Move): boolean =>
    typeof own === 'function' || END_LEVELS.some((level) => atAscension(level, own) === hits);
  const explains = (move: Move, strength: number): boolean => {
    const bases = basesOf(lexicon, monster, move);
    if (!bases) return true;
    return (
      shown >= shownDamage(f, me, Math.min(...bases)) && shown <= shownDamage(f, me, Math.max(...bases) + strength)
    );
  };
  const attacks = monster.moves.filter((move) => move.damage !== undefined && hitsFit(move));
  if (attacks.some((move) => explains(move, 0))) return;
  const attack = hits > 1 ? `${shown}x${hits}` : `${shown}`;
  const strengthTyped = typed.powers.some(({ matches }) => matches[0]!.name === 'Strength');
  const grows = f.living.some((enemy) => enemy.monster.moves.some(({ shows }) => shows?.includes('buff')));
  if (grows && !strengthTyped && attacks.some((move) => explains(move, UNTYPED_STRENGTH)))
    draft.assumptions.add(`I took ${monster.name}'s ${attack} to include Strength that was not given.`);
  else
    contradict(
      draft,
      `${monster.name} has no attack of ${attack} with the powers given. I used your number: check it, and add any Strength, Weak or Vulnerable.`,
    );
}

/** Whether some fight has these enemies. An unnamed one may be anyone. */
export function areMetTogether({ lineUps }: Lexicon, enemies: readonly (readonly Monster[])[]): boolean {
  const ids = enemies.map((monsters) => monsters.filter((monster) => monster !== UNNAMED).map(({ id }) => id));
  return lineUps.entries.some((encounter) => holds(encounter, ids));
}

export function checkLineUp(draft: Draft, lexicon: Lexicon, f: Fight, typed: readonly TypedEnemy[]): void {
  if (f.enemies.every(({ monster }) => monster === UNNAMED)) return;
  const candidates = typed.map(({ monsters }) => monsters);
  if (typed.length > 1 && !areMetTogether(lexicon, candidates)) {
    const names = f.enemies.map(({ monster }) => (monster === UNNAMED ? 'an unnamed enemy' : monster.name));
    contradict(draft, `No fight in the game has ${listOf(names)} together. Check that I read the enemies right.`);
  }
  // Parts that share a name are one creature, which is not dead until they all are.
  for (const { monster } of f.enemies) {
    const parts = lexicon.monsters.exact(monster.name).filter(({ name }) => name === monster.name).length;
    if (f.enemies.filter((enemy) => enemy.monster.name === monster.name).length < parts)
      draft.warnings.add(`${monster.name} has ${parts} parts, and I took those that you left out as down.`);
  }
}
