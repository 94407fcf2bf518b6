import { GAME_CHOICES } from '../../command-kit/common-options.ts';
import type { FollowUp, Form, Reply, Section } from '../../command-kit/reply.ts';
import type { RawOptions } from '../../input/error.ts';
import { countOf, listOf } from '../../input/text.ts';
import type { Run } from '../../run/run.ts';
import { writeRunText } from '../../run/write-text.ts';
import { button } from '../buttons.ts';
import { deckBehind } from '../remembered.ts';
import { exchangeOf, gameOf, summaryOf } from './describe.ts';
import { runPicture } from './picture.ts';

const CHANGE_FORM: Form = {
  title: 'What has changed?',
  fields: [
    { option: 'add', label: 'New cards, relics or potions', placeholder: 'Carnage, Fire Potion', input: 'line' },
    { option: 'remove', label: 'Removed or used', placeholder: 'Strike', input: 'line' },
    { option: 'upgrade', label: 'Upgraded', placeholder: 'Bash', input: 'line' },
    { option: 'hp', label: 'HP', placeholder: '40', input: 'line' },
    { option: 'gold', label: 'Gold', placeholder: '120', input: 'line' },
  ],
};
const LISTS_FORM: Form = {
  title: 'My deck, relics and potions',
  fields: [
    { option: 'deck', label: 'Deck', placeholder: 'starter + Carnage - Strike', input: 'paragraph' },
    { option: 'relics', label: 'Relics', placeholder: 'Burning Blood, Pen Nib 4', input: 'paragraph' },
    { option: 'potions', label: 'Potions', placeholder: 'Fire Potion, empty', input: 'line' },
  ],
};
const NEW_FORM: Form = {
  title: 'A new run',
  fields: [
    { option: 'file', label: 'A save', hint: 'It fills in all the rest', input: 'file' },
    { option: 'game', label: 'Game', input: { choices: GAME_CHOICES } },
    { option: 'seed', label: 'Seed', input: 'line' },
    { option: 'character', label: 'Character', placeholder: 'Silent', input: 'line' },
    { option: 'ascension', label: 'Ascension', placeholder: '0 for none', input: 'line' },
  ],
};
const BARE = { command: 'run', options: {} };

export interface RunView {
  readonly headline: string;
  readonly run: Run | null;
  /** The same run before this reply, so that the picture can pick out what is new. */
  readonly before?: Run;
  readonly stale?: boolean;
  readonly canUndo: boolean;
  readonly warnings?: readonly string[];
  readonly notes?: readonly string[];
}

/** A number that is unknown is null, and a list that is unknown is empty and named in `unknown`. */
function dataOf(run: Run): Record<string, unknown> {
  const { game, character = null, ascension = null, floor = null, hp = null, maxHp = null, gold = null } = run;
  const { version = null, seed = null, boss = null, deck = [], relics = [], potions = [] } = run;
  return {
    ...{ game, version, seed, character, ascension, floor, hp, maxHp, gold, boss, deck, relics },
    potions: potions.filter((id) => id !== null),
    unknown: (['deck', 'relics', 'potions'] as const).filter((list) => !run[list]),
  };
}

function sectionsOf(run: Run, { hp, gold, deck, relics, potions }: RawOptions): Section[] {
  const lines = [
    [hp && `${hp} HP`, gold && `${gold} gold`].filter(Boolean).join(', '),
    run.deck && `Deck, ${countOf(run.deck.length, 'card')}: ${deck}`,
    relics && `Relics: ${relics}`,
    potions && `Potions: ${potions}`,
  ];
  return [{ title: summaryOf(run), lines: lines.filter((line): line is string => !!line) }];
}

function unknownNote(text: RawOptions): string[] {
  const missing = ['character', 'ascension', 'hp', 'deck', 'relics'].filter((name) => text[name] === undefined);
  if (missing.length === 0) return [];
  const words = missing.map((name) => (name === 'hp' ? 'HP' : name));
  return [`I don't know your ${listOf(words, 'or')} yet. A save tells me all of it.`];
}

function buttonsOf({ run, stale, canUndo }: RunView, text: RawOptions): FollowUp[] {
  const undo = canUndo ? [button('Undo', BARE, { action: 'undo' })] : [];
  const start = button('New run', BARE, { action: 'new' }, NEW_FORM);
  if (!run) return [...undo, start];
  const end = button('End the run', BARE, { action: 'end' });
  if (stale) return [button('I am still on that run', BARE, { run: 'true' }), start, end];
  const { game = '', character = '', seed = '', deck = '', relics = '', potions = '' } = text;
  // Once the player is on another run, these buttons are refused.
  const thisRun = { game, character, seed, run: 'true' };
  return [
    ...undo,
    button('Change', BARE, thisRun, CHANGE_FORM),
    button('Edit the lists', BARE, { ...thisRun, deck, relics, potions }, LISTS_FORM),
    start,
    end,
  ];
}

export async function runReply(view: RunView, pictures: boolean): Promise<Reply> {
  const { headline, run, before, stale = false, warnings = [], notes = [] } = view;
  if (!run) {
    const lines = ['Send a save with /run file:, or start one: /run game:1 character:silent ascension:10'];
    const followUps = buttonsOf(view, {});
    return { headline, warnings, sections: [{ lines }], notes, pictures: [], data: { run: null }, followUps };
  }
  const text = writeRunText(gameOf(run), run);
  const changed = before ? exchangeOf(before, run).gained : [];
  const age = stale
    ? ['You last used it over 12 hours ago, so I leave it out until you say that it still stands.']
    : [];
  return {
    headline,
    warnings: [...warnings, ...age, ...(run.deck ? deckBehind(run) : [])],
    sections: sectionsOf(run, text),
    notes: [...notes, ...unknownNote(text)],
    pictures: pictures ? [await runPicture(run, changed)] : [],
    data: { run: dataOf(run), stale },
    followUps: buttonsOf(view, text),
  };
}
