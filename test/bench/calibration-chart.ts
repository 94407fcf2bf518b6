import { drawDisc, drawLine, drawPolygon } from '../../src/render/canvas.ts';
import { drawPage } from '../../src/render/page.ts';
import { drawText } from '../../src/render/text.ts';
import { COLOURS } from '../../src/render/theme.ts';

const at = (forecast: number, real: number) => ({ x: 120 + 660 * forecast, y: 590 - 550 * real });

export const drawCalibration = (tenths: readonly { forecast: number; real: number }[]) =>
  drawPage({
    title: 'Forecasts against real runs',
    subtitle: 'The chance of beating the boss, by tenth of the forecasts. The band is 3 points either way.',
    legend: [],
    bodyHeight: 690,
    drawBody(pen) {
      drawPolygon(pen, [at(0, 0), at(0, 0.03), at(0.97, 1), at(1, 1), at(1, 0.97), at(0.03, 0)], {
        fill: COLOURS.margin,
      });
      drawLine(pen, [at(0, 1), at(0, 0), at(1, 0)], { colour: COLOURS.pencil, width: 3 });
      for (const share of [0, 0.25, 0.5, 0.75, 1]) {
        drawText(pen, `${100 * share}%`, { x: at(share, 0).x, y: 615 }, { size: 22 });
        drawText(pen, `${100 * share}%`, { x: 80, y: at(0, share).y }, { size: 22 });
      }
      drawText(pen, 'forecast', { x: 450, y: 655 }, { size: 25 });
      drawText(pen, 'beat the boss', { x: 220, y: 45 }, { size: 25 });
      for (const { forecast, real } of tenths) drawDisc(pen, at(forecast, real), 8, { fill: COLOURS.red });
    },
  });
