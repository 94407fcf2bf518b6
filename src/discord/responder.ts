import {
  type APIModalInteractionResponseCallbackData,
  RESTJSONErrorCodes as Codes,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
} from 'discord.js';
import type { Logger } from 'pino';
import { InputError } from '../input/error.ts';
import { hasCode } from './fault.ts';
import type { Message } from './message.ts';
import type { Asking } from './request.ts';

/** Where a message goes: to the channel, to the player alone, or in place of the message that was pressed. */
export type Place = 'public' | 'private' | 'replace';

const flagsOf = (place: Place) => (place === 'private' ? MessageFlags.Ephemeral : undefined);
const isDeleted = (error: unknown): boolean => hasCode(error, [Codes.UnknownMessage]);

/** After this, nothing more can be sent for the interaction. */
export const isGone = (error: unknown): boolean =>
  hasCode(error, [Codes.UnknownInteraction, Codes.UnknownWebhook, Codes.InvalidWebhookToken]);

/**
 * Picks the one request that Discord allows, given what the interaction has been sent so far.
 * Later requests go by the webhook, since discord.js refuses them after a first response that seemed to fail.
 */
export class Responder {
  readonly #interaction: Asking;
  readonly #log: Logger;
  #deferredAs: Place | undefined;
  /** A defer that failed may still have taken effect. */
  #triedAs: Place | undefined;

  constructor(interaction: Asking, log: Logger) {
    this.#interaction = interaction;
    this.#log = log;
  }

  get deferred(): boolean {
    return this.#deferredAs !== undefined;
  }

  #pressed(place: Place): MessageComponentInteraction | ModalMessageModalSubmitInteraction | undefined {
    const interaction = this.#interaction;
    if (place !== 'replace') return undefined;
    if (interaction.isMessageComponent()) return interaction;
    return interaction.isModalSubmit() && interaction.isFromMessage() ? interaction : undefined;
  }

  /** A request can take effect and still fail. Its retry is then told that the interaction has been acknowledged. */
  async #first(response: Promise<unknown>): Promise<'now' | 'earlier'> {
    try {
      await response;
      return 'now';
    } catch (error) {
      if (!hasCode(error, [Codes.InteractionHasAlreadyBeenAcknowledged])) throw error;
      this.#log.warn('Discord had a first response already (40060). If this is common, two bots share the token.');
      return 'earlier';
    }
  }

  async showForm(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    if (this.#interaction.isModalSubmit()) throw new Error('A form cannot answer a form.');
    await this.#first(this.#interaction.showModal(modal));
  }

  async defer(place: Place): Promise<void> {
    this.#triedAs = place;
    await this.#first(this.#pressed(place)?.deferUpdate() ?? this.#interaction.deferReply({ flags: flagsOf(place) }));
    this.#deferredAs = place;
  }

  /** After `defer`. Progress is a courtesy, so only the loss of its message or of the token matters. */
  async showProgress(message: Message): Promise<void> {
    await this.#interaction.webhook.editMessage('@original', message).catch((error) => {
      if (isDeleted(error)) throw new InputError('Your message was deleted, so I stopped.');
      if (isGone(error)) throw error;
    });
  }

  async send(message: Message, place: Place): Promise<void> {
    const { webhook } = this.#interaction;
    const replacement = { ...message, attachments: [] };
    const fresh = { ...message, flags: flagsOf(place) } as const;
    // The 3 s run until the last byte of the first response is in.
    if (!this.deferred && message.files.length > 0) await this.defer(place);
    if (!this.deferred) {
      const taken = await this.#first(this.#pressed(place)?.update(replacement) ?? this.#interaction.reply(fresh));
      if (taken === 'now' || this.#triedAs === undefined) return;
      this.#deferredAs = this.#triedAs;
    }
    if (this.#deferredAs === place) {
      await webhook.editMessage('@original', replacement).catch((error) => {
        if (!isDeleted(error)) throw error;
        return webhook.send(fresh);
      });
      return;
    }
    // A public placeholder cannot turn private, and while it stands a follow-up would only fill it.
    if (this.#deferredAs !== 'replace') {
      await webhook.deleteMessage('@original').catch((error) => {
        if (!isDeleted(error)) throw error;
      });
    }
    await webhook.send(fresh);
  }
}
