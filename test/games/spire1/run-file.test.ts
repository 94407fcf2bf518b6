import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Run } from '../../../src/games/api/game.ts';
import { readRunFile } from '../../../src/games/index.ts';
import { spire1 } from '../../../src/games/spire1/index.ts';
import { InputError } from '../../../src/input/error.ts';
import { maskedSave, spire1Save, walkedTo } from '../../support/spire1-save.ts';

const read = (text: string, name = 'upload.txt') => readRunFile({ name, text })?.run as Run;
const save = (overrides: Record<string, unknown>, name?: string) => read(spire1Save(overrides), name);
const walked = (run: Run) => run.acts[0]!.walked.map((room) => room.id);
const acts = (run: Run) => run.acts.map(({ act }) => act);
const burning = (run: Run) => run.acts.flatMap(({ map }) => map.rooms.filter((room) => room.burning)).length;
const ALL_KEYS = { has_emerald_key: true, has_ruby_key: true, has_sapphire_key: true };

const history = (overrides: Record<string, unknown> = {}) =>
  JSON.stringify({
    play_id: 'PlayId',
    seed_played: '673465884448',
    character_chosen: 'IRONCLAD',
    ascension_level: 20,
    path_taken: ['M', 'M', '$', 'M'],
    current_hp_per_floor: [60, 55, 55, 0],
    max_hp_per_floor: [75, 75, 75, 75],
    gold_per_floor: [110, 125, 20, 20],
    master_deck: ['Bash+1', 'Searing Blow+12', 'Anger'],
    ...overrides,
  });

describe('Spire 1 saves', () => {
  it('keeps every digit of the seed, in both encodings', () => {
    const json = spire1Save({ seed: -4611686018427387001n });
    expect(json).toContain('"seed":-4611686018427387001');
    for (const text of [json, `\ufeff${json}\r\n`, maskedSave(json), `\`\`\`\n${maskedSave(json)}\n\`\`\``]) {
      expect(read(text).setup.seed).toBe('43ABYSVMFPGB5');
    }
  });

  it('places the player', () => {
    expect(save({})).toMatchObject({ roomPending: false, notes: [] });
    expect(walked(save({}))).toEqual([]);
    expect(walked(save(walkedTo([0, 1, 0])))).toEqual(['1a', '2b', '3a']);
    expect(save(walkedTo([0])).roomPending).toBe(true);
    expect(save({ ...walkedTo([0]), post_combat: true }).roomPending).toBe(false);
  });

  it.each([
    ['at the first boss', { floor_num: 16 }, [1, 2, 3, 4], '16d', true],
    ['after it', { floor_num: 16, post_combat: true }, [2, 3, 4], undefined, false],
    ['at its chest', { floor_num: 17, current_room: 'rooms.TreasureRoomBoss' }, [2, 3, 4], undefined, false],
    ['at the foot of act 2', { act_num: 2, floor_num: 17 }, [2, 3, 4], undefined, false],
    ['between two bosses', { act_num: 3, floor_num: 50, post_combat: true, ...ALL_KEYS }, [3, 4], '50d', false],
    ['at the second boss', { act_num: 3, floor_num: 51 }, [3], '51d', true],
    ['past the last boss', { act_num: 3, floor_num: 52, current_room: 'rooms.VictoryRoom' }, [3], '51d', false],
    [
      'at the door',
      { act_num: 3, floor_num: 52, current_room: 'rooms.VictoryRoom', ...ALL_KEYS },
      [4],
      undefined,
      false,
    ],
    ['in the shop of act 4', { act_num: 4, floor_num: 54, room_x: 3, room_y: 1 }, [4], '54d', true],
    ['past the Heart', { act_num: 4, floor_num: 57, current_room: 'rooms.TrueVictoryRoom' }, [4], '56d', false],
  ])('reads a save %s', (_, overrides, ahead, here, pending) => {
    const run = save(overrides);
    expect([acts(run), walked(run).at(-1), run.roomPending]).toEqual([ahead, here, pending]);
  });

  it('heals between acts, by three quarters from ascension 5', () => {
    const between = { floor_num: 16, post_combat: true, current_health: 35 };
    expect(save({ ...between, ascension_level: 4 }).facts.hp).toBe(75);
    expect(save(between)).toMatchObject({ facts: { hp: 65 }, notes: [expect.stringContaining('35 to 65')] });
  });

  it('marks a burning elite only while the emerald key can be won', () => {
    expect(burning(save({}))).toBe(3);
    expect(burning(save({ has_emerald_key: true }))).toBe(0);
    expect(save({ has_emerald_key: true }).keysMissing).toEqual(['ruby', 'sapphire']);
    const locked = save({ is_final_act_on: false });
    expect([burning(locked), locked.keysMissing, acts(locked)]).toEqual([0, [], [1, 2, 3]]);
  });

  it('counts the jumps left', () => {
    expect(save({ relics: ['WingedGreaves'], relic_counters: [2] }).jumps).toBe(2);
    expect(save({ relics: ['WingedGreaves'], relic_counters: [-2] }).jumps).toBe(0);
    expect(save({ is_daily: true, daily_mods: ['Flight'] })).toMatchObject({
      jumps: Infinity,
      notes: [expect.stringContaining('daily')],
    });
  });

  it('trusts the cards over the file name, and keeps a mod card', () => {
    expect(save({}, 'WATCHER.autosave').setup.character).toBe('IRONCLAD');
    const modded = { cards: [{ id: 'SomeMod:Zap' }], relics: [] };
    const run = save(modded, '1_THE_SILENT.autosave.backUp');
    expect(run).toMatchObject({
      setup: { character: 'THE_SILENT' },
      facts: { deck: [{ id: 'SomeMod:Zap', upgrades: 0 }] },
    });
    expect(spire1.readRun(run.anonymous)!.setup).toEqual(run.setup);
    expect(save(modded).notes).toEqual([expect.stringContaining('character')]);
  });

  it('takes floats, numbers in quotes and missing fields', () => {
    const text = spire1Save({ act_num: undefined, level_name: 'TheCity', floor_num: 17, gold: '250', potions: null });
    const run = read(text.replace('"current_health":68', '"current_health":68.0'));
    expect([acts(run)[0], run.facts.hp, run.facts.gold]).toEqual([2, 68, 250]);
  });

  it("names no later boss once the save's own differs from the seed's", () => {
    expect(save({ boss: 'Slime Boss' }).acts[1]!.bosses).toEqual(['The Champ']);
    expect(save({ boss: 'Hexaghost' }).acts.map((act) => act.bosses)).toEqual([
      ['Hexaghost'],
      [],
      [],
      ['Corrupt Heart'],
    ]);
  });

  it('says when the path and the map disagree', () => {
    expect(() => save(walkedTo([1]))).toThrow("not on its seed's map");
    expect(save({ ...walkedTo([0, 1]), metric_path_taken: ['M', '$'] }).notes).toEqual([
      expect.stringContaining('differ'),
    ]);
  });
});

