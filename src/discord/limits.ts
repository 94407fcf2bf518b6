/** Discord's limits, in characters or in items. */
export const LIMITS = {
  content: 2000,
  embedText: 4096,
  altText: 1024,
  files: 10,
  rows: 5,
  buttonsInRow: 5,
  buttonLabel: 80,
  choices: 25,
  choiceText: 100,
  menuPlaceholder: 150,
  formLabel: 45,
  formHint: 100,
  formText: 4000,
} as const;

/** `text` within `limit`, ending in an ellipsis if it was cut. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
