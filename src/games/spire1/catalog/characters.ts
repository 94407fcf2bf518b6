import { Catalog } from '../../../input/names.ts';
import type { Character } from '../../api/game.ts';

const STARTS_HURT_FROM = 6;
const LOWER_MAX_HP_FROM = 14;

function startingHp(fullMaxHp: number, loweredMaxHp: number): Character['startingHp'] {
  return (ascension) => {
    const maxHp = ascension >= LOWER_MAX_HP_FROM ? loweredMaxHp : fullMaxHp;
    return { hp: ascension >= STARTS_HURT_FROM ? Math.round(maxHp * 0.9) : maxHp, maxHp };
  };
}

function deck(copies: Readonly<Record<string, number>>): string[] {
  return Object.entries(copies).flatMap(([id, count]) => new Array<string>(count).fill(id));
}

export const characters: Catalog<Character> = new Catalog(
  'character',
  [
    {
      id: 'IRONCLAD',
      name: 'Ironclad',
      startingHp: startingHp(80, 75),
      startingDeck: deck({ Strike_R: 5, Defend_R: 4, Bash: 1 }),
      startingRelic: 'Burning Blood',
    },
    {
      id: 'THE_SILENT',
      name: 'Silent',
      startingHp: startingHp(70, 66),
      startingDeck: deck({ Strike_G: 5, Defend_G: 5, Survivor: 1, Neutralize: 1 }),
      startingRelic: 'Ring of the Snake',
    },
    {
      id: 'DEFECT',
      name: 'Defect',
      startingHp: startingHp(75, 71),
      startingDeck: deck({ Strike_B: 4, Defend_B: 4, Zap: 1, Dualcast: 1 }),
      startingRelic: 'Cracked Core',
    },
    {
      id: 'WATCHER',
      name: 'Watcher',
      startingHp: startingHp(72, 68),
      startingDeck: deck({ Strike_P: 4, Defend_P: 4, Eruption: 1, Vigilance: 1 }),
      startingRelic: 'PureWater',
    },
  ],
  {
    ic: 'IRONCLAD',
    clad: 'IRONCLAD',
    'the ironclad': 'IRONCLAD',
    'the defect': 'DEFECT',
    robot: 'DEFECT',
    'the watcher': 'WATCHER',
  },
);
