import { z } from 'zod';
import { type GameId, PLATFORMS, type Platform } from '../games/api/game.ts';
import { ALL_GAMES } from '../games/index.ts';
import type { RawOptions } from '../input/error.ts';
import type { Catalog, Named } from '../input/names.ts';
import { SKILLS, type Skill } from '../run/skill.ts';
import type { Option } from './command.ts';
import {
  booleanOption,
  choiceOption,
  completeList,
  fileOption,
  integerOption,
  nameOption,
  rare,
  shortText,
  textOption,
} from './options.ts';
import type { Choice } from './reply.ts';

export const GAME_CHOICES: readonly Choice[] = ALL_GAMES.map(({ id }) => ({
  label: `Slay the Spire ${id}`,
  value: `${id}`,
}));

const game: Option<GameId> = {
  description: 'Slay the Spire 1 or 2',
  schema: shortText
    .transform((text) => text.replace(/^(sts|(slay the )?spire)\s*/i, ''))
    .pipe(z.enum(['1', '2'], '1 or 2'))
    .transform((digit) => (digit === '1' ? 1 : 2)),
  input: { choices: GAME_CHOICES },
};

/** Names from the game that the player has chosen, or from both. */
function suggestNames(catalog: 'characters' | 'cards' | 'relics', typed: string, others: RawOptions): string[] {
  const games = ALL_GAMES.filter(({ id }) => !others.game || others.game === `${id}`);
  const names = games.flatMap((each) => (each[catalog] as Catalog<Named>).suggest(typed).map(({ name }) => name));
  return [...new Set(names)];
}

export function listOption(description: string, catalog: 'cards' | 'relics'): Option<string> {
  return textOption(description, (typed, others) => completeList(typed, (last) => suggestNames(catalog, last, others)));
}

export interface Hp {
  readonly hp: number;
  readonly maxHp?: number;
}

const EXPECTED_HP = 'like 34 or 34/80, from 1 up to the maximum';

const hp: Option<Hp> = {
  description: 'Your HP, such as 34/80',
  schema: shortText
    .transform((text) => /^(?:hp\s*)?(\d{1,5})(?:\s*(?:\/|of|out of)\s*(\d{1,5}))?(?:\s*hp)?$/i.exec(text))
    .transform((match): Hp => ({ hp: Number(match?.[1] ?? 0), maxHp: match?.[2] ? Number(match[2]) : undefined }))
    .refine((read) => read.hp > 0 && read.hp <= (read.maxHp ?? Infinity), EXPECTED_HP),
};

interface CommonOptions {
  readonly game: Option<GameId>;
  readonly seed: Option<string>;
  readonly file: Option<never>;
  readonly version: Option<string>;
  readonly character: Option<string>;
  readonly ascension: Option<number>;
  readonly players: Option<number>;
  readonly unlocks: Option<string>;
  readonly platform: Option<Platform>;
  readonly hp: Option<Hp>;
  readonly skill: Option<Skill>;
  readonly spoilers: Option<boolean>;
  readonly private: Option<boolean>;
  readonly run: Option<boolean>;
}

export const common: CommonOptions = {
  game,
  seed: textOption('The seed at the top right of the game'),
  file: fileOption('A screenshot, a save, a run history or a text file'),
  version: nameOption('Spire 2: the version at the top right of the game, such as v0.111.1', (typed) =>
    ALL_GAMES.flatMap(({ mapVersions }) => mapVersions).filter((version) => version.includes(typed.trim())),
  ),
  character: nameOption('Your character', (typed, others) => suggestNames('characters', typed, others)),
  ascension: integerOption('Your ascension, 0 for none', 0, 20, /^a(sc(ension)?)?/i),
  players: integerOption('Spire 2: how many play, 1 to 4', 1, 4),
  unlocks: textOption('all, new profile, an unlock level, or what is still locked'),
  platform: choiceOption('Spire 1: where you play', PLATFORMS, {
    steam: 'pc',
    desktop: 'pc',
    mac: 'pc',
    mobile: 'phone',
    android: 'phone',
    ios: 'phone',
    switch: 'console',
    xbox: 'console',
    playstation: 'console',
  }),
  hp,
  skill: choiceOption("Whose odds to give: an ordinary player's or a strong one's", SKILLS, {
    average: 'ordinary',
    normal: 'ordinary',
    expert: 'strong',
  }),
  spoilers: booleanOption('Also tell me what the game hides'),
  run: rare(booleanOption('false leaves your remembered run out of this question')),
  private: booleanOption('Show the answer to me only'),
};
