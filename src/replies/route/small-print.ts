import type { Game } from '../../games/api/game.ts';
import { countOf, listOf, quote } from '../../input/text.ts';
import type { Advice, Knowledge, RouteInput } from '../../route/advice.ts';
import type { DeckAdvice } from '../../route/deck-advice.ts';
import { opening } from '../../route/directions.ts';
import { unknownIn } from '../../route/read-run.ts';
import type { ActSource } from '../../route/source.ts';
import type { StyleInput } from '../../route/styles.ts';
import type { Run, RunField } from '../../run/run.ts';
import { describeSetting, type Setting } from '../../run/setup.ts';
import { forecastNote, modelNote } from './odds-text.ts';
import { rebuildNotes } from './post-mortem.ts';

const MOST_UNKNOWN_NAMED = 8;

export function unknownNames(game: Game, run: Run, deck?: DeckAdvice): string[] {
  const unknown = unknownIn(game, run);
  if (unknown.length === 0) return [];
  const more = unknown.length - MOST_UNKNOWN_NAMED;
  const names = [...unknown.slice(0, MOST_UNKNOWN_NAMED).map(quote), ...(more > 0 ? [`${more} more`] : [])];
  const them = unknown.length === 1 ? 'it' : 'them';
  const done = deck?.knowsCards ? `left ${them} out of the fights` : `counted ${them} as ordinary`;
  return [`I don't know ${listOf(names)}, and ${done}.`];
}

/** The style, and what it took the player's state to be. `recorded` says that a file gave the HP and gold. */
export function styleNote(
  { name, weights, condition }: StyleInput,
  input: RouteInput,
  run: Run,
  advice: DeckAdvice | undefined,
  recorded = false,
): string {
  const own = Object.entries(weights).map(([kind, weight]) => `${kind}=${weight}`);
  const style = `Style: ${name}${own.length > 0 ? `, with ${own.join(', ')}` : ''}`;
  if (name === 'classic') return `${style}. Fixed weights ignore HP, gold and deck.`;
  const { hp, maxHp, gold, strength } = condition;
  const isTold = (field: RunField): boolean => run.origins[field] === 'typed' || run.origins[field] === 'remembered';
  const assumed = (told: boolean): string => (told || recorded ? '' : ' (assumed)');
  const health = hp === maxHp && assumed(isTold('hp')) ? 'full' : `${hp}/${maxHp}`;
  const byCounts = strength > 0.4 ? 'a strong' : strength < -0.4 ? 'a weak' : 'an ordinary';
  const deck = advice?.knowsCards ? 'your' : byCounts;
  const isDescribed =
    (input.deck ?? input.relics ?? input.upgrades) !== undefined || run.deck !== undefined || isTold('relics');
  return `${style}, for ${health} HP${assumed(isTold('hp'))}, ${gold} gold${assumed(isTold('gold'))} and ${deck} deck${assumed(isDescribed)}.`;
}

/** What the style rests on, where that is more than a table of weights. */
export function basisNotes(
  { name }: StyleInput,
  { game }: Setting,
  { relics = [] }: Run,
  { model, taste, coach }: Knowledge,
  deck: DeckAdvice | undefined,
): string[] {
  if (name === 'mine')
    return [
      taste?.picks
        ? `Learned from ${countOf(taste.picks, 'fork')} that you took.`
        : 'I have seen none of your forks yet, so this is how ordinary players choose.',
    ];
  if (name !== 'survival') return [];
  const { runs } = model.games[game.id];
  const source = deck?.knowsCards ? forecastNote(coach.skill) : modelNote(game.name, runs, coach.skill);
  const counted = relics.filter(({ id, usedUp }) => Object.hasOwn(game.roomRelics, id) && !usedUp);
  const names = [...new Set(counted.map(({ id }) => game.relics.nameOf(id)))];
  const others = deck?.knowsCards ? ' In fights they count every relic that I know.' : '';
  return [`${source}${names.length > 0 ? ` They count ${listOf(names)}.` : ''}${others}`];
}

/** Whether the map may not be the player's, because something that it depends on was guessed. */
export function mapIsGuess({ origin, setting: { guessed } }: ActSource): boolean {
  return origin === 'seed' && (guessed.has('game') || guessed.has('version') || guessed.has('ascension'));
}

function sourceNote({ origin, setting, act }: ActSource, byOdds: boolean): string {
  if (origin === 'seed') return `${describeSetting(setting, byOdds ? ['character'] : [])}, act ${act}.`;
  const what = origin === 'history' ? 'run history' : origin;
  return `From your ${what}: ${describeSetting(setting, origin === 'typed map' && !byOdds ? [] : ['character'])}, act ${act}.`;
}

function foresightNote(
  { origin, run, setting: { game, setup }, act, hints }: ActSource,
  { spoilers }: RouteInput,
): string | undefined {
  const restsOnSeed = origin === 'seed' || (spoilers && !run && setup.seed !== '');
  return restsOnSeed ? game.foresightNote(setup, act, hints) : undefined;
}

export function smallPrint(advice: Advice, input: RouteInput): string[] {
  const { source, position, jumps, styleInput } = advice;
  const { run, runAct, setting } = source;
  const here = position.walked.at(-1);
  const current = run?.kind === 'save' && runAct === run.acts[0];
  const notes = [
    '"From the left" counts the rooms that you can move to.',
    sourceNote(source, styleInput.name === 'survival'),
    mapIsGuess(source) && `Your map should begin ${opening(source.map)} (floors from the bottom, rooms from the left).`,
    styleNote(styleInput, input, advice.run, advice.deck, current),
    ...basisNotes(styleInput, setting, advice.run, advice.knowledge, advice.deck),
    advice.deck?.fire &&
      'The route and its odds are for your HP and deck as they stand, whether or not you have used this fire.',
    ...rebuildNotes(source.story),
    current &&
      run.roomPending &&
      here &&
      input.from === undefined &&
      `The save was written before ${here.id} was played.`,
    !position.certain && styleInput.name === 'balanced' && `I assumed the fewest elites on your way to ${here?.id}.`,
    jumps > 0 && `Jumps off the paths allowed: ${Number.isFinite(jumps) ? jumps : 'any number'}.`,
    foresightNote(source, input),
    runAct &&
      runAct.otherWalks.length > 0 &&
      `A history holds no columns, and ${countOf(runAct.otherWalks.length, 'other walk fits', 'other walks fit')} it too.`,
  ];
  return [...notes.filter((note) => typeof note === 'string'), ...source.notes];
}
