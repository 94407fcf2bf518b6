// Whose run a picture shows, and what it changes in the remembered one.
import { distance } from 'fastest-levenshtein';
import type { Game } from '../games/api/game.ts';
import { ALL_GAMES, GAMES } from '../games/index.ts';
import { unlessRefused } from '../input/error.ts';
import { isAnother, type Memory, type RunWrite } from '../run/recall.ts';
import { overlay, type Run, runFrom } from '../run/run.ts';
import { roomsBy } from './rooms.ts';
import { doubtOf, type Sighting, settled, sure } from './sighting.ts';

export interface Identity {
  /** With what the remembered run settles, and with a doubt where the two nearly agree. */
  readonly seen: Sighting;
  /** What the picture shows for sure. */
  readonly told: Run;
  /** `told` over the remembered run, if it is that run. */
  readonly run: Run;
  /** `unsure`: only the doubtful seed can tell. `apart`: it neither uses nor changes the remembered run. */
  readonly standing: 'same' | 'new' | 'unsure' | 'apart';
  readonly write?: RunWrite;
  readonly warnings: readonly string[];
}

/** Two rolled seeds never come this close, so one of them was misread or partly covered. */
function isNear(one: string, other: string): boolean {
  const [short, long] = [one, other].sort((a, b) => a.length - b.length) as [string, string];
  return long.length >= 10 && (distance(short, long) <= 3 || (short.length >= 4 && long.includes(short)));
}

/** A crop may show only names, which are often in one game alone. */
function gameOf({ game, cards = [], relics = [] }: Sighting, kept: Run | undefined): Game | undefined {
  if (game) return GAMES[game];
  const fitting = ALL_GAMES.filter(
    (each) =>
      cards.every((card) => each.cards.exact(card.replace(/\+\d*$/, '')).length > 0) &&
      relics.every((relic) => each.relics.exact(relic).length > 0),
  );
  return fitting.length === 1 ? fitting[0] : fitting.find(({ id }) => id === kept?.game);
}

function withKeptSeed(seen: Sighting, kept: string | undefined): Sighting {
  if (!kept || !seen.seed || seen.isSeedConfirmed) return seen;
  const doubt = seen.doubts.find((each) => each.field === 'seed');
  const candidates = doubt?.candidates ?? [seen.seed];
  if (candidates.includes(kept)) return doubt ? settled(seen, doubt, candidates.indexOf(kept)) : seen;
  if (!doubt && !isNear(seen.seed, kept)) return seen;
  const others = seen.doubts.filter((each) => each !== doubt);
  return {
    ...seen,
    doubts: [...others, { field: 'seed', candidates: [candidates[0]!, kept, ...candidates.slice(1)] }],
  };
}

function toldIn(seen: Sighting, game: Game | undefined): Run {
  const [hp, maxHp] = sure(seen, 'hp') ?? [];
  const { version, character } = seen;
  const ascension = sure(seen, 'ascension');
  return runFrom('picture', {
    game: game?.id,
    version: version && unlessRefused(() => game?.parseVersion(version)),
    character: character && game?.characters.get(character)?.id,
    ascension: (ascension ?? 0) <= (game?.maxAscension ?? Infinity) ? ascension : undefined,
    seed: sure(seen, 'seed'),
    floor: sure(seen, 'floor') ?? (seen.screen === 'neow' && game ? Number(game.hasAncients) : undefined),
    ...(hp ? { hp, maxHp } : {}),
    gold: sure(seen, 'gold'),
  });
}

function standingOf(seen: Sighting, told: Run, { remembered, wanted }: Memory): Identity['standing'] {
  // With no top bar, a seed is a history's, whose run has ended.
  if (told.game === undefined || (!seen.hp && seen.screen === 'other')) return 'apart';
  if (!remembered) return seen.hp || told.seed || seen.screen === 'deck' ? 'new' : 'apart';
  const { run: kept, stale } = remembered;
  const beginsAgain = seen.screen === 'neow' && (kept.floor ?? 0) > told.floor!;
  const isOtherGame = kept.game !== told.game;
  if (seen.seed && kept.seed && !isOtherGame) {
    if (seen.seed === kept.seed || isNear(seen.seed, kept.seed)) return beginsAgain ? 'new' : 'same';
    return told.seed ? 'new' : 'unsure';
  }
  const isOther = beginsAgain || isAnother(kept, told) || (stale && !wanted);
  if (!isOther) return 'same';
  return seen.seed ? 'new' : 'apart';
}

/** The flame's digit is small, and a character may have been told from the cards, so the player's own word stands. */
function overKept(seen: Sighting, told: Run, kept: Run): Pick<Identity, 'seen' | 'told' | 'warnings'> {
  const doubt = doubtOf(seen, 'ascension');
  const known = kept.ascension === undefined ? seen : { ...seen, doubts: seen.doubts.filter((it) => it !== doubt) };
  const isStated = (field: 'ascension' | 'character'): boolean => ['typed', 'save'].includes(kept.origins[field] ?? '');
  const ascension = isStated('ascension') ? undefined : told.ascension;
  const character = kept.character === undefined || kept.origins.character === 'assumed' ? told.character : undefined;
  const differs = ascension === undefined && (told.ascension ?? kept.ascension) !== kept.ascension;
  return {
    seen: known,
    told: runFrom('picture', { ...told, ascension, character }),
    warnings: differs ? [`I read ascension ${told.ascension}, and kept your run's ${kept.ascension}.`] : [],
  };
}

export function identify(sighting: Sighting, memory: Memory): Identity {
  const isUsed = memory.keeps && memory.wanted !== false;
  const kept = isUsed ? memory.remembered?.run : undefined;
  const game = gameOf(sighting, kept);
  const seen = withKeptSeed(sighting, kept?.game === game?.id ? kept?.seed : undefined);
  const shown = toldIn(seen, game);
  const standing = isUsed ? standingOf(seen, shown, memory) : 'apart';
  if (standing !== 'same') {
    const told = overlay(shown, game && roomsBy(game, undefined, shown, seen.screen));
    const write = standing === 'new' ? ({ kind: 'start', run: told } as const) : undefined;
    return { seen, told, run: told, standing, write, warnings: [] };
  }
  const agreed = overKept(seen, shown, kept!);
  const told = overlay(agreed.told, roomsBy(game!, kept, overlay(kept, agreed.told), seen.screen));
  return { ...agreed, told, run: overlay(kept, told), standing, write: { kind: 'change', run: told } };
}
