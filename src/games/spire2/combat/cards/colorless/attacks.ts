import { addTally, apply, gain, tallied } from '../../../../../combat/apply.ts';
import type { CardDef, CardSpec } from '../../../../../combat/card.ts';
import { pickCards, randomCards } from '../../../../../combat/decider.ts';
import { gainGold } from '../../../../../combat/gold.ts';
import { Hit } from '../../../../../combat/harm.ts';
import { create, draw, move, newCards, poolOf } from '../../../../../combat/piles.ts';
import { attack, defend } from '../../../../../combat/play.ts';
import { type Held, isDebuff, type Power } from '../../../../../combat/power.ts';
import { harm } from '../../damage.ts';
import { card } from '../../define.ts';
import { isFatal } from '../../fatal.ts';
import { BOLAS_THROWN, EARLIER_PLAYS, HATCHETS_THROWN, KNOCKDOWN, TAG_TEAM } from '../../powers/colorless.ts';
import { RETAIN_HAND } from '../../powers/common.ts';
import { coop } from './coop.ts';

/** What was blocked counts, and so does overkill. */
const dealtBy = (hits: readonly Hit[]): number => hits.reduce((sum, hit) => sum + hit.blocked + hit.unblocked, 0);

/** The marker of a temporary loss is not a debuff of its own. */
const feedsRend = ({ power, amount }: Held): boolean => isDebuff(power, amount) && !('stat' in power);

/** As many copies as were played come back before the next draw, from wherever they are. */
function returning(id: string, thrown: Power): Pick<CardSpec<never>, 'play' | 'watch'> {
  return {
    play(f, p) {
      attack(f, p);
      if (p.origin !== 'copy') addTally(f, thrown);
    },
    watch: {
      turnStart(f) {
        let owed = tallied(f, thrown);
        if (owed === 0) return;
        addTally(f, thrown, -owed);
        for (const pile of ['discard', 'draw', 'exhaust'] as const) {
          const found = f[pile].filter((held) => held.id === id).slice(0, owed);
          move(f, found, pile, 'hand');
          owed -= found.length;
        }
      },
    },
  };
}

export const COLORLESS_ATTACKS: readonly CardDef[] = [
  card.attack('Dramatic Entrance', 0, { aim: 'all', exhaust: true, innate: true, n: { damage: [11, 15] } }),
  card.attack('Fisticuffs', 1, {
    n: { damage: [7, 9] },
    play: (f, p) => defend(f, p, dealtBy(attack(f, p))),
  }),
  card.attack('Flash of Steel', 0, {
    n: { damage: [5, 8], cards: 1 },
    play(f, p, n) {
      attack(f, p);
      draw(f, n.cards);
    },
  }),
  card.attack('Gang Up', 1, {
    ...coop("The bonus for other players' attacks"),
    n: { damage: 5, each: [5, 7] },
  }),
  card.attack('Mind Blast', [1, 0], {
    innate: true,
    n: { damage: 0, each: 1 },
    play: (f, p, n) => attack(f, p, p.card.damage + n.each * f.draw.length),
  }),
  card.attack('Omnislice', 0, {
    n: { damage: [8, 11] },
    play(f, p) {
      const dealt = dealtBy(attack(f, p));
      const others = f.living.filter((enemy) => enemy !== p.target);
      harm(
        f,
        others.map((enemy) => new Hit('damage', f.player, enemy, dealt, p.card)),
      );
    },
  }),
  card.attack('Salvo', 1, {
    n: { damage: [12, 16] },
    play(f, p) {
      attack(f, p);
      gain(f, RETAIN_HAND);
    },
  }),
  card.attack('Seeker Strike', 1, {
    tags: ['strike'],
    n: { damage: [9, 12], cards: 3 },
    play(f, p, n) {
      attack(f, p);
      move(f, pickCards(f, randomCards(f, f.draw, n.cards), 'take'), 'draw', 'hand');
    },
  }),
  card.attack('Tag Team', 2, {
    ...coop("The other player's extra attack"),
    n: { damage: [11, 15] },
    play(f, p) {
      attack(f, p);
      apply(f, p.target, TAG_TEAM);
    },
  }),
  card.attack('The Ball', 1, {
    ...coop('What other players do with it'),
    n: { damage: 10, growth: [10, 15] },
    play(f, p, n) {
      attack(f, p);
      p.card = p.card.with({ grown: p.card.grown + n.growth });
      if (p.destination === 'discard') p.destination = 'gone';
    },
  }),
  card.attack('Thrumming Hatchet', 1, {
    ...returning('THRUMMING_HATCHET', HATCHETS_THROWN),
    n: { damage: [11, 14] },
  }),
  card.attack('Ultimate Strike', 1, { tags: ['strike'], n: { damage: [14, 20] } }),
  card.attack('Volley', 'X', {
    aim: 'random',
    n: { damage: [10, 14] },
    play: (f, p) => attack(f, p, p.card.damage, p.x),
  }),

  card.attack('Bolas', 0, { ...returning('BOLAS', BOLAS_THROWN), n: { damage: [3, 4] } }),
  card.attack('Gold Axe', 1, {
    retain: [false, true],
    n: { damage: 0, each: 1 },
    play: (f, p, n) => attack(f, p, p.card.damage + n.each * (tallied(f, EARLIER_PLAYS) + f.cardsPlayed - 1)),
    watch: { turnEnd: (f) => addTally(f, EARLIER_PLAYS, f.cardsPlayed) },
  }),
  card.attack('Hand of Greed', 2, {
    notGenerated: true,
    n: { damage: [20, 25], gold: [20, 25] },
    play(f, p, n) {
      if (isFatal(attack(f, p))) gainGold(f, n.gold);
    },
  }),
  card.attack('Jackpot', 3, {
    n: { damage: [25, 30], cards: 3 },
    play(f, p, n) {
      attack(f, p);
      const free = poolOf(f).filter((def) => def.card().cost === 0);
      for (let done = 0; done < n.cards; done++)
        for (const made of newCards(f, free)) create(f, p.card.upgrades > 0 ? made.upgraded() : made, 'hand');
    },
  }),
  card.attack('Knockdown', 3, {
    ...coop("The other players' extra damage"),
    n: { damage: [10, 14], factor: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, KNOCKDOWN, n.factor);
    },
  }),
  card.attack('Rend', 1, {
    n: { damage: [10, 12], each: [5, 8] },
    play: (f, p, n) => attack(f, p, p.card.damage + n.each * p.target.powers.filter(feedsRend).length),
  }),
];
