import type { GiftGroup, NeowSetup, PickResult } from '../../api/neow.ts';
import { relics } from '../catalog/relic-names.ts';
import { Dealer, gift } from '../rewards/dealer.ts';
import { firstFight } from '../rewards/first-fight.ts';
import { NEOW_RELICS, UPGRADERS } from './neow-relics.ts';
import { unbarred } from './offers.ts';

/** What a Capsule's relic adds to the first fight's rewards. */
const FIGHT_EXTRAS: Readonly<Record<string, string>> = {
  AMETHYST_AUBERGINE: 'Amethyst Aubergine adds to the gold shown.',
  BOWLER_HAT: 'Bowler Hat adds to the gold shown.',
  LUCKY_FYSH: 'Lucky Fysh adds to the gold shown if you take a card.',
  PRAYER_WHEEL: "The fight's last three cards are Prayer Wheel's second reward, which no real run confirms.",
  WHITE_BEAST_STATUE: 'White Beast Statue forces the potion, and no real run confirms the rewards that follow.',
};

function finish(dealer: Dealer, groups: readonly GiftGroup[]): PickResult {
  const doubts = [...dealer.doubts, ...dealer.found.flatMap((id) => FIGHT_EXTRAS[id] ?? [])];
  return { groups, firstFight: firstFight(dealer), doubts };
}

const groupsOf = (dealer: Dealer, id: string): GiftGroup[] => NEOW_RELICS[id]!.gives?.(dealer) ?? [];

/** Bones' two relics draw in the order in which the player takes them, and the curse comes after both. */
function takeBones(setup: NeowSetup, order: readonly [number, number]): PickResult {
  const dealer = new Dealer(setup);
  const { bones, curses } = dealer.pools;
  const pair = dealer
    .stream('rewards')
    .shuffle(unbarred(dealer.pools, bones, setup))
    .slice(0, 2);
  const [first, second] = [pair[order[0]]!, pair[order[1]]!];
  const labelled = (id: string) =>
    groupsOf(dealer, id).map(({ label, gifts }) => ({ label: `${relics.nameOf(id)}: ${label}`, gifts }));
  const groups = labelled(first);
  const foundFirst = dealer.found.length;
  groups.push(...labelled(second));
  const upgrader = dealer.found.slice(foundFirst).find((id) => UPGRADERS[id]);
  // With streams of the player's own, a shuffle is one draw whatever the size of the deck.
  if (upgrader && NEOW_RELICS[first]!.changesDeck && !dealer.pools.ownStreams) {
    const [changer, counter] = [first, upgrader].map((id) => relics.nameOf(id));
    dealer.doubts.add(`If ${changer} changes your deck before ${counter} arrives, the curse may differ.`);
  }
  const curse = curses[dealer.sideStream('niche').below(curses.length)]!;
  return {
    when: `Taking ${relics.nameOf(first)} first`,
    ...finish(dealer, [
      { label: 'Relics', gifts: pair.map((id) => gift('relic', id)) },
      ...groups,
      { label: 'Curse', gifts: [gift('curse', curse)] },
    ]),
  };
}

/** What a result comes to, whatever the order of its groups. */
function substance({ groups, firstFight }: PickResult): string {
  return JSON.stringify([groups.map((group) => JSON.stringify(group)).sort(), firstFight]);
}

/** What taking this offer gives: one result, or one for each order of taking where they differ. */
export function resultsOf(setup: NeowSetup, id: string): PickResult[] {
  if (id !== 'NEOWS_BONES') {
    const dealer = new Dealer(setup);
    return [finish(dealer, groupsOf(dealer, id))];
  }
  const [shown, reversed] = [takeBones(setup, [0, 1]), takeBones(setup, [1, 0])];
  if (substance(shown) !== substance(reversed)) return [shown, reversed];
  const doubts = [...new Set([...shown.doubts, ...reversed.doubts])];
  return [{ groups: shown.groups, firstFight: shown.firstFight, doubts }];
}
