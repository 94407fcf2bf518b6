import type { Picture, Section } from '../../command-kit/reply.ts';
import type { FirstFight, NeowOffer, Omen, PickResult, Prophecy } from '../../games/api/neow.ts';
import type { Named } from '../../input/names.ts';
import { capitalised, listOf } from '../../input/text.ts';

const namesOf = (things: readonly Named[]): string[] => things.map(({ name }) => name);
const sentence = (text: string): string => `${capitalised(text).replace(/\.$/, '')}.`;

function fightText({ gold, potion, cards }: FirstFight): string {
  return `${gold} gold, ${potion?.name ?? 'no potion'}; ${namesOf(cards).join(', ')}`;
}

export function offersLine({ offers }: Prophecy): string {
  const names = namesOf(offers);
  // An offer that is a phrase may hold a comma or an "and" of its own.
  const arePhrases = offers.some(({ cost }) => cost);
  return arePhrases ? `Neow offers: ${names.join('; ')}.` : `Neow offers ${listOf(names)}.`;
}

/** For a player whose platform is not known. */
export function pcOnlyWarnings({ offers, resultsPcOnly, omens }: Prophecy): string[] {
  const things = [
    ...(resultsPcOnly && offers.length > 0 ? ['what the gifts hold'] : []),
    ...(omens.some(({ pcOnly }) => pcOnly) ? ['the fights and bosses ahead'] : []),
  ];
  return things.length > 0 ? [`PC only: ${things.join(', and ')}. If you play elsewhere, give platform.`] : [];
}

export function offerSections({ offers }: Prophecy): Section[] {
  const firstTold = new Map<string, number>();
  const rewardLine = (fight: FirstFight, place: number): string => {
    const text = fightText(fight);
    const earlier = firstTold.get(text);
    if (earlier === undefined) firstTold.set(text, place);
    const again = earlier === place ? 'the same' : `as after ${earlier}`;
    return `First reward: ${earlier === undefined ? text : again}`;
  };
  const resultLines = ({ when, groups, firstFight, doubts }: PickResult, place: number): string[] => [
    ...(when ? [`${when}:`] : []),
    ...groups.map(({ label, gifts }) => `${label}: ${namesOf(gifts).join(', ')}`),
    ...(firstFight ? [rewardLine(firstFight, place)] : []),
    ...doubts,
  ];
  return offers.map(({ name, does, cost, results }, index) => ({
    title: `${index + 1}. ${name}`,
    lines: [
      sentence(does),
      ...(cost ? [`Cost: ${cost.name}`] : []),
      ...results.flatMap((result) => resultLines(result, index + 1)),
    ],
  }));
}

export function omenSections({ omens, offers }: Prophecy): Section[] {
  const line = ({ label, text }: Omen): string => `${label}: ${text}`;
  return omens.length > 0 ? [{ title: offers.length > 0 ? 'Further on' : undefined, lines: omens.map(line) }] : [];
}

function panelOf({ name, does, cost, results }: NeowOffer) {
  const rewardOf = ({ gold, potion, cards }: FirstFight) => [
    { name: `${gold} gold`, kind: 'plain' as const },
    potion ?? { name: 'No potion', kind: 'plain' as const },
    ...cards,
  ];
  return {
    name,
    does: sentence(does),
    cost: cost?.name,
    gives: results.flatMap(({ when, groups }) => [
      ...(when ? [{ label: when, things: [] }] : []),
      ...groups.map(({ label, gifts }) => ({ label, things: gifts })),
    ]),
    after: results.flatMap(({ when, firstFight }) =>
      firstFight ? [{ label: when ? `First reward, ${when}` : 'First reward', things: rewardOf(firstFight) }] : [],
    ),
  };
}

export async function offersPicture(prophecy: Prophecy, subtitle: string, marked: boolean): Promise<Picture> {
  const { drawOffers } = await import('../../render/offers.ts');
  const png = await drawOffers({
    title: 'What Neow really offers',
    subtitle: marked && prophecy.resultsPcOnly ? `${subtitle} · results: PC only` : subtitle,
    offers: prophecy.offers.map(panelOf),
  });
  return { name: 'neow.png', alt: `The offers side by side, with what each gives. ${offersLine(prophecy)}`, png };
}
