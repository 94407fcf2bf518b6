// The bot under load, against the stand-in on loopback. `npm run bench:load -- soak` holds 15 a second for half an hour.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Player } from '../discord/stand-in/player.ts';
import { StandIn } from '../discord/stand-in/server.ts';
import { spawnBot } from '../discord/stand-in/spawn-bot.ts';
import { percentile } from './measure.ts';

const SOAK_MINUTES = 30;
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

function commandAt(n: number): Parameters<Player['slash']> {
  const run = { seed: `L${n}`, game: `${1 + (n % 2)}` };
  if (n % 3 === 0) return ['route', run];
  return n % 3 === 1 ? ['neow', run] : ['turn', { ...TURNS[n % TURNS.length], hp: `${30 + (n % 40)}/80` }];
}

const dataDir = mkdtempSync(join(tmpdir(), 'spirewise-'));
const discord = await StandIn.start();
const bot = await spawnBot(discord, { DATA_DIR: dataDir, SEEDS_SECONDS: '840' });
const faults: string[] = [];
let sent = 0;

async function send(player: Player) {
  const start = performance.now();
  const exchange = await Promise.race([player.slash(...commandAt(sent++)), sleep(60_000, undefined, { ref: false })]);
  const busy = exchange?.message.private && /busy/.test(exchange.message.text);
  if (!busy && exchange?.message.files.length !== 1) faults.push(`No answer with a picture: ${exchange?.message.text}`);
  if (exchange) discord.forget(exchange);
  return { busy, acknowledged: exchange?.acknowledgedMs ?? Infinity, answered: performance.now() - start };
}

/** With no rate, all are sent at once. Gives the share that was answered, and the bot's median size. */
async function phase(name: string, count: number, rate = Infinity, player?: Player) {
  const [start, pending, sizes] = [performance.now(), [] as ReturnType<typeof send>[], [] as number[]];
  const watch = setInterval(async () => sizes.push(await bot.megabytes()), 500);
  for (let at = 0; at < count; at++) {
    if (rate < Infinity) await sleep(Math.max(0, start + (1000 * at) / rate - performance.now()));
    pending.push(send(player ?? new Player(discord)));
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
  if (acknowledged.at(-1)! > 3000 || most > 400) faults.push(`${name} is over a limit.`);
  return { share: answered.length / count, size };
}

/** One search follows another, so that the chunk threads weigh as much in the last minute as in the first. */
async function keepSearching(): Promise<void> {
  const want =
    'Hefty Tablet gives Feed and Offering and Impervious, Lava Rock, Golden Pearl, first fight has Anger and Havoc and Rage';
  while (!bot.child.killed) discord.forget(await new Player(discord).slash('seeds', { want, count: 1000 }));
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
if (process.argv.includes('soak')) {
  await soak(Number(process.argv[process.argv.indexOf('soak') + 1] ?? SOAK_MINUTES));
} else {
  if ((await phase('5 a second', 150, 5)).share < 1) faults.push('Some were busy at 5 a second.');
  if ((await phase('15 a second', 900, 15)).share < 0.5) faults.push('Most were busy at 15 a second.');
  await phase('A burst', 200);
  const [, others] = await Promise.all([
    phase('One player at 50 a second', 500, 50, new Player(discord)),
    phase('The others meanwhile', 30, 3),
  ]);
  if (others.share < 1) faults.push('One player starved the others.');
  for (let rate = 8; rate <= 30 && (await phase(`${rate} a second`, 20 * rate, rate)).share === 1; ) rate += 3;
}

bot.child.kill();
await once(bot.child, 'exit');
await discord.close();
rmSync(dataDir, { recursive: true });
for (const fault of new Set([...faults, ...discord.faults])) console.log(`MISSED: ${fault}`);
process.exitCode = Number(faults.length + discord.faults.length > 0);
