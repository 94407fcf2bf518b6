// Replays a recorded Spire 2 fight from its first turn. It keeps a set of the states that the fight may be in, over the
// engine's rolls and what was not recorded, and each snapshot prunes the set: a particle filter.
import type { Content } from '../../src/combat/content.ts';
import type { Enemy } from '../../src/combat/creature.ts';
import type { Encounter } from '../../src/combat/encounter.ts';
import type { Fight } from '../../src/combat/fight.ts';
import { marked } from '../../src/combat/mark.ts';
import { type CarriedRelic, makeFight } from '../../src/combat/setup.ts';
import { spire2Combat } from '../../src/games/spire2/combat/index.ts';
import { Branches } from './branches.ts';
import { type FightStep, type HumanFight, picksFromHand, type SeenEnemy, stepsOf } from './human-fights.ts';
import { type Branch, type Candidate, playStep, type Setting } from './play-step.ts';

export interface Verdict {
  /** The fight's id, and the place of the step's first action or `start`. */
  readonly id: string;
  /** `certain`: every branch tried with the recorded hand gives the recorded HP. `allowed`: some do. */
  readonly result: 'certain' | 'allowed' | 'missed';
  /** `start` has no action in it. After `last`, all that is known is that the fight was won. */
  readonly kind: 'start' | 'middle' | 'last';
  /** Whether the engine also came to the recorded hand by itself. */
  readonly handFits: boolean;
  /** Whether it found the energy and Stars for the plays, and nothing against them. */
  readonly isLegal: boolean;
  readonly ours: string;
  readonly recorded: string;
  /** The HP that the player has lost so far, in the states that are left. */
  readonly damagesTaken: readonly number[];
}

/** How many values each unrecorded counter can have, for the relics in these runs whose counter brings cards. */
const COUNTERS: Record<string, number> = { JOSS_PAPER: 5, POLLINOUS_CORE: 4 };

function startsOf(content: Content, fight: HumanFight, { room }: Encounter): Candidate[] {
  const { character, ascension, floor, hp, max_hp: maxHp } = fight;
  const draw = fight.deck.map(({ id, upgraded, enchantment }) => {
    const card = content.cards.get(id)!.card(Number(upgraded));
    return enchantment ? marked(card, content.marks.get(enchantment.id)!, enchantment.amount) : card;
  });
  let holdings: CarriedRelic[][] = [[]];
  for (const id of fight.relics) {
    const relic = content.relics.get(id)!;
    const counters = id in COUNTERS ? [...Array(COUNTERS[id]).keys()] : [undefined];
    holdings = holdings.flatMap((held) => counters.map((counter) => [...held, { relic, counter }]));
  }
  const orbSlots = spire2Combat.orbSlots[character] ?? 0;
  return holdings.map((relics) => ({
    f: makeFight({ content, character, ascension, floor, room, hp, maxHp, draw, relics, orbSlots }),
    uids: [],
  }));
}

/** The game gives a beaten Waterfall Giant endless HP, and the engine counts none, so only that it is beaten is compared. */
const ENDLESS_HP = 999_999_999;
const BURSTING: unknown[] = ['ABOUT_TO_BLOW_MOVE', 'EXPLODE_MOVE'];
const isBeaten = ({ monster, move }: Enemy) => monster.id === 'WATERFALL_GIANT' && BURSTING.includes(move.id);

function recordedText(enemies: readonly SeenEnemy[]) {
  const texts = enemies.map(({ hp, max_hp }) => (max_hp === ENDLESS_HP ? 'beaten' : `${hp}/${max_hp}`));
  return texts.join();
}

function textOf(f: Fight) {
  const texts = f.living.map((enemy) => (isBeaten(enemy) ? 'beaten' : `${enemy.hp}/${enemy.maxHp}`));
  return f.result ?? texts.join();
}

/** What `textOf` must give after the step. */
const expectedText = ({ hand, enemies }: FightStep) => (hand ? recordedText(enemies) : 'won');

/** Pairs each recorded enemy with one of ours: of the same maximum HP if there is one, and living if there is one. */
function paired(f: Fight, seen: readonly SeenEnemy[]) {
  const left = [...f.living, ...f.enemies.filter(({ alive }) => !alive)];
  const claim = (fits: (enemy: Enemy) => boolean) =>
    left.some(fits) ? left.splice(left.findIndex(fits), 1)[0] : undefined;
  return seen
    .map(({ max_hp }) => claim(({ maxHp }) => maxHp === max_hp))
    .map((enemy) => enemy ?? claim(({ alive }) => alive));
}

