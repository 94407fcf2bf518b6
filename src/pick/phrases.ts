// One outcome of an event, as it is typed: `lose 7 hp, gain Golden Idol`.
import { InputError, unlessRefused } from '../input/error.ts';
import { quote } from '../input/text.ts';
import { type CardAction, type Change, type GiftPool, times } from './change.ts';
import type { Namer } from './names.ts';

const MOST_REPEATS = 10;
const MOST_CHANGES = 20;
const ALL = 99_999;

type Verb = 'gain' | 'lose' | 'take' | 'choose' | CardAction;

const VERBS: Readonly<Record<Verb, string>> = {
  gain: String.raw`(?:gain|get|obtain|receive|add|heal|raise|increase|procure|become cursed(?: with)?|cursed with)\b|\+`,
  lose: String.raw`(?:lose|pay|spend|give(?: up)?|trade|lower|reduce|decrease)\b|[-−–]`,
  take: String.raw`take\b`,
  choose: String.raw`(?:choose|pick)\b`,
  remove: String.raw`(?:remove|purge)\b`,
  upgrade: String.raw`(?:upgrade|smith)\b`,
  transform: String.raw`transform\b`,
  duplicate: String.raw`(?:duplicate|copy)\b`,
};
const ANY_VERB = Object.values(VERBS).join('|');
const CARD_ACTIONS: readonly string[] = ['remove', 'upgrade', 'transform', 'duplicate'];
const COUNTS: Readonly<Record<string, number>> = { a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5 };

const NOTHING = /^(do nothing|nothing( happens)?|leave( it)?|skip( it)?|ignore( it)?|refuse|walk away|none)$/;
const FULL_HEAL = /^(heal (to (full|max)( hp| health)?|fully|all( (your )?hp)?)|full heal|fully heal)$/;
const GAMBLE = /^(\d{1,3}) ?% ?(?:chance(?: (?:of|to|for))?:?|:) *(.+)$/i;
const NUMBER = String.raw`(\d{1,5})(?: ?(?:-|to) ?(\d{1,5}))?`;
const AMOUNT = new RegExp(
  `^${NUMBER} ?(%)? ?(?:of )?(?:your )?(max(?:imum)? ?(?:hp|health)|hp|health|life|damage|dmg|gold|g)?$`,
);
/** `max hp +5` and `raise max hp by 5` say `+5 max hp` and `raise 5 max hp`. */
const AMOUNT_LAST = /^(?:(\w+) )??(?:your )?(max(?:imum)? ?hp|hp|gold) ?(?:by )?([-+])? ?(\d+%?)$/;
const UNNAMED =
  /^(?:(\d+|an?|one|two|three|four|five|all) )?(?:of )?(?:your )?(random )?(?:(common|uncommon|rare|boss) )?(?:(colou?rless)(?: cards?)?|(card|relic|potion|curse)s?)( reward)?(?: at random)?(?: (?:from|in|to) (?:your|the|my) deck)?$/;

function verbOf(phrase: string): { verb?: Verb; rest: string } {
  for (const [verb, pattern] of Object.entries(VERBS)) {
    const [word] = new RegExp(String.raw`^(?:${pattern})\s*`, 'i').exec(phrase) ?? [];
    if (word !== undefined) return { verb: verb as Verb, rest: phrase.slice(word.length) };
  }
  return { rest: phrase };
}

function amountChange(verb: Verb, rest: string, isHeal: boolean): Change | undefined {
  if (/^all( of)?( your| my)? gold$/.test(rest) && verb === 'lose') return { kind: 'gold', amount: -ALL };
  const [, least, most = least, percent, unit = isHeal ? 'hp' : ''] = AMOUNT.exec(rest) ?? [];
  if (least === undefined || !unit) return undefined;
  const isGold = unit.startsWith('g');
  const isLoss = verb === 'lose' || /^d/.test(unit) || (verb === 'take' && !isGold);
  const amount = (isLoss ? -1 : 1) * Math.round((Number(least) + Number(most)) / 2);
  if (isGold) return percent ? undefined : { kind: 'gold', amount };
  // `heal 25% of max hp` heals, and `lose 25% max hp` lowers the maximum.
  const isMax = unit.startsWith('max') && !isHeal;
  if (percent) return { kind: isMax ? 'maxHpShare' : 'hpShare', amount: amount / 100 };
  return { kind: isMax ? 'maxHp' : 'hp', amount };
}

