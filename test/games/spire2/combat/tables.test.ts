import { describe, expect, it } from 'vitest';
import { ETHEREAL, EXHAUST, INNATE, RETAIN, SLY, UNPLAYABLE, X_COST } from '../../../../src/combat/card.ts';
import { atAscension } from '../../../../src/combat/monster.ts';
import { OLD_STABLE, STABLE } from '../../../../src/games/spire2/combat/content.ts';
import { hasRecordings, recordedJson } from '../../../support/recordings.ts';

const KEYWORDS = { Exhaust: EXHAUST, Ethereal: ETHEREAL, Innate: INNATE, Retain: RETAIN, Sly: SLY };
const AIMS: Record<string, string> = { AnyEnemy: 'enemy', AllEnemies: 'all', RandomEnemy: 'random' };

/** The table's numbers that none of ours equals. A count of 0 or 1 is often no number at all in ours. */
const unmatched = (vars: Record<string, number> = {}, n: Record<string, number> = {}) =>
  Object.entries(vars).filter(
    ([name, value]) => !Object.values(n).includes(value) && !(/^(Calculation|Repeat)/.test(name) && value <= 1),
  );

const costOf = (cost: number | string | null | undefined) =>
  cost === 'X' ? X_COST : cost === null ? UNPLAYABLE : cost;

describe.skipIf(!hasRecordings).each([STABLE, OLD_STABLE])('the content of $version', (content) => {
  const table = (name: string) => recordedJson(`sts2-content/${content.version}/${name}.json`);
  const ids = (entries: readonly { id: string }[]) => entries.map(({ id }) => id).sort();

  it('has every entry, and no card, relic or potion besides', () => {
    for (const kind of ['cards', 'relics', 'potions'] as const)
      expect(ids(content[kind].entries), kind).toEqual(ids(table(kind)));
    const catalogs = {
      monsters: content.monsters,
      powers: content.powers,
      enchantments: content.marks,
      afflictions: content.marks,
    };
    const missing = Object.entries(catalogs).flatMap(([kind, catalog]) =>
      ids(table(kind)).filter((id) => !catalog.get(id)),
    );
    expect(missing).toEqual([]);
  });

  it("has each card's name, type, costs, aim, keywords and numbers", () => {
    const faults: string[] = [];
    for (const row of table('cards')) {
      const def = content.cards.get(row.id);
      for (const [level, face] of [row.base, row.upgraded].entries()) {
        if (!def || !face) continue;
        const card = def.card(level);
        const keywords = Object.entries(KEYWORDS).flatMap(([name, bit]) => (face.keywords?.includes(name) ? bit : []));
        const ours = [
          def.name,
          def.type,
          card.cost,
          card.face.stars,
          card.face.aim === 'enemy',
          card.keywords,
          def.card().upgradable,
        ];
        const cost = face.keywords?.includes('Unplayable') ? UNPLAYABLE : costOf(face.cost);
        const type = row.type === 'Quest' ? 'status' : row.type.toLowerCase();
        const theirs = [
          row.name,
          type,
          cost,
          costOf(face.star_cost),
          AIMS[row.target] === 'enemy',
          keywords.reduce((sum, bit) => sum + bit, 0),
          !!row.upgraded,
        ];
        if (ours.join() !== theirs.join()) faults.push(`${card.name}: ${ours} is not ${theirs}`);
        for (const [name, ourName] of [
          ['Damage', 'damage'],
          ['OstyDamage', 'damage'],
          ['Block', 'block'],
        ] as const) {
          const [wanted, got] = [face.vars?.[name], card.n[ourName]];
          if (wanted !== undefined && got !== undefined && wanted !== got)
            faults.push(`${card.name}: ${ourName} ${got} is not ${wanted}`);
        }
        faults.push(...unmatched(face.vars, card.n).map((number) => `${card.name} lacks ${number}`));
      }
    }
    expect(faults).toEqual([]);
  });

  it('has the numbers of each potion, and of each relic that acts in a fight', () => {
    const faults = (['potions', 'relics'] as const).flatMap((kind) =>
      table(kind).flatMap(({ id, vars }: { id: string; vars?: Record<string, number> }) => {
        const entry = content[kind].get(id) as { n?: Record<string, number>; moments?: number[] } | undefined;
        return entry?.moments?.length === 0 ? [] : unmatched(vars, entry?.n).map((number) => `${id} lacks ${number}`);
      }),
    );
    expect(faults).toEqual([]);
  });

  it.each([0, 10])("has each monster's HP and attacks at ascension %i", (level) => {
    const at = (value?: { base: number; asc?: number; asc_level?: number }) =>
      level >= (value?.asc_level ?? Infinity) ? value?.asc : value?.base;
    const faults: string[] = [];
    for (const row of table('monsters')) {
      const monster = content.monsters.get(row.id);
      const hp = [monster ? atAscension(level, monster.hp) : []].flat();
      if (
        typeof at(row.min_hp) === 'number' &&
        [hp[0], hp.at(-1)].join() !== [at(row.min_hp), at(row.max_hp) ?? at(row.min_hp)].join()
      )
        faults.push(`${row.id} has ${hp} HP`);
      for (const { id, damage, hits } of row.moves ?? []) {
        const move = monster?.moves.find((each) => each.id === id);
        if (!move) faults.push(`${row.id} lacks ${id}`);
        for (const [wanted, got] of [
          [at(damage), move?.damage],
          [at(hits), move?.hits ?? 1],
        ] as const) {
          if (
            move &&
            typeof wanted === 'number' &&
            typeof got !== 'function' &&
            (got === undefined || atAscension(level, got) !== wanted)
          )
            faults.push(`${row.id} ${id} is not ${wanted}`);
        }
      }
    }
    expect(faults).toEqual([]);
  });

  it('is unsure of under 2% of the solo cards', () => {
    const solo = table('cards').filter(({ only }: { only?: string }) => only !== 'MultiplayerOnly');
    expect(
      solo.filter(({ id }: { id: string }) => content.cards.get(id)?.spec.unsure).length / solo.length,
    ).toBeLessThan(0.02);
  });
});
