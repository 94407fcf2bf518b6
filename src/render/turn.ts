import { drawBand, drawBox, drawDisc, type Pen } from './canvas.ts';
import { drawPage, type LegendEntry } from './page.ts';
import { drawText, fitText, type TextStyle } from './text.ts';
import { COLOURS, PADDING, WIDTH } from './theme.ts';

const PLATES = { attack: '#f3cbc0', skill: '#cde6bf', power: '#cfe0f2', potion: COLOURS.gold, other: COLOURS.white };

export interface StepRow {
  readonly kind: keyof typeof PLATES;
  readonly name: string;
  readonly effect: string;
}

export interface HpBar {
  readonly name: string;
  readonly caption: string;
  /** Left out where the HP is not known. */
  readonly hp?: { readonly before: number; readonly after: number; readonly most: number };
}

export interface TurnPicture {
  readonly title: string;
  readonly subtitle: string;
  readonly steps: readonly StepRow[];
  readonly bars: readonly HpBar[];
}

const NAME: TextStyle = { size: 32, display: true, align: 'left' };
const EFFECT: TextStyle = { size: 24, colour: COLOURS.softInk, align: 'left' };
const NUMBER: TextStyle = { size: 28, colour: COLOURS.white };
const CAPTION: TextStyle = { size: 27, align: 'right' };
const INNER = WIDTH - 2 * PADDING;
const STEP_PITCH = 96;
const BAR_PITCH = 88;
const BAR_HEIGHT = 26;
const GAP = 16;
const SHADES = { 'HP left': COLOURS.red, 'HP lost this turn': COLOURS.flame };

function drawStep(pen: Pen, { kind, name, effect }: StepRow, index: number): void {
  const y = GAP + (index + 0.5) * STEP_PITCH;
  const [x, width] = [PADDING + 82, INNER - 98];
  drawBox(pen, { x: WIDTH / 2, y, width: INNER, height: STEP_PITCH - 10 }, 14, { fill: PLATES[kind] });
  drawDisc(pen, { x: PADDING + 42, y }, 25, { fill: COLOURS.ink });
  drawText(pen, String(index + 1), { x: PADDING + 42, y }, NUMBER);
  drawText(pen, fitText(name, width, NAME), { x, y: effect ? y - 17 : y }, NAME);
  drawText(pen, fitText(effect, width, EFFECT), { x, y: y + 20 }, EFFECT);
}

function drawBar(pen: Pen, { name, caption, hp }: HpBar, top: number): void {
  drawText(pen, fitText(name, INNER / 2, NAME), { x: PADDING, y: top + 22 }, NAME);
  drawText(pen, fitText(caption, INNER / 2, CAPTION), { x: WIDTH - PADDING, y: top + 22 }, CAPTION);
  const stretch = (share: number, fill: string): void => {
    const width = INNER * Math.min(1, share);
    if (width > 0) drawBox(pen, { x: PADDING + width / 2, y: top + 60, width, height: BAR_HEIGHT }, 6, { fill });
  };
  // An empty bar would look like no HP at all.
  if (!hp) return;
  stretch(1, COLOURS.margin);
  stretch(hp.before / hp.most, SHADES['HP lost this turn']);
  stretch(hp.after / hp.most, SHADES['HP left']);
}

const LEGEND: readonly LegendEntry[] = Object.entries(SHADES).map(([name, fill]) => ({
  name,
  sampleWidth: 36,
  drawSample: (pen, centre) => drawBox(pen, { ...centre, width: 36, height: 24 }, 6, { fill }),
}));

/** The steps of a line in order, over everyone's HP before and after it. Gives a PNG. */
export function drawTurn({ title, subtitle, steps, bars }: TurnPicture): Promise<Uint8Array> {
  const barsTop = 2 * GAP + steps.length * STEP_PITCH;
  const barsHeight = bars.length * BAR_PITCH + 2 * GAP;
  return drawPage({
    title,
    subtitle,
    legend: [LEGEND],
    bodyHeight: barsTop + barsHeight,
    drawBody(pen) {
      for (const [index, step] of steps.entries()) drawStep(pen, step, index);
      drawBand(pen, barsTop, barsHeight, COLOURS.white);
      for (const [index, bar] of bars.entries()) drawBar(pen, bar, barsTop + GAP + index * BAR_PITCH);
    },
  });
}
