// Which monsters a picture shows. Their art is not read, so it goes by their HP and attacks, the act and the seed.
import type { Encounter } from '../combat/encounter.ts';
import { atAscension, type Monster, type Move } from '../combat/monster.ts';
import type { Game } from '../games/api/game.ts';
import type { RunFacts } from '../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { unlessRefused } from '../input/error.ts';
import type { RoomKind } from '../map/act-map.ts';
import { actOf, footOf, LAST_USUAL_ACT } from '../run/act.ts';
import { settle } from '../run/setup.ts';
import { lexiconOf } from '../run/text/lexicon.ts';
import type { Lexicon } from '../run/text/scan.ts';
import type { ReadEnemy } from '../screen/reading.ts';
import { endsOf } from '../turn/read/powers.ts';

export interface Suspect {
  readonly encounter: Encounter;
  /** One for each enemy, from the left. */
  readonly monsters: readonly Monster[];
}

/** What each sign is worth. A fight that the seed rules out can still come from an event, or on a phone. */
const POINTS = {
  exactAttack: 3,
  scaledAttack: 2,
  likelyAttack: 1,
  strayAttack: -4,
  freshLineUp: 2,
  hurtLineUp: 1,
  foretold: 2,
  summoned: -1,
  otherAct: -1,
};
/** A line-up that trails the best by no more is still a suspect. */
const CLOSE = 1;
const WEAK = 0.75;
const VULNERABLE = 1.5;
const MOST_STRENGTH = 30;
/** What a burning elite, a relic or an ally gives a monster that never buffs itself. */
const MOST_LENT_STRENGTH = 4;
const MOST_SEATINGS = 500;

interface Lens {
  readonly lexicon: Lexicon;
  /** The ascension, or both ends of the range if it is unknown. */
  readonly levels: readonly number[];
}

function fitsHp({ lexicon, levels }: Lens, { room, summons }: Encounter, monster: Monster, { hp }: ReadEnemy): boolean {
  if (!hp) return true;
  const [, maxHp] = hp;
  // A slime that comes of a split has whatever HP was left.
  const otherHp = summons?.includes(monster.id) ? lexicon.otherHp[monster.id] : undefined;
  const ends = otherHp ?? levels.flatMap((level) => endsOf(atAscension(level, monster.hp)));
  const factors = room === 'elite' ? [1, lexicon.eliteHpFactor] : [1];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  return factors.some((factor) => maxHp >= Math.floor(least * factor) && maxHp <= Math.ceil(most * factor));
}

/** The number on screen has Strength, Weak and Vulnerable in it, none of which is read. */
function attackPoints({ lexicon, levels }: Lens, monster: Monster, { attack, hits = 1 }: ReadEnemy): number {
  if (attack === undefined) return 0;
  const pointsOf = ({ damage, hits: own = 1 }: Move): number => {
    const hitsFit = typeof own === 'function' || levels.some((level) => atAscension(level, own) === hits);
    if (damage === undefined || !hitsFit) return POINTS.strayAttack;
    const bases =
      typeof damage === 'function'
        ? lexicon.rolledDamage[monster.id]
        : levels.map((level) => atAscension(level, damage));
    if (!bases) return POINTS.likelyAttack;
    const [least, most] = [Math.min(...bases), Math.max(...bases)];
    if (attack >= least && attack <= most) return POINTS.exactAttack;
    const isScaled = [WEAK, VULNERABLE].some((by) => attack >= Math.floor(least * by) && attack <= most * by);
    if (isScaled) return POINTS.scaledAttack;
    const strength = monster.moves.some(({ shows }) => shows?.includes('buff')) ? MOST_STRENGTH : MOST_LENT_STRENGTH;
    const isInReach = attack >= Math.floor(least * WEAK) && attack <= (most + strength) * VULNERABLE;
    return isInReach ? POINTS.likelyAttack : POINTS.strayAttack;
  };
  return Math.max(...monster.moves.map(pointsOf));
}

