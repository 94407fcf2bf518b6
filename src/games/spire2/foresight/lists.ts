// The game draws every act's fights, elites, bosses and Ancient as a run is created, all from the stream `up_front`.
import type { Named } from '../../../input/names.ts';
import type { ActLists, RunSetup } from '../../api/game.ts';
import { AREAS, type Area, DARV, type ListedEncounter } from '../catalog/areas.ts';
import { ACTS, MOST_ASCENSION } from '../map/generate.ts';
import { namedStream, type Stream } from '../streams.ts';
import type { EncounterRules, Randomness } from '../versions.ts';

const ELITES_LISTED = 15;
/** The draws that deal the party's bag of relics, and each player's. A forked shuffle takes one for a whole pile. */
const BAG_DRAWS = { plain: { party: 112, player: 118 }, forked: { party: 6, player: 4 } };

export const bossCount = (act: number, ascension: number): number =>
  act === ACTS && ascension >= MOST_ASCENSION ? 2 : 1;

function skip(stream: Stream, draws: number): void {
  for (let draw = 0; draw < draws; draw++) stream.draw();
}

const pick = <T>(stream: Stream, pool: readonly T[]): T => pool[stream.below(pool.length)]!;

/** The act in which Darv may be drawn, if any. */
function darvAct(stream: Stream): number | undefined {
  const inSecond = stream.below(2) === 1;
  const inThird = stream.below(2) === 1;
  if (inSecond) return 2;
  return inThird ? 3 : undefined;
}

/** Lengthens `list` from a bag that is refilled when empty. A pick like the one before is redrawn, unless all are. */
function deal(
  stream: Stream,
  rules: EncounterRules,
  pool: readonly ListedEncounter[],
  list: ListedEncounter[],
  length: number,
): ListedEncounter[] {
  const tagsOf = ({ id, tags = [] }: ListedEncounter): readonly string[] => rules.tags[id] ?? tags;
  const bag: ListedEncounter[] = [];
  while (list.length < length) {
    if (bag.length === 0) bag.push(...pool);
    const last = list.at(-1);
    const lastTags = last ? tagsOf(last) : [];
    const clashes = (entry: ListedEncounter): boolean =>
      entry === last || lastTags.some((tag) => tagsOf(entry).includes(tag));
    let picked = pick(stream, bag);
    while (clashes(picked) && !bag.every(clashes)) picked = pick(stream, bag);
    bag.splice(bag.indexOf(picked), 1);
    list.push(picked);
  }
  return list;
}

const idsOf = (named: readonly Named[]): string[] => named.map(({ id }) => id);

/** By act, for a profile with everything unlocked that has met every boss. */
export function drawLists(
  randomness: Randomness,
  rules: EncounterRules,
  { seed, players, ascension }: RunSetup,
  firstAct: string,
): ActLists[] {
  const stream = namedStream(randomness, seed, 'up_front');
  const skipShuffle = (length: number): void => skip(stream, randomness.forkedShuffles ? 1 : length - 1);
  const bags = randomness.forkedShuffles ? BAG_DRAWS.forked : BAG_DRAWS.plain;
  skip(stream, bags.party + players * bags.player);
  // The list of shared Ancients, which is Darv alone.
  skipShuffle(1);
  const withDarv = darvAct(stream);

  function drawAct(area: Area): ActLists {
    skipShuffle(area.events);
    const weak = deal(stream, rules, area.weak, [], area.weakFights);
    const fights = deal(stream, rules, area.normal, weak, players > 1 ? area.fights - 1 : area.fights);
    const elites = deal(stream, rules, area.elites, [], ELITES_LISTED);
    const boss = pick(stream, area.bosses);
    const ancient = pick(stream, area.act === withDarv ? [...area.ancients, DARV] : area.ancients);
    const others = area.bosses.filter((other) => other !== boss);
    const bosses = bossCount(area.act, ascension) > 1 ? [boss, pick(stream, others)] : [boss];
    return { fights: idsOf(fights), elites: idsOf(elites), bosses: idsOf(bosses), ancient: ancient.id };
  }

  return AREAS.filter(({ id, act }) => act > 1 || id === firstAct).map(drawAct);
}
