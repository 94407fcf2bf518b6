/** The games and the mods nest under a dozen levels. */
export const MOST_NESTING = 40;

/** Asked before parsing, which spends seconds and gigabytes on a few megabytes of brackets. */
export function isTooDeep(json: string): boolean {
  let [depth, quoted] = [0, false];
  for (let at = 0; at < json.length && depth <= MOST_NESTING; at++) {
    const character = json[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += Number(character === '\\');
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > MOST_NESTING;
}

/** The largest saves that we know hold about 4,000. */
export const MOST_VALUES = 200_000;

/** Asked before parsing too: `{},` is three characters, and some sixty bytes once parsed. */
export function isTooWide(json: string, most: number = MOST_VALUES): boolean {
  let [values, quoted] = [0, false];
  for (let at = 0; at < json.length && values <= most; at++) {
    const character = json[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += Number(character === '\\');
    else if (character === ',' || character === '{' || character === '[') values++;
  }
  return values > most;
}
