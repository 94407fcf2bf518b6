const lines = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at)).join('\n');
const chain = (edges: number) => lines(edges, (at) => `${at}--${at + 1} 1`);
const shortLines = () => 'a,\n'.repeat(3_300_000);

export interface Largest {
  readonly command: string;
  readonly options: Record<string, string>;
  readonly text: () => string;
  /** By arithmetic, or a stated limit. */
  readonly says: RegExp;
}

const route = (options: Largest['options'], text: Largest['text'], says: RegExp) => ({
  command: 'route',
  options,
  text,
  says,
});

/** Files at the limits of the manual. */
export const LARGEST: Record<string, Largest> = {
  'a million nodes': route(
    { from: '0', show: 'text' },
    () => lines(500_000, (at) => `${2 * at}--${2 * at + 1} 1`),
    /reaches 1 of 999,?999/,
  ),
  'distances to one node': route({ to: '999' }, () => chain(500_000), /reached from 500000 of/),
  'twenty via nodes': route(
    { from: '0', to: '1', via: lines(20, (at) => `${500_000 - at}`).replaceAll('\n', ','), avoid: '0--7' },
    () => lines(500_000, (at) => `0--${at + 1} 1`),
    /costs 41/,
  ),
  'the steps of a star': route(
    { from: '0', show: 'steps' },
    () => lines(500_000, (at) => `0→${at + 1} 1`),
    /reaches 500000 of/,
  ),
  'all pairs with long names': route(
    {},
    () => lines(999, (at) => `${'room_'.repeat(11)}${at} -- ${'room_'.repeat(11)}${at + 1} 1`),
    /joins 999000 of/,
  ),
  'too many edges in chains': route(
    { from: 'a' },
    () => lines(30_000, () => `a${'--b--a'.repeat(49)}`),
    /at most 500,000/,
  ),
  'a wide save': route({}, () => `{"schema_version":16,"acts":[${'{},'.repeat(1_600_000)}{}]}`, /far more than/),
  'a deep save': route(
    {},
    () => `{"schema_version":16,"acts":${'['.repeat(2_400_000)}${']'.repeat(2_400_000)}}`,
    /nested over 40/,
  ),
  'a long drawing': route({}, () => '|\n1  M\n'.repeat(1_400_000), /missing or damaged/),
  backticks: route({}, () => '```ab'.repeat(1_990_000), /no drawing or level graph/),
  'short lines for /turn': { command: 'turn', options: {}, text: shortLines, says: /too long for one turn/ },
  'short lines for /neow': { command: 'neow', options: {}, text: shortLines, says: /not a save/ },
  'short lines for /fight': {
    command: 'fight',
    options: { encounter: 'Cultist' },
    text: shortLines,
    says: /at most|too long|over|up to/,
  },
};
