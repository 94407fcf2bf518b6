import { type Creature, Enemy } from '../../combat/creature.ts';
import { isDebuff, type Power } from '../../combat/power.ts';
import type { Picture } from '../../command-kit/reply.ts';
import { capitalised, countOf } from '../../input/text.ts';
import type { HpBar, StepRow } from '../../render/turn.ts';
import type { Line, Step } from '../../solver/line.ts';
import type { Position } from '../../turn/position.ts';
import { damageIn } from './reasons.ts';
import { amount, costText, enemyName, figuresText, lineText, runsOf, stepText } from './words.ts';

const MOST_ROWS = 10;

/** A buff is taken for the player's and a debuff for an enemy's, unless it says otherwise. */
function powerLabel(power: Power, count: number, holder: Creature): string {
  const onEnemy = holder instanceof Enemy;
  return onEnemy === isDebuff(power, count) ? power.name : `${power.name} on ${onEnemy ? 'the enemy' : 'you'}`;
}

function effectOf(steps: readonly Step[]): string {
  const events = steps.flatMap((step) => step.events);
  const sums = new Map([['damage', steps.reduce((sum, step) => sum + damageIn(step), 0)]]);
  const add = (what: string, count: number) => sums.set(what, (sums.get(what) ?? 0) + count);
  for (const event of events) {
    if (event.kind === 'block' && !(event.target instanceof Enemy)) add('block', event.amount);
    else if (event.kind === 'power') add(powerLabel(event.power, event.amount, event.target), event.amount);
    else if (event.kind === 'draw') add('drawn', 1);
  }
  const kills = events.some((event) => event.kind === 'death' && event.target instanceof Enemy);
  const parts = [...sums].filter(([, count]) => count !== 0).map(([what, count]) => `${count} ${what}`);
  return [...parts, ...(kills ? ['kills'] : [])].join(' · ');
}

function rowsOf({ steps, branches, ending }: Line): StepRow[] {
  const runs = runsOf(steps, stepText);
  const rows = runs.slice(0, MOST_ROWS).map(({ text, items }): StepRow => {
    const type = items[0]!.card?.type ?? 'potion';
    return { kind: type === 'status' || type === 'curse' ? 'other' : type, name: text, effect: effectOf(items) };
  });
  const hidden = runs.slice(MOST_ROWS).flatMap(({ items }) => items).length;
  const last = hidden > 0 ? countOf(hidden, 'more play') : branches.length > 0 ? 'See what comes' : 'End the turn';
  if (last !== 'End the turn') return [...rows, { kind: 'other', name: last, effect: '' }];
  return ending.before.result ? rows : [...rows, { kind: 'other', name: last, effect: effectOf([ending]) }];
}

function barsOf({ fight, hpKnown }: Position, { hpLost, certain, ending }: Line): HpBar[] {
  const barOf = (name: string, before: number, after: number, most: number): HpBar => ({
    name,
    caption: `${before} → ${certain ? '' : 'about '}${amount(after)} HP`,
    hp: { before, after, most },
  });
  const { hp, maxHp } = fight.player;
  // A summons shifts the enemies' places.
  const { enemies } = ending.after.enemies.length === fight.enemies.length ? ending.after : ending.before;
  return [
    hpKnown ? barOf('You', hp, hp - hpLost, maxHp) : { name: 'You', caption: capitalised(costText(hpLost)) },
    ...fight.enemies.flatMap((enemy, place) =>
      enemy.alive ? [barOf(enemyName(fight, place), enemy.hp, enemies[place]!.hp, enemy.maxHp)] : [],
    ),
  ];
}

export async function turnPicture(title: string, position: Position, line: Line): Promise<Picture> {
  const subtitle = figuresText(line);
  const png = await (await import('../../render/turn.ts')).drawTurn({
    title,
    subtitle,
    steps: rowsOf(line),
    bars: barsOf(position, line),
  });
  return { name: 'turn.png', alt: `${title}: ${lineText(line)}. ${subtitle}`, png };
}
