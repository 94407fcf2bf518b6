// Looks for the setup under which a seed gives what the player sees. Each departure from what was said or assumed has a
// cost, and setups are tried from the cheapest. The offers rule out most versions and seats, so those are sifted first.
import type { Locks, NeowSetup, Prophecy } from '../games/api/neow.ts';
import type { GuessedField } from '../run/setup.ts';
import { actAgrees, cardsAgree, offersAgree, tryPredict } from './agreement.ts';
import type { NeowStart } from './start.ts';

const MOST_PREDICTIONS = 5000;
/** Once a setup fits, the search goes this much further for others that fit too. */
const RIVAL_PREDICTIONS = 300;
const RIVAL_COST = 2;
const MOST_RIVALS = 3;
/** How many of the likeliest sets of locks each version and seat is sifted with. */
const SIFTING_LOCKS = 2;

const COSTS = {
  version: 2,
  seat: 3,
  character: 0.5,
  ascension: 1,
  locks: 2,
  /** Added where the player or the file said otherwise. */
  stated: 5,
  /** The game can override the roll for the first act, so another act rules nothing out. */
  otherAct: 3,
};

export interface Candidate {
  readonly setup: NeowSetup;
  readonly prophecy: Prophecy;
}

export interface Fit extends Candidate {
  /** `none`: nothing fits, and the setup is the one given. `unchecked`: the seed does not give what was seen. */
  readonly verdict: 'given' | 'found' | 'none' | 'unchecked';
  /** Setups nearly as likely that fit too, but predict something else. */
  readonly rivals: readonly NeowSetup[];
}

interface Change {
  readonly to: Partial<NeowSetup>;
  readonly cost: number;
}

const NO_CHANGE: Change = { to: {}, cost: 0 };

const both = (a: Change, b: Change): Change => ({ to: { ...a.to, ...b.to }, cost: a.cost + b.cost });
const crossed = (as: readonly Change[], bs: readonly Change[]): Change[] =>
  as.flatMap((a) => bs.map((b) => both(a, b)));
const costOf = ({ guessed }: NeowStart, what: GuessedField & keyof typeof COSTS): number =>
  COSTS[what] + (guessed.has(what) ? 0 : COSTS.stated);

function versions(start: NeowStart): Change[] {
  const { rules, setup } = start;
  const hint = rules.versionHint(setup);
  const others = rules.versions.filter((version) => version !== setup.version);
  const changes = others.map((version, rank) => ({
    to: { version },
    cost: costOf(start, 'version') + (version === hint ? -0.5 : rank / 20),
  }));
  return [NO_CHANGE, ...changes];
}

function seats({ game, setup, run }: NeowStart): Change[] {
  const all = Array.from({ length: run ? setup.players : game.maxPlayers }, (_, seat) => seat);
  if (all.length === 1) return [NO_CHANGE];
  const inCoop = setup.players > 1;
  const changes = all
    .filter((seat) => !inCoop || seat !== setup.seat)
    .map((seat) => ({
      to: { seat, players: Math.max(setup.players, seat + 1, 2) },
      cost: (inCoop && seat < setup.players ? 1 : COSTS.seat) + seat / 10,
    }));
  const solo = inCoop && !run ? [{ to: { seat: 0, players: 1 }, cost: COSTS.stated }] : [];
  return [NO_CHANGE, ...changes, ...solo];
}

function characters(start: NeowStart, setup: NeowSetup): Change[] {
  const { game, seen, run, guessed } = start;
  const recorded = run && setup.seat === start.setup.seat && !guessed.has('character');
  if (seen.cards.length === 0 || recorded) return [NO_CHANGE];
  const others = game.characters.entries.filter(({ id }) => id !== setup.character);
  const cost = run ? COSTS.character : costOf(start, 'character');
  return [NO_CHANGE, ...others.map(({ id }) => ({ to: { character: id }, cost }))];
}

/** Ascension changes the cards at one threshold at most, so the far end of its range stands for the other side. */
function ascensions(start: NeowStart): Change[] {
  const { game, setup, seen, run } = start;
  if (seen.cards.length === 0 || run) return [NO_CHANGE];
  const ends = [1, game.maxAscension].filter((end) => Math.abs(end - setup.ascension) > 1);
  return [NO_CHANGE, ...ends.map((ascension) => ({ to: { ascension }, cost: costOf(start, 'ascension') }))];
}

const sameLocks = (a: Locks, b: Locks): boolean => a.size === b.size && [...a].every((lock) => b.has(lock));