function unnamedChanges(verb: Verb, rest: string): Change[] | undefined {
  const match = UNNAMED.exec(rest || 'card');
  if (!match) return undefined;
  const [, number = 'a', random, rarity, colorless, noun, reward] = match;
  const count = number === 'all' ? 1 : (COUNTS[number] ?? Number(number));
  if (count > MOST_REPEATS) throw new InputError(`I count at most ${MOST_REPEATS} of one thing in an outcome.`);
  const action = verb === 'lose' ? 'remove' : verb;
  if (CARD_ACTIONS.includes(action)) {
    if (noun !== 'card' || rarity) return undefined;
    const chosen = random || rest.endsWith('random') ? 'random' : 'best';
    return times(count, { kind: 'deck', action: action as CardAction, card: number === 'all' ? 'all' : chosen });
  }
  const pool: GiftPool = { of: colorless ? 'colorless' : (noun as GiftPool['of']), rarity };
  if (number === 'all' || (rarity === 'boss' && noun !== 'relic')) return undefined;
  const isChosen = (verb === 'choose' || reward !== undefined) && (pool.of === 'card' || pool.of === 'colorless');
  return times(count, { kind: isChosen ? 'reward' : 'random', pool });
}

function namedChanges(namer: Namer, verb: Verb, rest: string): Change[] {
  const things = namer.thingsIn(rest.replace(/^curse\W+|\s+(\(?curse\)?|(to|from) (your|the|my) deck)$/gi, ''));
  return things.map((thing): Change => {
    const action = verb === 'lose' ? 'remove' : verb;
    if (!CARD_ACTIONS.includes(action)) return { kind: 'gain', thing };
    if (thing.kind === 'card') return { kind: 'deck', action: action as CardAction, card: thing.card };
    if (action === 'remove') return { kind: 'lose', thing };
    throw new InputError(`I can't ${action} ${namer.nameOf(thing)}, which is no card.`);
  });
}

function notUnderstood(phrase: string): InputError {
  return new InputError(`I can't weigh ${quote(phrase)}.`, {
    word: phrase,
    suggestion: 'Say what it does, such as lose 7 hp, gain 75 gold, add Regret, remove a card or gain a random relic.',
  });
}

/** `Cloak and Dagger` is one name, so `and` parts two phrases only before a verb, a number or an article. */
const BETWEEN_PHRASES = new RegExp(
  String.raw`(?:,|\.\s|\s(?:then|but)\s|(?<!chance)\s(?:and|&|\+|for|to(?!\s\d))\s(?=${ANY_VERB}|\d|an?\s)|\s(?=[-+]\d+ ?[a-z]))(?![^(]*\))`,
  'i',
);

export function readOutcome(namer: Namer, text: string): Change[] {
  // A phrase with no verb has the one before it: `lose 7 hp and 20 gold`.
  let lastVerb: Verb = 'gain';
  function changesIn(phrase: string): Change[] {
    const [, chance, prize] = GAMBLE.exec(phrase) ?? [];
    if (Number(chance) > 100) throw notUnderstood(phrase);
    if (prize !== undefined) return [{ kind: 'gamble', chance: Number(chance) / 100, changes: changesIn(prize) }];
    const plain = phrase.toLowerCase();
    if (NOTHING.test(plain)) return [];
    if (FULL_HEAL.test(plain)) return [{ kind: 'hpShare', amount: 1 }];
    const [, word = '', unit, sign = '', number] = AMOUNT_LAST.exec(plain) ?? [];
    const { verb: said, rest } = verbOf(number ? `${sign || word} ${number} ${unit}`.trim() : phrase);
    const verb = said ?? lastVerb;
    lastVerb = verb;

    const amount = amountChange(verb, rest.toLowerCase(), plain.startsWith('heal'));
    if (amount) return [amount];
    const unnamed = unnamedChanges(verb, rest.toLowerCase());
    if (unnamed) return unnamed;
    if (/^\d+%?$/.test(rest)) throw notUnderstood(phrase);
    const named = said ? namedChanges(namer, verb, rest) : unlessRefused(() => namedChanges(namer, verb, rest));
    if (!named || (named.length === 0 && namer.draft.unmodelled.size === 0)) throw notUnderstood(phrase);
    return named;
  }
  // In a trade, what follows `for` is gained.
  const phrases = text.replace(new RegExp(String.raw`\sfor\s(?!${ANY_VERB})`, 'gi'), (found, at: number) =>
    /(chance|heal)$/i.test(text.slice(0, at)) ? ' ' : `, gain${found.slice(-1)}`,
  );
  const parts = phrases.split(BETWEEN_PHRASES).map((phrase) => phrase.replace(/^\s*(and|then)\s|[.!]$/gi, '').trim());
  if (parts.length > MOST_CHANGES) throw new InputError(`I count at most ${MOST_CHANGES} changes in an outcome.`);
  return parts.filter((phrase) => phrase !== '').flatMap(changesIn);
}

/** Whether this begins as an outcome does, and so is no list of names. */
export const looksLikeOutcome = (text: string): boolean => /^(gain|lose|heal|pay|obtain)\s|^take \d/i.test(text.trim());
