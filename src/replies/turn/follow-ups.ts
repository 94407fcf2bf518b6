import type { Fight } from '../../combat/fight.ts';
import { reset } from '../../combat/piles.ts';
import type { Call, FollowUp, Form, FormField } from '../../command-kit/reply.ts';
import { withOptions } from '../../command-kit/reply.ts';
import { COMBAT_GAMES } from '../../games/combat-games.ts';
import { ALL_GAMES } from '../../games/index.ts';
import type { RawOptions } from '../../input/error.ts';
import { looksLikeGameFile } from '../../input/game-file-text.ts';
import { capitalised } from '../../input/text.ts';
import { cardOf } from '../../run/deck-card.ts';
import { fieldsFrom } from '../../run/run.ts';
import { writeCard } from '../../run/text/cards.ts';
import { GOALS, type Line } from '../../solver/line.ts';
import { goldGained } from '../../turn/onward.ts';
import type { Position } from '../../turn/position.ts';
import { writeAssumed } from '../../turn/read/guesses.ts';
import { type PositionText, writePosition } from '../../turn/read/write.ts';
import type { Answer } from '../../turn/solve.ts';
import { button } from '../buttons.ts';
import type { RunUse } from '../remembered.ts';
import { carryButton } from './carry.ts';
import { isSure } from './words.ts';

const field = (option: string, label: string, placeholder: string, hint?: string): FormField => ({
  option,
  label,
  placeholder,
  hint,
  input: 'paragraph',
});

function formOf(title: string, handHint?: string, enemiesHint = 'One on each line, with its intent'): Form {
  return {
    title,
    fields: [
      field('hand', 'Hand', 'Bash+, Strike x2, Defend', handHint),
      field('enemies', 'Enemies', 'Jaw Worm 40/44, block 6, attack 11', enemiesHint),
      field('me', 'Me', '34/80 hp, 3 energy, Strength 2', 'HP, energy, block, powers and orbs'),
      field('gear', 'Relics and potions', 'Vajra, Pen Nib 9, Fire Potion'),
      field('piles', 'Piles', 'draw: Strike x3, Defend\ndiscard: Bash', 'Only matters if you can draw'),
    ],
  };
}

export const TURN_FORM: Form = formOf('What should I play?');
const DREW_FORM = formOf('What did you draw?', 'Add the new cards, and take out any that you discarded');
const NEXT_FORM = formOf('Next turn', 'Add your new hand', 'Add the new intents, and check the HP');
const LINE_FORM: Form = {
  title: 'Score my line',
  fields: [field('line', 'Your plays, in order', 'Bash > 1, Survivor [Strike]', '> 2 aims at the second enemy')],
};

/** The options that a written position leaves unsaid. What was a guess stays one. */
function settingOptions({ setting: { game, setup, guessed } }: Position, typed: RawOptions): RawOptions {
  const known = { game: game.id, version: setup.version, character: setup.character, ascension: setup.ascension };
  const said = Object.entries(known).filter(([name]) => !guessed.has(name as keyof typeof known));
  const kept = ['goal', 'method', 'private'].map((name) => [name, typed[name]]);
  return Object.fromEntries([...said, ...kept].map(([name, value]) => [name, String(value ?? '')]));
}

/** The form's fields, with what is not counted kept among the relics, so that the warning stays. */
function fieldsOf({ hpKnown, unmodelled, setting }: Position, f: Fight, draw: boolean): PositionText {
  const fields = writePosition(f, { hp: hpKnown, draw });
  const { floor } = f.arena;
  // A card's name would be read as one more in the hand.
  const uncounted = unmodelled.filter((name) => setting.game.cards.exact(name).length === 0);
  return {
    ...fields,
    me: floor > 1 ? `${fields.me}, floor ${floor}` : fields.me,
    gear: [fields.gear, ...uncounted].filter(Boolean).join(', '),
  };
}

/** Marks a call as a button's, so that it neither draws on the remembered run nor moves it. */
function whatIfOptions(position: Position, f: Fight): RawOptions {
  const { setting, recall } = position;
  const isOwnRun = recall.standing === 'same' || recall.standing === 'none';
  return { assumed: writeAssumed(COMBAT_GAMES[setting.game.id], position, f), run: isOwnRun ? '' : 'false' };
}

function writtenCall(position: Position, typed: RawOptions, f: Fight, fields: RawOptions): Call {
  const { gold } = position.recall.run;
  const purse = gold === undefined ? '' : String(Math.max(0, gold + goldGained(f)));
  const options = { ...fields, gold: purse, ...whatIfOptions(position, f) };
  return { command: 'turn', options: withOptions(settingOptions(position, typed), options) };
}

/** The piles with the whole deck in place of the draw pile, so that cards added to the hand come out of it. */
function pilesByDeck(position: Position, f: Fight): string {
  const { setting, fight, drawAssumed, unseen } = position;
  const { startingDeck } = setting.game.characters.get(setting.setup.character)!;
  const open = fieldsOf(position, f, false).piles;
  // A mere guess at the deck is left to be made, and admitted, again.
  if (unseen && fight.draw.every(({ id, upgrades }) => upgrades === 0 && startingDeck.includes(id))) return open;
  const all = f.copy();
  all.draw = [...f.hand, ...f.draw, ...f.discard, ...f.exhaust].map(reset);
  const piles = fieldsOf(position, all, true).piles.replace(/^draw/, 'deck');
  return drawAssumed ? `${piles.split('\n')[0]}\n${open}`.trim() : piles;
}

