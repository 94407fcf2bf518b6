// Screenshots of our own: plain shapes and text where the games have theirs, with none of their art.
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

const FONT = 'Screen';
GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve('@expo-google-fonts/kreon/400Regular/Kreon_400Regular.ttf'),
  FONT,
);

const [CREAM, RED, YELLOW, GREEN] = ['#fff6e2', '#ff6563', '#efc851', '#7fff00'];

/** The top bar and the corner. What is left out is not drawn. */
export interface Bar {
  game: 1 | 2;
  hp: readonly [number, number];
  gold: number;
  floor?: number;
  ascension?: number;
  deckSize?: number;
  seed?: string;
  /** As shown, such as `v0.111.0`. */
  version?: string;
  /** Spire 1 writes these two, as in `Ada` and `Ironclad`. */
  player?: string;
  character?: string;
}

export interface DrawnFight {
  hand: readonly string[];
  energy: number;
  block?: number;
  stars?: number;
  turn?: number;
  enemies: readonly { hp: readonly [number, number]; block?: number; attack?: number; hits?: number }[];
}

type Pen = SKRSContext2D;

function write(pen: Pen, text: string, x: number, y: number, size: number, colour = CREAM, align = 'center') {
  Object.assign(pen, { font: `${size}px ${FONT}`, textAlign: align, textBaseline: 'middle', lineJoin: 'round' });
  Object.assign(pen, { strokeStyle: '#282420', lineWidth: size / 6, fillStyle: colour });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

function slab(pen: Pen, x: number, y: number, width: number, height: number, colour: string) {
  pen.fillStyle = colour;
  pen.fillRect(x - width / 2, y - height / 2, width, height);
}

/** Placed by its title. An upgrade ends in +. */
function drawCard(pen: Pen, name: string, x: number, y: number, tilt = 0, scale = 1) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(tilt);
  pen.scale(scale, scale);
  slab(pen, 0, 130, 230, 320, '#7a3028');
  slab(pen, 0, 215, 200, 125, '#403838');
  slab(pen, 0, 0, 240, 44, '#a4a4a4');
  write(pen, name, 0, 0, 24, name.endsWith('+') ? GREEN : CREAM);
  slab(pen, -108, -26, 44, 44, '#d06018');
  write(pen, '1', -108, -26, 32);
  write(pen, 'Some words on a card.', 0, 215, 19);
  pen.restore();
}

function drawBar(pen: Pen, bar: Bar) {
  const { game, hp, gold, floor, ascension, deckSize, seed, version = game === 1 ? 'V2.3.4' : 'v0.111.0' } = bar;
  const at =
    game === 1
      ? { y: 33, size: 27, hp: 400, gold: 550, floor: 985, deck: [1812, 48], corner: [90, 24], colour: '#505c64' }
      : { y: 40, size: 32, hp: 178, gold: 380, floor: 825, deck: [1810, 62], corner: [102, 18], colour: '#2d4655' };
  slab(pen, 960, at.y, 1920, 2 * at.y, at.colour);
  write(pen, hp.join('/'), at.hp, at.y, at.size, RED, 'left');
  write(pen, `${gold}`, at.gold, at.y, at.size, YELLOW, 'left');
  if (floor) write(pen, `${floor}`, at.floor, at.y, at.size, CREAM, 'left');
  if (deckSize) write(pen, `${deckSize}`, at.deck[0]!, at.deck[1]!, 26);
  if (ascension && game === 1) write(pen, `${ascension}`, 1100, at.y, at.size, ascension < 20 ? RED : YELLOW, 'left');
  if (ascension && game === 2) {
    slab(pen, 76, 58, 32, 34, '#e86820');
    write(pen, `${ascension}`, 76, 60, 21);
  }
  if (game === 1) write(pen, bar.player ?? 'Player', 30, at.y, 34, '#ffffff', 'left');
  if (game === 1) write(pen, `the ${bar.character ?? 'Ironclad'}`, 190, at.y, 24, '#c8c8c8', 'left');
  const [top, pitch] = at.corner as [number, number];
  Object.assign(pen, { font: `${pitch}px ${FONT}`, textAlign: 'right', fillStyle: '#707070' });
  pen.fillText(`[${version}] (${game === 1 ? '12-18-2022' : '2026.08.14'})`, 1904, top);
  if (seed) pen.fillText(seed, 1904, top + pitch);
}

/** A PNG of 1920×1080. */
export function drawScreen(bar: Bar | undefined, drawBody: (pen: Pen) => void): Buffer {
  const canvas = createCanvas(1920, 1080);
  const pen = canvas.getContext('2d');
  slab(pen, 960, 540, 1920, 1080, '#1c1820');
  drawBody(pen);
  if (bar) drawBar(pen, bar);
  return canvas.encodeSync('png');
}

