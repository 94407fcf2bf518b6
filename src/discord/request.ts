import type {
  Attachment,
  ChatInputCommandInteraction,
  CommandInteractionOption,
  MessageComponentInteraction,
  MessageContextMenuCommandInteraction,
  ModalSubmitInteraction,
} from 'discord.js';
import type { Command } from '../command/command.ts';
import { findCommand } from '../command/execute.ts';
import { gatherOptions } from '../command/gather.ts';
import { yesOrNo } from '../command/options.ts';
import { type Call, type Form, withOptions } from '../command/reply.ts';
import { InputError, type RawOptions } from '../input/error.ts';
import type { Store } from '../store/store.ts';
import { isNamedAsPicture } from './attachment.ts';
import { parseCustomId, type Target } from './custom-id.ts';
import { PRIVATE } from './definitions.ts';
import { readForm } from './form.ts';

export type Asking =
  | ChatInputCommandInteraction
  | MessageContextMenuCommandInteraction
  | MessageComponentInteraction
  | ModalSubmitInteraction;

/** What an interaction asks for. */
export interface Request {
  readonly call: Call;
  readonly attachment?: Attachment;
  readonly private: boolean;
  /** The message that was pressed, or picked under Apps, is another player's. */
  readonly guest?: boolean;
  /** The answer takes the place of the message that was pressed. */
  readonly replaces?: boolean;
  /** This form comes first, and its submission leads back to `target`. */
  readonly opens?: { readonly form: Form; readonly target: Target };
}

const expired = (): InputError => new InputError('That has expired.', { suggestion: 'Run the command again.' });

/** The slots that hold a value, as text. */
export function typedOptions(slots: readonly CommandInteractionOption[]): RawOptions {
  const typed = slots.filter((slot) => !slot.attachment && slot.name !== PRIVATE);
  return withOptions({}, Object.fromEntries(typed.map(({ name, value }) => [name, String(value ?? '')])));
}

/** Whether the command is personal, or `private:true` stands among the call's options or inside its free text. The call has passed `precheck`. */
export function saysPrivate(command: Command, call: Call): boolean {
  if (command.personal) return true;
  return yesOrNo.safeParse(gatherOptions(command, call.options)[PRIVATE]).data ?? false;
}

function fromSlash(interaction: ChatInputCommandInteraction, commands: readonly Command[]): Request {
  const { name, form } = findCommand(commands, interaction.commandName);
  const slots = interaction.options.data;
  const request = {
    call: { command: name, options: typedOptions(slots) },
    attachment: slots.find((slot) => slot.attachment)?.attachment,
    private: interaction.options.getBoolean(PRIVATE) ?? false,
  };
  if (!form || request.attachment || Object.keys(request.call.options).length > 0) return request;
  return { ...request, opens: { form, target: { kind: 'command', command: name, private: request.private } } };
}

function fromMessage(interaction: MessageContextMenuCommandInteraction, commands: readonly Command[]): Request {
  const command = commands.find(({ messageCommand }) => messageCommand === interaction.commandName);
  if (!command) throw new InputError('That command is no longer offered.');
  // A forwarded message is empty itself, and carries the original as a snapshot.
  const parts = [interaction.targetMessage, ...interaction.targetMessage.messageSnapshots.values()];
  const text = parts.flatMap(({ content }) => content || []).join('\n');
  const uploads = parts.flatMap(({ attachments }) => [...attachments.values()]);
  return {
    call: { command: command.name, options: command.freeText ? withOptions({}, { [command.freeText]: text }) : {} },
    attachment: uploads.find((upload) => !isNamedAsPicture(upload)) ?? uploads[0],
    private: false,
    guest: interaction.targetMessage.author.id !== interaction.user.id,
  };
}

type Pressing = MessageComponentInteraction | ModalSubmitInteraction;

function followTarget(interaction: Pressing, commands: readonly Command[], store: Store): Request {
  const target = parseCustomId(interaction.customId);
  if (!target || target.kind === 'cancel') throw expired();
  if (target.kind === 'command') {
    const { name, form } = findCommand(commands, target.command);
    if (!form) throw expired();
    return { call: { command: name, options: {} }, private: target.private, opens: { form, target } };
  }

  const offer = store.find(target.id);
  const followUp = offer?.followUps[target.index];
  if (!offer || !followUp) throw expired();
  const entry = interaction.isStringSelectMenu() ? Number(interaction.values[0]) : target.entry;
  const changes = followUp.kind === 'menu' ? followUp.entries[entry ?? -1]?.options : {};
  if (!changes) throw expired();

  // Discord says whose command a message answers, so no player's id has to be stored.
  const isOwner = interaction.message?.interactionMetadata?.user.id === interaction.user.id;
  return {
    call: { ...followUp.call, options: withOptions(followUp.call.options, changes) },
    private: offer.private || !isOwner,
    guest: !isOwner,
    // A menu moves the same question on. A button asks another, whose answer is worth having beside the first.
    replaces: isOwner && followUp.kind === 'menu',
    opens: followUp.form && { form: followUp.form, target: { ...target, entry } },
  };
}

export function requestOf(interaction: Asking, commands: readonly Command[], store: Store): Request {
  if (interaction.isChatInputCommand()) return fromSlash(interaction, commands);
  if (interaction.isMessageContextMenuCommand()) return fromMessage(interaction, commands);
  if (!interaction.isModalSubmit()) return followTarget(interaction, commands, store);

  const { opens, call, ...request } = followTarget(interaction, commands, store);
  if (!opens) throw expired();
  const { options, attachment } = readForm(opens.form, call.options, interaction.fields);
  return { ...request, call: { ...call, options }, attachment };
}
