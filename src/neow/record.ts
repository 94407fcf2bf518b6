// A file outranks a prediction: what it records is shown as recorded, and what it proves wrong is withheld.
import type { Gift, NeowOffer, NeowSetup, Omen, Opening, PickResult, Prophecy } from '../games/api/neow.ts';
import { unlessRefused } from '../input/error.ts';
import { cardsAgree, firstActOf } from './agreement.ts';
import { type Fit, fitSeed } from './fit.ts';
import type { NeowStart } from './start.ts';

/** `start` as if the player had typed what the file shows. */
function asSeen(start: NeowStart, { offers, taken, cards, reward }: Opening): NeowStart {
  const shown = [...cards, ...(reward?.cards ?? [])].filter((id) => start.game.cards.get(id));
  return { ...start, seen: { offers: offers ?? [], pick: taken?.id, cards: taken ? shown : [], fights: [] } };
}

function omensOf(prophecy: Prophecy, opening: Opening): Omen[] {
  const recordedAct = firstActOf({ ...prophecy, omens: opening.omens });
  // The Trash Heap belongs to the act that the seed rolled.
  const predicted = recordedAct && recordedAct !== firstActOf(prophecy) ? [] : prophecy.omens;
  const replaced = predicted.map((omen) => opening.omens.find(({ key }) => key === omen.key) ?? omen);
  return [...replaced, ...opening.omens.filter((omen) => !replaced.includes(omen))].filter(({ text }) => text !== '');
}

/** The offers that the file shows or implies, where they are not those predicted. */
function otherOffers(
  { rules }: NeowStart,
  setup: NeowSetup,
  { offers }: Prophecy,
  opening: Opening,
): NeowOffer[] | undefined {
  const { taken } = opening;
  const ids = offers.map(({ id }) => id);
  if (opening.offers) {
    if (opening.offers.join() === ids.join()) return undefined;
    return opening.offers.map((id) => ({ ...rules.offerOf(setup, id), results: [] }));
  }
  if (!taken || offers.some(({ id, cost }) => id === taken.id && cost?.id === taken.cost)) return undefined;
  if (rules.shortMenu.includes(taken.id)) return rules.shortMenu.map((id) => rules.offerOf(setup, id));
  return [{ ...rules.offerOf(setup, taken.id, taken.cost), results: [] }];
}

/** Whether the file holds the relic that the pick should have given. A later trade makes this a false alarm. */
function relicFits({ groups }: PickResult, { relics }: Opening): boolean {
  const gift = groups[0]?.gifts[0];
  return gift?.kind !== 'relic' || !relics || relics.includes(gift.id);
}

/** Without a first reward whose gold or potion the file denies. */
function withoutWrongReward(result: PickResult, { reward }: Opening): PickResult {
  const { firstFight, ...rest } = result;
  if (!firstFight || !reward) return result;
  const { gold = firstFight.gold, potion = firstFight.potion?.id } = reward;
  if (gold === firstFight.gold && potion === firstFight.potion?.id) return result;
  return {
    ...rest,
    doubts: [...rest.doubts, "The first reward's gold or potion in your file is not what I expected."],
  };
}

function recordedResult({ game }: NeowStart, { cards, reward }: Opening): PickResult {
  const giftsOf = (ids: readonly string[]): Gift[] =>
    ids.flatMap((id) => (game.cards.get(id) ? [{ id, name: game.cards.nameOf(id), kind: 'card' as const }] : []));
  const groups = [
    { label: 'You were shown', gifts: giftsOf(cards) },
    { label: 'Your first reward showed', gifts: giftsOf(reward?.cards ?? []) },
  ];
  return { groups: groups.filter(({ gifts }) => gifts.length > 0), doubts: [], isRecorded: true };
}

function corrected(start: NeowStart, opening: Opening, { setup, prophecy }: Fit): Prophecy {
  const { taken } = opening;
  const others = otherOffers(start, setup, prophecy, opening);
  const listed = others ?? prophecy.offers;
  const isTaken = (offer: NeowOffer): boolean => offer.id === taken?.id;
  const results = listed.find(isTaken)?.results ?? [];
  const cardsFit = cardsAgree(asSeen(start, opening), { ...prophecy, offers: listed });
  const holds = results.length === 0 || (cardsFit && results.some((result) => relicFits(result, opening)));
  const offers = listed.map((offer): NeowOffer => {
    if (!isTaken(offer)) return holds ? offer : { ...offer, results: [] };
    const checked = holds ? results.map((result) => withoutWrongReward(result, opening)) : [];
    const recorded = recordedResult(start, opening);
    return { ...offer, results: checked.length === 0 && recorded.groups.length > 0 ? [recorded] : checked };
  });
  const wasShort = start.rules.shortMenu.includes(taken?.id ?? '');
  const warnings = [
    others &&
      prophecy.offers.length > 0 &&
      `Your file shows ${wasShort ? 'the short blessing in place of what' : 'other offers than'} its seed gives, so I list only what it shows.`,
    !holds && 'What your file records differs from what I expected of your pick, so I predict no results.',
    opening.platform &&
      "The fights in your file are not those that its seed gives on PC, so it is from a phone, a console or a mod. The fights and bosses below are the file's own.",
  ].filter((warning) => typeof warning === 'string');
  return {
    ...prophecy,
    offers,
    omens: omensOf(prophecy, opening),
    foresightNote: opening.foresightNote,
    warnings: [...warnings, ...(opening.platform ? [] : prophecy.warnings)],
    notes: [...(taken ? [`You took: ${listed.find(isTaken)?.name ?? taken.id}.`] : []), ...prophecy.notes],
  };
}

/** The seed's prediction, fitted to what the player sees or else to what their file records, and held to the file. */
export function fitRun(start: NeowStart): Fit {
  const { opening, seen } = start;
  const fit = fitSeed(start);
  if (!opening) return fit;
  const told = seen.offers.length + seen.cards.length > 0 || seen.act1 !== undefined;
  const recorded = told ? undefined : unlessRefused(() => fitSeed(asSeen(start, opening)));
  // The file settles the seat, the character and the ascension, but may leave the version and the unlocks open.
  const usable = recorded?.verdict === 'found' && recorded.setup.seat === start.setup.seat;
  const best: Fit = usable ? { ...recorded, verdict: 'given', rivals: [] } : fit;
  return { ...best, prophecy: corrected(start, opening, best) };
}
