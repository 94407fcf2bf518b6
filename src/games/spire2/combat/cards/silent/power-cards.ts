import type { CardDef } from '../../../../../combat/card.ts';

export const SILENT_POWER_CARDS: readonly CardDef[] = [];
