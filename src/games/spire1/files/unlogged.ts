/**
 * The game logs no card that Neow or a relic adds, removes or upgrades. So the difference from the final deck is shared
 * out among the floors that could have made it, and each takes no more than its gift or relic allows.
 */
import type { DeckCard } from '../../api/run-facts.ts';
import { type CardChange, changeDeck, decksAlong, type FloorLog } from '../../rebuild.ts';
import { cards } from '../catalog/card-names.ts';
import type { RunHistory } from './file-fields.ts';

interface Allowance {
  readonly kind: 'gain' | 'lose' | 'upgrade';
  readonly most: number;
  /** The cards that it is limited to. Without this, any card, though none gains a curse. */
  readonly only?: (id: string) => boolean;
  readonly upgraded?: boolean;
}

const isCurse = (id: string): boolean => cards.get(id)?.rarity === 'curse';
const isStrike = (id: string): boolean => id.startsWith('Strike_');
const isStrikeOrDefend = (id: string): boolean => isStrike(id) || id.startsWith('Defend_');

const gain = (most: number, only?: Allowance['only']): Allowance => ({ kind: 'gain', most, only });
const lose = (most: number, only?: Allowance['only']): Allowance => ({ kind: 'lose', most, only });
const upgrade = (most: number, only?: Allowance['only']): Allowance => ({ kind: 'upgrade', most, only });
const gainOf = (card: string): Allowance => gain(1, (id) => id === card);

const BY_NEOW = new Map([
  ['REMOVE_CARD', [lose(1)]],
  ['REMOVE_TWO', [lose(2)]],
  ['UPGRADE_CARD', [upgrade(1)]],
  ['TRANSFORM_CARD', [lose(1), gain(1)]],
  ['TRANSFORM_TWO_CARDS', [lose(2), gain(2)]],
  ['ONE_RANDOM_RARE_CARD', [gain(1)]],
  ['CURSE', [gain(1, isCurse)]],
]);
/** Only some builds log the card that was picked. */
const NEOW_PICKS = ['THREE_CARDS', 'THREE_RARE_CARDS', 'RANDOM_COLORLESS', 'RANDOM_COLORLESS_2'];

const MOST_STARTERS = 10;
const BY_RELIC = new Map([
  ['Astrolabe', [lose(3), { ...gain(3), upgraded: true }]],
  ["Pandora's Box", [lose(MOST_STARTERS, isStrikeOrDefend), gain(MOST_STARTERS)]],
  ['Empty Cage', [lose(2)]],
  ['Calling Bell', [gainOf('CurseOfTheBell')]],
  ['Necronomicon', [gainOf('Necronomicurse')]],
  ['DollysMirror', [gain(1), upgrade(1)]],
  ['Tiny House', [upgrade(1)]],
  ['Whetstone', [upgrade(2)]],
  ['War Paint', [upgrade(2)]],
]);
/** These log a card without its upgrade. */
const COPYING_EVENTS = ['Duplicator', 'NoteForYourself'];
const EGGS = ['Molten Egg 2', 'Toxic Egg 2', 'Frozen Egg 2'];

function allowancesOn(history: RunHistory, log: FloorLog, before: readonly FloorLog[]): Allowance[] {
  const found = (logs: readonly FloorLog[]) =>
    logs.flatMap(({ relics }) => relics.filter(({ kind }) => kind === 'gain').map(({ relic }) => relic.id));
  const gained = (logs: readonly FloorLog[]) =>
    logs.flatMap((each) => each.cards.filter(({ kind }) => kind === 'gain').map(({ card }) => card.id));
  const [held, newCards] = [found(before), gained([log])];
  const allowances = [...new Set(found([log]))].flatMap((id) => BY_RELIC.get(id) ?? []);
  if (log.floor === 0) {
    const isPickLogged = history.card_choices.some(({ floor }) => floor === 0);
    if (NEOW_PICKS.includes(history.neow_bonus) && !isPickLogged) allowances.push(gain(1));
    allowances.push(...[history.neow_bonus, history.neow_cost].flatMap((id) => BY_NEOW.get(id) ?? []));
  }
  if (newCards.includes('Bite')) allowances.push(lose(MOST_STARTERS, isStrike));
  if (log.fights.some(({ name }) => name === 'Writhing Mass')) allowances.push(gainOf('Parasite'));
  if (held.includes('Cursed Key') && history.path_per_floor[log.floor - 1] === 'T') allowances.push(gain(1, isCurse));
  // A curse that Omamori stopped is logged all the same.
  if (held.includes('Omamori')) allowances.push(lose(2, (id) => isCurse(id) && newCards.includes(id)));
  if (held.some((id) => EGGS.includes(id))) {
    const unseen = allowances.filter(({ kind }) => kind === 'gain').reduce((sum, { most }) => sum + most, 0);
    allowances.push(upgrade(unseen));
    allowances.push(upgrade(newCards.length, (id) => newCards.includes(id)));
  }
  const event = history.event_choices.find(({ floor }) => floor === log.floor)?.event_name ?? '';
  if (COPYING_EVENTS.includes(event)) allowances.push(upgrade(1, (id) => newCards.includes(id)));
  const hasLesson = gained(before).includes('LessonLearned');
  if (hasLesson && log.fights.length > 0) allowances.push(upgrade(1));
  return allowances;
}

