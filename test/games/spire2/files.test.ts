import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Run } from '../../../src/games/api/game.ts';
import { readRunFile } from '../../../src/games/index.ts';
import { spire2 } from '../../../src/games/spire2/index.ts';
import { InputError } from '../../../src/input/error.ts';
import type { InputFile } from '../../../src/input/file.ts';
import { cellsOf, type Room } from '../../../src/map/act-map.ts';
import { jumpsIn } from '../../../src/map/walks.ts';
import { hasRecordings, readRecording } from '../../support/recordings.ts';
import { leftmostWalk, STEAM_ID, spire2History, spire2Save, spire2Setup } from '../../support/spire2-save.ts';

const read = (file: InputFile) => spire2.readRun(file)!;
const readText = (text: string) => readRunFile({ name: 'file', text })?.run;
const ids = (rooms: readonly Room[]) => rooms.map((room) => room.id);
const firstFloors = (run: Run) => run.acts.map(({ map }) => map.rooms[0]!.floor);

/** A run without the links between rooms, which make a deep comparison slow. */
function outline(run: Run) {
  const acts = run.acts.map((act) => ({
    ...act,
    map: cellsOf(act.map),
    walked: ids(act.walked),
    otherWalks: act.otherWalks.map(ids),
  }));
  const ahead = leftmostWalk(run.acts[0]!.map).slice(run.acts[0]!.walked.length);
  return {
    ...run,
    acts,
    story: run.story?.(),
    foresee: run.foresee?.(ahead).map((spoiler) => ({ ...spoiler, room: spoiler.room.id })),
  };
}

describe('a save', () => {
  it('gives the position, facts and the acts ahead', () => {
    const run = read(spire2Save());
    expect(run).toMatchObject({ kind: 'save', setup: spire2Setup(), roomPending: false, jumps: 0 });
    expect(run.facts).toMatchObject({ hp: 50, maxHp: 80, gold: 120, relics: [{ id: 'BURNING_BLOOD' }] });
    expect(ids(run.acts[0]!.walked)).toEqual(['1d', '2b', '3a']);
    expect(run.acts.map((act) => act.bosses)).toEqual([['Vantom'], ['Kaiser Crab'], ['Queen']]);
    expect(firstFloors(run)).toEqual([1, 18, 34]);
  });

  it.each(['v0.107.0', 'v0.107.1'])('of schema 16 is placed in %s by its map', (version) => {
    expect(read(spire2Save({ setup: spire2Setup({ version }), fields: { schema_version: 16 } })).setup.version).toBe(
      version,
    );
  });

  it('moves on to the next act once the boss is beaten', () => {
    expect(read(spire2Save({ entered: 17, pending: true })).acts[0]!.act).toBe(1);
    expect(read(spire2Save({ entered: 17 })).acts[0]).toMatchObject({ act: 2, walked: [] });
  });

  it('still routes a map that the seed does not give, but sees no further', () => {
    const map = spire2.actMap(spire2Setup({ seed: 'ANOTHER' }), 1);
    const run = read(spire2Save({ map, fields: { schema_version: 99 } }));
    expect(run.acts.map((act) => cellsOf(act.map))).toEqual([cellsOf(map)]);
    const spoilers = run.foresee!(leftmostWalk(map).slice(3));
    expect(spoilers.filter(({ becomes }) => becomes)).toEqual([]);
    expect(spoilers.at(-1)!.afterUnknown).toBe(true);
  });

  it('sees no further when the game was updated during the act', () => {
    const run = read(spire2Save({ setup: spire2Setup({ version: 'v0.107.1' }) }));
    expect([run.acts.length, run.setup.version]).toEqual([1, 'v0.111.1']);
  });

  it('without a map gets one from the seed', () => {
    expect(ids(read(spire2Save({ fields: { acts: null } })).acts[0]!.walked)).toEqual(['1d', '2b', '3a']);
  });

  it('expects the hourglass with a Spoils Map, and two more floors after the Compass', () => {
    expect(read(spire2Save({ player: { deck: [{ id: 'CARD.SPOILS_MAP' }] } })).acts[1]!.layout).toBe('spoils');
    const run = read(spire2Save({ act: 2, map: spire2.actMap(spire2Setup(), 2, 'compass') }));
    expect([run.acts[0]!.layout, ...firstFloors(run)]).toEqual(['compass', 18, 36]);
  });

  it('counts the jumps left', () => {
    const boots = { id: 'RELIC.WINGED_BOOTS', props: { ints: [{ name: 'TimesUsed', value: 1 }] } };
    expect(read(spire2Save({ player: { relics: [boots] } })).jumps).toBe(2);
    expect(read(spire2Save({ player: { relics: [{ id: boots.id }] } })).jumps).toBe(3);
    expect(read(spire2Save({ fields: { modifiers: [{ id: 'MODIFIER.FLIGHT' }] } })).jumps).toBe(Infinity);
  });

  it("names Fur Coat's rooms", () => {
    const int_arrays = [
      { name: 'FurCoatCoordCols', value: [0] },
      { name: 'FurCoatCoordRows', value: [6] },
    ];
    const run = read(spire2Save({ player: { relics: [{ id: 'RELIC.FUR_COAT', props: { int_arrays } }] } }));
    expect(run.notes.join()).toContain('1 HP at 7a');
  });

  it('reads the same with a byte-order mark, CRLF, a code fence or the keys of a mod', () => {
    const { text } = spire2Save();
    for (const changed of [
      `\ufeff${text.replaceAll('\n', '\r\n')}`,
      `\`\`\`json\n${text}\n\`\`\``,
      text.replace('{', '{"_mod":{},'),
    ]) {
      expect(outline(readText(changed)!)).toEqual(outline(readText(text)!));
    }
  });
});

