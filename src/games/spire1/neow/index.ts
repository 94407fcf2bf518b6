import { Catalog } from '../../../input/names.ts';
import type { NeowRules } from '../../neow.ts';
import { odds } from './odds.ts';
import { offers } from './options.ts';
import { predict } from './predict.ts';
import { fights } from './unknown-odds.ts';
import { likelyLocks, makeUnlocks, parseUnlocks } from './unlocks.ts';

export const spire1Neow: NeowRules = {
  offers,
  firstActs: new Catalog('first act', []),
  fights,
  versions: [],
  parseUnlocks,
  makeUnlocks,
  likelyLocks,
  versionHint: () => undefined,
  predict,
  odds,
};
