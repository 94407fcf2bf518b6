import type { GameId } from '../../games/game.ts';
import type { Position } from '../position.ts';
import type { PositionInput } from './input.ts';

export type { PositionInput };

export declare function readPosition(input: PositionInput, usual: GameId): Position;
