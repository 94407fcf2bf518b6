// The fight so far, played again on a dummy, so that no card, relic or power needs a second account of what it does.
import { perform, prepare } from '../../combat/actions.ts';
import { resetTurnCounts } from '../../combat/apply.ts';
import { type Card, X_COST } from '../../combat/card.ts';
import { Enemy } from '../../combat/creature.ts';
import type { Decider } from '../../combat/decider.ts';
import type { Fight } from '../../combat/fight.ts';
import { IDLE, UNNAMED } from '../../combat/monster.ts';
import { Held } from '../../combat/power.ts';
import { type CarriedRelic, type FightSetup, makeFight } from '../../combat/setup.ts';
import type { TypingFacts } from '../../games/api/typing.ts';

const PLENTY = 1e6;
const FULL_HAND = 10;
/** No real fight goes past these, and they keep the replay quick at any legal number. */
const MOST_TURNS = 60;
const MOST_STACKS = 99;
const FIRST: Decider = { roll: () => 0, pick: ({ cards, least }) => cards.slice(0, least) };

export interface Replay {
  /** As the first turn began. */
  readonly opening: Fight;
  readonly now: Fight;
}

/** With no turn given, it is the first while nothing shows otherwise. */
export function isFirstTurn({ turn, enemies = [], discard = [], played = [] }: FightSetup): boolean {
  if (turn !== undefined) return turn === 1;
  return discard.length <= played.length && enemies.every(({ alive, hp, maxHp }) => !alive || hp === maxHp);
}

/** What was drawn, discarded or exhausted is not known, so it is a card with no effect of its own. */
function plainCard({ arena }: Fight): Card {
  return arena.content.cards.entries.find(({ rarity, spec }) => rarity === 'basic' && !spec.play)!.card();
}

function stackPiles(f: Fight, hand: readonly Card[], top: readonly Card[] = []): void {
  const draw = [...Array<Card>(FULL_HAND).fill(plainCard(f)), ...top];
  Object.assign(f, { hand, draw, discard: [], exhaust: [], knownTop: draw.length, knownBottom: 0, turnOver: false });
}

function dummyOf(setup: FightSetup, counted: readonly CarriedRelic[] = []): Fight {
  const f = makeFight({
    ...setup,
    hp: PLENTY,
    maxHp: PLENTY,
    turn: 1,
    played: [],
    cardsDiscarded: 0,
    tallies: [],
    orbs: [],
    relics: setup.relics?.map(({ relic }) => counted.find((owned) => owned.relic === relic) ?? { relic }),
    // Listed so that their watchers are heard.
    exhaust: [...(setup.exhaust ?? []), ...(setup.played ?? [])],
    enemies: [new Enemy(UNNAMED, IDLE, PLENTY, PLENTY)],
  });
  f.player.powers = [];
  prepare(f, { decider: FIRST });
  return f;
}

function playAll(f: Fight, played: readonly Card[]): void {
  for (const card of played) {
    stackPiles(f, [card, plainCard(f)]);
    f.energy = card.cost === X_COST ? 1 : Math.max(0, card.costThisTurn);
    if (!f.result) perform(f, { kind: 'card', place: 0, target: 0 }, { decider: FIRST });
  }
}

/** The player's powers, less what this turn's cards gave. One that a turn's start removes is also of this turn. */
function powersBeforePlays(facts: TypingFacts, setup: FightSetup): Held[] {
  const { powers = [], played = [] } = setup;
  const bare = dummyOf(setup);
  playAll(bare, played);
  return powers.flatMap((held) => {
    const { power, amount, extra, card } = held;
    if (power.spec.expires || facts.hiddenCounts.some(({ heldAs }) => heldAs === power)) return [];
    if (facts.stocks.some((stock) => stock.power === power)) return held;
    const gained = bare.player.amount(power);
    if (gained !== 0 && amount <= gained) return [];
    return new Held(power, Math.min(MOST_STACKS, amount - gained), extra, false, card);
  });
}

/**
 * Replays the start of each turn so far, and then `setup.played`. What was played on earlier turns is not known.
 * `counted` are the relics whose counters at the start of the fight are.
 */
export function replay(facts: TypingFacts, setup: FightSetup, counted: readonly CarriedRelic[] = []): Replay {
  const { rules } = setup.content;
  const turn = Math.min(MOST_TURNS, setup.turn ?? (isFirstTurn(setup) ? 1 : 2));
  const powers = powersBeforePlays(facts, setup);
  const statuses = (setup.hand ?? []).filter(({ type }) => type === 'status');
  const f = dummyOf(setup, counted);
  // With `turn:1` no power was there as the turn began. With no turn given, it may have been.
  if (turn === 1 && setup.turn === undefined) f.player.powers = powers;
  stackPiles(f, [], turn === 1 ? statuses : []);
  rules.startFight(f);
  const opening = f.copy();
  for (let next = 2; next <= turn; next++) {
    f.turn = next;
    f.player.powers = next === turn ? powers : [];
    resetTurnCounts(f);
    stackPiles(f, [], next === turn ? statuses : []);
    rules.startTurn(f);
  }
  f.player.powers = [...f.player.powers, ...powers.filter(({ power }) => !f.player.has(power))];
  playAll(f, setup.played ?? []);
  return { opening, now: f };
}
