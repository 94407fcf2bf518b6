import { CardDef, type Rarity } from '../../../combat/card.ts';
import type { Content } from '../../../combat/content.ts';
import { Catalog, type Named } from '../../../input/names.ts';
import { NICKNAMES } from '../catalog/nicknames.ts';
import { poolsOf } from '../rewards/pools.ts';
import { AFFLICTIONS } from './afflictions.ts';
import { CARDS } from './cards/index.ts';
import { changed } from './define.ts';
import { ENCHANTMENTS } from './enchantments.ts';
import { MONSTERS } from './monsters/index.ts';
import { ORBS } from './orbs.ts';
import { V0_107 } from './patch/index.ts';
import type { Patch } from './patch/patch.ts';
import { POTIONS } from './potions.ts';
import { POWERS } from './powers/index.ts';
import { RELICS } from './relics/index.ts';
import { rules } from './rules.ts';

/** The catalog has the stable release's rarities, and the pools have every version's. */
function withRaritiesOf(version: string, cards: readonly CardDef[]): CardDef[] {
  const pooled = Object.values(poolsOf(version).cards).flat();
  const rarities = new Map(pooled.map(({ id, rarity }) => [id, rarity as Rarity]));
  return cards.map((def) => {
    const rarity = rarities.get(def.id) ?? def.rarity;
    return rarity === def.rarity ? def : new CardDef({ ...def.heading, rarity }, def.spec);
  });
}

/** The stable release's entries with the patches laid over them. */
function contentOf(version: string, patches: readonly Patch[]): Content {
  const absent = new Set(patches.flatMap((patch) => patch.absent ?? []));
  const kept = <T extends Named>(
    entries: readonly T[],
    own: (patch: Patch) => readonly T[] | undefined = () => [],
  ): T[] => {
    const all = [...entries.filter(({ id }) => !absent.has(id)), ...patches.flatMap((patch) => own(patch) ?? [])];
    return [...new Map(all.map((entry) => [entry.id, entry])).values()];
  };
  const patched = <T extends Named, Change>(
    entries: readonly T[],
    changes: (patch: Patch) => Readonly<Record<string, Change>> | undefined,
    apply: (entry: T, change: Change) => T,
  ): T[] =>
    entries.map((entry) =>
      patches
        .flatMap((patch) => changes(patch)?.[entry.id] ?? [])
        .reduce((now, change) => apply(now, change as Change), entry),
    );
  const cards = patched(CARDS, (patch) => patch.cards, changed);
  const relics = patched(
    RELICS,
    (patch) => patch.relics,
    (relic, numbers) => relic.retuned(numbers),
  );
  const potions = patched(
    POTIONS,
    (patch) => patch.potions,
    (potion, numbers) => potion.retuned(numbers),
  );
  return {
    version,
    rules,
    cards: new Catalog(
      'card',
      withRaritiesOf(
        version,
        kept(cards, ({ own }) => own?.cards),
      ),
      NICKNAMES.cards,
    ),
    relics: new Catalog('relic', kept(relics), NICKNAMES.relics),
    potions: new Catalog('potion', kept(potions), NICKNAMES.potions),
    powers: new Catalog(
      'power',
      kept(POWERS, ({ own }) => own?.powers),
      NICKNAMES.powers,
    ),
    monsters: new Catalog(
      'monster',
      kept(MONSTERS, ({ own }) => own?.monsters),
      NICKNAMES.monsters,
    ),
    orbs: new Catalog('orb', ORBS),
    marks: new Catalog(
      'enchantment',
      kept([...ENCHANTMENTS, ...AFFLICTIONS], ({ own }) => own?.marks),
    ),
  };
}

export const STABLE: Content = contentOf('v0.111.1', []);
export const OLD_STABLE: Content = contentOf('v0.107.1', V0_107);
