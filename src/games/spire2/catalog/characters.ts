import { Catalog } from '../../../input/names.ts';
import type { Character } from '../../api/game.ts';

/** A run begins at 0 HP and Neow heals it. From this ascension an Ancient heals only 80% of what is missing. */
const WEAKER_HEAL_FROM = 2;

interface Start {
  readonly maxHp: number;
  readonly strikes: number;
  readonly defends: number;
  readonly others: readonly string[];
  readonly relic: string;
}

const STARTS: Readonly<Record<string, Start>> = {
  Ironclad: { maxHp: 80, strikes: 5, defends: 4, others: ['BASH'], relic: 'BURNING_BLOOD' },
  Silent: { maxHp: 70, strikes: 5, defends: 5, others: ['NEUTRALIZE', 'SURVIVOR'], relic: 'RING_OF_THE_SNAKE' },
  Regent: { maxHp: 75, strikes: 4, defends: 4, others: ['FALLING_STAR', 'VENERATE'], relic: 'DIVINE_RIGHT' },
  Necrobinder: { maxHp: 66, strikes: 4, defends: 4, others: ['BODYGUARD', 'UNLEASH'], relic: 'BOUND_PHYLACTERY' },
  Defect: { maxHp: 75, strikes: 4, defends: 4, others: ['ZAP', 'DUALCAST'], relic: 'CRACKED_CORE' },
  // As of v0.113.1, from a public simulator of that beta.
  Fool: { maxHp: 77, strikes: 5, defends: 4, others: ['FOOLISH_SHOT'], relic: 'SONG_BOW' },
};

function makeCharacter([name, { maxHp, strikes, defends, others, relic }]: [string, Start]): Character {
  const id = name.toUpperCase();
  return {
    id,
    name,
    startingHp: (ascension) => ({ hp: ascension >= WEAKER_HEAL_FROM ? Math.floor((maxHp * 4) / 5) : maxHp, maxHp }),
    startingDeck: [...Array(strikes).fill(`STRIKE_${id}`), ...Array(defends).fill(`DEFEND_${id}`), ...others],
    startingRelic: relic,
  };
}

export const characters: Catalog<Character> = new Catalog('character', Object.entries(STARTS).map(makeCharacter), {
  ...Object.fromEntries(Object.keys(STARTS).map((name) => [`The ${name}`, name.toUpperCase()])),
  clad: 'IRONCLAD',
  ic: 'IRONCLAD',
  necro: 'NECROBINDER',
});
