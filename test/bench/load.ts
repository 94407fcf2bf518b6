// The bot under load, against the stand-in on loopback. After `npm run bench:load --`, `screenshots [SECONDS]` runs that
// phase alone, and `soak [MINUTES]` holds 15 a second without screenshots.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Player } from '../discord/stand-in/player.ts';
import { StandIn } from '../discord/stand-in/server.ts';
import { spawnBot } from '../discord/stand-in/spawn-bot.ts';
import { LARGEST } from '../support/largest-inputs.ts';
import { type Bar, drawFight, drawMap, drawReward } from '../support/screens.ts';
import { percentile } from './measure.ts';
import { childrenOf, peakMegabytes } from './processes.ts';

const SOAK_MINUTES = 30;
const SCREENSHOT_SECONDS = 60;
const LEAST_ANSWERED = 0.95;
const MOST_ACKNOWLEDGE_MS = 3000;
const MOST_BOT_MB = 400;
const MOST_WITH_LARGEST_MB = 600;
const MOST_WITH_READER_MB = 1200;
const MOST_GAIN_MB = 10;

const TURNS = [
  { game: '1', hand: 'Bash, Strike x2, Defend x2', enemies: 'Jaw Worm 40/44, attack 11' },
  {
    game: '1',
    hand: 'Neutralize, Survivor, Backflip, Strike, Deadly Poison',
    enemies: 'Louse 12, attack 6; Louse 15, buffing',
  },
  { game: '1', hand: 'Inflame, Carnage, Shrug It Off, Strike, Defend', enemies: 'Gremlin Nob 70/85, attack 14' },
  { game: '2', hand: 'Falling Star, Venerate, Strike, Defend x2', enemies: 'Nibbit 44, attack 12' },
  { game: '2', hand: 'Zap, Dualcast, Strike x2, Defend', enemies: '35 hp, attack 9; 20 hp, attack 5' },
];

const PICKS: Record<string, string | number | boolean>[] = [
  { game: '1', character: 'ironclad', cards: 'Carnage, Shrug It Off+, Anger' },
  { game: '2', character: 'silent', cards: 'Backflip, Deadly Poison, Dagger Spray' },
  { game: '1', character: 'ironclad', deck: 'starter + Carnage, Inflame', fire: true },
  { game: '1', character: 'ironclad', shop: 'Carnage 78, Vajra 150, removal 75', gold: 240 },
];

type Question = Parameters<Player['slash']>;

/** The five commands take turns. */
function commandAt(n: number): Question {
  const round = Math.floor(n / 5);
  const game = `${1 + (round % 2)}`;
  const hp = `${30 + (round % 40)}/80`;
  const questions: Question[] = [
    ['route', { seed: `L${n}`, game }],
    ['neow', { seed: `L${n}`, game }],
    ['turn', { ...TURNS[round % TURNS.length], hp }],
    ['pick', { ...PICKS[round % PICKS.length], hp }],
    ['run', { game, character: 'ironclad', deck: 'starter + Inflame, Anger', hp }],
  ];
  return questions[n % 5]!;
}

function drawScreenshots(): Buffer[] {
  const bar: Bar = { game: 1, seed: '2NW8KSKT68WE1', hp: [70, 80], gold: 99, character: 'Ironclad' };
  const hand = ['Bash', 'Strike', 'Defend', 'Strike', 'Defend'];
  return [
    drawReward({ ...bar, floor: 1 }, ['Offering', 'Clash', 'Havoc']),
    drawFight({ ...bar, floor: 1 }, { hand, energy: 3, enemies: [{ hp: [30, 42], attack: 11 }] }),
    drawMap(bar),
    drawReward({ game: 2, hp: [40, 80], gold: 99, floor: 3 }, ['Anger', 'Havoc', 'Inflame']),
  ];
}

const dataDir = mkdtempSync(join(tmpdir(), 'spirewise-'));
const discord = await StandIn.start();
const bot = await spawnBot(discord, { DATA_DIR: dataDir, SEEDS_SECONDS: '840' });
const faults: string[] = [];
let sent = 0;

async function send(player: Player, question: Question) {
  const start = performance.now();
  const exchange = await Promise.race([player.slash(...question), sleep(60_000, undefined, { ref: false })]);
  const busy = exchange?.message.private && /busy|too many pictures/.test(exchange.message.text);
  if (!busy && exchange?.message.files.length !== 1)
    faults.push(`No answer with a picture to /${question[0]}: ${exchange?.message.text}`);
  if (exchange) discord.forget(exchange);
  return { busy, acknowledged: exchange?.acknowledgedMs ?? Infinity, answered: performance.now() - start };
}

interface Senders {
  /** Sends them all. Without one, each comes from a new player. */
  readonly player?: Player;
  readonly questionAt?: (at: number) => Question;
}

