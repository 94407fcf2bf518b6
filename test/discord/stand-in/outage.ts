import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';

export type OutageKind = 'refuses' | 'resets' | 'hangs';

/** Stands before the gateway, and turns new connections away while it lasts. The REST API stays up. */
export class Outage {
  kind: OutageKind | undefined;
  /** When each connection that was turned away came. */
  readonly tries: number[] = [];
  readonly #held: Socket[] = [];

  readonly admit = ({ req }: { req: IncomingMessage }, answer: (admitted: boolean, status?: number) => void) => {
    if (!this.kind) return answer(true);
    this.tries.push(performance.now());
    if (this.kind === 'refuses') answer(false, 503);
    else if (this.kind === 'resets') req.socket.resetAndDestroy();
    else this.#held.push(req.socket);
  };

  end(): void {
    this.kind = undefined;
    for (const socket of this.#held.splice(0)) socket.destroy();
  }
}
