import { describe, expect, it } from 'vitest';
import { type Memory, recall, rememberedAmong } from '../../src/run/recall.ts';
import { NO_RUN, onlyFields, overlay, runFrom, runSchema } from '../../src/run/run.ts';

const BASH = [{ id: 'Bash', upgrades: 0 }];
const typed = runFrom.bind(null, 'typed');
const saved = runFrom.bind(null, 'save');

describe('overlay', () => {
  it('takes each fact from the last run that knows it, with its origin', () => {
    const run = overlay(saved({ hp: 50, gold: 9, potions: ['a'] }), undefined, typed({ gold: 0, potions: [] }));
    expect(run).toEqual({ hp: 50, gold: 0, potions: [], origins: { hp: 'save', gold: 'typed', potions: 'typed' } });
    expect(overlay(run, typed({ hp: undefined }))).toEqual(run);
    expect(overlay()).toEqual(NO_RUN);
  });

  it('drops the rooms walked once the floor moves', () => {
    const run = saved({ floor: 2, rooms: ['1a', '2a'] });
    expect(overlay(run, typed({ floor: 2 })).rooms).toEqual(['1a', '2a']);
    expect(overlay(run, typed({ floor: 3 })).rooms).toBeUndefined();
  });

  it('dates the deck by the floor on which it was told', () => {
    const moved = overlay(saved({ floor: 2, deck: BASH }), typed({ floor: 9 }));
    expect([moved.deckFloor, overlay(moved, typed({ deck: BASH })).deckFloor]).toEqual([2, 9]);
    expect([onlyFields(moved, ['deck']).deckFloor, onlyFields(moved, ['floor']).deckFloor]).toEqual([2, undefined]);
  });

  it('never leaves HP above its maximum', () => {
    expect(overlay(saved({ hp: 50, maxHp: 80 }), typed({ hp: 85 }))).toMatchObject({ hp: 85, maxHp: 85 });
  });
});

it.each([{ game: 3 }, { hp: '5' }, { deck: [{ id: 'Bash' }] }])('has no run with %o', (facts) => {
  expect(runSchema.safeParse({ ...facts, origins: {} }).success).toBe(false);
});

describe('recall', () => {
  const identity = { game: 1, character: 'IRONCLAD', seed: 'WHALE', ascension: 5 } as const;
  const kept = overlay(saved({ ...identity, floor: 3, hp: 50, deck: BASH, relics: [{ id: 'Pen Nib', counter: 2 }] }));
  const fresh: Memory = { remembered: { run: kept, stale: false }, keeps: true };
  const stale: Memory = { remembered: { run: kept, stale: true }, keeps: true };

  it('fills in what was not told, and keeps only what was', () => {
    const told = typed({ hp: 40 });
    const { standing, run, write } = recall(fresh, told);
    expect([standing, run.hp, run.deck, run.deckFloor]).toEqual(['same', 40, BASH, 3]);
    expect(rememberedAmong(run, ['hp', 'deck', 'gold'])).toEqual(['deck']);
    expect(write).toEqual({ kind: 'change', run: told });
  });

  it.each([{ game: 2 }, { character: 'THE_SILENT' }, { seed: 'SHARK' }, { ascension: 6 }] as const)(
    'neither uses nor changes the run for %o',
    (facts) => {
      const told = typed({ ...facts, hp: 1 });
      expect(recall(fresh, told)).toEqual({ standing: 'other', run: told });
    },
  );

  it('lets a save of the same seed put the ascension right', () => {
    expect(recall(fresh, saved({ ...identity, ascension: 6 }))).toMatchObject({
      standing: 'same',
      run: { ascension: 6 },
    });
  });

  it.each([{ wanted: false }, { keeps: false }])('leaves the run out for %o', (change) => {
    const told = typed({ game: 1, deck: [] });
    expect(recall({ ...fresh, ...change }, told)).toEqual({ standing: 'left out', run: told });
  });

  it('uses a stale run only once it is confirmed, by the player or by its save', () => {
    expect(recall(stale, typed({ seed: 'WHALE' }))).toEqual({ standing: 'stale', run: typed({ seed: 'WHALE' }) });
    expect(recall({ ...stale, wanted: true }, NO_RUN).standing).toBe('same');
    expect(recall(stale, saved(identity)).standing).toBe('same');
  });

  it('starts a run for a seed or a deck of a known game', () => {
    const starts = (facts: Parameters<typeof typed>[0]) => recall({ keeps: true }, typed(facts)).write?.kind;
    expect([starts({ game: 1, seed: 'A' }), starts({ game: 1, deck: BASH })]).toEqual(['start', 'start']);
    expect([starts({ game: 1, hp: 5 }), starts({ seed: 'A' })]).toEqual([undefined, undefined]);
  });

  it("joins typed relics to the remembered ones, and takes a save's whole", () => {
    const relics = [{ id: 'Vajra' }];
    expect(recall(fresh, typed({ relics })).run.relics).toEqual([{ id: 'Pen Nib', counter: 2 }, ...relics]);
    expect(recall(fresh, saved({ relics })).run.relics).toEqual(relics);
  });
});
