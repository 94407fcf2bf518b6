// Cards that lie level, in rows: a reward, a shop, a deck.
import type { Cards } from './hand.ts';
import { findLines, inRows, readLines, type Sight, type TextLine } from './lines.ts';
import { isSure, lettersOf } from './names.ts';
import { between, leftOf, type PictureArea, quantile, rightOf } from './picture.ts';
import { distinct, findTitles, isOnBanner, type Title, type TitleSearch } from './titles.ts';
import type { Frame } from './top-bar.ts';

/** A hovered card grows, which lifts its title. */
const ROW_SLACK = 3;
/** Lengths in heights of a title. */
const CARD = { pitch: 12, text: 11, price: 14 };

const heightOf = (row: readonly PictureArea[]): number =>
  quantile(
    row.map(({ height }) => height),
    0.5,
  );

/** Where the row has a card's text, but no title. */
function emptyPlaces(row: readonly Title[], lines: readonly TextLine[]): PictureArea[] {
  const height = heightOf(row);
  const { y } = row[0]!;
  const gaps = row.slice(1).map(({ x }, index) => x - row[index]!.x);
  const gap = gaps.length > 0 ? Math.min(...gaps) : CARD.pitch * height;
  const pitch = gap / Math.max(1, Math.round(gap / (CARD.pitch * height)));
  const texts = lines.filter(
    (line) => line.y > y + 4 * height && line.y < y + CARD.text * height && lettersOf(line.text).length >= 4,
  );
  return [-4, -3, -2, -1, 1, 2, 3, 4]
    .map((step) => row[0]!.x + step * pitch)
    .filter((x) => row.every((title) => Math.abs(title.x - x) > 0.5 * pitch))
    .flatMap((x) => texts.find((text) => Math.abs(text.x - x) < 1.3 * height) ?? [])
    .map(({ x }) => ({ x, y, width: 0.6 * pitch, height }));
}

export async function readGrid(
  sight: Sight,
  lines: readonly TextLine[],
  frame: Frame,
  search: TitleSearch,
): Promise<Cards> {
  const titles: Title[] = [];
  let unread = 0;
  let found = findTitles(sight, lines, search);
  if (found.length === 0) {
    // A blurred picture may need a closer look before any title shows.
    const middle = { ...frame, width: 0.7 * frame.width, height: 0.5 * frame.height };
    const patches = await findLines(sight, middle, 1.3 / frame.unit);
    found = findTitles(
      sight,
      await readLines(
        sight,
        patches.filter((patch) => isOnBanner(sight, patch)),
      ),
      search,
    );
  }
  for (const seen of inRows(found, ROW_SLACK)) {
    let row = seen;
    if (emptyPlaces(row, lines).length > 0 || !row.every(isSure)) {
      const height = heightOf(row);
      const { y } = row[0]!;
      const band = between(leftOf(frame), y - 2 * height, rightOf(frame), y + 2 * height);
      const patches = [...(await findLines(sight, band, 40 / height)), ...emptyPlaces(row, lines)];
      const banners = patches.filter((patch) => isOnBanner(sight, patch));
      const closer = findTitles(sight, await readLines(sight, banners, 1.2), search);
      row = distinct([...row, ...closer]).sort((a, b) => a.x - b.x);
    }
    titles.push(...row);
    unread += emptyPlaces(row, lines).filter((place) => isOnBanner(sight, place)).length;
  }
  return { titles, unread };
}

const MOST_PRICE = 450;

/** The coin before a price may be read as a sign, or as one more digit. */
export function priceIn({ text }: TextLine): number | undefined {
  const digits = /^\D{0,2}(\d{2,4})$/.exec(text)?.[1];
  if (!digits) return undefined;
  return Number(digits) > MOST_PRICE ? Number(digits.slice(1)) : Number(digits);
}

export async function readPrices(
  sight: Sight,
  lines: readonly TextLine[],
  titles: readonly Title[],
): Promise<(number | null)[]> {
  const height = heightOf(titles);
  const prices: (number | null)[] = [];
  for (const { x, y } of titles) {
    const under = between(x - 3 * height, y + 8 * height, x + 3 * height, y + CARD.price * height);
    const isPrice = (line: TextLine): boolean =>
      Math.abs(line.x - x) < 2 * height && Math.abs(line.y - under.y) < under.height / 2 && !!priceIn(line);
    const line =
      lines.find(isPrice) ?? (await readLines(sight, await findLines(sight, under, 40 / height))).find(isPrice);
    prices.push((line && priceIn(line)) ?? null);
  }
  return prices;
}
