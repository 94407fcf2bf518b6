import { describeSetting } from '../../games/setup.ts';
import { countOf, listOf, quote } from '../../input/text.ts';
import type { Advice, RouteInput } from '../../route/advice.ts';
import type { Player } from '../../route/condition.ts';
import { opening } from '../../route/directions.ts';
import type { ActSource } from '../../route/source.ts';
import type { StyleInput } from '../../route/styles.ts';

const MOST_UNKNOWN_NAMED = 8;

export function unknownNames({ unknown }: Player): string[] {
  if (unknown.length === 0) return [];
  const more = unknown.length - MOST_UNKNOWN_NAMED;
  const names = [...unknown.slice(0, MOST_UNKNOWN_NAMED).map(quote), ...(more > 0 ? [`${more} more`] : [])];
  return [`I don't know ${listOf(names)}, and counted ${unknown.length === 1 ? 'it' : 'them'} as ordinary.`];
}

/** The style, and what it took the player's state to be. `recorded` says that a file gave the HP and gold. */
export function styleNote({ name, weights, condition }: StyleInput, input: RouteInput, recorded = false): string {
  const own = Object.entries(weights).map(([kind, weight]) => `${kind}=${weight}`);
  const style = `Style: ${name}${own.length > 0 ? `, with ${own.join(', ')}` : ''}`;
  if (name === 'classic') return `${style}. Fixed weights ignore HP, gold and deck.`;
  const { hp, maxHp, gold, strength } = condition;
  const assumed = (given: unknown): string => (given === undefined && !recorded ? ' (assumed)' : '');
  const health = input.hp === undefined && !recorded ? 'full HP (assumed)' : `${hp}/${maxHp} HP`;
  const deck = strength > 0.4 ? 'a strong' : strength < -0.4 ? 'a weak' : 'an ordinary';
  const described = input.deck ?? input.relics ?? input.upgrades;
  return `${style}, for ${health}, ${gold} gold${assumed(input.gold)} and ${deck} deck${assumed(described)}.`;
}

/** Whether the map may not be the player's, because something that it depends on was guessed. */
export function mapIsGuess({ origin, setting: { guessed } }: ActSource): boolean {
  return origin === 'seed' && (guessed.has('game') || guessed.has('version') || guessed.has('ascension'));
}

function sourceNote({ origin, setting, act }: ActSource): string {
  if (origin === 'seed') return `${describeSetting(setting)}, act ${act}.`;
  const what = origin === 'history' ? 'run history' : origin;
  return `From your ${what}: ${describeSetting(setting, origin === 'typed map' ? [] : ['character'])}, act ${act}.`;
}

export function smallPrint(advice: Advice, input: RouteInput): string[] {
  const { source, position, jumps, styleInput } = advice;
  const { run, runAct, setting } = source;
  const here = position.walked.at(-1);
  const current = run?.kind === 'save' && runAct === run.acts[0];
  const notes = [
    '"From the left" counts the rooms that you can move to.',
    sourceNote(source),
    mapIsGuess(source) && `Your map should begin ${opening(source.map)} (floors from the bottom, rooms from the left).`,
    styleNote(styleInput, input, current),
    current &&
      run.roomPending &&
      here &&
      input.from === undefined &&
      `The save was written before ${here.id} was played.`,
    !position.certain && styleInput.name === 'balanced' && `I assumed the fewest elites on your way to ${here?.id}.`,
    jumps > 0 && `Jumps off the paths allowed: ${Number.isFinite(jumps) ? jumps : 'any number'}.`,
    source.origin === 'seed' &&
      source.bosses.length > 0 &&
      source.act <= 3 &&
      setting.setup.ascension < 15 &&
      'The boss holds on PC, once you have met all three of the act.',
    runAct &&
      runAct.otherWalks.length > 0 &&
      `A history holds no columns, and ${countOf(runAct.otherWalks.length, 'other walk fits', 'other walks fit')} it too.`,
  ];
  return [...notes.filter((note) => typeof note === 'string'), ...source.notes];
}
