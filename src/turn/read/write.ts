import { type Card, FREE_ONCE, FREE_THIS_TURN } from '../../combat/card.ts';
import type { Enemy } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import type { Relic } from '../../combat/items.ts';
import { IDLE, STUNNED, shownDamage, UNNAMED } from '../../combat/monster.ts';
import { costOf } from '../../combat/play.ts';
import type { Held, Power } from '../../combat/power.ts';
import { COMBAT_GAMES } from '../../games/combat-games.ts';
import { ALL_GAMES } from '../../games/index.ts';
import { writeCard } from '../../run/text/cards.ts';
import { usualOrbSlots } from '../../run/text/character.ts';
import type { TypedIntent } from '../../run/text/draft.ts';
import { neededHistory, writeHistory } from './history.ts';
import { fitIntent } from './intent.ts';
import { builtInPowers, nameAbsence, namePower } from './powers.ts';
import { writeCounts, writeMissingStarter } from './unsaid.ts';

export type PositionText = Readonly<Record<'hand' | 'enemies' | 'me' | 'gear' | 'piles', string>>;

type Part = string | false | undefined;

const joined = (parts: readonly Part[], by = ', '): string => parts.filter(Boolean).join(by);

function writeCards(f: Fight, cards: readonly Card[], inHand = false): string {
  const onScreen = (card: Card): Card =>
    inHand && card.turnCost !== undefined
      ? card.with({ turnCost: costOf(f, card.losing(FREE_ONCE | FREE_THIS_TURN)) })
      : card;
  const written = cards.map((card) => writeCard(f.arena.content, f.arena.character, onScreen(card), inHand));
  // The hand keeps its order, since a line may name a card by its place.
  if (!inHand) written.sort();
  const runs: { text: string; copies: number }[] = [];
  for (const text of written) {
    if (runs.at(-1)?.text === text) runs.at(-1)!.copies++;
    else runs.push({ text, copies: 1 });
  }
  return joined(runs.map(({ text, copies }) => (copies > 1 ? `${text} x${copies}` : text))) || 'none';
}

function writePowers(f: Fight, powers: readonly Held[], builtIn: readonly Held[] = []): string[] {
  return powers.map((held) => {
    const { power, amount, extra, fresh, card } = held;
    const usual = builtIn.find((own) => own.power === power)?.extra ?? power.spec.extra?.(amount) ?? 0;
    const note = card ? writeCards(f, [card]) : fresh && 'new';
    return (extra === usual ? namePower(held) : `${power.name} ${amount}/${extra}`) + (note ? ` (${note})` : '');
  });
}

/** The intent as the screen shows it, with only as much more as it takes to read back the same. */
function writeIntent(f: Fight, enemy: Enemy): Part[] {
  const { move, damage, hits, monster } = enemy;
  const blank = Object.assign(enemy.copy(), {
    move: IDLE,
    damage: 0,
    hits: 0,
    memory: [],
    turns: 0,
    ...neededHistory(f, enemy),
  });
  const seen = f.copy();
  seen.enemies = seen.enemies.with(f.enemies.indexOf(enemy), blank);
  const parts: Part[] = [];
  if (enemy.attacks) {
    const shown = shownDamage(f, enemy);
    const intent: TypedIntent = { attack: { damage: shown, hits } };
    const plain = fitIntent(seen, blank, intent);
    const inferred = Object.assign(blank.copy(), { move: plain.move, damage: plain.damage, hits });
    monster.infer?.(seen.copy(), inferred);
    const doubtful = plain.move !== move || inferred.move !== move || plain.assumption !== undefined;
    const named = doubtful && monster.moves.includes(move) && monster !== UNNAMED;
    const read = named ? fitIntent(seen, blank, { ...intent, move: move.name }) : plain;
    parts.push(
      `attack ${shown}${hits > 1 ? `x${hits}` : ''}${named ? ` (${move.name})` : ''}`,
      read.damage !== damage && `base ${damage}`,
    );
  } else if (move === STUNNED) parts.push('stunned');
  else if (move !== IDLE) parts.push(`${move.shows?.includes('sleep') ? 'sleeping' : 'not attacking'} (${move.name})`);
  // With no intent, the player is about to type a new one, from which the rest is worked out afresh.
  const memory = joined(['memory', ...enemy.memory.map(String)], ' ');
  if (move === IDLE) return [monster.hidesMemory && enemy.memory.length > 0 && memory];
  monster.infer?.(seen, Object.assign(blank, { move, damage, hits }));
  return [...parts, blank.memory.join() !== enemy.memory.join() && memory];
}

