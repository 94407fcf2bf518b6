import { agreedTexts, BLANK, bestPath, type Guess } from './ctc.ts';
import { asNumerals } from './figures.ts';
import { lineView, partOf, type Sight, type TextLine } from './lines.ts';
import { grown, type PictureArea } from './picture.ts';
import type { Gauge } from './reading.ts';

/** A `now/most` on screen. */
export interface SeenGauge extends PictureArea {
  readonly guesses: readonly Guess<Gauge>[];
}

const GAUGE = /^(0|[1-9]\d{0,3})\/([1-9]\d{0,3})$/;
/** A gap this many times the line's height parts two words. */
const WORD_GAP = 0.85;

/** The word around the slash, without a name, an icon or a Block that the detector joined to it. */
function aroundSlash(line: TextLine): TextLine {
  const path = bestPath(line.steps);
  const mostSteps = (WORD_GAP * line.height * path.length) / line.width;
  const slash = path.indexOf('/');
  function end(direction: 1 | -1): number {
    let last = slash;
    for (let at = slash; path[at] !== undefined && Math.abs(at - last) <= mostSteps; at += direction) {
      if (/[\d/OolI]/.test(path[at]!)) last = at;
      else if (path[at] !== BLANK && Math.abs(last - slash) > 1) break;
    }
    return last;
  }
  const margin = Math.round(0.5 * mostSteps);
  return partOf(line, Math.max(0, end(-1) - margin), Math.min(path.length, end(1) + 1 + margin));
}

/** `overfull` allows more than the most, as energy can be. */
export async function readGauge(sight: Sight, line: TextLine, overfull = false): Promise<SeenGauge | undefined> {
  // A slash on an HP bar is often read as a 7 or a 1.
  const hasSlash = /[\dOolI] ?\/ ?\d/.test(line.text);
  if (!hasSlash && !/^\d+[17]\d+$/.test(line.text)) return undefined;
  const word = hasSlash && !GAUGE.test(line.text) ? aroundSlash(line) : line;
  const wider = await sight.networks.recognise(lineView(sight.picture, grown(word, 0.05 * word.height, 0), 1.35));
  const guesses = agreedTexts([word.steps, wider].map(asNumerals))
    .filter(({ value, chance }) => GAUGE.test(value) && chance > 0.01)
    .map(({ value, chance }): Guess<Gauge> => {
      const [now, most] = value.split('/');
      return { value: [Number(now), Number(most)], chance };
    })
    .filter(({ value: [now, most] }) => overfull || now <= most);
  if ((guesses[0]?.chance ?? 0) < 0.1) return undefined;
  return { x: word.x, y: word.y, width: word.width, height: word.height, guesses };
}
