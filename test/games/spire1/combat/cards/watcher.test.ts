import { describe, expect, it } from 'vitest';
import { prizeWords } from '../../../../../src/replies/prize-words.ts';
import type { Answers, SceneSpec } from '../../../../support/scene.ts';
import { scene } from '../../../../support/spire1-scene.ts';

const watcher = (spec: SceneSpec) => scene({ character: 'WATCHER', ...spec });
const deck = (count: number) => Array<string>(count).fill('Defend');
const WRATH = { powers: { Wrath: 1 } };
const CALM = { powers: { Calm: 1 } };
const PAIR = { enemies: [{}, {}] };
const TOP = { top: ['Strike', 'Halt', 'Protect'] };
const DECK = { draw: deck(12) };

/** The card, the position that it is added to, what follows from playing it, and the answers given. */
const PLAYS: [string, SceneSpec, object, Answers?][] = [
  ['Strike+', {}, { dealt: 9 }],
  ['Eruption+', {}, { dealt: 9, energy: 2, powers: { Wrath: 1 } }],
  ['Bowling Bash', PAIR, { enemies: [{ hp: 86 }, { hp: 100 }] }],
  ['Consecrate+', PAIR, { dealt: 16 }],
  ['Crush Joints+', { played: ['Defend'] }, { dealt: 10, enemy: { powers: { Vulnerable: 2 } } }],
  ['Cut Through Fate', TOP, { dealt: 7, hand: ['Halt'], draw: ['Protect'] }, { picks: ['Strike'] }],
  ['Empty Fist', WRATH, { dealt: 18 }],
  ['Empty Fist+', CALM, { dealt: 14, energy: 4 }],
  ['Flurry of Blows+', {}, { dealt: 6 }],
  ['Flying Sleeves', {}, { dealt: 8 }],
  ['Follow-Up', { played: ['Strike'] }, { dealt: 7, energy: 3 }],
  ['Follow-Up+', { played: ['Defend'] }, { dealt: 11, energy: 2 }],
  ['Just Lucky', TOP, { dealt: 3, block: 2, discard: ['Just Lucky', 'Strike'] }, { picks: ['Strike'] }],
  ['Sash Whip+', { played: ['Strike'] }, { dealt: 10, enemy: { powers: { Weak: 2 } } }],
  ['Carve Reality+', {}, { dealt: 10, hand: ['Smite'] }],
  ['Conclude', PAIR, { dealt: 24 }],
  ['Fear No Evil', { ...WRATH, enemies: [{ attack: 5 }] }, { dealt: 16, powers: { Calm: 1 } }],
  ['Fear No Evil+', WRATH, { dealt: 22, powers: { Wrath: 1 } }],
  ['Reach Heaven', {}, { dealt: 10, draw: ['Through Violence'] }],
  ['Sands of Time', { energy: 4 }, { dealt: 20, energy: 0 }],
  ['Signature Move', { hand: ['Defend'] }, { dealt: 30 }],
  ['Talk to the Hand', {}, { dealt: 5, block: 0, enemy: { powers: { 'Block Return': 2 } } }],
  ['Tantrum+', {}, { dealt: 12, draw: ['Tantrum+'], discard: [], powers: { Wrath: 1 } }],
  ['Wallop', { powers: { Dexterity: 3 }, enemies: [{ block: 4 }] }, { dealt: 5, block: 5 }],
  ['Wallop+', { enemies: [{ hp: 3 }, {}] }, { block: 3 }],
  ['Weave', {}, { dealt: 4 }],
  ['Wheel Kick', DECK, { dealt: 15, hand: deck(2) }],
  ['Windmill Strike+', {}, { dealt: 10 }],
  ['Lesson Learned', {}, { dealt: 10, exhaust: ['Lesson Learned'] }],
  ['Ragnarok+', PAIR, { enemies: [{ hp: 76 }, { hp: 88 }] }, { rolls: [1, 1] }],
  ['Expunger+', {}, { dealt: 15 }],
  ['Smite', {}, { dealt: 12, exhaust: ['Smite'] }],
  ['Through Violence+', {}, { dealt: 30, energy: 3 }],

  ['Defend+', {}, { block: 8 }],
  ['Vigilance', {}, { block: 8, powers: { Calm: 1 } }],
  ['Crescendo+', {}, { energy: 3, powers: { Wrath: 1 } }],
  ['Empty Body', CALM, { block: 7, energy: 4 }],
  ['Evaluate', {}, { block: 6, draw: ['Insight'] }],
  ['Halt', {}, { block: 3 }],
  ['Halt+', { powers: { Wrath: 1, Dexterity: 2 } }, { block: 6 + 16 }],
  ['Pressure Points', { enemies: [{ block: 9 }, { powers: { Mark: 11 } }] }, { enemies: [{ hp: 92 }, { hp: 89 }] }],
  ['Prostrate', {}, { block: 4, powers: { Mantra: 2 } }],
  ['Protect+', {}, { block: 16 }],
  ['Third Eye', TOP, { block: 7, draw: ['Halt'] }, { picks: ['Strike', 'Protect'] }],
  ['Tranquility', {}, { powers: { Calm: 1 }, exhaust: ['Tranquility'] }],
  ['Collect+', {}, { energy: 0, powers: { Collect: 4 } }],
  ['Deceive Reality', {}, { block: 4, hand: ['Safety'] }],
  ['Empty Mind+', { ...DECK, ...CALM }, { hand: deck(3), energy: 4 }],
  ['Indignation', {}, { powers: { Wrath: 1 } }],
  ['Indignation+', { ...WRATH, ...PAIR }, { enemies: [{ powers: { Vulnerable: 5 } }, { powers: { Vulnerable: 5 } }] }],
  ['Inner Peace', DECK, { hand: [], powers: { Calm: 1 } }],
  ['Inner Peace+', { ...DECK, ...CALM }, { hand: deck(4) }],
  ['Perseverance', {}, { block: 5 }],
  ['Pray+', {}, { powers: { Mantra: 4 }, draw: ['Insight'] }],
  ['Sanctity', { ...DECK, played: ['Halt'] }, { block: 6, hand: deck(2) }],
  ['Sanctity+', DECK, { block: 9, hand: [] }],
  ['Wreath of Flame+', {}, { powers: { Vigor: 8 } }],
  ['Alpha', {}, { draw: ['Beta'] }],
  ['Beta+', {}, { draw: ['Omega'], energy: 2 }],
  ['Judgment', { enemies: [{ hp: 30, block: 50 }] }, { result: 'won' }],
  ['Judgment+', { enemies: [{ hp: 41 }] }, { dealt: 0 }],
  ['Omniscience+', TOP, { dealt: 12, exhaust: ['Omniscience+', 'Strike'] }, { picks: ['Strike'] }],
  ['Omniscience+', { draw: ['Strike'], enemies: [{ hp: 6 }, {}] }, { enemies: [{ hp: 0 }, { hp: 94 }] }],
  ['Omniscience+', { draw: ['Devotion'] }, { powers: { Devotion: 4 }, exhaust: ['Omniscience+'] }],
  ['Omniscience+', {}, { energy: 0 }],
  ['Scrawl', { ...DECK, hand: deck(3) }, { hand: deck(10) }],
  ['Spirit Shield+', { hand: deck(3), powers: { Dexterity: 1 } }, { block: 13 }],
  ['Wish', {}, { powers: { Strength: 3 } }, { picks: ['Become Almighty'] }],
  ['Wish+', {}, { powers: { 'Plated Armor': 8 } }, { picks: ['Live Forever+'] }],
  ['Insight+', DECK, { hand: deck(3) }],
  ['Miracle+', {}, { energy: 5 }],
  ['Safety', {}, { block: 12 }],
];

