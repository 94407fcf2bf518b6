import { InputError } from '../../input/error.ts';
import { cleanText, quote } from '../../input/text.ts';
import * as changes from './rewards/pool-changes.ts';
import type { PoolPatch } from './rewards/pool-patch.ts';

/** How a seed's text becomes random numbers. */
export interface Randomness {
  readonly hash: 'h32' | 'xxh64';
  readonly generator: 'subtractive' | 'xoshiro';
  /** A shuffle takes one output from its stream and runs on a generator seeded with that. */
  readonly forkedShuffles: boolean;
}

export interface MapRules {
  /** False where the game's generator is known to differ from ours. */
  readonly solved: boolean;
  readonly firstRestRow: number;
  readonly firstEliteRow: number;
  /** From this ascension an act has one rest site fewer. */
  readonly fewerRestsFrom: number;
  /** A third quota is drawn and thrown away, and acts 2 and 3 count their `?` rooms on a fresh copy of the stream. */
  readonly earlyQuotas: boolean;
  /** One pass that shuffles every room, or up to three that shuffle only the empty ones. */
  readonly dealing: 'once' | 'thrice';
  /** Kinds that do not fit a room go to the back of the queue. */
  readonly queueRotates: boolean;
  readonly twinOrder: 'found' | 'label';
  /** Which rooms may be converted to make up for those lost in pruning. */
  readonly repair: 'none' | 'monsters' | 'monstersThenUnknowns';
  readonly repairCountsFixedRows: boolean;
}

export interface EncounterRules {
  /** The tags of the encounters that had others than the catalog's. */
  readonly tags: Readonly<Record<string, readonly string[]>>;
}

interface Rules {
  readonly randomness: Randomness;
  readonly map: MapRules;
  /** Absent where the areas' pools are not known. */
  readonly encounters?: EncounterRules;
  /** The `schema_version`s seen in saves. A save does not name its version. */
  readonly saveSchemas: readonly number[];
  /** The `?` that completes the Dowsing card cannot be a fight. */
  readonly dowsingEndsPeacefully: boolean;
}

interface Builds {
  readonly first: string;
  readonly last: string;
  /** It has been the stable release. */
  readonly stable?: true;
  /** What these builds changed in Neow's lists and the reward pools, or `unknown` if nobody recorded them. */
  readonly pools?: PoolPatch | 'unknown';
  /** Said with every Neow prediction, where few real runs or none confirm these builds. */
  readonly thinEvidence?: string;
}

/** A run of builds that play by the same rules. */
export type Release = Builds & Rules;

type Patch = Builds &
  Partial<Omit<Rules, 'randomness' | 'map'>> & {
    readonly randomness?: Partial<Randomness>;
    readonly map?: Partial<MapRules>;
  };

const BASE: Release = {
  first: 'v0.98.0',
  last: 'v0.98.3',
  randomness: { hash: 'h32', generator: 'subtractive', forkedShuffles: false },
  map: {
    solved: true,
    firstRestRow: 5,
    firstEliteRow: 5,
    fewerRestsFrom: 6,
    earlyQuotas: true,
    dealing: 'once',
    queueRotates: true,
    twinOrder: 'found',
    repair: 'none',
    repairCountsFixedRows: true,
  },
  saveSchemas: [],
  dowsingEndsPeacefully: false,
};

/** Each entry says what differs from the one before. A new version of the game is one more entry. */
const PATCHES: readonly Patch[] = [
  { first: 'v0.99.0', last: 'v0.99.1', map: { twinOrder: 'label' }, saveSchemas: [14] },
  { first: 'v0.100.0', last: 'v0.100.0', pools: changes.V100, map: { solved: false }, saveSchemas: [] },
  {
    first: 'v0.101.0',
    last: 'v0.101.0',
    pools: changes.V101,
    map: { solved: true, firstRestRow: 6, firstEliteRow: 6, earlyQuotas: false, dealing: 'thrice', repair: 'monsters' },
  },
  { first: 'v0.102.0', last: 'v0.102.0', map: { fewerRestsFrom: Infinity }, saveSchemas: [16] },
  { first: 'v0.103.0', last: 'v0.103.3', pools: changes.V103 },
  { first: 'v0.104.0', last: 'v0.104.0', pools: 'unknown' },
  {
    first: 'v0.105.0',
    last: 'v0.105.1',
    pools: changes.V105,
    thinEvidence: 'its offers were fitted to 11 real runs, and its card pools are assumed',
  },
  { first: 'v0.106.0', last: 'v0.107.0', pools: changes.V106 },
  {
    first: 'v0.107.1',
    last: 'v0.107.1',
    stable: true,
    randomness: { generator: 'xoshiro' },
    saveSchemas: [16, 18],
    encounters: { tags: { SLITHERING_STRANGLER_NORMAL: [], SNAPPING_JAXFRUIT_NORMAL: ['mushroom'] } },
  },
  {
    first: 'v0.108.0',
    last: 'v0.108.0',
    pools: changes.V108,
    encounters: { tags: {} },
    thinEvidence: 'no real run confirms it',
  },
  {
    first: 'v0.109.0',
    last: 'v0.109.1',
    pools: changes.V109,
    thinEvidence: 'no real run confirms it',
    randomness: { hash: 'xxh64' },
    saveSchemas: [20],
  },
  { first: 'v0.110.0', last: 'v0.110.1', pools: changes.V110, thinEvidence: 'only one real run confirms it' },
  { first: 'v0.111.0', last: 'v0.111.1', pools: changes.V111, stable: true },
  {
    first: 'v0.113.0',
    last: 'v0.113.1',
    pools: changes.V113,
    thinEvidence: 'no real run confirms more than the act',
    randomness: { forkedShuffles: true },
    map: { firstRestRow: 5, queueRotates: false, repair: 'monstersThenUnknowns', repairCountsFixedRows: false },
    saveSchemas: [21],
    dowsingEndsPeacefully: true,
  },
  {
    first: 'v0.114.0',
    last: 'v0.114.0',
    pools: changes.V114,
    thinEvidence: 'only one real co-op run confirms it, and no solo run',
  },
];

