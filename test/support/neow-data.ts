import { ask } from './ask.ts';

export interface NeowData {
  seed?: string;
  act1?: string;
  bosses?: string[];
  offers: {
    id: string;
    cost?: string;
    gives: string[];
    firstFight: { gold: number; potion: string | null; cards: string[] };
  }[];
  odds: Record<string, Record<string, number>>;
}

export const neow = (options: Record<string, string>) => ask<NeowData>({ command: 'neow', options });
