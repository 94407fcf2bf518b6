import type { Card } from './card.ts';
import type { Creature } from './creature.ts';
import type { Fight } from './fight.ts';
import { hashOfId, mix } from './hash.ts';
import { type Handlers, type Listener, listenerOf } from './moments.ts';
import { sameShape } from './shape.ts';
import type { About } from './wording.ts';

/**
 * A rough guess at what one stack does for its owner on each later turn: a hint to the learned value. Harm is negative.
 * The search sees this turn's effects exactly, so they do not belong here.
 */
export interface Worth {
  /** Added to each of the owner's attack hits, and to each of its cards that block. */
  readonly perHit?: number;
  readonly perBlock?: number;
  /** Added to each orb's numbers. */
  readonly focus?: number;
  /** Damage to the other side: to one enemy, or to each. */
  readonly damage?: number;
  readonly damageToAll?: number;
  readonly block?: number;
  readonly energy?: number;
  readonly cards?: number;
  /** The owner's own HP. */
  readonly hp?: number;
  /** Factors on the attack damage that the owner deals and takes, whatever the amount. */
  readonly dealt?: number;
  readonly taken?: number;
  /** Default `fight`. `turns`: the amount is a duration. `once`: one more turn. `fades`: it drops by 1 a turn. */
  readonly lasts?: 'fight' | 'turns' | 'once' | 'fades';
  /** The effect adds up turn after turn, as Demon Form's does. */
  readonly grows?: boolean;
}

type Deadline = 'turnStart' | 'afterDraw' | 'turnEnd' | 'roundEnd';

export interface PowerSpec extends Handlers {
  readonly name: string;
  /** The game's own; by default the name. */
  readonly id?: string;
  readonly debuff?: boolean;
  /** The amount may be negative, and is then a debuff. */
  readonly signed?: boolean;
  /** It has no amount, and a second copy does nothing. */
  readonly single?: boolean;
  /** A count that is still shown at 0. */
  readonly staysAtZero?: boolean;
  /** Each application stands by itself. */
  readonly separate?: boolean;
  readonly stance?: boolean;
  /** Its owner does not keep the fight going. */
  readonly minion?: boolean;
  /** Removed at this moment of its owner's, after its own handler. */
  readonly expires?: Deadline;
  /** Drops by 1 at this moment of its owner's. One that an enemy has just put on the player skips a `roundEnd`. */
  readonly countsDown?: Deadline;
  /** `extra` when it is applied or typed with no second number. */
  extra?(amount: number): number;
  /** For a monster's built-in power: what is left of it once the monster has lost this much HP. */
  afterLosing?(amount: number, hpLost: number): number;
  /** Only a count, which the game does not show. */
  readonly hidden?: boolean;
  readonly worth?: Worth;
  /** For a relic whose counter carries over: the HP that this count is worth to the run. */
  counterWorth?(counter: number): number;
  /** What to respect about it, for one that a monster has or inflicts. Fits after `Enrage: `. */
  readonly about?: About;
  /** A sentence on the danger that it poses as a turn starts, if that is near enough to matter. */
  warns?(f: Fight, owner: Creature, amount: number): string | undefined;
  /** A doubt about this entry, shown to a player who has it. */
  readonly unsure?: string;
}

/** A power, and also the shape of a relic or a tally: anything that is held with a number and may react. */
export interface Power extends Listener {
  readonly id: string;
  readonly hash: number;
  readonly spec: PowerSpec;
  readonly hot: Pick<PowerSpec, keyof typeof HOT_FIELDS>;
  readonly worth: Required<Worth> | undefined;
  readonly counterWorth: PowerSpec['counterWorth'];
  readonly minion: boolean;
  readonly stance: boolean;
}

function withDeadline(spec: PowerSpec): Handlers {
  const moment = spec.expires ?? spec.countsDown;
  if (!moment) return spec;
  const handler = (f: Fight, self: Self): void => {
    spec[moment]?.(f, self, undefined, undefined);
    if (spec.expires) self.remove();
    else if (self.held.fresh && moment === 'roundEnd') self.set(self.amount);
    else self.add(-1);
  };
  return { ...spec, [moment]: handler };
}

const NO_WORTH: Required<Worth> = {
  perHit: 0,
  perBlock: 0,
  focus: 0,
  damage: 0,
  damageToAll: 0,
  block: 0,
  energy: 0,
  cards: 0,
  hp: 0,
  dealt: 1,
  taken: 1,
  lasts: 'fight',
  grows: false,
};

