import { drawBand, drawBox, drawDisc, type Pen } from './canvas.ts';
import { drawPage, type LegendEntry } from './page.ts';
import { drawText, fitText, type TextStyle, widthOf } from './text.ts';
import { COLOURS, PADDING, WIDTH } from './theme.ts';

const CARD_PLATES = { attack: '#f3cbc0', skill: '#cde6bf', power: '#cfe0f2', other: '#d9d2dc' };
const PLATES = { ...CARD_PLATES, relic: COLOURS.white, potion: COLOURS.gold, empty: COLOURS.stripe };

export interface Chip {
  readonly kind: keyof typeof PLATES;
  readonly name: string;
  readonly copies?: number;
  readonly upgraded?: boolean;
  readonly changed?: boolean;
}

export interface Shelf {
  readonly title: string;
  readonly chips: readonly Chip[];
}

export interface RunPicture {
  readonly title: string;
  readonly subtitle: string;
  readonly hp?: number;
  readonly maxHp?: number;
  readonly gold?: number;
  readonly shelves: readonly Shelf[];
}

const HEADING: TextStyle = { size: 32, display: true, align: 'left' };
const FIGURE: TextStyle = { size: 34, align: 'left' };
const NAME: TextStyle = { size: 28, align: 'left' };
const COPIES: TextStyle = { size: 25, colour: COLOURS.white };
const UPGRADED = '#14602a';
const CHANGED = { colour: COLOURS.ink, width: 4 };
const INNER = WIDTH - 2 * PADDING;
const VITALS_HEIGHT = 116;
const HEADING_HEIGHT = 62;
const CHIP_HEIGHT = 52;
const GAP = 10;
const INSET = 14;
const BADGE = 46;
/** Past this, a shelf would make the picture too tall to read. The text has them all. */
const MOST_CHIPS = 70;

interface Placed extends Chip {
  readonly left: number;
  readonly row: number;
  readonly width: number;
}

const badgeWidth = ({ copies = 1 }: Chip): number => (copies > 1 ? BADGE : 0);

function flow(chips: readonly Chip[]): Placed[] {
  const more: Chip = { kind: 'empty', name: `and ${chips.length - MOST_CHIPS} more` };
  const shown = chips.length > MOST_CHIPS ? [...chips.slice(0, MOST_CHIPS), more] : chips;
  let [left, row] = [0, 0];
  return shown.map((chip) => {
    const frame = 2 * INSET + badgeWidth(chip);
    const name = fitText(chip.name, INNER - frame, NAME);
    const width = widthOf(name, NAME) + frame;
    if (left > 0 && left + width > INNER) [left, row] = [0, row + 1];
    const placed = { ...chip, name, left, row, width };
    left += width + GAP;
    return placed;
  });
}

function drawChip(pen: Pen, chip: Placed, top: number): void {
  const { kind, name, copies = 1, upgraded, changed, width } = chip;
  const left = PADDING + chip.left;
  const y = top + chip.row * (CHIP_HEIGHT + GAP) + CHIP_HEIGHT / 2;
  const outline = changed ? CHANGED : { colour: COLOURS.pencil, width: 1 };
  drawBox(pen, { x: left + width / 2, y, width, height: CHIP_HEIGHT }, 12, { fill: PLATES[kind], outline });
  const plain = kind === 'empty' ? COLOURS.softInk : COLOURS.ink;
  drawText(pen, name, { x: left + INSET + badgeWidth(chip), y }, { ...NAME, colour: upgraded ? UPGRADED : plain });
  if (copies === 1) return;
  const badge = { x: left + 30, y };
  drawDisc(pen, badge, 20, { fill: COLOURS.ink });
  drawText(pen, String(copies), badge, COPIES);
}

function drawVitals(pen: Pen, { hp, maxHp, gold }: RunPicture): void {
  drawBand(pen, 0, VITALS_HEIGHT, COLOURS.white);
  const health = [hp, maxHp].filter((figure) => figure !== undefined).join('/');
  drawText(pen, hp === undefined ? 'HP not known' : `${health} HP`, { x: PADDING, y: 38 }, FIGURE);
  if (gold !== undefined) {
    const right = WIDTH - PADDING;
    drawText(pen, `${gold} gold`, { x: right, y: 38 }, { ...FIGURE, align: 'right' });
    const coin = { x: right - widthOf(`${gold} gold`, FIGURE) - 26, y: 38 };
    drawDisc(pen, coin, 14, { fill: COLOURS.flame, outline: { colour: COLOURS.softInk, width: 2 } });
  }
  const stretch = (width: number, fill: string): void =>
    drawBox(pen, { x: PADDING + width / 2, y: 84, width, height: 26 }, 6, { fill });
  stretch(INNER, COLOURS.margin);
  if (hp && maxHp) stretch((INNER * hp) / maxHp, COLOURS.red);
}

function legendOf(chips: readonly Chip[]): LegendEntry[] {
  const sample = (name: string, style: Parameters<typeof drawBox>[3]): LegendEntry => ({
    name,
    sampleWidth: 36,
    drawSample: (pen, centre) => drawBox(pen, { ...centre, width: 36, height: 24 }, 6, style),
  });
  const kinds = Object.entries(CARD_PLATES).filter(([kind]) => chips.some((chip) => chip.kind === kind));
  const changed = chips.some((chip) => chip.changed) ? [sample('just changed', { outline: CHANGED })] : [];
  return [...kinds.map(([kind, fill]) => sample(kind, { fill })), ...changed];
}

/** HP and gold, over shelves of cards, relics and potions. Gives a PNG. */
export function drawRun(picture: RunPicture): Promise<Uint8Array> {
  const { title, subtitle, shelves } = picture;
  let bottom = VITALS_HEIGHT;
  const laid = shelves.map((shelf) => {
    const chips = flow(shelf.chips);
    const top = bottom;
    const rows = (chips.at(-1)?.row ?? -1) + 1;
    bottom += HEADING_HEIGHT + rows * (CHIP_HEIGHT + GAP);
    return { title: shelf.title, chips, top };
  });
  return drawPage({
    title,
    subtitle,
    legend: [legendOf(shelves.flatMap(({ chips }) => chips))],
    bodyHeight: bottom + 2 * GAP,
    drawBody(pen) {
      drawVitals(pen, picture);
      for (const shelf of laid) {
        drawText(pen, shelf.title, { x: PADDING, y: shelf.top + 34 }, HEADING);
        for (const chip of shelf.chips) drawChip(pen, chip, shelf.top + HEADING_HEIGHT);
      }
    },
  });
}
