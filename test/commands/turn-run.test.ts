import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { type Call, replyText, withOptions } from '../../src/command-kit/reply.ts';
import type { RunFacts } from '../../src/games/api/run-facts.ts';
import { runFrom } from '../../src/run/run.ts';
import { type Answer, ask } from '../support/ask.ts';
import { hasRecordings, readRecording, recordedJson } from '../support/recordings.ts';

interface Data {
  lines: { damage: number; hpLost: number; death: number; after: { hp: number; energy: number } }[];
}
type Options = Record<string, string>;

const cards = (...ids: string[]) => ids.map((id) => ({ id, upgrades: 0 }));
const IRONCLAD: RunFacts = {
  game: 1,
  character: 'IRONCLAD',
  ascension: 0,
  hp: 50,
  maxHp: 80,
  deck: cards('Pommel Strike', 'Carnage', 'Dash'),
  relics: [{ id: 'Burning Blood' }],
  potions: [],
};
const ENEMY = { enemies: '90 hp, attack 5' };

const on = (facts: RunFacts = {}, stale = false) => ({
  profile: { usual: {}, recent: {}, picks: [], remembered: { run: runFrom('save', { ...IRONCLAD, ...facts }), stale } },
});
const FRESH = { profile: { usual: {}, recent: {}, picks: [] } };

async function turn(options: Options, extras: Parameters<typeof ask>[1] = on()) {
  const answer = await ask<Data>({ command: 'turn', options: { ...ENEMY, goal: 'aggressive', ...options } }, extras);
  expect(answer.error).toBeUndefined();
  return { ...answer, best: answer.data.lines[0]!, write: answer.reply!.writes?.run };
}

function behind({ followUps }: Answer<Data>, label: string): Call {
  expect(followUps.map((followUp) => followUp.label)).toContain(label);
  return followUps.find((followUp) => followUp.label === label)!.call;
}

function filledIn(answer: Answer<Data>, label: string, added: Options): Options {
  const { options } = behind(answer, label);
  const fields = Object.entries(added).map(([name, text]) => [name, [options[name], text].filter(Boolean).join(', ')]);
  return withOptions(options, Object.fromEntries(fields));
}

