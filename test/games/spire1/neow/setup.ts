import type { NeowSetup } from '../../../../src/games/api/neow.ts';

export const setupWith = (changes: Partial<NeowSetup> = {}): NeowSetup => ({
  seed: 'AGCK93XT',
  character: 'IRONCLAD',
  ascension: 20,
  players: 1,
  platform: 'pc',
  seat: 0,
  locks: new Set(),
  ...changes,
});

export const idsOf = (things: readonly { id: string }[]) => things.map(({ id }) => id);