function hpError(f: Fight, seen: readonly SeenEnemy[]) {
  const ours = paired(f, seen);
  const errors = seen.map(({ hp, max_hp }, place) => {
    const enemy = ours[place];
    return enemy ? Math.abs(enemy.maxHp - enemy.hp - (max_hp - hp)) + Number(enemy.maxHp !== max_hp) : hp;
  });
  const extra = f.living.filter((enemy) => !ours.includes(enemy)).map(({ hp }) => hp);
  return [...errors, ...extra].reduce((sum, error) => sum + error, 0);
}

function resynchronised({ f: was, uids }: Candidate, seen: readonly SeenEnemy[]): Candidate {
  const f = was.copy();
  const ours = paired(f, seen);
  for (const enemy of f.living) enemy.alive = false;
  for (const [place, enemy] of ours.entries())
    if (enemy) Object.assign(enemy, { alive: true, fallen: false, hp: seen[place]!.hp, maxHp: seen[place]!.max_hp });
  f.result = undefined;
  return { f, uids };
}

function least<T>(items: readonly T[], measure: (item: T) => number) {
  const measures = items.map(measure);
  const lowest = measures.reduce((a, b) => Math.min(a, b), Infinity);
  return items.filter((_, place) => measures[place] === lowest);
}

/** Up to `budget` branches, shared evenly, and at least one from each candidate. */
function explore(candidates: readonly Candidate[], setting: Setting, budget: number) {
  const branches: Branch[] = [];
  let open = candidates.map((from, seed) => ({ from, tree: new Branches(seed) }));
  while (open.length > 0 && branches.length < budget) {
    for (const { from, tree } of open) branches.push(tree.follow((choose) => playStep(from, setting, choose)));
    open = open.filter(({ tree }) => !tree.exhausted);
  }
  return branches;
}

function unique(candidates: readonly Candidate[]) {
  const keyOf = ({ f }: Candidate) => `${f.hash()} ${f.enemies.map(({ lastMove }) => lastMove?.hash)}`;
  return [...new Map(candidates.map((candidate) => [keyOf(candidate), candidate])).values()];
}

/** The branches that the step may have taken. Draws that no snapshot shows are tried only where they may be needed. */
function branchesOf(candidates: readonly Candidate[], setting: Omit<Setting, 'unseenDraws'>, width: number) {
  const { actions } = setting.step;
  const recorded = expectedText(setting.step);
  const plain = explore(candidates, { ...setting, unseenDraws: actions.some(picksFromHand) }, 3 * width);
  if (plain.some(({ f, misfit }) => misfit === 0 && textOf(f) === recorded)) return plain;
  return plain.concat(explore(candidates, { ...setting, unseenDraws: true }, 3 * width));
}

/** Keeps up to `width` states. Too few can only lose a branch that fits, never make one up. */
function* filter(content: Content, fight: HumanFight, width: number): Generator<Verdict> {
  const encounter = spire2Combat.encounters!.get(fight.encounter)!;
  let candidates = startsOf(content, fight, encounter);
  for (const step of stepsOf(content, fight)) {
    const recorded = expectedText(step);
    const fits = ({ f }: Branch) => textOf(f) === recorded;
    const branches = branchesOf(candidates, { fight, encounter, step }, width);
    const isMiss = !branches.some(fits);
    const nearest = isMiss ? least(branches, ({ f }) => hpError(f, step.enemies)) : branches.filter(fits);
    const best = least(nearest, ({ misfit }) => misfit);
    const { f, misfit } = best[0]!;
    const isCertain = branches.every((branch) => branch.misfit > misfit || fits(branch));
    yield {
      id: `${fight.id}:${step.at < 0 ? 'start' : step.at}`,
      result: isMiss ? 'missed' : isCertain ? 'certain' : 'allowed',
      kind: step.actions.length === 0 ? 'start' : step.hand ? 'middle' : 'last',
      handFits: misfit === 0,
      isLegal: best.some(({ isLegal }) => isLegal),
      ours: textOf(f),
      recorded,
      damagesTaken: [...new Set(best.map((branch) => branch.f.damageTaken))],
    };

    candidates = unique(best).slice(0, width);
    // The snapshot may have been early, so the states also go on as they are.
    if (isMiss) candidates = candidates.flatMap((each) => [resynchronised(each, step.enemies), each]);
  }
}

export const damageFits = (fight: HumanFight, last: Verdict) => last.damagesTaken.includes(fight.recorded_damage);

/** A verdict on each step. A miss starts the fight again with the next of `widths`, and stands only with the last. */
export function replayFight(content: Content, fight: HumanFight, [width, ...wider]: readonly number[]): Verdict[] {
  const verdicts: Verdict[] = [];
  for (const verdict of filter(content, fight, width!)) {
    const isMiss = verdict.result === 'missed' || (verdict.kind === 'last' && !damageFits(fight, verdict));
    if (isMiss && wider.length > 0) return replayFight(content, fight, wider);
    verdicts.push(verdict);
  }
  return verdicts;
}