/** The same, but once the next turn has started. */
const NEXT_TURNS: typeof PLAYS = [
  ['Battle Hymn', {}, { hand: ['Smite'] }],
  ['Collect', { energy: 2 }, { hand: ['Miracle+'], powers: { Collect: 1 } }],
  ['Fasting+', {}, { energy: 2, powers: { Strength: 4, Dexterity: 4 } }],
  ['Fasting', { powers: { Artifact: 1 } }, { energy: 3 }],
  ['Like Water', { ...CALM, enemies: [{ attack: 8 }] }, { hp: 47 }],
  ['Like Water+', { enemies: [{ attack: 8 }] }, { hp: 42 }],
  ['Study', {}, { hand: ['Insight'] }],
  ['Devotion+', { powers: { Mantra: 7 } }, { energy: 6, powers: { Divinity: 1 } }],
  ['Omega', { ...WRATH, ...PAIR }, { dealt: 100 }],
  ['Simmering Fury', { ...DECK, enemies: [{ attack: 8 }] }, { hp: 42, hand: deck(7), powers: { Wrath: 1 } }],
  ['Blasphemy', { powers: { Artifact: 1 } }, { result: 'lost' }],
  ['Blasphemy', { powers: { Intangible: 2 } }, { hp: 49, result: undefined }],
  ['Meditate', { ...DECK, discard: ['Strike', 'Halt'] }, { hand: [...deck(5), 'Halt'] }, { picks: ['Halt'] }],
  ['Vault', { enemies: [{ block: 5, powers: { Weak: 1 } }] }, { enemy: { block: 5, powers: { Weak: 1 } } }],
];