function lockSets({ rules, unlocksAssumed }: NeowStart, setup: NeowSetup): Change[] {
  const base = COSTS.locks + (unlocksAssumed ? 0 : COSTS.stated) - (setup.ascension === 0 ? 1.5 : 0);
  const others = [...rules.likelyLocks(setup)].filter((locks) => !sameLocks(locks, setup.locks));
  return [NO_CHANGE, ...others.map((locks, rank) => ({ to: { locks }, cost: base + Math.log2(rank + 1) / 2 }))];
}

/** The locks given, the likeliest and the most: if locks change the offers at all, one of these shows it. */
function siftingLocks({ rules }: NeowStart, setup: NeowSetup): Locks[] {
  const likely = [...rules.likelyLocks(setup)];
  const most = likely.reduce((a, b) => (b.size > a.size ? b : a));
  const others = [...likely.slice(0, SIFTING_LOCKS), most].filter((locks) => !sameLocks(locks, setup.locks));
  return [setup.locks, ...others];
}

/** The versions and seats that can show the offers seen. */
function sift(start: NeowStart): Change[] {
  return versions(start).flatMap((version) => {
    const lockProbes = siftingLocks(start, { ...start.setup, ...version.to });
    return crossed([version], seats(start)).filter(({ to }) =>
      lockProbes.some((locks) => {
        const prophecy = tryPredict(start, { ...start.setup, ...to, locks });
        return prophecy !== undefined && prophecy.offers.length > 0 && offersAgree(start, prophecy);
      }),
    );
  });
}

function changesToTry(start: NeowStart): Change[] {
  const players = sift(start).flatMap((table) => crossed([table], characters(start, { ...start.setup, ...table.to })));
  return players
    .flatMap((player) => crossed([player], lockSets(start, { ...start.setup, ...player.to })))
    .flatMap((change) => crossed([change], ascensions(start)))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_PREDICTIONS);
}

function search(start: NeowStart): Candidate[] {
  const fits: (Candidate & { cost: number })[] = [];
  let least = Infinity;
  let spare = RIVAL_PREDICTIONS;
  for (const change of changesToTry(start)) {
    if (change.cost > least + RIVAL_COST || (change.cost >= least && spare-- === 0)) break;
    const setup = { ...start.setup, ...change.to };
    const prophecy = tryPredict(start, setup);
    if (!prophecy || !offersAgree(start, prophecy) || !cardsAgree(start, prophecy)) continue;
    const cost = change.cost + (actAgrees(start, prophecy) ? 0 : COSTS.otherAct);
    fits.push({ setup, prophecy, cost });
    least = Math.min(least, cost);
  }
  return fits.filter(({ cost }) => cost <= least + RIVAL_COST).sort((a, b) => a.cost - b.cost);
}

/** The first of the candidates that predict each different thing. */
function distinct(candidates: readonly Candidate[]): Candidate[] {
  const outcomes = candidates.map(({ prophecy }) => JSON.stringify(prophecy.offers));
  return candidates.filter((_, index) => outcomes.indexOf(outcomes[index]!) === index);
}

/** The seed's prediction, under the setup given if that agrees with what the player sees, or else the likeliest that does. */
export function fitSeed(start: NeowStart): Fit {
  const { setup, seen } = start;
  const prophecy = start.rules.predict(setup);
  const given = { setup, prophecy, rivals: [] };
  const { offers } = prophecy;
  const hidden = offers.length === 0 ? [...seen.offers, ...seen.cards] : [];
  const cardsHidden = seen.cards.length > 0 && offers.every(({ results }) => results.length === 0);
  if (hidden.length > 0 || (cardsHidden && offersAgree(start, prophecy))) return { ...given, verdict: 'unchecked' };
  const agrees = offersAgree(start, prophecy) && cardsAgree(start, prophecy);
  if (agrees && (actAgrees(start, prophecy) || offers.length === 0)) return { ...given, verdict: 'given' };

  const [best, ...others] = distinct(search(start));
  if (!best) return { ...given, verdict: 'none' };
  const changed = (Object.keys(setup) as (keyof NeowSetup)[]).filter((name) => best.setup[name] !== setup[name]);
  if (changed.length === 0) return { ...given, verdict: 'given' };
  // A setup that only adds changes to the best explains nothing more.
  const rivals = others
    .map((rival) => rival.setup)
    .filter((rival) => changed.some((name) => rival[name] !== best.setup[name]))
    .slice(0, MOST_RIVALS);
  return { setup: best.setup, prophecy: best.prophecy, verdict: 'found', rivals };
}

/** The ascensions at which the cards seen come up, under a fitted setup. */
export function ascensionsThatFit(start: NeowStart, setup: NeowSetup): number[] {
  return Array.from({ length: start.game.maxAscension + 1 }, (_, ascension) => ascension).filter((ascension) =>
    cardsAgree(start, start.rules.predict({ ...setup, ascension })),
  );
}
