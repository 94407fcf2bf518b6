import type { CombatGame } from '../../api/combat.ts';
import { content } from './content.ts';
import { readDump } from './dump.ts';
import { LINE_UPS } from './line-ups.ts';

export const spire1Combat: CombatGame = { contentFor: () => ({ content }), readDump, encounters: LINE_UPS };
