import { listOf } from '../input/text.ts';

/** A rule of a daily or custom run. */
export interface Modifier {
  readonly name: string;
  /** What it does to the worth of rooms, in a few words, where we know. */
  readonly does?: string;
  /** The route takes it into account. */
  readonly counted?: boolean;
}

const MOST_NAMED = 20;
const LONGEST_NAME = 40;

export function modifierNames(modifiers: readonly Modifier[]): string {
  const names = modifiers
    .slice(0, MOST_NAMED)
    .map(({ name, does }) => name.slice(0, LONGEST_NAME) + (does ? ` (${does})` : ''));
  const more = modifiers.length - names.length;
  return listOf(more > 0 ? [...names, `${more} more`] : names);
}

export function routeModifierWarnings(modifiers: readonly Modifier[] = []): string[] {
  const counted = modifiers.filter((modifier) => modifier.counted);
  const others = modifiers.filter((modifier) => !modifier.counted);
  return [
    ...(others.length > 0 ? [`This run has ${modifierNames(others)}, which the route and its odds do not count.`] : []),
    ...(counted.length > 0 ? [`This run has ${modifierNames(counted)}, which the route counts.`] : []),
  ];
}
