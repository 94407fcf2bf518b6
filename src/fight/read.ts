import { type Card, INNATE } from '../combat/card.ts';
import type { Encounter } from '../combat/encounter.ts';
import type { Game, RunRecord } from '../games/api/game.ts';
import type { OwnedRelic } from '../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { ALL_GAMES, readRunFile } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import { type InputFile, isPicture } from '../input/file.ts';
import type { Catalog } from '../input/names.ts';
import { quote, unfence } from '../input/text.ts';
import { type Setting, type SetupInput, settle } from '../run/setup.ts';
import { settleCards } from '../run/text/cards.ts';
import { shownCharacter, usualOrbSlots } from '../run/text/character.ts';
import { settleDeck } from '../run/text/deck.ts';
import { Draft, LIMITS, within } from '../run/text/draft.ts';
import { lexiconOf } from '../run/text/lexicon.ts';
import { type Lexicon, scan } from '../run/text/scan.ts';
import type { Topic } from '../run/text/vocabulary.ts';
import { settlePlayer } from '../turn/read/player.ts';
import { foreignName, ONLY_SPIRE_1 } from './foreign.ts';
import type { Loadout } from './tries.ts';

export interface FightInput extends SetupInput {
  readonly file?: InputFile;
  readonly encounter?: string;
  readonly deck?: string;
  readonly bottled?: string;
  readonly relics?: string;
  readonly potions?: string;
  readonly gear?: string;
  readonly hp?: { readonly hp: number; readonly maxHp?: number };
  readonly floor?: number;
}

export interface Matchups {
  readonly setting: Setting;
  readonly loadout: Loadout;
  readonly fights: readonly { readonly encounter: Encounter; readonly floor: number }[];
  /** The deck, relics and potions as they were read, by display name. */
  readonly read: Readonly<Record<'deck' | 'relics' | 'potions', readonly string[]>>;
  readonly assumptions: readonly string[];
  readonly unmodelled: readonly string[];
  /** The save without any name in it. */
  readonly file?: InputFile;
}

const GAME: Game = ALL_GAMES.find(({ id }) => COMBAT_GAMES[id].encounters)!;
export const ENCOUNTERS: Catalog<Encounter> = COMBAT_GAMES[GAME.id].encounters!;
const MOST_ENCOUNTERS = 6;
const EXAMPLE = 'Try encounter:Gremlin Nob deck:Strike x5, Defend x4, Bash, Inflame';

function readRun(file: InputFile | undefined): RunRecord | undefined {
  if (file && isPicture(file)) throw new InputError("I can't read pictures.", { suggestion: EXAMPLE });
  const found = file && readRunFile(file);
  if (found && found.game !== GAME) throw new InputError(`That file is from ${found.game.name}. ${ONLY_SPIRE_1}`);
  return found?.run;
}

function encountersOf(typed: string | undefined, run: RunRecord | undefined): Encounter[] {
  const names = typed?.split(/[,;\n]/).filter((name) => name.trim()) ?? [];
  if (names.length > MOST_ENCOUNTERS) throw new InputError(`I play at most ${MOST_ENCOUNTERS} encounters at once.`);
  if (names.length > 0) return [...new Set(names.map((name) => ENCOUNTERS.resolve(name.trim())))];
  const ahead = run?.kind === 'save' ? run.acts[0] : run?.acts.at(-1);
  if (!ahead) throw new InputError('Who are you fighting?', { suggestion: `${EXAMPLE}, or send a save.` });
  const inAct = ENCOUNTERS.entries.filter(({ act }) => act === ahead.act);
  const bosses = inAct.filter(({ room }) => room === 'boss');
  const known = bosses.filter(({ name }) => name === ahead.bosses[0]);
  return [...inAct.filter(({ room }) => room === 'elite'), ...(known.length > 0 ? known : bosses)];
}

/** The middle of the act, or its end for a boss. */
function usualFloor({ act, room }: Encounter): number {
  const length = GAME.firstFloor(2, 1) - GAME.firstFloor(1, 1);
  return GAME.firstFloor(act, 1) + (act === GAME.acts ? 2 : room === 'boss' ? length - 2 : Math.floor(length / 2) - 1);
}

function savedDeck({ facts }: RunRecord, { cards }: Lexicon, draft: Draft): Card[] {
  return facts.deck.flatMap(({ id, upgrades, number, bottled }) => {
    const def = cards.get(id);
    if (!def) draft.unmodelled.add(id);
    if (!def) return [];
    const plain = def.card(Math.min(upgrades, def.spec.numbersAt ? 99 : 1));
    const card = number ? plain.with({ grown: number - (plain.face.damage ?? plain.block) }) : plain;
    return bottled ? card.gaining(INNATE) : card;
  });
}

function withBottled(deck: readonly Card[], bottled: readonly Card[]): Card[] {
  const cards = [...deck];
  for (const { def, upgrades, name } of bottled) {
    const copies = cards.filter((card) => card.def === def).sort((a, b) => +a.is(INNATE) - +b.is(INNATE));
    const copy = copies.find((card) => card.upgrades === upgrades) ?? copies[0];
    if (!copy) throw new InputError(`${name} is bottled, but is not in the deck.`, { suggestion: 'Add it to deck.' });
    cards[cards.indexOf(copy)] = copy.gaining(INNATE);
  }
  return cards;
}

