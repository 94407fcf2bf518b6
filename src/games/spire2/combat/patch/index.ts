import { COLORLESS_0_107 } from './colorless.ts';
import { DEFECT_0_107 } from './defect.ts';
import { EVENTS_0_107 } from './events.ts';
import { IRONCLAD_0_107 } from './ironclad.ts';
import { MONSTERS_0_107 } from './monsters.ts';
import { NECROBINDER_0_107 } from './necrobinder.ts';
import { NECROBINDER_ATTACKS_0_107 } from './necrobinder-attacks.ts';
import type { Patch } from './patch.ts';
import { POTIONS_0_107 } from './potions.ts';
import { REGENT_0_107 } from './regent.ts';
import { RELICS_0_107 } from './relics.ts';
import { SILENT_0_107 } from './silent.ts';

/** How v0.107.1 differs from the stable release. */
export const V0_107: readonly Patch[] = [
  IRONCLAD_0_107,
  SILENT_0_107,
  DEFECT_0_107,
  REGENT_0_107,
  NECROBINDER_0_107,
  NECROBINDER_ATTACKS_0_107,
  COLORLESS_0_107,
  EVENTS_0_107,
  RELICS_0_107,
  POTIONS_0_107,
  MONSTERS_0_107,
];
