import type { Content } from '../../combat/content.ts';
import type { Encounter } from '../../combat/encounter.ts';
import type { Reading } from '../../combat/setup.ts';
import type { Catalog } from '../../input/names.ts';

/** How `/turn` and `/fight` reach a game. */
export interface CombatGame {
  /** The nearest table to a version, by default the stable release's, with a warning if it is not that version's own. */
  contentFor(version?: string): { readonly content: Content; readonly warning?: string };
  /** `undefined` if the JSON is not a dump of this game's; throws `InputError` if it is one, but of no use. */
  readDump(json: unknown, version?: string): Reading | undefined;
  /** By every name that players use. */
  readonly encounters: Catalog<Encounter>;
}