/** Oldest first. A release shares its `randomness` and `map` objects with the one before unless it changes them. */
export const RELEASES: Release[] = [BASE];
for (const patch of PATCHES) {
  const before = RELEASES.at(-1)!;
  RELEASES.push({
    ...before,
    stable: undefined,
    pools: undefined,
    thinEvidence: undefined,
    ...patch,
    randomness: patch.randomness ? { ...before.randomness, ...patch.randomness } : before.randomness,
    map: patch.map ? { ...before.map, ...patch.map } : before.map,
  });
}

const STABLE = RELEASES.findLast((release) => release.stable)!;
const NEWEST = RELEASES.at(-1)!;

function sameMaps(a: Release, b: Release): boolean {
  return a.map === b.map && a.randomness === b.randomness;
}

/** One release for each set of maps that we can reproduce, newest first: its stable one, or else its last. */
export const MAP_ERAS: readonly Release[] = RELEASES.filter((release) => {
  const alike = RELEASES.filter((other) => sameMaps(release, other));
  return release.map.solved && release === (alike.findLast((other) => other.stable) ?? alike.at(-1));
}).reverse();

export const MAP_VERSIONS: readonly string[] = [...new Set([STABLE, ...MAP_ERAS].map((release) => release.last))];

/** The map eras before this release's, newest first. */
export function erasBefore(release: Release): Release[] {
  return MAP_ERAS.filter((era) => RELEASES.indexOf(era) < RELEASES.indexOf(release) && !sameMaps(era, release));
}

/** `v0.109.0 to v0.111.1`: the builds whose maps are this release's. */
export function spanOfMaps(release: Release): string {
  const alike = RELEASES.filter((other) => sameMaps(release, other));
  return [...new Set([alike[0]!.first, alike.at(-1)!.last])].join(' to ');
}

/** A number that sorts versions. */
function rank(version: string): number {
  return version
    .slice(1)
    .split('.')
    .reduce((sum, part) => sum * 1000 + Number(part), 0);
}

const minorRank = (version: string) => Math.floor(rank(version) / 1000);

const SPANS = RELEASES.map((release) => ({ release, from: rank(release.first), to: rank(release.last) }));

function releasesBetween(first: string, last: string): Release[] {
  const [low, high] = [rank(first), rank(last)];
  return SPANS.filter(({ from, to }) => from <= high && low <= to).map(({ release }) => release);
}

function unknownVersion(version: string): InputError {
  const gaps = RELEASES.filter(
    (release, at) => at > 0 && minorRank(release.first) > minorRank(RELEASES[at - 1]!.last) + 1,
  );
  const missing = gaps.map((release) => ` (but no v0.${minorRank(release.first) - 1})`).join('');
  return new InputError(`I don't know Spire 2 version ${quote(version)}.`, {
    word: version,
    suggestion: `I know ${BASE.first} to ${NEWEST.last}${missing}; stable is ${STABLE.last}. The game shows its version at the top right.`,
  });
}

/** Takes `0.107.0`, `v0.111`, `111.1`, `stable` or `beta`, and gives the form `v0.107.0`. */
export function parseVersion(typed: string): string {
  const text = cleanText(typed).trim().toLowerCase();
  if (/^(stable|main|default|release)$/.test(text)) return STABLE.last;
  if (/^(public[ -]?)?beta$/.test(text)) return NEWEST.last;
  const parts =
    /^(?:beta |stable )?(?:v|version)? ?(?:0?[.,])?([1-9]\d{1,2})(?:[.,](\d{1,3}))?(?: ?\(.{0,20}\)|[ -]beta)?$/.exec(
      text,
    );
  if (!parts) throw unknownVersion(typed);
  const minor = `v0.${parts[1]}`;
  if (parts[2]) {
    const version = `${minor}.${Number(parts[2])}`;
    releaseOf(version);
    return version;
  }
  const builds = releasesBetween(`${minor}.0`, `${minor}.999`).map(({ last }) =>
    last.startsWith(`${minor}.`) ? last : `${minor}.0`,
  );
  if (builds.length === 0) throw unknownVersion(minor);
  if (builds.length === 1) return builds[0]!;
  throw new InputError(`${builds.join(' and ')} play the same seed differently.`, {
    word: typed,
    suggestion: 'Type the whole version, from the top right of the game.',
    fixes: builds.map((version) => ({ label: version, options: { version } })),
  });
}

/** The rules of a version in the form `v0.107.0`; by default the stable release's. */
export function releaseOf(version: string = STABLE.last): Release {
  const [release] = releasesBetween(version, version);
  if (!release) throw unknownVersion(version);
  return release;
}

/** As `releaseOf`, but refuses a version whose maps we cannot reproduce. */
export function mappedReleaseOf(version?: string): Release {
  const release = releaseOf(version);
  if (release.map.solved) return release;
  throw new InputError(`I can't reproduce the maps of Spire 2 ${version}.`, {
    word: version,
    suggestion: `I have the other versions from ${BASE.first} to ${NEWEST.last}. A current_run.save works for any, as it holds the map.`,
  });
}