describe('the remembered run', () => {
  it('gives the game, the HP and the draw pile, and says so', async () => {
    const { best, text } = await turn({ hand: 'Pommel Strike, Dash', enemies: '29 hp, attack 5' });
    // The one card left to draw is Carnage: 9 + 20.
    expect(best).toMatchObject({ damage: 29, after: { hp: 50 } });
    expect(text).toMatch(/From your run: HP, deck, relics and potions.*/);
    expect(text).toMatch(/Spire 1, Ironclad, ascension 0\./);
  });

  it.each(['Strike, Defend', 'Dash', 'Finesse', 'Bash, Cleave, Backflip'])('holds for the hand %s', async (hand) => {
    expect((await turn({ hand })).best.after.hp).toBe(50);
  });

  it.each<Options>([
    { hand: 'Backflip, Strike' },
    { hand: 'Neutralize, Dash' },
    { hand: 'Strike', relics: 'Ring of the Snake' },
    { hand: 'Strike', orbs: 'Frost' },
    { hand: 'Setup Strike' },
    { hand: 'Strike', enemies: 'Nibbit 44, attack 12' },
    { hand: 'Strike', ascension: '9' },
    { hand: 'Strike', run: 'false' },
  ])('is neither used nor changed by %o', async (options) => {
    expect((await turn(options)).text).toContain('Without your hp');
    const lethal = await turn({ ...options, hp: '9', potions: 'Fire Potion', enemies: 'Enemy 1 hp', ...options });
    expect(lethal.write).toBeUndefined();
    expect(lethal.followUps.filter(({ call }) => call.command === 'run')).toEqual([]);
  });

  it('has no part under a message or a button of someone else', async () => {
    const call = { command: 'turn', options: { ...ENEMY, game: '1', hand: 'Bash', potions: 'none' } };
    const outcome = await execute(COMMANDS, { call, defaultGame: 2, pictures: false, guest: true, ...on() });
    expect(outcome.ok && replyText(outcome.reply)).toContain('Without your hp');
    expect(outcome.ok && outcome.reply.writes?.run).toBeUndefined();
  });

  it('is confirmed once it is stale', async () => {
    const first = await turn({ hand: 'Bash' }, on({}, true));
    expect([first.write, first.text]).toEqual([undefined, expect.stringContaining('Without your hp')]);
    expect((await turn(behind(first, 'I am still on that run').options, on({}, true))).best.after.hp).toBe(50);
  });

  it('starts with a typed deck, unless the game is a guess', async () => {
    const options = { hand: 'Bash', deck: 'Bash, Anger+' };
    const deck = [...cards('Bash'), { id: 'Anger', upgrades: 1 }];
    expect((await turn({ ...options, game: '1' }, FRESH)).write).toMatchObject({ kind: 'start', run: { deck } });
    expect((await turn(options, FRESH)).write).toBeUndefined();
    const { write } = await turn({ ...options, game: '1', relics: 'Vajra' }, FRESH);
    expect(write).toHaveProperty('run.relics', [{ id: 'Burning Blood' }, { id: 'Vajra' }]);
  });

  it('takes typed HP and potions, and adds a new relic to its own', async () => {
    const { write } = await turn({ hand: 'Bash', hp: '31', potions: 'Fire Potion', relics: 'Kunai 2' });
    const relics = [{ id: 'Burning Blood' }, { id: 'Kunai' }];
    expect(write).toMatchObject({ kind: 'change', run: { hp: 31, potions: ['Fire Potion'] } });
    expect(write).toHaveProperty('run.relics', relics);
  });

  it('lends a typed card the enchantment of its copy, plain copies first', async () => {
    const sharp = { id: 'STRIKE_IRONCLAD', upgrades: 0, enchantment: { id: 'SHARP', amount: 2 } };
    const run = on({ game: 2, deck: [sharp, ...cards('STRIKE_IRONCLAD')], relics: [] });
    expect((await turn({ hand: 'Strike' }, run)).best.damage).toBe(6);
    expect((await turn({ hand: 'Strike x2' }, run)).best.damage).toBe(6 + 8);
    expect((await turn({ hand: 'Strike, Strike+' }, run)).best.damage).toBe(6 + 11);
  });

  it('lets its relics give their energy, block, powers and counts', async () => {
    const relics = [{ id: 'Vajra' }, { id: 'Anchor' }, { id: 'Sozu' }, { id: 'Happy Flower', counter: 2 }];
    const first = await turn({ hand: 'Strike x5' }, on({ relics }));
    expect(first.best).toMatchObject({ damage: 5 * 7, hpLost: 0 });
    expect(first.text).not.toContain('Burning Blood');
    const later = await turn({ hand: 'Strike x5', turn: '2' }, on({ relics }));
    expect(later.best).toMatchObject({ damage: 4 * 6, hpLost: 5 });
    expect(later.reply!.warnings.join()).toMatch(/start a fight with Strength 1/);
  });
});

