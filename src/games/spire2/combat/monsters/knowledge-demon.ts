import { apply, stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { pickCards } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gains, heals } from '../../../../combat/move-parts.ts';
import { type MoveCondition, when } from '../../../../combat/move-rules.ts';
import { cardOf } from '../../../../combat/piles.ts';
import { STRENGTH } from '../powers/common.ts';
import { DISINTEGRATION, MIND_ROT, SLOTH, WASTE_AWAY } from '../powers/monsters.ts';
import { action, counts, deadly, flurry, type ListedMonster, monstersOf, strike, tough } from './makers.ts';

/** Its memory of the curses that it has laid. */
const CURSES = 0;

/** Each curse is a choice between this much Disintegration and another power. */
const CHOICES = [
  { disintegration: 6, card: 'MIND_ROT', power: MIND_ROT, harm: 'a card fewer in each hand' },
  { disintegration: 7, card: 'SLOTH', power: SLOTH, harm: 'three plays a turn' },
  { disintegration: 8, card: 'WASTE_AWAY', power: WASTE_AWAY, harm: '1 energy less' },
];
const OFFERS = CHOICES.map(({ disintegration, harm }) => `${disintegration} damage a turn or ${harm}`);
const LOOP_LENGTH = 4;

function curse(f: Fight, me: Enemy): void {
  const { disintegration, card, power } = CHOICES[Math.min(me.recall(CURSES), CHOICES.length - 1)]!;
  const offered = [cardOf(f, 'DISINTEGRATION'), cardOf(f, card)];
  const [taken] = f.arena.skims ? offered : pickCards(f, offered, 'take');
  if (taken?.id !== card) {
    apply(f, f.player, DISINTEGRATION, disintegration, me);
    return;
  }
  const landed = apply(f, f.player, power, 1, me);
  // Sloth shows the cards played.
  if (landed && power === SLOTH) stack(f, f.player, SLOTH, -1);
}

const CURSE = action(
  'CURSE_OF_KNOWLEDGE_MOVE',
  { shows: 'debuff', says: 'you choose a lasting curse', act: curse },
  counts(CURSES),
);
const SLAP = strike('SLAP_MOVE', deadly(17, 18));
const PONDER = strike('PONDER_MOVE', deadly(11, 13), gains(STRENGTH, deadly(2, 3)), heals(30));

const CURSES_LEFT: MoveCondition = {
  says: 'it has cursed you fewer than three times',
  holds: (_, me) => me.recall(CURSES) < CHOICES.length,
};

/** From the turn, or from the curses on the player where those show more. */
function inferCurses(f: Fight, me: Enemy): void {
  const others = CHOICES.filter(({ power }) => f.player.has(power)).length;
  const borne = others + Math.round(f.player.amount(DISINTEGRATION) / 7);
  const laid = Math.max(borne, Math.ceil((f.turn - 1) / LOOP_LENGTH));
  if (laid > 0) me.remember(CURSES, Math.min(laid, CHOICES.length - Number(me.move === CURSE)));
}

export const KNOWLEDGE_DEMON: ListedMonster = monstersOf(2)('Knowledge Demon', {
  rank: 'boss',
  hp: tough(379, 399),
  loop: [CURSE, SLAP, flurry('KNOWLEDGE_OVERWHELMING_MOVE', deadly(8, 9), 3), PONDER],
  after: [[PONDER, when(CURSES_LEFT, CURSE, SLAP)]],
  about: `its curses add up. You choose ${OFFERS.join('; then ')}`,
  infer: inferCurses,
  unsure: 'I choose between its curses for you, and "Next turn" fills in Disintegration.',
});
