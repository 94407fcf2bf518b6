import type { Enemy } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import { shownDamage, UNNAMED } from '../../combat/monster.ts';
import { costOf } from '../../combat/play.ts';
import { Held } from '../../combat/power.ts';
import { asShown, type FightSetup, makeFight, type Reading, roomOf } from '../../combat/setup.ts';
import type { Game, GameId } from '../../games/api/game.ts';
import { COMBAT_GAMES } from '../../games/combat-games.ts';
import { InputError } from '../../input/error.ts';
import { isPicture } from '../../input/file.ts';
import { unfence } from '../../input/text.ts';
import { type Setting, settle } from '../../run/setup.ts';
import { shownCharacter } from '../../run/text/character.ts';
import { CARD_LISTS, Draft, LIMITS, within } from '../../run/text/draft.ts';
import { LackingError, lexiconOf } from '../../run/text/lexicon.ts';
import { type Lexicon, scan } from '../../run/text/scan.ts';
import type { Topic } from '../../run/text/vocabulary.ts';
import { unseenCards } from '../../run/typical-deck.ts';
import type { Position } from '../position.ts';
import { noteCounts, noteUnpricedCards, settleTallies } from './counts.ts';
import { settleEnemies } from './enemies.ts';
import { type Attempt, inLikeliestGame } from './game.ts';
import type { PositionInput } from './input.ts';
import { splitPaste } from './paste.ts';
import { settlePiles } from './piles.ts';
import { settlePlayer } from './player.ts';
import { relicsWithStarter, startingStock } from './starting.ts';

export type { PositionInput };

const EXAMPLE = 'Try hand:Bash, Strike x2, Defend enemies:Jaw Worm 40, attack 11';
const TOPICS = {
  me: 'me',
  powers: 'me',
  orbs: 'orbs',
  gear: 'relics',
  relics: 'relics',
  potions: 'potions',
  enemies: 'enemies',
} as const;
/** Beyond the attacks shown, for Thorns, Burns and the like. */
const SPARE_HP = 100;

/** Reads every option into the draft, and returns the dump if there is one. */
function gather(
  draft: Draft,
  lexicon: Lexicon,
  input: PositionInput,
  readDump: (json: unknown) => Reading | undefined,
) {
  const read = (option: string, text: string | undefined, topic: Topic): void => {
    if (!text?.trim()) return;
    if (text.length > LIMITS.text)
      throw new InputError(`That ${option} text is too long: I read up to ${LIMITS.text} characters.`);
    scan(draft, lexicon, option, unfence(text), topic);
  };
  if (input.file && isPicture(input.file)) throw new InputError("I can't read pictures.", { suggestion: EXAMPLE });
  let dump: Reading | undefined;
  for (const [option, paste] of [
    ['file', input.file?.text],
    ['state', input.state],
  ] as const) {
    const { json, text } = splitPaste(paste ?? '');
    if (json !== undefined) {
      dump = readDump(json);
      if (!dump) throw new InputError("That JSON is not a mod's dump of a fight.", { word: '{', suggestion: EXAMPLE });
    }
    read(option, text, 'free');
  }
  if (input.hp !== undefined) draft.hp = typeof input.hp === 'object' ? input.hp : undefined;
  if (typeof input.hp === 'string') read('hp', input.hp, 'me');
  for (const list of CARD_LISTS) read(list, input[list], list);
  for (const [option, topic] of Object.entries(TOPICS)) read(option, input[option as keyof typeof TOPICS], topic);
  read(
    'piles',
    input.piles,
    /^\W*(draw|discard|exhaust|played|deck|cards|already)/i.test(input.piles ?? '') ? 'free' : 'draw',
  );
  for (const stat of ['block', 'energy', 'turn', 'floor'] as const) {
    const text = `${input[stat] ?? ''}`;
    read(stat, /^\s*-?[\d./]+ *($|[\n,;])/.test(text) ? `${stat} ${text}` : text, 'me');
  }
  return dump;
}

/** The nearest ascension at which the most intents are explained. */
function likeliestAscension(usual: number, levels: readonly (readonly number[])[]): number {
  const votes = (level: number): number => levels.filter((fitting) => fitting.includes(level)).length;
  return levels
    .flat()
    .sort((a, b) => Math.abs(a - usual) - Math.abs(b - usual))
    .reduce((best, level) => (votes(level) > votes(best) ? level : best), usual);
}

