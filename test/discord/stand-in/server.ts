import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Exchange, insist, Posted, Refusal, snowflake } from './exchange.ts';
import { Outage } from './outage.ts';
import { definitionFaults, loadSchemaCheck, messageFaults } from './rules.ts';
import { type Body, type Definition, EPHEMERAL, type SentFile } from './wire.ts';

export const TOKEN = 'stand-in-bot-token';
export const APP = '100000000000000001';
export const CHANNEL = '100000000000000002';
export const GUILD = '100000000000000003';

const DIRECT_MESSAGES = 1 << 12;

export const userOf = (id: string) => ({ id, username: `name-of-${id}`, discriminator: '0', avatar: null });

export function wireMessage(posted: Posted) {
  return {
    id: posted.id,
    channel_id: CHANNEL,
    type: 20,
    author: userOf(APP),
    content: posted.body.content ?? '',
    embeds: (posted.body.embeds ?? []).map((embed) => ({ type: 'rich', ...embed })),
    components: posted.body.components ?? [],
    flags: posted.private ? EPHEMERAL : 0,
    interaction_metadata: posted.isDirect
      ? undefined
      : { id: posted.id, type: 2, user: userOf(posted.owner), authorizing_integration_owners: {} },
  };
}

async function readRequest(request: IncomingMessage) {
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { json: JSON.parse(bytes.toString() || '{}'), files: [] };
  const parts = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const json = JSON.parse(String(parts.get('payload_json')));
  const body: Body = json.data ?? json;
  const files: SentFile[] = [];
  for (const [key, part] of parts) {
    if (typeof part === 'string') continue;
    const alt = body.attachments?.find(({ id }) => key === `files[${id}]`)?.description;
    files.push({ name: part.name, bytes: Buffer.from(await part.arrayBuffer()), alt });
  }
  return { json, files };
}

