// The recorded runs of `sts1-decisions.jsonl.gz` and `sts2-decisions.jsonl.gz`, with the deck rebuilt at each floor.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Encounter } from '../../src/combat/encounter.ts';
import type { GameId } from '../../src/games/api/game.ts';
import type { DeckCard } from '../../src/games/api/run-facts.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import type { ReadyRun } from '../../src/run/open-fight.ts';

interface Change {
  readonly gain?: readonly string[];
  readonly lose?: readonly string[];
}

export interface RecordedFight {
  readonly id: string;
  /** Before any healing. */
  readonly damage: number;
  readonly turns: number;
  readonly potions: number;
  readonly died?: boolean;
  readonly quit?: boolean;
}

export interface RecordedChoice {
  readonly kind: string;
  readonly id?: string;
  readonly offered?: readonly string[];
  readonly taken: readonly string[];
  /** The reward was skipped for Singing Bowl. */
  readonly bowl?: boolean;
}

/** HP and gold are those on entering. */
export interface RecordedFloor {
  readonly floor: number;
  readonly act: number;
  readonly room: string;
  /** It was a `?` on the map. */
  readonly unknown?: boolean;
  readonly hp: number;
  readonly maxHp: number;
  readonly gold: number;
  readonly cards?: Change;
  readonly relics?: Change;
  readonly potions?: { readonly gain?: readonly string[]; readonly used?: readonly string[] };
  readonly fights?: readonly RecordedFight[];
  readonly choices?: readonly RecordedChoice[];
}

interface Belongings {
  readonly deck: readonly string[];
  readonly relics: readonly string[];
}

export interface RecordedRun {
  readonly id: string;
  readonly game: GameId;
  readonly version: string;
  readonly character: string;
  readonly ascension: number;
  readonly seed: string;
  readonly strong: boolean;
  readonly victory: boolean;
  readonly outcome: 'win' | 'death' | 'quit';
  readonly exact: boolean;
  readonly exactRelics: boolean;
  readonly acts?: readonly string[];
  readonly bosses: Readonly<Record<string, readonly string[]>>;
  readonly start: Belongings;
  readonly end: Belongings & Pick<RecordedFloor, 'hp' | 'maxHp' | 'gold'>;
  readonly floors: readonly RecordedFloor[];
}

/** A floor, with what was brought to it. */
export interface Visit extends Belongings {
  readonly run: RecordedRun;
  readonly floor: RecordedFloor;
}

/** Models are fitted on `training` runs, settings are chosen on `tuning` runs, and figures come from `test` runs. */
export type Share = 'training' | 'tuning' | 'test';

export function shareOf({ id }: RecordedRun): Share {
  if (/^[012]/.test(id)) return 'test';
  return id.startsWith('3') ? 'tuning' : 'training';
}

export function recordedRuns(game: GameId): RecordedRun[] {
  const bytes = readFileSync(resolve(`../shared/data/sts${game}-decisions.jsonl.gz`));
  const lines = gunzipSync(bytes).toString('utf8').split('\n').filter(Boolean);
  return lines.map((line) => JSON.parse(line));
}

/** The runs of one share whose rebuilt deck and relics are the recorded ones. */
export function exactRuns(game: GameId, share: Share): RecordedRun[] {
  return recordedRuns(game).filter((run) => run.exact && run.exactRelics && shareOf(run) === share);
}

export function changed(held: readonly string[], change: Change | undefined): readonly string[] {
  if (!change) return held;
  const left = [...held];
  for (const id of change.lose ?? []) if (left.includes(id)) left.splice(left.indexOf(id), 1);
  return [...left, ...(change.gain ?? [])];
}

export function visitsOf(run: RecordedRun): Visit[] {
  const visits: Visit[] = [];
  let { deck, relics } = run.start;
  for (const floor of run.floors) {
    visits.push({ run, floor, deck, relics });
    deck = changed(deck, floor.cards);
    relics = changed(relics, floor.relics);
  }
  return visits;
}

/** From `WHIRLWIND+1@MOMENTUM:5`. */
export function deckCard(written: string): DeckCard {
  const [, id = '', upgrades = 0, mark, amount = 1] = /^([^+@]+)(?:\+(\d+))?(?:@([^:]+)(?::(-?\d+))?)?$/.exec(written)!;
  return { id, upgrades: Number(upgrades), enchantment: mark ? { id: mark, amount: Number(amount) } : undefined };
}

/** The run on entering the floor. Its potions are those that were used there. */
export function runAt({ run, floor, deck, relics }: Visit): ReadyRun {
  return {
    game: run.game,
    version: run.game === 2 ? run.version : undefined,
    character: run.character,
    ascension: run.ascension,
    floor: floor.floor,
    hp: floor.hp,
    maxHp: floor.maxHp,
    gold: floor.gold,
    deck: deck.map(deckCard),
    relics: relics.map((id) => ({ id })),
    potions: floor.potions?.used,
  };
}

export function encounterOf(game: GameId, id: string): Encounter | undefined {
  const { encounters } = COMBAT_GAMES[game];
  // Before v0.111 the three dummies share an id.
  return encounters.exact(`ENCOUNTER.${id}`)[0] ?? encounters.exact(id)[0];
}

/** The 103 of Spire 2's `v0.103.2`. */
export const minorVersion = ({ version }: RecordedRun): number => Number(version.split('.')[1]);