/** Each way to seat the enemies in the encounter's places, in their order. The dead leave gaps, and summons need none. */
function seatings(fits: (id: string, at: number) => boolean, count: number, { places, summons = [] }: Encounter) {
  let ways: { ids: string[]; nextPlace: number; seated: number }[] = [{ ids: [], nextPlace: 0, seated: 0 }];
  for (let at = 0; at < count; at++) {
    const longer = ways.flatMap(({ ids, nextPlace, seated }) => [
      ...places.flatMap((place, index) =>
        index < nextPlace ? [] : place.map((id) => ({ ids: [...ids, id], nextPlace: index + 1, seated: seated + 1 })),
      ),
      ...summons.map((id) => ({ ids: [...ids, id], nextPlace, seated })),
    ]);
    ways = longer.filter(({ ids }) => fits(ids[at]!, at)).slice(0, MOST_SEATINGS);
  }
  return ways;
}

/** The names of the fights that the seed can have dealt by this floor. */
function foretold(game: Game, run: RunFacts, act: number): string[] {
  const { seed, version, character, ascension, players, platform, floor = 0 } = run;
  if (seed === undefined) return [];
  const { setup } = settle({ game: game.id, seed, version, character, ascension, players, platform }, game.id);
  const { rooms } = game.actMap(setup, act);
  const climbed = floor - footOf(game, act, players) - Number(game.hasAncients);
  const first = (kind: RoomKind, count: number) => rooms.filter((room) => room.kind === kind).slice(0, count);
  const path = [...first('monster', climbed), ...first('elite', Math.floor(climbed / 3)), ...first('boss', 2)];
  return game.foresee(setup, act, path, []).flatMap(({ fight }) => fight ?? []);
}

/** The maps of all seeds have one height. */
function bossFloorOf(game: Game, act: number, players?: number): number {
  const { setup } = settle({ game: game.id, seed: '1', players }, game.id);
  return game.actMap(setup, act).rooms.find(({ kind }) => kind === 'boss')!.floor;
}

/** An event's fight may come in another act than its monsters' own. */
function encountersOn(game: Game, run: RunFacts, all: readonly Encounter[]): readonly Encounter[] {
  const { floor, players } = run;
  if (floor === undefined) return all;
  const act = Math.min(actOf(game, run)!, LAST_USUAL_ACT);
  const bossFloor = bossFloorOf(game, act, players);
  if (floor < bossFloor) return all.filter((each) => each.event || (each.act === act && each.room !== 'boss'));
  // Act 3 may have two bosses, which moves the act after it up a floor.
  const mayBeBeyond = floor > bossFloor && act === LAST_USUAL_ACT;
  return all.filter((each) => (each.act === act && each.room === 'boss') || (each.act > act && mayBeBeyond));
}

/** The line-ups that fit, the best first and each once. None if no fight of the game fits. */
export function suspectsOf(game: Game, run: RunFacts, enemies: readonly ReadEnemy[]): Suspect[] {
  const { content } = COMBAT_GAMES[game.id].contentFor(run.version);
  const lexicon = lexiconOf(game, content);
  const lens = { lexicon, levels: run.ascension === undefined ? [0, game.maxAscension] : [run.ascension] };
  const act = actOf(game, run);
  const dealt = (act && unlessRefused(() => foretold(game, run, act))) || [];
  const encounters = encountersOn(game, run, lexicon.lineUps.entries);
  // Once an enemy is hurt, another may well be dead.
  const isFresh = enemies.every(({ hp }) => !hp || hp[0] === hp[1]);
  const fullLineUp = isFresh ? POINTS.freshLineUp : POINTS.hurtLineUp;
  const scored = encounters.flatMap((encounter) => {
    const fits = (id: string, at: number): boolean => {
      const monster = content.monsters.get(id);
      return monster !== undefined && fitsHp(lens, encounter, monster, enemies[at]!);
    };
    return seatings(fits, enemies.length, encounter).map(({ ids, seated }) => {
      const monsters = ids.map((id) => content.monsters.get(id)!);
      const signs = [
        ...monsters.map((monster, at) => attackPoints(lens, monster, enemies[at]!)),
        seated === encounter.places.length ? fullLineUp : 0,
        dealt.includes(encounter.name) ? POINTS.foretold : 0,
        seated < enemies.length ? POINTS.summoned : 0,
        act && encounter.event && encounter.act !== act ? POINTS.otherAct : 0,
      ];
      return { encounter, monsters, points: signs.reduce((sum, points) => sum + points) };
    });
  });
  const most = Math.max(0, ...scored.map(({ points }) => points));
  const best = scored.filter(({ points }) => points >= most - CLOSE).sort((a, b) => b.points - a.points);
  const names = best.map(({ monsters }) => monsters.map(({ name }) => name).join());
  return best.filter((_, at) => names.indexOf(names[at]!) === at);
}
