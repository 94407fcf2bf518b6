import type { Character } from '../../games/api/game.ts';
import type { TypingFacts } from '../../games/api/typing.ts';
import type { Draft } from './draft.ts';
import type { Lexicon } from './scan.ts';

/** Whether one of these relics is the character's starting relic, or its upgrade. */
export function holdsStarter(facts: TypingFacts, { id, startingRelic }: Character, ids: readonly string[]): boolean {
  return ids.some((relic) => relic === startingRelic || relic === facts.starterUpgrades[id]);
}

/** The character with most of the cards, potions and starting relics that only one can have. */
export function shownCharacter(
  { cards, relics, potions = [], orbs = [], powers }: Draft,
  lexicon: Lexicon,
): string | undefined {
  const owners = Object.values(cards)
    .flat()
    .flatMap(({ matches: [def, rival] }) => (def && !rival ? def.owner : []));
  const votes = lexicon.characters.entries.map((character) => {
    const { id } = character;
    const gives = (name: string): boolean => lexicon.cards.exact(name).some(({ owner }) => owner === id);
    const hints = [
      ...potions.map((potion) => potion?.spec.owner === id),
      ...powers.map(({ matches }) => gives(matches[0]!.name)),
      orbs.length > 0 && id in lexicon.orbSlots,
    ];
    const starter = holdsStarter(
      lexicon,
      character,
      relics.map(({ relic }) => relic.id),
    );
    return owners.filter((owner) => owner === id).length + hints.filter(Boolean).length / 2 + (starter ? 100 : 0);
  });
  const most = Math.max(...votes);
  return most > 0 ? lexicon.characters.entries[votes.indexOf(most)]!.id : undefined;
}

/** `ids` are the character's and the relics'. */
export function usualOrbSlots(slots: Lexicon['orbSlots'], ids: readonly string[]): number {
  return ids.reduce((sum, id) => sum + (slots[id] ?? 0), 0);
}
