import type { InputFile } from '../input/file.ts';
import { fenced } from '../input/text.ts';
import type { Game, GameId, RunRecord } from './api/game.ts';
import type { NeowRules } from './api/neow.ts';
import type { SearchSetup, SeedRules } from './api/seeds.ts';
import { spire1 } from './spire1/index.ts';
import { spire1Neow } from './spire1/neow/index.ts';
import { spire1Seeds } from './spire1/neow/sieves/rules.ts';
import { spire2 } from './spire2/index.ts';
import { spire2Neow } from './spire2/neow/index.ts';
import { spire2Seeds } from './spire2/neow/sieves/rules.ts';

export const GAMES: Readonly<Record<GameId, Game>> = { 1: spire1, 2: spire2 };

export const NEOW_RULES: Readonly<Record<GameId, NeowRules>> = { 1: spire1Neow, 2: spire2Neow };

export const SEED_RULES: Readonly<Record<GameId, (setup: SearchSetup) => SeedRules>> = {
  1: spire1Seeds,
  2: spire2Seeds,
};

export const ALL_GAMES: readonly Game[] = Object.values(GAMES);

export interface RunFile {
  readonly game: Game;
  readonly run: RunRecord;
}

/** A line that someone wrote above the JSON or the Base64. */
const TITLE = /^(?![A-Za-z\d+/]{60})[^{\n]{1,200}\n\s{0,99}(?=\{|[A-Za-z\d+/]{60})/;

/** The save or run history in `file`, whichever game wrote it. */
export function readRunFile(file: InputFile): RunFile | undefined {
  const text = fenced(file.text).replaceAll('\u00a0', ' ').trim().replace(TITLE, '');
  for (const game of ALL_GAMES) {
    const run = game.readRun({ name: file.name, text });
    if (run) return { game, run };
  }
  return undefined;
}
