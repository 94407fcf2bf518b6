import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { spire2 } from '../../../src/games/spire2/index.ts';
import { hasRecordings, recordedJson, recordingPath } from '../../support/recordings.ts';

it('starts each character with basic cards and a known relic', () => {
  expect(spire2.characters.entries).toHaveLength(6);
  for (const { startingDeck, startingRelic } of spire2.characters.entries) {
    expect(new Set(startingDeck.map((id) => spire2.cards.get(id)?.rarity))).toEqual(new Set(['basic']));
    expect(spire2.relics.get(startingRelic)).toBeDefined();
  }
});

it('starts at 80% of max HP from ascension 2', () => {
  const silent = spire2.characters.resolve('the silent');
  expect([silent.startingHp(1).hp, silent.startingHp(2).hp]).toEqual([70, 56]);
});

it('tells every relic apart by name, the fakes included', () => {
  for (const relic of spire2.relics.entries) expect(spire2.relics.resolve(relic.name)).toBe(relic);
  expect(spire2.relics.resolve('Anchor').id).toBe('ANCHOR');
});

describe.skipIf(!hasRecordings).each(['cards', 'relics'] as const)('the names of %s', (kind) => {
  it("are the stable release's", () => {
    for (const { id, name } of recordedJson(`sts2-content/v0.111.1/${kind}.json`))
      if (!id.startsWith('FAKE_')) expect(spire2[kind].get(id)?.name).toBe(name);
  });

  it('cover every version', () => {
    const pools = readdirSync(recordingPath('sts2-pools')).map((name) => recordedJson(`sts2-pools/${name}`)[kind]);
    const entries = [
      ...pools.flatMap((pool) => Object.values(pool).flat()),
      ...recordedJson(`sts2-content/v0.107.1/${kind}.json`),
    ];
    expect(entries.length).toBeGreaterThan(1000);
    expect(entries.filter(({ id }) => !spire2[kind].get(id))).toEqual([]);
  });
});
