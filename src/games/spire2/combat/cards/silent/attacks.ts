import type { CardDef } from '../../../../../combat/card.ts';

export const SILENT_ATTACKS: readonly CardDef[] = [];
