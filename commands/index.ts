import type { Command } from '../src/command/command.ts';
import { help } from './help.ts';

export const COMMANDS: readonly Command[] = [help];
