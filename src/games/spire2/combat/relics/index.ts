import type { Relic } from '../../../../combat/items.ts';
import type { Tunable } from '../define.ts';

export const RELICS: readonly Tunable<Relic>[] = [];
