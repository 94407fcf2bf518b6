import fc from 'fast-check';
import { INNATE } from '../../src/combat/card.ts';
import type { Game } from '../../src/games/api/game.ts';
import type { DeckCard, OwnedRelic, RunFacts } from '../../src/games/api/run-facts.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';

const sometimes = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });
const mostly = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined });

function anyCard(game: Game): fc.Arbitrary<DeckCard> {
  const { cards, marks } = COMBAT_GAMES[game.id].contentFor().content;
  const enchantments = marks.entries.filter(({ slot }) => slot === 'enchantment');
  const parts = fc.record({
    def: fc.constantFrom(...cards.entries),
    upgrades: fc.nat(3),
    grown: sometimes(fc.integer({ min: 1, max: 60 })),
    mark: enchantments.length > 0 ? sometimes(fc.constantFrom(...enchantments)) : fc.constant(undefined),
    amount: fc.integer({ min: 1, max: 9 }),
    bottled: sometimes(fc.constant(true)),
  });
  return parts.map(({ def, grown, mark, amount, bottled, ...wanted }) => {
    const most = def.spec.numbersAt ? 3 : Number(def.card().upgradable);
    const card = def.card(Math.min(most, wanted.upgrades));
    const printed = card.face.damage ?? card.face.block;
    return {
      id: def.id,
      upgrades: card.upgrades,
      enchantment: mark && { id: mark.id, amount: mark.counted ? amount : 1 },
      number: grown && printed !== undefined ? printed + grown : undefined,
      // A bottle does nothing for a card that is innate already, and only Spire 1, which has no enchantments, has them.
      bottled: card.is(INNATE) || mark ? undefined : bottled,
    };
  });
}

/** Any run of this game, with any part of it unknown. */
export function anyRun(game: Game): fc.Arbitrary<RunFacts> {
  const { relics, potions } = COMBAT_GAMES[game.id].contentFor().content;
  const state = fc.oneof(
    fc.constant({}),
    fc.constant({ usedUp: true }),
    fc.nat(20).map((counter) => ({ counter })),
  );
  const relic = fc.tuple(fc.constantFrom(...relics.entries), state).map(([{ id }, of]): OwnedRelic => ({ id, ...of }));
  const stack = fc
    .tuple(anyCard(game), fc.integer({ min: 1, max: 3 }))
    .map(([card, copies]) => Array(copies).fill(card));
  const facts = fc.record({
    game: fc.constant(game.id),
    character: fc.constantFrom(...game.characters.entries.map(({ id }) => id)),
    ascension: mostly(fc.nat(game.maxAscension)),
    seed: mostly(fc.constantFrom('WHALE', '1Z2X3C4V5B')),
    floor: mostly(fc.nat(55)),
    gold: mostly(fc.nat(999)),
    deck: mostly(fc.array(stack, { maxLength: 15, size: 'max' }).map((stacks): DeckCard[] => stacks.flat())),
    relics: mostly(fc.uniqueArray(relic, { selector: ({ id }) => id, maxLength: 12 })),
    potions: mostly(fc.array(fc.option(fc.constantFrom(...potions.entries.map(({ id }) => id))), { maxLength: 5 })),
    keys: mostly(fc.subarray([...game.keys])),
    boss: mostly(fc.constantFrom(...game.bossNames.entries.map(({ name }) => name))),
  });
  const health = fc.tuple(fc.integer({ min: 1, max: 99 }), fc.nat(50)).map(([hp, lost]) => ({ hp, maxHp: hp + lost }));
  return fc.tuple(facts, mostly(health)).map((parts) => JSON.parse(JSON.stringify(Object.assign({}, ...parts))));
}
