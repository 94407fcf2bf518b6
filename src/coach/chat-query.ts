// Which question a sentence of chat asks.
import { ALL_GAMES } from '../games/index.ts';
import { isAsking, isTalk } from '../input/talk.ts';
import { unfence } from '../input/text.ts';
import { isExactForm } from '../map/map-text.ts';
import { readPaths } from '../map/path-list.ts';
import { looksLikeOutcome } from '../pick/phrases.ts';
import { findSeed } from '../run/seed-text.ts';
import { Chat } from './chat.ts';
import type { Mention, Mentions } from './mentions.ts';
import { asking, type Coached, type CoachQuery } from './query.ts';

/** No reward offers more. */
const MOST_ON_OFFER = 6;

const IN_FIGHT =
  /\b(attack(s|ing)?|atk|dmg|damage|hit(s|ting)|incoming)\D{0,9}\d|\d ?(dmg|incoming|energy|e)\b|\b(attacking|buffing|debuffing|sleeping|lethal|hand|energy \d)\b/i;
const CAN_BEAT = /\b(can|could|ready|beat|fight|take on|kill|survive|handle|chances?|odds)\b/i;
const AT_FIRE =
  /\b(rest|heal|sleep)\b.*\b(smith|upgrade)\b|\b(smith|upgrade)\b.*\b(rest|heal|sleep)\b|\b(camp ?fire|bonfire|rest site|should i (rest|heal))\b|^(fire|rest)\W*$/is;
const FIRE_WORD = /^(boss|rest|heal|sleep|smith|upgrade|camp|campfire|bonfire|fire|site|a|card)$/i;
const WORK_WORD = /^(upgrade|smith|remove|removal|purge|cut|card|a|deck|from|first)$/i;
const PRICE_IN_GOLD = /(?<=[\p{L}+]{3}:? )(?<!\b(?:have|got|with|and|has|only) )(\d{2,3}) ?g(?:old)?\b/giu;
const SHOP_OPENING = /^\D*\b(shop|buy|merchant|sells)\b( has| is)?[\s:?,]*/i;
const TOOK = /^\W*(?:i )?(?:just )?(?:took|picked|got|bought|added)\s+([^?]+)$/i;

const ofKind = ({ names }: Mentions, ...kinds: Mention['kind'][]): Mention[] =>
  names.filter(({ kind }) => kinds.includes(kind));
const [ANY_WORD, NO_WORD] = [/./, /^$/];
const listed = (names: readonly Mention[]): string => names.map(({ text }) => text).join(', ');

function asPosition({ whole, words, remarks, mentions }: Chat): CoachQuery | undefined {
  const hasCards = ofKind(mentions, 'card').length > 0;
  const hasWoundedEnemy = ofKind(mentions, 'enemy').some(({ next }) => /^\d/.test(next));
  if (looksLikeOutcome(words) || !hasCards) return undefined;
  return IN_FIGHT.test(remarks) || hasWoundedEnemy ? asking('turn', whole) : undefined;
}

function asMap({ whole, words, mentions }: Chat): CoachQuery | undefined {
  if (ofKind(mentions, 'card', 'item').length > 1) return undefined;
  const rooms = readPaths(words)?.flat() ?? [];
  return isExactForm(unfence(whole)) || rooms.length > 2 ? asking('route', whole) : undefined;
}

function asFire(chat: Chat): CoachQuery | undefined {
  if (!AT_FIRE.test(chat.remarks) || looksLikeOutcome(chat.words)) return undefined;
  const bosses = ofKind(chat.mentions, 'enemy');
  return withBoss(chat.ask('pick', '', { fire: 'true' }, FIRE_WORD, ofKind(chat.mentions, 'item')), bosses);
}

function withBoss(query: CoachQuery, enemies: readonly Mention[]): CoachQuery {
  const boss = enemies.find(({ text }) => ALL_GAMES.some(({ bossNames }) => bossNames.exact(text).length > 0));
  const others = enemies.filter((enemy) => enemy !== boss);
  const passedOver = [query.passedOver, listed(others)].filter(Boolean).join(' ') || undefined;
  return { ...query, options: { ...query.options, ...(boss && { boss: boss.text }) }, passedOver };
}

function asDeckWork(chat: Chat): CoachQuery | undefined {
  const [, upgrade, remove] = /\b(upgrade|smith)\b|\b(remove|purge|cut)\b/i.exec(chat.remarks) ?? [];
  if (!(upgrade ?? remove) || /\d\d/.test(chat.words) || ofKind(chat.mentions, 'gift').length > 1) return undefined;
  const cards = listed(ofKind(chat.mentions, 'card'));
  return chat.ask('pick', cards, { [upgrade ? 'upgrade' : 'remove']: 'true' }, WORK_WORD);
}

function asShop(chat: Chat): CoachQuery | undefined {
  const { sentence, mentions } = chat;
  const hasWares = ofKind(mentions, 'card', 'item').length > 0;
  if (!hasWares || looksLikeOutcome(sentence) || ofKind(mentions, 'gift').length > 1) return undefined;
  // A price may be typed as `78 gold`, which is then not the player's.
  const priced = chat.withSentence(sentence.replace(PRICE_IN_GOLD, '$1'));
  if (!/\b\d{2,3}\b/.test(priced.words)) return undefined;
  const stock = priced.words
    .replace(SHOP_OPENING, '')
    .split(/[,;\n]|[.?!](?=\s|$)/)
    .filter((entry) => entry.split(/\s+/).some((word) => word && !isTalk(word) && !/^(buy|shop)$/i.test(word)));
  return priced.ask('pick', '', { shop: stock.join(',') }, ANY_WORD);
}

