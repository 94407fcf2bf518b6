import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandType,
  type RESTPostAPIApplicationCommandsJSONBody,
  ApplicationCommandOptionType as Slot,
} from 'discord.js';
import type { Command, Option } from '../command-kit/command.ts';

/** Who sees a reply is the front end's business, so every command has this slot, whether it declares it or not. */
export const PRIVATE = 'private';

function slotOf(name: string, { description, input, suggest }: Option): APIApplicationCommandBasicOption {
  if (input === 'integer') return { type: Slot.Integer, name, description };
  if (input === 'boolean') return { type: Slot.Boolean, name, description };
  if (input === 'file') return { type: Slot.Attachment, name, description };
  const text = { type: Slot.String, name, description } as const;
  // The client matches what is typed against a choice's name, so `game:1` needs a choice named 1.
  if (input) return { ...text, choices: input.choices.map(({ value }) => ({ name: value, value })) };
  return suggest ? { ...text, autocomplete: true } : text;
}

/** The commands as Discord registers them. */
export function definitionsOf(commands: readonly Command[]): RESTPostAPIApplicationCommandsJSONBody[] {
  return commands.flatMap(({ name, description, options, messageCommand }) => {
    const slots = Object.entries(options)
      .filter(([slot, { rare }]) => !rare && slot !== PRIVATE)
      .map(([slot, option]) => slotOf(slot, option));
    slots.push({ type: Slot.Boolean, name: PRIVATE, description: 'Show the answer to you alone' });
    return [
      { type: ApplicationCommandType.ChatInput, name, description, options: slots },
      ...(messageCommand ? [{ type: ApplicationCommandType.Message, name: messageCommand } as const] : []),
    ];
  });
}
