import { INNATE } from '../../src/combat/card.ts';
import type { FightSetup } from '../../src/combat/setup.ts';
import { content } from '../../src/games/spire1/combat/content.ts';
import { LINE_UPS } from '../../src/games/spire1/combat/line-ups.ts';
import { recordedRows } from './recordings.ts';

/** The recorded fights, without potions. An entry that we lack throws. */
export const recordedFights = () =>
  recordedRows('sts1-fights.jsonl').map((row) => {
    const encounter = LINE_UPS.get(row.encounter)!;
    const bottled: string[] = [...(row.bottled ?? [])];
    const deck = (row.deck as { id: string; upgrades: number }[]).toSorted((a, b) => b.upgrades - a.upgrades);
    const setup: FightSetup = {
      content,
      character: row.character,
      ascension: row.ascension,
      floor: row.floor,
      room: encounter.room,
      hp: row.hp,
      maxHp: row.max_hp,
      orbSlots: row.character === 'DEFECT' ? 3 : 0,
      draw: deck.map(({ id, upgrades }) => {
        const card = content.cards.get(id)!.card(upgrades);
        return bottled.includes(id) && bottled.splice(bottled.indexOf(id), 1) ? card.gaining(INNATE) : card;
      }),
      relics: row.relics.map((id: string) => ({ relic: content.relics.get(id)!, counter: row.relic_counters?.[id] })),
    };
    return { row, setup, encounter };
  });
