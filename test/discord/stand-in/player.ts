import { Exchange, type Posted, snowflake } from './exchange.ts';
import { APP, CHANNEL, GUILD, type StandIn, userOf, wireMessage } from './server.ts';
import { ATTACH_FILES, EMBED_LINKS } from './wire.ts';

type Hosted = ReturnType<StandIn['host']>;

interface Said {
  content?: string;
  attachments?: Hosted[];
}

function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The player sees no ${what}.`);
  return value;
}

function resolvedOf(values: unknown[]) {
  const uploads = values.filter((value): value is Hosted => typeof value === 'object');
  return { attachments: Object.fromEntries(uploads.map((upload) => [upload.id, upload])) };
}

/** Someone in a server, who can do only what Discord's client would offer them. */
export class Player {
  readonly id = snowflake();
  /** The last interaction sent, which may not have ended. */
  latest!: Exchange;
  readonly #discord: StandIn;
  readonly #permissions: number;

  constructor(discord: StandIn, permissions = ATTACH_FILES | EMBED_LINKS) {
    this.#discord = discord;
    this.#permissions = permissions;
  }

  #send(type: number, data: object, source?: Posted): Promise<Exchange> {
    this.latest = new Exchange(type, this.id, this.#permissions, source);
    return this.#discord.interact(this.latest, {
      type,
      data,
      application_id: APP,
      version: 1,
      guild_id: GUILD,
      channel: { id: CHANNEL, type: 0 },
      member: { user: userOf(this.id), roles: [], permissions: '0' },
      message: source && wireMessage(source),
      app_permissions: String(this.#permissions),
      attachment_size_limit: 10 * 2 ** 20,
      locale: 'en-US',
      context: 0,
      entitlements: [],
      authorizing_integration_owners: { 1: this.id },
    });
  }

  #command(name: string, type: number) {
    const commands = [...this.#discord.registered.values()].flat();
    const command = commands.find((each) => each.name === name && each.type === type);
    return { id: snowflake(), ...found(command, `command ${name}`) };
  }

  #filled(command: string, values: Record<string, string | number | boolean | Hosted>, focused?: string) {
    const { id, options: slots = [] } = this.#command(command, 1);
    const options = Object.entries(values).map(([name, value]) => {
      const slot = slots.find((each) => each.name === name && (name !== focused || each.autocomplete));
      const { type } = found(slot, `option ${name}`);
      return { name, type, value: typeof value === 'object' ? value.id : value, focused: name === focused };
    });
    return { id, type: 1, name: command, options, resolved: resolvedOf(Object.values(values)) };
  }

  slash(command: string, values: Record<string, string | number | boolean | Hosted> = {}): Promise<Exchange> {
    return this.#send(2, this.#filled(command, values));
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

  /** The progress message of the last command sent. */
  progress(): Promise<Posted> {
    return new Promise((resolve) => {
      this.latest.onProgress = resolve;
    });
  }

  press(message: Posted, label: string | RegExp): Promise<Exchange> {
    const button = message.controls.find((control) => control.label?.match(label));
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
