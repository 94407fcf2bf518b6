import { expect, it } from 'vitest';
import { Catalog } from '../../src/input/names.ts';

const cards = new Catalog(
  'card',
  [
    { id: 'Bash', name: 'Bash' },
    { id: 'Ghostly', name: 'Apparition' },
    { id: 'Wraith Form v2', name: 'Wraith Form' },
    { id: 'Demon Form', name: 'Demon Form' },
  ],
  { wf: 'Wraith Form v2', form: ['Wraith Form v2', 'Demon Form'] },
);

it.each([
  ['BASH', 'Bash'],
  ['ghostly', 'Ghostly'],
  ['aparition', 'Ghostly'],
  ['demon-from', 'Demon Form'],
  ['WF', 'Wraith Form v2'],
])('reads %s as %s', (typed, id) => {
  expect(cards.resolve(typed).id).toBe(id);
});

it('asks instead of guessing', () => {
  expect(() => cards.resolve('Dash')).toThrow('Did you mean Bash?');
  expect(() => cards.resolve('form')).toThrow('could be Wraith Form or Demon Form');
});

it('offers the ids when the matches share a name', () => {
  const strikes = new Catalog(
    'card',
    ['Strike_R', 'Strike_G'].map((id) => ({ id, name: 'Strike' })),
  );
  expect(() => strikes.resolve('strike')).toThrow('could be Strike_R or Strike_G');
  expect(strikes.resolve('strike_g').id).toBe('Strike_G');
});
