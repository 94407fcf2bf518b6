import { InputError } from '../../../input/error.ts';
import { countOf } from '../../../input/text.ts';
import type { NeowOffer, NeowSetup, Omen, Prophecy } from '../../api/neow.ts';
import { relics } from '../catalog/relic-names.ts';
import { NEOW_EPOCH, UNDERDOCKS_EPOCH } from '../epochs.ts';
import { firstActOf, firstActs } from '../first-act.ts';
import { foresightNote, foretell } from '../foresight/foretell.ts';
import { listOmens, metIn } from '../foresight/omens.ts';
import { Dealer, gift } from '../rewards/dealer.ts';
import { checkCharacter, poolsOf } from '../rewards/pools.ts';
import { RELEASES, type Release, releaseOf } from '../versions.ts';
import { NEOW_RELICS } from './neow-relics.ts';
import { rollOffers, unbarred } from './offers.ts';
import { resultsOf } from './results.ts';

/** Either choice takes the event's first draw. */
function trashHeap(dealer: Dealer): Omen {
  const draw = dealer.stream('TRASH_HEAP').draw();
  const prize = (ids: readonly string[]) => ids[Math.floor(draw * ids.length)]!;
  const relic = gift('relic', prize(dealer.pools.trashRelics));
  const card = gift('card', prize(dealer.pools.trashCards));
  return {
    key: 'trashHeap',
    label: 'Trash Heap, if you meet it',
    text: `${relic.name} (Dive In) or ${card.name} (Grab)`,
    value: { relic: relic.id, card: card.id },
  };
}

export function canOffer(setup: NeowSetup, id: string): boolean {
  const pools = poolsOf(setup.version);
  checkCharacter(setup.character, setup.version);
  const listed = [...pools.cursed, ...pools.positive, ...pools.flips.flat(), ...pools.afterFlips, ...pools.bones];
  return unbarred(pools, listed, setup).includes(id);
}

export function offerOf(setup: NeowSetup, id: string): NeowOffer {
  if (!Object.hasOwn(NEOW_RELICS, id)) return { id, name: id, does: 'an offer that I do not know', results: [] };
  const { does, whenCursed } = NEOW_RELICS[id]!;
  const priced = whenCursed && poolsOf(setup.version).cursed.includes(id);
  return { id, name: relics.nameOf(id), does: priced ? `${does}, ${whenCursed}` : does, results: resultsOf(setup, id) };
}

function evidenceWarnings(release: Release, version: string): string[] {
  const beta = RELEASES.indexOf(release) > RELEASES.indexOf(releaseOf());
  if (beta) return [`${version} is a beta: ${release.thinEvidence ?? 'its rules may still change'}.`];
  return release.thinEvidence ? [`${version} was a beta: ${release.thinEvidence}.`] : [];
}

function checkSetup({ seed, seat, players, character, version }: NeowSetup): void {
  checkCharacter(character, version);
  if (seat >= players) {
    throw new InputError(`There is no seat ${seat} with ${countOf(players, 'player')}.`, {
      suggestion: 'Seats count from 0. For co-op, give the number of players too.',
    });
  }
  // Only the game writes a seed in lower case: it marks a run that was carried across the change of hash.
  if (seed.startsWith('old')) {
    throw new InputError('This run began on an older version, whose Neow was different.', {
      suggestion: `Give the seed ${seed.slice('old'.length)} with the version that it began on.`,
    });
  }
}

export function predict(setup: NeowSetup): Prophecy {
  checkSetup(setup);
  const release = releaseOf(setup.version);
  const version = setup.version ?? release.last;
  const act = firstActOf(setup);
  const omens: Omen[] = [{ key: 'act1', label: 'Act 1', text: firstActs.nameOf(act), value: act }];
  const warnings = evidenceWarnings(release, version);
  const notes: string[] = [];
  if (setup.ascension === 0 && !setup.locks.has(UNDERDOCKS_EPOCH)) {
    notes.push('Act 1 is Overgrowth until Underdocks is unlocked, and Underdocks on the next solo run.');
  }
  if (setup.players > 1) notes.push('An act chosen in the lobby replaces this one.');
  const lists = foretell(setup, { locks: setup.locks, firstAct: setup.firstAct });
  if (lists) omens.push(...listOmens(lists));
  const foresight = { met: lists?.map(metIn), foresightNote: foresightNote(setup, setup.locks) };
  const prophecy = { offers: [], resultsPcOnly: false, omens, ...foresight, warnings, notes };

  if (setup.players > 1 && release.randomness.generator === 'subtractive') {
    warnings.push(`In co-op on ${version}, Neow depends on each player's Steam id, so the seed gives only the act.`);
    return prophecy;
  }
  const dealer = new Dealer(setup);
  if (act === 'UNDERDOCKS') omens.push(trashHeap(dealer));
  if (setup.locks.has(NEOW_EPOCH)) {
    warnings.push('Neow is not unlocked yet, so this run has no offers.');
    return prophecy;
  }
  if (release !== releaseOf()) notes.push(`Amounts of HP and gold in the offers are those of ${releaseOf().last}.`);
  const offers = rollOffers(dealer.pools, dealer.stream('NEOW'), setup).map((id) => offerOf(setup, id));
  return { ...prophecy, offers };
}
