import { perform } from '../../../../combat/actions.ts';
import type { TraceEvent } from '../../../../combat/arena.ts';
import type { Card } from '../../../../combat/card.ts';
import type { Content } from '../../../../combat/content.ts';
import { Enemy } from '../../../../combat/creature.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { marked } from '../../../../combat/mark.ts';
import { IDLE, UNNAMED } from '../../../../combat/monster.ts';
import { type Notes, standIn } from '../../../dump-notes.ts';
import { formOf } from '../cards/mad-science.ts';
import type { Spire2DumpedCard } from './formats.ts';

/** STS2MCP names a card's marks among its tooltips. An enchantment that its text names is one that it gives. */
function withTipMarks({ marks }: Content, card: Card, { keywords = [], description = '' }: Spire2DumpedCard): Card {
  return keywords.reduce((now, tip) => {
    const [mark] = marks.exact(tip.name);
    if (!mark || now[mark.slot] || (mark.slot === 'enchantment' && description.includes(mark.name))) return now;
    const amount = mark.counted ? /\b\d{1,3}\b/.exec(tip.description ?? '')?.[0] : undefined;
    return marked(now, mark, Number(amount ?? 1));
  }, card);
}

/** How bad it has become shows in its text, or else in its name: `Wither+2`. */
function witherOf(printed: Card, { name = '', description = '' }: Spire2DumpedCard): Card {
  const shown = /take (\d{1,3}) damage/.exec(description)?.[1];
  if (shown !== undefined) return printed.with({ grown: Number(shown) - printed.damage });
  return printed.atLevel(Number(/\+(\d{1,2})$/.exec(name)?.[1] ?? 0));
}

/** Cards in the piles may come by name alone, with `+` for an upgrade. */
export function readCard(content: Content, notes: Notes, character: string, dumped: Spire2DumpedCard): Card {
  const { id, name = '', cost, enchantment } = dumped;
  const named = id === undefined ? content.cards.exact(name.replace(/\+\d+$/, '')) : [];
  const def =
    named.find(({ owner }) => owner === character) ?? named[0] ?? notes.find(content.cards, { id: id ?? name, name });
  if (!def) return standIn({ ...dumped, id: id ?? name });
  if (def.id === 'WITHER') return withTipMarks(content, witherOf(def.card(), dumped), dumped);
  const printed = formOf(def, dumped.description).card(
    Number((dumped.is_upgraded ?? dumped.upgraded ?? name.endsWith('+')) && def.card().upgradable),
  );
  const mark = enchantment && notes.find(content.marks, enchantment);
  const card = withTipMarks(content, mark ? marked(printed, mark, enchantment.amount) : printed, dumped);
  return /^\d{1,2}$/.test(String(cost)) ? card.with({ turnCost: Number(cost) }) : card;
}

const DUMMY_HP = 1e6;
const MOST_GROWTH = 999;

/** Each blow or block that the card gives against an enemy with no powers. Its text shows the first. */
export function shownBy(f: Fight, card: Card, kind: 'harm' | 'block'): number[] {
  const trial = f.copy();
  const trace: TraceEvent[] = [];
  trial.enemies = [new Enemy(UNNAMED, IDLE, DUMMY_HP, DUMMY_HP)];
  trial.hand = f.hand.map((held) => (held.def === card.def ? card : held));
  const action = { kind: 'card', place: trial.hand.indexOf(card), target: 0 } as const;
  perform(trial, action, { decider: { roll: () => 0, pick: ({ cards, least }) => cards.slice(0, least) }, trace });
  return trace.flatMap((event) => {
    if (event.cause !== card.def.name) return [];
    if (kind === 'harm' && event.kind === 'harm' && event.target !== trial.player) return event.lost;
    return kind === 'block' && event.kind === 'block' ? event.amount : [];
  });
}

/** Growth, and an enchantment with no tooltip, show only in a card's text, so the card is grown until it gives the number there. */
export function matchText(f: Fight, notes: Notes, card: Card, description = ''): Card {
  const kind = card.face.damage !== undefined ? 'harm' : card.face.block !== undefined ? 'block' : undefined;
  const wanted = Number(
    (kind === 'harm' ? /\b[Dd]eals? (\d+) damage/ : /\b[Gg]ain (\d+) Block/).exec(description)?.[1],
  );
  const now = kind && card.cost >= 0 && !Number.isNaN(wanted) ? shownBy(f, card, kind)[0] : undefined;
  if (!kind || now === undefined || now === wanted) return card;
  const step = Math.sign(wanted - now);
  for (let growth = step; Math.abs(growth) <= Math.min(MOST_GROWTH, 4 * Math.abs(wanted - now)); growth += step) {
    const grown = card.with({ grown: card.grown + growth });
    if (shownBy(f, grown, kind)[0] !== wanted) continue;
    notes.assume(
      `${card.name} has ${growth > 0 ? `${growth} more` : `${-growth} less`} ${kind === 'harm' ? 'damage' : 'block'} than printed, as its text shows`,
    );
    return grown;
  }
  return card;
}