/** The powers that it lacks, and that reading would give it unless told. */
function missingPowers(f: Fight, enemy: Enemy): Power[] {
  const read = f.copy();
  const same = read.enemies[f.enemies.indexOf(enemy)]!;
  Object.assign(same, neededHistory(f, enemy));
  for (const each of read.enemies) each.monster.infer?.(read, each);
  const builtIn = enemy.alive ? builtInPowers(enemy.monster, f.arena.ascension, enemy.maxHp - enemy.hp) : [];
  const given = new Set([...builtIn, ...same.powers].map(({ power }) => power));
  return [...given].filter((power) => !enemy.has(power));
}

function writeEnemy(f: Fight, enemy: Enemy): string {
  const { monster, hp, maxHp, block, powers } = enemy;
  const builtIn = builtInPowers(monster, f.arena.ascension, 0);
  const size = monster === UNNAMED && hp === maxHp ? `${hp} HP` : `${hp}/${maxHp}`;
  return joined([
    `${monster.name} ${size}`,
    enemy.fallen && 'half dead',
    block > 0 && `block ${block}`,
    ...writePowers(f, powers, builtIn),
    ...missingPowers(f, enemy).map(nameAbsence),
    ...writeHistory(f, enemy),
    ...writeIntent(f, enemy),
  ]);
}

function writeMe(f: Fight, hpKnown: boolean): string {
  const { player, arena, orbs } = f;
  const game = ALL_GAMES.find(({ id }) => COMBAT_GAMES[id].contentFor().content.rules === arena.content.rules)!;
  const { orbSlots } = COMBAT_GAMES[game.id];
  const usualSlots = usualOrbSlots(orbSlots, [arena.character, ...f.relics.map(({ power }) => power.id)]);
  const counts = {
    'cards played': f.cardsPlayed > f.attacksPlayed + f.skillsPlayed ? f.cardsPlayed : 0,
    'attacks played': f.attacksPlayed,
    'skills played': f.skillsPlayed,
    'cards discarded': f.cardsDiscarded,
  };
  const slots = [
    ...orbs.map(({ def, charge }) => (def.charge === undefined ? def.name : `${def.name} ${charge}`)),
    ...Array<string>(f.orbSlots - orbs.length).fill('empty'),
  ];
  return joined([
    game.characters.nameOf(arena.character),
    arena.ascension > 1 && `A${arena.ascension}`,
    hpKnown && `${player.hp}/${player.maxHp} HP`,
    `${f.energy} energy`,
    player.block > 0 && `block ${player.block}`,
    ...writePowers(f, player.powers),
    ...slots,
    orbs.length === f.orbSlots && f.orbSlots < usualSlots && `orb slots ${f.orbSlots}`,
    f.turn > 1 && `turn ${f.turn}`,
    ...Object.entries(counts).map(([name, count]) => count > 0 && `${name} ${count}`),
    f.lastPlayed && `last played ${f.lastPlayed}`,
    ...writeCounts(f),
  ]);
}

function writeGear(f: Fight): string {
  const relics = f.relics.map(({ power, amount, extra }) => {
    if (extra !== 0) return `${power.name} ${amount}/${extra}`;
    return amount === ((power as Relic).spec.counter?.(f) ?? 0) ? power.name : `${power.name} ${amount}`;
  });
  return joined([writeMissingStarter(f), ...relics, ...f.potions.map((potion) => potion?.name ?? 'empty')]);
}

/** The form's fields, which read back to an equal fight. The dead are left out, and so is any order in the draw pile. */
export function writePosition(f: Fight, known: { readonly hp: boolean; readonly draw: boolean }): PositionText {
  const piles = (['draw', 'discard', 'exhaust'] as const).filter((pile) =>
    pile === 'draw' ? known.draw : f[pile].length > 0 || (known.draw && pile === 'discard'),
  );
  return {
    hand: writeCards(f, f.hand, true),
    enemies: joined(
      f.enemies.map((enemy) => (enemy.alive || enemy.fallen) && writeEnemy(f, enemy)),
      '\n',
    ),
    me: writeMe(f, known.hp),
    gear: writeGear(f),
    piles: joined(
      piles.map((pile) => `${pile}: ${writeCards(f, f[pile])}`),
      '\n',
    ),
  };
}
