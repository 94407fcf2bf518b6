import { expect, it } from 'vitest';
import { ask } from '../support/ask.ts';

const fight = (deck: string) => ask({ command: 'fight', options: { encounter: 'Cultist', tries: '1', deck } });
const deckOf = async (deck: string) => {
  const { text, error } = await fight(deck);
  return error ?? /^Deck.*?(?= · |$)/m.exec(text)![0];
};

it.each([
  ['starter + carnage', 'Strike x5, Defend x4, Bash, Carnage'],
  ['Starter+Carnage', 'Strike x5, Defend x4, Bash, Carnage'],
  ['starter + Carnage - Strike', 'Strike x4, Defend x4, Bash, Carnage'],
  ['starting deck -2 strikes +anger+', 'Strike x3, Defend x4, Bash, Anger+'],
  ['starter - Bash + Bash+ + 2 Anger', 'Strike x5, Defend x4, Bash+, Anger x2'],
  ['my starter deck without strike, defend plus inflame', 'Strike x4, Defend x3, Bash, Inflame'],
  ['starter\n+ Well-Laid Plans\n- Survivor', 'Strike x5, Defend x5, Neutralize, Well-Laid Plans'],
  ['Strike (5), Defend (4), Bash', 'Strike x5, Defend x4, Bash'],
])('reads the deck %j', async (typed, plain) => {
  expect(await deckOf(typed)).toMatch(/^Deck/);
  expect(await deckOf(typed)).toBe(await deckOf(plain));
});

it('names a card that cannot be removed', async () => {
  expect(await deckOf('starter - Carnage')).toBe('There is no "Carnage" left in that deck to remove.');
});

it.each(['starter + Carnage - Strike', 'Strike (4), Defend (4), Bash, Carnage'])('reads %j anywhere', async (typed) => {
  for (const command of ['/route seed:WHALE game:1', '/turn game:1 hand:Pommel Strike enemies:Cultist 50, attack 6']) {
    const clean = await ask(`${command} deck:Strike x4, Defend x4, Bash, Carnage`);
    expect(clean.ok).toBe(true);
    expect((await ask(`${command} deck:${typed}`)).text).toBe(clean.text);
  }
});

it('keeps a number in brackets as a cost in the hand, and says so if it may be a count', async () => {
  const turn = (hand: string) => ask(`/turn game:1 energy:0 hand:${hand} enemies:6 hp, attack 5`);
  expect((await turn('Strike (0)')).text).toContain('it wins the fight');
  expect((await turn('Bash (2)')).text).toBe((await turn('Bash')).text);
  expect((await turn('Strike (3)')).text).toContain('I took the (3) after Strike as its cost. For copies, type x3.');
});
