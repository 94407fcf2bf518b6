import { describe, expect, it } from 'vitest';
import type { RunSetup } from '../../../src/games/api/game.ts';
import { spire1 } from '../../../src/games/spire1/index.ts';
import { BASE_ODDS, enterUnknown, unknownRooms } from '../../../src/games/spire1/map/unknown-rooms.ts';
import { ROOM_SYMBOLS, roomAt } from '../../../src/map/act-map.ts';

const setup: RunSetup = { seed: 'AGCK93XT', character: 'IRONCLAD', ascension: 20, players: 1, platform: 'pc' };
const map = spire1.actMap(setup, 1);
const path = [2, 3, 2, 3, 3, 2].map((column, row) => roomAt(map, row, column)!);

describe('Spire 1 maps', () => {
  it('lays out a known act', () => {
    expect(map.rows.map((row) => row.map((room) => ROOM_SYMBOLS[room.kind]).join('')).join(' ')).toBe(
      'MMM MM? $M?$? MMMM? M?M? REME EMM? MEM?M TTTT MRME MMR$R ??E? RME? ?MMM RRRR B',
    );
    expect(map.rooms.filter((room) => room.burning).map((room) => room.id)).toEqual(['13f']);
  });

  it.each([
    [19, 3, ['50d']],
    [20, 3, ['50d', '51d']],
    [19, 4, ['55d']],
    [20, 4, ['56d']],
  ])('at ascension %i ends act %i in %j', (ascension, act, ids) => {
    const { rooms } = spire1.actMap({ ...setup, ascension }, act);
    expect(rooms.filter((room) => room.kind === 'boss').map((room) => room.id)).toEqual(ids);
  });

  it('has no act 5', () => {
    expect(() => spire1.actMap(setup, 5)).toThrow('no act 5');
  });
});

describe('what a Spire 1 seed hides', () => {
  it('names the bosses and the fights', () => {
    expect([1, 2, 3, 4].map((act) => spire1.bosses(setup, act))).toEqual([
      ['Slime Boss'],
      ['The Champ'],
      ['Awakened One', 'Donu and Deca'],
      ['Corrupt Heart'],
    ]);
    const fights = spire1.foresee(setup, 1, path, []).map((spoiler) => spoiler.fight);
    expect(fights.slice(0, 4)).toEqual(['2 Louses', 'Jaw Worm', 'Cultist', 'Blue Slaver']);
    expect(fights.at(-1)).toBe('Gremlin Nob');
  });

  it('names no boss or fight on a phone', () => {
    const phone: RunSetup = { ...setup, platform: 'phone' };
    expect(spire1.bosses(phone, 1)).toEqual([]);
    expect(spire1.foresee(phone, 1, path, []).filter((spoiler) => spoiler.fight)).toEqual([]);
  });

  it('stops naming fights after a ? that it cannot foresee', () => {
    const rooms = spire1.actMap(setup, 2).rooms;
    const [fight, unknown] = [rooms[0]!, rooms.find((room) => room.kind === 'unknown')!];
    expect(spire1.foresee(setup, 2, [fight, unknown, fight], [])).toHaveLength(1);
  });

  it('lets Juzu Bracelet turn a fight away, and still resets its odds', () => {
    const certainFight = { ...BASE_ODDS, monster: 1 };
    expect(enterUnknown(unknownRooms(1n, [], 0, certainFight), false).outcome).toBe('monster');
    const { outcome, after } = enterUnknown(unknownRooms(1n, [{ id: 'Juzu Bracelet' }], 0, certainFight), false);
    expect([outcome, after.odds.monster]).toEqual(['event', 0.1]);
  });

  it('lets Tiny Chest make the fourth ? a chest', () => {
    const outcomeAt = (counter: number) =>
      enterUnknown(unknownRooms(1n, [{ id: 'Tiny Chest', counter }], 0, { ...BASE_ODDS, monster: 1 }), false).outcome;
    expect([0, 1, 2, 3].map(outcomeAt)).toEqual(['monster', 'monster', 'monster', 'treasure']);
  });
});

describe('Spire 1 names', () => {
  it.each([
    ['ic', 'IRONCLAD', [80, 72, 68]],
    ['silent', 'THE_SILENT', [70, 63, 59]],
    ['The Defect', 'DEFECT', [75, 68, 64]],
    ['watcher', 'WATCHER', [72, 65, 61]],
  ])('knows %s', (typed, id, hp) => {
    const character = spire1.characters.resolve(typed);
    expect(character.id).toBe(id);
    expect([5, 6, 14].map((ascension) => character.startingHp(ascension).hp)).toEqual(hp);
    expect(character.startingDeck.filter((card) => spire1.cards.get(card)?.rarity !== 'basic')).toEqual([]);
    expect(spire1.relics.get(character.startingRelic)).toBeDefined();
  });

  it('tells display names from ids', () => {
    expect(['Adaptation', 'Ghostly', 'Gash'].map((id) => spire1.cards.nameOf(id))).toEqual([
      'Rushdown',
      'Apparition',
      'Claw',
    ]);
    expect(spire1.relics.resolve('wing boots').id).toBe(spire1.wingRelic.id);
  });
});
