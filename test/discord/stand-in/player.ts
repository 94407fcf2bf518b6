import { Exchange, type Posted, snowflake } from './exchange.ts';
import { APP, CHANNEL, GUILD, type StandIn, userOf, wireMessage } from './server.ts';
import { ATTACH_FILES, type Body, EMBED_LINKS, type Slot } from './wire.ts';

type Hosted = ReturnType<StandIn['host']>;

const SLOT = { integer: 4, boolean: 5, attachment: 11 };

interface Said {
  content?: string;
  attachments?: Hosted[];
  embeds?: object[];
  components?: object[];
  sticker_items?: object[];
  poll?: object;
  author?: object;
}

function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The player sees no ${what}.`);
  return value;
}

function resolvedOf(values: unknown[]) {
  const uploads = values.filter((value): value is Hosted => typeof value === 'object');
  return { attachments: Object.fromEntries(uploads.map((upload) => [upload.id, upload])) };
}

/** What the client sends for text typed into a slot. It knows a choice by its name alone. */
function accepted({ name, type, choices }: Slot, typed: string): string | number | boolean {
  const is = (word: string) => word.toLowerCase() === typed.toLowerCase();
  if (choices)
    return found(
      choices.find((choice) => is(choice.name)),
      `choice ${name}:${typed}`,
    ).value;
  if (type === SLOT.integer) return Number(found(/^-?\d+$/.exec(typed)?.[0], `number in ${name}:${typed}`));
  if (type === SLOT.boolean) return found(['true', 'false'].find(is), `choice ${name}:${typed}`) === 'true';
  return typed;
}

/** Someone in a server or a DM, who can do only what Discord's client would offer them. */
export class Player {
  readonly id = snowflake();
  /** The last interaction sent, which may not have ended. */
  latest!: Exchange;
  inDm = false;
  /** Changes each payload on its way to the bot. */
  damage = (payload: object) => payload;
  /** Phones show a form's first contents whenever its id comes again. */
  readonly #forms = new Map<string, Body>();
  readonly #discord: StandIn;
  readonly #permissions: number;

  constructor(discord: StandIn, permissions = ATTACH_FILES | EMBED_LINKS) {
    this.#discord = discord;
    this.#permissions = permissions;
  }

  async #send(type: number, data: object, source?: Posted): Promise<Exchange> {
    this.latest = new Exchange(type, this.id, this.#permissions, source);
    const user = userOf(this.id);
    const where = this.inDm
      ? { context: 1, channel: { id: CHANNEL, type: 1, recipients: [user] }, user }
      : {
          context: 0,
          guild_id: GUILD,
          channel: { id: CHANNEL, type: 0 },
          member: { user, roles: [], permissions: '0' },
        };
    const payload = {
      ...where,
      type,
      data,
      application_id: APP,
      version: 1,
      message: source && wireMessage(source),
      app_permissions: String(this.#permissions),
      attachment_size_limit: 10 * 2 ** 20,
      locale: 'en-US',
      entitlements: [],
      authorizing_integration_owners: { 1: this.id },
    };
    const exchange = await this.#discord.interact(this.latest, this.damage(payload));
    if (exchange.form) {
      exchange.form = this.#forms.get(exchange.form.custom_id!) ?? exchange.form;
      this.#forms.set(exchange.form.custom_id!, exchange.form);
    }
    return exchange;
  }

  #command(name: string, type: number) {
    const commands = [...this.#discord.registered].flatMap(([scope, listed]) =>
      listed.map((each) => ({ ...each, guild_id: scope === 'global' ? undefined : scope })),
    );
    const command = commands.find((each) => each.name === name && each.type === type);
    return { id: snowflake(), ...found(command, `command ${name}`) };
  }

  #filled(command: string, values: Record<string, string | number | boolean | Hosted>, focused?: string) {
    const { id, guild_id, options: slots = [] } = this.#command(command, 1);
    const options = Object.entries(values).map(([name, value]) => {
      const slot = slots.find((each) => each.name === name && (name !== focused || each.autocomplete));
      const { type, choices } = found(slot, `option ${name}`);
      const given = typeof value === 'object' ? value.id : value;
      return { name, type, value: choices ? accepted(slot!, String(given)) : given, focused: name === focused };
    });
    return { id, guild_id, type: 1, name: command, options, resolved: resolvedOf(Object.values(values)) };
  }

  slash(command: string, values: Record<string, string | number | boolean | Hosted> = {}): Promise<Exchange> {
    return this.#send(2, this.#filled(command, values));
  }

  /** The slots that the client fills for a line typed as it is shown. Throws where the client would not send it. */
  slotsOf(line: string): [string, Record<string, string | number | boolean | Hosted>] {
    const [, command = '', typed = ''] = /^\/(\S+)(.*)$/s.exec(line) ?? [];
    const { options: slots = [] } = this.#command(command, 1);
    const [stray, ...pieces] = typed.split(new RegExp(` (${slots.map(({ name }) => name).join('|')}):`));
    if (stray!.trim()) throw new Error(`The player sees no slot for "${stray}".`);
    const values: Record<string, string | number | boolean | Hosted> = {};
    for (let at = 0; at < pieces.length; at += 2) {
      const slot = slots.find(({ name }) => name === pieces[at])!;
      const text = pieces[at + 1]!.trim();
      values[slot.name] = slot.type === SLOT.attachment ? this.#discord.host(text, '') : accepted(slot, text);
    }
    return [command, values];
  }

  enter(line: string): Promise<Exchange> {
    return this.slash(...this.slotsOf(line));
  }

  /** Autocomplete, with the cursor in the last of `values`. */
  type(command: string, values: Record<string, string>): Promise<Exchange> {
    return this.#send(4, this.#filled(command, values, Object.keys(values).at(-1)));
  }

  pickMessage(name: string, said: Said, forwarded = false): Promise<Exchange> {
    const empty = { id: snowflake(), channel_id: CHANNEL, type: 0, content: '', attachments: [] };
    const forward = {
      message_reference: { type: 1, channel_id: CHANNEL, message_id: snowflake() },
      message_snapshots: [{ message: { type: 0, content: '', attachments: [], ...said } }],
    };
    const message = { ...empty, author: userOf(this.id), ...(forwarded ? forward : said) };
    const resolved = { messages: { [message.id]: message } };
    return this.#send(2, { id: this.#command(name, 3).id, type: 3, name, target_id: message.id, resolved });
  }

  /** Writes to the bot, and waits for its first answer. */
  write(said: Said): Promise<Posted> {
    this.inDm = true;
    const answer = this.#discord.nextDirect(this.id);
    const empty = { id: snowflake(), channel_id: this.id, type: 0, content: '', attachments: [] };
    this.#discord.sendMessage({ ...empty, author: userOf(this.id), ...said });
    return answer;
  }

  /** The progress message of the last command sent. */
  progress(): Promise<Posted> {
    return new Promise((resolve) => {
      this.latest.onProgress = resolve;
    });
  }

  /** What the message's More button opens, or the message itself if it has none. */
  async more(message: Posted): Promise<Posted> {
    const more = message.controls.find(({ label }) => label === 'More');
    return more ? (await this.sendCustomId(message, more.custom_id!)).message : message;
  }

  /** Looks under More for a button that the message does not show. */
  async press(shown: Posted, label: string | RegExp): Promise<Exchange> {
    const buttonOn = ({ controls }: Posted) => controls.find((control) => control.label?.match(label));
    const message = buttonOn(shown) ? shown : await this.more(shown);
    const button = buttonOn(message);
    return this.sendCustomId(message, found(button?.custom_id, `button ${label}`));
  }

  sendCustomId(message: Posted, custom_id: string): Promise<Exchange> {
    return this.#send(3, { component_type: 2, custom_id }, message);
  }

  choose(message: Posted, entry: number): Promise<Exchange> {
    const menu = message.controls.find((control) => control.options);
    const values = [found(menu?.options?.[entry], `menu entry ${entry}`).value];
    return this.#send(3, { component_type: 3, custom_id: menu!.custom_id, values }, message);
  }

  /** Submits the form that `opened` ended in. Inputs that `values` leaves out keep what they were filled with. */
  submit({ form, source }: Exchange, values: Record<string, string | Hosted>): Promise<Exchange> {
    const inputs = form.components!.map(({ component }) => component!);
    const ids = inputs.map((input) => input.custom_id);
    for (const name of Object.keys(values)) found(ids[ids.indexOf(name)], `input ${name}`);
    const components = inputs.map(({ type, custom_id, value, options }) => {
      const given = values[custom_id!] ?? value ?? options?.find((option) => option.default)?.value ?? '';
      const text = typeof given === 'object' ? given.id : given;
      return {
        type: 18,
        component: { type, custom_id, ...(type === 4 ? { value: text } : { values: text ? [text] : [] }) },
      };
    });
    return this.#send(
      5,
      { custom_id: form.custom_id, components, resolved: resolvedOf(Object.values(values)) },
      source,
    );
  }
}
