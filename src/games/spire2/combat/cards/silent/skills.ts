import type { CardDef } from '../../../../../combat/card.ts';

export const SILENT_SKILLS: readonly CardDef[] = [];
