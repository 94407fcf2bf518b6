import type { Command } from '../src/command/command.ts';
import { help } from './help.ts';
import { neow } from './neow.ts';
import { route } from './route.ts';

export const COMMANDS: readonly Command[] = [route, neow, help];
