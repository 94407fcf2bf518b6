import type { EventEmitter } from 'node:events';
import type { Writable } from 'node:stream';
import type { Progress, Watch } from '../command-kit/crew.ts';

const BAR_WIDTH = 20;
const REDRAW_MS = 200;
const ERASE_LINE = '\r\u001b[K';

export type Screen = Writable & { readonly isTTY?: boolean; readonly columns?: number };

/** Runs `work` with a progress bar if there is a terminal to draw it on. A SIGINT from `keys` cancels a long command. */
export async function watched<T>(screen: Screen, keys: EventEmitter, work: (watch: Watch) => Promise<T>): Promise<T> {
  const cancel = new AbortController();
  const abort = (): void => cancel.abort();
  let drawnAt: number | undefined;
  function progress({ share, text }: Progress): void {
    // Only a long command reports progress, so for the others Ctrl+C keeps its usual meaning.
    if (drawnAt === undefined) keys.once('SIGINT', abort);
    else if (performance.now() - drawnAt < REDRAW_MS) return;
    drawnAt = performance.now();
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    if (screen.isTTY) screen.write(ERASE_LINE + `${bar} ${text} Ctrl+C stops.`.slice(0, (screen.columns || 80) - 1));
  }
  try {
    return await work({ signal: cancel.signal, progress });
  } finally {
    keys.off('SIGINT', abort);
    if (screen.isTTY && drawnAt !== undefined) screen.write(ERASE_LINE);
  }
}
