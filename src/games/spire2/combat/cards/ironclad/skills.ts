import type { CardDef } from '../../../../../combat/card.ts';

export const IRONCLAD_SKILLS: readonly CardDef[] = [];
