// The encounters whose monsters vary. Each fight draws them from a stream of its own, which depends on the floor.
import { namedStream, type Stream } from '../streams.ts';
import type { Randomness } from '../versions.ts';

const SMALL_SLIMES = ['Leaf Slime (S)', 'Twig Slime (S)'];
const MEDIUM_SLIMES = ['Leaf Slime (M)', 'Twig Slime (M)'];
const RAIDERS = ['Axe Raider', 'Assassin Raider', 'Brute Raider', 'Crossbow Raider', 'Tracker Raider'];
const ROCK = 'Bowlbug (Rock)';
const EGG = 'Bowlbug (Egg)';
const SILK = 'Bowlbug (Silk)';
const NECTAR = 'Bowlbug (Nectar)';

/** Different ones, with a draw for each even where only one is left. */
function some(stream: Stream, count: number, pool: readonly string[]): string[] {
  const left = [...pool];
  return Array.from({ length: count }).flatMap(() => left.splice(stream.below(left.length), 1));
}

function stranglersFriends(stream: Stream): string[] {
  const kind = stream.below(3);
  if (kind === 0) return ['Snapping Jaxfruit'];
  if (kind === 1) return some(stream, 1, MEDIUM_SLIMES);
  return [...some(stream, 1, SMALL_SLIMES), ...some(stream, 1, SMALL_SLIMES)];
}

const DRAWS = new Map<string, (stream: Stream) => string[]>([
  [
    'SLIMES_WEAK',
    (stream) => {
      const small = some(stream, 2, SMALL_SLIMES);
      return small.toSpliced(1, 0, ...some(stream, 1, MEDIUM_SLIMES));
    },
  ],
  ['SLIMES_NORMAL', (stream) => [...MEDIUM_SLIMES.toReversed(), ...some(stream, 2, SMALL_SLIMES)]],
  ['FLYCONID_NORMAL', (stream) => [...some(stream, 1, MEDIUM_SLIMES), 'Flyconid']],
  ['RUBY_RAIDERS_NORMAL', (stream) => some(stream, 3, RAIDERS)],
  ['SLITHERING_STRANGLER_NORMAL', (stream) => [...stranglersFriends(stream), 'Slithering Strangler']],
  ['BOWLBUGS_WEAK', (stream) => [ROCK, ...some(stream, 1, [EGG, NECTAR])]],
  ['BOWLBUGS_NORMAL', (stream) => [ROCK, ...some(stream, 2, [EGG, SILK, NECTAR])]],
]);

/** These never vary, but their names do not say who is there. */
const FIXED = new Map([
  ['OVERGROWTH_CRAWLERS', ['Shrinker Beetle', 'Fuzzy Wurm Crawler']],
  ['SNAPPING_JAXFRUIT_NORMAL', ['Snapping Jaxfruit', 'Flyconid']],
  ['GREMLIN_MERC_NORMAL', ['Gremlin Merc']],
  ['SEAPUNK_NORMAL', ['Calcified Cultist', 'Seapunk']],
  ['CHOMPERS_NORMAL', ['Chomper', 'Chomper']],
  ['SLUMBERING_BEETLE_NORMAL', [ROCK, SILK, 'Slumbering Beetle']],
]);

/** The monsters by name, from the left. Nothing for an encounter whose name tells them. */
export function lineUpOn(randomness: Randomness, seed: string, floor: number, encounter: string): string[] | undefined {
  return FIXED.get(encounter) ?? DRAWS.get(encounter)?.(namedStream(randomness, seed, encounter, floor));
}
