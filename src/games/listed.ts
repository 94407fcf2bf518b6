import type { Catalog, Named } from '../input/names.ts';

/**
 * The entry that one of our own tables refers to: by its id, or by its name where no other entry has that name. Unlike
 * what a player types, the spelling must be exact.
 */
export function listed<T extends Named>(catalog: Catalog<T>, idOrName: string): T {
  const named = catalog.exact(idOrName).filter(({ name }) => name === idOrName);
  const entry = named.length === 1 ? named[0] : catalog.get(idOrName);
  if (!entry) throw new Error(`The catalog has no single entry for ${idOrName}.`);
  return entry;
}
