import { RESTJSONErrorCodes as Codes, DiscordAPIError, PermissionFlagsBits } from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from '../command-kit/command.ts';
import type { Progress, Watch } from '../command-kit/crew.ts';
import { execute, findCommand, isLong, precheck, refusal } from '../command-kit/execute.ts';
import type { Outcome } from '../command-kit/reply.ts';
import type { GameId } from '../games/api/game.ts';
import { InputError, type RawOptions } from '../input/error.ts';
import { OUR_FAULT } from '../jobs/fault.ts';
import type { Runner } from '../jobs/runner.ts';
import { runAs } from '../store/personal.ts';
import type { Store } from '../store/store.ts';
import { readUpload } from './attachment.ts';
import { makeFormId, parseCustomId } from './custom-id.ts';
import { faultOf, hasCode } from './fault.ts';
import { modalOf } from './form.ts';
import { type Allowance, type Message, messageOf, TEXT_ONLY } from './message.ts';
import { present, presentMore } from './present.ts';
import { progressMessage } from './progress.ts';
import { type Asking, moreOf, type Request, requestOf, saysPrivate } from './request.ts';
import { isGone, type Place, Responder } from './responder.ts';
import type { Turnstile } from './turnstile.ts';

export interface Services {
  readonly defaultGame: GameId;
  readonly commands: readonly Command[];
  readonly runner: Runner;
  readonly store: Store;
  readonly log: Logger;
  readonly turnstile: Turnstile;
  /** The only places that attachments are downloaded from. */
  readonly fileOrigins: readonly string[];
  readonly privacyUrl?: string;
  /** Discord's id of each slash command, by name. */
  readonly commandIds: ReadonlyMap<string, string>;
}

/** How long a result may take and still be the first response. The rest of Discord's 3 s is for the network. */
const DEFER_AFTER_MS = 1000;
const PROGRESS_EVERY_MS = 2000;

const BLOCKED = "This server's AutoMod blocked the answer. Try again with private set to True.";

const FILES_REFUSED = [
  Codes.MissingAccess,
  Codes.MissingPermissions,
  Codes.RequestEntityTooLarge,
  Codes.FileUploadedExceedsMaximumSize,
];

/** Discord refused the files, or the upload timed out or broke. */
export const mayPassAsText = (error: unknown): boolean =>
  hasCode(error, FILES_REFUSED) || !(error instanceof DiscordAPIError);

function allowanceOf({ appPermissions, attachmentSizeLimit }: Asking): Allowance {
  return {
    fileBytes: appPermissions.has(PermissionFlagsBits.AttachFiles) ? attachmentSizeLimit : 0,
    embeds: appPermissions.has(PermissionFlagsBits.EmbedLinks),
  };
}

/** Whether `work` ends, well or badly, within `ms`. */
function endsWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const ended = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    work.then(ended, ended);
  });
}

export async function runRequest(
  request: Request,
  player: string,
  pictures: boolean,
  watch: Watch,
  services: Services,
): Promise<Outcome> {
  const { commands, defaultGame, runner, fileOrigins, privacyUrl } = services;
  const { call, attachment, guest, picked } = request;
  try {
    const file = attachment ? await readUpload(attachment, fileOrigins) : call.file;
    const job = { call: { ...call, file }, defaultGame, pictures, privacyUrl, picked };
    const { instant } = findCommand(commands, call.command);
    return await runAs({ ...services, player, guest }, job, (personal) =>
      instant && !file?.picture ? execute(commands, personal) : runner.run(personal, watch),
    );
  } catch (error) {
    return refusal(commands, call, error);
  }
}

/** What a command's own form opens with. */
function lastSeedFor(name: string, player: string, { commands, store, log }: Services): RawOptions {
  const { takesSeed, freeText = '' } = findCommand(commands, name);
  try {
    const { seed, game = '' } = takesSeed ? store.profileOf(player, false).recent : {};
    return seed ? { [freeText]: seed, game: `${game}` } : {};
  } catch (error) {
    log.error({ fault: faultOf(error) }, 'A profile cannot be read, so the form opens empty.');
    return {};
  }
}

