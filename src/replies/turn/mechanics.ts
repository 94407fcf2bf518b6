// The one mechanic that a player would give as the reason for a line.
import type { Card } from '../../combat/card.ts';
import type { Enemy } from '../../combat/creature.ts';
import { type Move, shownDamage } from '../../combat/monster.ts';
import { deckLess } from '../../combat/setup.ts';
import { said } from '../../combat/wording.ts';
import { wordingOf } from '../../fight/guide/guide.ts';
import { listOf } from '../../input/text.ts';
import type { Line } from '../../solver/line.ts';
import { incomingOf } from '../../turn/obvious.ts';
import { type Reaction, reactionsOf } from './reactions.ts';
import { cardsOf, forfeitsOf, onlyIn, synergy } from './reasons.ts';
import { enemyName, namesOf } from './words.ts';

/** A slime is just above its split within this share of its max HP. */
const NEAR_SPLIT = 0.1;
/** In HP. A smaller forecast is too rough to be a reason. */
const NOTABLE_SAVING = 2;

/** A sentence on what `line` does and `other` does not, if this mechanic tells them apart. */
type Mechanic = (line: Line, other: Line) => string | undefined;

/** An enemy as the turn starts, and once the cards are played. */
interface Fate {
  readonly name: string;
  readonly start: Enemy;
  readonly end: Enemy;
  /** The damage that its intent showed. */
  readonly attack: number;
}

function fatesOf({ steps, ending }: Line): Fate[] {
  const { before } = steps[0] ?? ending;
  return before.living.map((start) => {
    const place = before.enemies.indexOf(start);
    const attack = start.attacks ? shownDamage(before, start) * start.hits : 0;
    return { name: enemyName(before, place), start, end: ending.before.enemies[place]!, attack };
  });
}

/** The first enemy of which `holds` is true after the line, and not after the other. */
function onlyAfter(line: Line, other: Line, holds: (fate: Fate) => boolean): Fate | undefined {
  const others = fatesOf(other);
  return fatesOf(line).find((fate, place) => holds(fate) && !holds(others[place]!));
}

const splits = ({ parts }: Move): boolean => parts?.some(({ splitsInto }) => splitsInto) ?? false;
const shows = ({ move }: Enemy, intent: 'sleep' | 'stun'): boolean => move.shows?.includes(intent) ?? false;
const isInterrupted = ({ start, end }: Fate): boolean => end.alive && end.move !== start.move;
const cancelling = ({ attack }: Fate): string => (attack > 0 ? `, which cancels its attack for ${attack}` : '');

const split: Mechanic = (line) => {
  const slime = fatesOf(line).find(({ end }) => end.alive && end.monster.moves.some(splits));
  if (!slime) return undefined;
  const { name, start, end } = slime;
  if (splits(start.move)) return end.hp < start.hp ? `Each half of ${name} will have only ${end.hp} HP.` : undefined;
  if (splits(end.move)) return `This splits ${name} at ${end.hp} HP${cancelling(slime)}.`;
  const half = Math.floor(end.maxHp / 2);
  const isNear = end.hp > half && end.hp - half <= NEAR_SPLIT * end.maxHp;
  // Poison may yet take it below half.
  const staysWhole = line.ending.after.living.some(({ monster, move }) => monster === end.monster && !splits(move));
  if (!isNear || !staysWhole) return undefined;
  return `This leaves ${name} at ${end.hp} HP, just above its split at ${half}, so a big hit next turn makes smaller slimes.`;
};

const sleep: Mechanic = (line, other) => {
  const sleeper = onlyAfter(line, other, ({ end }) => end.alive && shows(end, 'sleep'));
  if (sleeper) return `This lets ${sleeper.name} sleep: hurting it would wake it early.`;
  const woken = fatesOf(line).find((fate) => shows(fate.start, 'sleep') && isInterrupted(fate));
  return woken && `This wakes ${woken.name}, which does not attack this turn.`;
};

const interruption: Mechanic = (line) => {
  const fate = fatesOf(line).find((each) => isInterrupted(each) && each.attack > 0 && !each.end.attacks);
  if (!fate) return undefined;
  const { name, end } = fate;
  const change =
    end.move.name === 'Stunned' || end.move.name === 'Stun' ? `stuns ${name}` : `forces ${name} into ${end.move.name}`;
  return `This ${change}${cancelling(fate)}.`;
};

