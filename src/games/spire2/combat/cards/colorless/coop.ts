import type { CardSpec } from '../../../../../combat/card.ts';

/** A co-op card, with the part of it that is left out. */
export function coop(uncounted: string): Pick<CardSpec, 'tags' | 'notGenerated' | 'unsure'> {
  return { tags: ['coop'], notGenerated: true, unsure: `${uncounted} is not counted.` };
}
