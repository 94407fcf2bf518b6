import type { CardDef } from '../../../../../combat/card.ts';

export const COLORLESS_SKILLS: readonly CardDef[] = [];