/** What was typed takes the place of that part of a save. */
function read(input: FightInput): Matchups {
  const run = readRun(input.file);
  const encounters = encountersOf(input.encounter, run);
  const lexicon = lexiconOf(GAME, COMBAT_GAMES[GAME.id].contentFor().content);
  const draft = new Draft();
  const texts: [string, string | undefined, Topic][] = [
    ['file', run ? undefined : input.file?.text, 'deck'],
    ['deck', input.deck, 'deck'],
    ['bottled', input.bottled, 'hand'],
    ['gear', input.gear, 'relics'],
    ['relics', input.relics, 'relics'],
    ['potions', input.potions, 'potions'],
  ];
  for (const [option, text, topic] of texts) {
    if ((text?.length ?? 0) > LIMITS.text)
      throw new InputError(`That ${option} is no save, and too long for a deck: I read ${LIMITS.text} characters.`);
    if (text?.trim()) scan(draft, lexicon, option, unfence(text), topic);
  }
  // Cards that follow a relic or a number have no label, and the scan takes them for a hand.
  const { hand = [], deck: listed = [] } = draft.cards;
  const strays = hand.filter(({ source }) => source.option !== 'bottled');
  if (strays.length > 0) draft.cards.deck = [...listed, ...strays];
  draft.cards.hand = hand.filter((card) => !strays.includes(card));

  const named = input.character ?? draft.character ?? run?.setup.character ?? shownCharacter(draft, lexicon);
  const ascension = input.ascension ?? draft.stats.ascension ?? run?.setup.ascension;
  const setting = settle({ game: GAME.id, character: named, ascension, habits: input.habits }, GAME.id);
  const character = GAME.characters.get(setting.setup.character)!;
  const owners = { character: character.id, sure: !!named, isCharacter: (id: string) => !!GAME.characters.get(id) };
  const bottled = settleCards(lexicon, draft, draft.cards.hand, owners, false);
  const starters = character.startingDeck.map((id) => lexicon.cards.get(id)!.card());
  const whole = settleDeck(lexicon, draft, owners) ?? (run ? savedDeck(run, lexicon, draft) : starters);
  const deck = withBottled(whole, bottled);
  within('The number of cards in the deck', deck.length, 1, LIMITS.pile);
  if (!run && !draft.cards.deck) draft.assumptions.add(`I took the ${character.name}'s starting deck.`);

  const assumptions = [...draft.assumptions];
  const gear = settlePlayer(draft, lexicon, character.id);
  const noRelics = input.relics === undefined && draft.relics.length === 0;
  const usualRelics = run?.facts.relics ?? [{ id: character.startingRelic }];
  const owned: readonly OwnedRelic[] = noRelics
    ? usualRelics
    : gear.relics!.map(({ relic, counter }) => ({ id: relic.id, counter }));
  const relics = owned.filter(({ id }) => lexicon.relics.get(id) || !draft.unmodelled.add(id));
  const held = draft.potions ? draft.potions.map((potion) => potion?.id ?? null) : (run?.facts.potions ?? []);
  const potions = held.filter((id) => id === null || lexicon.potions.get(id) || !draft.unmodelled.add(id));
  if (noRelics && !run) assumptions.push('I gave you only your starting relic.');

  const start = run?.facts ?? character.startingHp(setting.setup.ascension);
  const stated = input.hp ?? draft.hp;
  if (!stated && !run) assumptions.push(`I assumed ${start.hp} HP.`);
  const hp = within(run && !stated ? "That file's HP" : 'Your HP', stated?.hp ?? start.hp, 1, 99_999);
  return {
    setting,
    loadout: {
      game: GAME.id,
      character: character.id,
      ascension: setting.setup.ascension,
      hp,
      maxHp: Math.max(hp, stated?.maxHp ?? start.maxHp),
      orbSlots: usualOrbSlots(lexicon.orbSlots, [character.id]),
      deck: deck.map(({ id, upgrades, cost, grown, keywords }) => ({ id, upgrades, cost, grown, keywords })),
      relics: relics,
      potions,
    },
    fights: encounters.map((encounter) => ({
      encounter,
      floor: input.floor ?? draft.stats.floor ?? usualFloor(encounter),
    })),
    read: {
      deck: deck.map((card) =>
        card.is(INNATE) && !(card.face.keywords & INNATE) ? `${card.name} (bottled)` : card.name,
      ),
      relics: relics.map(({ id }) => lexicon.relics.nameOf(id)),
      potions: potions.flatMap((id) => (id === null ? [] : lexicon.potions.nameOf(id))),
    },
    assumptions,
    unmodelled: [...draft.unmodelled],
    file: run?.anonymous ?? input.file,
  };
}

export function readMatchups(input: FightInput): Matchups {
  if ((input.game ?? GAME.id) !== GAME.id) throw new InputError(ONLY_SPIRE_1);
  const foreign = foreignName(GAME, input);
  if (foreign)
    throw new InputError(`${quote(foreign.name)} is from ${foreign.game.name}. ${ONLY_SPIRE_1}`, {
      word: foreign.name,
    });
  return read(input);
}
