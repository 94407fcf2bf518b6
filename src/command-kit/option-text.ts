import { InputError, type RawOptions } from '../input/error.ts';

export interface SplitText {
  /** What stood before the first option. */
  readonly rest: string;
  readonly named: RawOptions;
}

/** Splits `WHALE game:1 hp: 34/80` at the option names. As in Discord, a value runs on to the next name. */
export function splitOptions(text: string, names: readonly string[]): SplitText {
  const [rest = '', ...pieces] = text.split(new RegExp(`(?<!\\S)(${names.join('|')}):`, 'i'));
  // Options inside a code fence would each get half of it.
  if (pieces.length > 0 && rest.split('```').length % 2 === 0)
    return splitOptions(text.replace(/```(?:[a-z]*\n)?/g, '\n'), names);
  const named: Record<string, string> = {};
  for (let at = 0; at < pieces.length; at += 2) {
    const name = pieces[at]!.toLowerCase();
    const value = pieces[at + 1]!;
    if (name in named) throw new InputError(`${name} is given twice.`, { word: name, suggestion: 'Keep one of them.' });
    // A drawing's first line is indented, so text of several lines keeps its leading spaces.
    named[name] = value.trim().includes('\n') ? value.trimEnd() : value.trim().replace(/^"(.*)"$/, '$1');
  }
  return { rest, named };
}
