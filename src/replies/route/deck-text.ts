// What a survival route says of fires, and of the deck that it was planned for.
import type { FightCost } from '../../forecast/fight-cost.ts';
import type { Game } from '../../games/api/game.ts';
import type { RoomRelic } from '../../games/api/room-relics.ts';
import { capitalised, countOf, listOf } from '../../input/text.ts';
import type { Room } from '../../map/act-map.ts';
import { mean } from '../../maths/mean.ts';
import type { Advice } from '../../route/advice.ts';
import type { DeckAdvice } from '../../route/deck-advice.ts';
import type { FireRule } from '../../route/survival/course.ts';
import type { Run } from '../../run/run.ts';
import { percent } from './odds-text.ts';

/** An elite is a reason to keep away if it kills this often, or takes this share of the player's HP. */
const DEADLY = 0.05;
const COSTLY = 0.4;
/** A rest is worth a warning if it adds this much to the odds. Where they are long, half again is enough. */
const MUCH_SAFER = 0.15;
const LEAST_SAFER = 0.02;

const lowered = (name: string): string => name[0]!.toLowerCase() + name.slice(1);

export function fireHeadline({ deck }: Advice): string | undefined {
  if (!deck?.fire) return undefined;
  const { name, rival } = deck.fire;
  return `At this fire, ${lowered(name)}${rival ? ` (or ${lowered(rival)}: it is close)` : ''}.`;
}

/** The verdict on a fire is of the whole run and knows no map, so it may take a risk that this route cannot bear. */
export function restWarnings({ deck, routes: [best] }: Advice): string[] {
  const [now, rested] = [best?.forecast?.survival, deck?.restedSurvival];
  if (now === undefined || rested === undefined) return [];
  if (rested - now < Math.max(LEAST_SAFER, Math.min(MUCH_SAFER, now / 2))) return [];
  return [`That is a risk: with a rest's HP, this route's odds would be ${percent(rested)}, not ${percent(now)}.`];
}

function fireText({ room, below }: FireRule): string {
  if (below === 0 || below === Infinity) return `at ${room.id} ${below === 0 ? 'upgrade' : 'rest'}`;
  return `at ${room.id} rest below ${below} HP`;
}

function relicsThat(game: Game, { relics = [] }: Run, ...rules: (keyof RoomRelic)[]): string {
  const held = relics.filter(({ id }) => Object.hasOwn(game.roomRelics, id));
  const ids = held.map(({ id }) => id).filter((id) => rules.some((rule) => game.roomRelics[id]![rule]));
  return listOf([...new Set(ids)].map((id) => game.relics.nameOf(id)));
}

function firesText({ source, run }: Advice, { relics }: DeckAdvice, fires: readonly FireRule[]): string {
  const named = (...rules: (keyof RoomRelic)[]): string => relicsThat(source.setting.game, run, ...rules);
  if (relics.noRest && relics.noUpgrade) return `neither choice is open, because of ${named('noRest', 'noUpgrade')}`;
  if (relics.noRest) return `upgrade at each, because of ${named('noRest')}`;
  if (relics.noUpgrade) return `rest at each, because of ${named('noUpgrade')}`;
  if (relics.restAndUpgrade) return `rest and upgrade at each, with ${named('restAndUpgrade')}`;
  const otherwise = fires.some(({ below }) => below > 0 && below < Infinity) ? '; otherwise upgrade' : '';
  return `${fires.map(fireText).join(', ')}${otherwise}`;
}

export function fireLines(advice: Advice): string[] {
  const { deck, routes } = advice;
  const fires = routes[0]?.rules?.fires ?? [];
  if (!deck || fires.length === 0) return [];
  return [`Fires: ${firesText(advice, deck, fires)}.${deck.upgrade ? ` The card to upgrade is ${deck.upgrade}.` : ''}`];
}

function mostElitesFrom(rooms: readonly Room[], known = new Map<Room, number>()): number {
  const through = (room: Room): number => {
    if (!known.has(room)) known.set(room, Number(room.kind === 'elite') + mostElitesFrom(room.next, known));
    return known.get(room)!;
  };
  return Math.max(0, ...rooms.map(through));
}

function threatText({ encounter: { name }, damage, death }: FightCost): string {
  // A death costs only the HP brought in, so the mean says little of a fight that is mostly lost.
  if (death > 0.5) return `${name} would kill you ${percent(death)} of the time today`;
  const kills = death >= DEADLY ? ` and kill you ${percent(death)} of the time` : '';
  return `${name} would cost this deck about ${Math.round(damage)} HP today${kills}`;
}

/** Why the route takes the elites that it does. `isFree` says that the player set it no limits. */
export function eliteLines({ source, position, condition, deck, routes }: Advice, isFree: boolean): string[] {
  const [worst] = deck?.elites.toSorted((a, b) => b.death - a.death || b.damage - a.damage) ?? [];
  const taken = routes[0]!.ahead.filter(({ kind }) => kind === 'elite').length;
  const most = Math.max(taken, mostElitesFrom(position.walked.at(-1)?.next ?? source.map.rows[0]!));
  if (!deck || !worst || most === 0) return [];
  const usualCost = mean(deck.elites.map(({ damage }) => damage));
  const threat = threatText(worst);
  const isFeared = worst.death >= DEADLY || worst.damage >= COSTLY * condition.hp;
  if (isFree && isFeared && taken < most)
    return [`It ${taken === 0 ? 'avoids elites' : `takes only ${taken} of a possible ${most} elites`}: ${threat}.`];
  if (isFeared) return [`Mind the elites: ${threat}.`];
  const cost = `an elite costs this deck about ${Math.round(usualCost)} HP today`;
  if (isFree && taken > 0) return [`It takes ${countOf(taken, 'elite')} for the relics: ${cost}.`];
  return [`${capitalised(cost)}.`];
}

export function relicWarnings(deck: DeckAdvice | undefined): string[] {
  if (!deck?.lacksRelics) return [];
  return ["I don't know all your relics, so these odds are too low. Give them, or how many you have, in relics."];
}