describe('Spire 1 run histories', () => {
  it('finds the walk, with HP and gold by floor', () => {
    const run = read(history());
    expect([walked(run), ...run.acts[0]!.otherWalks.map((walk) => walk.map((room) => room.id))]).toContainEqual([
      '1a',
      '2b',
      '3a',
      '4b',
    ]);
    expect(run.acts[0]!.floors[2]).toEqual({ hp: 55, maxHp: 75, gold: 20 });
    expect(run.facts.deck.map((card) => card.upgrades)).toEqual([1, 12, 0]);
  });

  it('leaves the links only with Wing Boots', () => {
    const path_taken = ['M', '?', 'M'];
    expect(() => read(history({ path_taken }))).toThrow('does not fit');
    expect(walked(read(history({ path_taken, relics: ['WingedGreaves'] })))).toHaveLength(3);
  });

  it('falls back on what each floor turned out to be', () => {
    expect(walked(read(history({ path_taken: undefined, path_per_floor: ['M', '?', 'T'] }))).slice(0, 2)).toEqual([
      '1f',
      '2e',
    ]);
  });
});

describe('any Spire 1 file', () => {
  const samples = [spire1Save(walkedTo([0, 1, 0])), history()];
  const readOrRefuse = (text: string) => {
    try {
      const run = spire1.readRun({ name: 'file', text });
      run?.foresee?.(run.acts[0]!.map.rooms);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };

  it.each(samples)('is kept without names (%#)', (text) => {
    const run = read(text, 'ProfileName.autosave');
    expect(JSON.stringify(run.anonymous)).not.toMatch(/ProfileName|PlayId/);
    const outline = (record) => ({ ...record, foresee: undefined, story: record.story?.() });
    expect(outline(spire1.readRun(run.anonymous))).toEqual(outline(run));
  });

  it.each(['', 'M ? M $', 'EAST -- WEST 4', '{"schema_version": 14, "players": []}'])('is not "%s"', (text) => {
    expect(spire1.readRun({ name: 'IRONCLAD.autosave', text })).toBeUndefined();
  });

  it('names the damage', () => {
    expect(() => read(maskedSave(spire1Save()).slice(0, -21))).toThrow('cut short');
    expect(() => save({ seed: 'soon' })).toThrow('"seed"');
    expect(() => save({ padding: 'x'.repeat(2_000_000) })).toThrow('over 2 MB');
    expect(() => read(`{"current_health": ${'['.repeat(100_000)}`)).toThrow('over 40 deep');
    expect(() => read('{"current_health": [[')).toThrow('damaged');
  });

  it('is read or refused, whatever is cut out of it', () => {
    const texts = fc.constantFrom(...samples, maskedSave(samples[0]!));
    fc.assert(
      fc.property(texts, fc.nat(1500), fc.nat(40), fc.string(), (text, at, length, junk) =>
        readOrRefuse(text.slice(0, at) + junk + text.slice(at + length)),
      ),
    );
  });

  it('is read or refused, whatever a field holds', { tags: 'long' }, () => {
    const values = fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -2, max: 60 }),
      fc.array(fc.integer({ min: -2, max: 17 })),
    );
    for (const sample of samples.map((text) => JSON.parse(text))) {
      const fields = fc.constantFrom(...Object.keys(sample));
      fc.assert(
        fc.property(fields, values, (field, value) => readOrRefuse(JSON.stringify({ ...sample, [field]: value }))),
        { numRuns: 400 },
      );
    }
  });
});
