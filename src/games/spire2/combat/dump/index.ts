import type { Card } from '../../../../combat/card.ts';
import type { Content } from '../../../../combat/content.ts';
import { Enemy } from '../../../../combat/creature.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { adoptIntent } from '../../../../combat/intent.ts';
import { type Potion, potion } from '../../../../combat/items.ts';
import { IDLE, type Intent, UNNAMED } from '../../../../combat/monster.ts';
import type { Orb } from '../../../../combat/orbs.ts';
import { Held } from '../../../../combat/power.ts';
import { asShown, deckLess, type FightSetup, makeFight, type Reading, roomOf } from '../../../../combat/setup.ts';
import { Notes } from '../../../dump-notes.ts';
import { characters } from '../../catalog/characters.ts';
import { DARK, GLASS } from '../orbs.ts';
import { OSTY } from '../osty.ts';
import { FOCUS } from '../powers/common.ts';
import { STARS } from '../stars.ts';
import { matchText, readCard } from './cards.ts';
import { withShownCounts } from './counts.ts';
import { addFallenIllusions } from './fallen.ts';
import {
  type Dumped,
  type DumpedEnemy,
  type DumpedPlayer,
  notInFight,
  parseDump,
  type Spire2DumpedCard,
} from './formats.ts';

const ICONS = new Map<string, Intent>([
  ['Buff', 'buff'],
  ['Heal', 'buff'],
  ['Debuff', 'debuff'],
  ['DebuffStrong', 'debuff'],
  ['CardDebuff', 'debuff'],
  ['StatusCard', 'debuff'],
  ['Defend', 'defend'],
  ['Sleep', 'sleep'],
  ['Stun', 'stun'],
  ['Escape', 'escape'],
  ['Summon', 'unknown'],
  ['Unknown', 'unknown'],
]);

function readPowers(content: Content, notes: Notes, { status, powers }: DumpedEnemy | DumpedPlayer): Held[] {
  return (status ?? powers ?? []).flatMap(({ id, name, amount }) => {
    const power = content.powers.get(`${id}_POWER`) ?? notes.find(content.powers, { id, name });
    return power ? new Held(power, power.spec.single ? 1 : amount) : [];
  });
}

function readEnemy(content: Content, notes: Notes, dumped: DumpedEnemy): Enemy {
  const { id = dumped.entity_id?.replace(/_\d+$/, '') ?? '', name = id, hp } = dumped;
  const monster = notes.find(content.monsters, { id, name }) ?? { ...UNNAMED, name };
  const enemy = new Enemy(monster, IDLE, hp, Math.max(1, hp, dumped.max_hp));
  enemy.alive = hp > 0 && dumped.is_alive !== false;
  enemy.block = dumped.block;
  enemy.powers = readPowers(content, notes, dumped);
  return enemy;
}

/** False if the intent is not shown. */
function readIntent(f: Fight, enemy: Enemy, dumped: DumpedEnemy): boolean {
  const { intent, intent_damage: damage, intent_hits: hits = 1, intent_move_id: moveId } = dumped;
  const intents = dumped.intents ?? (intent ? [{ type: intent, label: `${damage}x${hits}` }] : []);
  const attack = intents.find(({ type }) => type === 'Attack' || type === 'DeathBlow');
  const [, shown, times = 1] = /(\d{1,4})(?:\s*x\s*(\d{1,2}))?/i.exec(attack?.label ?? '') ?? [];
  if (intents.length === 0 || (attack && !attack.label?.match(/^\D?\d/))) return false;
  adoptIntent(f, enemy, {
    moveId,
    // The bridge sends only the first icon, but names the move.
    shows: dumped.intents && [...new Set(intents.flatMap(({ type }) => ICONS.get(type) ?? []))],
    attack: attack && { shown: Number(shown), hits: Math.max(1, Number(times)) },
  });
  return true;
}

function readOrbs(content: Content, notes: Notes, { orbs = [] }: DumpedPlayer, focus: number): Orb[] {
  return orbs.flatMap(({ id, name, passive_val: passive, evoke_val: evoke }) => {
    const def = content.orbs.get(`${id}_ORB`) ?? notes.find(content.orbs, { id, name });
    const shown =
      def === DARK ? evoke : def === GLASS && passive !== undefined ? Math.max(0, passive - focus) : undefined;
    return def ? { def, charge: shown ?? def.charge ?? 0 } : [];
  });
}

