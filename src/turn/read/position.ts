import type { Enemy } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import { shownDamage, UNNAMED } from '../../combat/monster.ts';
import { costOf } from '../../combat/play.ts';
import { Held } from '../../combat/power.ts';
import { asShown, type FightSetup, makeFight, roomOf } from '../../combat/setup.ts';
import type { Game, GameId } from '../../games/api/game.ts';
import { COMBAT_GAMES } from '../../games/combat-games.ts';
import { InputError } from '../../input/error.ts';
import type { Run, RunField } from '../../run/run.ts';
import { type Setting, settle } from '../../run/setup.ts';
import { shownCharacter } from '../../run/text/character.ts';
import { Draft, within } from '../../run/text/draft.ts';
import { LackingError, lexiconOf } from '../../run/text/lexicon.ts';
import { unseenCards } from '../../run/typical-deck.ts';
import type { Position } from '../position.ts';
import { lessTypedPlays, noteCounts, noteUnpricedCards, settleTallies } from './counts.ts';
import { settleEnemies } from './enemies.ts';
import { type Attempt, inLikeliestGame } from './game.ts';
import { EXAMPLE, gather } from './gather.ts';
import { correctedFields, keepGuesses } from './guesses.ts';
import { holdingsOf } from './holdings.ts';
import type { TurnInput } from './input.ts';
import { settlePiles } from './piles.ts';
import { isFirstTurn } from './played.ts';
import { settlePlayer } from './player.ts';
import { runRelicEffects } from './run-relics.ts';
import { liftSave, type Sources } from './save.ts';
import { relicsWithStarter, startingStock } from './starting.ts';
import { keptRun, listsEveryRelic, recallOf, runBehind, toldRun } from './told.ts';

export type { TurnInput };

/** Beyond the attacks shown, for Thorns, Burns and the like. */
const SPARE_HP = 100;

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

