import { setTimeout as sleep } from 'node:timers/promises';
import {
  type FetchingStrategyOptions,
  type IShardingStrategy,
  managerToFetchingStrategyOptions,
  type SessionInfo,
  SimpleContextFetchingStrategy,
  type WebSocketManager,
  WebSocketShard,
  type WebSocketShardDestroyOptions,
  WebSocketShardEvents,
  WebSocketShardStatus,
} from '@discordjs/ws';
import { Collection, type GatewaySendPayload } from 'discord.js';
import type { Logger } from 'pino';

/** Discord resets the token after 1000 logins in a day, which is one every 86 seconds. */
const LONGEST_PAUSE_SECONDS = 90;
const FAREWELL_MS = 2000;

/** The wait before a try to connect, given how many tries in a row have failed. */
export function pauseSeconds(failures: number): number {
  return failures < 2 ? 0 : Math.min(2 ** (failures - 2), LONGEST_PAUSE_SECONDS);
}

const forever = (): Promise<never> => new Promise(() => {});

/**
 * One shard and its tries to connect. Left alone, the library tries twice a second, even after it is destroyed.
 * It asks for the session before each try, so that is where a try is held back.
 */
class Line extends SimpleContextFetchingStrategy {
  readonly shard: WebSocketShard;
  readonly #log: Logger;
  readonly #closing = new AbortController();
  #failures = 0;
  #upSince = Number.POSITIVE_INFINITY;
  #waiting = false;

  constructor(manager: WebSocketManager, options: FetchingStrategyOptions, shardId: number, log: Logger) {
    super(manager, options);
    this.#log = log;
    this.shard = new WebSocketShard(this, shardId);
    const markUp = (): void => {
      this.#upSince = Date.now();
    };
    this.shard.on(WebSocketShardEvents.Ready, markUp).on(WebSocketShardEvents.Resumed, markUp);
  }

  override async retrieveSessionInfo(shardId: number): Promise<SessionInfo | null> {
    if (this.shard.status === WebSocketShardStatus.Idle) await this.#awaitTurn(shardId);
    return super.retrieveSessionInfo(shardId);
  }

  async #awaitTurn(shard: number): Promise<void> {
    const { signal } = this.#closing;
    if (signal.aborted || this.#waiting) return forever();
    // A connection that drops as soon as it is made counts as a failure too.
    const wasSteady = Date.now() - this.#upSince > LONGEST_PAUSE_SECONDS * 1000;
    if (wasSteady) this.#failures = 1;
    this.#upSince = Number.POSITIVE_INFINITY;
    const seconds = pauseSeconds(this.#failures);
    this.#failures++;
    if (seconds > 0) this.#log.warn({ shard, seconds }, 'The gateway is down. Waiting before the next try.');
    this.#waiting = true;
    await sleep(seconds * 1000, undefined, { signal }).catch(forever);
    this.#waiting = false;
  }

  async close(options?: WebSocketShardDestroyOptions): Promise<void> {
    this.#closing.abort();
    await Promise.race([this.shard.destroy(options), sleep(FAREWELL_MS, undefined, { ref: false })]);
    // The library leaves a socket that Discord does not answer open for 30 seconds, and has no call to cut it.
    const socket = Reflect.get(this.shard, 'connection');
    socket?.on('error', () => {}).terminate();
  }
}

/** The gateway's shards, which back off while Discord is down and stay closed once they are destroyed. */
export class Gateway implements IShardingStrategy {
  readonly #manager: WebSocketManager;
  readonly #log: Logger;
  readonly #lines = new Collection<number, Line>();

  constructor(manager: WebSocketManager, log: Logger) {
    this.#manager = manager;
    this.#log = log;
  }

  get isUp(): boolean {
    return this.#lines.size > 0 && this.#lines.every(({ shard }) => shard.status === WebSocketShardStatus.Ready);
  }

  async spawn(shardIds: number[]): Promise<void> {
    const options = await managerToFetchingStrategyOptions(this.#manager);
    for (const shardId of shardIds) {
      const line = new Line(this.#manager, options, shardId, this.#log);
      for (const event of Object.values(WebSocketShardEvents)) {
        line.shard.on(event, (payload?: object) => this.#manager.emit(event, { ...payload, shardId } as never));
      }
      this.#lines.set(shardId, line);
    }
  }

  async connect(): Promise<void> {
    // A first try that fails is reported as an event, and tried again like any other.
    await Promise.allSettled(this.#lines.map(({ shard }) => shard.connect()));
  }

  async destroy(options?: WebSocketShardDestroyOptions): Promise<void> {
    await Promise.all(this.#lines.map((line) => line.close(options)));
    this.#lines.clear();
  }

  async send(shardId: number, payload: GatewaySendPayload): Promise<void> {
    await this.#lines.get(shardId)?.shard.send(payload);
  }

  fetchStatus(): ReturnType<IShardingStrategy['fetchStatus']> {
    // The two libraries each bring a version of Collection, which differ only in their helper methods.
    return this.#lines.mapValues(({ shard }) => shard.status) as never;
  }
}
