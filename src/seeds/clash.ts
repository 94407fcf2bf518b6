// Finds conditions that cannot hold together, by trying them on every screen that Neow can show.
import type { Meeting, SeedRules, Yield } from '../games/api/seeds.ts';
import type { Named } from '../input/names.ts';
import { NEVER } from '../random/sieve.ts';
import { isMeeting, type Literal, type MeetingWant, type Want, type Wish, type WishCondition } from './wish.ts';

/** Who is met in each place of one kind, by `placeKey`. */
type Cast = ReadonlyMap<string, string>;

interface Stage {
  readonly act1: string | undefined;
  readonly castsByKind: readonly (readonly Cast[])[];
}

const placeKey = ({ kind, act, place }: MeetingWant): string => `${kind} ${act} ${place}`;

/** Every way to fill the places that `wants` name. Nobody has two of them. */
function everyCast(wants: readonly MeetingWant[], meetings: readonly Meeting[]): Cast[] {
  let casts: Cast[] = [new Map()];
  for (const [key, want] of new Map(wants.map((each) => [placeKey(each), each]))) {
    const ids = meetings.filter(({ kind, act }) => kind === want.kind && act === want.act).map(({ id }) => id);
    casts = casts.flatMap((cast) => {
      const taken = [...cast.values()];
      return ids.filter((id) => !taken.includes(id)).map((id) => new Map(cast).set(key, id));
    });
  }
  return casts;
}

/** For each first act, the casts of each kind. Kinds are tried apart, since together they have too many. */
function stagesOf(conditions: readonly WishCondition[], rules: SeedRules, acts: readonly Named[]): Stage[] {
  const wants = conditions
    .flat()
    .map(({ want }) => want)
    .filter(isMeeting);
  const kinds = [...new Set(wants.map(({ kind }) => kind))];
  const possible = acts.map(({ id }) => id).filter((id) => rules.act1(id) !== NEVER);
  return (possible.length > 0 ? possible : [undefined]).map((act1) => {
    const meetings = rules.meetings.entries.filter(({ firstAct = act1 }) => firstAct === act1);
    const casts = kinds.map((kind) =>
      everyCast(
        wants.filter((want) => want.kind === kind),
        meetings,
      ),
    );
    return { act1, castsByKind: kinds.length > 0 ? casts : [[new Map()]] };
  });
}

function mayHold({ want, not }: Literal, menu: readonly string[], act1: string | undefined, cast: Cast): boolean {
  if (want.kind === 'offer') return menu.includes(want.id) !== not;
  if (want.kind === 'act') return (act1 === want.id) !== not;
  if (isMeeting(want)) {
    const met = cast.get(placeKey(want));
    return met === undefined || (met === want.id) !== not;
  }
  return not || want.kind !== 'gift' || want.offers.some((offer) => menu.includes(offer));
}

/** Whether `stronger` cannot hold without `weaker`. */
function implies(stronger: Want, weaker: Want): boolean {
  if (stronger.kind === 'gift' && weaker.kind === 'gift')
    return stronger.id === weaker.id && stronger.offers.every((offer) => weaker.offers.includes(offer));
  if (stronger.kind === 'path' && weaker.kind === 'path')
    return (
      stronger.act === weaker.act &&
      weaker.counts.every(({ kind, least, most }) =>
        stronger.counts.some((count) => count.kind === kind && count.least >= least && count.most <= most),
      )
    );
  if ('least' in stronger && 'least' in weaker) return stronger.kind === weaker.kind && stronger.least >= weaker.least;
  return stronger.kind === 'reward' && weaker.kind === 'reward' && stronger.id === weaker.id;
}

/** More gifts are wanted than there are places for. */
function overflows(ids: readonly string[], yields: readonly Yield[]): boolean {
  const sources = (id: string): Yield[] => yields.filter(({ gifts }) => gifts.some((gift) => gift.id === id));
  return yields.some(
    (one) => [...new Set(ids)].filter((id) => sources(id).length === 1 && sources(id)[0] === one).length > one.most,
  );
}

/** The fewest conditions that clash, or none. A wish that passes may still be impossible through the dice. */
export function clashIn({ conditions, picks = [] }: Wish, rules: SeedRules, acts: readonly Named[]): WishCondition[] {
  const yieldsOf = new Map([...new Set(rules.menus.flat())].map((offer) => [offer, rules.yields(offer)]));
  const fights = picks.slice(0, 8).map(rules.fightAfter);

  function clashes(some: readonly WishCondition[]): boolean {
    const sure = some.flatMap((condition) => (condition.length === 1 ? condition : []));
    const wanted = sure.flatMap(({ want, not }) => (not ? [] : want));
    const ruledOut = ({ want, not }: Literal): boolean =>
      !not && sure.some((other) => other.not && implies(want, other.want));
    const left = some.map((condition) => condition.filter((literal) => !ruledOut(literal)));
    const rewards = wanted.flatMap((want) => (want.kind === 'reward' ? (want.id ?? []) : []));
    if (fights.length > 0 && fights.every(({ cards, potions }) => overflows(rewards, [cards, potions]))) return true;
    const fits = (menu: readonly string[]): boolean =>
      menu.every((offer) => {
        const onlyFrom = (want: Want): string[] =>
          want.kind === 'gift' && want.offers.every((other) => other === offer || !menu.includes(other))
            ? [want.id]
            : [];
        return !overflows(wanted.flatMap(onlyFrom), yieldsOf.get(offer)!);
      });
    const holds = (menu: readonly string[], { act1, castsByKind }: Stage): boolean =>
      castsByKind.every((casts) =>
        casts.some((cast) =>
          left.every((condition) => condition.some((literal) => mayHold(literal, menu, act1, cast))),
        ),
      );
    const stages = stagesOf(some, rules, acts);
    const namesOffer = some.flat().some(({ want }) => want.kind === 'offer' || want.kind === 'gift');
    const menus = namesOffer ? rules.menus : rules.menus.slice(0, 1);
    return !menus.some((menu) => stages.some((stage) => holds(menu, stage)) && fits(menu));
  }

  if (!clashes(conditions)) return [];
  return conditions.reduce<WishCondition[]>(
    (kept, condition) => {
      const without = kept.filter((other) => other !== condition);
      return clashes(without) ? without : kept;
    },
    [...conditions],
  );
}
