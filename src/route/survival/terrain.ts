// What each room of an act does to this player: the fitted hazards and gains, bent by their relics.
// Where the deck is known, its own forecast takes the place of the fights' hazards.
import type { RoomRelic } from '../../games/api/room-relics.ts';
import type { Room } from '../../map/act-map.ts';
import { logistic, logit } from '../../maths/logistic.ts';
import { type Danger, dangerOf } from './danger.ts';
import type { DeckActModel, FightKind } from './deck-model.ts';
import type { Means, RoomEffect } from './effect.ts';
import { StateGrid, type Table } from './grid.ts';
import type { KnownDeck } from './known-deck.ts';
import {
  type ActModel,
  type Counts,
  dot,
  type GameModel,
  type HazardKind,
  runFeatures,
  strengthOf,
  type Terms,
} from './model.ts';
import { unknownOdds } from './unknown-odds.ts';

export interface PlannedDeck {
  readonly known: KnownDeck;
  readonly model: DeckActModel;
  /** The strength in relics and upgrades that were counted but not named, which the forecast cannot see. */
  readonly unnamed: number;
}

export interface Climber {
  readonly act: number;
  readonly ascension: number;
  readonly character: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly gold: number;
  readonly counts: Partial<Counts>;
  readonly relics: RoomRelic;
  /** The floor of the act's first fight, and the floor that the player has last played. */
  readonly firstFloor: number;
  readonly floor: number;
  /** Display names, in the order fought. */
  readonly bosses: readonly string[];
  /** The strength that the player's skill is worth. */
  readonly edge?: number;
  readonly deck?: PlannedDeck;
}

/** What the way so far changes about the next room. */
export interface Past {
  /** Monster rooms, counted as far as they are easy. */
  readonly fights: number;
  readonly freeFights: number;
  readonly unknowns: number;
  readonly bosses: number;
  readonly afterShop: boolean;
}

export type FireChoice = 'rest' | 'upgrade' | 'recall';

const REST_SHARE = 0.3;
/** Assumed, since runs do not record it: a burning elite's extra damage, and what gold is worth an act later. */
const BURNING_DAMAGE = 1.25;
const CARRIED_GOLD = 0.5;
/** This many floors below the boss, the calibration has half the say. */
const HALF_CALIBRATED = 1.5;

export const oddsOf = (chance: number): number => logit(Math.max(1e-6, Math.min(1 - 1e-6, chance)));

export function restHealing(maxHp: number, { noRest, noHealing, restHeal = 0 }: RoomRelic): number {
  return noRest || noHealing ? 0 : Math.floor(maxHp * REST_SHARE) + restHeal;
}

function remembered<T>(known: Map<string, T>, key: string, make: () => T): T {
  return known.get(key) ?? known.set(key, make()).get(key)!;
}

export class Terrain {
  readonly climber: Climber;
  readonly start: Means;
  readonly grid: StateGrid;
  readonly act: ActModel;
  readonly #model: GameModel;
  readonly #features: Terms;
  /** The strength that an ordinary run gains with a floor, and that this one must match to stand still. */
  readonly #pace: number;
  /** Alike rooms share their effects and dangers, so that the grid works each out once. */
  readonly #effects = new Map<string, RoomEffect[]>();
  readonly #dangers = new Map<string, Danger>();

  constructor(model: GameModel, climber: Climber) {
    this.climber = climber;
    this.#model = model;
    this.act = model.acts[climber.act - 1]!;
    this.#features = runFeatures(model, climber.ascension, climber.character);
    this.#pace = this.#worthOf(this.act.growth);
    const strength = strengthOf(this.act, this.#stepOf(climber.floor + 1), climber.counts) + (climber.edge ?? 0);
    this.start = { hp: climber.hp, gold: climber.gold, strength };
    this.grid = new StateGrid(climber.maxHp, this.start);
  }

  #stepOf(floor: number): number {
    return Math.max(0, Math.min(this.act.floors, floor - this.climber.firstFloor));
  }

