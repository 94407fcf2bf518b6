// Know your enemy: what each monster of an encounter does, read off its rules.
import { atAscension, type Rolled } from '../../combat/ascension.ts';
import type { Content } from '../../combat/content.ts';
import type { Encounter } from '../../combat/encounter.ts';
import type { Move } from '../../combat/monster.ts';
import type { FightSetup } from '../../combat/setup.ts';
import { said, type Wording } from '../../combat/wording.ts';
import { capitalised, listOf } from '../../input/text.ts';
import { groupBy } from './group.ts';
import { kindsIn, type MonsterKind } from './line-ups.ts';
import { aboutOf, moveText, type Stacks, stacksFrom } from './moves.ts';
import { orderInWords } from './order.ts';

export interface MonsterGuide {
  readonly id: string;
  /** Left out where a split sets it. */
  readonly hp?: readonly [least: number, most: number];
  /** `Sentry ×3: 39–45 HP each`. */
  readonly title: string;
  /** Its first turns and its pattern. */
  readonly order: readonly string[];
  readonly moves: readonly string[];
  /** What its powers and reactions do. */
  readonly mechanics: readonly string[];
}

const endsOf = (value: Rolled): readonly [number, number] => (typeof value === 'number' ? [value, value] : value);
const rangeText = (value: Rolled): string => [...new Set(endsOf(value))].join('–');

function nameText({ monster: { name }, fewest, most }: MonsterKind): string {
  if (most === 0) return `${name} (comes later)`;
  if (fewest === 0) return `${name} (may be there)`;
  return most === 1 ? name : `${name} ×${rangeText([fewest, most])}`;
}

/** A rolled amount is given as its range. */
function startingStacks({ monster, fresh }: MonsterKind, ascension: number): Stacks[] {
  return fresh.powers.map(({ power, amount }) => {
    const [, listed = amount] = monster.powers?.find(([builtIn]) => builtIn === power) ?? [];
    const range = atAscension(ascension, listed);
    return { power, amount: rangeText(typeof range === 'number' ? amount : range) };
  });
}

/** Powers that have a line of their own are left to it. */
function startText(block: number, stacks: readonly Stacks[]): string {
  const plain = stacks.filter(({ power }) => power.spec.about === undefined && !power.minion);
  const texts = plain.map(({ power, amount }) => (power.spec.single ? power.name : `${amount} ${power.name}`));
  return listOf(block > 0 ? [`${block} Block`, ...texts] : texts);
}

/** Moves that do the same share a line. */
function moveLines(moves: readonly Move[], words: Wording): string[] {
  const groups = groupBy(moves, (move) => moveText(move, words) || 'does nothing');
  return [...groups].map(([text, same]) => `${same.map(({ name }) => name).join(', ')}: ${text}.`);
}

function mechanicLines({ monster }: MonsterKind, stacks: readonly Stacks[], words: Wording): string[] {
  const firstOfEach = stacks.filter((each) => each === stacks.find(({ power }) => power === each.power));
  const ofPowers = firstOfEach.flatMap((each) => {
    const about = aboutOf(each, words);
    return about ? `${each.power.name}: ${about}.` : [];
  });
  const own = said(monster.about ?? '', words);
  return own ? [...ofPowers, `${capitalised(own)}.`] : ofPowers;
}

function guideOf(kind: MonsterKind, ascension: number, words: Wording): MonsterGuide {
  const { monster, fresh, most, isHalf } = kind;
  const hp = isHalf ? undefined : endsOf(atAscension(ascension, monster.hp));
  const order = orderInWords(monster.pattern!, ascension, kind);
  const forced = monster.moves.filter((move) => !order.moves.includes(move) && moveText(move, words));
  const moves = [...order.moves, ...forced];
  const stacks = startingStacks(kind, ascension);
  const extras = [startText(fresh.block, stacks), fresh.isMinion && (most > 1 ? 'minions' : 'a minion')].filter(
    Boolean,
  );
  const size = hp ? `${rangeText(hp)} HP${most > 1 ? ' each' : ''}` : 'HP from the split';
  return {
    id: monster.id,
    hp,
    title: [`${nameText(kind)}: ${size}`, ...extras].join(', '),
    order: order.lines,
    moves: moveLines(moves, words),
    mechanics: mechanicLines(kind, [...stacks, ...moves.flatMap((move) => stacksFrom(move, words))], words),
  };
}

/** Only the content, the ascension and the room of `setup` count: no relic changes what is told. */
export function guideTo(encounter: Encounter, setup: FightSetup): MonsterGuide[] {
  const { content, ascension } = setup;
  const words = wordingOf(content, ascension);
  return kindsIn(encounter, { ...setup, relics: [], potions: [] }).map((kind) => guideOf(kind, ascension, words));
}

export function wordingOf(content: Content, ascension: number): Wording {
  return {
    version: content.version,
    at: (amount) => atAscension(ascension, amount),
    range: (amount) => rangeText(atAscension(ascension, amount)),
    card: (id) => content.cards.nameOf(id),
    monster: (id) => content.monsters.nameOf(id),
  };
}