/** With no rate, all are sent at once. Gives the share that was answered, and the bot's median size. */
async function phase(name: string, count: number, rate = Infinity, { player, questionAt }: Senders = {}) {
  const [start, pending, sizes] = [performance.now(), [] as ReturnType<typeof send>[], [] as number[]];
  const watch = setInterval(async () => sizes.push(await bot.megabytes()), 500);
  for (let at = 0; at < count; at++) {
    if (rate < Infinity) await sleep(Math.max(0, start + (1000 * at) / rate - performance.now()));
    pending.push(send(player ?? new Player(discord), questionAt?.(at) ?? commandAt(sent++)));
  }
  const results = await Promise.all(pending);
  clearInterval(watch);
  sizes.push(await bot.megabytes());
  const acknowledged = results.map((result) => result.acknowledged).sort((a, b) => a - b);
  const answered = results.flatMap((result) => (result.busy ? [] : result.answered)).sort((a, b) => a - b);
  const ms = (times: number[]) => [0.5, 0.95, 1].map((share) => Math.round(percentile(times, share))).join(' / ');
  sizes.sort((a, b) => a - b);
  const [size, most] = [percentile(sizes, 0.5), Math.round(sizes.at(-1)!)];
  console.log(
    `${name}: ${answered.length} of ${count} answered. Acknowledged ${ms(acknowledged)} ms, answered ${ms(answered)} ms, ${size.toFixed(1)} MB, ${most} at most`,
  );
  if (acknowledged.at(-1)! > MOST_ACKNOWLEDGE_MS) faults.push(`${name}: an acknowledgement was late.`);
  if (most > MOST_BOT_MB) faults.push(`${name}: the bot took over ${MOST_BOT_MB} MB.`);
  return { share: answered.length / count, size };
}

/** One search follows another, so that the chunk threads weigh as much in the last minute as in the first. */
async function keepSearching(): Promise<void> {
  const want =
    'Hefty Tablet gives Feed and Offering and Impervious, Lava Rock, Golden Pearl, first fight has Anger and Havoc and Rage';
  while (!bot.child.killed) discord.forget(await new Player(discord).slash('seeds', { want, count: 1000 }));
}

/** 15 commands a second, and beside them a screenshot every five seconds. */
async function withScreenshots(seconds: number): Promise<void> {
  const pictures = drawScreenshots();
  const questionAt = (at: number): Question => [
    'coach',
    { file: discord.host('a.png', pictures[at % pictures.length]!) },
  ];
  const [commands, screenshots] = await Promise.all([
    phase('15 a second', 15 * seconds, 15),
    phase('Screenshots meanwhile', Math.ceil(seconds / 5), 1 / 5, { questionAt }),
  ]);
  if (commands.share < LEAST_ANSWERED) faults.push('Too many were busy at 15 a second.');
  if (screenshots.share < LEAST_ANSWERED) faults.push('Too many screenshots went unread.');

  const [reader] = childrenOf(bot.child.pid!);
  if (reader === undefined) {
    faults.push('The reader is not running.');
    return;
  }
  const peak = peakMegabytes(bot.child.pid!) + peakMegabytes(reader);
  console.log(`The peaks of the bot and its reader, added: ${Math.round(peak)} MB`);
  if (peak > MOST_WITH_READER_MB) faults.push(`The bot and its reader took over ${MOST_WITH_READER_MB} MB.`);
}

/** A bot that has been busy holds both games' models and compiled code, and a large file comes on top of those. */
async function withLargestFiles(): Promise<void> {
  for (const [name, { command, options, text, says }] of Object.entries(LARGEST)) {
    const exchange = await new Player(discord).slash(command, { ...options, file: discord.host('input.txt', text()) });
    if (!says.test(exchange.message.text)) faults.push(`A wrong answer to ${name}: ${exchange.message.text}`);
  }
  const peak = peakMegabytes(bot.child.pid!);
  console.log(`The bot's peak, with the largest files after that: ${Math.round(peak)} MB`);
  if (peak > MOST_WITH_LARGEST_MB) faults.push(`A large file took the bot over ${MOST_WITH_LARGEST_MB} MB.`);
}

/** The gain is that of the last two thirds: twenty minutes of thirty. */
async function soak(minutes: number): Promise<void> {
  const sizes: number[] = [];
  for (let minute = 1; minute <= minutes; minute++) sizes.push((await phase(`Minute ${minute}`, 900, 15)).size);
  const settling = Math.ceil(minutes / 3);
  const gain = sizes.at(-1)! - sizes[settling - 1]!;
  console.log(`Gained in the last ${minutes - settling} minutes: ${gain.toFixed(1)} MB`);
  if (gain >= MOST_GAIN_MB) faults.push('Memory is not level.');
}

void keepSearching();
console.log('Times are the median, the 95th percentile and the slowest.');
const [only, length] = process.argv.slice(2);
if (only === 'soak') {
  await soak(Number(length ?? SOAK_MINUTES));
} else if (only === 'screenshots') {
  await withScreenshots(Number(length ?? SCREENSHOT_SECONDS));
} else {
  if ((await phase('5 a second', 150, 5)).share < 1) faults.push('Some were busy at 5 a second.');
  await withScreenshots(SCREENSHOT_SECONDS);
  await phase('A burst', 200);
  const [, others] = await Promise.all([
    phase('One player at 50 a second', 500, 50, { player: new Player(discord) }),
    phase('The others meanwhile', 30, 3),
  ]);
  if (others.share < 1) faults.push('One player starved the others.');
  for (let rate = 8; rate <= 30 && (await phase(`${rate} a second`, 20 * rate, rate)).share === 1; ) rate += 3;
  await withLargestFiles();
}

bot.child.kill();
await once(bot.child, 'exit');
await discord.close();
rmSync(dataDir, { recursive: true });
for (const fault of new Set([...faults, ...discord.faults])) console.log(`MISSED: ${fault}`);
process.exitCode = Number(faults.length + discord.faults.length > 0);
