import type { Line, Step } from '../../solver/line.ts';
import { writeLine } from '../../turn/write-line.ts';

const rounded = (figure: number): number => Number(figure.toFixed(6)) + 0;

function playData({ action, card, potion, picks }: Step) {
  return {
    id: (card ?? potion)?.id,
    ...(card && card.upgrades > 0 && { upgrades: card.upgrades }),
    ...(action.target >= 0 && { target: action.target }),
    ...(picks.length > 0 && { picks: picks.map(({ id }) => id) }),
  };
}

/** Where the line depends on chance, `after` is its likeliest case. */
export function lineData(line: Line): Record<string, unknown> {
  const { steps, hpLost, damage, win, death, laterCost, laterDeath, certain, ending } = line;
  const { player, energy, enemies } = ending.before;
  return {
    line: writeLine(line),
    plays: steps.map(playData),
    hpLost: rounded(hpLost),
    damage: rounded(damage),
    win: rounded(win),
    death: rounded(death),
    laterHpLost: rounded(laterCost),
    laterDeath: rounded(laterDeath),
    certain,
    after: { hp: player.hp, block: player.block, energy, enemies: enemies.map(({ hp, block }) => ({ hp, block })) },
  };
}
