import type { Call } from '../../src/command-kit/reply.ts';
import { ask } from './ask.ts';

export interface PickData {
  choices: { name: string; id: string; index: number; value: number }[];
  tossUp: boolean;
  basket: number[];
  played: { index: number; win: number; hpLeft: number }[];
}

export const pick = (asked: string | Call, extras?: Parameters<typeof ask>[1]) =>
  ask<PickData>(typeof asked === 'string' ? `/pick ${asked}` : asked, extras);
