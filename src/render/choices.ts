import { drawBand, drawBox, type Pen } from './canvas.ts';
import { drawPage, swatch } from './page.ts';
import { drawText, fitText, type TextStyle, wrapText } from './text.ts';
import { COLOURS, PADDING, WIDTH } from './theme.ts';

interface Cell {
  /** Against the run as it stands. Below 0, less HP is left after the fight. */
  readonly saved: number;
  readonly death: number;
}

interface ChoiceRow {
  readonly name: string;
  readonly figures: string;
  readonly cells: readonly Cell[];
}

export interface ChoicesPicture {
  readonly title: string;
  readonly subtitle: string;
  readonly fights: readonly { readonly name: string; readonly damage: number }[];
  /** The pick first. */
  readonly rows: readonly ChoiceRow[];
}

const NAME: TextStyle = { size: 33, align: 'left', display: true };
const FIGURES: TextStyle = { size: 24, colour: COLOURS.softInk, align: 'right' };
const FIGHT: TextStyle = { size: 21 };
const SMALL: TextStyle = { size: 20, colour: COLOURS.softInk };
const HEAD = 106;
const ROW = 150;
const CELL = 78;
/** Smaller changes, and smaller risks, are not worth a player's eye. */
const LEAST_HP = 0.5;
const LEAST_DEATH = 0.05;

/** A table of the HP that each choice saves in each fight ahead. Gives a PNG. */
export function drawChoices({ title, subtitle, fights, rows }: ChoicesPicture): Promise<Uint8Array> {
  const width = (WIDTH - 2 * PADDING) / fights.length;
  const middleOf = (column: number): number => PADDING + (column + 0.5) * width;

  function drawHead(pen: Pen): void {
    for (const [column, { name, damage }] of fights.entries()) {
      const x = middleOf(column);
      const lines = wrapText(name, width - 6, 2, FIGHT);
      for (const [at, line] of lines.entries()) drawText(pen, line, { x, y: 74 - 26 * (lines.length - at) }, FIGHT);
      drawText(pen, `costs ${Math.round(damage)}`, { x, y: 80 }, SMALL);
    }
  }

  function drawCell(pen: Pen, { saved, death }: Cell, x: number, y: number): void {
    const isSame = Math.abs(saved) < LEAST_HP;
    const fill = isSame ? COLOURS.margin : saved > 0 ? COLOURS.blue : COLOURS.red;
    const colour = isSame ? COLOURS.softInk : COLOURS.white;
    const isRisky = death >= LEAST_DEATH;
    const amount = isSame ? 'same' : `${saved > 0 ? '+' : '−'}${Math.round(Math.abs(saved))} HP`;
    drawBox(pen, { x, y, width: width - 8, height: CELL }, 8, { fill });
    drawText(pen, amount, { x, y: isRisky ? y - 14 : y }, { size: 26, colour });
    if (isRisky) drawText(pen, `${Math.round(100 * death)}% die`, { x, y: y + 19 }, { ...SMALL, colour });
  }

  return drawPage({
    title,
    subtitle,
    legend: [[swatch('more HP left, if you fought it now', COLOURS.blue), swatch('less HP left', COLOURS.red)]],
    bodyHeight: HEAD + rows.length * ROW,
    drawBody(pen) {
      drawHead(pen);
      for (const [at, { name, figures, cells }] of rows.entries()) {
        const top = HEAD + at * ROW;
        if (at % 2 === 0) drawBand(pen, top, ROW, at === 0 ? COLOURS.gold : COLOURS.stripe);
        drawText(pen, fitText(name, 500, NAME), { x: PADDING, y: top + 30 }, NAME);
        drawText(pen, figures, { x: WIDTH - PADDING, y: top + 30 }, FIGURES);
        for (const [column, cell] of cells.entries()) drawCell(pen, cell, middleOf(column), top + 58 + CELL / 2);
      }
    },
  });
}
