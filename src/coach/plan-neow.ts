// A picture of Neow. The offers on it test a doubtful seed, since one wrong character deals others.
import { GAMES } from '../games/index.ts';
import { type RawOptions, unlessRefused } from '../input/error.ts';
import { fitRun } from '../neow/record.ts';
import { readStart } from '../neow/start.ts';
import type { Run } from '../run/run.ts';
import type { CoachPlan } from './plan.ts';
import { type Sighting, settled } from './sighting.ts';

/** Fewer are the same for too many seeds. */
const TELLING_OFFERS = 3;

export const offersOn = ({ relics, options }: Sighting): readonly string[] =>
  relics?.length ? relics : (options ?? []);

export function withSeedOfOffers(seen: Sighting): Sighting {
  const { game, screen, character, ascension, version } = seen;
  const doubt = seen.doubts.find((each) => each.field === 'seed');
  const offers = offersOn(seen);
  if (!game || !doubt || screen !== 'neow' || offers.length < TELLING_OFFERS) return seen;
  const setup = { game, character, ascension, version: GAMES[game].mapVersions.length > 0 ? version : undefined };
  const deals = (seed: string): boolean =>
    unlessRefused(() => fitRun(readStart({ ...setup, seed, offer: offers.join(', ') }, game)).verdict) === 'given';
  const [seed, rival] = doubt.candidates.filter(deals);
  return seed && !rival ? settled(seen, doubt, doubt.candidates.indexOf(seed)) : seen;
}

/** Spire 2 shows only a portrait, but a run begins with each character's own maximum HP. */
function charactersOf({ game, character, ascension = 0, maxHp }: Run): string[] {
  if (!game || character) return [];
  const fitting = GAMES[game].characters.entries.filter((each) => each.startingHp(ascension).maxHp === maxHp);
  return fitting.map(({ name }) => name);
}

export function planNeow(seen: Sighting, run: Run, setup: RawOptions): CoachPlan {
  const isAtNeow = seen.screen === 'neow';
  const offer = isAtNeow ? offersOn(seen).join(', ') : '';
  const [likeliest, ...others] = isAtNeow ? charactersOf(run) : [];
  const isSure = likeliest !== undefined && others.length === 0;
  const seed = run.seed ?? seen.seed ?? '';
  const entries = [likeliest ?? [], others].flat().map((character) => ({ label: character, options: { character } }));
  return {
    command: 'neow',
    options: { ...setup, ...(isSure && { character: likeliest }), seed, offer },
    restsOn: ['seed', 'relics', 'ascension'],
    lacking: seed || offer ? undefined : "I couldn't read the seed.",
    rivals: others.length > 0 ? { question: 'Who are you playing?', entries } : undefined,
  };
}
