// Plays one step of a recorded fight down one branch of the engine. The recording steers only the draws, the new cards
// and the HP rolls, and only among the results that the engine offers.
import { END_TURN, perform } from '../../src/combat/actions.ts';
import { Card, CardDef } from '../../src/combat/card.ts';
import type { Enemy } from '../../src/combat/creature.ts';
import type { CardPick, Decider } from '../../src/combat/decider.ts';
import { begin, type Encounter } from '../../src/combat/encounter.ts';
import type { Fight } from '../../src/combat/fight.ts';
import { cardOf, PILES, put, take } from '../../src/combat/piles.ts';
import { aimOf, canPlay } from '../../src/combat/play.ts';
import type { Choose } from './branches.ts';
import { type FightStep, type HumanFight, picksFromHand, type RecordedAction } from './human-fights.ts';
import { without } from './replay.ts';

/** A state that the real fight may have been in. */
export interface Candidate {
  readonly f: Fight;
  /** The recording's number for each enemy. A newcomer has none until it is first aimed at. */
  readonly uids: readonly (number | undefined)[];
}

export interface Branch extends Candidate {
  /** How many cards had to be put into the hand or taken out of it, to agree with the recording. */
  readonly misfit: number;
  /** Whether the engine would itself have allowed every play. */
  readonly isLegal: boolean;
}

export interface Setting {
  readonly fight: HumanFight;
  readonly encounter: Encounter;
  readonly step: FightStep;
  /** Cards may have been drawn that no snapshot shows. */
  readonly unseenDraws: boolean;
}

const idsOf = (cards: readonly Card[]) => cards.map(({ id }) => id);
const countOf = (cards: readonly Card[], { name }: Card) => cards.filter((card) => card.name === name).length;
const distinct = (cards: readonly Card[]) =>
  cards.filter((card, place) => cards.findIndex(({ hash }) => hash === card.hash) === place);

/** Those that fit, or all if none does. */
function narrowed<T>(options: readonly T[], fits: (option: T) => boolean) {
  const fitting = options.filter(fits);
  return fitting.length > 0 ? fitting : options;
}

/** A copy of the card from outside the hand, or else a new one. */
function fetch(f: Fight, wanted: Card) {
  for (const pile of PILES.filter((name) => name !== 'hand')) {
    const copies = f[pile].filter(({ id }) => id === wanted.id);
    const [card] = narrowed(copies, ({ upgrades }) => upgrades === wanted.upgrades);
    if (card && take(f, card, pile)) return card;
  }
  f.arena.watchCard(wanted);
  return wanted;
}

/** Makes the hand the recorded one, in its order. Returns how many cards came or went. */
function giveHand(f: Fight, recorded: readonly Card[]) {
  const left = [...f.hand];
  const claim = (fits: (card: Card) => boolean) => {
    const place = left.findIndex(fits);
    return place < 0 ? undefined : left.splice(place, 1)[0];
  };
  const held = recorded
    .map(({ id, upgrades }) => claim((card) => card.id === id && card.upgrades === upgrades))
    .map((card, place) => card ?? claim(({ id }) => id === recorded[place]!.id));
  f.hand = recorded.map((wanted, place) => {
    const card = held[place] ?? fetch(f, wanted);
    return card.upgrades === wanted.upgrades ? card : card.atLevel(wanted.upgrades);
  });
  for (const card of left) put(f, card, 'draw');
  return left.length + held.filter((card) => !card).length;
}

class StepPlayer implements Decider {
  readonly #f: Fight;
  readonly #uids: Map<Enemy, number | undefined>;
  readonly #setting: Setting;
  readonly #choose: Choose;
  /** The actions still to come. */
  readonly #actions: RecordedAction[];
  #starting = false;
  #misfit = 0;
  #isLegal = true;

  constructor({ f, uids }: Candidate, setting: Setting, choose: Choose) {
    this.#f = f.copy();
    this.#uids = new Map(this.#f.enemies.map((enemy, place) => [enemy, uids[place]]));
    this.#setting = setting;
    this.#choose = choose;
    this.#actions = [...setting.step.actions];
  }

  #oneOf<T>(options: readonly T[], weightOf = (_: T) => 1) {
    return options[options.length === 1 ? 0 : this.#choose(options.map(weightOf))]!;
  }