/** Discord's REST API, gateway and file host on one loopback port. */
export class StandIn {
  origin = '';
  userInstall = true;
  guildInstall = true;
  interactionsUrl: string | null = null;
  /** The servers that have added the application. */
  readonly guilds = new Set([GUILD]);
  readonly outage = new Outage();
  shards = 1;
  /** The `[shard, of]` of each login. */
  readonly logins: number[][] = [];
  /** The rules that the bot has broken. */
  readonly faults: string[] = [];
  /** The commands, under `global` or a server's id. */
  readonly registered = new Map<string, Definition[]>();
  registrations = 0;
  /** The paths of the files that were asked for. */
  readonly downloads: string[] = [];
  /** The direct messages that the bot has sent. */
  readonly directs: Posted[] = [];
  /** Errors to give to the next responses, one each. */
  readonly refusals: Refusal[] = [];
  /** The same, but each request takes effect first. */
  readonly lateRefusals: Refusal[] = [];
  /** The bot's uplink, which its uploads cross one after another. */
  uploadBitsPerSecond = Number.POSITIVE_INFINITY;
  #uplinkFreeAt = 0;
  readonly #hosted = new Map<string, (response: ServerResponse) => void>();
  readonly #exchanges = new Map<string, Exchange>();
  readonly #schemaFaults = loadSchemaCheck();
  readonly #http = createServer((request, response) => void this.#serve(request, response));
  readonly #gateway = new WebSocketServer({ server: this.#http, verifyClient: this.outage.admit }).on(
    'connection',
    (socket) => this.#greet(socket),
  );
  #socket: WebSocket | undefined;
  #sequence = 0;
  #intents = 0;
  readonly #directs = new EventEmitter();
  /** What was dispatched while the gateway was down, which a resume replays. */
  readonly #missed: [string, object][] = [];

  static async start(): Promise<StandIn> {
    const discord = new StandIn();
    await once(discord.#http.listen(0, '127.0.0.1'), 'listening');
    discord.origin = `http://127.0.0.1:${(discord.#http.address() as AddressInfo).port}`;
    return discord;
  }

  async close(): Promise<void> {
    for (const socket of this.#gateway.clients) socket.terminate();
    this.outage.end();
    this.#http.closeAllConnections();
    await once(this.#http.close(), 'close');
  }

  closeGateway(code: number): void {
    this.#socket!.close(code);
  }

  /** Cuts the connection without a word, as a network does. */
  dropGateway(): void {
    this.#socket!.terminate();
    this.#socket = undefined;
  }

  /** Hosts a file, and gives its attachment object. `serve` replaces the honest response. */
  host(filename: string, content: string | Buffer, serve?: (response: ServerResponse) => void) {
    const id = snowflake();
    const path = `/ephemeral-attachments/${CHANNEL}/${id}/${encodeURIComponent(filename)}?ex=1&is=2&hm=3`;
    this.#hosted.set(path, serve ?? ((response) => response.end(content)));
    return { id, filename, size: Buffer.byteLength(content), url: this.origin + path };
  }

  /** Sends an interaction, and waits for the response that ends it. */
  interact(exchange: Exchange, interaction: object): Promise<Exchange> {
    this.#exchanges.set(exchange.token, exchange);
    this.#dispatch('INTERACTION_CREATE', { id: exchange.id, token: exchange.token, ...interaction });
    return exchange.ended;
  }

  /** Sends a message, if the bot has asked for direct ones. */
  sendMessage(message: object): void {
    if (this.#intents & DIRECT_MESSAGES) this.#dispatch('MESSAGE_CREATE', message);
  }

  /** The bot's next direct message to a player, whose id is also that of their channel. */
  async nextDirect(player: string): Promise<Posted> {
    return (await once(this.#directs, player))[0];
  }

  /** For a long run, whose pictures would otherwise fill the memory. */
  forget({ token }: Exchange): void {
    this.#exchanges.delete(token);
  }

  get #gatewayUrl(): string {
    return this.origin.replace('http', 'ws');
  }

  #dispatch(t: string, d: object): void {
    if (this.#socket) this.#socket.send(JSON.stringify({ op: 0, s: ++this.#sequence, t, d }));
    else this.#missed.push([t, d]);
  }

  #greet(socket: WebSocket): void {
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    socket.on('message', (frame) => {
      const { op, d } = JSON.parse(String(frame));
      if (op === 1) socket.send(JSON.stringify({ op: 11 }));
      if (op === 2 || op === 6) this.#socket = socket;
      if (op === 6) for (const event of [...this.#missed.splice(0), ['RESUMED', {}] as const]) this.#dispatch(...event);
      if (op !== 2) return;
      this.logins.push(d.shard);
      this.#intents = d.intents;
      if ((d.intents & ~DIRECT_MESSAGES) !== 0) this.faults.push(`intents ${d.intents} were asked for`);
      const session = { session_id: snowflake(), resume_gateway_url: this.#gatewayUrl };
      this.#dispatch('READY', { ...session, user: userOf(APP), application: { id: APP, flags: 0 }, guilds: [] });
    });
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const hosted = this.#hosted.get(request.url!);
    if (hosted) {
      this.downloads.push(request.url!);
      return hosted(response);
    }
    const send = (status: number, body: unknown) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    try {
      const path = decodeURIComponent(new URL(request.url!, this.origin).pathname).replace('/api/v10', '');
      const isResponse = /^\/(interactions|webhooks)\//.test(path);
      const result = await (isResponse ? this.#respond(request, path) : this.#administer(request, path));
      if (result === undefined) response.writeHead(204).end();
      else send(200, result);
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Refusal(400, 0, [String(error)]);
      this.faults.push(...refusal.faults);
      if (refusal.status === 429) response.setHeader('retry-after', '0.2');
      send(refusal.status, { code: refusal.code, message: refusal.message, errors: refusal.errors });
    }
  }

  async #upload(files: SentFile[]): Promise<void> {
    const bits = files.reduce((sum, { bytes }) => sum + 8 * bytes.length, 0);
    const ms = (1000 * bits) / this.uploadBitsPerSecond;
    if (ms === 0) return;
    this.#uplinkFreeAt = Math.max(this.#uplinkFreeAt, performance.now()) + ms;
    await sleep(this.#uplinkFreeAt - performance.now());
  }

  async #respond(request: IncomingMessage, path: string): Promise<unknown> {
    const { json, files } = await readRequest(request);
    await this.#upload(files);
    const refusal = this.refusals.shift();
    if (refusal) throw refusal;
    const exchange = this.#exchanges.get(path.split('/')[3]!)!;
    const result = this.#apply(request, path, exchange, json, files);
    const late = this.lateRefusals.shift();
    if (!late) return result;
    exchange.misinformed = true;
    throw late;
  }

  #apply(
    request: IncomingMessage,
    path: string,
    exchange: Exchange,
    json: Body & { type: number; data?: Body },
    files: SentFile[],
  ) {
    if (request.method === 'DELETE') return exchange.delete();
    const route = path.endsWith('/callback') ? 'callback' : request.method === 'PATCH' ? 'edit' : 'followUp';
    insist(this.#schemaFaults(route, json));
    if (route === 'callback') return exchange.callback(json.type, json.data ?? {}, files);
    exchange[route](json, files);
    return wireMessage(exchange.message);
  }

  async #postDirect(request: IncomingMessage, player: string): Promise<unknown> {
    const { json, files } = await readRequest(request);
    insist([...messageFaults(json, files), ...this.#schemaFaults('message', json)]);
    const posted = Object.assign(new Posted(player), { body: json, files, isDirect: true });
    this.directs.push(posted);
    this.#directs.emit(player, posted);
    // Discord tells the bot of its own messages too.
    this.sendMessage({ ...wireMessage(posted), type: 0, channel_id: player, author: { ...userOf(APP), bot: true } });
    return wireMessage(posted);
  }

  async #administer(request: IncomingMessage, path: string): Promise<unknown> {
    if (request.headers.authorization !== `Bot ${TOKEN}`) throw new Refusal(401, 0);
    const [, channel, action] = /^\/channels\/(\d+)\/(messages|typing)$/.exec(path) ?? [];
    if (channel) return action === 'messages' ? this.#postDirect(request, channel) : undefined;
    if (path === '/gateway/bot') {
      const session_start_limit = { total: 1000, remaining: 999, reset_after: 1000, max_concurrency: 16 };
      return { url: this.#gatewayUrl, shards: this.shards, session_start_limit };
    }
    if (path === '/applications/@me') {
      const integration_types_config = { ...(this.guildInstall && { 0: {} }), ...(this.userInstall && { 1: {} }) };
      return { id: APP, integration_types_config, interactions_endpoint_url: this.interactionsUrl };
    }
    const [known, scope = 'global'] = new RegExp(`^/applications/${APP}/(?:guilds/(\\d+)/)?commands$`).exec(path) ?? [];
    if (!known) throw new Refusal(404, 0, [`no route ${path}`]);
    if (scope !== 'global' && !this.guilds.has(scope)) throw new Refusal(403, 50001);
    if (request.method === 'PUT') {
      const definitions: Definition[] = (await readRequest(request)).json;
      insist([...definitions.flatMap(definitionFaults), ...this.#schemaFaults('register', definitions)]);
      const forUsers = definitions.some((definition) => definition.integration_types?.includes(1));
      insist(forUsers && !this.userInstall ? ['user install is off'] : []);
      const forServers = definitions.some((definition) => definition.integration_types?.includes(0));
      insist(forServers && !this.guildInstall ? ['guild install is off'] : []);
      this.registered.set(scope, definitions);
      this.registrations++;
    }
    // Discord lists commands in an order of its own, with fields added.
    const added = { application_id: APP, version: '1', description: '', nsfw: false, default_member_permissions: null };
    return (this.registered.get(scope) ?? []).map((each) => ({ id: snowflake(), ...added, ...each })).reverse();
  }
}