/** The items of `all` that are left when each of `taken` has gone once. */
function without(all: readonly string[], taken: readonly string[]): string[] {
  const left = [...all];
  for (const id of taken) if (left.includes(id)) left.splice(left.indexOf(id), 1);
  return left;
}

type Owed = Partial<Record<Allowance['kind'], string[]>>;

function canTake({ kind, only }: Allowance, id: string, deck: readonly DeckCard[]): boolean {
  if (only && !only(id)) return false;
  if (kind === 'gain') return only !== undefined || !isCurse(id);
  return deck.some((card) => card.id === id && (kind === 'lose' || card.upgrades === 0));
}

/** Walks up the run, and adds to each floor as much of what is owed as it allows. */
function shareOut(logs: readonly FloorLog[], allowed: readonly Allowance[][], owed: Owed, final: readonly DeckCard[]) {
  let deck: DeckCard[] = [];
  return logs.map((log, at): FloorLog => {
    for (const change of log.cards) deck = changeDeck(deck, change, final);
    const added: CardChange[] = [];
    for (const allowance of allowed[at]!) {
      const { kind, most, upgraded } = allowance;
      const ids = owed[kind] ?? [];
      const later = allowed.slice(at + 1).flat();
      const endsUpgraded = (id: string) => final.some((card) => card.id === id && card.upgrades > 0);
      const suitsLater = (id: string) =>
        later.some((other) => other.kind === kind && (other.upgraded ? endsUpgraded(id) : other.only?.(id)));
      for (let taken = 0; taken < most; taken++) {
        const fitting = ids.filter((id) => canTake(allowance, id, deck));
        const id = fitting.find((each) => (upgraded ? endsUpgraded(each) : !suitsLater(each))) ?? fitting[0];
        if (id === undefined) break;
        const change = { kind, card: { id, upgrades: upgraded ? 1 : 0 } };
        ids.splice(ids.indexOf(id), 1);
        added.push(change);
        deck = changeDeck(deck, change, final);
      }
    }
    return { ...log, cards: [...log.cards, ...added] };
  });
}

export function withUnlogged(history: RunHistory, logs: readonly FloorLog[], final: readonly DeckCard[]): FloorLog[] {
  const allowed = logs.map((log, at) => allowancesOn(history, log, logs.slice(0, at)));
  const changes = logs.flatMap((log) => log.cards);
  const idsOf = (wanted: CardChange['kind']) =>
    changes.filter(({ kind }) => kind === wanted).map(({ card }) => card.id);
  const everHeld = [...idsOf('lose'), ...final.map(({ id }) => id)];
  const firstMention = (id: string) => {
    const at = changes.findIndex(({ card }) => card.id === id);
    return at < 0 || changes[at]!.kind === 'gain' ? changes.length : at;
  };
  // A card that is upgraded or removed early must have come early.
  const gains = without(everHeld, idsOf('gain')).sort((a, b) => firstMention(a) - firstMention(b));
  const counted = shareOut(logs, allowed, { gain: gains, lose: without(idsOf('gain'), everHeld) }, final);

  const upgradedIn = (deck: readonly DeckCard[]) => deck.filter((card) => card.upgrades > 0).map(({ id }) => id);
  const upgrades = without(upgradedIn(final), upgradedIn(decksAlong(counted, final).at(-1)!));
  return shareOut(counted, allowed, { upgrade: upgrades }, final);
}