describe('a button', () => {
  it.each(['Safe', 'Edit', 'Score my line'])('%s asks the same of anyone, and changes nothing', async (label) => {
    const first = await turn({ hand: 'Pommel Strike, Dash', hp: '44' });
    const options = { ...behind(first, label).options, goal: 'aggressive' };
    const [owner, guest] = [await turn(options, on({ hp: 9, deck: cards('Wound') })), await turn(options, {})];
    expect([owner.best, guest.best, owner.write]).toEqual([first.best, first.best, undefined]);
  });

  it('changes only what the player corrected in its form', async () => {
    const first = await turn({ hand: 'Bash' });
    const next = filledIn(first, 'Next turn', { hand: 'Carnage', enemies: 'attack 5' });
    const guessed = await turn(next);
    expect([guessed.best.after.hp, guessed.write]).toEqual([45, undefined]);
    const { write } = await turn({ ...next, me: next.me!.replace('45/80', '41/80') });
    expect(write).toHaveProperty('run', runFrom('typed', { hp: 41, maxHp: 80 }));
  });

  it('carries a won fight forward, after the healing', async () => {
    const relics = [{ id: 'Burning Blood' }, { id: 'Nunchaku', counter: 3 }];
    const run = on({ relics, gold: 100, potions: ['Block Potion', null] });
    const first = await turn({ hand: 'Strike', enemies: '26 hp, attack 5', line: 'Strike' }, run);
    const next = filledIn(first, 'Next turn (my line)', { hand: 'Hand of Greed', enemies: 'attack 5' });
    // 5 lost and 6 healed; two attacks; 20 gold for the kill.
    const carry = behind(await turn(next, run), 'Won: carry 51 HP forward');
    expect((await ask(carry, run)).reply!.writes!.run).toMatchObject({
      kind: 'change',
      run: { hp: 51, gold: 120, potions: ['Block Potion', null], relics: [relics[0], { id: 'Nunchaku', counter: 5 }] },
    });
    expect((await ask(carry, on({ character: 'DEFECT' }))).error).toMatch(/changed nothing/);
  });

  it.each([
    [{ hand: 'Unleash, Defend' }, 'Osty'],
    [{ hand: 'Dualcast, Defend', game: '1' }, 'Lightning'],
    [{ hand: 'Murder, Defend', powers: 'Strength 1' }, 'Cards drawn'],
  ])('keeps the warning on a guess: %o', async (options, guess) => {
    const edit = behind(await turn(options, {}), 'Edit').options;
    const edited = await turn(edit, {});
    expect(edited.reply!.warnings.join()).toContain(guess);
    expect((await turn(behind(edited, 'Edit').options, {})).reply!.warnings.join()).toContain(guess);
  });

  it('drops that warning once the guess is corrected', async () => {
    const first = await turn({ hand: 'Unleash, Defend' }, {});
    const next = filledIn(first, 'Next turn', { hand: 'Unleash', enemies: 'attack 5' });
    expect((await turn(next, {})).reply!.warnings.join()).toContain('Osty');
    const corrected = await turn({ ...next, me: next.me!.replace(/Osty [\d/]+/, 'Osty 20') }, {});
    expect(corrected.reply!.warnings).toEqual([]);
  });
});

it('still reads "boss:" before an enemy as the enemy', async () => {
  const { best } = await turn({ state: 'hand: Strike\nBoss: Hexaghost 250, attack 6x2', enemies: '' }, {});
  expect(best).toMatchObject({ damage: 6, hpLost: 12 });
});

describe.skipIf(!hasRecordings)('a file', () => {
  const fileOf = (name: string) => ({ name, text: readRecording(name) });

  it('that is a save gives its HP, and starts the run', async () => {
    const one = 'sts1-saves/act2-plain-json-WATCHER.autosave';
    const two = 'sts2-saves/schema14-solo.save';
    const saves = [
      [one, recordedJson(one).current_health],
      [two, recordedJson(two).players[0].current_hp],
    ];
    for (const [name, hp] of saves) {
      const answer = await turn({ hand: 'Defend' }, { ...FRESH, file: fileOf(name) });
      expect([answer.best.after.hp, answer.write]).toMatchObject([hp, { kind: 'start', run: { hp } }]);
      expect(answer.text).not.toContain('typical deck');
      expect((await turn(behind(answer, 'Edit').options, {})).best).toEqual(answer.best);
    }
  });

  it('that is a history neither uses the run nor changes it', async () => {
    const file = fileOf('sts1-saves/death-act2-a20.run');
    const { text, write } = await turn({ hand: 'Defend', potions: 'none' }, { ...on(), file });
    expect([text, write]).toEqual([expect.stringContaining('Without your hp'), undefined]);
  });
});
