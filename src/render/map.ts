import { createCanvas } from '@napi-rs/canvas';
import type { ActMap, Room } from '../map/act-map.ts';

export interface MapPicture {
  readonly title: string;
  readonly subtitle: string;
  readonly map: ActMap;
  readonly route: readonly Room[];
  readonly alternatives: readonly (readonly Room[])[];
  readonly walked: readonly Room[];
  readonly yours: readonly Room[];
  readonly bosses: readonly string[];
  readonly labels: ReadonlyMap<Room, string>;
}

export function drawMap(picture: MapPicture): Promise<Uint8Array> {
  return createCanvas(picture.map.rows.length + 1, 1).encode('png');
}
