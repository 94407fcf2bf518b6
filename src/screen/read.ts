import type { GameId } from '../games/api/game.ts';
import { ALL_GAMES, GAMES, NEOW_RULES } from '../games/index.ts';
import { historyCorner, looksRolled, readCorner, readSeed } from './corner.ts';
import { Doubts, withoutAbsent } from './doubts.ts';
import { readFighters } from './fighters.ts';
import { readGrid, readPrices } from './grid.ts';
import { type Cards, readHand } from './hand.ts';
import { isOtherLanguage, kindOf, lineSaying, type Scene } from './kind.ts';
import { findLines, isDimmed, readLines, type Sight } from './lines.ts';
import { isSure } from './names.ts';
import { neowOptions, offeredRelics } from './offers.ts';
import { type PictureArea, withinBorders } from './picture.ts';
import type { Gauge, ScreenKind, ScreenReading } from './reading.ts';
import { cardLexicon, findTitles, namesOf, ownerOf, type Title } from './titles.ts';
import { type Frame, findTopBar, readBarCounts } from './top-bar.ts';

type Fields = Partial<ScreenReading>;

/** How many pixels the detector gets for its first look. */
const FIRST_LOOK = 1280 * 720;
const MOST_ZOOM = 2;
const NOT_THE_GAME: ScreenReading = { isGame: false, doubts: [] };

const gamesOf = (game: GameId | undefined): typeof ALL_GAMES => (game ? [GAMES[game]] : ALL_GAMES);

/** With no top bar to go by. */
function guessedFrame(area: PictureArea): Frame {
  return { ...area, unit: Math.max(area.width / 1920, area.height / 1080), isWhole: false };
}

/** The one game that has more of these cards. */
function gameOfTitles(titles: readonly Title[]): GameId | undefined {
  const names = titles.filter(isSure).map((title) => title.names[0]!.value);
  const known = (game: GameId): number => names.filter((name) => GAMES[game].cards.exact(name).length > 0).length;
  if (known(1) === known(2)) return undefined;
  return known(1) > known(2) ? 1 : 2;
}

const USUAL_OFFERS = 3;

async function readOffers(scene: Scene, game: GameId | undefined): Promise<Fields> {
  const { sight, lines, frame, hasBar } = scene;
  const low = lines.filter(({ y }) => !hasBar || y > frame.y);
  const options = game === 2 ? [] : neowOptions(low);
  if (options.length >= 2) return { game: 1, screen: 'neow', options };
  let matches = game === 1 ? [] : offeredRelics(low);
  if (matches.length > 0 && matches.length < USUAL_OFFERS) {
    const rows = { x: frame.x, y: frame.y + frame.height / 4, width: 0.6 * frame.width, height: frame.height / 2 };
    const closer = offeredRelics(await readLines(sight, await findLines(sight, rows, 1.1 / frame.unit), 1.2));
    if (closer.length > matches.length) matches = closer;
  }
  if (matches.length < 2) return {};
  const doubts = new Doubts();
  const relics = doubts.names('relics', matches, ({ names }) => names.map(({ value }) => value));
  const isNeow = lineSaying(lines, 'Neow') || relics.every((name) => NEOW_RULES[2].offers.exact(name).length > 0);
  return { game: 2, screen: isNeow ? 'neow' : 'relics', relics, doubts: doubts.all };
}

async function readFight(
  scene: Scene,
  game: GameId | undefined,
  hp: Gauge | undefined,
  doubts: Doubts,
): Promise<Fields> {
  const { energy, block, stars, foes } = await readFighters(scene.sight, scene.lines, scene.frame, game, hp);
  const turn = /\d{1,2}$/.exec(lineSaying(scene.lines, 'End Turn')?.text ?? '')?.[0];
  return {
    energy: doubts.count('energy', energy),
    block: doubts.count('block', block),
    stars: doubts.count('stars', stars),
    turn: turn && game !== 1 ? Number(turn) : undefined,
    enemies: foes.length > 0 ? foes.map((foe, index) => doubts.enemy(foe, index)) : undefined,
  };
}

/** At 1920×1080. */
const END_TURN_ABOVE_BOTTOM = 206;

