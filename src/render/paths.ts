import type { RoomKind } from '../map/act-map.ts';
import { drawBox, drawDisc, type Pen } from './canvas.ts';
import { drawPage } from './page.ts';
import { drawRoom, roomLegend } from './rooms.ts';
import { drawText, fitText, type TextStyle, wrapText } from './text.ts';
import { COLOURS, WIDTH } from './theme.ts';
import { drawTrail, LINK, ROUTE, trailLegend } from './trails.ts';

export const MOST_DRAWN_PATHS = 8;

interface TypedPath {
  readonly label: string;
  /** From the bottom up. */
  readonly kinds: readonly RoomKind[];
  readonly best: boolean;
  readonly caption: string;
}

export interface PathsPicture {
  readonly title: string;
  readonly paths: readonly TypedPath[];
}

const MARGIN = 12;
const RADIUS = 25;
const ROOM_PITCH = 68;
const LABEL_HEIGHT = 62;
const CAPTION_LINE = 27;
const MOST_CAPTION_LINES = 7;

/** Paths side by side, each on a card, climbing from a common bottom row. Gives a PNG. */
export function drawPaths({ title, paths }: PathsPicture): Promise<Uint8Array> {
  const pitch = Math.min(270, (WIDTH - 2 * MARGIN) / paths.length);
  const narrow = pitch < 140;
  const caption: TextStyle = { size: narrow ? 20 : 23, colour: COLOURS.softInk };
  const label: TextStyle = { size: narrow ? 22 : 28 };
  const textWidth = pitch - 14;
  const captions = paths.map((path) => {
    const whole = wrapText(path.caption, textWidth, MOST_CAPTION_LINES, caption);
    // A line for each phrase keeps a count with its noun.
    const phrases = path.caption.split(/, | · |\n/, MOST_CAPTION_LINES + 1);
    const lines = phrases.flatMap((phrase) => wrapText(phrase, textWidth, MOST_CAPTION_LINES, caption));
    return lines.length <= MOST_CAPTION_LINES ? lines : whole;
  });
  const top = MARGIN + LABEL_HEIGHT + CAPTION_LINE * Math.max(0, ...captions.map((lines) => lines.length)) + 10;
  const bottom = top + ROOM_PITCH * Math.max(0, ...paths.map(({ kinds }) => kinds.length));
  const bodyHeight = bottom + 2 * MARGIN;
  return drawPage({
    title,
    legend: [
      [
        ...(paths.some(({ best }) => best) ? [trailLegend('best', ROUTE)] : []),
        ...roomLegend(paths.flatMap(({ kinds }) => kinds)),
      ],
    ],
    bodyHeight,
    drawBody(pen) {
      for (const [index, path] of paths.entries()) {
        const x = WIDTH / 2 + (index - (paths.length - 1) / 2) * pitch;
        const card = { x, y: bodyHeight / 2, width: pitch - 7, height: bodyHeight - 2 * MARGIN };
        const outline = path.best ? { colour: COLOURS.red, width: 3 } : undefined;
        drawBox(pen, card, 14, { fill: path.best ? COLOURS.white : COLOURS.stripe, outline });
        drawText(pen, fitText(path.label, textWidth, label), { x, y: MARGIN + 32 }, label);
        for (const [line, text] of captions[index]!.entries()) {
          drawText(pen, text, { x, y: MARGIN + LABEL_HEIGHT + (line + 0.3) * CAPTION_LINE }, caption);
        }
        drawClimb(pen, path, x, bottom);
      }
    },
  });
}

function drawClimb(pen: Pen, { kinds, best }: TypedPath, x: number, bottom: number): void {
  const centres = kinds.map((_, step) => ({ x, y: bottom - (step + 0.5) * ROOM_PITCH }));
  drawTrail(pen, centres, best ? ROUTE : LINK);
  for (const [step, kind] of kinds.entries()) {
    if (!best) drawDisc(pen, centres[step]!, RADIUS, { fill: COLOURS.stripe });
    drawRoom(pen, kind, centres[step]!, best ? RADIUS + 2 : RADIUS, best ? COLOURS.red : undefined);
  }
}
