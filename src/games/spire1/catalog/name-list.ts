import type { Named } from '../../../input/names.ts';

/** Unpacks comma-separated lists of names. Where the game's id is not the name, the entry is `name=id`. */
export function namesIn<Rarity extends string>(
  lists: Partial<Record<Rarity, string>>,
): (Named & { readonly rarity: Rarity })[] {
  return (Object.entries(lists) as [Rarity, string][]).flatMap(([rarity, list]) =>
    list.split(',').map((entry) => {
      const [name = '', id = name] = entry.trim().split('=');
      return { id, name, rarity };
    }),
  );
}

/** Unpacks a comma-separated list of ids. */
export function idsIn(list: string): string[] {
  return list.split(',').map((id) => id.trim());
}
