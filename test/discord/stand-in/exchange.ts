import { choiceFaults, messageFaults, modalFaults } from './rules.ts';
import { ATTACH_FILES, type Body, type Component, EPHEMERAL, type SentFile } from './wire.ts';

/** An error as Discord sends it. One with `faults` is the bot's doing, and fails the test. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly faults: string[];
  /** The fields at fault, as a 50035 nests them. */
  errors: object | undefined;

  constructor(status: number, code: number, faults: string[] = []) {
    super(faults.join('; ') || 'Refused');
    this.status = status;
    this.code = code;
    this.faults = faults;
  }
}

export function insist(faults: string[]): void {
  if (faults.length > 0) throw new Refusal(400, 50035, faults);
}

let serial = 0n;
export const snowflake = () => String(((BigInt(Date.now()) - 1_420_070_400_000n) << 22n) + (serial++ % 4096n));

/** A message as the players see it. */
export class Posted {
  readonly id = snowflake();
  readonly owner: string;
  readonly private: boolean;
  body: Body = {};
  files: SentFile[] = [];
  deleted = false;
  /** It answers a direct message, and no interaction. */
  isDirect = false;

  constructor(owner: string, flags = 0) {
    this.owner = owner;
    this.private = (flags & EPHEMERAL) !== 0;
  }

  get text(): string {
    return [this.body.content ?? '', ...(this.body.embeds ?? []).map((embed) => embed.description)].join('');
  }

  get controls(): Component[] {
    return (this.body.components ?? []).flatMap((row) => row.components ?? []);
  }
}

const INTERACTION = { autocomplete: 4, submit: 5 };

/** One interaction, from its dispatch to the response that ends it. */
export class Exchange {
  readonly id = snowflake();
  readonly token = `interaction-secret-${this.id}`;
  /** The requests that Discord accepted, in order. */
  readonly steps: string[] = [];
  readonly ended: Promise<Exchange>;
  readonly user: string;
  /** The message whose button, menu or form this is. */
  readonly source: Posted | undefined;
  original: Posted | undefined;
  message!: Posted;
  form!: Body;
  choices!: string[];
  /** From the dispatch to the first response. */
  acknowledgedMs = Number.NaN;
  /** A request took effect, but the bot was told that it failed. */
  misinformed = false;
  /** How long the token serves edits and follow-ups. */
  tokenLifeMs = 15 * 60_000;
  onDefer = () => {};
  onProgress = (_: Posted) => {};
  readonly #type: number;
  readonly #permissions: number;
  readonly #stops: boolean;
  readonly #sentAt = performance.now();
  #end!: () => void;

  constructor(type: number, user: string, permissions: number, source?: Posted) {
    this.#type = type;
    this.#permissions = permissions;
    this.user = user;
    this.source = source;
    this.#stops = source?.controls.some(({ label }) => label === 'Stop') ?? false;
    this.ended = new Promise((resolve) => {
      this.#end = () => resolve(this);
    });
  }

  #show(message: Posted, body: Body, files: SentFile[]): void {
    insist(messageFaults(body, files));
    if (files.length > 0 && !(this.#permissions & ATTACH_FILES)) throw new Refusal(403, 50013, ['files are forbidden']);
    // An edit keeps whatever it does not mention, and the files that `attachments` lists.
    message.files = body.attachments ? files : [...message.files, ...files];
    message.body = { ...message.body, ...body };
    this.message = message;
    const isProgress = message.controls.some(({ label }) => label === 'Stop');
    if (isProgress) this.onProgress(message);
    else this.#end();
  }

  callback(type: number, body: Body, files: SentFile[]): void {
    if (this.steps.length > 0) throw new Refusal(400, 40060, this.misinformed ? [] : ['a second first response']);
    if (performance.now() - this.#sentAt > 3000) throw new Refusal(404, 10062, ['acknowledged after 3 s']);
    const allowed =
      this.#type === INTERACTION.autocomplete
        ? [8]
        : [4, 5, ...(this.source ? [6, 7] : []), ...(this.#type === INTERACTION.submit ? [] : [9])];
    insist(allowed.includes(type) ? [] : [`response ${type} cannot answer interaction ${this.#type}`]);

    if (type === 4 || type === 5) this.original = new Posted(this.user, body.flags);
    if (type === 6 || type === 7) this.original = this.source;
    if (type === 4 || type === 7) this.#show(this.original!, body, files);
    if (type === 8) {
      insist(choiceFaults(body.choices));
      this.choices = body.choices!.map((choice) => choice.value);
    }
    if (type === 9) {
      insist(modalFaults(body));
      this.form = body;
    }
    this.acknowledgedMs = performance.now() - this.#sentAt;
    if (type === 5 || type === 6) this.onDefer();
    if (type >= 8 || (type === 6 && this.#stops)) this.#end();
    this.steps.push(['reply', 'defer', 'defer update', 'update', 'suggest', 'form'][type - 4]!);
  }

  #checkToken(): void {
    if (performance.now() - this.#sentAt > this.tokenLifeMs) throw new Refusal(401, 50027);
  }

  #standing(): Posted {
    this.#checkToken();
    if (!this.original) throw new Refusal(404, 10008, ['there is no original message']);
    if (this.original.deleted) throw new Refusal(404, 10008);
    return this.original;
  }

  edit(body: Body, files: SentFile[]): void {
    this.#show(this.#standing(), body, files);
    this.steps.push('edit');
  }

  delete(): void {
    this.#standing().deleted = true;
    this.steps.push('delete');
  }

  followUp(body: Body, files: SentFile[]): void {
    this.#checkToken();
    if (this.steps.length === 0) throw new Refusal(404, 10015, ['a follow-up before the first response']);
    // Straight after a defer, a follow-up fills the placeholder and its own flags are ignored.
    this.#show(
      this.steps.at(-1) === 'defer' && !this.original!.deleted ? this.#standing() : new Posted(this.user, body.flags),
      body,
      files,
    );
    this.steps.push('follow up');
  }
}
