import {
  DiscordAPIError,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  RESTJSONErrorCodes,
} from 'discord.js';
import { InputError } from '../input/error.ts';
import type { Message } from './message.ts';
import type { Asking } from './request.ts';

/** Where a message goes: to the channel, to the player alone, or in place of the message that was pressed. */
export type Place = 'public' | 'private' | 'replace';

const flagsOf = (place: Place) => (place === 'private' ? MessageFlags.Ephemeral : undefined);
const isDeleted = (error: unknown): boolean =>
  error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMessage;

/** Picks the one request that Discord allows, given what the interaction has been sent so far. */
export class Responder {
  readonly #interaction: Asking;
  #deferredAs: Place | undefined;
  #hasPlaceholder = false;

  constructor(interaction: Asking) {
    this.#interaction = interaction;
  }

  #pressed(place: Place): MessageComponentInteraction | ModalMessageModalSubmitInteraction | undefined {
    const interaction = this.#interaction;
    if (place !== 'replace') return undefined;
    if (interaction.isMessageComponent()) return interaction;
    return interaction.isModalSubmit() && interaction.isFromMessage() ? interaction : undefined;
  }

  async defer(place: Place): Promise<void> {
    const pressed = this.#pressed(place);
    await (pressed ? pressed.deferUpdate() : this.#interaction.deferReply({ flags: flagsOf(place) }));
    this.#deferredAs = place;
    this.#hasPlaceholder = !pressed;
  }

  /** After `defer`. Progress is a courtesy, so only the loss of its message matters. */
  async showProgress(message: Message): Promise<void> {
    await this.#interaction.editReply(message).catch((error) => {
      if (isDeleted(error)) throw new InputError('Your message was deleted, so I stopped.');
    });
  }

  async send(message: Message, place: Place): Promise<void> {
    const interaction = this.#interaction;
    const replacement = { ...message, attachments: [] };
    const fresh = { ...message, flags: flagsOf(place) } as const;
    if (this.#deferredAs === undefined) {
      await (this.#pressed(place)?.update(replacement) ?? interaction.reply(fresh));
    } else if (this.#deferredAs === place) {
      await interaction.editReply(replacement).catch((error) => {
        if (!isDeleted(error)) throw error;
        return interaction.followUp(fresh);
      });
    } else {
      // A public placeholder cannot turn private, and while it stands a follow-up would only fill it.
      if (this.#hasPlaceholder)
        await interaction.deleteReply().catch((error) => isDeleted(error) || Promise.reject(error));
      this.#hasPlaceholder = false;
      await interaction.followUp(fresh);
    }
  }
}
