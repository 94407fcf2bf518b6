import { Catalog } from '../../../input/names.ts';
import type { RunSetup } from '../../api/game.ts';
import type { NeowRules } from '../../api/neow.ts';
import { relics } from '../catalog/relic-names.ts';
import { likelyLocks } from '../epochs.ts';
import { firstActs } from '../first-act.ts';
import { POOLS } from '../rewards/pools.ts';
import { RANDOM_SEED_LENGTH } from '../streams.ts';
import { RELEASES, type Release, releaseOf } from '../versions.ts';
import { NEOW_RELICS } from './neow-relics.ts';
import { neowOdds } from './odds/index.ts';
import { canOffer, offerOf, predict } from './predict.ts';
import { fixedWays, takings } from './takings.ts';
import { makeUnlocks, parseUnlocks } from './unlocks.ts';

const FEWER_SLOTS_FROM = 4;

function versionHint({ seed, version }: RunSetup): string | undefined {
  const rollsIt = ({ randomness }: Release) => RANDOM_SEED_LENGTH[randomness.hash] === seed.length;
  if (!/^[0-9A-Z]+$/.test(seed) || rollsIt(releaseOf(version))) return undefined;
  return RELEASES.findLast((release) => release.stable && rollsIt(release))?.last;
}

/** The last release of each run of them that plays Neow alike, newest first. */
const distinct = [...POOLS.keys()]
  .filter((release, at, all) => {
    const next = all[at + 1];
    return !next || POOLS.get(next) !== POOLS.get(release) || next.randomness !== release.randomness;
  })
  .reverse();

export const spire2Neow: NeowRules = {
  offers: new Catalog(
    'Neow offer',
    Object.keys(NEOW_RELICS).map((id) => ({ id, name: relics.nameOf(id) })),
    {
      ...Object.fromEntries(Object.keys(NEOW_RELICS).map((id) => [id.split('_').at(-1), id])),
      capsule: ['SMALL_CAPSULE', 'LARGE_CAPSULE'],
      pearl: ['GOLDEN_PEARL', 'CURSED_PEARL'],
      rod: ['FISHING_ROD', 'DOWSING_ROD'],
      scroll: ['ARCANE_SCROLL', 'MASSIVE_SCROLL', 'SCROLL_BOXES'],
    },
  ),
  firstActs,
  fights: new Catalog('fight', []),
  versions: [...new Set([releaseOf(), ...distinct].map((release) => release.last))],
  lastCorrelatedVersion: RELEASES.findLast((release) => release.randomness.generator === 'subtractive')!.last,
  parseUnlocks,
  makeUnlocks,
  likelyLocks,
  versionHint,
  shortMenu: [],
  offerOf,
  takings,
  fixedWays,
  menuOf: (ids) => ids.map((id) => ({ id, costs: [] })),
  alsoOffered: () => [],
  canOffer,
  potionSlots: (ascension) => (ascension >= FEWER_SLOTS_FROM ? 2 : 3),
  predict,
  odds: neowOdds,
};