function awaitingCards(position: Position, f: Fight): RawOptions {
  return { ...fieldsOf(position, f, false), piles: pilesByDeck(position, f), ...(f.hand.length === 0 && { hand: '' }) };
}

function onwardButtons({ position, onward }: Answer, typed: RawOptions, line: Line, whose: string): FollowUp[] {
  const { drawn, next, won } = onward.get(line)!;
  const opening = (label: string, f: Fight | undefined, form: Form): FollowUp[] =>
    f ? [button(label + whose, writtenCall(position, typed, f, awaitingCards(position, f)), {}, form)] : [];
  return [
    ...(won ? carryButton(position, won, line.certain, whose) : []),
    ...opening('I drew…', drawn, DREW_FORM),
    ...opening('Next turn', next, NEXT_FORM),
  ];
}

/** The whole position as text, which asks the same of anyone. */
function asWritten(position: Position, typed: RawOptions): Call {
  const { fight, drawAssumed } = position;
  const fields = fieldsOf(position, fight, true);
  const piles = drawAssumed ? pilesByDeck(position, fight) : fields.piles;
  return writtenCall(position, typed, fight, { ...fields, piles, line: typed.line ?? '' });
}

/** The call as it was made. A dump or a file may hold a name, so only a save that has been cut down is ever kept. */
function asTyped({ save }: Position, { options, file }: Call): Call | undefined {
  const pastes = Object.keys(options).filter((name) => looksLikeGameFile(options[name]!));
  if (pastes.length + Number(file !== undefined) > Number(save !== undefined)) return undefined;
  const withoutSave = withOptions(options, Object.fromEntries(pastes.map((name) => [name, ''])));
  return { command: 'turn', options: withoutSave, ...(save && { file: save }) };
}

/** The options of /run that start the run of this position. */
function startingOptions(position: Position, typed: RawOptions): RawOptions | undefined {
  const { save, fight, recall, setting } = position;
  const { deck, relics = [], hp, maxHp } = recall.run;
  if (save) return {};
  if (!deck || typed.assumed !== undefined || setting.guessed.has('game')) return undefined;
  const { content, character } = fight.arena;
  const cards = deck.flatMap((card) => cardOf(content, card) ?? []);
  return {
    ...settingOptions(position, {}),
    deck: cards.map((card) => writeCard(content, character, card, false)).join(', '),
    relics: relics.map(({ id }) => content.relics.nameOf(id)).join(', '),
    potions: fight.potions.map((potion) => potion?.name ?? 'empty').join(', '),
    hp: [hp, maxHp].filter(Boolean).join('/'),
  };
}

export function runUseOf(position: Position, call: Call): RunUse {
  const again = asTyped(position, call) ?? asWritten(position, call.options);
  return { call: again, used: position.used, starts: startingOptions(position, call.options) };
}

export function followUpsOf(answer: Answer, call: Call): FollowUp[] {
  const { position, goal, method, harder, best, otherWay, yours } = answer;
  const { setting, recall, save, fight, fitsBothGames } = position;
  // Only the button that says so asks for a longer look.
  const typed = withOptions(call.options, { think: '' });
  const written = asWritten(position, typed);
  const original = asTyped(position, { ...call, options: typed });
  // A guest who presses a button has no access to the run that filled this position in.
  const standsAlone = original && !save && fieldsFrom(recall.run, 'remembered').length === 0;
  const again = standsAlone ? { ...original, options: withOptions(typed, whatIfOptions(position, fight)) } : written;
  const otherGames = fitsBothGames ? ALL_GAMES.filter((other) => other !== setting.game) : [];
  const otherGoals = method === 'greedy' ? [] : GOALS.filter((other) => other !== goal);
  const mayChange = method === 'best' && !harder && !isSure(best.win);
  return [
    ...onwardButtons(answer, typed, best, ''),
    // A wrong guess at the game spoils the whole answer.
    ...otherGames.map(({ id, name }) => button(`It is ${name}`, original ?? written, { game: String(id) })),
    button('Edit', written, {}, TURN_FORM),
    ...(yours && yours.line !== best ? onwardButtons(answer, typed, yours.line, ' (my line)') : []),
    button('Score my line', again, {}, LINE_FORM),
    // A question such as "can I block?" sets the goal, and is not kept in a written position.
    ...(mayChange ? [button('Think harder', again, { think: 'harder', goal })] : []),
    ...(otherWay ? onwardButtons(answer, typed, otherWay, otherWay.potions[0] ? ' (potion)' : ' (no potion)') : []),
    ...otherGoals.map((other) => button(capitalised(other), again, { goal: other })),
    method === 'greedy' ? button('Best line', again, { method: '' }) : button('Greedy', again, { method: 'greedy' }),
  ];
}
