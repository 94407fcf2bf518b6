// What the bot and its workers agree on.
import { deserialize, serialize } from 'node:v8';
import { VERSION } from '../../version.ts';

/** Chunks queue apart from commands, so that a search never holds one up. */
const LANES = ['commands', 'chunks'] as const;
export type Lane = (typeof LANES)[number];

/** A worker of another release might answer differently, so it is on another queue. */
export const queueName = (lane: Lane): string => `spirewise-${VERSION}-${lane}`;

/** A worker's name says how many jobs it takes at once. */
export const workerName = (width: number): string => `width-${width}`;
export const widthOf = (clientName = ''): number => Number(/width-(\d+)$/.exec(clientName)?.[1] ?? 1);

/** A job with no work in it, which shows whether any worker answers. */
export const PING = 'ping';

/** JSON has no big integers, sets or bytes. */
export const pack = (value: unknown): string => serialize(value).toString('base64');
export const unpack = <T>(text: string): T => deserialize(Buffer.from(text, 'base64'));