describe('a history', () => {
  const walkIn = (version: string, act: number, layout?: 'spoils' | 'compass') =>
    leftmostWalk(spire2.actMap(spire2Setup({ version }), act, layout));

  it.each([
    ['spoils', 34],
    ['compass', 36],
  ] as const)('finds the %s layout and numbers act 3 from %i', (layout, floor) => {
    const run = read(spire2History([walkIn('v0.111.1', 1), walkIn('v0.111.1', 2, layout), walkIn('v0.111.1', 3)]));
    expect(run.acts.map((act) => act.layout)).toEqual(['standard', layout, 'standard']);
    expect(firstFloors(run)).toEqual([1, 18, floor]);
    expect(run.acts[0]!.floors[2]).toEqual({ hp: 78, maxHp: 80, gold: 101 });
  });

  it('finds an act that was made by an older build', () => {
    const run = read(spire2History([walkIn('v0.107.1', 1), walkIn('v0.111.1', 2)]));
    expect(run.acts.map((act) => act.walked.length)).toEqual([17, 16]);
    expect(run.notes).toEqual([expect.stringContaining('Act 1 fits the map of v0.107.1')]);
  });

  it('may be empty', () => {
    expect(read(spire2History([])).acts).toMatchObject([{ act: 1, walked: [] }]);
  });

  it.each(['v0.100.0', 'v0.115.0'])('from %s is refused by name', (build_id) => {
    expect(() => read(spire2History([], { fields: { build_id } }))).toThrow(build_id);
  });
});

describe('any file', () => {
  const setup = spire2Setup({ players: 2 });
  const files = [spire2Save({ setup }), spire2History([leftmostWalk(spire2.actMap(setup, 1))], { setup })];

  it.each(files)('$name reads back from its anonymous copy', (file) => {
    const run = read(file);
    expect(file.text).toContain(STEAM_ID);
    expect(run.anonymous.text).not.toMatch(/\d{12}|net_id|player_id/);
    expect(outline(read(run.anonymous))).toEqual(outline(run));
  });

  it("is left alone if it is not Spire 2's", () => {
    for (const text of ['', 'M ? M $', '{"seed": 5, "floor_num": 3}', '[1]']) expect(readText(text)).toBeUndefined();
  });

  it('is called damaged if it is cut short or its map is broken', () => {
    expect(() => readText(files[0]!.text.slice(0, 500))).toThrow('cut short');
    expect(() => read(spire2Save({ fields: { visited_map_coords: [{ col: 0, row: 0 }] } }))).toThrow(
      "aren't on its map",
    );
    expect(() => readText('{"schema_version": 5, "fullscreen": true}')).toThrow('holds no run');
  });

  it.each(files)('$name gives a run or an InputError, whichever value is damaged', { tags: 'long' }, ({ text }) => {
    const values = [...text.matchAll(/(?<=: )("[^"]*"|\d+)/g)];
    const junk = fc.constantFrom('null', '-1', '0', '6', '1e99', '""', '"constructor"', '[]', '{}');
    fc.assert(
      fc.property(fc.constantFrom(...values), junk, (value, replacement) => {
        try {
          outline(readText(text.slice(0, value.index) + replacement + text.slice(value.index + value[0].length))!);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
    );
  });
});

describe.skipIf(!hasRecordings)('real files', () => {
  const real = (name: string) => read({ name, text: readRecording(`sts2-saves/${name}`) });

  it.each([
    ['schema14-solo.save', 'v0.99.1', [11], [34]],
    ['schema16-coop.save', 'v0.107.0', [1], [32]],
    ['schema20-solo-abridged.save', 'v0.111.1', [6, 0, 0], [1, 18, 34]],
    ['schema8-solo.run', 'v0.99.1', [5], [1]],
    ['schema9-coop.run', 'v0.107.1', [16], [1]],
    ['schema9-winged-boots.run', 'v0.103.3', [17, 16, 15], [1, 18, 34]],
    ['schema10-solo.run', 'v0.110.1', [17, 16, 16], [1, 18, 34]],
  ])('reads %s', (name, version, walked, floors) => {
    const run = real(name);
    expect([run.setup.version, run.acts.map((act) => act.walked.length), firstFloors(run)]).toEqual([
      version,
      walked,
      floors,
    ]);
    expect(run.notes.join()).not.toMatch(/can't see|left out|began before/);
    expect(run.anonymous.text).not.toMatch(/(?<![.\d])\d{12}|net_id|player_id/);
    expect(outline(read(run.anonymous))).toEqual(outline(run));
  });

  it('needs no more jumps than Winged Boots made', () => {
    const jumps = real('schema9-winged-boots.run').acts.reduce((sum, act) => sum + jumpsIn(act.walked), 0);
    expect([1, 2, 3]).toContain(jumps);
  });

  it('counts the pending fight before it names the next', () => {
    const run = real('schema20-solo-abridged.save');
    const fights = JSON.parse(readRecording('sts2-saves/schema20-solo-abridged.save')).acts[0].rooms
      .normal_encounter_ids;
    const next = run.acts[0]!.walked.at(-1)!.next.find((room) => room.kind === 'monster')!;
    expect(run.roomPending).toBe(true);
    expect(fights[3]).toBe('ENCOUNTER.SEAPUNK_NORMAL');
    expect(run.foresee!([next])[0]!.fight).toBe('Underdocks Wildlife');
  });
});
