import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterAll, describe, expect, it } from 'vitest';
import { InputError } from '../../src/input/error.ts';
import { createScreenReader, MOST_PICTURES_IN_HAND } from '../../src/jobs/screen-reader.ts';
import { type Bar, drawDeck, drawFight, drawNeow, drawReward, drawScreen, drawShop } from '../support/screens.ts';

const reader = createScreenReader();
afterAll(() => reader.close());

const SPIRE_1 = {
  game: 1,
  hp: [61, 72],
  gold: 99,
  floor: 7,
  ascension: 15,
  deckSize: 14,
  seed: '1IQF7E0J2ZT6G',
} as const;
const SPIRE_2 = {
  game: 2,
  hp: [40, 66],
  gold: 1204,
  floor: 21,
  ascension: 8,
  deckSize: 23,
  seed: 'TQM88QF7HJ1E',
} as const;
const WATCHER: Bar = { ...SPIRE_1, player: 'Ada', character: 'Watcher' };

async function redrawn(png: Buffer, size: [number, number], place: [number, number, number, number]) {
  const canvas = createCanvas(...size);
  canvas.getContext('2d').imageSmoothingQuality = 'high';
  canvas.getContext('2d').drawImage(await loadImage(png), ...place);
  return canvas;
}

describe('a screenshot', { timeout: 60_000 }, () => {
  it("gives a reward with its top bar and seed, and not the player's name", async () => {
    const cards = ['Tantrum', 'Cut Through Fate+', 'Wallop'];
    expect(await reader.read(drawReward(WATCHER, cards))).toEqual({
      ...SPIRE_1,
      isGame: true,
      screen: 'reward',
      version: 'V2.3.4',
      character: 'WATCHER',
      cards,
      doubts: [],
    });
  });

  it('gives a fight with ten cards, of which each hides the end of the one before', { tags: 'long' }, async () => {
    const hand = ['Strike', 'Defend+', 'Unleash', 'Strike', 'Defend', 'Reap', 'Poke', 'Snap', 'Defile', 'Bodyguard'];
    const enemies = [
      { hp: [7, 44], block: 0, attack: 3, hits: 4 },
      { hp: [120, 120], block: 12 },
      { hp: [18, 31], block: 0, attack: 9, hits: 1 },
    ] as const;
    const reading = await reader.read(drawFight(SPIRE_2, { hand, energy: 4, block: 5, turn: 3, enemies }));
    expect(reading).toMatchObject({ ...SPIRE_2, screen: 'combat', energy: 4, block: 5, turn: 3, cards: hand });
    expect(reading.enemies).toEqual(enemies);
    expect(reading.character).toBe('NECROBINDER');
  });

  it('counts a card that it cannot name, and takes it for no other', { tags: 'long' }, async () => {
    const fight = { hand: ['Strike', 'Qwyzzle', 'Vigilance'], energy: 3, enemies: [{ hp: [9, 9] }] } as const;
    expect(await reader.read(drawFight(WATCHER, fight))).toMatchObject({
      cards: ['Strike', 'Vigilance'],
      unreadCards: 1,
    });
    const reward = drawReward(WATCHER, ['Tantrum', 'Wallop', 'Qwyzzle']);
    expect(await reader.read(reward)).toMatchObject({ cards: ['Tantrum', 'Wallop'], unreadCards: 1 });
  });

  it('asks about a seed that may be cut short', { tags: 'long' }, async () => {
    const picture = drawNeow({ ...WATCHER, seed: '1IQF7E0' }, ['Max HP +7', 'Lose all Gold Remove 2 Cards']);
    const { screen, options, doubts } = await reader.read(picture);
    expect([screen, options]).toEqual(['neow', ['max hp +7', 'lose all gold remove 2 cards']]);
    expect(doubts).toEqual([{ field: 'seed', candidates: expect.arrayContaining(['1IQF7E0']) }]);
  });

  it('gives a shop as a small JPEG, and a deck as a WebP inside clear borders', { tags: 'long' }, async () => {
    const cards = ['Reap', 'Poke', 'Snap', 'Defile', 'Haunt', 'Stratagem', 'The Gambit'];
    const prices = [52, 75, 25, 149, 80, 88, 176];
    const wares = cards.map((card, at) => [card, prices[at]!] as const);
    const shop = await redrawn(drawShop(SPIRE_2, wares), [1366, 768], [0, 0, 1366, 768]);
    expect(await reader.read(shop.encodeSync('jpeg', 85))).toMatchObject({ screen: 'shop', gold: 1204, cards, prices });
    const deck = await redrawn(drawDeck(SPIRE_2, cards), [2560, 1300], [400, 150, 1920, 1080]);
    expect(await reader.read(deck.encodeSync('webp', 90))).toMatchObject({ ...SPIRE_2, screen: 'deck', cards });
  });

  it('gives the numbers of another language, and no names', { tags: 'long' }, async () => {
    const picture = drawScreen(SPIRE_2, (pen) => {
      Object.assign(pen, { font: '30px Screen', fillStyle: 'white' });
      for (const [at, words] of ['Zug beenden', 'Schaden', 'Verwundbar', 'Ablagestapel', 'Trank werfen'].entries()) {
        pen.fillText(words, 300, 300 + 100 * at);
      }
    });
    expect(await reader.read(picture)).toMatchObject({ ...SPIRE_2, otherLanguage: true });
  });

  it('gives a fight in a window on a desktop', { tags: 'long' }, async () => {
    const fight = {
      hand: ['Strike', 'Eruption'],
      energy: 2,
      enemies: [{ hp: [9, 40], block: 0, attack: 6, hits: 1 }],
    } as const;
    const desktop = await redrawn(drawFight(WATCHER, fight), [2200, 1400], [150, 60, 1600, 900]);
    const pen = Object.assign(desktop.getContext('2d'), { globalCompositeOperation: 'destination-over' });
    for (let stripe = 0; stripe < 70; stripe++) {
      pen.fillStyle = `hsl(${47 * stripe}, 60%, 30%)`;
      pen.fillRect(32 * stripe, 0, 32, 1400);
    }
    const { hand, ...numbers } = fight;
    expect(await reader.read(desktop.encodeSync('png'))).toMatchObject({ ...SPIRE_1, ...numbers, cards: hand });
  });

  it('is a campfire, though its buttons lie like two cards under a heading', { tags: 'long' }, async () => {
    const picture = drawScreen(WATCHER, (pen) => {
      pen.fillStyle = '#a07040';
      pen.fillRect(500, 150, 920, 500);
      Object.assign(pen, { font: '30px Screen', fillStyle: 'white', textAlign: 'center' });
      pen.fillText('Rest', 810, 480);
      pen.fillText('Smith', 1110, 480);
      pen.font = '44px Screen';
      pen.fillText('What to do?', 960, 240);
    });
    expect(await reader.read(picture)).toMatchObject({ screen: 'rest' });
  });

  it('is told from a page that has its words', { tags: 'long' }, async () => {
    const page = drawScreen(undefined, (pen) => {
      pen.fillStyle = 'white';
      pen.fillRect(0, 0, 1920, 1080);
      Object.assign(pen, { font: '30px Screen', fillStyle: 'black' });
      for (const [at, word] of ['12/30', 'Strike', 'Anger', 'Rest'].entries()) pen.fillText(word, 200 + 300 * at, 60);
    });
    expect(await reader.read(page)).toEqual({ isGame: false, doubts: [] });
  });
});

