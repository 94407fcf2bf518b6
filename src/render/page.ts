import { drawBand, drawBox, makePen, type Pen, type Point, pngOf } from './canvas.ts';
import { drawText, fitText, type TextStyle, widthOf, wrapText } from './text.ts';
import { COLOURS, PADDING, WIDTH } from './theme.ts';

export interface LegendEntry {
  readonly name: string;
  readonly sampleWidth: number;
  drawSample(pen: Pen, centre: Point): void;
}

export function swatch(name: string, fill: string): LegendEntry {
  return {
    name,
    sampleWidth: 28,
    drawSample: (pen, at) => drawBox(pen, { ...at, width: 26, height: 26 }, 3, { fill }),
  };
}

export interface Page {
  readonly title: string;
  readonly subtitle?: string;
  /** Each group starts on a new line. */
  readonly legend: readonly (readonly LegendEntry[])[];
  readonly bodyHeight: number;
  /** Enlarges the whole picture, for a body with fine detail. */
  readonly zoom?: number;
  /** Draws between (0, 0) and (`WIDTH`, `bodyHeight`). */
  drawBody(pen: Pen): void;
}

const TITLE: TextStyle = { size: 42, colour: COLOURS.white, align: 'left', display: true };
const SEED: TextStyle = { size: 37, colour: COLOURS.white, align: 'left' };
const SUBTITLE: TextStyle = { size: 25, colour: COLOURS.gold, align: 'left' };
const LEGEND: TextStyle = { size: 23, align: 'left' };
const TEXT_WIDTH = WIDTH - 2 * PADDING;
const SUBTITLE_LINE = 33;
const LEGEND_LINE = 46;
const SAMPLE_GAP = 8;
const ENTRY_GAP = 22;

/** The frame that all pictures share: a heading, the body on paper, and a legend. Gives a PNG. */
export function drawPage({ title, subtitle = '', legend, bodyHeight, zoom = 1, drawBody }: Page): Promise<Uint8Array> {
  const subtitles = wrapText(subtitle, TEXT_WIDTH, 2, SUBTITLE);
  const lines = legend.flatMap(legendLines);
  const bodyTop = 82 + subtitles.length * SUBTITLE_LINE;
  const legendTop = bodyTop + Math.ceil(bodyHeight);
  const height = legendTop + (lines.length > 0 ? lines.length * LEGEND_LINE + 20 : 0);
  const pen = makePen(WIDTH * zoom, height * zoom);
  pen.scale(zoom, zoom);

  drawBand(pen, 0, height + 1, COLOURS.paper);
  drawBand(pen, 0, bodyTop, COLOURS.ink);
  drawBand(pen, bodyTop - 4, 4, COLOURS.gold);
  drawTitle(pen, title);
  for (const [index, line] of subtitles.entries()) {
    drawText(pen, line, { x: PADDING, y: 83 + index * SUBTITLE_LINE }, SUBTITLE);
  }
  drawBand(pen, legendTop, height, COLOURS.margin);
  for (const [index, line] of lines.entries()) drawLegendLine(pen, line, legendTop + 10 + (index + 0.5) * LEGEND_LINE);
  pen.translate(0, bodyTop);
  drawBody(pen);
  return pngOf(pen);
}

/** Words that could be a seed are set in the plain face, whose zero is slashed. A long title shrinks, then is cut. */
function drawTitle(pen: Pen, title: string): void {
  const smallest = 0.7;
  const runs = fitText(title, TEXT_WIDTH / smallest, SEED)
    .split(/\b([0-9A-Z]{3,})\b/)
    .map((text, index) => ({ text, style: index % 2 ? SEED : TITLE }));
  const scale = Math.min(1, TEXT_WIDTH / runs.reduce((sum, { text, style }) => sum + widthOf(text, style), 0));
  let x = PADDING;
  for (const { text, style } of runs) {
    const scaled = { ...style, size: style.size * scale };
    drawText(pen, text, { x, y: 54 - scaled.size * 0.36 }, scaled);
    x += widthOf(text, scaled);
  }
}

const entryWidth = ({ name, sampleWidth }: LegendEntry) => sampleWidth + SAMPLE_GAP + widthOf(name, LEGEND);
const lineWidth = (line: readonly LegendEntry[]) =>
  line.reduce((sum, entry) => sum + entryWidth(entry) + ENTRY_GAP, -ENTRY_GAP);

/** As few lines as hold the group, evenly filled. */
function legendLines(group: readonly LegendEntry[]): LegendEntry[][] {
  for (let count = 1; count <= group.length; count++) {
    const start = (line: number) => Math.ceil((line * group.length) / count);
    const lines = Array.from({ length: count }, (_, line) => group.slice(start(line), start(line + 1)));
    if (lines.every((line) => line.length === 1 || lineWidth(line) <= WIDTH - PADDING)) return lines;
  }
  return [];
}

function drawLegendLine(pen: Pen, line: readonly LegendEntry[], y: number): void {
  let x = (WIDTH - lineWidth(line)) / 2;
  for (const entry of line) {
    entry.drawSample(pen, { x: x + entry.sampleWidth / 2, y });
    drawText(pen, entry.name, { x: x + entry.sampleWidth + SAMPLE_GAP, y }, LEGEND);
    x += entryWidth(entry) + ENTRY_GAP;
  }
}
