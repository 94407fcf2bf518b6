import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';

const FOLDER = resolve('../shared/data');

/** Recordings of the real games live beside the checkout. Guard their tests with `describe.skipIf(!hasRecordings)`. */
export const hasRecordings = existsSync(FOLDER);

export const recordingPath = (name: string) => resolve(FOLDER, name);

export function readRecording(name: string) {
  const bytes = readFileSync(recordingPath(name));
  return (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('utf8');
}

export const recordedJson = (name: string) => JSON.parse(readRecording(name));

export const recordedRows = (name: string) =>
  readRecording(name)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
