import type { CardDef } from '../../../../combat/card.ts';

export const STATUSES_AND_CURSES: readonly CardDef[] = [];