  /** Late in a run big decks do worse, but a card reward can be skipped, so it never weakens one. */
  #worthOf({ relics, upgrades, cards }: Counts): number {
    const { worth } = this.act;
    return relics * worth.relics + upgrades * worth.upgrades + cards * Math.max(0, worth.cards);
  }

  pastOf(walked: readonly Room[]): Past {
    const fresh: Past = { fights: 0, freeFights: 0, unknowns: 0, bosses: 0, afterShop: false };
    const past = walked.reduce((before, room) => this.after(before, room), fresh);
    // Where the way so far is not known, about every other floor was a fight.
    const untold = this.#stepOf(walked[0]?.floor ?? this.climber.floor + 1);
    const fights = Math.min(this.act.easyFights, past.fights + Math.ceil(untold / 2));
    return {
      ...past,
      fights,
      unknowns: past.unknowns + Math.floor(untold / 4),
      freeFights: this.climber.relics.freeFights ?? 0,
    };
  }

  after(past: Past, { kind }: Room): Past {
    return {
      fights: Math.min(this.act.easyFights, past.fights + Number(kind === 'monster')),
      freeFights: Math.max(0, past.freeFights - Number(kind === 'monster' || kind === 'elite')),
      unknowns: past.unknowns + Number(kind === 'unknown'),
      bosses: past.bosses + Number(kind === 'boss'),
      afterShop: kind === 'shop',
    };
  }

  #effect(parts: Partial<RoomEffect>): RoomEffect {
    const { noHealing, noGold, floorGold = 0 } = this.climber.relics;
    const { chance = 1, healBefore = 0, danger, healAfter = 0, strength = 0, gold = 0, spends = 0, buys = 0 } = parts;
    return {
      chance,
      healBefore: noHealing ? 0 : healBefore,
      danger,
      healAfter: noHealing ? 0 : healAfter,
      strength: strength - this.#pace,
      gold: noGold ? 0 : gold + floorGold,
      spends,
      buys,
    };
  }

  #danger(kind: HazardKind, room: Room, past: Past, damage = 1): Danger {
    const key = `${kind} ${room.floor} ${damage}`;
    return remembered(this.#dangers, key, () => this.#makeDanger(kind, room, past, damage));
  }

  #makeDanger(kind: HazardKind, room: Room, past: Past, damage: number): Danger {
    const { deck, bosses } = this.climber;
    if (deck && kind !== 'event') return this.#deckDanger(deck, kind, room, past, damage);
    const boss = (kind === 'boss' && bosses[past.bosses]) || '';
    const features = { ...this.#features, step: this.#stepOf(room.floor) / 10, [boss]: 1 };
    return dangerOf(this.act.hazards[kind], features, damage);
  }

  /** Today's forecast, eased by what an ordinary run gains on the way, and by what this route gains beyond that. */
  #deckDanger({ known, model, unnamed }: PlannedDeck, kind: FightKind, room: Room, past: Past, damage: number): Danger {
    const pool = known.pool(kind, past.bosses);
    const floors = this.#stepOf(room.floor) - this.#stepOf(this.climber.floor + 1) - past.bosses;
    const growth = (Math.max(0, floors) / 10) * dot(model.growth[kind], known.growthFeatures(kind));
    const { strength: perStrength = 0 } = this.act.hazards[kind].scale;
    const today = this.start.strength - unnamed;
    return (hp, strength) => pool.toll(hp, damage * Math.exp(growth + perStrength * (strength - today)));
  }

  #fight(kind: FightKind, room: Room, past: Past): Partial<RoomEffect> {
    const { deck, relics } = this.climber;
    const { fightHeal = 0, bossHeal, eliteRelics = 0, fightGold = 1 } = relics;
    const gains = this.act.gains[kind];
    // A forecast has the relics' part in the fight already.
    const eliteDamage = deck ? 1 : (relics.eliteDamage ?? 1);
    const damage = kind === 'elite' ? eliteDamage * (room.burning ? BURNING_DAMAGE : 1) : 1;
    const isFree = past.freeFights > 0 && kind !== 'boss';
    const healing = deck && !isFree && kind !== 'boss' ? deck.known.pool(kind).healing : 0;
    return {
      healBefore: kind === 'boss' ? bossHeal : 0,
      danger: isFree ? undefined : this.#danger(kind, room, past, damage),
      healAfter: Math.max(fightHeal, healing),
      strength: this.#worthOf(gains) + (kind === 'elite' ? eliteRelics : 0),
      gold: gains.gold * fightGold,
    };
  }

  #plain(kind: 'monster' | 'event' | 'shop' | 'treasure', room: Room, past: Past): Partial<RoomEffect> {
    if (kind === 'monster') return this.#fight(past.fights < this.act.easyFights ? 'easy' : 'monster', room, past);
    if (kind === 'shop') {
      const { shopHeal, prices = 1 } = this.climber.relics;
      return {
        healBefore: shopHeal,
        spends: this.#model.shop.shareSpent,
        buys: this.#model.shop.relicsPerGold / prices,
      };
    }
    const gains = this.act.gains[kind];
    const danger = kind === 'event' ? this.#danger(kind, room, past) : undefined;
    return { danger, strength: this.#worthOf(gains), gold: gains.gold };
  }

  /** For any room but a fire. */
  effectsOf(room: Room, past: Past): RoomEffect[] {
    const { fights, freeFights, unknowns, afterShop } = past;
    const way = room.kind === 'unknown' ? `${Math.round(unknowns)} ${afterShop}` : room.burning;
    const key = `${room.kind} ${room.floor} ${fights < this.act.easyFights} ${freeFights > 0} ${way}`;
    return remembered(this.#effects, key, () => this.#makeEffects(room, past));
  }

  #makeEffects(room: Room, past: Past): RoomEffect[] {
    const { kind } = room;
    if (kind === 'elite' || kind === 'boss') return [this.#effect(this.#fight(kind, room, past))];
    // The player's HP and relics are given as they stand after the Ancient.
    if (kind === 'ancient' || kind === 'rest') return [this.#effect({ strength: this.#pace })];
    if (kind !== 'unknown') return [this.#effect(this.#plain(kind, room, past))];
    const { relics } = this.climber;
    return unknownOdds(past.unknowns, past.afterShop, relics).map(([becomes, chance]) => {
      const { healBefore = 0, gold = 0, ...rest } = this.#plain(becomes, room, past);
      const extras = { healBefore: healBefore + (relics.unknownHeal ?? 0), gold: gold + (relics.unknownGold ?? 0) };
      return this.#effect({ ...rest, ...extras, chance });
    });
  }

  atFire(choice: FireChoice): RoomEffect[] {
    return remembered(this.#effects, choice, () => this.#makeFire(choice));
  }

  #makeFire(choice: FireChoice): RoomEffect[] {
    const { maxHp, counts, relics } = this.climber;
    const takes = (what: FireChoice): boolean => choice === what || !!relics.restAndUpgrade;
    const cards = counts.cards ?? this.act.start.cards;
    const rest = takes('rest') ? restHealing(maxHp, relics) : 0;
    const strength = takes('upgrade') && !relics.noUpgrade ? this.act.worth.upgrades : 0;
    return [this.#effect({ healBefore: rest + (relics.fireHeal ?? 0) * Math.floor(cards / 5), strength })];
  }

  /** The chance that an ordinary player with this HP rests. */
  restChance(room: Room, hp: number): number {
    const { maxHp, relics } = this.climber;
    if (relics.noRest || relics.noUpgrade) return Number(!relics.noRest);
    const { base = 0, share = 0, last = 0 } = this.#model.resting;
    return logistic(base + (share * hp) / maxHp + (room.next[0]?.kind === 'boss' ? last : 0));
  }

  /** The chance of winning the run, on having beaten the boss. */
  onward(): Table {
    const { onward } = this.act;
    // The edge is fitted to one act, and would make the later ones look all but won.
    const { edge = 0 } = this.climber;
    const { shareSpent, relicsPerGold } = this.#model.shop;
    const base = onward ? dot(onward, this.#features) : Infinity;
    return this.grid.tabulate(({ hp, strength, gold }) => {
      const stronger = strength - edge + Math.min(gold, 700) * shareSpent * relicsPerGold * CARRIED_GOLD;
      return logistic(base + (onward?.strength ?? 0) * stronger + ((onward?.hp ?? 0) * hp) / 100);
    });
  }

  /** What `calibrated` sees. */
  calibrationFeatures(raw: number): Terms {
    const { floor, counts, deck, edge = 0 } = this.climber;
    const odds = oddsOf(raw);
    const step = this.#stepOf(floor + 1);
    // Cards help against the first boss more than they help the run, so they count once more here.
    const worth = { relics: 0, upgrades: 0, cards: 1 };
    const cards = strengthOf({ ...this.act, worth }, step, counts);
    const shared = { ...this.#features, raw: odds, step: step / 10, strength: this.start.strength };
    if (!deck) return { ...shared, cards };
    // Room after room, a forecast's errors pile up, so very long odds are taken as less long.
    const tempered = 2 * Math.asinh(odds / 2);
    return { ...shared, raw: tempered, strength: this.start.strength - edge, ...deck.known.calibrationFeatures };
  }

  /** The calibration's share in a known deck's odds. At the boss's door it has none, so they are the forecast's own. */
  get calibratedShare(): number {
    const floors = Math.max(0, this.act.floors - 1 - this.#stepOf(this.climber.floor + 1));
    return floors / (floors + HALF_CALIBRATED);
  }

  /** Players differ in skill and decks in synergy, which the rooms' odds, taken one at a time, cannot show. */
  calibrated(raw: number): number {
    const { deck } = this.climber;
    const features = this.calibrationFeatures(raw);
    if (!deck) return logistic(dot(this.act.calibration, features));
    const share = this.calibratedShare;
    return logistic((1 - share) * oddsOf(raw) + share * dot(deck.model.calibration, features));
  }
}