function readPotions(
  content: Content,
  notes: Notes,
  { potions = [], max_potion_slots: slots = 3 }: DumpedPlayer,
): (Potion | undefined)[] {
  const held = Array.from<Potion | undefined>({ length: slots });
  potions.forEach(({ id, name, slot }, place) => {
    held[slot ?? place] = notes.find(content.potions, { id, name }) ?? potion(name ?? id, { id, rarity: 'special' });
  });
  return Array.from(held);
}

function characterOf(content: Content, { character, hand = [], deck = [], relics = [] }: DumpedPlayer): string {
  const owners = [...deck, ...hand].map(({ id = '' }) => content.cards.get(id)?.owner ?? '');
  const found =
    characters.exact(character ?? '')[0] ??
    characters.entries.find(({ startingRelic }) => relics.some(({ id }) => id === startingRelic)) ??
    owners.flatMap((owner) => characters.get(owner) ?? [])[0];
  return (found ?? characters.entries[0]!).id;
}

function setupOf(
  content: Content,
  notes: Notes,
  { player, round, floor = 1, ascension = 0, room = '', ...dumped }: Dumped,
): FightSetup {
  const character = characterOf(content, player);
  const cards = (pile: readonly Spire2DumpedCard[] = []): Card[] =>
    pile.map((card) => readCard(content, notes, character, card));
  // Outside the hand, the cost sent is the one that it would have there.
  const pile = (given: readonly Spire2DumpedCard[] = []): Card[] =>
    cards(given.map((card) => ({ ...card, cost: undefined })));
  const [hand, discard, exhaust] = [cards(player.hand), pile(player.discard_pile), pile(player.exhaust_pile)];
  if (!player.draw_pile)
    notes.assume(player.deck ? 'the rest of your deck is in the draw pile' : 'your draw pile is empty');
  const [osty] = player.pets?.filter(({ hp }) => hp > 0) ?? [];
  const powers = readPowers(content, notes, player);
  const enemies = dumped.enemies.map((enemy) => readEnemy(content, notes, enemy));
  const orbs = readOrbs(content, notes, player, powers.find(({ power }) => power === FOCUS)?.amount ?? 0);
  return {
    content,
    character,
    ascension,
    floor,
    room: (['elite', 'boss'] as const).find((kind) => kind === room.toLowerCase()) ?? roomOf(enemies),
    hp: player.hp,
    maxHp: Math.max(player.hp, player.max_hp),
    block: player.block,
    energy: player.energy,
    turn: Math.max(1, round),
    powers: [
      ...powers,
      ...(player.stars ? [new Held(STARS, player.stars)] : []),
      ...(osty ? [new Held(OSTY, osty.hp, osty.max_hp)] : []),
    ],
    relics: (player.relics ?? []).flatMap((owned) => {
      const relic = notes.find(content.relics, owned);
      return relic ? { relic, counter: 'counter' in owned ? owned.counter : undefined } : [];
    }),
    potions: readPotions(content, notes, player),
    orbs,
    orbSlots: player.orb_slots ?? (character === 'DEFECT' ? 3 : orbs.length),
    hand,
    draw: (player.draw_pile
      ? pile(player.draw_pile)
      : deckLess(pile(player.deck), [...hand, ...discard, ...exhaust])
    ).sort((a, b) => a.hash - b.hash),
    discard,
    exhaust,
    enemies,
  };
}

export function readDump(content: Content, json: unknown): Reading | undefined {
  const dumped = parseDump(json);
  if (!dumped) return undefined;
  const notes = new Notes();
  const setup = withShownCounts(setupOf(content, notes, dumped), dumped.player.hand ?? []);
  const f = makeFight(setup);
  if (f.player.hp === 0 || f.living.length === 0) throw notInFight();
  const unknownIntents = f.enemies.flatMap((enemy, place) => {
    enemy.turns = f.turn - 1;
    return readIntent(f, enemy, dumped.enemies[place]!) || !enemy.alive ? [] : place;
  });
  addFallenIllusions(f, notes);
  for (const enemy of f.enemies) enemy.monster.infer?.(f, enemy);
  f.hand = f.hand.map((card, place) => asShown(f, card, Number(dumped.player.hand![place]!.cost)));
  const hand = f.hand.map((card, place) => matchText(f, notes, card, dumped.player.hand![place]!.description));
  if (!setup.played?.length) notes.assume('nothing has been played yet this turn, since the mod does not say');
  return {
    setup: { ...setup, hand, enemies: f.enemies },
    unmodelled: [...notes.unmodelled],
    assumptions: [...notes.assumptions],
    unknownIntents,
  };
}
