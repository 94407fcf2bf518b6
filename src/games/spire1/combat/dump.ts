// Reads the state that CommunicationMod sends: a whole message, or its `game_state` alone.
import { Enemy } from '../../../combat/creature.ts';
import type { Fight } from '../../../combat/fight.ts';
import { adoptIntent } from '../../../combat/intent.ts';
import { type Potion, potion } from '../../../combat/items.ts';
import { IDLE, type Intent, shownDamage, UNNAMED } from '../../../combat/monster.ts';
import type { Orb } from '../../../combat/orbs.ts';
import { Held } from '../../../combat/power.ts';
import { type FightSetup, makeFight, type Reading, roomOf } from '../../../combat/setup.ts';
import { InputError } from '../../../input/error.ts';
import { quote } from '../../../input/text.ts';
import { Notes } from '../../dump-notes.ts';
import { characters } from '../catalog/characters.ts';
import { content } from './content.ts';
import { TIMES_HURT } from './damage.ts';
import { type DumpedMonster, type DumpedState, stateSchema } from './dump-fields.ts';
import { noteUnsent, readHandCard, readPileCard, readPowers, readRelics } from './dump-parts.ts';
import { CONFUSED } from './powers/common.ts';
import { CALM, DIVINITY, WRATH } from './stances.ts';

const ICONS: Readonly<Record<string, Intent>> = {
  BUFF: 'buff',
  DEBUFF: 'debuff',
  DEFEND: 'defend',
  SLEEP: 'sleep',
  STUN: 'stun',
  ESCAPE: 'escape',
  UNKNOWN: 'unknown',
};
const PICKING_SCREENS = ['HAND_SELECT', 'GRID', 'CARD_REWARD'];

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function stateOf(json: unknown): DumpedState | undefined {
  if (!isRecord(json)) return undefined;
  const state = isRecord(json.game_state) ? json.game_state : json;
  const isDump = 'combat_state' in state || 'ready_for_command' in json || ('class' in state && 'screen_type' in state);
  if (!isDump) return undefined;
  if (!state.combat_state) throw notInFight();
  const parsed = stateSchema.safeParse(state);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.findLast((key) => typeof key === 'string');
  throw new InputError(`This Spire 1 state has no readable ${quote(String(field))}.`, {
    suggestion: 'Send it as the mod wrote it, or type the hand and the enemies.',
  });
}

function notInFight(): InputError {
  return new InputError('This Spire 1 state is not from a fight in progress.', {
    suggestion: 'Send one from your turn in a fight.',
  });
}

function readEnemy(notes: Notes, dumped: DumpedMonster): Enemy {
  const alive = !dumped.is_gone && !dumped.half_dead && dumped.current_hp > 0;
  // What the dead still carry is stale, so nothing about them is worth a warning.
  const heard = alive || dumped.half_dead ? notes : new Notes();
  const monster = heard.find(content.monsters, dumped) ?? { ...UNNAMED, name: dumped.name || dumped.id };
  const enemy = new Enemy(monster, IDLE, dumped.current_hp, Math.max(dumped.current_hp, dumped.max_hp));
  const moveOf = (id: number | undefined) =>
    id === undefined ? undefined : monster.moves.find((move) => move.id === id);
  enemy.alive = alive;
  enemy.fallen = dumped.half_dead;
  enemy.block = dumped.block;
  enemy.powers = readPowers(heard, dumped.powers);
  enemy.lastMove = moveOf(dumped.last_move_id);
  enemy.moveBeforeLast = moveOf(dumped.second_last_move_id);
  return enemy;
}

/** False if the intent is hidden. As a fight opens it is `DEBUG`, when only the move and its base damage are valid. */
function readIntent(f: Fight, enemy: Enemy, dumped: DumpedMonster): boolean {
  const { intent, move_id: moveId, move_base_damage: sent = -1, move_adjusted_damage: shown = -1 } = dumped;
  const opening = intent === 'DEBUG';
  const base = sent >= 0 ? sent : undefined;
  const attacks = opening ? base !== undefined : intent.startsWith('ATTACK');
  if (intent === 'NONE' || (opening && dumped.move_base_damage === undefined)) return false;
  if (attacks && base === undefined && shown < 0) return false;
  adoptIntent(f, enemy, {
    moveId,
    shows: opening ? undefined : intent.split('_').flatMap((word) => (Object.hasOwn(ICONS, word) ? ICONS[word]! : [])),
    attack: attacks ? { shown, base, hits: Math.max(1, dumped.move_hits ?? 1) } : undefined,
  });
  return true;
}

/** The mod does not send the stance, but an intent at double its due gives Wrath away. */
function inferStance(notes: Notes, f: Fight, monsters: readonly DumpedMonster[]): void {
  const misfits = (): number =>
    monsters.filter(({ intent, move_base_damage: base = -1, move_adjusted_damage: shown }, place) => {
      const enemy = f.enemies[place]!;
      return enemy.alive && intent.startsWith('ATTACK') && base >= 0 && shownDamage(f, enemy, base) !== shown;
    }).length;
  const { powers } = f.player;
  if (misfits() > 0) {
    f.player.powers = [...powers, new Held(WRATH, 1)];
    f.arena.hear(WRATH);
    if (misfits() > 0) f.player.powers = powers;
  }
  if (f.player.has(WRATH)) notes.assume('you are in Wrath, since the intents are doubled');
  else if (f.arena.character === 'WATCHER') notes.assume('you are in no stance, since the mod does not send it');
}

