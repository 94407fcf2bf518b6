#!/usr/bin/env node
// Each way of running imports only what it needs, so that one call loads neither discord.js nor the pool.
import { inspect } from 'node:util';
import type { Logger } from 'pino';
import type { Command } from './command-kit/command.ts';
import type { Outcome } from './command-kit/reply.ts';
import { loadEnvFile } from './env-file.ts';
import { InputError } from './input/error.ts';
import { OUR_FAULT } from './jobs/fault.ts';
import type { Runner } from './jobs/runner.ts';
import { type Mode, startRunner, startWorker } from './jobs/start.ts';
import { enabledCommands, readSettings, type Settings } from './settings.ts';
import { stopSignal } from './stop-signal.ts';
import { type CommandLine, readCommandLine, refuseUnknownFlags, USAGE } from './terminal/command-line.ts';
import { asLocalPlayer } from './terminal/local-player.ts';
import { parseArguments } from './terminal/parse-call.ts';
import { PictureFolder } from './terminal/pictures.ts';
import { attachFile } from './terminal/read-file.ts';
import { printable, type Result, refused, resultJson, resultText } from './terminal/result.ts';
import { asUtf8 } from './terminal/utf8.ts';
import { watched } from './terminal/watch.ts';
import { VERSION } from './version.ts';

const EXIT = { done: 0, failed: 1, badInput: 2 } as const;
const SAMPLE = ['/route', 'seed:WHALE', 'game:1'];
const NO_TOKEN = 'DISCORD_TOKEN is not set. To run the bot, copy .env.example to .env and put its token there.';

const { stdin, stdout, stderr } = process;
const folder = new PictureFolder('.', stderr);

async function loadCommands(settings: Settings): Promise<Command[]> {
  return enabledCommands((await import('../commands/index.ts')).COMMANDS, settings);
}

async function openLog(settings: Settings): Promise<Logger> {
  const { pino } = await import('pino');
  return pino({ level: settings.logLevel, base: undefined }, stderr);
}

async function withRunner<T>(
  settings: Settings,
  commands: readonly Command[],
  mode: Mode,
  work: (runner: Runner) => Promise<T>,
): Promise<T> {
  const log = await openLog(settings);
  const shared = await startRunner(settings, commands, mode, log);
  const runner = mode === 'batch' ? shared : asLocalPlayer(shared, settings, commands, log);
  return work(runner).finally(() => runner.close());
}

async function serveBot(settings: Settings): Promise<number> {
  const { token } = settings;
  if (!token) throw new InputError(NO_TOKEN);
  const [{ runBot }, commands, log] = await Promise.all([
    import('./bot.ts'),
    loadCommands(settings),
    openLog(settings),
  ]);
  await runBot({ settings, token, commands, log, stopped: stopSignal() });
  // A stop during the start can leave a request to Discord waiting, with its retries.
  setTimeout(() => process.exit(), 1000).unref();
  return EXIT.done;
}

async function serveBatch(settings: Settings, pictures: boolean): Promise<number> {
  const { runBatch } = await import('./terminal/batch.ts');
  const { defaultGame, workers } = settings;
  await withRunner(settings, await loadCommands(settings), 'batch', (runner) =>
    runBatch({ input: asUtf8(stdin), output: stdout, runner, folder, linesAhead: workers * 4, defaultGame, pictures }),
  );
  return EXIT.done;
}

async function answer(
  commands: readonly Command[],
  settings: Settings,
  words: readonly string[],
  json: boolean,
): Promise<Outcome> {
  try {
    refuseUnknownFlags(words);
    const call = await attachFile(parseArguments(commands, words));
    const job = { call, defaultGame: settings.defaultGame, pictures: true, dataUnread: !json };
    return await withRunner(settings, commands, 'one call', (runner) =>
      watched(stderr, process, (watch) => runner.run(job, watch)),
    );
  } catch (error) {
    return refused(error);
  }
}

