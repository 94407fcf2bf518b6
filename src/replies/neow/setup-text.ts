import type { NeowSetup } from '../../games/api/neow.ts';
import type { RawOptions } from '../../input/error.ts';
import { capitalised } from '../../input/text.ts';
import type { SeedReading } from '../../neow/reading.ts';
import type { NeowStart } from '../../neow/start.ts';
import { describeSetting } from '../../run/setup.ts';

function unlocksText({ rules }: NeowStart, setup: NeowSetup): string {
  const text = rules.makeUnlocks(setup.locks, setup);
  return text.startsWith('locked') ? text : `unlocks: ${text}`;
}

/** How the input was read. */
export function setupNote(start: NeowStart): string {
  const { setup, run, unlocksAssumed } = start;
  const unlocks = capitalised(unlocksText(start, setup));
  const parts = [
    describeSetting(start, ['character', 'version']),
    setup.players > 1 && `seat ${setup.seat}`,
    setup.platform !== 'pc' && setup.platform,
  ];
  const source = run ? `From your ${run.kind === 'save' ? 'save' : 'run history'}: ` : '';
  return `${source}${parts.filter(Boolean).join(', ')}. ${unlocks}${unlocksAssumed ? ' (assumed)' : ''}.`;
}

export function unlockWarnings({ setup, unlocksAssumed }: NeowStart): string[] {
  if (setup.ascension > 0 || !unlocksAssumed) return [];
  return [
    'I assumed that you have unlocked everything. At ascension 0 most players have not, so cards and relics will probably differ. Give unlocks or a save.',
  ];
}

/** The options that turn the setup of `start` into `setup`. */
export function optionsFor({ setup: given, rules }: NeowStart, setup: NeowSetup): RawOptions {
  const changed = (['version', 'character', 'ascension', 'players', 'seat'] as const).filter(
    (name) => setup[name] !== given[name],
  );
  return {
    ...Object.fromEntries(changed.map((name) => [name, String(setup[name])])),
    ...(setup.locks !== given.locks && { unlocks: rules.makeUnlocks(setup.locks, setup) }),
  };
}

/** How `setup` differs from that of `start`, in words. */
export function differences(start: NeowStart, setup: NeowSetup, { ascensions }: SeedReading): string {
  const { setup: given, game } = start;
  const band = ascensions.get(setup) ?? [];
  const reseated = setup.players !== given.players || setup.seat !== given.seat;
  const parts = [
    setup.version !== given.version && setup.version,
    setup.character !== given.character && game.characters.nameOf(setup.character),
    band.length > 0 && `ascension ${[...new Set([band[0], band.at(-1)])].join(' to ')}`,
    reseated && (setup.players === 1 ? 'solo' : `co-op seat ${setup.seat}`),
    setup.locks !== given.locks && unlocksText(start, setup),
  ];
  return parts.filter(Boolean).join(', ') || 'the setup that you gave';
}

/** The second line of a picture's heading. */
export function subtitleOf({ game, setup }: NeowStart): string {
  const seat = setup.players > 1 && `seat ${setup.seat}`;
  const parts = [game.name, setup.version, setup.seed, game.characters.nameOf(setup.character), `A${setup.ascension}`];
  return [...parts, seat].filter(Boolean).join(' · ');
}
