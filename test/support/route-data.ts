import type { InputFile } from '../../src/input/file.ts';
import { type Answer, ask } from './ask.ts';

export interface RoomData {
  id: string;
  row: number;
  column: number;
  kind: string;
  next: string[];
  burning?: boolean;
}

export interface RouteData {
  game: number;
  act: number;
  seed?: string;
  map: { rooms: RoomData[]; drawing?: string; oneLine?: string };
  routes: { path: string[]; cost?: number; survival?: number }[];
  yours?: { path: string[]; cost?: number; survival?: number };
  walked?: string[];
}

export const route = (options: Record<string, string>, file?: InputFile) =>
  ask<RouteData>({ command: 'route', options }, { file });

export function bestRooms({ data }: Answer<RouteData>) {
  return data.routes[0]!.path.map((id) => data.map.rooms.find((room) => room.id === id)!);
}

export function press<Data = RouteData>({ followUps }: Answer<unknown>, label: string) {
  const found = followUps.find((followUp) => followUp.label === label);
  if (!found) throw new Error(`No "${label}" among ${followUps.map((followUp) => followUp.label).join(', ')}`);
  return ask<Data>(found.call);
}
