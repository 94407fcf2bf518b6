import { InputError } from '../../../../input/error.ts';
import { capitalised, listOf } from '../../../../input/text.ts';
import type { NeowRules, Seen } from '../../../api/neow.ts';
import { cards } from '../../catalog/card-names.ts';
import { relics } from '../../catalog/relic-names.ts';
import { UNDERDOCKS_EPOCH } from '../../epochs.ts';
import { checkCharacter, poolsOf } from '../../rewards/pools.ts';
import { RELEASES, type Release, releaseOf } from '../../versions.ts';
import { cardClues, showsCards } from './card-clues.ts';
import { Evidence } from './evidence.ts';
import { checkOffers, menuFinder } from './menus.ts';
import { questionsOf, type View } from './questions.ts';
import { type Clue, slot } from './stretches.ts';

/** In the order of the coin that chooses them. */
const FIRST_ACTS = ['UNDERDOCKS', 'OVERGROWTH'];

function isFlawed({ randomness }: Release): boolean {
  return randomness.generator === 'subtractive';
}

function whyFair(release: Release): string {
  if (isFlawed(release)) return "In co-op each player's Steam id shifts the rolls, so I can give only the fair odds.";
  const mended = RELEASES.find((other) => !isFlawed(other))!;
  return `Since ${mended.first} what you see tells nothing of later rolls, so these are the fair odds.`;
}

function actClue(act: string): Clue {
  return { stream: 'act', draw: 0, ...slot(FIRST_ACTS.indexOf(act), FIRST_ACTS.length) };
}

/** The offer that showed the cards: the pick, or else the only offer seen that shows any. */
function openedOffer({ pick, offers, cards }: Seen): string | undefined {
  const showing = (pick ? [pick] : [...new Set(offers)]).filter(showsCards);
  return cards.length > 0 && showing.length === 1 ? showing[0] : undefined;
}

function fitsNoSeed(seen: Seen, offers: readonly string[]): InputError {
  const names = [
    ...(seen.act1 ? [capitalised(seen.act1.toLowerCase())] : []),
    ...offers.map((id) => relics.nameOf(id)),
    ...seen.cards.map((id) => cards.nameOf(id)),
  ];
  return new InputError(`I find no seed with ${listOf(names)} together.`, {
    word: names.at(-1),
    suggestion: 'List cards from left to right, and check the version, character and unlocks.',
  });
}

export const neowOdds: NeowRules['odds'] = (setup, seen) => {
  const pools = poolsOf(setup.version);
  checkCharacter(setup.character, setup.version);
  const menusOf = menuFinder(pools, setup);
  const offers = checkOffers(pools, setup, menusOf, seen);
  const release = releaseOf(setup.version);
  const correlated = isFlawed(release) && setup.players === 1;
  const actIsRolled = !setup.locks.has(UNDERDOCKS_EPOCH);
  const opened = openedOffer(seen);
  const clues = [
    ...(seen.act1 && actIsRolled ? [actClue(seen.act1)] : []),
    ...(opened && correlated ? cardClues(pools, setup, opened, seen.cards) : []),
  ];

  function viewOf(shown: readonly string[], known: readonly Clue[], supposes?: string): View | undefined {
    const menus = menusOf(shown);
    if (menus.length === 0) return undefined;
    const evidence = correlated ? new Evidence(menus, known) : undefined;
    return evidence?.fitsNoRun ? undefined : { menus, evidence, supposes };
  }

  const view = viewOf(offers, clues);
  if (!view) throw fitsNoSeed(seen, offers);
  const questions = questionsOf({
    pools,
    setup,
    offers,
    pick: seen.pick,
    opened,
    view,
    offering: (offer) =>
      offers.includes(offer) ? view : viewOf([...offers, offer], clues, `${relics.nameOf(offer)} is offered`),
    inUnderdocks() {
      if (!actIsRolled || seen.act1 === 'OVERGROWTH') return undefined;
      return seen.act1 ? view : viewOf(offers, [...clues, actClue('UNDERDOCKS')], 'Act 1 is Underdocks');
    },
  });
  if (!correlated) return { correlated, questions, warnings: [], notes: [whyFair(release)] };

  const warnings: string[] = [];
  const notes = ['These odds hold for solo runs only.'];
  if (opened) notes.push(`I read the cards as ${relics.nameOf(opened)}'s, from the left.`);
  else if (seen.cards.length > 0) {
    warnings.push(
      seen.pick
        ? `I left the cards out: I can't read ${relics.nameOf(seen.pick)}'s rolls from them.`
        : "I left the cards out: I don't know which pick showed them.",
    );
  }
  if (!actIsRolled) notes.push('With Underdocks locked, the act tells nothing.');
  else if (seen.act1)
    notes.push('The act tells nothing if you chose it, or on your first run after unlocking Underdocks.');
  return { correlated, questions, warnings, notes };
};
