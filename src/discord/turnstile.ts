import { randomBytes } from 'node:crypto';
import { InputError } from '../input/error.ts';

/** How many commands may be under way at once. */
const AT_ONCE = { ordinaryEach: 3, longEach: 1, longInAll: 8 } as const;

export interface Pass {
  readonly id: string;
  readonly signal: AbortSignal;
  leave(): void;
}

interface Entry {
  readonly player: string;
  readonly long: boolean;
  readonly cancel: AbortController;
}

/** Knows whose commands are under way, so that no player can starve the others or cancel their work. */
export class Turnstile {
  readonly #inside = new Map<string, Entry>();

  enter(player: string, long: boolean): Pass {
    const alike = [...this.#inside.values()].filter((entry) => entry.long === long);
    const own = alike.filter((entry) => entry.player === player).length;
    if (long && own >= AT_ONCE.longEach)
      throw new InputError('You already have a search or a fight running.', { suggestion: 'Wait for it, or stop it.' });
    if (!long && own >= AT_ONCE.ordinaryEach)
      throw new InputError(`I am still busy with your last ${own} commands.`, { suggestion: 'Try again in a moment.' });
    if (long && alike.length >= AT_ONCE.longInAll)
      throw new InputError('I am too busy right now. Try again in a minute.');
    const [id, cancel] = [randomBytes(9).toString('base64url'), new AbortController()];
    this.#inside.set(id, { player, long, cancel });
    return { id, signal: cancel.signal, leave: () => this.#inside.delete(id) };
  }

  /** A command that has already ended needs no cancelling. */
  cancel(id: string, player: string): void {
    const entry = this.#inside.get(id);
    if (entry && entry.player !== player) throw new InputError('Only the player who started this can stop it.');
    entry?.cancel.abort();
  }

  cancelAll(): void {
    for (const { cancel } of this.#inside.values()) cancel.abort();
  }
}
