import { type Call, type FollowUp, type Form, withOptions } from '../../command-kit/reply.ts';
import type { Matchups } from '../../fight/read.ts';
import type { GameId } from '../../games/api/game.ts';
import { ALL_GAMES } from '../../games/index.ts';
import type { RawOptions } from '../../input/error.ts';
import { fieldsFrom, onlyFields, type RunField } from '../../run/run.ts';
import { writeRunText } from '../../run/write-text.ts';
import type { Method } from '../../solver/players.ts';
import { button } from '../buttons.ts';
import type { RunUse } from '../remembered.ts';

export const FIGHT_FORM: Form = {
  title: 'Play a fight',
  fields: [
    { option: 'encounter', label: 'Encounter', placeholder: 'Gremlin Nob', input: 'line' },
    { option: 'deck', label: 'Deck', placeholder: 'Strike x5, Defend x4, Bash+, Inflame', input: 'paragraph' },
    { option: 'gear', label: 'Relics and potions', placeholder: 'Burning Blood, Fire Potion', input: 'paragraph' },
    { option: 'hp', label: 'HP', placeholder: '60/80', input: 'line' },
    { option: 'file', label: 'Or a save', input: 'file' },
  ],
};

const BROUGHT: readonly RunField[] = ['version', 'character', 'ascension', 'hp', 'maxHp', 'deck', 'relics', 'potions'];

/** Options for what the answer took from memory. Relics and potions go where the form shows them. */
function rememberedOptions(matchups: Matchups): RawOptions {
  const { setting, told, recalled, choice } = matchups;
  const { run, standing } = recalled;
  if (standing !== 'same') return {};
  const remembered = fieldsFrom(onlyFields(run, BROUGHT), 'remembered');
  const written = (fields: readonly RunField[]): RawOptions => writeRunText(setting.game, onlyFields(run, fields));
  const { deck = '', relics, potions } = written(BROUGHT);
  const hp = `${matchups.run.hp}/${matchups.run.maxHp}`;
  const joinsRelics = run.relics?.length !== told.run.relics?.length;
  const gear = [run.relics?.length === 0 ? 'no relics' : relics, run.potions?.length ? potions : undefined];
  return {
    ...written(remembered.filter((field) => ['version', 'character', 'ascension'].includes(field))),
    ...(remembered.includes('deck') && { deck }),
    ...((remembered.includes('hp') || remembered.includes('maxHp')) && { hp }),
    ...((joinsRelics || remembered.includes('relics') || remembered.includes('potions')) && {
      gear: gear.filter((list) => list !== undefined).join(', '),
      relics: '',
      potions: '',
    }),
    ...(choice.byRun && { encounter: choice.spelt.join(', ') }),
  };
}

function otherGames(guessed: GameId, call: Call): FollowUp[] {
  const others = ALL_GAMES.filter(({ id }) => id !== guessed);
  return others.map(({ id, name }) => button(`It is ${name}`, call, { game: String(id) }));
}

/** `asked` about the run as it was, whoever presses it and whenever. It leaves the remembered run alone. */
function pinnedCall(matchups: Matchups, asked: Call): Call {
  const pinned = { ...rememberedOptions(matchups), game: String(matchups.setting.game.id), run: 'false' };
  return { ...asked, options: withOptions(asked.options, pinned) };
}

function otherFights({ setting, fights, told }: Matchups, call: Call): FollowUp[] {
  const { act, area } = fights[0]!.encounter;
  const others = told.encounters.entries.filter((other) => other.act === act && other.area === area && !other.event);
  const hardFirst = ['elite', 'boss', 'monster'].flatMap((room) => others.filter((other) => other.room === room));
  return [
    ...(told.isGuess ? otherGames(setting.game.id, call) : []),
    {
      kind: 'menu',
      label: `Another fight of ${area ?? `act ${act}`}`,
      call,
      entries: hardFirst.map(({ name }) => ({ label: name, options: { encounter: name } })),
    },
  ];
}

function otherMethods(method: Method | 'forecast', call: Call): FollowUp[] {
  if (method === 'forecast') return [button('Play it out', call, { method: 'quick', skill: '' })];
  const forecast = button('Forecast for a person', call, { method: 'forecast', tries: '' });
  return method === 'best'
    ? [forecast]
    : [button('Play it better (slow)', call, { method: 'best', tries: '' }), forecast];
}

export function followUpsOf(matchups: Matchups, method: Method | 'forecast', asked: Call): FollowUp[] {
  const call = pinnedCall(matchups, asked);
  return [
    button('Edit', call, {}, FIGHT_FORM),
    ...otherMethods(method, call),
    button('Know your enemy', call, { show: 'enemy' }),
    ...otherFights(matchups, call),
  ];
}

export function guideFollowUps(matchups: Matchups, asked: Call): FollowUp[] {
  const call = pinnedCall(matchups, asked);
  const label = matchups.fights.length > 1 ? 'Play these fights' : 'Play this fight';
  return [button(label, call, { show: '' }), ...otherFights(matchups, call)];
}

export function runUseOf({ setting, told, choice }: Matchups, call: Call): RunUse {
  const typed = onlyFields(told.run, fieldsFrom(told.run, 'typed'));
  return {
    call,
    used: choice.byRun ? [...BROUGHT, 'floor', 'boss'] : BROUGHT,
    starts: told.run.deck && writeRunText(setting.game, { ...typed, character: told.run.character }),
  };
}
