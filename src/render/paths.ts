import { createCanvas } from '@napi-rs/canvas';
import type { RoomKind } from '../map/act-map.ts';

export interface PathsPicture {
  readonly title: string;
  readonly paths: readonly { label: string; kinds: readonly RoomKind[]; best: boolean; caption: string }[];
}

export function drawPaths(picture: PathsPicture): Promise<Uint8Array> {
  return createCanvas(picture.paths.length + 1, 1).encode('png');
}