/** An ascension that the intents overruled is no longer the player's remembered one. */
function atAscension(setting: Setting, ascension: number): Setting {
  if (ascension === setting.setup.ascension) return setting;
  return {
    ...setting,
    setup: { ...setting.setup, ascension },
    recalled: { ...setting.recalled, ascension: undefined },
  };
}

/** The middle of the monsters' act, or its end for a boss. Unnamed enemies show only their size. */
function floorOf(game: Game, enemies: readonly Enemy[]): number {
  if (enemies.every(({ monster }) => monster === UNNAMED)) {
    const hp = enemies.reduce((sum, { maxHp }) => sum + maxHp, 0);
    return Math.max(1, Math.min(50, Math.round((hp - 35) / 5)));
  }
  const act = Math.max(...enemies.map(({ monster }) => monster.act));
  const length = game.firstFloor(2, 1) - game.firstFloor(1, 1);
  return game.firstFloor(act, 1) + (roomOf(enemies) === 'boss' ? length - 2 : Math.floor(length / 2) - 1);
}

function doubtsIn(f: Fight): string[] {
  const entries = [
    ...f.hand.map(({ def }) => def),
    ...f.hand.flatMap(({ enchantment, affliction }) =>
      [enchantment, affliction].flatMap((mark) => (mark ? { name: mark.def.name, spec: mark.def } : [])),
    ),
    ...[f.player, ...f.living]
      .flatMap(({ powers }) => powers)
      .concat(f.relics)
      .map(({ power }) => power),
    ...f.potions.filter((potion) => potion !== undefined),
    ...f.living.map(({ monster }) => ({ name: monster.name, spec: monster })),
  ];
  return entries.flatMap(({ name, spec: { unsure } }) =>
    unsure?.includes(name) ? unsure : unsure ? `${name}: ${unsure}` : [],
  );
}

export function readPosition(input: PositionInput, usual: GameId): Position {
  return inLikeliestGame(input, usual, (game) => readIn(game, input));
}

