import type { Game } from '../games/api/game.ts';
import type { DeckCard, OwnedRelic, RunFacts } from '../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import type { RawOptions } from '../input/error.ts';
import { cardOf } from './deck-card.ts';
import { writeCard } from './text/cards.ts';

/** The things of one run, named so that the readers take them back. What a mod added keeps its id. */
export interface RunNames {
  card(card: DeckCard): string;
  relic(relic: OwnedRelic): string;
  potion(id: string | null): string;
}

export function namesOf(game: Game, { version, character = '' }: RunFacts): RunNames {
  const { content } = COMBAT_GAMES[game.id].contentFor(version);
  return {
    card(deckCard) {
      const card = cardOf(content, deckCard);
      if (!card) return game.cards.nameOf(deckCard.id) + (deckCard.upgrades > 0 ? '+' : '');
      const written = writeCard(content, character, card, false);
      return deckCard.bottled ? written.replace(/\binnate\b/, 'bottled') : written;
    },
    relic({ id, counter, usedUp }) {
      const name = content.relics.get(id)?.name ?? game.relics.nameOf(id);
      if (usedUp) return `${name} (used up)`;
      return counter === undefined ? name : `${name} ${counter}`;
    },
    potion: (id) => (id === null ? 'empty' : content.potions.nameOf(id)),
  };
}

export interface Stack {
  readonly card: DeckCard;
  readonly name: string;
  readonly copies: number;
}

/** Like cards together, in the order in which the deck first has them. */
export function stacksOf(names: RunNames, deck: readonly DeckCard[]): Stack[] {
  const stacks = new Map<string, Stack>();
  for (const card of deck) {
    const name = names.card(card);
    stacks.set(name, { card, name, copies: (stacks.get(name)?.copies ?? 0) + 1 });
  }
  return [...stacks.values()];
}

const writeStack = ({ name, copies }: Stack): string => (copies > 1 ? `${name} x${copies}` : name);

const writeList = (names: readonly string[] | undefined): string | undefined => names && (names.join(', ') || 'none');

/** The options of /run that give this run again. The rooms walked and the map's layout have no option. */
export function writeRunText(game: Game, run: RunFacts): RawOptions {
  const names = namesOf(game, run);
  const { version, character, ascension, seed, players, platform, floor, hp, maxHp, gold, boss } = run;
  const options = {
    game: game.id,
    version,
    character: character && game.characters.nameOf(character),
    ascension,
    seed,
    players,
    platform,
    floor,
    hp: hp !== undefined && maxHp !== undefined ? `${hp}/${maxHp}` : hp,
    gold,
    deck: writeList(run.deck && stacksOf(names, run.deck).map(writeStack)),
    relics: writeList(run.relics?.map(names.relic)),
    potions: writeList(run.potions?.map(names.potion)),
    keys: writeList(run.keys),
    boss,
  };
  const known = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries(known.map(([name, value]) => [name, String(value)]));
}
