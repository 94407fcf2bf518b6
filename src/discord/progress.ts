import { ButtonStyle, ComponentType } from 'discord.js';
import type { Progress } from '../command-kit/crew.ts';
import { makeCustomId } from './custom-id.ts';
import { LIMITS } from './limits.ts';
import { plainMarkdown } from './markdown.ts';
import type { Message } from './message.ts';

const BAR_WIDTH = 12;

/** A long command's bar, and the button that stops it. */
export function progressMessage({ share, text }: Progress, id: string): Message {
  const bar = '▰'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '▱');
  const custom_id = makeCustomId({ kind: 'cancel', id });
  const stop = { type: ComponentType.Button, style: ButtonStyle.Secondary, custom_id, label: 'Stop' } as const;
  return {
    content: plainMarkdown(`${bar} ${text}`, LIMITS.content),
    embeds: [],
    files: [],
    components: [{ type: ComponentType.ActionRow, components: [stop] }],
  };
}
