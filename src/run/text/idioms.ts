import { cleanText } from '../../input/text.ts';
import { LIMITS } from './draft.ts';

type Rewrite = readonly [RegExp, string | ((whole: string, ...parts: string[]) => string)];

/** Ways of writing a number, each with the way that the scanner knows. */
const IDIOMS: readonly Rewrite[] = [
  // Thousands. `12,100` is rather two numbers, since none of ours is that large.
  [/(?<![\dx.,])(\d),(\d{3})(?!\d)/gi, '$1$2'],
  [/(?<![\dx.,])(\d{2,3}),(0\d\d)(?!\d)/gi, '$1$2'],
  // A dash before HP or damage only sets it off.
  [/(?<=\p{L} ?|\d )[-–—](?=\d+ ?(?:(?:hp|dmg|damage)(?!:? ?\d)|\/))/giu, ' '],
  [/\bintent ?[:=-]? ?(?=\d+(?:x\d+)? *(?:$|[\n,;.|]|\w+[:=]))/gi, 'attack '],
  [/\b(?:will gain|gaining) \d+ block\b/gi, 'defending'],
  [/(?<=\d) ?(?:\+|and|&) ?block(?= *(?:$|[\n,;.]))/gi, ' defending'],
  [/(?<=[\p{L}+] )(?:that |which )?costs (\d)\b(?![^(\n]{0,60}\))/giu, '(cost $1)'],
  [/[❤♥]\ufe0f?/gu, ' hp '],
  [/⚡\ufe0f?/gu, ' energy '],
  [/🛡\ufe0f?/gu, ' block '],
  [/[⚔🗡]\ufe0f?/gu, ' dmg '],
  [/(?<=\p{L} ?)#\d\b/gu, ''],
  [/\b(\d+) (?:times|hits|attacks) (?:for|of|at) (\d+)\b/gi, 'attack $2x$1'],
  [/\b(?:first|1st) turn\b/gi, 'turn 1'],
  [/\btwice for (\d+)\b/gi, 'attack $1x2'],
  [/\b(\d+) ?(?:dmg|damage) ?(?:[x*] ?(\d+)|(\d+) times)\b/gi, '$1x$2$3 dmg'],
  [/\b(\d+) ?(?:dmg|damage) twice\b/gi, '$1x2 dmg'],
  [
    /\b(\d+) ?[x*] ?(\d+) ?(?:= ?(\d+)(?: total)?|\((\d+)(?: total)?\))/gi,
    (whole, damage, hits, sum, noted) => (+damage * +hits === Number(sum ?? noted) ? `${damage}x${hits}` : whole),
  ],
  [/\bfor (\d+) (?:more )?turns?\b/gi, '$1'],
  [/\b(\d+) turns? of\b/gi, '$1'],
  // With a number, No Block is the power that Panic Button leaves.
  [/\bno block\b(?! ?\d+(?! ?(?:[\d/]|hp|energy|dmg)))/gi, 'block 0'],
  [/\b(?:osty(?:'s| is)? (?:dead|died|gone)|dead osty)\b/gi, 'Osty 0'],
  [/\b(?:no|out of) energy\b(?! pot)/gi, 'energy 0'],
];

const LABELS_IN_PROSE = [
  // An enemy's HP or block.
  /(?<=\b(?:enemy|enemy's|monster|his|her|its|their) (?:hp|block)):/gi,
  /(?<=\b(?:enemy|enemies|monster|vs)\b[^\d\n]{0,40}\n?[ \t]{0,9}\bhp):(?= )/gi,
  /(?<=\b(?:hp|block)):(?= [^\n]{1,20}\n(?:[^\n]{1,20}\n)?[ \t]{0,9}(?:intent|attack)s?:)/gi,
  /(?<=\bhp):(?= [\s\S]{0,999}\bhp: )|(?<=\bhp: [\s\S]{0,999}\bhp):(?= )/gi,
  // A number after which the line goes on.
  /(?<=\b(?:energy|block|turn|floor)):(?= \d+(?:\/\d+)? {0,9}(?:[,.|;](?!\d)|\p{L}{2,20}\b(?!:)))/giu,
];

/** A label that would be taken for an option is given an `=`, which the scanner reads alike. */
export function shieldLabels(text: string): string {
  if (text.length > LIMITS.text) return text;
  return LABELS_IN_PROSE.reduce((shielded, pattern) => shielded.replace(pattern, '='), text);
}

export function inPlainWords(text: string): string {
  let plain = cleanText(text);
  for (const [pattern, put] of IDIOMS)
    plain = typeof put === 'string' ? plain.replace(pattern, put) : plain.replace(pattern, put);
  return plain;
}
