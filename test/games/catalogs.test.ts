import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { listed } from '../../src/games/listed.ts';
import { potions as potions1 } from '../../src/games/spire1/catalog/potion-names.ts';
import { relics as relics1, STARTER_UPGRADES } from '../../src/games/spire1/catalog/relic-names.ts';
import { content } from '../../src/games/spire1/combat/content.ts';
import * as define1 from '../../src/games/spire1/combat/define.ts';
import { UNLOCK_STEPS } from '../../src/games/spire1/neow/unlock-steps.ts';
import { CLASS_CARDS, COLORLESS_CARDS, CURSES, RARITIES } from '../../src/games/spire1/rewards/card-pools.ts';
import { POTIONS } from '../../src/games/spire1/rewards/potion-pools.ts';
import { CLASS_RELICS, RELIC_TIERS, SHARED_RELICS } from '../../src/games/spire1/rewards/relic-pools.ts';
import { potions as potions2 } from '../../src/games/spire2/catalog/potion-names.ts';
import { relics as relics2 } from '../../src/games/spire2/catalog/relic-names.ts';
import { OLD_STABLE, STABLE } from '../../src/games/spire2/combat/content.ts';
import * as define2 from '../../src/games/spire2/combat/define.ts';
import { V0_107 } from '../../src/games/spire2/combat/patch/index.ts';
import { NEOW_RELICS } from '../../src/games/spire2/neow/neow-relics.ts';
import { editPools } from '../../src/games/spire2/rewards/pool-patch.ts';
import { POOLS, poolsOf } from '../../src/games/spire2/rewards/pools.ts';

const lacking = (catalog, ids) => ids.filter((id) => !catalog.get(id));
const idsOf = (entries) => entries.map(({ id }) => id);

describe.each([
  { ...GAMES[1], potions: potions1, contents: [content], define: define1 },
  { ...GAMES[2], potions: potions2, contents: [STABLE, OLD_STABLE], define: define2 },
])('the catalog of $name', (game) => {
  it.each(['cards', 'relics', 'potions'])('lists once all the %s that combat and the nicknames name', (kind) => {
    const catalog = game[kind];
    const ids = idsOf(catalog.entries);
    expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
    expect(lacking(catalog, Object.values(catalog.nicknames).flat())).toEqual([]);
    for (const each of game.contents) expect(lacking(catalog, idsOf(each[kind].entries))).toEqual([]);
  });

  it('has the starting decks and relics, and the relics that act on the map', () => {
    for (const { startingDeck, startingRelic } of game.characters.entries) {
      expect(lacking(game.cards, startingDeck)).toEqual([]);
      expect(lacking(game.relics, [startingRelic])).toEqual([]);
    }
    expect(lacking(game.relics, [game.wingRelic.id, ...Object.keys(game.roomRelics)])).toEqual([]);
  });

  it('refuses a combat entry that it lacks', () => {
    expect(() => game.define.card.attack('Bashh', 2)).toThrow('Bashh');
    expect(() => game.define.relic('Anchorr')).toThrow('Anchorr');
    expect(() => game.define.potion('Fire Potionn', {}, () => ({}))).toThrow('Fire Potionn');
  });

  it.each(['Strike', 'bash', 'fnp'])('does not let a table say %s, as a player may', (typed) => {
    expect(game.cards.exact(typed)).not.toEqual([]);
    expect(() => listed(game.cards, typed)).toThrow(typed);
  });

  it('and the rewards import no combat, which a seed search does not load', () => {
    const files = ['catalog', 'rewards'].flatMap((folder) => {
      const path = `src/games/spire${game.id}/${folder}`;
      return readdirSync(path).map((name) => `${path}/${name}`);
    });
    expect(files.filter((file) => /from '[^']*combat/.test(readFileSync(file, 'utf8')))).toEqual([]);
  });
});

describe("Spire 1's pools", () => {
  const { cards } = GAMES[1];

  it.each(Object.entries({ ...CLASS_CARDS, COLORLESS: COLORLESS_CARDS }))('hold the cards of %s', (owner, pool) => {
    const own = cards.entries.filter((card) => card.owner === owner && RARITIES.includes(card.rarity));
    expect(Object.values(pool).flat().sort()).toEqual(idsOf(own).sort());
  });

  it.each(Object.keys(POTIONS))('hold the potions of %s', (character) => {
    const own = potions1.entries.filter(({ owner = character }) => owner === character);
    expect(idsOf(POTIONS[character]).sort()).toEqual(idsOf(own).sort());
  });

  it('hold each relic of a tier once', () => {
    const pooled = [SHARED_RELICS, ...Object.values(CLASS_RELICS)].flatMap((pool) => Object.values(pool).flat());
    expect(pooled.sort()).toEqual(idsOf(relics1.entries.filter(({ rarity }) => RELIC_TIERS.includes(rarity))).sort());
  });

  it('name only listed curses, unlocks and starter upgrades', () => {
    expect(CURSES.filter((id) => cards.get(id)?.rarity !== 'curse')).toEqual([]);
    expect(lacking(relics1, lacking(cards, Object.values(UNLOCK_STEPS).flat(2)))).toEqual([]);
    expect(lacking(relics1, Object.values(STARTER_UPGRADES))).toEqual([]);
  });
});

describe("Spire 2's pools", () => {
  const { cards } = GAMES[2];
  const catalogs = { cards, relics: relics2, potions: potions2 };

  it('refuse an entry that the catalog lacks', () => {
    expect(() => editPools(cards, {}, { IRONCLAD: 'ANGER ANGERR:c' })).toThrow('ANGERR');
  });

  it('name only listed cards and relics in their lists and rules', () => {
    for (const pools of POOLS.values()) {
      const { cursed, positive, afterFlips, bones, soloOnly, coopOnly, trashRelics, flips, excludes } = pools;
      const named = [cursed, positive, afterFlips, bones, soloOnly, coopOnly, trashRelics, flips];
      expect(lacking(relics2, [...named.flat(2), ...Object.entries(excludes).flat(2)])).toEqual([]);
      expect(lacking(cards, [...pools.curses, ...pools.trashCards])).toEqual([]);
    }
    expect(lacking(relics2, Object.keys(NEOW_RELICS))).toEqual([]);
  });

  it.each(['cards', 'potions'])('give %s to the owner that the catalog names', (kind) => {
    const strays = [...POOLS.values()]
      .flatMap((pools) => Object.entries(pools[kind]))
      .flatMap(([owner, pool]) => pool.filter(({ id }) => (catalogs[kind].get(id).owner ?? 'SHARED') !== owner));
    expect(strays).toEqual([]);
  });

  it.each(Object.keys(catalogs))("have the catalog's rarities for the stable release's %s", (kind) => {
    const pooled = Object.values(poolsOf()[kind]).flat();
    expect(pooled.filter(({ id, rarity }) => catalogs[kind].get(id).rarity !== rarity)).toEqual([]);
  });

  it.each(Object.keys(catalogs))('and its combat patches change only listed %s', (kind) => {
    const changed = V0_107.flatMap((patch) => Object.keys(patch[kind] ?? {}));
    expect(lacking(catalogs[kind], changed)).toEqual([]);
  });
});
