import type { Fight } from '../../combat/fight.ts';
import { reset } from '../../combat/piles.ts';
import type { Call, FollowUp, Form, FormField } from '../../command-kit/reply.ts';
import { withOptions } from '../../command-kit/reply.ts';
import { ALL_GAMES } from '../../games/index.ts';
import type { RawOptions } from '../../input/error.ts';
import { looksLikeGameFile } from '../../input/game-file-text.ts';
import { capitalised } from '../../input/text.ts';
import { GOALS, type Line } from '../../solver/line.ts';
import type { Position } from '../../turn/position.ts';
import { type PositionText, writePosition } from '../../turn/read/write.ts';
import type { Answer } from '../../turn/solve.ts';
import { button } from '../buttons.ts';
import { afterDraw, nextTurn } from './onward.ts';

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
function fieldsOf({ hpKnown, unmodelled }: Position, f: Fight, draw: boolean): PositionText {
  const fields = writePosition(f, { hp: hpKnown, draw });
  const { floor } = f.arena;
  return {
    ...fields,
    me: floor > 1 ? `${fields.me}, floor ${floor}` : fields.me,
    gear: [fields.gear, ...unmodelled].filter(Boolean).join(', '),
  };
}

function writtenCall(position: Position, typed: RawOptions, fields: RawOptions): Call {
  return { command: 'turn', options: withOptions(settingOptions(position, typed), fields) };
}

/** The piles with the whole deck in place of the draw pile, so that cards added to the hand come out of it. */
function pilesByDeck(position: Position, f: Fight): string {
  const { setting, fight, drawAssumed } = position;
  const { startingDeck } = setting.game.characters.get(setting.setup.character)!;
  const open = fieldsOf(position, f, false).piles;
  // A mere guess at the deck is left to be made, and admitted, again.
  if (drawAssumed && fight.draw.every(({ id, upgrades }) => upgrades === 0 && startingDeck.includes(id))) return open;
  const all = f.copy();
  all.draw = [...f.hand, ...f.draw, ...f.discard, ...f.exhaust].map(reset);
  const piles = fieldsOf(position, all, true).piles.replace(/^draw/, 'deck');
  return drawAssumed ? `${piles.split('\n')[0]}\n${open}`.trim() : piles;
}

function awaitingCards(position: Position, f: Fight): RawOptions {
  return { ...fieldsOf(position, f, false), piles: pilesByDeck(position, f), ...(f.hand.length === 0 && { hand: '' }) };
}

function onwardButtons(position: Position, typed: RawOptions, line: Line, whose: string): FollowUp[] {
  const onward = (label: string, f: Fight | undefined, form: Form): FollowUp[] =>
    f ? [button(label + whose, writtenCall(position, typed, awaitingCards(position, f)), {}, form)] : [];
  return [...onward('I drew…', afterDraw(line), DREW_FORM), ...onward('Next turn', nextTurn(line), NEXT_FORM)];
}

export function followUpsOf(answer: Answer, { options: typed, file }: Call): FollowUp[] {
  const { position, goal, method, best, otherWay, yours } = answer;
  const fields = fieldsOf(position, position.fight, true);
  const piles = position.drawAssumed ? pilesByDeck(position, position.fight) : fields.piles;
  const written = writtenCall(position, typed, { ...fields, piles, line: typed.line ?? '' });
  // A dump or a file may hold a name, so it is never kept.
  const dumped = file !== undefined || Object.values(typed).some(looksLikeGameFile);
  const again: Call = dumped ? written : { command: 'turn', options: typed };
  const { game, guessed } = position.setting;
  const otherGames = guessed.has('game') ? ALL_GAMES.filter((other) => other !== game) : [];
  const otherGoals = method === 'greedy' ? [] : GOALS.filter((other) => other !== goal);
  return [
    ...onwardButtons(position, typed, best, ''),
    ...(otherWay ? onwardButtons(position, typed, otherWay, otherWay.potions[0] ? ' (potion)' : ' (no potion)') : []),
    ...(yours ? onwardButtons(position, typed, yours.line, ' (my line)') : []),
    button('Edit', written, {}, TURN_FORM),
    button('Score my line', again, {}, LINE_FORM),
    ...otherGoals.map((other) => button(capitalised(other), again, { goal: other })),
    method === 'greedy' ? button('Best line', again, { method: '' }) : button('Greedy', again, { method: 'greedy' }),
    ...otherGames.map(({ id, name }) => button(`It is ${name}`, again, { game: String(id) })),
  ];
}
