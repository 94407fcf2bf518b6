import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasRecordings, readRecording, recordedRows, recordingPath } from '../support/recordings.ts';
import { route } from '../support/route-data.ts';

function recordedFiles(pattern: RegExp) {
  return ['sts1-saves', 'sts2-saves'].flatMap((folder) =>
    readdirSync(recordingPath(folder))
      .filter((name) => pattern.test(name))
      .map((name) => ({ name, text: readRecording(`${folder}/${name}`) })),
  );
}

describe.skipIf(!hasRecordings)('/route on the real games', () => {
  it('gives every save a route, or says that only the last boss is left', { tags: 'long' }, async () => {
    const saves = recordedFiles(/save$/);
    expect(saves).toHaveLength(12);
    for (const file of saves) {
      const { text, data } = await route({}, file);
      if (file.name.includes('heart')) expect(text).toMatch(/^Only the last boss is left/);
      else expect(data.routes[0]!.path.length, file.name).toBeGreaterThan(2);
    }
  });

  it('gives every act of every run history its walked path', { tags: 'long' }, async () => {
    const histories = recordedFiles(/\.run$/);
    expect(histories).toHaveLength(8);
    for (const file of histories) {
      const run = JSON.parse(file.text);
      const floors: number = run.path_taken?.length ?? run.map_point_history.flat().length;
      const first = await route({}, file);
      const acts = first.followUps
        .filter(({ label }) => label.startsWith('Act '))
        .map(({ call }) => route(call.options, call.file));
      expect(
        [first, ...(await Promise.all(acts))].flatMap(({ data }) => data.walked ?? []),
        file.name,
      ).toHaveLength(floors);
    }
  });

  it('shows and keeps no Steam id', async () => {
    for (const file of recordedFiles(/coop/)) {
      const ids = file.text.match(/(?<=_id": ?)\d{17}\b/g)!;
      const everything = JSON.stringify(await route({ spoilers: 'true' }, file));
      for (const id of new Set(ids)) expect(everything).not.toContain(id.slice(0, 15));
    }
  });

  it('gives the recorded Spire 1 maps from a seed number', { tags: 'long' }, async () => {
    for (const { seed, act, ascension, nodes } of recordedRows('sts1-maps.jsonl')) {
      const { data } = await route({ seed: `#${seed}`, act: `${act}`, ascension: `${ascension}` });
      const places = data.map.rooms.filter(({ kind }) => kind !== 'boss').map(({ column, row }) => `${column},${row}`);
      expect(places.sort()).toEqual(nodes.map(([x, y]: number[]) => `${x},${y}`).sort());
    }
  });
});

it.skipIf(!hasRecordings)(
  'walks on from a save by the kinds of room that a later save of the run records',
  async () => {
    const file = { name: 'save', text: readRecording('sts1-saves/act1-elite-DEFECT.autosave') };
    const { data } = await route({ from: 'R M' }, file);
    expect(data.walked).toHaveLength(12);
    expect(data.walked!.slice(0, 10)).toEqual((await route({}, file)).data.walked);
  },
);