/** Cards played in order. */
const LINES: [string[], SceneSpec, object][] = [
  [['Mental Fortress', 'Crescendo+', 'Empty Fist'], {}, { block: 8 }],
  [['Nirvana', 'Third Eye'], {}, { block: 10 }],
  [['Rushdown', 'Eruption'], { draw: ['Halt'] }, { hand: ['Eruption', 'Halt'] }],
  [['Master Reality', 'Carve Reality'], {}, { hand: ['Smite+'] }],
  [['Swivel', 'Ragnarok', 'Strike'], {}, { energy: 0, dealt: 31 }],
  [['Wave of the Hand', 'Halt'], WRATH, { enemy: { powers: { Weak: 2 } } }],
  [['Talk to the Hand', 'Flying Sleeves'], { enemies: [{ powers: { Thorns: 2 } }] }, { hp: 48, block: 0 }],
  [['Flurry of Blows', 'Vigilance'], {}, { hand: ['Flurry of Blows'] }],
  [['Weave', 'Third Eye'], TOP, { hand: ['Weave'] }],
  [['Weave', 'Third Eye'], {}, { hand: [] }],
];

describe("the Watcher's cards", () => {
  const played = (name: string, spec: SceneSpec, answers?: Answers) =>
    watcher({ ...spec, hand: [name, ...(spec.hand ?? [])] }).play(name, answers);

  for (const [name, spec, result, answers] of PLAYS)
    it(`${name} in ${JSON.stringify(spec)}`, () => expect(played(name, spec, answers).now).toMatchObject(result));

  for (const [name, spec, result, answers] of NEXT_TURNS)
    it(`the turn after ${name} in ${JSON.stringify(spec)}`, () =>
      expect(played(name, spec, answers).end().now).toMatchObject(result));

  it.each(LINES)('%j', (hand, spec, result) => {
    const s = watcher({ ...spec, hand });
    for (const name of hand) s.play(name);
    expect(s.now).toMatchObject(result);
  });

  it.each(['Crush Joints', 'Sash Whip'])('%s applies nothing after a power', (name) => {
    expect(played(name, { played: ['Devotion'] }).now.enemy.powers).toEqual({});
  });

  it('Signature Move needs to be the only attack', () => {
    for (const other of ['Strike', 'Signature Move'])
      expect(watcher({ hand: ['Signature Move', other] }).canPlay('Signature Move')).toBe(false);
  });

  it('retained cards grow or get cheaper, and Establishment adds to that', () => {
    const s = played('Establishment', { hand: ['Windmill Strike', 'Perseverance+', 'Sands of Time'] })
      .end()
      .end();
    s.play('Windmill Strike').play('Perseverance+').play('Sands of Time');
    expect(s.now).toMatchObject({ energy: 3, dealt: 15 + 20, block: 13 });
  });

  it('Deva Form gives more each turn, and a second adds to both the gain and its growth', () => {
    const s = played('Deva Form', { top: ['Deva Form+'] }).end();
    expect(s.now.energy).toBe(3 + 1);
    expect(s.play('Deva Form+').end().now.energy).toBe(3 + 3);
    expect(s.end().now.energy).toBe(3 + 5);
  });

  it('Foresight scries before the draw, shuffling first if it must', () => {
    const s = played('Foresight', { discard: ['Strike', ...deck(5)] });
    expect(s.end({ rolls: ['Strike'], picks: ['Strike'] }).now).toMatchObject({ hand: deck(5), discard: ['Strike'] });
  });

  it.each([
    ['Conjure Blade', 0, 0],
    ['Conjure Blade', 3, 27],
    ['Conjure Blade+', 3, 36],
  ])('%s for %i makes an Expunger that deals %i', (name, energy, dealt) => {
    expect(played(name, { energy }).end().play('Expunger').now.dealt).toBe(dealt);
  });

  it('Deus Ex Machina turns into Miracles when drawn', () => {
    const { now } = played('Insight', { top: ['Deus Ex Machina', 'Halt'] });
    expect(now).toMatchObject({ hand: ['Halt', 'Miracle', 'Miracle'], exhaust: ['Deus Ex Machina', 'Insight'] });
  });

  it.each([
    ['Foreign Influence', 2],
    ['Foreign Influence+', 3],
  ])("%s offers another character's attack", (name, energy) => {
    const s = played(name, {}, { rolls: ['Wallop', 'Cleave'], picks: ['Cleave'] });
    expect(s.play('Cleave').now).toMatchObject({ dealt: 8, energy });
  });

  it('Lesson Learned and a wish for gold are prizes, but a minion teaches nothing', () => {
    const prizes = (name: string, spec: SceneSpec, answers?: Answers) =>
      played(name, spec, answers).trace.flatMap((event) => (event.kind === 'prize' ? prizeWords(event.prize) : []));
    expect(prizes('Lesson Learned', { enemies: [{ hp: 10 }] })).toEqual(['a card upgrade']);
    expect(prizes('Lesson Learned', { enemies: [{ hp: 10, powers: { Minion: 1 } }, {}] })).toEqual([]);
    expect(prizes('Wish', {}, { picks: ['Fame and Fortune'] })).toEqual(['25 gold']);
  });
});
