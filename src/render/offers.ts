import type { Gift } from '../games/api/neow.ts';
import { drawBox, drawLine, type Pen } from './canvas.ts';
import { drawPage, type LegendEntry } from './page.ts';
import { drawText, type TextStyle, wrapText } from './text.ts';
import { COLOURS, WIDTH } from './theme.ts';

interface Group {
  readonly label: string;
  readonly things: readonly { readonly name: string; readonly kind: Gift['kind'] | 'plain' }[];
}

interface Panel {
  readonly name: string;
  readonly does: string;
  readonly cost?: string;
  readonly gives: readonly Group[];
  /** What follows the pick, set apart at the foot. */
  readonly after: readonly Group[];
}

export interface OffersPicture {
  readonly title: string;
  readonly subtitle: string;
  readonly offers: readonly Panel[];
}

/** Wrapped text, perhaps on a coloured plate. */
interface Block {
  readonly lines: readonly string[];
  readonly style: TextStyle;
  readonly plate?: string;
  readonly height: number;
}

const PLATES: Record<Gift['kind'], string> = {
  card: '#cfe0f2',
  relic: COLOURS.gold,
  potion: '#cde6bf',
  curse: '#e3c3e6',
};
const NAME: TextStyle = { size: 34, display: true };
const DOES: TextStyle = { size: 23, colour: COLOURS.softInk };
const COST: TextStyle = { size: 24, colour: COLOURS.red };
const LABEL: TextStyle = { size: 22, colour: COLOURS.softInk };
const THING: TextStyle = { size: 26 };
const MARGIN = 10;
const INSET = 14;
const SPACING = 1.2;
const MOST_IN_A_ROW = 3;

function blockOf(text: string, width: number, style: TextStyle, plate?: string): Block {
  const lines = wrapText(text, width - 10, 6, style);
  return { lines, style, plate, height: lines.length * style.size * SPACING + (plate ? 18 : 10) };
}

function groupBlocks(groups: readonly Group[], width: number): Block[] {
  return groups.flatMap(({ label, things }) => [
    blockOf(label, width, things.length > 0 ? LABEL : COST),
    ...things.map(({ name, kind }) => blockOf(name, width, THING, kind === 'plain' ? undefined : PLATES[kind])),
  ]);
}

const heightOf = (blocks: readonly Block[]): number => blocks.reduce((sum, { height }) => sum + height, 0);

function drawBlocks(pen: Pen, blocks: readonly Block[], x: number, top: number, width: number): void {
  let y = top;
  for (const { lines, style, plate, height } of blocks) {
    const middle = y + height / 2;
    if (plate) drawBox(pen, { x, y: middle, width, height: height - 6 }, 9, { fill: plate });
    for (const [at, line] of lines.entries()) {
      drawText(pen, line, { x, y: middle + (at - (lines.length - 1) / 2) * style.size * SPACING }, style);
    }
    y += height;
  }
}

/** Offers that stand side by side. Their three parts start level with each other, so that they can be compared. */
function layOutRow(offers: readonly Panel[], width: number) {
  const panels = offers.map(({ name, does, cost, gives, after }) => [
    [blockOf(name, width, NAME), blockOf(does, width, DOES), ...(cost ? [blockOf(`Cost: ${cost}`, width, COST)] : [])],
    groupBlocks(gives, width),
    groupBlocks(after, width),
  ]);
  const parts = [0, 1, 2]
    .map((part) => ({ part, height: Math.max(...panels.map((panel) => heightOf(panel[part]!))) }))
    .filter(({ height }) => height > 0);
  return { panels, parts, height: parts.reduce((sum, { height }) => sum + height + 2 * MARGIN, 0) };
}

function legendOf(offers: readonly Panel[]): LegendEntry[] {
  const groups = offers.flatMap(({ gives, after }) => [...gives, ...after]);
  const kinds = new Set<string>(groups.flatMap(({ things }) => things.map(({ kind }) => kind)));
  const outline = { colour: COLOURS.softInk, width: 1 };
  return Object.entries(PLATES)
    .filter(([kind]) => kinds.has(kind))
    .map(([name, fill]) => ({
      name,
      sampleWidth: 36,
      drawSample: (pen, centre) => drawBox(pen, { ...centre, width: 36, height: 24 }, 6, { fill, outline }),
    }));
}

/** Neow's offers side by side, each on a card with what it gives. Four make two rows. Gives a PNG. */
export function drawOffers({ title, subtitle, offers }: OffersPicture): Promise<Uint8Array> {
  const rowCount = Math.ceil(offers.length / MOST_IN_A_ROW);
  const columns = Math.ceil(offers.length / rowCount);
  const pitch = (WIDTH - MARGIN) / columns;
  const width = pitch - MARGIN - INSET;
  const rows = Array.from({ length: rowCount }, (_, row) =>
    layOutRow(offers.slice(row * columns, (row + 1) * columns), width),
  );
  return drawPage({
    title,
    subtitle,
    legend: [legendOf(offers)],
    bodyHeight: rows.reduce((sum, { height }) => sum + height + MARGIN, MARGIN),
    drawBody(pen) {
      let top = MARGIN;
      for (const { panels, parts, height } of rows) {
        for (const [column, panel] of panels.entries()) {
          const x = MARGIN / 2 + (column + 0.5) * pitch;
          drawBox(pen, { x, y: top + height / 2, width: pitch - MARGIN, height }, 14, { fill: COLOURS.white });
          let y = top;
          for (const { part, height: partHeight } of parts) {
            const rule = [-1, 1].map((side) => ({ x: x + (side * width) / 2, y }));
            if (part > 0) drawLine(pen, rule, { colour: COLOURS.margin, width: 2 });
            drawBlocks(pen, panel[part]!, x, y + MARGIN, width);
            y += partHeight + 2 * MARGIN;
          }
        }
        top += height + MARGIN;
      }
    },
  });
}
