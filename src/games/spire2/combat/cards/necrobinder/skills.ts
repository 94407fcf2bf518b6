import type { CardDef } from '../../../../../combat/card.ts';

export const NECROBINDER_SKILLS: readonly CardDef[] = [];
