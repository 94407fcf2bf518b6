// The fights that the solver trains on: real ones from the training runs, varied so that it also meets the cards,
// potions, relics and monsters that those runs seldom or never hold.
import type { Content } from '../../src/combat/content.ts';
import { Enemy } from '../../src/combat/creature.ts';
import type { Encounter } from '../../src/combat/encounter.ts';
import { UNNAMED } from '../../src/combat/monster.ts';
import type { FightSetup } from '../../src/combat/setup.ts';
import type { GameId } from '../../src/games/api/game.ts';
import type { DeckCard } from '../../src/games/api/run-facts.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { openFight, type ReadyRun } from '../../src/run/open-fight.ts';
import { encounterOf, exactRuns, minorVersion, runAt, type Visit, visitsOf } from '../recorded/runs.ts';
import type { Chance } from './chance.ts';

export interface Scenario {
  readonly run: ReadyRun;
  readonly setup: FightSetup;
  readonly encounter: Encounter;
}

interface RealFight {
  readonly visit: Visit;
  readonly encounter: Encounter;
}

/** Hallways are many, but short and seldom close. */
const ROOMS = ['monster', 'monster', 'monster', 'monster', 'elite', 'elite', 'elite', 'boss', 'boss', 'boss'];
const VARIATIONS = {
  strongPlayer: 0.45,
  otherEncounter: 0.3,
  unnamedEnemies: 0.04,
  otherHp: 0.3,
  topAscension: 0.3,
  latestVersion: 0.6,
  moreCards: 0.4,
  earlierRun: 0.1,
  curses: 0.05,
  moreRelics: 0.15,
  morePotions: 0.45,
};
const TOP_ASCENSION = { 1: 20, 2: 10 };
const FIRST_MINOR_VERSION = 103;

/** A player may type an enemy's HP and attack without its name. */
function unnamedEnemies({ act, room }: Encounter, chance: Chance): Encounter {
  const count = 1 + chance.below(3);
  const sizes = Array.from({ length: count }, () => ({
    hp: 8 + chance.below((90 * act) / count),
    damage: 3 + chance.below((8 + 10 * act) / count),
  }));
  const lineUp: Encounter['lineUp'] = (f) => {
    f.enemies = sizes.map(({ hp, damage }) =>
      Object.assign(new Enemy(UNNAMED, UNNAMED.moves[0]!, hp, hp), { damage, hits: 1 }),
    );
  };
  return { id: '', name: '', act, room, places: [], lineUp };
}

/** Real decks are seldom far too weak for their fight, or full of curses, but the forecast is asked about such decks. */
function earlierRun(visit: Visit, chance: Chance): ReadyRun {
  const before = visitsOf(visit.run).filter(({ floor }) => floor.floor <= visit.floor.floor);
  const { deck, relics } = runAt(before[Math.floor(chance.unit() ** 2 * before.length)]!);
  return { ...runAt(visit), deck, relics };
}

function curses({ cards }: Content, chance: Chance): DeckCard[] {
  const all = cards.entries.filter(({ type }) => type === 'curse');
  return Array.from({ length: 1 + chance.below(5) }, () => ({ id: chance.oneOf(all).id, upgrades: 0 }));
}

export class Scenarios {
  readonly #game: GameId;
  readonly #characters: readonly string[];
  /** By character and room, and again for strong players alone. */
  readonly #fights = new Map<string, RealFight[]>();

  constructor(game: GameId) {
    const runs = exactRuns(game, 'training');
    this.#game = game;
    this.#characters = [...new Set(runs.map(({ character }) => character))];
    for (const visit of runs.flatMap(visitsOf)) {
      const encounter = visit.floor.fights?.[0] && encounterOf(game, visit.floor.fights[0].id);
      if (!encounter || visit.floor.hp <= 0) continue;
      const kind = `${visit.run.character} ${encounter.room}`;
      for (const key of game === 1 && visit.run.strong ? [kind, `${kind} strong`] : [kind]) {
        if (!this.#fights.has(key)) this.#fights.set(key, []);
        this.#fights.get(key)!.push({ visit, encounter });
      }
    }
  }

  #realFight(chance: Chance): RealFight {
    const kind = `${chance.oneOf(this.#characters)} ${chance.oneOf(ROOMS)}`;
    const strong = chance.happens(VARIATIONS.strongPlayer) ? this.#fights.get(`${kind} strong`) : undefined;
    const fights = strong ?? this.#fights.get(kind)!;
    const first = chance.oneOf(fights);
    const second = chance.oneOf(fights);
    // Most recorded fights are in act 1.
    return chance.happens(0.3) && second.encounter.act > first.encounter.act ? second : first;
  }

  #encounterLike(real: Encounter, chance: Chance): Encounter {
    if (real.room === 'monster' && chance.happens(VARIATIONS.unnamedEnemies / 0.4)) return unnamedEnemies(real, chance);
    if (!chance.happens(VARIATIONS.otherEncounter)) return real;
    const { entries } = COMBAT_GAMES[this.#game].encounters;
    return chance.oneOf(entries.filter(({ act, room }) => act === real.act && room === real.room));
  }

  #newCards({ cards }: Content, character: string, chance: Chance): DeckCard[] {
    const own = cards.entries.filter(({ owner }) => owner === character);
    return Array.from({ length: 1 + chance.below(3) }, () => {
      const def = chance.oneOf(chance.happens(0.8) ? own : cards.entries);
      const isPlain = ['curse', 'status', 'quest'].includes(def.card().type);
      return { id: def.id, upgrades: Number(!isPlain && chance.happens(0.35)) };
    });
  }

  #varied(visit: Visit, chance: Chance): ReadyRun {
    const real = chance.happens(VARIATIONS.earlierRun) ? earlierRun(visit, chance) : runAt(visit);
    const isOld = this.#game === 2 && minorVersion(visit.run) < FIRST_MINOR_VERSION;
    const version = isOld || chance.happens(VARIATIONS.latestVersion) ? undefined : real.version;
    const { content } = COMBAT_GAMES[this.#game].contentFor(version);
    const deck = [...real.deck!];
    if (chance.happens(VARIATIONS.curses)) deck.push(...curses(content, chance));
    if (chance.happens(VARIATIONS.moreCards)) deck.push(...this.#newCards(content, real.character, chance));
    const relics = [...real.relics!];
    const relic = chance.oneOf(content.relics.entries).id;
    if (chance.happens(VARIATIONS.moreRelics) && !visit.relics.includes(relic)) relics.push({ id: relic });
    const potions = [...(real.potions ?? [])].slice(0, 3);
    const findable = content.potions.entries.filter(({ spec }) => !spec.owner || spec.owner === real.character);
    while (potions.length < 2 && chance.happens(VARIATIONS.morePotions)) potions.push(chance.oneOf(findable).id);
    const hp = chance.happens(VARIATIONS.otherHp) ? 5 + chance.below(1.3 * real.maxHp) : real.hp;
    const ascension = chance.happens(VARIATIONS.topAscension) ? TOP_ASCENSION[this.#game] : real.ascension;
    return { ...real, version, ascension, deck, relics, potions, hp, maxHp: Math.max(hp, real.maxHp) };
  }

  next(chance: Chance): Scenario {
    const { visit, encounter: real } = this.#realFight(chance);
    const encounter = this.#encounterLike(real, chance);
    const run = this.#varied(visit, chance);
    return { run, encounter, setup: openFight(run, { room: encounter.room, floor: visit.floor.floor }).setup };
  }
}
