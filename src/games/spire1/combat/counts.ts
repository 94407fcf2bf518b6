import { type HiddenCount, readBy } from '../../../combat/counts.ts';
import { FROST_CHANNELED, LIGHTNING_CHANNELED } from './orbs.ts';
import { MANTRA, MANTRA_GAINED } from './stances.ts';

export const HIDDEN_COUNTS: readonly HiddenCount[] = [
  readBy('turn', "Stone Calendar; Horn Cleat; Captain's Wheel"),
  readBy('cards played', 'FTL; Normality; Echo Form; Velvet Choker; Pocketwatch'),
  readBy('attacks played', 'Finisher; Art of War; Kunai; Shuriken; Ornamental Fan; Orange Pellets'),
  readBy('skills played', 'Letter Opener; Orange Pellets'),
  readBy('cards discarded', 'Sneaky Strike; Hovering Kite'),
  readBy('last played', 'Crush Joints; Follow-Up; Sash Whip; Sanctity'),
  readBy(FROST_CHANNELED, 'Blizzard'),
  readBy(LIGHTNING_CHANNELED, 'Thunder Strike'),
  { ...readBy(MANTRA_GAINED, 'Brilliance'), heldAs: MANTRA },
];
