// A count that the screen does not show is worked out, or else owned up to.
import { tallied } from '../../combat/apply.ts';
import type { HiddenCount, PlainCount } from '../../combat/counts.ts';
import type { Fight } from '../../combat/fight.ts';
import { Held, type Power } from '../../combat/power.ts';
import type { FightSetup } from '../../combat/setup.ts';
import type { TypingFacts } from '../../games/api/typing.ts';
import { listOf } from '../../input/text.ts';
import type { Draft } from '../../run/text/draft.ts';
import { isFirstTurn, replay } from './played.ts';
import { USUAL_ENERGY } from './player.ts';

const DEALT_HAND = 5;

/** The least that a count can be, by the orbs and powers on screen. */
function shownCount(facts: TypingFacts, { orbs = [], powers = [] }: FightSetup, tally: Power): number {
  const { heldAs } = facts.hiddenCounts.find(({ count }) => count === tally) ?? {};
  const held = powers.find(({ power }) => power === heldAs);
  return held?.amount ?? orbs.filter(({ def }) => def.tally === tally).length;
}

/** The counts that follow from the starts of the turns so far, the cards in `setup.played`, and the screen. */
export function workedOutTallies(facts: TypingFacts, setup: FightSetup): Held[] {
  const { hand = [], draw = [], discard = [], exhaust = [], enemies = [] } = setup;
  const names = new Set([...hand, ...draw, ...discard, ...exhaust].map(({ def }) => def.name));
  // With no card played, only a turn's own counts can have moved.
  const isPlayedOut = !!setup.played?.length || facts.tallies.entries.some(({ spec }) => spec.expires);
  const worked = new Set(isPlayedOut ? facts.tallies.entries.filter((tally) => !needsReader(facts, tally)) : []);
  for (const { count, readers, perEnemy } of facts.hiddenCounts) {
    const isRead = readers.some((name) => names.has(name));
    if (typeof count !== 'string' && isRead && (!perEnemy || enemies.length === 1)) worked.add(count);
  }
  if (worked.size === 0) return [];
  const { now } = replay(facts, setup);
  const tallies = [...worked].map((tally) => {
    return new Held(tally, Math.max(tallied(now, tally), shownCount(facts, setup, tally)));
  });
  return tallies.filter(({ amount }) => amount > 0);
}

/** A count of the whole fight is a guess, and is made only for a card that reads it. */
function needsReader({ hiddenCounts }: TypingFacts, tally: Power): boolean {
  return !tally.spec.expires && hiddenCounts.some(({ count }) => count === tally);
}

/** A count that was typed, or that a dump shows, wins. */
export function settleTallies(facts: TypingFacts, setup: FightSetup): Held[] {
  const { tallies: given = [] } = setup;
  const worked = workedOutTallies(facts, setup).filter(({ power }) => !given.some((held) => held.power === power));
  return [...given.filter(({ amount }) => amount > 0), ...worked];
}

/** A dump shows a card's total, which its reader puts down to earlier turns. Plays that are typed are part of that total. */
export function lessTypedPlays(draft: Draft, facts: TypingFacts, setup: FightSetup, dump: FightSetup): Held[] {
  const added = (setup.played?.length ?? 0) - (dump.played?.length ?? 0);
  return (setup.tallies ?? []).map((held) => {
    const { power, amount } = held;
    const isOfEarlierPlays = facts.hiddenCounts.some(({ count, earlierPlays }) => count === power && earlierPlays);
    const isTyped = draft.tallies.some(({ matches }) => matches.includes(power));
    return isOfEarlierPlays && !isTyped ? new Held(power, Math.max(0, amount - added)) : held;
  });
}

/** The names of what is in play. A relic that was given with its counter needs no other count. */
function namesInPlay(f: Fight, { relics = [] }: FightSetup): Set<string> {
  const marks = f.hand.flatMap(({ enchantment, affliction }) => [enchantment?.def.name, affliction?.def.name]);
  const uncounted = relics.filter(({ relic, counter }) => counter === undefined || !relic.spec.counter);
  return new Set([
    ...f.hand.map(({ def }) => def.name),
    ...marks.filter((name) => name !== undefined),
    ...[f.player, ...f.living].flatMap(({ powers }) => powers.map(({ power }) => power.name)),
    ...uncounted.map(({ relic }) => relic.name),
  ]);
}