function readIn(game: Game, input: PositionInput): Attempt {
  const usual = game.id;
  const combat = COMBAT_GAMES[game.id];
  const { version } = settle({ game: game.id, version: input.version, habits: input.habits }, usual).setup;
  const { content, warning } = combat.contentFor(version);
  const lexicon = lexiconOf(game, content);
  const draft = new Draft();
  const dump = gather(draft, lexicon, input, (json) => combat.readDump(json, version));
  if (!dump && !draft.cards.hand) throw new InputError('Which cards are in your hand?', { suggestion: EXAMPLE });
  if (!dump && draft.enemies.length === 0) throw new InputError('Who are you fighting?', { suggestion: EXAMPLE });

  const named = dump?.setup.character ?? input.character ?? draft.character ?? shownCharacter(draft, lexicon);
  const stated = input.ascension ?? draft.stats.ascension;
  const setting: Setting = settle(
    { ...input, game: game.id, character: named, ascension: dump?.setup.ascension ?? stated },
    usual,
  );
  const { character } = setting.setup;
  if (!content.cards.entries.some(({ owner }) => owner === character))
    throw new LackingError(`I have no numbers for the ${game.characters.nameOf(character)}'s cards yet.`);
  const owners = { character, sure: named !== undefined, isCharacter: (id: string) => !!game.characters.get(id) };
  const { drawAssumed, ...piles } = settlePiles(draft, lexicon, owners, dump?.setup);
  const usualMax = dump?.setup.maxHp ?? game.characters.get(character)!.startingHp(setting.setup.ascension).maxHp;
  const hp = within('Your HP', draft.hp?.hp ?? dump?.setup.hp ?? usualMax, 1);
  let setup: FightSetup = {
    floor: 1,
    room: 'monster',
    ...dump?.setup,
    ...piles,
    ...settlePlayer(draft, lexicon, character, dump?.setup),
    content,
    character,
    ascension: setting.setup.ascension,
    hp,
    maxHp: within('Your maximum HP', draft.hp?.maxHp ?? Math.max(hp, usualMax), hp),
  };

  let unknownIntents = dump?.unknownIntents ?? [];
  if (draft.enemies.length > 0) {
    if (setting.guessed.has('ascension')) {
      const ascension = likeliestAscension(
        setup.ascension,
        settleEnemies(new Draft(), lexicon, draft.enemies, setup, input.batch).levels,
      );
      const way = ascension > setup.ascension ? 'higher' : 'lower';
      if (ascension !== setup.ascension) draft.assumptions.add(`The intents show ascension ${ascension} or ${way}.`);
      setup = { ...setup, ascension };
    }
    const { enemies, unknownIntents: unknown } = settleEnemies(draft, lexicon, draft.enemies, setup, input.batch);
    if (!enemies.some(({ alive, fallen }) => alive || fallen)) throw new InputError('Every enemy is dead already.');
    const floor = dump?.setup.floor ?? floorOf(game, enemies);
    setup = { ...setup, enemies, room: roomOf(enemies), floor };
    unknownIntents = unknown;
  }
  setup = { ...setup, floor: draft.stats.floor ?? setup.floor };

  // Plays that were given only as counts are stand-ins, which say nothing more.
  const replayable = (): FightSetup => ({ ...setup, played: draft.cards.played && setup.played });
  if (!dump) {
    setup = { ...setup, relics: relicsWithStarter(draft, lexicon, setup) };
    setup = { ...setup, ...startingStock(draft, lexicon, replayable()) };
  }
  const given = setup;
  setup = { ...setup, tallies: settleTallies(lexicon, replayable()) };

  if (draft.cards.hand) {
    const f = makeFight(setup);
    setup = { ...setup, hand: f.hand.map((card) => asShown(f, card, card.turnCost ?? Number.NaN)) };
  } else if (setup.played?.length) {
    // A dump's costs already allow for what was played, though it does not list that.
    const [f, dumped] = [
      makeFight(setup),
      makeFight({ ...setup, played: dump?.setup.played, tallies: dump?.setup.tallies }),
    ];
    setup = { ...setup, hand: f.hand.map((card) => asShown(f, card, costOf(dumped, card))) };
  }

  const hpKnown = dump !== undefined || draft.hp !== undefined;
  if (!hpKnown) {
    const f = makeFight(setup);
    // Wrath and Vulnerable, both gained this turn, would triple the attacks shown.
    const enough = f.living.reduce((sum, enemy) => sum + 3 * shownDamage(f, enemy) * enemy.hits, SPARE_HP);
    setup = { ...setup, hp: enough, maxHp: enough + Math.floor(enough / 2) };
  }
  const fight = makeFight(setup);
  fight.lastPlayed = draft.lastPlayed ?? fight.lastPlayed;
  fight.relics = fight.relics.map((held) => {
    const extra = draft.relics.find(({ relic }) => relic === held.power)?.numbers[1];
    return extra === undefined ? held : new Held(held.power, held.amount, within(held.power.name, extra, 0));
  });
  noteCounts(draft, lexicon, given, fight);
  noteUnpricedCards(draft, given, fight);
  const stanceTyped = draft.powers.some(({ matches }) => matches[0]!.stance);
  const isOverruled = (sentence: string): boolean =>
    (stanceTyped && /stance/i.test(sentence)) || (draft.cards.played !== undefined && /been played/.test(sentence));
  const carried = (dump?.assumptions ?? []).filter((sentence) => !isOverruled(sentence));
  const position: Position = {
    setting: atAscension(setting, setup.ascension),
    setup,
    fight,
    hpKnown,
    drawAssumed,
    unseen:
      drawAssumed && !draft.cards.deck
        ? unseenCards(COMBAT_GAMES[game.id].typicalRun, fight, game.characters.get(character)!)
        : undefined,
    unknownIntents,
    unmodelled: [...new Set([...(dump?.unmodelled ?? []), ...draft.unmodelled])],
    assumptions: [...new Set([...carried, ...draft.assumptions])],
    warnings: [...new Set([...(warning ? [warning] : []), ...draft.warnings, ...doubtsIn(fight)])],
  };
  return { position, typos: draft.typos, misfits: draft.misfits, cardNames: Object.values(draft.cards).flat().length };
}
