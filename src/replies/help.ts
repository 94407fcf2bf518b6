import type { Command } from '../command-kit/command.ts';
import type { FollowUp, Reply, Section } from '../command-kit/reply.ts';

const MOST_EXAMPLES_IN_OVERVIEW = 3;
const MOST_EXAMPLES_AT_FIRST = 2;
/** The commands whose first example has a button under the overview. */
const TRIED = ['pick', 'route', 'turn', 'neow'];

const NOTES = [
  'Spirewise is unofficial. What it keeps about you: /help command:privacy',
  'The seed and the version are at the top right of the game.',
];

function exampleLines({ name, examples }: Command, most: number): string[] {
  return examples.slice(0, most).flatMap(({ typed, answers }) => [`/${name} ${typed}`, `↳ ${answers}`]);
}

const titleOf = ({ name, description }: Command): string => `/${name}: ${description}`;

function optionsOf({ options, freeText }: Command): Section[] {
  const linesOf = (rare: boolean): string[] =>
    Object.entries(options)
      .filter(([, option]) => (option.rare ?? false) === rare)
      .map(([name, { description }]) => `${name}: ${description}`);
  return [
    { title: 'Options', lines: linesOf(false) },
    { title: `In Discord, type these as name:value inside ${freeText}`, lines: linesOf(true) },
  ].filter(({ lines }) => lines.length > 0);
}

/** Buttons that run the command's examples. Those of a personal command would change what is kept, so they get none. */
function exampleButtons({ name, examples, freeText, personal, options }: Command): FollowUp[] {
  if (personal || !freeText) return [];
  const withoutRun = 'run' in options ? { run: 'false' } : undefined;
  return examples.map(({ typed, answers }) => ({
    kind: 'button',
    label: `Try: ${answers}`,
    call: { command: name, options: { [freeText]: typed, ...withoutRun } },
    isExample: true,
  }));
}

function helpReply(shown: readonly Command[], sections: readonly Section[], followUps: readonly FollowUp[]): Reply {
  return {
    headline: 'Spirewise coaches Slay the Spire 1 and 2.',
    warnings: [],
    sections,
    notes: NOTES,
    pictures: [],
    data: { commands: shown.map(({ name }) => name) },
    followUps,
  };
}

export function commandHelp(command: Command): Reply {
  const title = titleOf(command);
  const brief = [title, ...exampleLines(command, MOST_EXAMPLES_AT_FIRST)];
  const sections = [{ title, lines: exampleLines(command, Infinity), brief }, ...optionsOf(command)];
  return helpReply([command], sections, exampleButtons(command));
}

export function overview(commands: readonly Command[]): Reply {
  const others = commands.filter(({ name }) => name !== 'help');
  const brief = others.map(({ name, gist, description }) => `/${name} ${gist ?? description}`);
  const sections = others.map((command, at) => ({
    title: titleOf(command),
    lines: exampleLines(command, MOST_EXAMPLES_IN_OVERVIEW),
    ...(at === 0 && { brief }),
  }));
  const tries = others
    .filter(({ name }) => TRIED.includes(name))
    .flatMap((command) => exampleButtons(command).slice(0, 1))
    .map((followUp) => ({ ...followUp, label: `Try /${followUp.call.command}` }));
  const menu: FollowUp = {
    kind: 'menu',
    label: "A command's examples and options",
    call: { command: 'help', options: {} },
    entries: others.map(({ name, description }) => ({
      label: `/${name}`,
      detail: description,
      options: { command: name },
    })),
  };
  return { ...helpReply(commands, sections, [...tries, menu]), listsCommands: true };
}