const centred = (index: number, count: number, pitch: number) => 960 + (index - (count - 1) / 2) * pitch;

/** Other `words` make it another language's. */
export function drawReward(bar: Bar, cards: readonly string[], words = ['Choose a Card', 'Skip']) {
  return drawScreen(bar, (pen) => {
    write(pen, words[0]!, 960, 260, 44);
    for (const [index, name] of cards.entries()) drawCard(pen, name, centred(index, cards.length, 345), 468);
    write(pen, words[1]!, 960, 882, 34);
  });
}

function drawHealth(pen: Pen, x: number, hp: readonly number[], block?: number) {
  slab(pen, x, 760, 220, 16, block ? '#3868b0' : '#c01818');
  write(pen, hp.join('/'), x, 760, 26);
  if (!block) return;
  slab(pen, x - 120, 760, 44, 44, '#70b8e0');
  write(pen, `${block}`, x - 120, 760, 26);
}

export function drawFight(bar: Bar, { hand, energy, block, stars, turn = 1, enemies }: DrawnFight) {
  return drawScreen(bar, (pen) => {
    drawHealth(pen, 480, bar.hp, block);
    for (const [index, enemy] of enemies.entries()) {
      const x = centred(index, enemies.length, 290) + 440;
      slab(pen, x, 650, 140, 160, '#486858');
      drawHealth(pen, x, enemy.hp, enemy.block);
      if (enemy.attack === undefined) continue;
      slab(pen, x + 16, 482, 34, 36, '#f05060');
      write(pen, (enemy.hits ?? 1) > 1 ? `${enemy.attack}x${enemy.hits}` : `${enemy.attack}`, x - 16, 516, 27);
    }
    slab(pen, 185, 888, 110, 110, '#d06018');
    write(pen, `${energy}/3`, 185, 888, 42);
    if (stars !== undefined) {
      slab(pen, 130, 940, 50, 50, '#40c0f8');
      write(pen, `${stars}`, 130, 940, 30);
    }
    write(pen, bar.game === 1 ? 'End Turn' : `End Turn ${turn}`, 1690, 880, 30);
    const pitch = Math.min(190, 1360 / hand.length);
    for (const [index, name] of hand.entries()) {
      const x = centred(index, hand.length, pitch);
      drawCard(pen, name, x, 880 + (x - 960) ** 2 / 3600, (x - 960) / 2200, hand.length > 7 ? 0.8 : 0.95);
    }
  });
}

/** Spire 1: each option's words. Spire 2: each relic's name, which with another `ancient` makes an Ancient's choice. */
export function drawNeow(bar: Bar, offers: readonly string[], ancient = 'Neow') {
  return drawScreen(bar, (pen) => {
    if (bar.game === 2) write(pen, ancient.toUpperCase(), 48, 990, 60, '#9090a8', 'left');
    for (const [index, offer] of offers.entries()) {
      if (bar.game === 1) {
        write(pen, `[ ${offer} ]`, 220, 990 - 82 * (offers.length - 1 - index), 28, GREEN, 'left');
      } else {
        write(pen, offer, 552, 784 + 96 * index, 26, YELLOW, 'left');
        write(pen, 'Some words on what you gain.', 552, 815 + 96 * index, 24, CREAM, 'left');
      }
    }
  });
}

export function drawMap(bar: Bar) {
  return drawScreen(bar, (pen) => {
    slab(pen, 930, 540, 1240, 1080, '#908878');
    write(pen, 'Legend', 1700, 350, 42);
    for (const [index, word] of ['Unknown', 'Merchant', 'Treasure', 'Rest', 'Enemy', 'Elite'].entries()) {
      write(pen, word, 1660, 416 + 48 * index, 28, CREAM, 'left');
    }
  });
}

/** Up to 15 cards. */
export function drawDeck(bar: Bar, cards: readonly string[]) {
  return drawScreen(bar, (pen) => {
    for (const [index, name] of cards.entries()) {
      drawCard(pen, name, centred(index % 5, 5, 270), 232 + 356 * Math.floor(index / 5));
    }
  });
}

/** Up to seven cards, each with its price. */
export function drawShop(bar: Bar, wares: readonly (readonly [card: string, price: number])[]) {
  return drawScreen(bar, (pen) => {
    for (const [index, [name, price]] of wares.entries()) {
      const [x, y] = [centred(index % 5, 5, 270), index < 5 ? 230 : 630];
      drawCard(pen, name, x, y);
      write(pen, `${price}`, x + 12, y + 322, 30);
    }
    for (const [index, price] of [185, 209, 152, 99, 49, 73].entries()) {
      write(pen, `${price}`, 1010 + 150 * (index % 3), index < 3 ? 740 : 900, 30);
    }
  });
}