/** Whether a bare command has a remembered run to answer for, and so needs no form. */
function knowsRun(name: string, player: string, { commands, store }: Services): boolean {
  if (!findCommand(commands, name).takesSeed) return false;
  try {
    const { remembered } = store.profileOf(player, false);
    return remembered?.run.seed !== undefined && !remembered.stale;
  } catch {
    // The form's own look at the store logs the fault.
    return false;
  }
}

async function respond(interaction: Asking, responder: Responder, services: Services): Promise<void> {
  const { commands, log, turnstile } = services;
  const target = interaction.isButton() ? parseCustomId(interaction.customId) : undefined;
  if (target?.kind === 'cancel') {
    turnstile.cancel(target.id, interaction.user.id);
    return responder.defer('replace');
  }
  if (target?.kind === 'more' && interaction.isButton()) {
    const { offer, guest } = moreOf(interaction, target.id, services);
    return responder.send(presentMore(offer, target.id, guest, allowanceOf(interaction)), 'private');
  }
  const request = requestOf(interaction, services);
  const { call, opens } = request;
  if (opens && !(interaction.isChatInputCommand() && knowsRun(call.command, interaction.user.id, services))) {
    const filled =
      opens.target.kind === 'command' ? lastSeedFor(call.command, interaction.user.id, services) : call.options;
    return responder.showForm(modalOf(opens.form, filled, makeFormId(opens.target)));
  }

  const refused = precheck(commands, call);
  const isPrivate = request.private || (!refused && saysPrivate(findCommand(commands, call.command), call));
  const wanted: Place = request.replaces ? 'replace' : isPrivate ? 'private' : 'public';
  const allowance = allowanceOf(interaction);
  const pass = turnstile.enter(interaction.user.id, !refused && isLong(findCommand(commands, call.command), call));
  let progress: Progress | undefined;
  const watch = { signal: pass.signal, hurried: true, progress: (latest: Progress) => (progress = latest) };
  const running = refused
    ? Promise.resolve(refused)
    : runRequest(request, interaction.user.id, allowance.fileBytes > 0, watch, services);
  const work = running.finally(pass.leave);
  // Time spent on the way here counts against the 3 s too.
  const ageMs = Math.max(0, Date.now() - interaction.createdTimestamp);
  try {
    if (!(await endsWithin(work, Math.max(0, DEFER_AFTER_MS - ageMs)))) await responder.defer(wanted);
    while (!(await endsWithin(work, 0))) {
      if (progress && wanted !== 'replace') await responder.showProgress(progressMessage(progress, pass.id));
      await endsWithin(work, PROGRESS_EVERY_MS);
    }
  } catch (error) {
    // Nobody will see the answer.
    turnstile.cancel(pass.id, interaction.user.id);
    throw error;
  }

  const outcome = await work;
  const isPersonal = outcome.ok && outcome.reply.personal === true;
  const place = outcome.ok && !isPersonal ? wanted : 'private';
  const messageFor = (allowed: Allowance): Message => present(outcome, isPrivate || isPersonal, allowed, services);
  const message = messageFor(allowance);
  try {
    await responder.send(message, place);
  } catch (error) {
    if (!responder.deferred || message.files.length === 0 || !mayPassAsText(error)) throw error;
    log.warn({ fault: faultOf(error) }, 'The files could not be sent, so the answer is text alone.');
    await responder.send(messageFor(TEXT_ONLY), place);
  }
  const ms = Date.now() - interaction.createdTimestamp;
  log.info({ command: call.command, ok: outcome.ok, deferred: responder.deferred, ms }, 'Answered.');
}

/** Ends the interaction in a form, an answer or a private error. Rejects only when nothing can be sent. */
export async function answer(interaction: Asking, services: Services): Promise<void> {
  const responder = new Responder(interaction, services.log);
  const store = services.store.visit(interaction.user.id);
  try {
    await respond(interaction, responder, { ...services, store });
  } catch (error) {
    if (isGone(error)) throw error;
    if (!(error instanceof InputError)) services.log.error({ fault: faultOf(error) }, 'An answer failed.');
    const ours = hasCode(error, [Codes.MessageWasBlockedByAutomaticModeration]) ? BLOCKED : OUR_FAULT;
    const text = error instanceof InputError ? error.message : ours;
    await responder.send(messageOf({ ok: false, error: text, followUps: [] }, [], TEXT_ONLY), 'private');
  } finally {
    store.close();
  }
}
