import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { SceneSpec } from '../../../support/scene.ts';
import { scene } from '../../../support/spire1-scene.ts';

const watcher = (spec: SceneSpec) => scene({ character: 'WATCHER', ...spec });

describe('stances', () => {
  it('Eruption hits before Wrath begins, and the next attack is doubled', () => {
    const s = watcher({ hand: ['Eruption', 'Strike'] });
    expect(s.play('Eruption').now.dealt).toBe(9);
    expect(s.play('Strike').now.dealt).toBe(9 + 12);
  });

  it('Wrath doubles attacks on the player, and rounds once', () => {
    const s = watcher({ powers: { Wrath: 1 }, enemies: [{ attack: 5, powers: { Weak: 1 } }] });
    expect(s.end().now.hp).toBe(50 - 7);
  });

  it('leaving Calm gives 2 energy, and 3 with Violet Lotus', () => {
    const spec = { hand: ['Eruption'], powers: { Calm: 1 } };
    expect(watcher(spec).play('Eruption').now.energy).toBe(3);
    expect(watcher({ ...spec, relics: ['Violet Lotus'] }).play('Eruption').now.energy).toBe(4);
  });

  it('entering the current stance does nothing', () => {
    const s = watcher({
      hand: ['Tranquility'],
      discard: ['Flurry of Blows'],
      powers: { Calm: 1, 'Mental Fortress': 4 },
    });
    expect(s.play('Tranquility').now).toMatchObject({ energy: 2, block: 0, hand: [] });
  });

  it('ten Mantra enters Divinity for 3 energy, which triples damage until the next turn starts', () => {
    const s = watcher({ hand: ['Worship', 'Strike'], powers: { Mantra: 7, Calm: 1 }, enemies: [{ attack: 5 }] });
    expect(s.play('Worship').now.energy).toBe(3 - 2 + 2 + 3);
    expect(s.now.powers).toEqual({ Mantra: 2, Divinity: 1 });
    expect(s.play('Strike').end().now).toMatchObject({ dealt: 18, hp: 45 });
    expect(s.now.powers).toEqual({ Mantra: 2 });
  });

  it.each([
    ['Meditate', 40],
    ['Conclude', 40],
    ['Vault', 50],
  ])('%s ends the turn, leaving %i HP', (name, hp) => {
    const s = watcher({ hand: [name, 'Miracle'], enemies: [{ attack: 10 }] }).play(name);
    expect(s.canPlay('Miracle')).toBe(false);
    expect(s.end().now.hp).toBe(hp);
    expect(s.canPlay('Miracle')).toBe(true);
    expect(s.end().now.hp).toBe(hp - 10);
  });

  it('Brilliance counts all Mantra, however much of it became Divinity', () => {
    fc.assert(
      fc.property(fc.nat(9), fc.nat(8), (held, plays) => {
        const hand = Array<string>(plays).fill('Prostrate+');
        const s = watcher({
          hand: [...hand, 'Brilliance'],
          powers: held ? { Mantra: held } : {},
          enemies: [{ hp: 500 }],
        });
        for (const name of hand) s.play(name);
        const total = held + 3 * plays;
        expect(s.play('Brilliance').now.dealt).toBe((12 + total) * (total >= 10 ? 3 : 1));
        expect(s.now.powers.Mantra ?? 0).toBe(total % 10);
      }),
    );
  });
});
