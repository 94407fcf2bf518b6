import {
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  ComponentType,
  InteractionContextType,
  type Message,
  type MessageComponentInteraction,
  type MessageContextMenuCommandInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from '../command-kit/command.ts';
import { commandNamed, findCommand } from '../command-kit/execute.ts';
import { gatherOptions } from '../command-kit/gather.ts';
import { splitOptions } from '../command-kit/option-text.ts';
import { yesOrNo } from '../command-kit/options.ts';
import { type Call, type Form, withOptions } from '../command-kit/reply.ts';
import { undecorate } from '../input/chat.ts';
import { InputError, type RawOptions } from '../input/error.ts';
import { isPictureName } from '../input/file.ts';
import { cleanText } from '../input/text.ts';
import type { Offer } from '../store/offer.ts';
import type { Store } from '../store/store.ts';
import type { Upload } from './attachment.ts';
import { parseCustomId, type Target } from './custom-id.ts';
import { PRIVATE } from './definitions.ts';
import { faultOf } from './fault.ts';
import { readForm } from './form.ts';
import { callBehind, inputIn } from './own-answer.ts';

export type Asking =
  | ChatInputCommandInteraction
  | MessageContextMenuCommandInteraction
  | MessageComponentInteraction
  | ModalSubmitInteraction;

/** What an interaction asks for. */
export interface Request {
  readonly call: Call;
  readonly attachment?: Upload;
  readonly private: boolean;
  /** The message that was pressed, or picked under Apps, is another player's. */
  readonly guest?: boolean;
  /** The input is a message that was picked under Apps. */
  readonly picked?: boolean;
  /** The answer takes the place of the message that was pressed. */
  readonly replaces?: boolean;
  /** This form comes first, and its submission leads back to `target`. */
  readonly opens?: { readonly form: Form; readonly target: Target };
}

interface Sources {
  readonly commands: readonly Command[];
  readonly store: Store;
  readonly log: Logger;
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

/** The client knows no slot for a rare option, so it leaves `name:value` in whichever slot was typed before it. */
function liftRareOptions({ options, freeText }: Command, typed: RawOptions): RawOptions {
  const rare = Object.keys(options).filter((name) => options[name]!.rare);
  if (rare.length === 0) return typed;
  const lifted: Record<string, string> = {};
  for (const [name, text] of Object.entries(typed)) {
    if (name === freeText) continue;
    const { rest, named } = splitOptions(text, rare);
    Object.assign(lifted, { [name]: rest }, named);
  }
  return withOptions(typed, lifted);
}

function fromSlash(interaction: ChatInputCommandInteraction, commands: readonly Command[]): Request {
  const command = findCommand(commands, interaction.commandName);
  const { name, form } = command;
  const slots = interaction.options.data;
  const request = {
    call: { command: name, options: liftRareOptions(command, typedOptions(slots)) },
    attachment: slots.find((slot) => slot.attachment)?.attachment,
    private: interaction.options.getBoolean(PRIVATE) ?? false,
  };
  if (!form || request.attachment || Object.keys(request.call.options).length > 0) return request;
  return { ...request, opens: { form, target: { kind: 'command', command: name, private: request.private } } };
}

function offerUnder({ components }: Message, sources: Sources): Offer | undefined {
  const controls = components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));
  const target = parseCustomId(controls[0]?.customId ?? '');
  return target?.kind === 'offer' || target?.kind === 'more' ? findOffer(target.id, sources) : undefined;
}