const laterStun: Mechanic = (line, other) => {
  const stunnedIn = ({ ending }: Line): string[] =>
    ending.after.living.filter((enemy) => !enemy.acted && shows(enemy, 'stun')).map(({ monster }) => monster.name);
  const names = onlyIn(stunnedIn, line, other);
  return names.length > 0 ? `This leaves ${listOf(names)} stunned next turn.` : undefined;
};

const theft: Mechanic = (line, other) => {
  const spared = onlyIn(forfeitsOf, other, line);
  return spared.length > 0 ? `This saves you from losing ${listOf(spared)}.` : undefined;
};

function ruleOf({ held, total, unit }: Reaction, { ending }: Line): string {
  const { content, ascension } = ending.before.arena;
  const words = { ...wordingOf(content, ascension), amount: String(held.amount) };
  return said(held.power.spec.about ?? '', words) || `other plays would set off ${total} ${unit}`;
}

const reaction: Mechanic = (line, other) => {
  // The most that the line sets off after any draw, against what the other is sure to.
  const ways = [line.steps, ...line.branches.map(({ steps }) => [...line.steps, ...steps])];
  const own = ways.flatMap(reactionsOf);
  const totalHere = ({ held }: Reaction): number =>
    Math.max(0, ...own.filter((each) => each.held.power === held.power).map(({ total }) => total));
  const spared = reactionsOf(other.steps).find((each) => each.total > totalHere(each));
  if (!spared) return undefined;
  const verb = totalHere(spared) === 0 ? 'avoids' : 'limits';
  return `This ${verb} ${spared.owner.monster.name}'s ${spared.held.power.name}: ${ruleOf(spared, other)}.`;
};

const kill: Mechanic = (line, other) => {
  const fate = onlyAfter(line, other, ({ end, attack }) => attack > 0 && !end.alive);
  return fate && `This takes out ${fate.name} before it attacks for ${fate.attack}.`;
};

const setUp: Mechanic = (line, other) => {
  const powers = deckLess(cardsOf(line), cardsOf(other)).filter(({ type }) => type === 'power');
  const saved = Math.round(other.laterCost - line.laterCost);
  if (powers.length === 0 || other.branches.length > 0 || saved < NOTABLE_SAVING) return undefined;
  return `This sets up ${listOf(namesOf(powers))}, and should save about ${saved} HP on later turns.`;
};

const keptCard: Mechanic = (line, other) => {
  const { before, after } = line.ending;
  const isKept = ({ def }: Card): boolean => [before, after].every(({ hand }) => hand.some((card) => card.def === def));
  const affordable = deckLess(cardsOf(other), cardsOf(line)).filter(({ cost }) => cost <= before.energy);
  const kept = affordable.filter(isKept);
  return kept.length > 0 ? `This keeps ${listOf(namesOf(kept))} in hand for a later turn.` : undefined;
};

const order: Mechanic = (line, other) => {
  const gain = line.damage > other.damage ? synergy(line, other) : undefined;
  return gain && `Played this way, ${gain}.`;
};

const fullBlock: Mechanic = (line, other) => {
  const { before } = line.ending;
  const incoming = incomingOf(before);
  const isCovered = incoming > 0 && before.player.block >= incoming && line.hpLost <= 0;
  return isCovered && other.hpLost > 0 ? `This blocks all ${incoming} damage.` : undefined;
};

/** The most telling first. */
const MECHANICS: readonly Mechanic[] = [
  split,
  sleep,
  interruption,
  theft,
  kill,
  laterStun,
  reaction,
  setUp,
  keptCard,
  order,
  fullBlock,
];

function between(line: Line, other: Line): string | undefined {
  // The rest read how a line ends, which is only one case of many where chance has a say.
  const isOpen = !line.certain || line.branches.length + other.branches.length > 0;
  return (isOpen ? [reaction, setUp] : MECHANICS).flatMap((mechanic) => mechanic(line, other) ?? [])[0];
}

/** Last, the line is set against itself, which finds what is worth telling without a comparison. */
export function mechanicOf(line: Line, rivals: readonly Line[]): string | undefined {
  return [...rivals, line].flatMap((other) => between(line, other) ?? [])[0];
}

/** The enemies' reactions that the line puts up with, since its figures would otherwise surprise. */
export function tollsOf(line: Line): string | undefined {
  const tolls = reactionsOf(line.steps).map(({ held, total, unit }) => `${held.power.name} (${total} ${unit})`);
  return tolls.length > 0 && line.branches.length === 0 ? `The figures count ${listOf(tolls)}.` : undefined;
}
