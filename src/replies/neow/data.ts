import type { Chance, NeowOffer, Odds, PickResult } from '../../games/api/neow.ts';
import type { NeowStart } from '../../neow/start.ts';

type Data = Record<string, unknown>;

function resultData({ groups, firstFight }: PickResult): Data {
  return {
    gives: groups.flatMap(({ gifts }) => gifts.map(({ id }) => id)),
    ...(firstFight && {
      firstFight: {
        gold: firstFight.gold,
        potion: firstFight.potion?.id ?? null,
        cards: firstFight.cards.map(({ id }) => id),
      },
    }),
  };
}

export function offerData({ id, cost, results }: NeowOffer): Data {
  const [first, ...others] = results;
  return {
    id,
    ...(cost && { cost: cost.id }),
    ...(first && resultData(first)),
    ...(first?.when && { when: first.when }),
    ...(others.length > 0 && { otherOrders: others.map((result) => ({ when: result.when, ...resultData(result) })) }),
  };
}

export function oddsData({ questions, correlated }: Odds): Data {
  const table = (read: (outcome: Chance) => number): Data =>
    Object.fromEntries(
      questions.map(({ key, outcomes }) => [key, Object.fromEntries(outcomes.map((each) => [each.id, read(each)]))]),
    );
  return {
    correlated,
    odds: table(({ chance }) => chance),
    fairOdds: table(({ fair }) => fair),
    margins: Object.fromEntries(questions.map(({ key, margin }) => [key, margin])),
  };
}

export function setupData({ game, setup }: NeowStart): Data {
  const { seed, version, character, ascension, players, seat, locks } = setup;
  return {
    game: game.id,
    ...(seed && { seed }),
    ...(version && { version }),
    character,
    ascension,
    players,
    seat,
    locked: [...locks],
  };
}
