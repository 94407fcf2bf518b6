import type { CardDef } from '../../../../combat/card.ts';
import { STATUSES_AND_CURSES } from './burdens.ts';
import { COLORLESS_ATTACKS } from './colorless/attacks.ts';
import { COLORLESS_POWER_CARDS } from './colorless/power-cards.ts';
import { COLORLESS_SKILLS } from './colorless/skills.ts';
import { DEFECT_ATTACKS } from './defect/attacks.ts';
import { DEFECT_POWER_CARDS } from './defect/power-cards.ts';
import { DEFECT_SKILLS } from './defect/skills.ts';
import { IRONCLAD_ATTACKS } from './ironclad/attacks.ts';
import { IRONCLAD_POWER_CARDS } from './ironclad/power-cards.ts';
import { IRONCLAD_SKILLS } from './ironclad/skills.ts';
import { SILENT_ATTACKS } from './silent/attacks.ts';
import { SILENT_POWER_CARDS } from './silent/power-cards.ts';
import { SILENT_SKILLS } from './silent/skills.ts';
import { WATCHER_ATTACKS } from './watcher/attacks.ts';
import { WATCHER_POWER_CARDS } from './watcher/power-cards.ts';
import { WATCHER_SKILLS } from './watcher/skills.ts';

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
  WATCHER_ATTACKS,
  WATCHER_SKILLS,
  WATCHER_POWER_CARDS,
  COLORLESS_ATTACKS,
  COLORLESS_SKILLS,
  COLORLESS_POWER_CARDS,
  STATUSES_AND_CURSES,
].flat();