function isGiven(draft: Draft, given: FightSetup, count: PlainCount): boolean {
  if (count === 'turn') return given.turn !== undefined;
  if (draft.cards.played) return true;
  if (count === 'last played') return draft.lastPlayed !== undefined;
  return count === 'cards discarded' ? given.cardsDiscarded !== undefined : given.played !== undefined;
}

/** Says what was taken for each count that something in play reads. `given` is the setup before any was worked out. */
export function noteCounts(draft: Draft, facts: TypingFacts, given: FightSetup, f: Fight, guesses: Set<string>): void {
  const names = namesInPlay(f, given);
  const seemsUnplayed = f.cardsPlayed === 0 && f.hand.length >= DEALT_HAND && f.energy >= USUAL_ENERGY;
  const playsKnown = draft.cards.played !== undefined || seemsUnplayed;
  const note = (counts: readonly string[], isSafe: boolean, sentence: string): void => {
    (isSafe ? draft.assumptions : draft.warnings).add(sentence);
    for (const count of isSafe ? [] : counts) guesses.add(count);
  };

  const noteTally = (tally: Power, { perEnemy }: HiddenCount, who: string): void => {
    const amount = tallied(f, tally);
    const taken = `For ${who} I assumed "${tally.name} ${amount}"`;
    const fix = 'If that is wrong, add it to powers with the right number.';
    if (perEnemy) {
      const isKnown = playsKnown && (f.enemies.length === 1 || f.attacksPlayed === 0);
      if (!isKnown) note([tally.name], false, `For ${who} I assumed no earlier hits on its target this turn.`);
      else note([tally.name], true, `For ${who} I assumed ${amount} earlier hits this turn.`);
    } else if (!tally.spec.expires && given.turn !== 1)
      note([tally.name], false, `${taken}, not knowing the earlier turns. ${fix}`);
    else if (!playsKnown) note([tally.name], false, `${taken}, not knowing what you have played this turn. ${fix}`);
    else if (given.turn === undefined && amount > 0 && isFirstTurn(given))
      note([tally.name], false, `${taken}, as on turn 1. ${fix}`);
    else note([tally.name], true, `${taken}.`);
  };

  const unplayed = new Set<string>();
  const unplayedCounts: string[] = [];
  for (const hidden of facts.hiddenCounts) {
    const { count } = hidden;
    const readers = hidden.readers.filter((name) => names.has(name));
    if (readers.length === 0) continue;
    if (typeof count !== 'string') {
      if (!given.tallies?.some(({ power }) => power === count)) noteTally(count, hidden, listOf(readers));
    } else if (isGiven(draft, given, count)) continue;
    else if (count === 'turn')
      note([count], false, `For ${listOf(readers)} I assumed turn 1. If it is not, give turn.`);
    else if (f.cardsPlayed > 0) note([count], false, `For ${listOf(readers)} I assumed none for "${count}".`);
    else {
      unplayedCounts.push(count);
      for (const name of readers) unplayed.add(name);
    }
  }
  if (unplayed.size > 0)
    note(
      unplayedCounts,
      seemsUnplayed,
      `For ${listOf([...unplayed])} I assumed that you have played no card yet this turn. If you have, give played.`,
    );
}

/** A cost that follows a count is read off the screen, so one typed without it may be wrong. */
export function noteUnpricedCards(draft: Draft, { turn }: FightSetup, f: Fight): void {
  if (!draft.cards.hand || (turn === 1 && f.cardsPlayed === 0)) return;
  for (const { def, upgrades, cost, turnCost } of f.hand) {
    if (!def.spec.created || turnCost !== undefined || cost !== def.card(upgrades).cost) continue;
    draft.warnings.add(
      `For ${def.name} I assumed its printed cost, ${cost}. If it shows another, type that: "${def.name} (cost 1)".`,
    );
  }
}
