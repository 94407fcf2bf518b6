import { describe, expect, it } from 'vitest';
import { itPlays } from '../../../support/card-cases.ts';
import { scene } from '../../../support/spire2-scene.ts';

describe('statuses, curses and quests', () => {
  it.each([
    ['Burn', 50, 3],
    ['Decay', 50, 3],
    ['Infection', 50, 2],
    ['Wither', 50, 2],
    ['Toxic', 50, 0],
    ['Beckon', 44, 5],
    ['Bad Luck', 37, 5],
  ])('%s, held behind 5 block, leaves %i HP and %i block', (name, hp, block) => {
    expect(scene({ hand: [name], block: 5, powers: { Barricade: 1 } }).end().now).toMatchObject({ hp, block });
  });

  it.each([
    ...['Soot', 'Wound', 'Curse of the Bell', 'Greed', 'Guilty', 'Injury', 'Poor Sleep', 'Writhe'],
    ...['Byrdonis Egg', 'Dowsing', 'Lantern Key', 'Spoils Map', 'Disintegration', 'Mind Rot', 'Sloth', 'Waste Away'],
  ])('%s is unplayable and harmless', (name) => {
    const fight = scene({ hand: [name] });
    expect(fight.canPlay(name)).toBe(false);
    expect(fight.end().now).toMatchObject({ hp: 50, exhaust: [] });
  });

  it.each(['Dazed', 'Void', "Ascender's Bane", 'Clumsy', 'Folly'])('%s is Ethereal', (name) => {
    expect(scene({ hand: [name] }).end().now.exhaust).toEqual([name]);
  });

  itPlays(scene, [
    ['Toxic > Debris > Spore Mind', {}, { energy: 0, dealt: 0, exhaust: ['Debris', 'Spore Mind', 'Toxic'] }],
    ['Beckon', {}, { hp: 50, discard: ['Beckon'] }],
    ['Slimed', { draw: ['Void'] }, { energy: 1, hand: ['Void'] }],
    ['end', { hand: ['Regret', 'Dazed', 'Wound'] }, { hp: 47 }],
    ['Frantic Escape', { enemies: [{ powers: { Sandpit: 2 } }] }, { enemy: { powers: { Sandpit: 3 } } }],
  ]);

  it('makes Frantic Escape dearer each time', () => {
    expect(scene({ hand: ['Frantic Escape'] }).play('Frantic Escape').f.discard[0]!.cost).toBe(2);
  });

  it('counts the gold that Debt takes as a loss', () => {
    expect(scene({ hand: ['Debt'] }).end().f.prizeWorth).toBeLessThan(0);
  });

  it('allows nothing else until Enthralled is played', () => {
    const fight = scene({ hand: ['Enthralled', 'Slice'] });
    expect(fight.canPlay('Slice')).toBe(false);
    expect(fight.play('Enthralled').canPlay('Slice')).toBe(true);
  });

  it.each([{ hand: ['Normality'] }, { powers: { Sloth: 0 } }])('trap 18: no fourth card with %j', (spec) => {
    const fight = scene({ ...spec, hand: ['Slice', 'Slice', 'Slice', 'Slice', ...(spec.hand ?? [])] });
    expect(fight.play('Slice').play('Slice').play('Slice').canPlay('Slice')).toBe(false);
  });

  it('trap 20: statuses add to the intents, Plating comes first, and Tungsten Rod works on each hit', () => {
    const fight = scene({
      hand: ['Toxic'],
      powers: { Plating: 2 },
      relics: ['Tungsten Rod'],
      enemies: [{ attack: 4, hits: 2 }],
    });
    expect(fight.end().now.hp).toBe(50 - (5 - 2 - 1) - 2 * (4 - 1));
  });

  it('trap 21: Ethereal beats Retain, and a new Weak or Frail skips a countdown', () => {
    const fight = scene({ hand: ['Dazed', 'Doubt', 'Shame'], powers: { 'Well-Laid Plans': 1 } });
    expect(fight.end().now).toMatchObject({ exhaust: ['Dazed'], powers: { Weak: 1, Frail: 1 } });
  });
});
