// Edit, for each command that a picture can lead to: the fields are those that pictures fill.

import type { CoachQuery } from '../../coach/query.ts';
import type { Form, FormField } from '../../command-kit/reply.ts';
import { FIGHT_FORM } from '../fight/follow-ups.ts';
import { TURN_FORM } from '../turn/follow-ups.ts';

const line = (option: string, label: string, hint?: string): FormField => ({ option, label, hint, input: 'line' });
const list = (option: string, label: string, placeholder: string): FormField => ({
  option,
  label,
  placeholder,
  input: 'paragraph',
});

const SEED = line('seed', 'Seed', 'At the top right of the game');
const VERSION = line('version', 'Version', 'Spire 2: above the seed');
const ASCENSION = line('ascension', 'Ascension', '0 for none');
const HP = line('hp', 'HP');
const VITALS = [HP, line('gold', 'Gold'), line('floor', 'Floor')];
const RELICS = list('relics', 'Your relics', 'Burning Blood, Vajra');
const OFFER = list('offer', 'On offer', 'With commas between them');

const CHOICES = [
  list('cards', 'On offer', 'Carnage, Shrug It Off+, Anger'),
  list('shop', 'The stock', 'Carnage 78, Vajra 150, removal 75'),
  list('changes', 'The outcomes', 'lose 7 hp, gain Golden Idol; nothing'),
  OFFER,
];

export function formFor({ command, options }: CoachQuery): Form {
  if (command === 'turn') return TURN_FORM;
  if (command === 'fight') return FIGHT_FORM;
  const fields = {
    pick: [...CHOICES.filter(({ option }) => option in options).slice(0, 1), ...VITALS, RELICS],
    route: [SEED, VERSION, ASCENSION, line('from', 'Where I am', 'A floor, a room, or the rooms walked'), HP],
    neow: [SEED, VERSION, ASCENSION, line('character', 'Character'), OFFER],
    run: [...('deck' in options ? [list('deck', 'Deck', 'Strike x5, Defend x4, Bash')] : []), ...VITALS, SEED],
  };
  return { title: 'What I read', fields: fields[command] };
}

export const COACH_FORM: Form = {
  title: 'What is the question?',
  fields: [
    { option: 'file', label: 'A screenshot or a save', input: 'file' },
    list('text', 'Or type it', 'Carnage, Shrug It Off, Anger'),
  ],
};
