// The recorded Spire 1 runs, cut into acts and laid on their maps.
import type { RunSetup } from '../../src/games/api/game.ts';
import { encounterName } from '../../src/games/spire1/catalog/encounters.ts';
import { kindOf } from '../../src/games/spire1/files/run-facts.ts';
import { spire1 } from '../../src/games/spire1/index.ts';
import { seedText } from '../../src/games/spire1/seed.ts';
import type { ActMap, Room } from '../../src/map/act-map.ts';
import { findWalks } from '../../src/map/walks.ts';
import type { Condition } from '../../src/route/condition.ts';
import type { Counts, Terms } from '../../src/route/survival/model.ts';
import { type ForkPick, pickAt } from '../../src/route/taste/forks.ts';
import { learnTaste } from '../../src/route/taste/learn.ts';
import { recordedRows } from '../../test/support/recordings.ts';

export interface State extends Counts {
  readonly hp: number;
  readonly maxHp: number;
  readonly gold: number;
}

export interface Floor {
  /** As the map shows it, and as it turned out; `?` is then an event. */
  readonly shown: string;
  readonly was: string;
  readonly before: State;
  readonly after: State;
  readonly damage: number;
  readonly enemy: string;
  readonly died: boolean;
  readonly campfire?: string;
  /** Neow's Lament made it free. */
  readonly lamented: boolean;
}

/** One act of one run. */
export interface Leg {
  readonly run: number;
  readonly group: string;
  readonly file: string;
  readonly abandoned: boolean;
  readonly setup: RunSetup;
  readonly act: number;
  readonly floors: readonly Floor[];
  readonly beatBoss: boolean;
  /** The run beat the last boss of act 3. */
  readonly won: boolean;
  readonly fightHeal: number;
  readonly lament: boolean;
  /** As the seed gives them. */
  readonly bosses: readonly string[];
  /** Where the recorded rooms fit the seed's map. */
  readonly walk?: { readonly map: ActMap; readonly rooms: readonly Room[]; readonly others: readonly Room[][] };
}

type Row = ReturnType<typeof recordedRows>[number];

function floorsOf(row: Row, setup: RunSetup): (Floor | undefined)[] {
  const character = spire1.characters.get(setup.character)!;
  const cards = character.startingDeck.length + Number(setup.ascension >= 10);
  const start: State = { ...character.startingHp(setup.ascension), gold: 99, relics: 1, upgrades: 0, cards };
  const stateAt = (at: number): State =>
    at < 0
      ? start
      : {
          hp: row.hp[at],
          maxHp: row.maxHp[at],
          gold: row.gold[at],
          relics: row.relics[at],
          upgrades: row.upgrades[at],
          cards: row.deck[at],
        };
  let [step, fights] = [0, 0];
  return [...row.rooms].map((was: string, at) => {
    if (was === '-') return undefined;
    fights += Number(row.damage[at] !== null);
    return {
      shown: row.pathTaken[step++],
      was,
      before: stateAt(at - 1),
      after: stateAt(at),
      damage: row.damage[at] ?? 0,
      enemy: encounterName(row.enemy[at] ?? ''),
      died: row.deathFloor === at + 1,
      campfire: row.campfire[at + 1],
      lamented: row.neow.bonus === 'THREE_ENEMY_KILL' && row.damage[at] !== null && fights <= 3,
    };
  });
}

function legsOf(row: Row, run: number): Leg[] {
  const setup: RunSetup = {
    seed: seedText(BigInt(row.seed)),
    character: row.character,
    ascension: row.ascension,
    players: 1,
    platform: 'pc',
  };
  const acts: Floor[][] = [[]];
  for (const floor of floorsOf(row, setup)) {
    if (floor) acts.at(-1)!.push(floor);
    else acts.push([]);
  }
  const won = row.victory || acts.length > 3;
  return acts.slice(0, spire1.acts).flatMap((floors, at) => {
    if (floors.length === 0) return [];
    const map = spire1.actMap(setup, at + 1);
    const kinds = floors.map(({ shown }) => (shown === 'B' ? 'boss' : kindOf(shown)));
    const [rooms, ...others] = findWalks(map, kinds, row.wingBoots ? 3 : 0);
    return {
      run,
      group: row.group,
      file: row.path,
      abandoned: row.outcome.startsWith('quit'),
      setup,
      act: at + 1,
      floors,
      beatBoss: row.victory || at < acts.length - 1,
      won,
      lament: row.neow.bonus === 'THREE_ENEMY_KILL',
      bosses: spire1.bosses(setup, at + 1),
      fightHeal:
        row.firstRelics[0] === 'Burning Blood' ? 6 : row.firstRelics[0] === 'Black Blood' ? (at > 0 ? 12 : 6) : 0,
      walk: rooms && { map, rooms, others },
    };
  });
}

export const recordedLegs = (keep: (row: Row) => boolean = () => true): Leg[] =>
  recordedRows('sts1-runs.jsonl.gz').flatMap((row, run) => (keep(row) ? legsOf(row, run) : []));

/** Anonymous players' runs that were played to their end. */
export const isOrdinary = ({ group, abandoned }: Leg): boolean => group === 'metrics' && !abandoned;

export const conditionOf = ({ hp, maxHp, gold }: State): Condition => ({ hp, maxHp, gold, strength: 0 });

/** The steps of the walk at which it is certain which fork was met and which way was taken. */
export function sureSteps({ walk }: Leg): number[] {
  const sure = (step: number): boolean => walk!.others.every((other) => other[step] === walk!.rooms[step]);
  return [...(walk?.rooms.keys() ?? [])].filter((step) => sure(step) && sure(step - 1));
}

export function picksOf(leg: Leg): ForkPick[] {
  const { walk, floors, run } = leg;
  return sureSteps(leg).flatMap((step) =>
    pickAt(`${run}`, walk!.map, walk!.rooms.slice(0, step), walk!.rooms[step]!, conditionOf(floors[step]!.before)),
  );
}

/** So many picks need only a loose prior. */
export const ordinaryForks = (legs: readonly Leg[]): Terms => learnTaste({}, legs.flatMap(picksOf), 5).terms;
