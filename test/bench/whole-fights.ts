// Plays every recorded Spire 2 fight from v0.103 on once, with its real deck, and fails on any fault.
// `npm run check:fights -- --method quick --every 50 --only QUEEN`
import { parseArgs } from 'node:util';
import type { Method } from '../../src/solver/players.ts';
import { decisionFights, playOut } from '../support/decision-fights.ts';

const text = (preset: string) => ({ type: 'string', default: preset }) as const;
const { values } = parseArgs({ options: { method: text('greedy'), every: text('1'), only: text('') } });
const fights = decisionFights().filter(
  ({ label }, at) => at % Number(values.every) === 0 && label.includes(values.only),
);

const endings: string[] = [];
const lacking: string[] = [];
for (const fight of fights) {
  const ending = playOut(fight, values.method as Method);
  endings.push(ending.lacking.length > 0 ? `${ending.kind}, with something left out` : ending.kind);
  lacking.push(...(ending.kind === 'no encounter' ? [fight.id] : ending.lacking));
  if (ending.kind === 'turn limit') console.log(`Turn limit: ${fight.label}`);
  if (ending.kind !== 'fault') continue;
  console.log(`Fault: ${fight.label}`, ending.fault);
  process.exitCode = 1;
}

const tally = (all: string[]) =>
  [...new Set(all)].map((name) => `${all.filter((each) => each === name).length} ${name}`);
console.log(`${fights.length} fights: ${tally(endings).join('; ')}.`);
console.log(`Lacking: ${tally(lacking).join(', ') || 'nothing'}.`);