function print(result: Result, json: boolean): void {
  if (json) stdout.write(resultJson(result));
  else (result.ok ? stdout : stderr).write(resultText(result));
}

async function serveCall(settings: Settings, words: readonly string[], json: boolean): Promise<number> {
  const outcome = await answer(await loadCommands(settings), settings, words, json);
  print(await folder.deliver(outcome), json);
  return outcome.ok ? EXIT.done : EXIT.badInput;
}

async function serveSample(settings: Settings): Promise<number> {
  const commands = await loadCommands(settings);
  const words = commands.some(({ name }) => name === 'route') ? SAMPLE : ['/help'];
  stdout.write(`${NO_TOKEN}\nThe same commands work here:\n\n> ${words.join(' ')}\n\n`);
  const outcome = await answer(commands, settings, words, false);
  print(await folder.deliver(outcome), false);
  if (!stdin.isTTY || !stdout.isTTY) return outcome.ok ? EXIT.done : EXIT.failed;
  const { runPrompt } = await import('./terminal/prompt.ts');
  const followUps = outcome.ok ? outcome.reply.followUps : [];
  const { defaultGame } = settings;
  await withRunner(settings, commands, 'prompt', (runner) =>
    runPrompt({ input: stdin, output: stdout, commands, runner, folder, defaultGame, followUps }),
  );
  return EXIT.done;
}

async function serveWorker(settings: Settings): Promise<number> {
  if (!settings.redisUrl)
    throw new InputError('REDIS_URL is not set. A worker takes its jobs from the same Redis as the bot.');
  const log = await openLog(settings);
  const stop = await startWorker(settings, settings.redisUrl, log);
  await stopSignal();
  log.info('Stopping after the work in hand');
  await stop();
  return EXIT.done;
}

async function serveDoctor(settings: Settings): Promise<number> {
  const { examine, findingLine } = await import('./doctor.ts');
  const findings = await examine(settings);
  for (const finding of findings) stdout.write(`${printable(findingLine(finding))}\n`);
  return findings.some(({ verdict }) => verdict === 'fix') ? EXIT.failed : EXIT.done;
}

async function main({ flags, words }: CommandLine): Promise<number> {
  const [first, ...others] = words;
  const json = flags.has('--json');
  const isMode = first === undefined || ['bot', 'batch', 'worker', 'doctor'].includes(first);
  if (flags.has('--version') || (flags.has('--help') && isMode)) {
    stdout.write(flags.has('--version') ? `${VERSION}\n` : USAGE);
    return EXIT.done;
  }
  await loadEnvFile();
  const settings = readSettings(process.env);
  if (!isMode) return serveCall(settings, flags.has('--help') ? ['help', first] : words, json);
  if (others.length > 0 || (json && first !== 'batch')) {
    const hint = first === 'batch' ? 'batch reads standard input: spirewise batch < calls.jsonl.' : 'Give a command.';
    print({ ok: false, error: `${hint} See spirewise --help.` }, json);
    return EXIT.badInput;
  }
  if (first === 'batch') return serveBatch(settings, flags.has('--pictures'));
  if (first === 'doctor') return serveDoctor(settings);
  if (first === 'worker') return serveWorker(settings);
  return first === 'bot' || settings.token ? serveBot(settings) : serveSample(settings);
}

// A reader that has seen enough, such as `head`, closes the pipe.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') stderr.write(`I couldn't write the answer (${error.code}).\n`);
  process.exit(error.code === 'EPIPE' ? EXIT.done : EXIT.failed);
});

const commandLine = readCommandLine(process.argv.slice(2));
try {
  process.exitCode = await main(commandLine);
} catch (error) {
  const known = error instanceof InputError;
  print({ ok: false, error: known ? error.message : OUR_FAULT }, commandLine.flags.has('--json'));
  if (!known) stderr.write(`${printable(inspect(error))}\n`);
  process.exitCode = EXIT.failed;
}
