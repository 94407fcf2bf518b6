import { packRun } from '../../command-kit/carried-run.ts';
import { type Call, type FollowUp, type Form, withOptions } from '../../command-kit/reply.ts';
import type { RunState } from '../../forecast/run-state.ts';
import type { OwnedRelic } from '../../games/api/run-facts.ts';
import { ALL_GAMES } from '../../games/index.ts';
import type { RawOptions } from '../../input/error.ts';
import { capitalised } from '../../input/text.ts';
import type { PickAdvice } from '../../pick/advise.ts';
import { PICK_KINDS } from '../../pick/dilemma.ts';
import { cardsLost } from '../../pick/holdings.ts';
import type { Weighed } from '../../pick/judge.ts';
import { visibleRun } from '../../pick/situation.ts';
import { keptAfter } from '../../run/recall.ts';
import { fieldsFrom, onlyFields, type Run, type RunField } from '../../run/run.ts';
import { holdingsStamp } from '../../run/stamp.ts';
import { writeRunText } from '../../run/write-text.ts';
import { button } from '../buttons.ts';
import type { RunUse } from '../remembered.ts';

export const PICK_FORM: Form = {
  title: 'What should I take?',
  fields: [
    {
      option: 'cards',
      label: 'On offer',
      hint: 'Cards, relics, a stock with its prices, or one of fire, upgrade and remove',
      placeholder: 'Carnage, Shrug It Off+, Anger',
      input: 'paragraph',
    },
    { option: 'deck', label: 'Deck', placeholder: 'starter + Inflame - Strike', input: 'paragraph' },
    { option: 'relics', label: 'Relics', placeholder: 'Burning Blood, Vajra', input: 'line' },
    { option: 'hp', label: 'HP', placeholder: '60/80', input: 'line' },
    { option: 'file', label: 'Or a save', input: 'file' },
  ],
};

const USUAL_TRIES = 60;
const MOST_ENTRIES = 25;
const USED: readonly RunField[] = ['floor', 'hp', 'gold', 'deck', 'relics', 'potions', 'boss'];

/** The options of /run that turn `before` into `after`. A figure that the run does not know stays unknown. */
function editsOf({ namer: { names } }: PickAdvice, kept: Run, before: RunState, after: RunState): RawOptions {
  const [lost, gained] = [cardsLost(before, after), cardsLost(after, before)];
  const lacks = (relics: readonly OwnedRelic[], { id }: OwnedRelic): boolean => relics.every((each) => each.id !== id);
  const newRelics = after.relics.filter((relic) => !before.relics.includes(relic));
  const oldRelics = before.relics.filter((relic) => lacks(after.relics, relic));
  const slots = [...(after.potions ?? []).entries()].filter(([at, id]) => id !== before.potions?.[at]);
  const newPotions = slots.flatMap(([, id]) => id ?? []);
  const oldPotions = slots.flatMap(([at]) => before.potions?.[at] ?? []);
  const isHurtOrHealed = after.hp !== before.hp || after.maxHp !== before.maxHp;
  return {
    add: [...gained.map(names.card), ...newRelics.map(names.relic), ...newPotions.map(names.potion)].join(', '),
    remove: [...lost.map(names.card), ...oldRelics.map(names.relic), ...oldPotions.map(names.potion)].join(', '),
    hp: isHurtOrHealed && kept.hp !== undefined ? `${after.hp}/${after.maxHp}` : '',
    gold: after.gold !== before.gold && kept.gold !== undefined ? String(after.gold) : '',
  };
}

/** With `run` and `seen`, a press after that run has been replaced or has moved on is refused. */
function tookIt(advice: PickAdvice): FollowUp[] {
  const { recalled, setting, assumed, pick, parts, choices } = advice;
  const kept = keptAfter(recalled);
  if (!kept) return [];
  const whoseRun = {
    game: String(setting.game.id),
    character: setting.guessed.has('character') ? '' : setting.setup.character,
    seed: kept.seed ?? '',
    run: 'true',
    seen: holdingsStamp(recalled.write ? kept : recalled.run),
  };
  const call = { command: 'run', options: withOptions(whoseRun, {}) };
  const editsFor = ({ after }: Weighed): RawOptions =>
    after ? withOptions(editsOf(advice, kept, assumed.state, after), {}) : {};
  const changesRun = (options: RawOptions): boolean => Object.keys(options).length > 0;
  const others = parts.length > 1 ? choices : choices.filter((choice) => !parts.includes(choice));
  const entries = others
    .map((choice) => ({ label: capitalised(choice.name), options: editsFor(choice) }))
    .filter(({ options }) => changesRun(options))
    .slice(0, MOST_ENTRIES);
  return [
    ...(changesRun(editsFor(pick)) ? [button('I took it', call, editsFor(pick))] : []),
    ...(entries.length > 0 ? [{ kind: 'menu' as const, label: 'I took another', call, entries }] : []),
  ];
}

/** The same question about the run as it was, whoever presses it and whenever. */
function playItOut({ recalled, setting, assumed }: PickAdvice, { command, options }: Call): FollowUp {
  const asked = Object.entries(options).filter(([name]) => [...PICK_KINDS, 'private', 'run'].includes(name));
  const { version, character, ascension } = setting.setup;
  const run = { ...visibleRun(setting.game, recalled), game: setting.game.id, version, character, ascension };
  const pinned = { was: packRun(run), skill: assumed.state.skill, tries: String(USUAL_TRIES) };
  return button('Play it out', { command, options: Object.fromEntries(asked) }, pinned);
}

export function followUpsOf(advice: PickAdvice, call: Call): FollowUp[] {
  const { setting, assumed, contenders, trials } = advice;
  const isPlayed = 'tries' in call.options;
  const mayPlay = !isPlayed && trials.length > 0 && contenders.filter(({ death }) => death < 1).length > 1;
  const otherGames = setting.guessed.has('game') ? ALL_GAMES.filter((game) => game !== setting.game) : [];
  const asksDeck = assumed.fields.includes('deck') && !('was' in call.options);
  return [
    ...tookIt(advice),
    ...(mayPlay ? [playItOut(advice, call)] : []),
    ...(asksDeck ? [button('Give my deck', call, {}, PICK_FORM)] : []),
    ...otherGames.map(({ id, name }) => button(`It is ${name}`, call, { game: String(id) })),
  ];
}

export function runUseOf({ setting, told }: PickAdvice, call: Call): RunUse {
  const typed = onlyFields(told.run, fieldsFrom(told.run, 'typed'));
  const starts = told.run.deck && writeRunText(setting.game, { ...typed, character: setting.setup.character });
  return { call, used: USED, starts };
}
