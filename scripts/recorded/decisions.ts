// A recorded run's choices, each as the states that its options would have led to.
import type { RunState } from '../../src/forecast/run-state.ts';
import type { DeckCard } from '../../src/games/api/run-facts.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { GAMES } from '../../src/games/index.ts';
import { cardOf } from '../../src/run/deck-card.ts';
import {
  changed,
  deckCard,
  minorVersion,
  type RecordedChoice,
  type RecordedRun,
  runAt,
  type Visit,
  visitsOf,
} from './runs.ts';
import { shopDecisions } from './shops.ts';

export type DecisionKind = 'card' | 'relic' | 'upgrade' | 'fire' | 'remove' | 'shop';

export interface RecordedOption {
  /** The card or relic as it is recorded, or a word such as `skip`. */
  readonly label: string;
  readonly state: RunState;
}

export interface Decision {
  readonly kind: DecisionKind;
  readonly before: RunState;
  readonly options: readonly RecordedOption[];
  /** The label of the option that the player took. */
  readonly taken: string;
}

export const SKIP = 'skip';
export const REST = 'rest';
const REST_SHARE = 0.3;

/** Those whose picks are scored. Spire 2 has so few strong players that its better or later runs stand in. */
export function isExpert(run: RecordedRun): boolean {
  return run.strong || (run.game === 2 && (run.ascension >= 7 || minorVersion(run) >= 105));
}

/** On entering the floor. */
export function stateAt(visit: Visit): RunState {
  const { run, floor, deck, relics } = visit;
  return {
    ...runAt(visit),
    floor: floor.floor,
    gold: floor.gold,
    deck: deck.map(deckCard),
    relics: relics.map((id) => ({ id })),
    potions: undefined,
    boss: run.bosses[floor.act]?.[0],
    skill: run.strong ? 'strong' : 'ordinary',
  };
}

export const withCard = (state: RunState, card: string): RunState => ({
  ...state,
  deck: [...state.deck, deckCard(card)],
});
export const withRelic = (state: RunState, id: string): RunState => ({ ...state, relics: [...state.relics, { id }] });

/** One option for each distinct card of `deck`, which is the state's as it is recorded. */
function byCard(deck: readonly string[], after: (at: number) => RunState | undefined): RecordedOption[] {
  return [...new Set(deck)].flatMap((label) => {
    const state = after(deck.indexOf(label));
    return state ? { label, state } : [];
  });
}

export function upgradeOptions(state: RunState, deck: readonly string[]): RecordedOption[] {
  const { content } = COMBAT_GAMES[state.game].contentFor(state.version);
  const upgraded = (card: DeckCard): DeckCard => ({ ...card, upgrades: card.upgrades + 1 });
  return byCard(deck, (at) => {
    const card = state.deck[at]!;
    return cardOf(content, card)?.upgradable ? { ...state, deck: state.deck.with(at, upgraded(card)) } : undefined;
  });
}

function removalOptions(state: RunState, deck: readonly string[]): RecordedOption[] {
  const fixed = GAMES[state.game].startingCurses(GAMES[state.game].maxAscension);
  return byCard(deck, (at) =>
    fixed.includes(deck[at]!) ? undefined : { ...state, deck: state.deck.toSpliced(at, 1) },
  );
}

/** A reward is chosen after the fight: with the HP and gold on leaving, and the floor's new relics. */
export function rewardState(visit: Visit): RunState {
  const { run, floor } = visit;
  const { hp, maxHp, gold } = run.floors[run.floors.indexOf(floor) + 1] ?? run.end;
  const relics = changed(visit.relics, floor.relics).map((id) => ({ id }));
  return { ...stateAt(visit), hp: Math.max(1, hp), maxHp, gold, relics };
}

export function rewardOptions(state: RunState, offered: readonly string[]): RecordedOption[] {
  return [{ label: SKIP, state }, ...[...new Set(offered)].map((label) => ({ label, state: withCard(state, label) }))];
}

function fireDecisions(visit: Visit, { taken: [action] }: RecordedChoice): Decision[] {
  const before = stateAt(visit);
  const { roomRelics } = GAMES[before.game];
  const isFree = !visit.relics.some((id) =>
    Object.keys(roomRelics[id] ?? {}).some((rule) => /rest|Upgrade|Healing/i.test(rule)),
  );
  const upgraded = visit.floor.choices!.find(({ kind }) => kind === 'upgrade')?.taken[0];
  const taken = action === 'REST' || action === 'HEAL' ? REST : upgraded;
  if (taken === undefined) return [];
  const options = upgradeOptions(before, visit.deck);
  if (!isFree) return [{ kind: 'upgrade', before, options, taken }];
  const hp = Math.min(before.maxHp, before.hp + Math.floor(REST_SHARE * before.maxHp));
  return [{ kind: 'fire', before, options: [...options, { label: REST, state: { ...before, hp } }], taken }];
}

function decisionsIn(visit: Visit, choice: RecordedChoice): Decision[] {
  const {
    kind,
    offered,
    taken: [taken = SKIP],
  } = choice;
  if (kind === 'campfire') return fireDecisions(visit, choice);
  if (kind === 'card' && offered && visit.floor.fights && !choice.bowl) {
    const before = rewardState(visit);
    return [{ kind, before, options: rewardOptions(before, offered), taken }];
  }
  if (kind === 'remove') {
    const before = stateAt(visit);
    return [{ kind, before, options: removalOptions(before, visit.deck), taken }];
  }
  const offersRelics = kind === 'bossRelic' || kind === 'ancient' || (kind === 'neow' && visit.run.game === 2);
  if (!offersRelics || !offered) return [];
  const before = stateAt(visit);
  const options = offered.map((label) => ({ label, state: withRelic(before, label) }));
  if (kind === 'bossRelic') options.push({ label: SKIP, state: before });
  return [{ kind: 'relic', before, options, taken }];
}

export function decisionsOf(run: RecordedRun): Decision[] {
  const decisions = visitsOf(run).flatMap((visit) => [
    ...(visit.floor.choices ?? []).flatMap((choice) => decisionsIn(visit, choice)),
    ...shopDecisions(visit),
  ]);
  return decisions.filter(({ options, taken }) => options.length > 1 && options.some(({ label }) => label === taken));
}