function fromMessage(interaction: MessageContextMenuCommandInteraction, sources: Sources): Request {
  const command = sources.commands.find(({ messageCommand }) => messageCommand === interaction.commandName);
  if (!command) throw new InputError('That command is no longer offered.');
  // `flattenPicked` has put all of the message's text in its content.
  const { content, attachments, author } = interaction.targetMessage;
  const isOurs = author.id === interaction.client.user.id;
  const offer = isOurs ? offerUnder(interaction.targetMessage, sources) : undefined;
  const call = offer && callBehind(offer.followUps, command.name);
  if (call) return { call, private: offer.private, picked: true, guest: true };

  const text = isOurs ? inputIn(content) : content;
  const uploads = isOurs ? [] : [...attachments.values()];
  if (uploads.length === 0 && !/[\p{L}\p{N}?$]/u.test(undecorate(cleanText(text)))) {
    throw new InputError('That message has no text or file that I can use.', {
      suggestion: `Pick another, or use /${command.name}.`,
    });
  }
  return {
    call: { command: command.name, options: command.freeText ? withOptions({}, { [command.freeText]: text }) : {} },
    attachment: uploads.find(({ name }) => !isPictureName(name)) ?? uploads[0],
    private: false,
    picked: true,
    guest: author.id !== interaction.user.id,
  };
}

type Pressing = MessageComponentInteraction | ModalSubmitInteraction;

function findOffer(id: string, { store, log }: Sources): Offer | undefined {
  try {
    return store.find(id);
  } catch (error) {
    log.error({ fault: faultOf(error) }, 'The store cannot be read, so a button does not work.');
    throw new InputError("I can't reach what is behind that just now.", { suggestion: 'Run the command again.' });
  }
}

function isAskedBy({ message, user, context }: Pressing): boolean {
  // Discord says whose command a message answers, so no player's id has to be stored.
  const asker = message?.interactionMetadata?.user;
  // The answer to a direct message has no command behind it, and only one player can see it.
  return asker ? asker.id === user.id : context === InteractionContextType.BotDM;
}

/** The offer behind a More button, and whether it is another player's. */
export function moreOf(
  interaction: Pressing,
  id: string,
  sources: Sources,
): { offer: Required<Offer>; guest: boolean } {
  const offer = findOffer(id, sources);
  if (!offer?.more) throw expired();
  return { offer: { ...offer, more: offer.more }, guest: !isAskedBy(interaction) };
}

function followTarget(interaction: Pressing, sources: Sources): Request {
  const { commands } = sources;
  const target = parseCustomId(interaction.customId);
  if (!target || target.kind === 'cancel' || target.kind === 'more') throw expired();
  if (target.kind === 'command') {
    const { name, form } = findCommand(commands, target.command);
    if (!form) throw expired();
    return { call: { command: name, options: {} }, private: target.private, opens: { form, target } };
  }

  const offer = findOffer(target.id, sources);
  const followUp = offer?.followUps[target.index];
  if (!offer || !followUp) throw expired();
  const entry = interaction.isStringSelectMenu() ? Number(interaction.values[0]) : target.entry;
  const changes = followUp.kind === 'menu' ? followUp.entries[entry ?? -1]?.options : {};
  if (!changes) throw expired();

  const isExample = followUp.kind === 'button' && followUp.isExample;
  const isOwner = isAskedBy(interaction) && !target.guest && !isExample;
  const command = commandNamed(commands, followUp.call.command);
  return {
    call: { ...followUp.call, options: withOptions(followUp.call.options, changes) },
    private: offer.private || !isOwner,
    guest: !isOwner,
    // A menu moves the same question on. A button asks another, whose answer is worth having beside the first.
    // A long command's progress would wipe the earlier answer, and it may be stopped, so it always answers beside it.
    // A personal answer must not take the place of a public one.
    replaces: isOwner && followUp.kind === 'menu' && !command?.long && !command?.personal,
    opens: followUp.form && { form: followUp.form, target: { ...target, entry } },
  };
}

export function requestOf(interaction: Asking, sources: Sources): Request {
  const { commands } = sources;
  if (interaction.isChatInputCommand()) return fromSlash(interaction, commands);
  if (interaction.isMessageContextMenuCommand()) return fromMessage(interaction, sources);
  if (!interaction.isModalSubmit()) return followTarget(interaction, sources);

  const { opens, call, ...request } = followTarget(interaction, sources);
  if (!opens) throw expired();
  const { options, attachment } = readForm(opens.form, call.options, interaction.fields);
  return { ...request, call: { ...call, options }, attachment };
}
