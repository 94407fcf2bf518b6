import type { CardDef } from '../../../../combat/card.ts';

export const BURDENS: readonly CardDef[] = [];
