// What to do at a fire.
import type { RunState } from '../forecast/run-state.ts';
import type { FireAction } from '../games/api/choice-rules.ts';
import { CHOICE_RULES } from '../games/choice-rules.ts';
import { listOf } from '../input/text.ts';
import { type Alternative, type Change, skip, times } from './change.ts';
import type { Dilemma } from './dilemma.ts';
import { cardsLost, placesFor, relicsGive, relicWith } from './holdings.ts';
import { type Judge, type Ranking, rankingOf, type Weighed } from './judge.ts';
import type { Namer } from './names.ts';

const REST_SHARE = 0.3;
const FIRST_FIRE_FLOOR = 6;

type Action = Omit<Alternative, 'index'>;

function restChanges(run: RunState): Change[] {
  return [
    { kind: 'hp', amount: Math.floor(REST_SHARE * run.maxHp) + relicsGive(run, 'restHeal') },
    { kind: 'maxHp', amount: relicsGive(run, 'restMaxHp') },
    ...times(relicsGive(run, 'restPotions'), { kind: 'random', pool: { of: 'potion' } }),
    ...times(relicsGive(run, 'restCard'), { kind: 'reward', pool: { of: 'card' } }),
  ];
}

function changesOf(run: RunState, action: FireAction): Change[] {
  const { needs, counts, randomRelics = 0, removals = 0, maxHp, hatches, copies } = action;
  const copied = run.deck.filter(({ enchantment }) => copies !== undefined && enchantment?.id === copies);
  const changes: Change[] = [
    ...times(randomRelics, { kind: 'random', pool: { of: 'relic' } }),
    ...times(removals, { kind: 'deck', action: 'remove', card: 'best' }),
    ...copied.map((card): Change => ({ kind: 'deck', action: 'duplicate', card })),
  ];
  if (maxHp) changes.push({ kind: 'maxHp', amount: maxHp });
  // A forecast reads no relic's counter.
  if (counts) changes.push({ kind: 'gain', thing: { kind: 'relic', id: counts.like } });
  if (hatches) {
    changes.push({ kind: 'lose', thing: { kind: 'card', card: { id: needs, upgrades: 0 } } });
    changes.push({ kind: 'gain', thing: { kind: 'card', card: { id: hatches.card, upgrades: 0 } } });
    changes.push({ kind: 'gain', thing: { kind: 'relic', id: hatches.relic } });
  }
  return changes;
}

function isAllowed({ deck, relics }: RunState, { needs, counts }: FireAction): boolean {
  const relic = relics.find(({ id, usedUp }) => id === needs && !usedUp);
  if (relic) return (relic.counter ?? 0) < (counts?.most ?? Infinity);
  return deck.some(({ id }) => id === needs);
}

/** The remembered run gets a higher counter, and not the relic that stood in for it. */
function withCounters(weighed: Weighed, actions: readonly FireAction[]): Weighed {
  let { after } = weighed;
  for (const { needs, counts } of actions) {
    if (!counts || !after) continue;
    const standIn = after.relics.findLastIndex(({ id }) => id === counts.like);
    const relics = after.relics.toSpliced(standIn, 1);
    const raised = relics.map((relic) =>
      relic.id === needs ? { ...relic, counter: (relic.counter ?? 0) + 1 } : relic,
    );
    after = { ...after, relics: raised };
  }
  return { ...weighed, after };
}

/** `Upgrade Bash`, `Toke Regret`. With a typical deck there is no card to name. */
function nameWithCards({ states, state }: Judge, namer: Namer, { name, changes, outcomes }: Weighed): string {
  const choosesCards = changes.some((change) => change.kind === 'deck' && change.card === 'best');
  if (!choosesCards) return name;
  return `${name} ${states.length > 1 ? 'a card' : listOf(cardsLost(state, outcomes[0]!).map(namer.names.card))}`;
}

function rankFire(judge: Judge, namer: Namer): Ranking {
  const { rest, smith, fireActions } = CHOICE_RULES[namer.game.id];
  // A made-up run's relics are not the player's.
  const isOwn = ({ id }: { id: string }): boolean =>
    judge.states.every(({ relics }) => relics.some((relic) => relic.id === id));
  const run = { ...judge.state, relics: judge.state.relics.filter(isOwn) };
  const [noRest, noUpgrade] = [relicWith(run, 'noRest'), relicWith(run, 'noUpgrade')];
  const allowed = fireActions.filter((action) => isAllowed(run, action));
  const known = allowed.filter(({ isUnknown }) => !isUnknown);

  const actions: Action[] = [];
  if (!noRest) actions.push({ ...rest, changes: restChanges(run) });
  if (!noUpgrade && placesFor(run, 'upgrade').length > 0)
    actions.push({ ...smith, changes: [{ kind: 'deck', action: 'upgrade', card: 'best' }] });
  actions.push(...known.map((action) => ({ id: action.id, name: action.name, changes: changesOf(run, action) })));

  const choices = actions.map((action, index) => {
    const weighed = judge.weigh({ ...action, index });
    const own = known.filter(({ id }) => id === action.id);
    return { ...withCounters(weighed, own), name: nameWithCards(judge, namer, weighed) };
  });
  const { relics } = namer.game;
  const bans = [
    ...(noRest ? [`${relics.nameOf(noRest)} rules out resting.`] : []),
    ...(noUpgrade ? [`${relics.nameOf(noUpgrade)} rules out upgrading.`] : []),
  ];
  const unknown = allowed.filter(({ isUnknown }) => isUnknown).map(({ name }) => `I can't weigh ${name}.`);
  const ranking = rankingOf(choices.length > 0 ? choices : [judge.weigh(skip('Do nothing'))], {
    warnings: unknown,
    notes: bans,
  });
  if (choices.length < 2 || !relicWith(run, 'restAndUpgrade')) return ranking;

  const names = choices.map(({ name }, at) => (at > 0 ? name[0]!.toLowerCase() + name.slice(1) : name));
  const changes = choices.flatMap((choice) => choice.changes);
  const id = choices.map((choice) => choice.id).join('+');
  const all = withCounters(judge.weigh({ name: listOf(names), id, index: choices.length, changes }), known);
  return rankingOf([all, ...choices], { warnings: unknown, notes: bans });
}

export const readFire = (namer: Namer): Dilemma => ({
  leastFloor: FIRST_FIRE_FLOOR,
  rank: (judge) => rankFire(judge, namer),
});
