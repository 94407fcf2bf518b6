import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makePen } from '../../src/render/canvas.ts';
import { drawText, fitText, widthOf, wrapText } from '../../src/render/text.ts';

const style = { size: 24 };

it('wraps any text within its width and its lines', () => {
  const texts = fc.oneof(fc.string({ unit: 'binary', maxLength: 60 }), fc.lorem({ maxCount: 30 }));
  fc.assert(
    fc.property(texts, fc.integer({ min: 40, max: 400 }), (text, width) => {
      const lines = wrapText(text, width, 3, style);
      expect(lines.length).toBeLessThanOrEqual(3);
      for (const line of lines) expect(widthOf(line, style)).toBeLessThanOrEqual(width);
    }),
    { numRuns: 40 },
  );
});

it('keeps text that fits and marks text that was cut', () => {
  expect(fitText(' The\n\0Guardian ', 400, style)).toBe('The Guardian');
  expect(fitText('The Guardian', widthOf('The Gu…', style), style)).toBe('The Gu…');
});

it('slashes the zero, so that a seed can be copied from a picture', () => {
  const inkInMiddleOf = (letter: string) => {
    const pen = makePen(100, 100);
    drawText(pen, letter, { x: 50, y: 50 }, { size: 80 });
    return pen.getImageData(50, 50, 1, 1).data[3];
  };
  expect([inkInMiddleOf('0'), inkInMiddleOf('O')]).toEqual([255, 0]);
});
