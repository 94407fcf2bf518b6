import type { Reading } from '../../combat/setup.ts';
import { InputError } from '../../input/error.ts';
import { unfence } from '../../input/text.ts';
import { CARD_LISTS, type Draft, LIMITS } from '../../run/text/draft.ts';
import { type Lexicon, scan } from '../../run/text/scan.ts';
import type { Topic } from '../../run/text/vocabulary.ts';
import type { TurnInput } from './input.ts';
import { splitPaste } from './paste.ts';

export const EXAMPLE = 'Try hand:Bash, Strike x2, Defend enemies:Jaw Worm 40, attack 11';
const TOPICS = {
  me: 'me',
  powers: 'me',
  orbs: 'orbs',
  gear: 'relics',
  relics: 'relics',
  potions: 'potions',
  enemies: 'enemies',
} as const;

/** Reads every option into the draft, and returns the dump if there is one. */
export function gather(
  draft: Draft,
  lexicon: Lexicon,
  input: TurnInput,
  readDump: (json: unknown) => Reading | undefined,
): Reading | undefined {
  const read = (option: string, text: string | undefined, topic: Topic): void => {
    if (!text?.trim()) return;
    if (text.length > LIMITS.text)
      throw new InputError(`That ${option} text is too long: I read up to ${LIMITS.text} characters.`);
    scan(draft, lexicon, option, unfence(text), topic);
  };
  let dump: Reading | undefined;
  for (const [option, paste] of [
    ['file', input.file?.text],
    ['state', input.state],
  ] as const) {
    const { json, text } = splitPaste(paste ?? '');
    if (json !== undefined) {
      dump = readDump(json);
      if (!dump) throw new InputError("That JSON is not a mod's dump of a fight.", { word: '{', suggestion: EXAMPLE });
    }
    read(option, text, 'free');
  }
  if (input.hp !== undefined) draft.hp = typeof input.hp === 'object' ? input.hp : undefined;
  if (typeof input.hp === 'string') read('hp', input.hp, 'me');
  for (const list of CARD_LISTS) read(list, input[list], list);
  for (const [option, topic] of Object.entries(TOPICS)) read(option, input[option as keyof typeof TOPICS], topic);
  read(
    'piles',
    input.piles,
    /^\W*(draw|discard|exhaust|played|deck|cards|already)/i.test(input.piles ?? '') ? 'free' : 'draw',
  );
  for (const stat of ['block', 'energy', 'turn', 'floor'] as const) {
    const text = `${input[stat] ?? ''}`;
    read(stat, /^\s*-?[\d./]+ *($|[\n,;])/.test(text) ? `${stat} ${text}` : text, 'me');
  }
  return dump;
}