/** A remembered floor may be long past, so it holds only in the monsters' own act. */
function floorFrom(game: Game, { floor = 0, origins }: Run, enemies: readonly Enemy[]): number | undefined {
  if (floor === 0) return undefined;
  const acts = enemies.filter(({ monster }) => monster !== UNNAMED).map(({ monster }) => monster.act);
  const isPast = origins.floor === 'remembered' && floor < game.firstFloor(Math.max(1, ...acts), 1);
  return isPast ? undefined : floor;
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

function withShownCosts(draft: Draft, setup: FightSetup, dump?: FightSetup): FightSetup {
  if (!draft.cards.hand && !setup.played?.length) return setup;
  const f = makeFight(setup);
  if (draft.cards.hand) return { ...setup, hand: f.hand.map((card) => asShown(f, card, card.turnCost ?? Number.NaN)) };
  // A dump's costs already allow for what was played, though it does not list that.
  const dumped = makeFight({ ...setup, played: dump?.played, tallies: dump?.tallies });
  return { ...setup, hand: f.hand.map((card) => asShown(f, card, costOf(dumped, card))) };
}

export function readPosition(input: TurnInput, usual: GameId): Position {
  const sources = liftSave(input);
  const kept = keptRun(sources);
  return inLikeliestGame(sources, kept?.game ?? usual, (game) => {
    const likely = sources.saved ?? (kept?.game === game.id ? kept : undefined);
    return readIn(game, sources, input.version ?? likely?.version);
  });
}

/** The version says which names there are, and the names say whose run it is. So `presumed` may have to be taken back. */
function readIn(game: Game, input: Sources, presumed: string | undefined): Attempt {
  const usual = game.id;
  const combat = COMBAT_GAMES[game.id];
  const { version } = settle({ game: game.id, version: presumed, habits: input.habits }, usual).setup;
  const { content, warning } = combat.contentFor(version);
  const lexicon = lexiconOf(game, content);
  const draft = new Draft();
  const dump = gather(draft, lexicon, input, (json) => combat.readDump(json, version));
  if (!dump && !draft.cards.hand) throw new InputError('Which cards are in your hand?', { suggestion: EXAMPLE });
  if (!dump && draft.enemies.length === 0) throw new InputError('Who are you fighting?', { suggestion: EXAMPLE });

  const told = toldRun(game, lexicon, draft, input, dump?.setup);
  const run = runBehind(input, told);
  if (presumed !== undefined && run.version === undefined && input.version === undefined)
    return readIn(game, input, undefined);
  const named = run.character ?? shownCharacter(draft, lexicon);
  const setting: Setting = settle(
    { ...input, game: game.id, version: run.version, character: named, ascension: run.ascension },
    usual,
  );
  const { character } = setting.setup;
  if (!content.cards.entries.some(({ owner }) => owner === character))
    throw new LackingError(`I have no numbers for the ${game.characters.nameOf(character)}'s cards yet.`);
  const owners = { character, sure: named !== undefined, isCharacter: (id: string) => !!game.characters.get(id) };
  // A dump shows all that the player holds.
  const { deck, typedDeck, lacking, ...held } = holdingsOf(game, content, draft, owners, dump ? {} : run);
  const { drawAssumed, ...piles } = settlePiles(draft, lexicon, owners, deck, dump?.setup);
  const usualMax = run.maxHp ?? game.characters.get(character)!.startingHp(setting.setup.ascension).maxHp;
  const knownHp = draft.hp?.hp ?? dump?.setup.hp ?? (run.hp || undefined);
  const hp = within('Your HP', knownHp ?? usualMax, 1);
  let setup: FightSetup = {
    floor: 1,
    room: 'monster',
    ...dump?.setup,
    ...piles,
    ...settlePlayer(draft, lexicon, character, dump?.setup, held),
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
  const runFloor = dump ? undefined : floorFrom(game, run, setup.enemies ?? []);
  setup = { ...setup, floor: draft.stats.floor ?? runFloor ?? setup.floor };

  // Plays that were given only as counts are stand-ins, which say nothing more.
  const replayable = (): FightSetup => ({ ...setup, played: draft.cards.played && setup.played });
  const guesses = new Set<string>();
  if (dump) setup = { ...setup, tallies: lessTypedPlays(draft, lexicon, setup, dump.setup) };
  else {
    if (!listsEveryRelic(input, run))
      setup = { ...setup, relics: relicsWithStarter(draft, lexicon, setup, held.relics.length > 0) };
    setup = { ...setup, ...startingStock(draft, lexicon, replayable(), guesses) };
    setup = { ...setup, ...runRelicEffects(draft, lexicon, replayable(), held.relics) };
    if (knownHp !== undefined && !draft.hp && !isFirstTurn(setup))
      draft.warnings.add(`I took your HP to be ${hp}, as your run has it. If this fight has changed it, give hp.`);
  }
  const given = setup;
  setup = { ...setup, tallies: settleTallies(lexicon, replayable()) };

  setup = withShownCosts(draft, setup, dump?.setup);

  const hpKnown = knownHp !== undefined;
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
  noteCounts(draft, lexicon, given, fight, guesses);
  const { assumed, record } = input;
  if (assumed !== undefined) keepGuesses(draft, lexicon, assumed, fight, guesses);
  const corrected = assumed === undefined ? [] : correctedFields(assumed, fight, hpKnown);
  const recall = recallOf(input, { told, draft, dump: dump?.setup, setup, typedDeck, corrected });
  const used: RunField[] = dump ? [] : ['hp', 'deck', 'relics', 'potions'];
  if (runFloor !== undefined) used.push('floor');
  if (record?.kind === 'history')
    draft.warnings.add('That file is a finished run, so I took its last deck and relics.');
  const unread = [...new Set([...(dump?.unmodelled ?? []), ...draft.unmodelled])];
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
    unseen: drawAssumed && !deck ? unseenCards(combat.typicalRun, fight, game.characters.get(character)!) : undefined,
    unknownIntents,
    unmodelled: [...new Set([...unread, ...lacking])],
    guesses: [...guesses],
    recall,
    used,
    save: record?.anonymous,
    assumptions: [...new Set([...carried, ...draft.assumptions])],
    warnings: [...new Set([...(warning ? [warning] : []), ...draft.warnings, ...doubtsIn(fight)])],
  };
  const cardNames = Object.values(draft.cards).flat().length;
  return { position, doubtful: draft.typos + unread.length, misfits: draft.misfits, cardNames };
}
