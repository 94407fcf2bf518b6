import type { Named } from '../../../input/names.ts';

/** `Decisions, Decisions` gives `DECISIONS_DECISIONS`. */
export function idOf(name: string): string {
  return name.toUpperCase().replace(/[ -]/g, '_').replace(/\W/g, '');
}

/** Reads names that are separated by semicolons. Where `idOf` does not give the id, it is `Strike=STRIKE_SILENT`. */
export function nameList(list: string): Named[] {
  return list.split(';').map((entry) => {
    const [name = '', id = idOf(name)] = entry.trim().split('=');
    return { id, name };
  });
}

/** Reads one such list for each rarity. */
export function namesIn<Rarity extends string>(
  lists: Partial<Record<Rarity, string>>,
): (Named & { readonly rarity: Rarity })[] {
  return (Object.entries(lists) as [Rarity, string][]).flatMap(([rarity, list]) =>
    nameList(list).map((entry) => ({ ...entry, rarity })),
  );
}
