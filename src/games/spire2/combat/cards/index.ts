import type { CardDef } from '../../../../combat/card.ts';
import { BURDENS } from './burdens.ts';
import { COLORLESS_ATTACKS } from './colorless/attacks.ts';
import { COLORLESS_POWER_CARDS } from './colorless/power-cards.ts';
import { COLORLESS_SKILLS } from './colorless/skills.ts';
import { DEFECT_ATTACKS } from './defect/attacks.ts';
import { DEFECT_POWER_CARDS } from './defect/power-cards.ts';
import { DEFECT_SKILLS } from './defect/skills.ts';
import { EVENT_CARDS } from './events.ts';
import { IRONCLAD_ATTACKS } from './ironclad/attacks.ts';
import { IRONCLAD_POWER_CARDS } from './ironclad/power-cards.ts';
import { IRONCLAD_SKILLS } from './ironclad/skills.ts';
import { NECROBINDER_ATTACKS } from './necrobinder/attacks.ts';
import { NECROBINDER_POWER_CARDS } from './necrobinder/power-cards.ts';
import { NECROBINDER_SKILLS } from './necrobinder/skills.ts';
import { NECROBINDER_TOKENS } from './necrobinder/tokens.ts';
import { REGENT_ATTACKS } from './regent/attacks.ts';
import { REGENT_POWER_CARDS } from './regent/power-cards.ts';
import { REGENT_SKILLS } from './regent/skills.ts';
import { SILENT_ATTACKS } from './silent/attacks.ts';
import { SILENT_POWER_CARDS } from './silent/power-cards.ts';
import { SILENT_SKILLS } from './silent/skills.ts';

export const CARDS: readonly CardDef[] = [
  IRONCLAD_ATTACKS,
  IRONCLAD_SKILLS,
  IRONCLAD_POWER_CARDS,
  SILENT_ATTACKS,
  SILENT_SKILLS,
  SILENT_POWER_CARDS,
  DEFECT_ATTACKS,
  DEFECT_SKILLS,
  DEFECT_POWER_CARDS,
  REGENT_ATTACKS,
  REGENT_SKILLS,
  REGENT_POWER_CARDS,
  NECROBINDER_ATTACKS,
  NECROBINDER_SKILLS,
  NECROBINDER_POWER_CARDS,
  NECROBINDER_TOKENS,
  COLORLESS_ATTACKS,
  COLORLESS_SKILLS,
  COLORLESS_POWER_CARDS,
  BURDENS,
  EVENT_CARDS,
].flat();
