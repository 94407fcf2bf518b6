import { drawBand, drawBox, drawLine, type Pen } from './canvas.ts';
import { drawPage, type LegendEntry, swatch } from './page.ts';
import { drawText, fitText, type TextStyle } from './text.ts';
import { COLOURS, PADDING, WIDTH } from './theme.ts';

interface Spread {
  readonly name: string;
  readonly figures: string;
  readonly mean: number;
  readonly tries: readonly { readonly hpLost: number; readonly won: boolean }[];
}

export interface SpreadPicture {
  readonly title: string;
  readonly subtitle: string;
  readonly spreads: readonly Spread[];
}

const NAME: TextStyle = { size: 33, align: 'left', display: true };
const FIGURES: TextStyle = { size: 25, colour: COLOURS.softInk, align: 'right' };
const TICK: TextStyle = { size: 22, colour: COLOURS.softInk };
const MEAN = { colour: COLOURS.ink, width: 3, dash: [7, 7] };
const HEADING = 62;
const AXIS = 46;
const MOST_BINS = 16;
const DEATHS_WIDTH = 110;
const BINS_WIDTH = WIDTH - 2 * PADDING - DEATHS_WIDTH;

const MEAN_ENTRY: LegendEntry = {
  name: 'mean HP lost',
  sampleWidth: 14,
  drawSample: (pen, { x, y }) =>
    drawLine(
      pen,
      [-14, 14].map((up) => ({ x, y: y + up })),
      MEAN,
    ),
};

/** Histograms of the HP lost in won fights, on one scale, with the deaths in a bar of their own. Gives a PNG. */
export function drawSpreads({ title, subtitle, spreads }: SpreadPicture): Promise<Uint8Array> {
  const losses = spreads.flatMap(({ tries, mean }) => [
    mean,
    ...tries.flatMap(({ won, hpLost }) => (won ? hpLost : [])),
  ]);
  const [least, most] = [losses.reduce((a, b) => Math.min(a, b), 0), losses.reduce((a, b) => Math.max(a, b), 7)];
  const step =
    [1, 2, 5, 10, 20, 50].find((size) => (most - least) / size < MOST_BINS - 1) ?? Math.ceil((most - least) / 14);
  const first = Math.floor(least / step);
  const bins = Math.floor(most / step) - first + 1;
  const binWidth = BINS_WIDTH / bins;
  const tall = spreads.length > 1 ? 130 : 300;

  function drawSpread(pen: Pen, { name, figures, mean, tries }: Spread, top: number): void {
    const base = top + HEADING + tall;
    const counts = Array<number>(bins + 1).fill(0);
    for (const { won, hpLost } of tries) counts[won ? Math.floor(hpLost / step) - first : bins]!++;
    drawText(pen, fitText(name, 380, NAME), { x: PADDING, y: top + 32 }, NAME);
    drawText(pen, figures, { x: WIDTH - PADDING, y: top + 32 }, FIGURES);
    for (const [bin, count] of counts.entries()) {
      const died = bin === bins;
      const x = died ? WIDTH - PADDING - 40 : PADDING + (bin + 0.5) * binWidth;
      const height = (tall * count) / Math.max(...counts);
      const box = { x, y: base - height / 2, width: died ? 56 : binWidth - 4, height };
      if (count > 0) drawBox(pen, box, 3, { fill: died ? COLOURS.red : COLOURS.blue });
      // A bin of one HP is named at its middle, and a wider one at its left edge.
      const tick = { x: died || step === 1 ? x : x - binWidth / 2, y: base + 20 };
      if (died || bins <= 10 || (bin + first) % 2 === 0)
        drawText(pen, died ? 'died' : `${(bin + first) * step}`, tick, TICK);
    }
    drawLine(
      pen,
      [PADDING, WIDTH - PADDING].map((x) => ({ x, y: base })),
      { colour: COLOURS.pencil, width: 2 },
    );
    const x = PADDING + (mean / step - first + (step === 1 ? 0.5 : 0)) * binWidth;
    drawLine(
      pen,
      [base - tall, base].map((y) => ({ x, y })),
      MEAN,
    );
  }

  const height = HEADING + tall + AXIS;
  return drawPage({
    title,
    subtitle,
    legend: [[swatch('won, by HP lost', COLOURS.blue), swatch('died', COLOURS.red), MEAN_ENTRY]],
    bodyHeight: spreads.length * height,
    drawBody(pen) {
      for (const [at, spread] of spreads.entries()) {
        if (at % 2 === 1) drawBand(pen, at * height, height, COLOURS.stripe);
        drawSpread(pen, spread, at * height);
      }
    },
  });
}
