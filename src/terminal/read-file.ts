import { readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import { TOO_LARGE } from '../command-kit/execute.ts';
import type { Call } from '../command-kit/reply.ts';
import { InputError } from '../input/error.ts';
import { type InputFile, MOST_INPUT_BYTES, makeInputFile } from '../input/file.ts';
import { quote } from '../input/text.ts';

async function readInputFile(typed: string): Promise<InputFile> {
  // Dragging a file into a terminal quotes its path, and shells do not expand the ~ of `file:~/run.save`.
  const path = typed.replace(/^(['"])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, homedir);
  const name = basename(path);
  const refuse = (error: NodeJS.ErrnoException): never => {
    const verb = error.code === 'ENOENT' ? 'find' : 'read';
    throw new InputError(`I can't ${verb} the file ${quote(name)}.`, { word: typed, suggestion: 'Check its path.' });
  };
  const entry = await stat(path).catch(refuse);
  if (!entry.isFile()) {
    throw new InputError(`${quote(name)} is ${entry.isDirectory() ? 'a folder' : 'a device or a pipe'}.`, {
      word: typed,
      suggestion: 'Give the path of one file.',
    });
  }
  if (entry.size > MOST_INPUT_BYTES) throw new InputError(TOO_LARGE);
  return makeInputFile(name, await readFile(path).catch(refuse));
}

/** At a terminal, the `file` option is a path. This swaps it for the file itself. */
export async function attachFile(call: Call): Promise<Call> {
  const { file: path, ...options } = call.options;
  return path?.trim() ? { ...call, options, file: await readInputFile(path.trim()) } : { ...call, options };
}
