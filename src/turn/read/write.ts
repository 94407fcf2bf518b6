import type { Fight } from '../../combat/fight.ts';

export type PositionText = Readonly<Record<'hand' | 'enemies' | 'me' | 'gear' | 'piles', string>>;

export declare function writePosition(f: Fight, known: { readonly hp: boolean; readonly draw: boolean }): PositionText;
