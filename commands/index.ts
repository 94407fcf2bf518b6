import type { Command } from '../src/command-kit/command.ts';
import { fight } from './fight.ts';
import { help } from './help.ts';
import { neow } from './neow.ts';
import { pick } from './pick.ts';
import { profile } from './profile.ts';
import { route } from './route.ts';
import { run } from './run.ts';
import { seeds } from './seeds.ts';
import { turn } from './turn.ts';

export const COMMANDS: readonly Command[] = [route, pick, neow, turn, fight, seeds, run, profile, help];
