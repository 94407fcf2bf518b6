// Which question a picture asks. A command that was named takes from any screen what it can use.
import { GAMES } from '../games/index.ts';
import type { RawOptions } from '../input/error.ts';
import { countOf, listOf } from '../input/text.ts';
import { PICK_KINDS } from '../pick/dilemma.ts';
import { actAhead, actOf } from '../run/act.ts';
import { onlyFields, type Run, type RunField } from '../run/run.ts';
import { writeRunText } from '../run/write-text.ts';
import type { ScreenKind } from '../screen/reading.ts';
import type { Identity } from './identity.ts';
import type { CoachPlan } from './plan.ts';
import { planDeck } from './plan-deck.ts';
import { planFight, suspectsIn } from './plan-fight.ts';
import { offersOn, planNeow } from './plan-neow.ts';
import type { Coached, CoachQuery } from './query.ts';
import type { Sighting } from './sighting.ts';

const COMMAND_FOR: Readonly<Record<ScreenKind, Coached>> = {
  reward: 'pick',
  relics: 'pick',
  shop: 'pick',
  rest: 'pick',
  event: 'pick',
  neow: 'neow',
  map: 'route',
  combat: 'turn',
  deck: 'run',
  other: 'run',
};

/** With one of these typed, the picture only describes the run. */
const OWN_QUESTION: Readonly<Record<Coached, readonly string[]>> = {
  pick: PICK_KINDS,
  route: ['seed', 'map'],
  neow: ['seed'],
  turn: ['state'],
  fight: ['encounter'],
  run: [],
};

const SETUP: readonly RunField[] = ['game', 'version', 'character', 'ascension'];

function optionsOf(run: Run, fields: readonly RunField[]): RawOptions {
  // A crop that fits both games still has its numbers.
  const { game, ...options } = writeRunText(GAMES[run.game ?? 1], onlyFields(run, fields));
  return run.game && fields.includes('game') ? { game: game!, ...options } : options;
}

function planShop({ cards = [], prices = [], unreadCards = 0 }: Sighting, facts: RawOptions): CoachPlan {
  const unpriced = cards.filter((_, at) => !prices[at]);
  const stock = cards.map((card, at) => (prices[at] ? `${card} ${prices[at]}` : card));
  const missing = [
    ...(unreadCards > 0 ? [countOf(unreadCards, 'card')] : []),
    ...unpriced.map((card) => `${card}'s price`),
  ];
  const isBlank = unpriced.length === cards.length;
  return {
    command: 'pick',
    options: { ...facts, shop: stock.filter((entry) => isBlank || !unpriced.includes(entry)).join(', ') },
    restsOn: ['cards', 'gold', 'hp'],
    lacking: isBlank ? `I couldn't read the ${cards.length > 0 ? 'prices' : 'stock'}.` : undefined,
    warnings: [`Add with Edit what I can't read: ${listOf([...missing, 'relics', 'potions', 'the removal'])}.`],
  };
}

function planPick(seen: Sighting, facts: RawOptions): CoachPlan {
  const { screen, cards = [], unreadCards = 0 } = seen;
  const plan = (options: RawOptions, lacking?: string): CoachPlan => ({
    command: 'pick',
    options: { ...facts, ...options },
    restsOn: ['cards', 'relics', 'hp'],
    lacking,
  });
  if (screen === 'shop') return planShop(seen, facts);
  if (screen === 'rest') return plan({ fire: 'true' });
  if (screen === 'event') return plan({ changes: '' }, "I can't read an event's choices.");
  if (screen === 'relics' || screen === 'neow') {
    const offers = offersOn(seen);
    return plan({ offer: offers.join(', ') }, offers.length < 2 ? "I couldn't read the offers." : undefined);
  }
  if (screen !== 'reward') return plan({ cards: '' }, 'I see nothing on offer there.');
  const missing = cards.length === 0 ? 'the cards' : unreadCards > 0 && countOf(unreadCards, 'card');
  return plan({ cards: cards.join(', ') }, missing ? `I couldn't read ${missing}.` : undefined);
}

/** On a boss's floor, the map that matters is the next act's. */
function placeOn(run: Run): RawOptions {
  if (!run.game || !run.floor) return { from: 'start' };
  const ahead = actAhead(GAMES[run.game], run);
  if (ahead !== actOf(GAMES[run.game], run)) return { act: `${ahead}`, from: 'start' };
  return { from: run.rooms?.length ? run.rooms.join(' ') : `${run.floor}` };
}

function planRoute({ seen, run, told }: Identity, facts: RawOptions): CoachPlan {
  const { floor: _, ...vitals } = facts;
  const seed = run.seed ?? seen.seed ?? '';
  const taken = run.floor ? `floor ${run.floor} from your run` : 'it as the start';
  return {
    command: 'route',
    options: { ...vitals, seed, ...placeOn(run) },
    restsOn: ['seed', 'ascension', 'floor', 'hp', 'gold'],
    lacking: seed ? undefined : "I couldn't read the seed, and the map comes from that.",
    warnings: told.floor === undefined ? [`I read no floor, so I took ${taken}.`] : [],
  };
}

function planFor(command: Coached, identity: Identity, typed: RawOptions): CoachPlan {
  const { seen, told, run } = identity;
  const setup = optionsOf(run, SETUP);
  const facts = { ...setup, ...optionsOf(told, ['hp', 'maxHp', 'gold', 'floor']) };
  const described: CoachPlan = { command, options: command === 'neow' ? setup : facts, restsOn: ['hp'] };
  if (command === 'run') {
    const whole = { ...facts, ...optionsOf(told, ['seed']) };
    const isDeck = seen.screen === 'deck';
    return isDeck ? planDeck(identity, whole) : { command, options: whole, restsOn: ['hp', 'gold', 'floor', 'seed'] };
  }
  if (seen.screen === 'deck' && command !== 'neow' && command !== 'route') {
    const deck = planDeck(identity, facts);
    return deck.lacking ? deck : { ...deck, command };
  }
  if (OWN_QUESTION[command].some((name) => name in typed)) return described;
  if (command === 'pick') return planPick(seen, facts);
  if (command === 'route') return planRoute(identity, facts);
  if (command === 'neow') return planNeow(seen, run, setup);
  if (seen.screen !== 'combat') return described;
  if (command === 'turn') return planFight(seen, run, setup, typed);
  const [encounter, rival] = new Set(suspectsIn(seen, run).map((suspect) => suspect.encounter.name));
  const lacking = encounter && !rival ? undefined : "I can't tell which fight that is.";
  return { ...described, options: { ...facts, encounter: lacking ? '' : encounter! }, lacking };
}

export function commandFor({ screen = 'other', seed }: Sighting): Coached {
  // With no seed, the offers are weighed as any others are.
  return screen === 'neow' && !seed ? 'pick' : COMMAND_FOR[screen];
}

/** What was typed wins over the picture. */
export function planScreen(identity: Identity, { command, options: typed, passedOver }: CoachQuery): CoachPlan {
  const plan = planFor(command, identity, typed);
  if (plan.command !== command) return plan;
  const isRetyped = 'deck' in typed && 'deck' in plan.options;
  const options = { ...plan.options, ...typed };
  return isRetyped ? { command, options, restsOn: [], passedOver } : { ...plan, options, passedOver };
}
