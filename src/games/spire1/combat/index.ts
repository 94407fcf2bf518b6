import type { CombatGame } from '../../combat.ts';
import { content } from './content.ts';
import { readDump } from './dump.ts';

export const spire1Combat: CombatGame = { contentFor: () => ({ content }), readDump };
