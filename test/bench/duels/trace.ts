// Prints one duel turn by turn, on the luck that it has in the benchmark.
import type { Action } from '../../../src/combat/actions.ts';
import type { Card } from '../../../src/combat/card.ts';
import type { Creature, Enemy } from '../../../src/combat/creature.ts';
import type { Fight } from '../../../src/combat/fight.ts';
import { shownDamage } from '../../../src/combat/monster.ts';
import { type Player, playFight } from '../../../src/solver/self-play.ts';
import { type BenchMethod, PLAYERS } from '../methods.ts';
import { advisedLine, costOf, luckOf } from './play.ts';
import { costText, describeDuel } from './report.ts';
import type { Duel } from './sample.ts';

const namesOf = (cards: readonly Card[]) => cards.map(({ name }) => name).join(', ') || 'nothing';

function stateOf({ hp, maxHp, block, powers }: Creature): string {
  const held = powers.map(({ power, amount }) => `${power.name} ${amount}`);
  return [`${hp}/${maxHp} HP`, ...(block > 0 ? [`${block} block`] : []), ...held].join(', ');
}

const enemyName = (f: Fight, enemy: Enemy) => `${enemy.monster.name} #${f.enemies.indexOf(enemy) + 1}`;

function printTurnStart(duel: Duel, f: Fight) {
  console.log(`Turn ${f.turn}: ${stateOf(f.player)}, ${f.energy} energy`);
  for (const enemy of f.enemies.filter(({ alive }) => alive)) {
    const attack = enemy.attacks ? ` ${shownDamage(f, enemy)}x${enemy.hits}` : '';
    console.log(`  ${enemyName(f, enemy)}: ${stateOf(enemy)}; ${enemy.move.name}${attack}`);
  }
  console.log(`  hand: ${namesOf(f.hand)}`);
  const { hpLost, laterCost, death, laterDeath } = advisedLine(duel, f);
  const risk = (100 * (death + laterDeath)).toFixed(0);
  console.log(`  the default's forecast: ${hpLost.toFixed(1)} HP now, ${laterCost.toFixed(1)} later, ${risk}% death`);
}

function actionText(f: Fight, { kind, place, target }: Action): string {
  if (kind === 'end') return `end with ${f.player.block} block and ${f.energy} energy, holding ${namesOf(f.hand)}`;
  const used = kind === 'potion' ? f.potions[place]! : f.hand[place]!;
  const enemy = f.enemies[target];
  return enemy ? `${used.name} at ${enemyName(f, enemy)}` : used.name;
}

export function traceDuel(duel: Duel, method: BenchMethod, seed: number) {
  const player = PLAYERS[method](duel.run.game);
  const traced: Player = {
    next(f, step, surprised) {
      if (step === 0) printTurnStart(duel, f);
      else if (surprised) console.log(`  hand: ${namesOf(f.hand)}`);
      const action = player.next(f, step, surprised);
      console.log(`  > ${actionText(f, action)}`);
      return action;
    },
    pick:
      player.pick &&
      ((f, action, script) => {
        const picked = player.pick!(f, action, script);
        console.log(`    picks ${namesOf(picked)}`);
        return picked;
      }),
  };
  console.log(`\n${describeDuel(duel)}`);
  const result = playFight(duel.setup, duel.encounter, traced, luckOf(duel, seed));
  console.log(`On seed ${seed}, ${method} lost ${costText(costOf(duel, result))}, in ${result.turns} turns.`);
}
