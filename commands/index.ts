import type { Command } from '../src/command-kit/command.ts';
import { takingPictures } from '../src/jobs/answer-screen.ts';
import { coach } from './coach.ts';
import { fight } from './fight.ts';
import { help } from './help.ts';
import { neow } from './neow.ts';
import { pick } from './pick.ts';
import { profile } from './profile.ts';
import { route } from './route.ts';
import { run } from './run.ts';
import { seeds } from './seeds.ts';
import { turn } from './turn.ts';

export const COMMANDS: readonly Command[] = [
  coach,
  ...[route, pick, neow, turn, fight].map(takingPictures),
  seeds,
  takingPictures(run),
  profile,
  help,
];
