import { drawBand, drawBox, type Pen, type Point } from './canvas.ts';
import { drawPage, type LegendEntry } from './page.ts';
import { drawText, fitText, type TextStyle, wrapText } from './text.ts';
import { COLOURS, PADDING, WIDTH } from './theme.ts';

interface Bar {
  readonly name: string;
  readonly chance: number;
  readonly fair: number;
  /** The true chance in words. */
  readonly label: string;
}

interface Chart {
  readonly title: string;
  readonly caption: string;
  readonly bars: readonly Bar[];
}

export interface OddsPicture {
  readonly title: string;
  readonly subtitle: string;
  readonly charts: readonly Chart[];
}

interface BarStyle {
  readonly colour: string;
  readonly height: number;
}

const HEADING: TextStyle = { size: 35, align: 'left', display: true };
const CAPTION: TextStyle = { size: 24, colour: COLOURS.softInk, align: 'left' };
const NAME: TextStyle = { size: 26, align: 'right' };
const FIGURE: TextStyle = { size: 26, colour: COLOURS.red, align: 'left' };
const TEXT_WIDTH = WIDTH - 2 * PADDING;
const AXIS = 290;
const LONGEST_BAR = WIDTH - PADDING - AXIS - 105;
const HEADING_HEIGHT = 66;
const CAPTION_LINE = 30;
const ROW = 46;
const GAP = 24;
const TRUE_BAR: BarStyle = { colour: COLOURS.red, height: 22 };
const FAIR_BAR: BarStyle = { colour: COLOURS.pencil, height: 10 };

function drawBar(pen: Pen, from: Point, width: number, { colour, height }: { colour: string; height: number }): void {
  if (width > 0) drawBox(pen, { x: from.x + width / 2, y: from.y, width, height }, 3, { fill: colour });
}

function legendEntry(name: string, bar: BarStyle): LegendEntry {
  return { name, sampleWidth: 48, drawSample: (pen, { x, y }) => drawBar(pen, { x: x - 24, y }, 48, bar) };
}

function drawBars(pen: Pen, bars: readonly Bar[], top: number): void {
  const scale = LONGEST_BAR / Math.max(...bars.flatMap(({ chance, fair }) => [chance, fair]));
  for (const [row, { name, chance, fair, label }] of bars.entries()) {
    const y = top + (row + 0.5) * ROW;
    if (row % 2 === 0) drawBand(pen, y - ROW / 2, ROW, COLOURS.stripe);
    drawText(pen, fitText(name, AXIS - 28, NAME), { x: AXIS - 14, y }, NAME);
    drawBar(pen, { x: AXIS, y: y - 7 }, chance * scale, TRUE_BAR);
    drawBar(pen, { x: AXIS, y: y + 13 }, fair * scale, FAIR_BAR);
    drawText(pen, label, { x: AXIS + chance * scale + (chance > 0 ? 10 : 0), y: y - 7 }, FIGURE);
  }
}

/** One bar chart under another, each outcome with its true chance above its fair one. Gives a PNG. */
export function drawOdds({ title, subtitle, charts }: OddsPicture): Promise<Uint8Array> {
  const captions = charts.map(({ caption }) => wrapText(caption, TEXT_WIDTH, 3, CAPTION));
  const heights = charts.map(
    ({ bars }, at) => HEADING_HEIGHT + captions[at]!.length * CAPTION_LINE + bars.length * ROW,
  );
  return drawPage({
    title,
    subtitle,
    legend: [[legendEntry('true odds', TRUE_BAR), legendEntry('in a fair game', FAIR_BAR)]],
    bodyHeight: heights.reduce((sum, height) => sum + height + GAP, 0),
    drawBody(pen) {
      let top = 0;
      for (const [at, chart] of charts.entries()) {
        drawText(pen, fitText(chart.title, TEXT_WIDTH, HEADING), { x: PADDING, y: top + 36 }, HEADING);
        for (const [line, text] of captions[at]!.entries()) {
          drawText(pen, text, { x: PADDING, y: top + HEADING_HEIGHT + (line + 0.3) * CAPTION_LINE }, CAPTION);
        }
        drawBars(pen, chart.bars, top + heights[at]! - chart.bars.length * ROW + 4);
        top += heights[at]! + GAP;
      }
    },
  });
}
