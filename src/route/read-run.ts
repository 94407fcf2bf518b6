// What /route's options say of the run. Beside the lists of any run, it takes mere counts, such as `deck:20`.
import type { Game } from '../games/api/game.ts';
import type { DeckCard, OwnedRelic } from '../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { unlessRefused } from '../input/error.ts';
import type { Catalog, Named } from '../input/names.ts';
import { listOf } from '../input/text.ts';
import { type RunTexts, readRunText } from '../run/read-text.ts';
import { type Run, type RunField, runFrom } from '../run/run.ts';
import type { RunSetting } from '../run/seeded-run.ts';
import type { Setting } from '../run/setup.ts';
import type { Counts } from './survival/model.ts';

export interface RunOptions {
  readonly hp?: { readonly hp: number; readonly maxHp?: number };
  readonly character?: string;
  readonly gold?: number;
  /** A count, or names. */
  readonly relics?: string;
  /** A count, or cards. */
  readonly deck?: string;
  readonly upgrades?: number;
  readonly potions?: string;
  readonly boss?: string;
}

export interface TypedForRoute {
  readonly run: Run;
  readonly counts: Partial<Counts>;
  /** Those that no fight can be played with. They count here, and are not remembered. */
  readonly otherCards: readonly DeckCard[];
  readonly otherRelics: readonly OwnedRelic[];
  /** The lists in which no name was known. They say nothing to the remembered run. */
  readonly unread: readonly RunField[];
  readonly warnings: readonly string[];
}

const countIn = (text: string | undefined): number | undefined =>
  text && /^(\d{1,3}( *(cards?|relics?))?|none)$/i.test(text) ? Number.parseInt(text, 10) || 0 : undefined;

function idOf(catalog: Catalog<Named>, typed: string): string {
  const [match, rival] = catalog.match(typed);
  return match && (!rival || rival.name === match.name) ? match.id : typed;
}

type List = ReturnType<typeof readRunText>;

/** No one name is worth refusing a route for, so an entry that cannot be read counts as an unknown one. */
function readList({ game, setup, guessed }: Setting, option: keyof RunTexts, text: string | undefined): List[] {
  if (!text || countIn(text) !== undefined) return [];
  const setting = {
    version: setup.version,
    ascension: setup.ascension,
    character: guessed.has('character') ? undefined : setup.character,
    usualCharacter: setup.character,
    skipsUnknownCards: true,
  };
  const read = (part: string): List => readRunText(game, { [option]: part }, setting);
  const whole = unlessRefused(() => read(text));
  if (whole) return [whole];
  const unread = (id: string): List => ({
    ...read(''),
    unmodelled: [id],
    skipped: [{ id: id.replace(/\+\d*$/, ''), upgrades: Number(id.includes('+')) }],
  });
  const entries = text.split(/[,;\n]/).flatMap((entry) => entry.trim() || []);
  return entries.map((entry) => unlessRefused(() => read(entry)) ?? unread(entry));
}

/** Potions among the cards or the relics, by name. They are named back as unknown there. */
function strayPotions({ game, setup }: Setting, lists: readonly List[]): string[] {
  const ids = lists.flatMap(({ run }) => run.potions ?? []).filter((id) => id !== null);
  return ids.map((id) => COMBAT_GAMES[game.id].contentFor(setup.version).content.potions.nameOf(id));
}

const STRAY_WORDS = { hp: 'HP', floor: 'floor', ascension: 'ascension' } as const;

/** Each of /route's lists gives its own field alone. */
function passedOver(option: 'deck' | 'relics', lists: readonly List[]): string[] {
  const strays = Object.entries(STRAY_WORDS)
    .filter(([field]) => lists.some(({ run }) => field in run))
    .map(([, words]) => words);
  return strays.length > 0 ? [`I passed over the ${listOf(strays)} in ${option}. Give each in its own option.`] : [];
}

export function readTyped(given: RunSetting, options: RunOptions): TypedForRoute {
  // The deck may show another character than the remembered one.
  const isRecalled = given.kept !== undefined && options.character === undefined;
  const setting = isRecalled ? { ...given, guessed: new Set([...given.guessed, 'character' as const]) } : given;
  const { game } = setting;
  const decks = readList(setting, 'deck', options.deck);
  const relics = readList(setting, 'relics', options.relics);
  const potions = readList(setting, 'potions', options.potions);
  const run = runFrom('typed', {
    ...options.hp,
    gold: options.gold,
    character: setting.guessed.has('character') && decks.length === 1 ? decks[0]!.run.character : undefined,
    deck: decks.length > 0 ? decks.flatMap((list) => list.run.deck ?? []) : undefined,
    relics: relics.length > 0 ? relics.flatMap((list) => list.run.relics ?? []) : undefined,
    potions: options.potions === undefined ? undefined : potions.flatMap((list) => list.run.potions ?? []),
    boss: options.boss && game.bossNames.resolve(options.boss).name,
  });
  const cards = [
    ...decks.flatMap(({ skipped }) => skipped),
    ...strayPotions(setting, decks).map((id) => ({ id, upgrades: 0 })),
  ];
  const names = [...relics.flatMap(({ unmodelled }) => unmodelled), ...strayPotions(setting, relics)];
  const lists = { deck: decks, relics, potions };
  const isUnread = (field: keyof typeof lists): boolean =>
    run[field]?.length === 0 && lists[field].some(({ unmodelled }) => unmodelled.length > 0);
  return {
    run,
    unread: (['deck', 'relics', 'potions'] as const).filter(isUnread),
    warnings: [
      ...decks.flatMap(({ warnings }) => warnings),
      ...passedOver('deck', decks),
      ...passedOver('relics', relics),
    ],
    counts: { relics: countIn(options.relics), upgrades: options.upgrades, cards: countIn(options.deck) },
    otherCards: cards.map((card) => ({ ...card, id: idOf(game.cards, card.id) })),
    otherRelics: names.map((name) => ({ id: idOf(game.relics, name) })),
  };
}

/** Cards and relics that we don't know, as typed or as the file has them. */
export function unknownIn({ cards, relics }: Game, run: Run): string[] {
  const unknown = [
    ...(run.deck ?? []).filter(({ id }) => !cards.get(id)),
    ...(run.relics ?? []).filter(({ id }) => !relics.get(id)),
  ];
  return [...new Set(unknown.map(({ id }) => id))];
}
