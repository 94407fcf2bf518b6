import { InputError } from '../../../input/error.ts';
import { Catalog, type Named, nameKey } from '../../../input/names.ts';
import { capitalised, cleanText, quote, unfence } from '../../../input/text.ts';
import type { RunSetup } from '../../api/game.ts';
import type { Locks } from '../../api/neow.ts';
import { cards } from '../catalog/card-names.ts';
import { characters } from '../catalog/characters.ts';
import { potions } from '../catalog/potion-names.ts';
import { relics } from '../catalog/relic-names.ts';
import { entriesOf, epochOf, FIRST_CHARACTER, lockables, locksAtLevel, newProfile, TOP_LEVEL } from '../epochs.ts';
import { charactersIn, checkCharacter, type Pools, poolsOf } from '../rewards/pools.ts';

const MOST_LENGTH = 4000;
/** Up to this many locks are written with what they hold. */
const MOST_SPELT_OUT = 2;
const FORMS = `Type "all", "new profile", "level 4" (0 to ${TOP_LEVEL}), or what is locked: a card, relic, potion, character or epoch.`;

const ALL =
  /^(all|everything|full|fully|max|(all|everything|fully)unlocked|(none|nothing)locked|locked(none|nothing))$/;
const NEW_PROFILE = /^((new|fresh)(profile|player|save|account)?|none|nothing|(all|everything)locked)$/;
const LOCK_WORDS =
  /\b(?:(?:is|are|still) )*(?:locked|locks?|missing|without|not unlocked|(?:all |everything )?(?:but|except))\b:?/gi;
const LEVEL = /^(?:(?!unlock|level|lvl)([a-z ]+?)[ :]+)??(?:unlocks? ?)?(level|lvl)?[ :]*(\d+)(?: ?(?:\/|of) ?7)?$/i;

interface Unlockable extends Named {
  /** Absent for what every profile has. */
  readonly lock?: string;
}

const entryName = (id: string) => (cards.get(id) ?? relics.get(id) ?? potions.get(id))?.name ?? id;

/** `Silent epoch 5`, `Defect`, `Underdocks`. */
function lockName(id: string): string {
  return capitalised(id.replace('_EPOCH', '').toLowerCase()).replace(/\d+$/, ' epoch $&');
}

const catalogs = new Map<Pools, Catalog<Unlockable>>();

function unlockablesOf(pools: Pools): Catalog<Unlockable> {
  const known = catalogs.get(pools);
  if (known) return known;
  const locks = lockables(pools);
  const entries = [
    ...locks.map((id) => ({ id, name: lockName(id), lock: id })),
    { id: FIRST_CHARACTER, name: lockName(FIRST_CHARACTER) },
    ...entriesOf(pools).map(({ id, unlock }) => ({ id, name: entryName(id), lock: unlock })),
  ];
  const nicknames = [
    ...locks.map((id) => [id.replace('_EPOCH', ''), id]),
    ...charactersIn(pools).flatMap((id) => [`The ${id}`, `${id}1`, epochOf(id, 1)].map((name) => [name, id])),
  ];
  const catalog = new Catalog<Unlockable>('unlock', entries, Object.fromEntries(nicknames));
  catalogs.set(pools, catalog);
  return catalog;
}

/** `Silent 5` is a level, unless it stands in a list of what is locked. */
function levelLocks(item: string, setup: RunSetup, listsLocks: boolean): string[] | undefined {
  const [, who, levelWord, level] = LEVEL.exec(item) ?? [];
  if (level === undefined || (listsLocks && !levelWord)) return undefined;
  const character = who ? characters.match(who)[0]?.id : setup.character;
  if (!character) return undefined;
  checkCharacter(character, setup.version);
  if (Number(level) <= TOP_LEVEL) return locksAtLevel(character, Number(level));
  throw new InputError(`Unlock levels go from 0 to ${TOP_LEVEL}, so there is no ${quote(item)}.`, { word: item });
}

function namedLocks(item: string, setup: RunSetup): string[] {
  const catalog = unlockablesOf(poolsOf(setup.version));
  if (catalog.match(item).length === 0) {
    const parts = item.split(/ (?:and|&) /i);
    const words = parts.length > 1 ? parts : item.split(' ');
    if (parts.length > 1 || words.every((word) => catalog.exact(word).length > 0)) {
      return words.flatMap((word) => namedLocks(word, setup));
    }
    throw new InputError(catalog.unknown(item).message, { word: item, suggestion: FORMS });
  }
  const { name, lock } = catalog.resolve(item);
  if (!lock) throw new InputError(`${name} is never locked, as far as I know.`, { word: item, suggestion: FORMS });
  if (lock === setup.character) {
    throw new InputError(`${name} can't be locked in a run as ${name}.`, { word: item, suggestion: FORMS });
  }
  return [lock];
}

/** A card, relic or potion stands for its whole epoch, since the three come together. */
export function parseUnlocks(typed: string, setup: RunSetup): Locks {
  if (typed.length > MOST_LENGTH) {
    throw new InputError(`The unlocks are over ${MOST_LENGTH} characters long.`, { suggestion: FORMS });
  }
  const text = unfence(cleanText(typed)).replace(/[^\S\n]+/g, ' ');
  if (text.trim() === '' || ALL.test(nameKey(text))) return new Set();
  if (NEW_PROFILE.test(nameKey(text))) return newProfile(setup);
  // Locked In is a card.
  const list = text.replace(/\([^()]*\)/g, '').replace(/locked in\b/gi, 'LockedIn');
  const bare = list.replace(LOCK_WORDS, ',');
  const items = bare
    .split(/[,;+\n]/)
    .map((item) => item.trim().replace(/^and /i, ''))
    .filter(nameKey);
  if (items.length === 0) throw new InputError(`${quote(text)} names no unlock.`, { word: text, suggestion: FORMS });
  return new Set(
    [...new Set(items)].flatMap((item) => levelLocks(item, setup, bare !== list) ?? namedLocks(item, setup)),
  );
}

export function makeUnlocks(locks: Locks, setup: RunSetup): string {
  const pools = poolsOf(setup.version);
  const known = lockables(pools).filter((id) => locks.has(id));
  if (known.length === 0) return 'all';
  const fresh = newProfile(setup);
  if (known.length === fresh.size && known.every((id) => fresh.has(id))) return 'new profile';
  const spelt = known.map((id) => {
    const held = known.length > MOST_SPELT_OUT ? [] : entriesOf(pools).filter((entry) => entry.unlock === id);
    return held.length > 0 ? `${lockName(id)} (${held.map((entry) => entryName(entry.id)).join(', ')})` : lockName(id);
  });
  return `locked: ${spelt.join(', ')}`;
}
