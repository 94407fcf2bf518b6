import { type HiddenCount, readBy } from '../../../combat/counts.ts';
import { BOUND_PLAYED } from './afflictions.ts';
import { LIGHTNING_CHANNELED } from './orbs.ts';
import { OSTY_ATTACKS } from './osty.ts';
import { EARLIER_PLAYS } from './powers/colorless.ts';
import { ENERGY_SPENT, FREE_ATTACKS_PLAYED, STATUS_DRAWN } from './powers/defect.ts';
import { CARD_BLOCKS, HAS_EXHAUSTED, HAS_LOST_HP, TIMES_HURT } from './powers/ironclad.ts';
import { DOOM_APPLIED } from './powers/necrobinder.ts';
import { DRAWN_THIS_TURN, ETHEREAL_PLAYED } from './powers/necrobinder-attacks.ts';
import { CARDS_CREATED, hitsAt } from './powers/regent.ts';
import { CARDS_DRAWN, SHIV_PLAYED } from './powers/silent.ts';
import { STARS_GAINED } from './stars.ts';

export const HIDDEN_COUNTS: readonly HiddenCount[] = [
  readBy(
    'turn',
    `Murder; Stone Calendar; Mr. Struggles; Ringing Triangle; Candelabra; Captain's Wheel; Chandelier; Horn Cleat;
    Pael's Flesh; Ring of the Drake; Sparkling Rouge; Throwing Axe`,
  ),
  readBy(
    'cards played',
    `FTL; Normality; Gold Axe; Echo Form; Void Form; Pale Blue Dot; Sloth; Ringing; Brilliant Scarf; Throwing Axe;
    Velvet Choker; Rainbow Ring; Pocketwatch`,
  ),
  readBy(
    'attacks played',
    `Finisher; Stomp; Juggling; Lethality; Nostalgia; Art of War; Kunai; Kusarigama; Music Box; Ornamental Fan;
    Shuriken; Ripple Basin`,
  ),
  readBy('skills played', 'Pinpoint; Lunar Blast; Make It So; Nostalgia; Smoggy; Letter Opener'),
  readBy('cards discarded', 'Memento Mori'),

  readBy(BOUND_PLAYED, 'Bound'),
  readBy(CARD_BLOCKS, 'Unmovable'),
  readBy(DOOM_APPLIED, "Death's Door"),
  readBy(DRAWN_THIS_TURN, 'Death March'),
  readBy(ENERGY_SPENT, 'Helix Drill'),
  readBy(FREE_ATTACKS_PLAYED, 'Feral'),
  readBy(HAS_EXHAUSTED, 'Evil Eye; Forgotten Ritual'),
  readBy(HAS_LOST_HP, 'Spite'),
  readBy(OSTY_ATTACKS, 'Flatten; Rattle'),
  readBy(SHIV_PLAYED, 'Phantom Blades'),
  readBy(STARS_GAINED, 'Radiate'),
  readBy(STATUS_DRAWN, 'Iteration'),
  { ...readBy(hitsAt(0), 'Beat into Shape'), perEnemy: true },

  readBy(CARDS_CREATED, 'Supermassive'),
  readBy(CARDS_DRAWN, 'Murder'),
  { ...readBy(EARLIER_PLAYS, 'Gold Axe'), earlierPlays: true },
  readBy(ETHEREAL_PLAYED, 'Pull from Below'),
  readBy(LIGHTNING_CHANNELED, 'Voltaic'),
  readBy(TIMES_HURT, 'Tear Asunder'),
];
