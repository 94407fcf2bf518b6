import { playTries, type Tries } from '../fight/tries.ts';
import { evaluatorOf } from '../models/solver.ts';
import type { FightResult } from '../solver/self-play.ts';

export function playChunk(tries: Tries): FightResult[] {
  return playTries(tries, evaluatorOf(tries.run.game));
}
