import type { CardDef } from '../../../../../combat/card.ts';

export const IRONCLAD_ATTACKS: readonly CardDef[] = [];
