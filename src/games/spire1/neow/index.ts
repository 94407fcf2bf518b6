import { Catalog } from '../../../input/names.ts';
import type { NeowRules } from '../../api/neow.ts';
import { odds } from './odds.ts';
import { isOptionId, offers, SHORT_BLESSING } from './options.ts';
import { offerOf, predict } from './predict.ts';
import { alsoOffered, menuOf } from './seen-menu.ts';
import { fixedWays, takings } from './takings.ts';
import { fights } from './unknown-odds.ts';
import { likelyLocks, makeUnlocks, parseUnlocks } from './unlocks.ts';

const FEWER_SLOTS_FROM = 11;

export const spire1Neow: NeowRules = {
  offers,
  shortMenu: SHORT_BLESSING,
  firstActs: new Catalog('first act', []),
  fights,
  versions: [],
  parseUnlocks,
  makeUnlocks,
  likelyLocks,
  versionHint: () => undefined,
  offerOf,
  takings,
  fixedWays,
  menuOf,
  alsoOffered,
  canOffer: (_, id) => isOptionId(id),
  potionSlots: (ascension) => (ascension >= FEWER_SLOTS_FROM ? 2 : 3),
  predict,
  odds,
};
