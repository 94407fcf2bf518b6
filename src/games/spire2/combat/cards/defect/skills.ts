import type { CardDef } from '../../../../../combat/card.ts';

export const DEFECT_SKILLS: readonly CardDef[] = [];
