import type { Memory } from '../run/recall.ts';
import type { JobSettings } from './command.ts';

/** `wanted` is the `run` option. Under someone else's message or button, the player's own run has no part. */
export function memoryOf({ profile, guest, picked }: JobSettings, wanted: boolean | undefined): Memory {
  return { remembered: profile?.remembered, wanted, keeps: profile !== undefined && !guest, picked };
}
