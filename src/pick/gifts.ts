// Neow's offers, weighed as /neow weighs them without a seed.
import type { NeowRules } from '../games/api/neow.ts';
import { NEOW_RULES } from '../games/index.ts';
import { InputError, unlessRefused } from '../input/error.ts';
import { listOf } from '../input/text.ts';
import { type GiftWorth, weighGifts } from '../neow/gift-worth.ts';
import { readSeen } from '../neow/seen.ts';
import type { Dilemma } from './dilemma.ts';
import { gaining } from './holdings.ts';
import { type Judge, rankingOf, type Weighed } from './judge.ts';
import type { Namer } from './names.ts';

function weighedOf(judge: Judge, { game }: Namer, rules: NeowRules, gift: GiftWorth, index: number): Weighed {
  const { id, name, cost, gain, ways } = gift;
  const isRelic = game.relics.get(id) !== undefined;
  const after = isRelic ? gaining(judge.state, { kind: 'relic', id }) : gift.after;
  const cards = ways.flatMap(({ remove = [], upgrade = [] }) => [...remove, ...upgrade]);
  const details = [listOf(cards), cost && rules.offers.nameOf(cost).toLowerCase()].filter(Boolean);
  return {
    name: details.length > 0 ? `${name} (${details.join('; ')})` : name,
    id,
    index,
    changes: isRelic ? [{ kind: 'gain', thing: { kind: 'relic', id } }] : [],
    outcomes: [after],
    gain,
    death: 0,
    value: judge.valueOf(gain),
    after,
  };
}

/** `undefined` unless every entry is one of Neow's. Outside `offer`, one loose name is more likely a card's. */
export function readGifts(namer: Namer, entries: readonly string[], isOffer: boolean): Dilemma | undefined {
  const { game } = namer;
  const rules = NEOW_RULES[game.id];
  const read = (): readonly string[] => readSeen({ offer: entries.join(', ') }, game, rules).offers;
  const named = entries.filter((entry) => rules.offers.exact(entry).length > 0);
  if (named.length === 0 && !isOffer) return undefined;
  // With one option that is no relic, a slip in another is best explained by Neow's own list.
  const isSure = named.some((entry) => game.relics.match(entry).length === 0 && game.cards.match(entry).length === 0);
  const ids = isSure ? read() : unlessRefused(read);
  if (!ids?.length) return undefined;
  const placed = rules.menuOf(ids).flatMap(({ id, costs }) => [id, ...costs]);
  const stray = ids.find((id) => !placed.includes(id));
  if (stray)
    throw new InputError(`"${rules.offers.nameOf(stray)}" is a cost that none of those options can have.`, {
      suggestion: 'Check them against the screen.',
    });
  return {
    place: 'neow',
    givesPotions: true,
    isSealed: ids.some((id) => !game.relics.get(id)),
    rank(judge) {
      const gifts = weighGifts(judge.forecaster, judge.state, ids);
      const unpriced = gifts.filter(({ isCostUnknown }) => isCostUnknown);
      return rankingOf(
        gifts.map((gift, index) => weighedOf(judge, namer, rules, gift, index)),
        { warnings: unpriced.map(({ name }) => `You gave no cost for ${name}, so I took an average one.`) },
      );
    },
  };
}
