// The version and the seed, in faint grey at the top right.
import type { GameId } from '../games/api/game.ts';
import { mean } from '../maths/mean.ts';
import {
  asShares,
  BLANK,
  bestFirst,
  bestPath,
  chanceOf,
  type Guess,
  likelyTexts,
  narrowed,
  type Steps,
} from './ctc.ts';
import { misfitsOf } from './lettering.ts';
import { findLines, lineView, partOf, readLines, type Sight, type TextLine } from './lines.ts';
import { between, grown, lumaOf, type PictureArea, type Pixels, rightOf, stretched } from './picture.ts';
import type { Frame } from './top-bar.ts';

export interface Corner {
  readonly game?: GameId;
  readonly version?: string;
  readonly seedLine?: TextLine;
}

const VERSION = /(?:^\W?[vV]?|[vV])([0-2Ool])[.,] ?([\dOl]{1,3})(?:[.,] ?([\dOl]))?/;
const DATE = /\(\d{2,4}[-.]\d\d[-.]\d{2,4}/;
const OTHER_LINES = /mod ?the|\bmods\b|modded|^hash|[[\]()]/i;

function versionIn(text: string): Corner | undefined {
  if (!/[[\]]/.test(text) && !DATE.test(text)) return undefined;
  const parts = VERSION.exec(text)?.slice(1).filter(Boolean);
  if (!parts) return DATE.test(text) ? {} : undefined;
  const number = parts.join('.').replace(/o/gi, '0').replaceAll('l', '1');
  if (!number.startsWith('0')) return { game: 1, version: `V${number}` };
  return { game: 2, version: parts.length === 3 ? `v${number}` : undefined };
}

/** The seed is the one line under the version that is a single word. */
function cornerOf(lines: readonly TextLine[]): Corner | undefined {
  const heading = lines.find(({ text }) => versionIn(text));
  if (!heading) return undefined;
  const seedLine = lines
    .filter(({ y }) => y > heading.y + 0.4 * heading.height && y < heading.y + 3.2 * heading.height)
    .filter((line) => Math.abs(rightOf(line) - rightOf(heading)) < 1.5 * heading.height)
    .filter(({ text }) => !OTHER_LINES.test(text) && text.replace(/[^\dA-Z]/g, '').length > 0.6 * text.length)
    .sort((a, b) => a.y - b.y)[0];
  return { ...versionIn(heading.text), seedLine };
}

/** Spire 1's run history labels its seed, and has the version at the bottom. */
export function historyCorner(lines: readonly TextLine[]): Corner | undefined {
  const line = lines.find(({ text }) => /^Seed ?: ?\w+$/.test(text));
  const version = lines.map(({ text }) => versionIn(text)).find((corner) => corner?.game === 1);
  if (!line || !version) return undefined;
  const path = bestPath(line.steps);
  return { ...version, seedLine: partOf(line, path.indexOf(':') + 1, path.length) };
}

/** `lines` are those of the whole picture. */
export async function readCorner(sight: Sight, lines: readonly TextLine[], frame: Frame): Promise<Corner> {
  const { unit } = frame;
  const afar = cornerOf(lines.toSorted((a, b) => a.y - b.y));
  const top = frame.y - frame.height / 2;
  const right = afar?.seedLine ? rightOf(afar.seedLine) + 10 * unit : rightOf(frame);
  const area = between(right - 360 * unit, top + 72 * unit, right, top + 184 * unit);
  const patches = await findLines(sight, area, 2 / unit, stretched);
  const closer = await readLines(sight, patches, 1.2);
  const near = cornerOf(closer);
  // The version's small print blurs before the seed's capitals do.
  const loneSeed = closer.find(
    ({ text }) => /^[\dA-Z]{9,13}$/.test(text) && /[A-Z]/.test(text) && !OTHER_LINES.test(text),
  );
  return {
    game: near?.game ?? afar?.game,
    version: near?.version ?? afar?.version,
    seedLine: near?.seedLine ?? afar?.seedLine ?? loneSeed,
  };
}

const SEED_SIGNS = { 1: '0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ', 2: '0123456789ABCDEFGHJKLMNPQRSTUVWXYZ' };
const LARGEST_SPIRE_1_SEED = '5G24A25UXKXFF';

/** Most seeds are rolled by the game, which gives them these forms. */
export function looksRolled(seed: string, game: GameId): boolean {
  if (game === 2) return seed.length === 10 || seed.length === 12;
  return !seed.startsWith('0') && (seed.length === 12 || (seed.length === 13 && seed <= LARGEST_SPIRE_1_SEED));
}

const TYPED_SEED_WEIGHT = 0.05;
const STRETCHES = [1, 1.3, 1.65];

const LETTERING_WEIGHT = 40;
const MOST_MISFIT = 0.27;
const CONFUSED = ['7TZ', '1IJ', 'EF', '0QD', '6G', '2Z', '8B', '5S'];

/** With one sign swapped for one that the recogniser confuses it with. */
function lookAlikes(seed: string, game: GameId): string[] {
  return [...seed].flatMap((sign, at) =>
    [...CONFUSED.filter((group) => group.includes(sign)).join('')]
      .filter((twin) => SEED_SIGNS[game].includes(twin))
      .map((twin) => seed.slice(0, at) + twin + seed.slice(at + 1)),
  );
}

function asSeed(steps: Steps, game: GameId): Steps {
  return narrowed(steps, SEED_SIGNS[game], (sign) => {
    if (sign === 'l' || (game === 2 && /i/i.test(sign))) return '1';
    if (/o/i.test(sign)) return '0';
    return /[\da-z]/i.test(sign) ? sign.toUpperCase() : BLANK;
  });
}

/** A seed has no check digit, so it is read in several ways, which must agree for it to be sure. */
export async function readSeed(sight: Sight, line: PictureArea, game: GameId): Promise<Guess<string>[]> {
  const patch = { ...grown(line, 0.1 * line.height, 0), tilt: Math.abs(line.tilt ?? 0) > 0.05 ? line.tilt : 0 };
  const tight = grown(patch, 0, -0.1 * patch.height);
  const views: Pixels[] = STRETCHES.flatMap((stretch) => [
    lineView(sight.picture, patch, stretch),
    stretched(lineView(sight.picture, tight, stretch / 1.2), lumaOf),
  ]);
  const readings: Steps[] = [];
  for (const view of views) readings.push(asSeed(await sight.networks.recognise(view), game));
  function recognised(seed: string): Guess<string> {
    const logs = readings.map((reading) => Math.log(chanceOf(reading, seed) + 1e-7));
    const agreed = Math.exp(mean(logs));
    return { value: seed, chance: agreed * (looksRolled(seed, game) ? 1 : TYPED_SEED_WEIGHT) };
  }
  const texts = [...new Set(readings.flatMap(likelyTexts))].filter((text) => text.length > 0);
  const likeliest = bestFirst(texts.map(recognised)).map(({ value }) => value);
  if (likeliest.length === 0) return [];
  const twins = likeliest.slice(0, 3).flatMap((seed) => lookAlikes(seed, game));
  const seeds = [...new Set([...likeliest.slice(0, 25), ...twins])];
  const misfits = misfitsOf(sight.picture, patch, sight.typeface, seeds);
  const least = Math.max(0.03, Math.min(...misfits));
  // Other languages have other fonts.
  const weight = least < MOST_MISFIT ? LETTERING_WEIGHT : 0;
  return asShares(
    seeds.map(recognised).map(({ value, chance }, at) => ({
      value,
      chance: chance * Math.exp(weight * (1 - misfits[at]! / least)),
    })),
  );
}