function asNews(chat: Chat): CoachQuery | undefined {
  const things = ofKind(chat.mentions, 'card', 'item');
  const isOffer = /\b(or|offered)\b/i.test(chat.words) || things.length > 2;
  const gains = TOOK.exec(chat.words)?.[1];
  if (gains && things.length > 0 && !isOffer) return chat.ask('run', gains, {}, ANY_WORD);
  const isDeck =
    things.length > MOST_ON_OFFER || /\bstarter\b|\b(x ?[2-9]|[2-9] ?x)\b|\b[3-9] (strike|defend)/i.test(chat.words);
  if (!isDeck || things.length === 0 || ofKind(chat.mentions, 'enemy').length > 0) return undefined;
  return chat.ask('run', '', { deck: chat.words.replace(/^.*\bdeck( is)?\b:?/is, '') }, ANY_WORD);
}

function asFight(chat: Chat): CoachQuery | undefined {
  const enemies = ofKind(chat.mentions, 'enemy');
  const things = ofKind(chat.mentions, 'card', 'item');
  const group = /\b(?:the )?(?:boss|elites?)\b/i.exec(chat.words)?.[0];
  const isAsked = CAN_BEAT.test(chat.remarks);
  if (enemies.length === 0 && !(group && isAsked)) return undefined;
  if (things.length > 0 && !/\b(beat|take on|ready)\b/i.test(chat.remarks)) return undefined;
  const deck = /\bwith\b(.*)/is.exec(chat.words)?.[1]?.replace(/\?/g, '');
  const hasDeck = deck !== undefined && (things.length > 0 || /starter/i.test(deck));
  const text = `${listed(enemies) || group}`;
  const used = hasDeck ? ANY_WORD : new RegExp(`${CAN_BEAT.source}|^(boss|elites?|deck|against)$`, 'i');
  const method = /(?<!\S)(method|tries):/i.test(chat.whole) ? '' : 'forecast';
  return chat.ask('fight', text, { method, deck: hasDeck ? deck : '' }, used, hasDeck ? [] : things);
}

function asOffer(chat: Chat): CoachQuery | undefined {
  const { whole, words, mentions } = chat;
  const isAtNeow = ofKind(mentions, 'gift').length > 1 && !words.includes(';');
  if (isAtNeow) return chat.ask('pick', '', { offer: words.replace(/^\W*neow\W*/i, '') }, ANY_WORD);
  if (looksLikeOutcome(words)) return asking('pick', whole);
  const things = ofKind(mentions, 'card', 'item');
  // A lone name in a sentence is likelier an ordinary word, such as Anger or Reboot.
  if (things.length === 0 || mentions.others.length > 2 * things.length) return undefined;
  const isBareList = words.split(/[,;\n]/).length >= things.length && !words.split(/\s+/).some(isAsking);
  const enemies = ofKind(mentions, 'enemy');
  // An entry that is no name is left for /pick to ask about.
  if (isBareList && enemies.length === 0 && /[,;\n]/.test(words) && mentions.others.length < 3)
    return chat.ask('pick', words, {}, ANY_WORD);
  return withBoss(chat.ask('pick', listed(things), {}, /^(skip|cards?|relics?|reward|boss|a|from|offered)$/i), enemies);
}

function asSeed({ whole, sentence, words, remarks, mentions }: Chat): CoachQuery | undefined {
  const isOneWord = /^[A-Z\d]{3,13}$/.test(words) && mentions.names.length === 0 && !isTalk(words);
  const found = findSeed(sentence);
  const isName = found !== undefined && mentions.names.some(({ text }) => text === found.seed);
  if (!isOneWord && (!found || (isName && !/\bseed\b/i.test(whole)))) return undefined;
  return asking(/\bneow/i.test(remarks) ? 'neow' : 'route', whole);
}

/** A question that the remembered run fills in, or news of that run. */
function asBare(chat: Chat): CoachQuery | undefined {
  const { whole, words, mentions } = chat;
  if (/\bneow/i.test(words)) return chat.ask('neow', '', {}, NO_WORD, mentions.names);
  if (/\b(route|path|map|which way|where)\b/i.test(words)) return chat.ask('route', '', {}, NO_WORD, mentions.names);
  const isOnlyFacts = /\d|:/.test(whole) && mentions.names.length + mentions.others.length === 0;
  return isOnlyFacts ? chat.ask('run', '', {}, ANY_WORD) : undefined;
}

/** From the surest sign to the weakest. */
const READINGS = [asPosition, asFire, asMap, asSeed, asShop, asDeckWork, asFight, asNews, asOffer, asBare];

export function queryOfChat(text: string): CoachQuery | undefined {
  const chat = new Chat(text.replace(/^\s*(cards|shop):/i, ''));
  for (const reading of READINGS) {
    const query = reading(chat);
    if (query) return query;
  }
  return undefined;
}

/** Words that come with a picture are mostly talk, so only what they say of the run and their labelled parts count. */
export function queryBeside(text: string, command: Coached): CoachQuery {
  const chat = new Chat(text);
  const asked = asFire(chat) ?? asDeckWork(chat) ?? asFight(chat);
  const isOwnQuestion = asked && command !== 'turn' && (command !== 'route' || asked.command === 'pick');
  return isOwnQuestion ? asked : chat.ask(command, '', {}, NO_WORD, chat.mentions.names);
}
