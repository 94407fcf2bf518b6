// What a position tells of the run, and what the run then gives back.
import type { Card } from '../../combat/card.ts';
import type { FightSetup } from '../../combat/setup.ts';
import type { Game } from '../../games/api/game.ts';
import type { RunFacts } from '../../games/api/run-facts.ts';
import { deckCardOf } from '../../run/deck-card.ts';
import { potionsOf } from '../../run/read-text.ts';
import { type Memory, type Recall, recall } from '../../run/recall.ts';
import { onlyFields, overlay, type Run, type RunField, runFrom } from '../../run/run.ts';
import { holdsStarter, shownCharacter } from '../../run/text/character.ts';
import type { Draft, TypedCard } from '../../run/text/draft.ts';
import type { Lexicon } from '../../run/text/scan.ts';
import type { Sources } from './save.ts';

const NO_MEMORY: Memory = { keeps: false };

/** The remembered run, unless this question leaves it out. It may be stale, or turn out to be another. */
export function keptRun({ memory = NO_MEMORY }: Sources): Run | undefined {
  return memory.keeps && memory.wanted !== false ? memory.remembered?.run : undefined;
}

/** Whether the cards and relics can be this run's. A fight may hand out a few cards of another class, but no basic one. */
function fitsCharacter(draft: Draft, lexicon: Lexicon, { character, deck = [], relics = [] }: Run): boolean {
  const isOwn = ({ matches }: TypedCard): boolean =>
    matches.some(({ id, owner }) => owner === character || deck.some((card) => card.id === id));
  const isForeign = (card: TypedCard): boolean =>
    !isOwn(card) && card.matches.every(({ owner }) => lexicon.characters.get(owner) !== undefined);
  const cards = Object.values(draft.cards).flat();
  const foreign = cards.filter(isForeign);
  if (foreign.some(({ matches }) => matches[0]!.rarity === 'basic')) return false;
  // Every character has a Strike, so it speaks for none.
  const own = cards.filter((card) => isOwn(card) && card.matches.length === 1);
  if (foreign.length > own.length) return false;
  const newRelics = draft.relics.map(({ relic }) => relic.id).filter((id) => !relics.some((held) => held.id === id));
  const others = lexicon.characters.entries.filter(({ id }) => id !== character);
  if (others.some((other) => holdsStarter(lexicon, other, newRelics))) return false;
  const hasStrayOrbs = !!draft.orbs?.length && !(character! in lexicon.orbSlots);
  return !hasStrayOrbs || own.length > 0;
}

function toldCharacter(game: Game, lexicon: Lexicon, draft: Draft, input: Sources): string | undefined {
  if (input.character !== undefined) return game.characters.resolve(input.character).id;
  const stated = draft.character ?? input.saved?.character;
  if (stated !== undefined) return stated;
  const shown = shownCharacter(draft, lexicon);
  const kept = keptRun(input);
  if (kept?.game !== game.id || kept.character === undefined || kept.character === shown) return shown;
  return fitsCharacter(draft, lexicon, kept) ? undefined : shown;
}

function runOfDump({ hp, maxHp, floor, potions }: FightSetup): Run {
  const slots = potions?.map((potion) => potion?.id ?? null);
  // A dump that shows no floor is put on the first.
  return runFrom('dump', { hp, maxHp, floor: floor > 1 ? floor : undefined, potions: slots });
}

/** All but a typed deck and relics, which can be read only once the character is known. */
export function toldRun(game: Game, lexicon: Lexicon, draft: Draft, input: Sources, dump?: FightSetup): Run {
  const typed = runFrom('typed', {
    game: game.id,
    version: input.version === undefined ? undefined : game.parseVersion(input.version),
    character: dump?.character ?? toldCharacter(game, lexicon, draft, input),
    ascension: dump?.ascension ?? input.ascension ?? draft.stats.ascension,
    floor: draft.stats.floor,
    ...draft.hp,
    gold: input.gold,
    potions: potionsOf(draft),
    boss: input.boss === undefined ? undefined : game.bossNames.resolve(input.boss).name,
  });
  return overlay(input.saved, dump && runOfDump(dump), typed);
}

/** A button's position is complete, so it takes nothing from the remembered run. */
export function runBehind(input: Sources, told: Run): Run {
  return input.assumed === undefined ? recall(input.memory ?? NO_MEMORY, told).run : told;
}

/** A save lists every relic. Among typed ones, the starting relic may have gone unsaid. */
export function listsEveryRelic(input: Sources, { relics, origins }: Run): boolean {
  const source = origins.relics === 'remembered' ? keptRun(input)!.origins : origins;
  // Relics that came with a save stay a whole list when one is added.
  return relics?.length === 0 || (relics !== undefined && (source.relics === 'save' || source.seed === 'save'));
}

/** The relics that are new to the run join it, without their counters, which are those of a fight in progress. */
function withNewRelics(run: Run, { draft, dump, setup }: FightTelling): RunFacts['relics'] {
  // A first list is the fight's, which has the starting relic too.
  const isFirstList = !run.relics && run.character !== undefined && draft.relics.length > 0;
  const shown = dump || isFirstList ? (setup.relics ?? []) : draft.relics;
  const seen = new Set(shown.map(({ relic }) => relic.id));
  const { relics: held = [] } = run;
  const added = [...seen].filter((id) => !held.some((relic) => relic.id === id));
  if (added.length > 0) return [...held, ...added.map((id) => ({ id }))];
  return draft.noStartingRelic && !run.relics ? [] : undefined;
}

export interface FightTelling {
  readonly told: Run;
  readonly draft: Draft;
  readonly dump?: FightSetup;
  readonly setup: FightSetup;
  readonly typedDeck?: readonly Card[];
  /** Behind a button: what the player changed in its form, which is all that is sure. */
  readonly corrected: readonly RunField[];
}

export function recallOf(input: Sources, telling: FightTelling): Recall {
  const { told, typedDeck, corrected } = telling;
  const { memory = NO_MEMORY } = input;
  const before = runBehind(input, told);
  const deck = before.character === undefined ? undefined : typedDeck?.map(deckCardOf);
  const relicsOrigin = listsEveryRelic(input, before) ? 'save' : 'typed';
  const relics = runFrom(relicsOrigin, { relics: withNewRelics(before, telling) });
  const whole = overlay(told, runFrom('typed', { deck }), relics);
  const recalled = recall(memory, whole);
  if (input.assumed === undefined) {
    const { run } = recalled;
    const isJoined = before.origins.relics === 'remembered';
    return isJoined ? { ...recalled, run: { ...run, origins: { ...run.origins, relics: 'remembered' } } } : recalled;
  }
  const writes = recalled.standing === 'same' && corrected.length > 0;
  // A form whose potions were all taken out names none.
  const submitted = overlay(runFrom('typed', { potions: [] }), whole);
  const write = writes ? recall(memory, onlyFields(submitted, corrected)).write : undefined;
  return { ...recalled, run: whole, write };
}
