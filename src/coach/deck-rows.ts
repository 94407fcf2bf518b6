// Pictures of a scrolled deck, put together so that a row on two of them counts once.

/** Cards that stand together in the deck's view, row by row. */
export type RowStretch = readonly string[];

const COLUMNS = 5;
/** So many cards in the same order are the same cards, even if an unread title has shifted the rows. */
const TELLING_RUN = 4;

/** `lower` laid over `upper` from `start` on, if they agree wherever both have a card. */
function joinAt(upper: RowStretch, lower: RowStretch, start: number): RowStretch | undefined {
  const shared = upper.slice(start, start + lower.length);
  if (shared.some((card, at) => card !== lower[at])) return undefined;
  const isTelling = shared.length >= TELLING_RUN && new Set(shared).size > 1;
  if (start % COLUMNS !== 0 && !isTelling) return undefined;
  return [...upper, ...lower.slice(shared.length)];
}

function join(one: RowStretch, other: RowStretch): RowStretch | undefined {
  const below = (upper: RowStretch, lower: RowStretch) => upper.map((_, start) => joinAt(upper, lower, start));
  const joined = [...below(one, other), ...below(other, one)].filter((stretch) => stretch !== undefined);
  return joined.sort((a, b) => a.length - b.length)[0];
}

/** A picture may bridge two earlier ones. */
export function withStretch(known: readonly RowStretch[], added: RowStretch): RowStretch[] {
  for (const [at, stretch] of known.entries()) {
    const joined = join(stretch, added);
    if (joined) return withStretch(known.toSpliced(at, 1), joined);
  }
  return [...known, added];
}