function readStance(notes: Notes, stance: string | undefined): Held[] {
  if (stance === undefined || stance.toLowerCase() === 'neutral') return [];
  const known = [CALM, WRATH, DIVINITY].find(({ id }) => id.toLowerCase() === stance.toLowerCase());
  if (!known) notes.unmodelled.add(stance);
  return known ? [new Held(known, 1)] : [];
}

function readOrbs(notes: Notes, slots: DumpedState['combat_state']['player']['orbs']): Orb[] {
  return slots.flatMap(({ id, name, evoke_amount: charge }) => {
    const def = id && id !== 'Empty' ? notes.find(content.orbs, { id, name }) : undefined;
    if (!def) return [];
    if (def.charge === undefined) return { def, charge: 0 };
    if (charge === undefined) notes.assume(`each ${def.name} orb holds ${def.charge}`);
    return { def, charge: charge ?? def.charge };
  });
}

/** Some tools leave out the empty slots. */
function readPotions(notes: Notes, { potions, relics, ascension_level = 0 }: DumpedState): (Potion | undefined)[] {
  const count = (ascension_level >= 11 ? 2 : 3) + (relics.some(({ id }) => id === 'Potion Belt') ? 2 : 0);
  const held = potions.map(({ id, name }) =>
    id === 'Potion Slot'
      ? undefined
      : (notes.find(content.potions, { id, name }) ?? potion(name || id, { id, rarity: 'special' })),
  );
  return Array.from({ length: Math.max(count, held.length) }, (_, slot) => held[slot]);
}

function roomNamed(type: string | undefined, enemies: readonly Enemy[]): FightSetup['room'] {
  if (type?.startsWith('MonsterRoom'))
    return type === 'MonsterRoomBoss' ? 'boss' : type === 'MonsterRoomElite' ? 'elite' : 'monster';
  return roomOf(enemies);
}

function setupOf(notes: Notes, state: DumpedState): FightSetup {
  const { combat_state: combat } = state;
  const { player } = combat;
  const powers = [...readPowers(notes, player.powers), ...readStance(notes, player.stance)];
  const confused = powers.some(({ power }) => power === CONFUSED);
  const enemies = combat.monsters.map((dumped) => readEnemy(notes, dumped));
  const pile = (cards: typeof combat.hand) => cards.map((card) => readPileCard(notes, card));
  return {
    content,
    character: notes.find(characters, { id: state.class })?.id ?? 'IRONCLAD',
    ascension: state.ascension_level ?? 0,
    floor: state.floor,
    room: roomNamed(state.room_type, enemies),
    hp: player.current_hp,
    maxHp: Math.max(player.current_hp, player.max_hp),
    block: player.block,
    energy: player.energy,
    turn: Math.max(1, combat.turn),
    powers,
    relics: readRelics(notes, state.relics),
    potions: readPotions(notes, state),
    orbs: readOrbs(notes, player.orbs),
    orbSlots: player.orbs.length,
    hand: combat.hand.map((card) => readHandCard(notes, card, confused, player.energy)),
    // The mod sends the true order, which the player cannot see.
    draw: pile(combat.draw_pile).sort((a, b) => a.hash - b.hash),
    discard: pile(combat.discard_pile),
    exhaust: pile(combat.exhaust_pile),
    cardsDiscarded: combat.cards_discarded_this_turn,
    tallies: combat.times_damaged > 0 ? [new Held(TIMES_HURT, combat.times_damaged)] : [],
    enemies,
  };
}

export function readDump(json: unknown): Reading | undefined {
  const state = stateOf(json);
  if (!state) return undefined;
  const { monsters, player } = state.combat_state;
  const notes = new Notes();
  const setup = setupOf(notes, state);
  const f = makeFight(setup);
  if (player.current_hp === 0 || !f.enemies.some((enemy) => enemy.alive || enemy.fallen)) throw notInFight();
  if (PICKING_SCREENS.includes(state.screen_type)) {
    throw new InputError('The game is waiting for you to pick a card.', {
      suggestion: 'Pick it, and then send the state again.',
    });
  }
  if (player.stance === undefined) inferStance(notes, f, monsters);
  if (state.ascension_level === undefined) notes.assume('this is ascension 0');
  noteUnsent(notes, f);

  const unknownIntents: number[] = [];
  f.enemies.forEach((enemy, place) => {
    enemy.turns = f.turn - 1;
    if (!readIntent(f, enemy, monsters[place]!) && enemy.alive) unknownIntents.push(place);
  });
  for (const enemy of f.enemies) enemy.monster.infer?.(f, enemy);
  return {
    setup: { ...setup, powers: f.player.powers, enemies: f.enemies },
    unmodelled: [...notes.unmodelled],
    assumptions: [...notes.assumptions],
    unknownIntents,
  };
}
