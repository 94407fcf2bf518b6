// One of a few things: a card reward, a boss chest, an Ancient's or Neow's offer.
import { CHOICE_RULES } from '../games/choice-rules.ts';
import { NEOW_RULES } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import { listOf } from '../input/text.ts';
import { type Alternative, skip, type Thing } from './change.ts';
import type { Dilemma } from './dilemma.ts';
import { readGifts } from './gifts.ts';
import { relicsGive } from './holdings.ts';
import { type Judge, rankingOf } from './judge.ts';
import { atMostChoices, entriesOf, idOf, type Namer } from './names.ts';

const SKIP_WORDS = /^(skip( it)?|none|nothing|neither)\??$/i;

function placeOfOffer({ game }: Namer, things: readonly Thing[]): Dilemma['place'] {
  const { rarities, betweenActs } = CHOICE_RULES[game.id];
  const isOffered = (thing: Thing): boolean => thing.kind === 'relic' && rarities.get(thing.id)?.rarity === betweenActs;
  if (!things.every(isOffered)) return undefined;
  return things.every((thing) => NEOW_RULES[game.id].offers.get(idOf(thing))) ? 'neow' : 'between acts';
}

function skipOf({ state, states }: Judge, things: readonly Thing[]): Alternative {
  const isCardReward = things.every(({ kind }) => kind === 'card');
  // A made-up run's relics are not the player's.
  const amount = isCardReward ? Math.min(...[state, ...states].map((run) => relicsGive(run, 'skipMaxHp'))) : 0;
  return amount > 0 ? skip(`Skip for ${amount} max HP`, [{ kind: 'maxHp', amount }]) : skip('Skip');
}

export function readReward(namer: Namer, text: string, isOffer: boolean): Dilemma {
  const entries = entriesOf(text).filter((entry) => !SKIP_WORDS.test(entry));
  const gifts = readGifts(namer, entries, isOffer);
  if (gifts) return gifts;

  // A card that is left out keeps its place.
  const listed = entries.flatMap((entry) => {
    const things = namer.thingsIn(entry, isOffer);
    return things.length > 0 ? things : [undefined];
  });
  const things = atMostChoices(listed).filter((thing) => thing !== undefined);
  const lacking = listOf([...namer.draft.unmodelled]);
  if (things.length === 0 && lacking) throw new InputError(`I have no numbers for ${lacking} in this version.`);
  if (things.length === 0)
    throw new InputError('What is on offer?', { suggestion: 'Name it, such as Carnage, Anger, Clash.' });

  const place = placeOfOffer(namer, things);
  const alternatives = things.map(
    (thing): Alternative => ({
      name: namer.nameOf(thing),
      id: idOf(thing),
      index: listed.indexOf(thing),
      changes: [{ kind: 'gain', thing }],
    }),
  );
  // An Ancient cannot be turned down.
  const maySkip = !(place && namer.game.hasAncients);
  return {
    place,
    givesPotions: things.some(({ kind }) => kind === 'potion'),
    rank(judge) {
      const all = maySkip ? [...alternatives, skipOf(judge, things)] : alternatives;
      return rankingOf(all.map((alternative) => judge.weigh(alternative)));
    },
  };
}