describe('the reader', { timeout: 60_000 }, () => {
  const dot = createCanvas(1, 1).encodeSync('png');

  it('refuses too many pixels from the header alone', async () => {
    const header = Buffer.from(dot.subarray(0, 33));
    header.writeUInt32BE(5000, 16);
    header.writeUInt32BE(4000, 20);
    await expect(reader.read(header)).rejects.toThrow('5000×4000, over the limit of 17 million pixels');
  });

  it('refuses what is damaged or in another format, and goes on', async () => {
    const canvas = await redrawn(drawReward(WATCHER, ['Wallop']), [480, 270], [0, 0, 480, 270]);
    const whole = [canvas.encodeSync('png'), canvas.encodeSync('jpeg'), canvas.encodeSync('webp')];
    const gif = Buffer.from('GIF89a\x01\0\x01\0\0\0\0;', 'latin1');
    for (const bytes of [...whole.map((each) => each.subarray(0, each.length / 2)), gif, Buffer.alloc(0)]) {
      await expect(reader.read(bytes)).rejects.toThrow(/damaged/);
    }
    expect(await reader.read(dot)).toMatchObject({ isGame: false });
  });

  it('refuses what its queue has no room for', async () => {
    const results = await Promise.allSettled(Array.from({ length: MOST_PICTURES_IN_HAND + 1 }, () => reader.read(dot)));
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(MOST_PICTURES_IN_HAND);
    expect(results.at(-1)).toMatchObject({ reason: expect.any(InputError) });
  });

  it('stops at its time limit, and can be switched off', async () => {
    await expect(createScreenReader({ timeLimitMs: 1 }).read(dot)).rejects.toThrow('took longer');
    await expect(createScreenReader({ enabled: false }).read(dot)).rejects.toThrow('switched off');
  });
});
