import { prepare } from '../../src/combat/actions.ts';
import type { Content } from '../../src/combat/content.ts';
import type { Decider } from '../../src/combat/decider.ts';
import { dice } from '../../src/combat/dice.ts';
import { addEnemy, atAscension, showFirstMove } from '../../src/combat/monster.ts';
import { makeFight } from '../../src/combat/setup.ts';
import type { Character } from '../../src/games/api/game.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { madeUpRun } from '../../src/run/typical-deck.ts';

const STEPS = Array.from({ length: 4096 });

/** Random rolls and picks from a seed. */
export function randomly(seed: number) {
  const roll = dice(seed);
  const unit = () => roll('other', STEPS) / STEPS.length;
  const any = <T>(items: readonly T[]) => items[Math.floor(unit() * items.length)]!;
  const pick: Decider['pick'] = ({ cards, least, most }) => {
    const left = [...cards];
    return Array.from(
      { length: least + Math.floor(unit() * (most - least + 1)) },
      () => left.splice(Math.floor(unit() * left.length), 1)[0]!,
    );
  };
  return { unit, any, decider: { roll, pick } };
}

/** The first turn of a fight in a made-up run, against one to three of the act's monsters. */
export function madeUpFight(content: Content, character: Character, floor: number, seed: number, mostPotions = 2) {
  const { unit, any, decider } = randomly(seed);
  const { deck, relics } = madeUpRun(COMBAT_GAMES[content.version ? 2 : 1].typicalRun, content, character, floor, unit);
  const f = makeFight({
    content,
    character: character.id,
    ascension: Math.floor(unit() * 11),
    floor,
    room: 'monster',
    hp: 60,
    maxHp: 80,
    draw: deck,
    relics: relics.map((relic) => ({ relic })),
    orbSlots: character.id === 'DEFECT' ? 3 : 0,
    potions: Array.from({ length: mostPotions }, () => (unit() < 0.35 ? any(content.potions.entries) : undefined)),
  });
  prepare(f, { decider });
  const attackers = content.monsters.entries.filter(
    ({ act, moves, hp }) =>
      act === 1 + Math.floor(floor / 17) && moves.some(({ damage }) => damage) && [atAscension(0, hp)].flat()[0]! < 999,
  );
  do addEnemy(f, any(attackers));
  while (f.enemies.length < 3 && f.enemies.reduce((sum, { hp }) => sum + hp, 0) < 20 + 2 * floor);
  for (const enemy of f.enemies) showFirstMove(f, enemy);
  content.rules.startFight(f);
  content.rules.settle(f);
  return f;
}
