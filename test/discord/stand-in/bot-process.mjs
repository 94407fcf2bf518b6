// The built bot as a process of its own, on the stand-in that its argument names. It answers any message with its size.
import { pino } from 'pino';
import { COMMANDS } from '../../../dist/commands/index.js';
import { runBot } from '../../../dist/src/bot.js';
import { readSettings } from '../../../dist/src/settings.js';
import { stopSignal } from '../../../dist/src/stop-signal.js';

const settings = readSettings(process.env);
process.on('message', () => process.send(process.memoryUsage.rss())).channel?.unref();
const [log, stopped] = [pino(process.stderr), stopSignal()];
await runBot({ settings, token: settings.token, commands: COMMANDS, log, stopped, origin: process.argv[2] });
