import type { CardDef } from '../../../../../combat/card.ts';

export const REGENT_SKILLS: readonly CardDef[] = [];
