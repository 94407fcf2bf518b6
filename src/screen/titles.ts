import type { Game } from '../games/api/game.ts';
import { BLANK, bestPath } from './ctc.ts';
import { partOf, type Sight, type TextLine } from './lines.ts';
import { isSure, lettersOf, matchName, type NameMatch, type NameWeights } from './names.ts';
import { type Colour, coloursIn, grown, lumaOf, type PictureArea, quantile, shareOf } from './picture.ts';

export interface Title extends TextLine, NameMatch {
  readonly upgraded: boolean;
}

/** Type tags and buttons are on light ground too, and "Skill" is one letter from Skim. */
const DECOYS = [
  ...['Attack', 'Skill', 'Power', 'Curse', 'Status', 'Quest'],
  ...['Skip', 'Confirm', 'Cancel', 'Return', 'Proceed', 'Leave', 'End Turn', 'Choose a Card', 'Reroll', 'Sale'],
  ...['Obtained', 'Card Type', 'Cost', 'Rarity', 'Rest', 'Smith', 'Loot', 'Gold', 'Block', 'Exhaust'],
];

const OTHER_CHARACTERS_CARD = 0.02;

export function cardLexicon(games: readonly Game[], character?: string): NameWeights {
  const lexicon = new Map(DECOYS.map((word) => [word, 1]));
  for (const { cards, characters } of games) {
    for (const { name, owner } of cards.entries) {
      const isOthers = character !== undefined && owner !== character && characters.get(owner) !== undefined;
      lexicon.set(name, Math.max(lexicon.get(name) ?? 0, isOthers ? OTHER_CHARACTERS_CARD : 1));
    }
  }
  return lexicon;
}

/** A title is light on a grey, blue or gold banner. A card's own text and the tooltips are on dark ground. */
export function isOnBanner({ picture }: Sight, patch: PictureArea): boolean {
  const colours = coloursIn(picture, grown(patch, 0, 0.1 * patch.height));
  const brightness = colours.map((colour) => Math.max(...colour));
  return quantile(brightness, 0.55) > 105 && quantile(colours.map(lumaOf), 0.5) < 225;
}

const isGreen = ([red, green, blue]: Colour): boolean => green > 150 && green > red + 30 && green > blue + 70;

/** The + is often misread or hidden, but the title of an upgraded card is green. */
function isUpgraded({ picture }: Sight, line: PictureArea): boolean {
  const middle = grown(line, -0.12 * line.width, -0.22 * line.height);
  return shareOf(coloursIn(picture, middle), isGreen) > 0.07;
}

/** In a hand the detector may join neighbours, with the cost of the second between them. */
function splitAtCosts(line: TextLine): TextLine[] {
  const path = bestPath(line.steps);
  const stepsInGap = (1.1 * line.height * path.length) / line.width;
  const letters = [...path.keys()].filter((at) => lettersOf(path[at]!) !== '');
  const parts: TextLine[] = [];
  let from = 0;
  for (const [index, at] of letters.entries()) {
    const next = letters[index + 1];
    if (next === undefined) break;
    const hasCost = path.slice(at + 1, next).some((sign) => sign !== BLANK && /\d/.test(sign));
    if (next - at < (hasCost ? 0.7 : 1) * stepsInGap) continue;
    parts.push(partOf(line, from, at + 2));
    from = next - 1;
  }
  return from === 0 ? [line] : [...parts, partOf(line, from, path.length)];
}

export interface TitleSearch {
  readonly lexicon: NameWeights;
  /** In a hand each card hides the end of the one before. */
  readonly fanned: boolean;
}

function titleOf(sight: Sight, line: TextLine, { lexicon, fanned }: TitleSearch): Title[] {
  if (!isOnBanner(sight, line)) return [];
  const upgraded = isUpgraded(sight, line);
  const match = matchName(line, lexicon, { cutShort: fanned ? 0.02 : 0.001, upgraded });
  return match && !DECOYS.includes(match.names[0]!.value) ? [{ ...line, ...match, upgraded }] : [];
}

const evidence = ({ letters, misfit }: Title): number => letters * (2 - misfit);

/** Of several readings of one title, the best is kept. So is the title, and not the tag or the art under it. */
export function distinct(titles: readonly Title[]): Title[] {
  const kept: Title[] = [];
  for (const title of titles.toSorted((a, b) => evidence(b) - evidence(a))) {
    const isSame = ({ x, y, width, height }: Title): boolean =>
      Math.abs(x - title.x) < Math.max(0.4 * width, 2 * height) && Math.abs(y - title.y) < 1.5 * height;
    const isAbove = ({ x, y, height }: Title): boolean =>
      Math.abs(x - title.x) < 3 * height && title.y - y > 3 * height && title.y - y < 8 * height;
    if (!kept.some((other) => isSame(other) || isAbove(other))) kept.push(title);
  }
  return kept;
}

export function findTitles(sight: Sight, lines: readonly TextLine[], search: TitleSearch): Title[] {
  const titles = lines.flatMap(splitAtCosts).flatMap((line) => titleOf(sight, line, search));
  // Three letters of a longer name are as likely a scrap of the art.
  return distinct(titles.filter((title) => title.letters > 3 || isSure(title) || title.misfit < 0.15));
}

export function namesOf({ names, upgraded }: Title): string[] {
  return names
    .filter(({ value, chance }, index) => !DECOYS.includes(value) && (index < 2 || chance > 0.01))
    .map(({ value }) => (upgraded ? `${value}+` : value));
}

/** The character to whom most of the titles belong, leaving out those that several have. */
export function ownerOf(titles: readonly Title[], { cards, characters }: Game): string | undefined {
  const owners = titles.filter(isSure).flatMap(({ names }) => {
    const entries = cards.entries.filter(({ name }) => name === names[0]!.value);
    return entries.length === 1 && characters.get(entries[0]!.owner) ? [entries[0]!.owner] : [];
  });
  return owners.find((owner) => 2 * owners.filter((other) => other === owner).length > owners.length);
}