/** The hand is at the foot of the game, which need not be the foot of the picture. */
function handFrame({ frame, lines }: Scene): Frame {
  const button = lineSaying(lines, 'End Turn');
  if (!button) return frame;
  const top = frame.y - frame.height / 2;
  const bottom = Math.min(top + frame.height, button.y + END_TURN_ABOVE_BOTTOM * frame.unit);
  return { ...frame, y: (top + bottom) / 2, height: bottom - top };
}

function readCards(scene: Scene, screen: ScreenKind, game?: GameId, character?: string): Promise<Cards> | undefined {
  const { sight, lines, frame } = scene;
  const lexicon = cardLexicon(gamesOf(game), character);
  if (screen === 'combat') return readHand(sight, lines, handFrame(scene), { lexicon, fanned: true });
  const isGrid = screen === 'reward' || screen === 'shop' || screen === 'deck';
  return isGrid ? readGrid(sight, lines, frame, { lexicon, fanned: false }) : undefined;
}

export async function readScreen(sight: Sight): Promise<ScreenReading> {
  const area = withinBorders(sight.picture);
  const zoom = Math.min(MOST_ZOOM, Math.sqrt(FIRST_LOOK / (area.width * area.height)));
  const allLines = await readLines(sight, await findLines(sight, area, zoom));
  const bar = await findTopBar(sight, allLines, area);
  const frame = bar?.frame ?? guessedFrame(area);
  const history = historyCorner(allLines);
  const corner = history ?? (await readCorner(sight, allLines, frame));
  const shownGame = corner.game ?? bar?.game;

  const barEnd = bar ? bar.hp.y + bar.hp.height : 0;
  const lines = allLines.filter((line) => line.y > barEnd && !isDimmed(sight.picture, line));
  const titles = findTitles(sight, lines, { lexicon: cardLexicon(gamesOf(shownGame)), fanned: false });
  const scene = { sight, frame, lines, titles, hasBar: bar !== undefined };
  const otherLanguage = isOtherLanguage(scene);
  const doubts = new Doubts();
  const offered = await readOffers(scene, shownGame);
  const screen = history ? 'other' : kindOf(scene, otherLanguage, offered.screen);
  const offers = screen === offered.screen ? offered : {};
  const hasRun = Boolean(bar?.gold.length || (corner.game && (bar || corner.seedLine)));
  const needsTitles = screen === 'deck' || screen === 'shop';
  if (!hasRun && (screen === 'other' || screen === 'event' || (needsTitles && titles.length < 2))) return NOT_THE_GAME;

  const game = shownGame ?? offers.game ?? gameOfTitles(titles);
  const owner = bar?.character ?? (game && ownerOf(titles, GAMES[game]));
  const cards = otherLanguage ? undefined : await readCards(scene, screen, game, owner);
  const counts = bar && game && (await readBarCounts(sight, bar, game));
  const seeds = corner.seedLine && game ? await readSeed(sight, corner.seedLine, game) : [];
  const hp = doubts.hp(bar?.hp.guesses);
  const hasCards = cards !== undefined && cards.titles.length > 0;
  return withoutAbsent({
    ...offers,
    isGame: true,
    otherLanguage: otherLanguage || undefined,
    game,
    screen,
    seed: game && doubts.seed(seeds, looksRolled(seeds[0]?.value ?? '', game)),
    version: corner.version,
    character: owner ?? (game && cards && ownerOf(cards.titles, GAMES[game])),
    hp,
    gold: doubts.count('gold', bar?.gold),
    floor: doubts.count('floor', counts?.floor),
    ascension: doubts.count('ascension', counts?.ascension),
    deckSize: doubts.count('deckSize', counts?.deckSize),
    cards: hasCards ? doubts.names('cards', cards.titles, namesOf) : undefined,
    unreadCards: cards?.unread || undefined,
    prices: hasCards && screen === 'shop' ? await readPrices(sight, lines, cards.titles) : undefined,
    ...(screen === 'combat' && (await readFight(scene, game, hp, doubts))),
    doubts: [...doubts.all, ...(offers.doubts ?? [])],
  });
}
