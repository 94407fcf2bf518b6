/** A character's unlocks come in a fixed order, so four levels describe any profile. */
import { InputError } from '../../../input/error.ts';
import { Catalog, nameKey } from '../../../input/names.ts';
import { cleanText, quote, unfence } from '../../../input/text.ts';
import type { RunSetup } from '../../api/game.ts';
import type { Locks } from '../../api/neow.ts';
import { cards } from '../catalog/card-names.ts';
import { characters } from '../catalog/characters.ts';
import { relics } from '../catalog/relic-names.ts';
import { cardPools, relicPool } from '../rewards/pools.ts';
import { RELIC_TIERS } from '../rewards/relic-pools.ts';
import { UNLOCK_STEPS } from './unlock-steps.ts';

/** Unlocks earned, for each of `PLAYABLE`. */
type Levels = readonly number[];

const PLAYABLE = characters.entries;
const TOP_LEVEL = 5;
const MOST_TYPED_LENGTH = 2000;
const ALL = /^(all|everything|full)(unlock(s|ed))?$/;
const NEW_PROFILE = /^(new|fresh)(profile|save|player)?$/;
const EXAMPLES = 'Type all, new profile, a level such as "Silent 3", or the cards and relics that are locked.';

const lockables = new Catalog(
  'unlock',
  PLAYABLE.flatMap((character, owner) =>
    UNLOCK_STEPS[character.id]!.flatMap((ids, level) =>
      ids.map((id) => ({ id, name: (cards.get(id) ?? relics.get(id)!).name, owner, level })),
    ),
  ),
  { pandora: "Pandora's Box", pandoras: "Pandora's Box", courier: 'The Courier' },
);

function locksAt(levels: Levels): Locks {
  return new Set(lockables.entries.filter(({ owner, level }) => level >= levels[owner]!).map(({ id }) => id));
}

/** A level for one character, or a locked card or relic, which shows that its step has not been reached. */
function parseLevel(item: string, played: string): { owner: number; level: number; stated: boolean } {
  const words = item.replace(/(?<![a-z])(unlocks?|level|lvl?|locked)(?![a-z])|[:=]/gi, ' ').trim();
  const [, name, digits] = /^(\D*?)(-?\d+)(?: ?\/ ?5)?$/.exec(words) ?? [];
  if (name === undefined) {
    if (lockables.match(words).length > 0) return { ...lockables.resolve(words), stated: false };
    const [free] = [...cards.exact(words), ...relics.exact(words)];
    if (free) throw new InputError(`${free.name} is never locked.`, { word: item, suggestion: EXAMPLES });
    throw new InputError(lockables.unknown(item).message, { word: item, suggestion: EXAMPLES });
  }
  const level = Number(digits);
  if (level < 0 || level > TOP_LEVEL) {
    throw new InputError(`${quote(item)} is not an unlock level.`, { word: item, suggestion: 'Choose 0 to 5.' });
  }
  const id = nameKey(name) ? characters.resolve(name).id : played;
  return { owner: PLAYABLE.findIndex((character) => character.id === id), level, stated: true };
}

export function parseUnlocks(typed: string, setup: RunSetup): Locks {
  if (typed.length > MOST_TYPED_LENGTH) {
    throw new InputError(`The unlocks are over ${MOST_TYPED_LENGTH} characters.`, { suggestion: EXAMPLES });
  }
  const items = unfence(cleanText(typed))
    .split(/[,;\n]|(?<!cloak\s+)\band\b|(?<=\d)\s+(?=[a-z])/i)
    .map((item) => item.trim())
    .filter(nameKey);
  const unnamedLevel = items.some((item) => NEW_PROFILE.test(nameKey(item))) ? 0 : TOP_LEVEL;
  const parsed = items
    .filter((item) => !ALL.test(nameKey(item)) && !NEW_PROFILE.test(nameKey(item)))
    .map((item) => parseLevel(item, setup.character));
  return locksAt(
    PLAYABLE.map((_, at) => {
      const own = parsed.filter(({ owner }) => owner === at);
      return Math.min(own.some(({ stated }) => stated) ? TOP_LEVEL : unnamedLevel, ...own.map(({ level }) => level));
    }),
  );
}

export function makeUnlocks(locks: Locks): string {
  if (locks.size === 0) return 'all';
  if (locks.size === lockables.entries.length) return 'new profile';
  return PLAYABLE.flatMap(({ name }, at) => {
    const first = lockables.entries.find(({ id, owner }) => owner === at && locks.has(id));
    return first ? [`${name} ${first.level}`] : [];
  }).join(', ');
}

/** Most players take the characters in order, so a later one that is ahead of an earlier one is the rarer case. */
function oddness(levels: Levels): number {
  return levels.reduce(
    (sum, level, at) => sum + TOP_LEVEL - level + 3 * Math.max(level - (levels[at - 1] ?? level), 0),
    0,
  );
}

const likelyByCharacter = new Map<string, readonly Locks[]>();

/** One profile for each way in which this character's pools can differ. */
export function likelyLocks({ character }: RunSetup): readonly Locks[] {
  const known = likelyByCharacter.get(character);
  if (known) return known;
  const none: Locks = new Set();
  const { common, uncommon, rare } = cardPools(character, none);
  const pooled = new Set(
    [common, uncommon, rare, ...RELIC_TIERS.map((tier) => relicPool(character, tier, none))].flat(),
  );
  const matters = lockables.entries.filter(({ id }) => pooled.has(id));
  const profiles = PLAYABLE.reduce<Levels[]>(
    (partial) => partial.flatMap((levels) => Array.from({ length: TOP_LEVEL + 1 }, (_, level) => [...levels, level])),
    [[]],
  );
  const byEffect = new Map<string, Locks>();
  for (const levels of profiles.sort((a, b) => oddness(a) - oddness(b))) {
    const effect = matters.map(({ owner, level }) => Number(level >= levels[owner]!)).join('');
    if (!byEffect.has(effect)) byEffect.set(effect, locksAt(levels));
  }
  const likely = [...byEffect.values()];
  likelyByCharacter.set(character, likely);
  return likely;
}