  /** The ids of the cards that are known to reach the hand this turn, and are not there yet. */
  #awaited() {
    const end = this.#actions.findIndex(({ type }) => type === 'end_turn');
    const played = this.#actions.slice(0, end < 0 ? undefined : end).flatMap(({ card }) => card ?? []);
    const shown = end < 0 ? idsOf(this.#setting.step.hand ?? []) : [];
    return without([...played, ...shown], idsOf(this.#f.hand));
  }

  #draw(pile: readonly Card[]) {
    const { step, unseenDraws } = this.#setting;
    const shown = step.hand ?? [];
    const cards = distinct(pile);
    const next = this.#awaited().find((id) => cards.some((card) => card.id === id));
    // A card that is drawn unseen is seldom one that the next turn's hand shows.
    if (!next) return this.#oneOf(cards, (card) => (countOf(shown, card) >= countOf(pile, card) ? 0.02 : 1));
    const likely = narrowed(
      cards.filter(({ id }) => id === next),
      (card) => countOf(shown, card) > countOf(this.#f.hand, card),
    );
    if (!unseenDraws) return this.#oneOf(likely);
    return this.#oneOf(cards, (card) => (likely.includes(card) ? 2 * cards.length : 1));
  }

  #hp(values: readonly number[]) {
    const { enemies, living } = this.#f;
    const seen = this.#setting.step.enemies.map(({ max_hp }) => max_hp);
    const unclaimed = narrowed(values, (hp) => seen.includes(hp) && !living.some(({ maxHp }) => maxHp === hp));
    if (this.#starting && values.includes(seen[enemies.length]!)) return seen[enemies.length];
    return this.#oneOf(
      narrowed(values, (hp) => seen.includes(hp)),
      (hp) => (unclaimed.includes(hp) ? 10 : 1),
    );
  }

  roll(kind: Parameters<Decider['roll']>[0], all: readonly unknown[], weights?: readonly number[]) {
    const options = all.filter((_, place) => weights?.[place] !== 0);
    return all.indexOf(this.#result(kind, options));
  }

  #result(kind: string, options: readonly unknown[]) {
    const [first] = options;
    if (kind === 'draw') return this.#draw(options as Card[]);
    if (first instanceof CardDef) {
      const defs = options as CardDef[];
      const next = this.#awaited().find((id) => defs.some((def) => def.id === id));
      return defs.find(({ id }) => id === next) ?? first;
    }
    // Which cards a relic upgrades at the start shows in the hands, so any will do here.
    if (first instanceof Card) return this.#starting ? first : this.#oneOf(distinct(options as Card[]));
    if (typeof first === 'number' && kind === 'move') return this.#hp(options as number[]);
    const starter = this.#starting && this.#setting.fight.monsters[this.#f.enemies.length];
    return this.#oneOf(narrowed(options, (option) => option === starter));
  }

  pick({ cards, least, most }: CardPick) {
    const prompt = this.#actions[0]?.type === 'choose' ? this.#actions.shift() : undefined;
    if (prompt && picksFromHand(prompt)) return prompt.picked!.flatMap((place) => cards[place] ?? []).slice(0, most);
    // The order of an offer or a grid is not recorded, so the places there say nothing.
    const left = [...cards];
    const count = Math.min(most, prompt?.picked?.length ?? least);
    return Array.from({ length: count }, () => left.splice(left.indexOf(this.#oneOf(distinct(left))), 1)[0]!);
  }

  #target(uid: number | null | undefined) {
    const { living, enemies } = this.#f;
    if (!uid || living.length === 0) return -1;
    const known = living.find((enemy) => this.#uids.get(enemy) === uid);
    const enemy = known ?? this.#oneOf(narrowed(living, (each) => this.#uids.get(each) === undefined));
    this.#uids.set(enemy, uid);
    return enemies.indexOf(enemy);
  }

  #playCard({ card: id, target_uid }: RecordedAction) {
    const f = this.#f;
    if (!f.hand.some((card) => card.id === id)) {
      f.hand = [...f.hand, fetch(f, cardOf(f, id!))];
      this.#misfit++;
    }
    const { hand } = f;
    const shown = this.#setting.step.hand ?? [];
    const copies = distinct(hand.filter((card) => card.id === id));
    const card = this.#oneOf(narrowed(copies, (copy) => countOf(shown, copy) < countOf(hand, copy)));
    // A pick from the hand is recorded by place, so it then matters which of two equal cards has left.
    const places = hand.flatMap(({ hash }, place) => (hash === card.hash ? place : []));
    const place = this.#actions.some(picksFromHand) ? this.#oneOf(places) : places[0]!;
    const target = aimOf(f, card) === 'enemy' ? this.#target(target_uid) : -1;
    this.#isLegal &&= canPlay(f, card);
    perform(f, { kind: 'card', place, target }, { decider: this });
    // What gives energy is partly unrecorded, so the play is taken on trust.
    f.energy = Math.max(0, f.energy);
  }

  #usePotion({ potion, target_uid }: RecordedAction) {
    const f = this.#f;
    const used = f.arena.content.potions.get(potion!)!;
    f.potions = [used];
    perform(
      f,
      { kind: 'potion', place: 0, target: used.spec.aimed ? this.#target(target_uid) : -1 },
      { decider: this },
    );
  }

  play(): Branch {
    const f = this.#f;
    const { step, encounter } = this.#setting;
    if (step.at < 0) {
      this.#starting = true;
      begin(f, encounter, { decider: this });
      this.#starting = false;
      for (const [place, enemy] of f.enemies.entries()) this.#uids.set(enemy, place + 1);
    }
    while (this.#actions.length > 0 && !f.result) {
      const action = this.#actions.shift()!;
      if (action.type === 'play_card') this.#playCard(action);
      else if (action.type === 'use_potion') this.#usePotion(action);
      else if (action.type === 'end_turn') perform(f, END_TURN, { decider: this });
    }
    const misfit = this.#misfit + (step.hand ? giveHand(f, step.hand) : 0);
    return { f, uids: f.enemies.map((enemy) => this.#uids.get(enemy)), misfit, isLegal: this.#isLegal };
  }
}

export const playStep = (from: Candidate, setting: Setting, choose: Choose) =>
  new StepPlayer(from, setting, choose).play();
