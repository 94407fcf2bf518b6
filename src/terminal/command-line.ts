import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';

export const USAGE = `Spirewise coaches Slay the Spire 1 and 2.

  spirewise                             The bot if DISCORD_TOKEN is set, or else a sample and a prompt
  spirewise bot                         The bot, or exit 1 if it cannot run
  spirewise /route seed:WHALE game:1    One command, typed as in Discord; pictures go to this folder
  spirewise /help                       The commands, with examples
  spirewise batch                       One {"command": "route", "options": {…}} a line in, one result a line out
  spirewise worker                      Takes heavy jobs from the queue at REDIS_URL
  spirewise doctor                      Checks the token, the application, the store, Redis and drawing

  --json        Print one command's result as JSON
  --pictures    Draw pictures in a batch
  --help        This text, or a command's options: spirewise route --help
  --version     The version

Bad input exits with 2. Settings come from the environment or .env: see .env.example.
`;

const FLAGS = ['--json', '--pictures', '--help', '--version'] as const;
type Flag = (typeof FLAGS)[number];

export interface CommandLine {
  readonly flags: ReadonlySet<Flag>;
  readonly words: readonly string[];
}

/** Not `util.parseArgs`: `--`, `->` and negative numbers are ordinary words of a level graph. */
export function readCommandLine(args: readonly string[]): CommandLine {
  const spelled = args.map((arg) => (arg === '-h' ? '--help' : arg));
  const isFlag = (arg: string): arg is Flag => FLAGS.some((flag) => flag === arg);
  return { flags: new Set(spelled.filter(isFlag)), words: spelled.filter((arg) => !isFlag(arg)) };
}

export function refuseUnknownFlags(words: readonly string[]): void {
  const flag = words.find((word) => /^--[a-z]{2}\S*$/.test(word));
  if (flag) {
    throw new InputError(`I don't know the flag ${quote(flag)}.`, {
      word: flag,
      suggestion: 'Write options as name:value, or see spirewise --help.',
    });
  }
}
