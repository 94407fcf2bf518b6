// Which gift to take, laid over a reply of /neow.
import type { Reply } from '../../command-kit/reply.ts';
import { TOSS_UP } from '../../forecast/toss-up.ts';
import type { Taking } from '../../games/api/neow.ts';
import { capitalised, listOf } from '../../input/text.ts';
import type { GiftAdvice, RankedGift } from '../../neow/advice.ts';
import type { Taken } from '../../neow/contents.ts';
import type { NeowStart } from '../../neow/start.ts';
import { chanceText } from '../pick/verdict.ts';

/** A gap in worth under which strong players would often choose the other. */
const CLOSE = 1;
const LEAST_HP_TOLD = 1.5;

const namesOf = ({ gifts }: Taken): string => listOf(gifts.map(({ name }) => name));

function wayText({ remove = [], upgrade = [] }: Taking): string {
  const [first, second] = remove;
  if (upgrade.length > 0) return `upgrade ${listOf(upgrade)}`;
  return `give up ${first === second ? `two ${first}s` : listOf(remove.map((name) => `a ${name}`))}`;
}

/** What to do once the gift is taken. */
function stepsOf({ when, ways, taken = [] }: RankedGift): string[] {
  const chosen = taken.filter(({ isChosen }) => isChosen);
  return [
    ...(when ? [when.replace(/^Taking/, 'take')] : []),
    ...ways.map(wayText),
    ...chosen.map((each) => (each.gifts.length > 0 ? `choose ${namesOf(each)}` : 'skip the cards')),
  ];
}

const givenBy = ({ taken = [] }: RankedGift): string[] =>
  taken.filter(({ isChosen }) => !isChosen).flatMap(({ gifts }) => gifts.map(({ name }) => name));

/** Spire 1's options are phrases, such as `Remove a card`. */
const nameOf = ({ game }: NeowStart, { id, name }: RankedGift): string => (game.relics.get(id) ? name : `"${name}"`);

function giftText(start: NeowStart, gift: RankedGift): string {
  const given = givenBy(gift);
  const steps = stepsOf(gift);
  const holds = given.length > 0 ? ` (${listOf(given)})` : '';
  return `${nameOf(start, gift)}${holds}${steps.length > 0 ? `: ${steps.join(', then ')}` : ''}`;
}

function tossUpsOf({ ranked: [best, ...others] }: GiftAdvice): RankedGift[] {
  return others.filter(({ gain }) => best!.gain - gain < TOSS_UP);
}

function verdict(start: NeowStart, advice: GiftAdvice): string {
  const level = tossUpsOf(advice).map((gift) => nameOf(start, gift));
  const take = `Take ${giftText(start, advice.ranked[0]!)}.`;
  return level.length > 0 ? `${take} It is a toss-up with ${listOf(level)}.` : take;
}

function closeness(gap: number): string {
  if (gap < TOSS_UP) return 'a toss-up';
  return gap < CLOSE ? 'close' : 'well behind';
}

function reason(start: NeowStart, { ranked, saving }: GiftAdvice): string {
  const best = ranked[0]!;
  const [name, rival] = [best, ranked[1]!].map((gift) => nameOf(start, gift));
  const lead = best.gain - ranked[1]!.gain;
  const source = best.taken ? 'On this seed' : 'By the odds';
  if (best.hpSaved !== undefined) return `Its free fights save about ${best.hpSaved} HP.`;
  if (best.isAllKnown && saving.hp >= LEAST_HP_TOLD)
    return `It saves about ${Math.round(saving.hp)} HP against ${saving.fight}.`;
  if (best.luck >= TOSS_UP) return `${source}, ${name} holds more than it usually does.`;
  if (-ranked[1]!.luck > lead)
    return `${ranked[1]!.taken ? 'On this seed' : 'By the odds'}, ${rival} holds less than it usually does.`;
  return "No one fight decides it: by recorded players' choices, it is worth most over the whole run.";
}

function rankLines(start: NeowStart, { ranked }: GiftAdvice): string[] {
  return ranked.map((gift, rank) => {
    const standing = rank === 0 ? 'to win the run' : `(${closeness(ranked[0]!.gain - gift.gain)})`;
    return `${chanceText(gift.chance)} ${standing}: ${giftText(start, gift)}`;
  });
}

function doubts(start: NeowStart, { ranked }: GiftAdvice): string[] {
  const unpriced = ranked.filter(({ isCostUnknown }) => isCostUnknown).map((gift) => nameOf(start, gift));
  return [
    ...unpriced.map((name) => `You named no cost for ${name}, so I took the average one.`),
    ...(start.setup.players > 1 ? ['The pick is judged as in a solo run.'] : []),
  ];
}

function choiceData({ name, id, index, chance, cost, ways, taken = [] }: RankedGift): object {
  const lists = {
    take: taken.filter(({ isChosen }) => isChosen).flatMap(({ gifts }) => gifts.map((gift) => gift.id)),
    remove: ways.flatMap(({ remove = [] }) => remove),
    upgrade: ways.flatMap(({ upgrade = [] }) => upgrade),
  };
  const filled = Object.entries(lists).filter(([, list]) => list.length > 0);
  return { name, id, index, value: chance, ...(cost && { cost }), ...Object.fromEntries(filled) };
}

/** A player who `asked` for one question of the odds gets that first. */
export function withAdvice(reply: Reply, start: NeowStart, advice: GiftAdvice | undefined, asked: boolean): Reply {
  if (!advice) return reply;
  const section = { title: 'Which to take', lines: [reason(start, advice), ...rankLines(start, advice)] };
  const player = advice.skill === 'strong' ? 'a strong player' : 'an ordinary player';
  const note = `${capitalised(player)}'s chances, at ascension ${start.setup.ascension}.`;
  return {
    ...reply,
    headline: asked ? reply.headline : `${verdict(start, advice)} ${reply.headline}`,
    warnings: [...reply.warnings, ...doubts(start, advice)],
    sections: asked ? [...reply.sections, section] : [section, ...reply.sections],
    notes: [...reply.notes, note],
    data: { ...reply.data, choices: advice.ranked.map(choiceData), tossUp: tossUpsOf(advice).length > 0 },
  };
}
