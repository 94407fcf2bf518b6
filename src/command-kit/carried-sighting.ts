// A button that answers a doubt carries what was read from the picture, which is itself not kept.
import { type Sighting, sightingSchema } from '../coach/sighting.ts';
import { carriedOption, pack } from './carried.ts';
import type { Option } from './command.ts';

export const packSighting = (seen: Sighting): string => pack(seen);

export const carriedSighting: Option<Sighting> = carriedOption('For buttons: what I read in a picture', sightingSchema);
