import type { ChoiceRules } from './api/choice-rules.ts';
import type { GameId } from './api/game.ts';
import { spire1Choices } from './spire1/combat/choice-rules.ts';
import { spire2Choices } from './spire2/combat/choice-rules.ts';

export const CHOICE_RULES: Readonly<Record<GameId, ChoiceRules>> = { 1: spire1Choices, 2: spire2Choices };
