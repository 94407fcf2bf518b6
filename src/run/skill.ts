/** Whose odds a forecast gives. Strong players win about a third of their runs at the top ascension, or more. */
export const SKILLS = ['ordinary', 'strong'] as const;
export type Skill = (typeof SKILLS)[number];
