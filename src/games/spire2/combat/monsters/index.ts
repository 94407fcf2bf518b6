import type { Monster } from '../../../../combat/monster.ts';

export const MONSTERS: readonly Monster[] = [];
