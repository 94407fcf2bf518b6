// Acts 1 and 2 of a real run again, with an adviser choosing at each fight's reward and each upgrade at a fire.
import { rewardOptions, rewardState, SKIP, stateAt, upgradeOptions } from '../../../scripts/recorded/decisions.ts';
import {
  changed,
  deckCard,
  encounterOf,
  type RecordedRun,
  type Visit,
  visitsOf,
} from '../../../scripts/recorded/runs.ts';
import { hashOfId } from '../../../src/combat/hash.ts';
import { mean } from '../../../src/maths/mean.ts';
import { evaluatorOf } from '../../../src/models/solver.ts';
import { openFight } from '../../../src/run/open-fight.ts';
import { playerOf } from '../../../src/solver/players.ts';
import { playFight } from '../../../src/solver/self-play.ts';
import type { Adviser } from './advisers.ts';

const LAST_ACT = 2;

const isSameCard = (a: string, b: string) => deckCard(a).id === deckCard(b).id;

function upgraded(card: string): string {
  const { id, upgrades } = deckCard(card);
  return `${id}+${upgrades + 1}${/@.*/.exec(card)?.[0] ?? ''}`;
}

const isRedrafted = ({ floor }: Visit, { kind, offered }: NonNullable<Visit['floor']['choices']>[number]) =>
  kind === 'upgrade' || (kind === 'card' && offered !== undefined && floor.fights !== undefined);

/** The floor's other changes. One to a card that this deck lacks is passed over. */
function withOtherChanges(deck: readonly string[], visit: Visit): readonly string[] {
  const gains = [...(visit.floor.cards?.gain ?? [])];
  const losses = [...(visit.floor.cards?.lose ?? [])];
  const takeOut = (list: string[], card: string) => {
    const at = list.includes(card) ? list.indexOf(card) : list.findIndex((other) => isSameCard(other, card));
    return at < 0 ? undefined : list.splice(at, 1)[0];
  };
  for (const { kind, taken } of visit.floor.choices?.filter((choice) => isRedrafted(visit, choice)) ?? [])
    for (const card of taken) {
      takeOut(gains, kind === 'upgrade' ? upgraded(card) : card);
      if (kind === 'upgrade') takeOut(losses, card);
    }
  const left = [...deck];
  for (const card of losses) if (takeOut(left, card) === undefined) takeOut(gains, card);
  return [...left, ...gains];
}

function withAdvice(held: readonly string[], visit: Visit, adviser: Adviser): readonly string[] {
  let deck = held;
  for (const { kind, offered } of visit.floor.choices?.filter((choice) => isRedrafted(visit, choice)) ?? []) {
    if (kind === 'card') {
      const before = rewardState({ ...visit, deck });
      const card = adviser({ kind, before, options: rewardOptions(before, offered!) });
      if (card !== SKIP) deck = [...deck, card];
      continue;
    }
    const before = stateAt({ ...visit, deck });
    const options = upgradeOptions(before, deck);
    if (options.length === 0) continue;
    const card = adviser({ kind: 'upgrade', before, options });
    deck = changed(deck, { lose: [card], gain: [upgraded(card)] });
  }
  return deck;
}

/** Each boss that the run reached, with the deck that `adviser` would have brought; without one, the player's own. */
export function bossVisits(run: RecordedRun, adviser?: Adviser): Visit[] {
  const bosses: Visit[] = [];
  let { deck } = run.start;
  for (const visit of visitsOf(run).filter(({ floor }) => floor.act <= LAST_ACT)) {
    const { room, fights } = visit.floor;
    if (room === 'boss' && fights && encounterOf(run.game, fights[0]!.id))
      bosses.push(adviser ? { ...visit, deck } : visit);
    if (adviser) deck = withOtherChanges(withAdvice(deck, visit, adviser), visit);
  }
  return bosses;
}

/** With `quick` and no potions, on luck that every deck shares. A death costs all the HP brought in. */
export function playBoss(visit: Visit, tries: number) {
  const { run, floor } = visit;
  const encounter = encounterOf(run.game, floor.fights![0]!.id)!;
  const { setup } = openFight(stateAt(visit), { room: 'boss', floor: floor.floor });
  const results = Array.from({ length: tries }, (_, nth) =>
    playFight(setup, encounter, playerOf('quick', evaluatorOf(run.game)), hashOfId(`${run.id} ${floor.floor} ${nth}`)),
  );
  return {
    hpLost: mean(results.map(({ won, hpLost }) => (won ? hpLost : floor.hp))),
    won: mean(results.map(({ won }) => Number(won))),
  };
}