export function fullWorth(worth: Worth): Required<Worth> {
  return { ...NO_WORTH, ...worth };
}

const HOT_FIELDS = {
  debuff: undefined,
  signed: undefined,
  single: undefined,
  separate: undefined,
  staysAtZero: undefined,
  expires: undefined,
  extra: undefined,
};

export function power(spec: PowerSpec): Power {
  const { name, id = name, minion = false, stance = false } = spec;
  const { handlers, moments } = listenerOf(name, withDeadline(spec));
  return {
    name,
    handlers,
    moments,
    id,
    hash: hashOfId(id),
    spec,
    hot: sameShape(HOT_FIELDS, spec),
    worth: spec.worth && fullWorth(spec.worth),
    counterWorth: spec.counterWorth,
    minion,
    stance,
  };
}

/** The hidden counts among a module's exports. */
export function talliesIn(module: object): Power[] {
  return Object.values(module).filter((value: Partial<Power>): value is Power => !!value.spec?.hidden);
}

/** The visible powers among a module's exports. */
export function powersIn(module: object): Power[] {
  return Object.values(module).filter(
    (value: Partial<Power>): value is Power => !!value.handlers && !value.spec?.hidden,
  );
}

/** A power with its amount, or a relic with its counter. Never changed, so that states can share it. */
export class Held {
  readonly power: Power;
  readonly amount: number;
  /** A second number: the value that it resets to, a count of its own. */
  readonly extra: number;
  readonly fresh: boolean;
  /** The card that it remembers. */
  readonly card: Card | undefined;
  readonly hash: number;

  constructor(of: Power, amount: number, extra: number = of.hot.extra?.(amount) ?? 0, fresh = false, card?: Card) {
    this.power = of;
    this.amount = amount;
    this.extra = extra;
    this.fresh = fresh;
    this.card = card;
    this.hash = mix(mix(of.hash, amount), (card?.hash ?? 0) ^ (extra * 2 + Number(fresh)));
  }
}

/** A power on its way to a creature. */
export interface PowerApplication {
  readonly power: Power;
  readonly amount: number;
  readonly target: Creature;
  readonly source: Creature | undefined;
}

export function isDebuff({ hot }: Power, amount: number): boolean {
  return hot.debuff ?? (hot.signed === true && amount < 0);
}

/** The power or relic whose handler is running. */
export class Self {
  readonly #f: Fight;
  readonly owner: Creature;
  held: Held;

  constructor(f: Fight, owner: Creature, held: Held) {
    this.#f = f;
    this.owner = owner;
    this.held = held;
  }

  /** As it stood when the handler was called, or last set through this object. */
  get amount(): number {
    return this.held.amount;
  }

  get extra(): number {
    return this.held.extra;
  }

  #placeIn(list: readonly Held[]): number {
    const place = list.indexOf(this.held);
    const { power: mine } = this.held;
    return place >= 0 || mine.hot.separate ? place : list.findIndex((other) => other.power === mine);
  }

  /** Sets the amount without any reaction. A power goes at 0; a relic stays. */
  set(amount: number, extra: number = this.held.extra): void {
    const { owner } = this;
    const next = new Held(this.held.power, amount, extra, false, this.held.card);
    const place = this.#placeIn(owner.powers);
    const gone = amount === 0 && !next.power.hot.staysAtZero;
    if (place >= 0) owner.powers = gone ? owner.powers.toSpliced(place, 1) : owner.powers.with(place, next);
    else {
      const slot = this.#placeIn(this.#f.relics);
      if (slot >= 0) this.#f.relics = this.#f.relics.with(slot, next);
    }
    this.held = next;
  }

  /** Changes the amount as it stands now, which matters inside `later`. */
  add(change: number): void {
    const now = this.owner.powers[this.#placeIn(this.owner.powers)] ?? this.#f.relics[this.#placeIn(this.#f.relics)];
    if (now) this.set(now.power.hot.signed ? now.amount + change : Math.max(0, now.amount + change), now.extra);
  }

  /** `amount` then reads 0. */
  remove(): void {
    this.set(0);
  }

  /** Counts one more, and says whether that made `every`, at which it starts again. */
  counts(every: number): boolean {
    const reached = this.amount + 1 >= every;
    this.set(reached ? 0 : this.amount + 1);
    return reached;
  }
}

export function sumOfHeld(list: readonly Held[]): number {
  let sum = 0;
  for (let place = 0; place < list.length; place++) sum = (sum + list[place]!.hash) | 0;
  return sum;
}
