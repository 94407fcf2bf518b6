// What each single thing that Neow can give or take adds to the worth of one starting run. Runs start alike, so the
// figures are kept, and a gift is the sum of its parts.
import type { Encounter } from '../combat/encounter.ts';
import { encountersOf } from '../forecast/ahead.ts';
import type { Forecast, Forecaster } from '../forecast/forecaster.ts';
import type { RunState } from '../forecast/run-state.ts';
import type { Game } from '../games/api/game.ts';
import type { Gift, NeowRules, NeowSetup, Taking } from '../games/api/neow.ts';
import type { DeckCard } from '../games/api/run-facts.ts';
import { GAMES, NEOW_RULES } from '../games/index.ts';
import { meanOrZero } from '../maths/mean.ts';

const MOST_SCALES = 100;

export type GiftIdentity = Pick<Gift, 'kind' | 'id'>;

export function withThing(run: RunState, { kind, id }: GiftIdentity): RunState {
  if (kind === 'relic') return { ...run, relics: [...run.relics, { id }] };
  if (kind === 'potion') return { ...run, potions: [...(run.potions ?? []), id] };
  return { ...run, deck: [...run.deck, { id, upgrades: 0 }] };
}

/** Each character has a Strike of its own. Relics and potions are left out. */
function cardsNamed({ game, character }: RunState, names: readonly string[]): DeckCard[] {
  return names.flatMap((name) => {
    const matches = GAMES[game].cards.exact(name);
    const card = matches.find(({ owner }) => owner === character) ?? matches[0];
    return card ? { id: card.id, upgrades: 0 } : [];
  });
}

export function withTaking(run: RunState, taking: Taking): RunState {
  const { add = [], remove = [], upgrade = [], maxHp: gain = 0, damage = 0, gold = 0, losesGold } = taking;
  const { cards, relics } = GAMES[run.game];
  let deck = run.deck;
  const placeOf = (name: string): number => deck.findIndex((card) => cards.nameOf(card.id) === name && !card.upgrades);
  for (const name of remove) {
    const place = placeOf(name);
    deck = deck.filter((_, at) => at !== place);
  }
  for (const name of upgrade) {
    const place = placeOf(name);
    deck = deck.map((card, at) => (at === place ? { ...card, upgrades: 1 } : card));
  }
  const maxHp = Math.max(1, run.maxHp + gain);
  return {
    ...run,
    deck: [...deck, ...cardsNamed(run, add)],
    relics: run.relics.filter(({ id }) => !remove.includes(relics.nameOf(id))),
    maxHp,
    hp: Math.max(1, Math.min(maxHp, run.hp + Math.max(0, gain)) - damage),
    gold: (losesGold ? 0 : run.gold) + gold,
  };
}

export class Scales {
  readonly run: RunState;
  readonly game: Game;
  readonly rules: NeowRules;
  /** With no seed. */
  readonly setup: NeowSetup;
  readonly before: Forecast;
  readonly forecastOf: Forecaster;
  readonly #kept = new Map<string, number>();

  constructor(forecastOf: Forecaster, run: RunState, setup: NeowSetup) {
    this.forecastOf = forecastOf;
    this.run = run;
    this.game = GAMES[run.game];
    this.rules = NEOW_RULES[run.game];
    this.setup = setup;
    this.before = forecastOf(run);
  }

  kept(key: string, work: () => number): number {
    if (!this.#kept.has(key)) this.#kept.set(key, work());
    return this.#kept.get(key)!;
  }

  #gainOf(after: RunState): number {
    return this.forecastOf(after).worth - this.before.worth;
  }

  thing(thing: GiftIdentity): number {
    return this.kept(`${thing.kind} ${thing.id}`, () => this.#gainOf(withThing(this.run, thing)));
  }

  appeal(part: string): number {
    return this.before.giftAppeal(part);
  }

  taking(taking: Taking): number {
    return this.kept(JSON.stringify(taking), () => this.#gainOf(withTaking(this.run, taking)));
  }

  /** The HP that is left after free fights, less that after the same fights played. `elites` of them are elites. */
  hpSaved(fights: number, elites: number): number {
    const { run, before } = this;
    const easy = encountersOf(run.game, 1, 'monster').slice(0, fights);
    const kindOf = (nth: number): Encounter[] => (nth < fights - elites ? easy : encountersOf(run.game, 1, 'elite'));
    let spared = run.hp;
    let hurt = run.hp;
    for (let nth = 0; nth < fights; nth++) {
      const costs = before.costs(kindOf(nth));
      const healing = meanOrZero(costs.map((cost) => cost.healing));
      spared = Math.min(run.maxHp, spared + healing);
      hurt = Math.min(run.maxHp, hurt - meanOrZero(costs.map((cost) => cost.damage)) + healing);
    }
    return Math.max(0, Math.round(spared - hurt));
  }
}

const made = new WeakMap<Forecaster, Map<string, Scales>>();

/** A run at Neow holds no potion unless it says so. */
export function scalesFor(forecastOf: Forecaster, state: RunState, locks: NeowSetup['locks'] = new Set()): Scales {
  const { game, version, character, ascension, players = 1, floor, hp, maxHp, gold, deck, relics, boss, skill } = state;
  const held = { deck, relics, potions: state.potions ?? [] };
  const run = { game, version, character, ascension, players, floor, hp, maxHp, gold, ...held, boss, skill };
  const setup = { seed: '', version, character, ascension, players, platform: 'pc', seat: 0, locks } as const;
  const known = made.get(forecastOf) ?? new Map<string, Scales>();
  made.set(forecastOf, known);
  const key = JSON.stringify([run, [...locks]]);
  const scales = known.get(key) ?? new Scales(forecastOf, run, setup);
  if (known.size === MOST_SCALES) known.clear();
  known.set(key, scales);
  return scales;
}
