// A button writes a guess into its form like any fact. The `assumed` option lists them, so that one that is still unchanged keeps its warning.
import { tallied } from '../../combat/apply.ts';
import type { PlainCount } from '../../combat/counts.ts';
import type { Fight } from '../../combat/fight.ts';
import type { TypingFacts } from '../../games/api/typing.ts';
import type { RunField } from '../../run/run.ts';
import type { Draft } from '../../run/text/draft.ts';

export const ORBS = 'orbs';

const PLAIN: Readonly<Record<PlainCount, (f: Fight) => number | string>> = {
  turn: (f) => f.turn,
  'cards played': (f) => f.cardsPlayed,
  'attacks played': (f) => f.attacksPlayed,
  'skills played': (f) => f.skillsPlayed,
  'cards discarded': (f) => f.cardsDiscarded,
  'last played': (f) => f.lastPlayed ?? 'none',
};

/** Something that may be a guess: Osty, Stars, the orbs or a count. */
interface Guessable {
  readonly name: string;
  /** It starts afresh with the next turn. */
  readonly expires: boolean;
  valueIn(f: Fight): number | string;
  matters(f: Fight): boolean;
}

function isReadIn(f: Fight, readers: readonly string[]): boolean {
  const held = [f.player, ...f.living].flatMap(({ powers }) => powers).concat(f.relics);
  const marks = f.hand.flatMap(({ enchantment, affliction }) => [enchantment?.def, affliction?.def]);
  const inPlay = [...f.hand.map(({ def }) => def), ...marks, ...held.map(({ power }) => power)];
  return inPlay.some((entry) => entry && readers.includes(entry.name));
}

function guessables({ stocks, hiddenCounts }: TypingFacts): Guessable[] {
  const orbs: Guessable = {
    name: ORBS,
    expires: false,
    valueIn: (f) => f.orbs.map(({ def }) => def.name).join(', ') || 'none',
    matters: () => true,
  };
  const held = stocks.map(
    ({ power, matters }): Guessable => ({
      name: power.name,
      expires: false,
      valueIn: (f) => f.player.amount(power),
      matters,
    }),
  );
  const counts = hiddenCounts.map(({ count, readers }): Guessable => {
    const matters = (f: Fight): boolean => isReadIn(f, readers);
    if (typeof count === 'string') return { name: count, expires: count !== 'turn', valueIn: PLAIN[count], matters };
    return { name: count.name, expires: !!count.spec.expires, valueIn: (f) => tallied(f, count), matters };
  });
  return [orbs, ...held, ...counts];
}

const entryOf = ({ name, valueIn }: Guessable, f: Fight): string => `${name} ${valueIn(f)}`;
const hpEntry = ({ player }: Fight, hpKnown: boolean): string =>
  `HP ${hpKnown ? `${player.hp}/${player.maxHp}` : 'unknown'}`;
const potionsEntry = ({ potions }: Fight): string =>
  `potions ${potions.flatMap((potion) => potion?.name ?? []).join(', ') || 'none'}`;
const entriesIn = (assumed: string): string[] => assumed.split(';').map((entry) => entry.trim());

export interface Unsure {
  readonly fight: Fight;
  readonly hpKnown: boolean;
  readonly guesses: readonly string[];
}

/** The `assumed` option for a button that leads from a position to `f`. */
export function writeAssumed(facts: TypingFacts, { fight, hpKnown, guesses }: Unsure, f: Fight): string {
  const lasting = guessables(facts).filter(
    ({ name, expires }) => guesses.includes(name) && !(expires && f.turn !== fight.turn),
  );
  return [hpEntry(f, hpKnown), potionsEntry(f), ...new Set(lasting.map((guess) => entryOf(guess, f)))].join('; ');
}

/** Adds to `guesses` those of `assumed` that the player has left as they were. */
export function keepGuesses(draft: Draft, facts: TypingFacts, assumed: string, f: Fight, guesses: Set<string>): void {
  const entries = entriesIn(assumed);
  const unchanged = guessables(facts).filter(
    (guess) => !guesses.has(guess.name) && entries.includes(entryOf(guess, f)),
  );
  for (const guess of unchanged) {
    guesses.add(guess.name);
    if (!guess.matters(f)) continue;
    draft.warnings.add(
      `"${entryOf(guess, f)}" follows from what I assumed earlier, and could change the line. If it is wrong, edit it.`,
    );
  }
}

/** The facts of the run that the player changed in a button's form. */
export function correctedFields(assumed: string, f: Fight, hpKnown: boolean): RunField[] {
  const entries = entriesIn(assumed);
  return [
    ...(hpKnown && !entries.includes(hpEntry(f, true)) ? (['hp', 'maxHp'] as const) : []),
    ...(entries.includes(potionsEntry(f)) ? [] : (['potions'] as const)),
  ];
}
