import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { COMMANDS } from '../commands/index.ts';
import { ask } from './support/ask.ts';
import { expectReadAtAGlance } from './support/glance.ts';
import { spire1Save } from './support/spire1-save.ts';
import { scratchFolder } from './terminal/scratch.ts';

const PAGES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];
const SAVE = 'IRONCLAD.autosave';

const read = (page: string) => readFileSync(page, 'utf8');
const shown = (pattern: RegExp) => PAGES.flatMap((page) => read(page).match(pattern) ?? []);

const slashCommands = [
  ...shown(/^\/[a-z]+ .*/gm),
  ...shown(/(?<=`)want:[^`]+/g).map((wish) => `/seeds ${wish} count:1`),
];

it.each(slashCommands)('answers %s', { tags: 'long' }, async (line) => {
  const file = line.includes(SAVE) ? { name: SAVE, text: spire1Save() } : undefined;
  const few = line.startsWith('/fight') && !line.includes('tries:') ? ' tries:2' : '';
  const profile = { usual: {}, recent: {}, picks: [] };
  const { error, data, reply } = await ask(line.replace(` file:${SAVE}`, '') + few, { file, profile });
  expect(error).toBeUndefined();
  expectReadAtAGlance(reply);
  if (line.startsWith('/seeds')) expect(data.seeds).not.toEqual([]);
});

/** A word that sh, PowerShell 5.1 and cmd all pass on as it is: bare and harmless, or in double quotes with no expansion. */
const SHARED_WORD = /^(?:(?!--$|-\w+[.:])[\w/.:-][\w/.:~+-]*|"[^"$`%!\\]+")$/;
const unshared = (line: string) => line.match(/(?:"[^"]*"|\S)+/g)!.filter((word) => !SHARED_WORD.test(word));

it.each(['a && b', 'a < b', 'a hand:Bash, Strike', "a 'b c'", 'a "$b"', 'a # b', 'A=1 b', 'a b;c', 'npm start -- a'])(
  'knows that the shells differ on %s',
  (line) => expect(unshared(line)).not.toEqual([]),
);

it.each(shown(/(?<=^```sh\n)[^`]+(?=\n```)/gm).flatMap((block) => block.split('\n')))(
  'writes %s in the syntax that sh, PowerShell and cmd share',
  (line) => expect(unshared(line)).toEqual([]),
);

it.each(shown(/^(npx )?spirewise .*|(?<=`)spirewise batch <[^`]+/gm))(
  'runs %s in a shell',
  { tags: 'long' },
  async (line) => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, 'saves'));
    for (const folder of ['.', 'saves']) writeFileSync(join(cwd, folder, SAVE), spire1Save());
    writeFileSync(join(cwd, 'calls.jsonl'), shown(/^\{"command".*/gm).join('\n'));
    const script = line.replace(/(npx )?spirewise/, '"$NODE" "$MAIN"');
    const env = { HOME: cwd, NODE: process.execPath, MAIN: resolve('dist/src/main.js') };
    const { stdout } = await promisify(execFile)('/bin/sh', ['-c', script], { cwd, env });
    expect(stdout).toMatch(/^\{"ok":true|^[A-Z]/);
  },
);

it.each(COMMANDS.filter(({ name }) => name !== 'help'))('lists every option of /$name', ({ name, options }) => {
  const page = read(`docs/${name}.md`);
  expect(Object.keys(options).filter((option) => !new RegExp(`\`${option}[\`:]`).test(page))).toEqual([]);
});

it('lists the same settings as .env.example', () => {
  const settings = read('.env.example').match(/^\w+(?==)/gm);
  expect(read('docs/running.md').match(/(?<=^\| `)[A-Z_]+(?=` \|)/gm)).toEqual(settings);
});

it.each(PAGES)('has no broken link in %s', (page) => {
  const anchorsOf = (path: string) =>
    read(path)
      .match(/(?<=^#+ ).*/gm)!
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w ]/g, '')
          .replaceAll(' ', '-'),
      );
  const broken = [...read(page).matchAll(/\]\((?!http)([^#)]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

it('has every picture that a page shows', () => {
  const paths = PAGES.flatMap((page) =>
    [...read(page).matchAll(/<img src="([^"]+)"/g)].map(([, file]) => join(dirname(page), file)),
  );
  expect(paths).toContain(join('docs', 'route.png'));
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});
