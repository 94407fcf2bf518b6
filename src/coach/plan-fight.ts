// A picture of a fight, as a position that /turn reads.
import type { Monster } from '../combat/monster.ts';
import type { Game } from '../games/api/game.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { GAMES } from '../games/index.ts';
import type { RawOptions } from '../input/error.ts';
import { countOf, listOf } from '../input/text.ts';
import type { Run } from '../run/run.ts';
import type { ReadEnemy } from '../screen/reading.ts';
import { type Suspect, suspectsOf } from './monsters.ts';
import type { CoachPlan } from './plan.ts';
import type { Sighting } from './sighting.ts';

/** A word such as `louse` that covers all of these, if there is one. */
function sharedName(game: Game, monsters: readonly Monster[]): string | undefined {
  const [name, ...others] = new Set(monsters.map((monster) => monster.name));
  if (!name || others.length === 0) return name;
  const { nicknames } = COMBAT_GAMES[game.id].contentFor().content.monsters;
  const covering = Object.entries(nicknames).filter(([, ids]) => monsters.every(({ id }) => [ids].flat().includes(id)));
  return covering.sort(([, a], [, b]) => a.length - b.length)[0]?.[0];
}

function enemyText({ hp, block, attack, hits = 1 }: ReadEnemy, name = 'enemy'): string {
  const intent = attack === undefined ? 'not attacking' : `attack ${attack}${hits > 1 ? `x${hits}` : ''}`;
  return [hp ? `${name} ${hp.join('/')} hp` : name, block && `block ${block}`, intent].filter(Boolean).join(', ');
}

function enemiesText(game: Game | undefined, enemies: readonly ReadEnemy[], suspects: readonly Suspect[]): string {
  const nameAt = (at: number) =>
    game &&
    sharedName(
      game,
      suspects.map(({ monsters }) => monsters[at]!),
    );
  return enemies.map((enemy, at) => enemyText(enemy, nameAt(at))).join('\n');
}

function playerText({ hp, energy, block, stars, turn }: Sighting, { floor }: Run, typed: RawOptions): string {
  const parts = {
    hp: hp && `${hp.join('/')} hp`,
    energy: energy !== undefined && `${energy} energy`,
    block: block && `block ${block}`,
    stars: stars !== undefined && `Stars ${stars}`,
    turn: turn && `turn ${turn}`,
    floor: floor && `floor ${floor}`,
  };
  const untyped = Object.entries(parts).flatMap(([option, part]) => (part && !(option in typed) ? [part] : []));
  return untyped.join(', ');
}

function unread(seen: Sighting, suspects: readonly Suspect[], typed: RawOptions): string[] {
  const { cards = [], unreadCards = 0, enemies = [], energy } = seen;
  const alwaysAttacks = ({ moves }: Monster): boolean => moves.every(({ damage }) => damage !== undefined);
  const missesAttack = ({ attack }: ReadEnemy, at: number): boolean =>
    attack === undefined && suspects.length > 0 && suspects.every(({ monsters }) => alwaysAttacks(monsters[at]!));
  const gaps = [
    ['hand', cards.length === 0 && 'your hand'],
    ['hand', cards.length > 0 && unreadCards > 0 && `${countOf(unreadCards, 'card')} of your hand`],
    ['energy', energy === undefined && 'your energy'],
    ['enemies', enemies.length === 0 && 'the enemies'],
    ['enemies', enemies.some(({ hp }) => !hp) && "an enemy's HP"],
    ['enemies', enemies.some(missesAttack) && 'an attack'],
  ] as const;
  return gaps.flatMap(([option, gap]) => (gap && !(option in typed) ? [gap] : []));
}

function iconsWarning({ relics, potions }: Run): string {
  const source = (list: unknown): string => (list ? 'from your run' : 'unknown');
  const gear =
    source(relics) === source(potions)
      ? `Relics and potions: ${source(relics)}.`
      : `Relics: ${source(relics)}. Potions: ${source(potions)}.`;
  return `I can't see powers: add any with Edit. ${gear}`;
}

export function suspectsIn({ enemies = [] }: Sighting, run: Run): Suspect[] {
  return run.game && enemies.length > 0 ? suspectsOf(GAMES[run.game], run, enemies) : [];
}

export function planFight(seen: Sighting, run: Run, setup: RawOptions, typed: RawOptions): CoachPlan {
  const { cards = [], enemies = [] } = seen;
  const game = run.game && GAMES[run.game];
  const suspects = suspectsIn(seen, run);
  const missing = unread(seen, suspects, typed);
  const entries = suspects.map((suspect) => ({
    label: listOf(suspect.monsters.map(({ name }) => name)),
    options: { enemies: enemiesText(game, enemies, [suspect]) },
  }));
  const text = enemiesText(game, enemies, suspects);
  const isUnnamed = /^enemy\b/m.test(text);
  return {
    command: 'turn',
    options: { ...setup, hand: cards.join(', '), enemies: text, me: playerText(seen, run, typed) },
    restsOn: ['cards', 'energy', 'block', 'stars', 'hp', 'enemyHp', 'attack'],
    lacking: missing.length > 0 ? `I couldn't read ${listOf(missing, 'or')}.` : undefined,
    warnings: [
      iconsWarning(run),
      ...(isUnnamed ? ["I can't tell every monster, so I count only the damage shown."] : []),
    ],
    rivals: entries.length > 1 ? { question: 'Who is it?', entries } : undefined,
  };
}
