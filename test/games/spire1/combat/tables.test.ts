import { describe, expect, it } from 'vitest';
import { ETHEREAL, EXHAUST, INNATE, RETAIN } from '../../../../src/combat/card.ts';
import { atAscension, type Monster } from '../../../../src/combat/monster.ts';
import { content } from '../../../../src/games/spire1/combat/content.ts';
import { powerId } from '../../../../src/games/spire1/combat/dump-parts.ts';
import { hasRecordings, recordedJson } from '../../../support/recordings.ts';

const table = (name: string) => recordedJson(`sts1-content/${name}.json`);
const idsOf = (entries: readonly { id: string }[]) => entries.map(({ id }) => id).sort();

const OWNERS: Record<string, string> = { RED: 'IRONCLAD', GREEN: 'THE_SILENT', BLUE: 'DEFECT', PURPLE: 'WATCHER' };
const KEYWORDS = { exhausts: EXHAUST, ethereal: ETHEREAL, innate: INNATE, retain: RETAIN };

it.each(['cards', 'relics', 'potions', 'powers', 'monsters'] as const)('has each id once among the %s', (kind) => {
  const ids = idsOf(content[kind].entries);
  expect(ids.filter((id, place) => ids[place + 1] === id)).toEqual([]);
});

describe.skipIf(!hasRecordings)("the game's own tables", () => {
  it.each(['cards', 'relics', 'potions', 'monsters'] as const)('list the same %s', (kind) => {
    expect(idsOf(content[kind].entries)).toEqual(idsOf(table(kind)));
  });

  it.each(['cards', 'relics', 'potions'] as const)('give the %s the same names', (kind) => {
    for (const { id, name } of table(kind)) expect.soft(content[kind].nameOf(id)).toBe(name);
  });

  it('agree on the kind, owner and target of every card', () => {
    for (const { id, color, type, rarity, has_target, tags } of table('cards')) {
      const def = content.cards.get(id)!;
      const card = def.card();
      // No pool goes by the rarity of a status or a curse.
      const ownRarity = ['STATUS', 'CURSE'].includes(type) ? type : rarity;
      expect
        .soft([def.type, def.rarity, card.face.aim === 'enemy', card.tagged('strike')], id)
        .toEqual([type.toLowerCase(), ownRarity.toLowerCase(), has_target, tags.includes('strike')]);
      if (OWNERS[color]) expect.soft(def.owner, id).toBe(OWNERS[color]);
      if (tags.includes('healing') && rarity !== 'SPECIAL') expect.soft(def.spec.notGenerated, id).toBe(true);
    }
  });

  it('agree on the cost, keywords and numbers of every card, upgraded or not', () => {
    for (const row of table('cards')) {
      const plain = content.cards.get(row.id)!.card();
      for (const [card, face] of [
        [plain, row.base],
        [plain.def.card(1), row.upgraded],
      ]) {
        if (!face) continue;
        expect.soft(card.cost, `${card.name} cost`).toBe(face.cost);
        for (const [keyword, bit] of Object.entries(KEYWORDS))
          expect.soft(card.is(bit), `${card.name} ${keyword}`).toBe(face[keyword] ?? false);
        // Its numbers are those of the three cards that it offers.
        if (row.id === 'Wish') continue;
        // The table's `hits` also counts orbs channelled, and stays as it was where the third number is the count.
        if (face.hits && face.damage && !row.text.includes('Channel'))
          expect
            .soft(card.face.hits, `${card.name} hits`)
            .toBe(row.base.hits === row.base.magic ? face.magic : face.hits);
        for (const number of ['damage', 'block'])
          if (face[number] > 0) expect.soft(card.n[number], `${card.name} ${number}`).toBe(face[number]);
        if (face.magic > 0) expect.soft(Object.values(card.n), `${card.name} third number`).toContain(face.magic);
      }
    }
  });

  it('agree on every potion', () => {
    for (const { id, rarity, needs_target, potency, sacred_bark_doubles } of table('potions')) {
      const { spec } = content.potions.get(id)!;
      expect.soft([spec.rarity, spec.aimed ?? false], id).toEqual([rarity.toLowerCase(), needs_target]);
      if (potency && sacred_bark_doubles) expect.soft(spec.potency ?? 1, id).toBe(potency);
    }
  });

  it("agree on every monster's HP", () => {
    const ends = ({ hp }: Monster, ascension: number) => {
      const range = [atAscension(ascension, hp)].flat();
      return [range[0], range.at(-1)];
    };
    for (const { id, hp } of table('monsters')) expect.soft(ends(content.monsters.get(id)!, 0), id).toEqual(hp.base);
  });

  it('have no power that we lack, but those that nothing in the game gives', () => {
    const lacking = idsOf(table('powers')).filter((id) => !content.powers.get(powerId(id)));
    const unused =
      'AngelForm,Attack Burn,CannotChangeStancePower,Conserve,GrowthPower,NoSkills,Nullify Attack,Skill Burn';
    expect(lacking).toEqual([...unused.split(','), 'StrikeUp', 'TimeMazePower', 'Vault']);
  });
});
