import type { RawOptions } from '../input/error.ts';
import type { Doubt } from '../screen/reading.ts';
import type { RowStretch } from './deck-rows.ts';
import type { CoachQuery } from './query.ts';

/** What a picture asks, and how far it can be answered. */
export interface CoachPlan extends CoachQuery {
  /** A doubt about one of these is asked before any advice. */
  readonly restsOn: readonly Doubt['field'][];
  /** Why there is no advice yet, as a sentence. The options then fill in a form. */
  readonly lacking?: string;
  readonly warnings?: readonly string[];
  /** Other readings of what no picture shows, each as changes to the options. */
  readonly rivals?: { readonly question: string; readonly entries: readonly Rival[] };
  /** The deck's pictures so far, while more may follow. */
  readonly deckRows?: readonly RowStretch[];
}

export interface Rival {
  readonly label: string;
  readonly options: RawOptions;
}
