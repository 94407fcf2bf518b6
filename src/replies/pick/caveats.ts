// What a pick rests on, and what it leaves out.
import { assumptionSentences } from '../../forecast/assume.ts';
import { COMBAT_GAMES } from '../../games/combat-games.ts';
import { countOf, listOf, quote } from '../../input/text.ts';
import type { PickAdvice } from '../../pick/advise.ts';
import { gearOf } from '../../run/open-fight.ts';
import { describeSetting } from '../../run/setup.ts';
import { idleRelicsOf, RATERS } from './reasons.ts';

const MOST_NAMED = 4;
const CO_OP = 'I weigh this as for one player. In co-op the enemies have far more HP.';

function few(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return listOf([...names.slice(0, MOST_NAMED), ...more]);
}

function unmodelledRelics(advice: PickAdvice): string[] {
  const { game } = advice.setting;
  const names = idleRelicsOf(advice, advice.contenders).map((id) => game.relics.nameOf(id));
  if (names.length === 0) return [];
  const [effect, it] = names.length > 1 ? ['effects', 'them'] : ['effect', 'it'];
  return [`Not modelled: the ${effect} of ${few(names)}. I go by how ${RATERS[game.id]} rate ${it}.`];
}

export function warningsOf(advice: PickAdvice): string[] {
  const { assumed, namer, told, setting, warnings } = advice;
  const { game } = setting;
  const { content, warning } = COMBAT_GAMES[game.id].contentFor(assumed.state.version);
  const lacking = gearOf(content, assumed.state).unmodelled.map(
    (id) => (game.cards.get(id) ?? game.relics.get(id))?.name ?? id,
  );
  const uncounted = [...new Set([...namer.draft.unmodelled, ...told.unmodelled, ...lacking])];
  return [
    ...assumptionSentences(assumed),
    ...warnings,
    ...unmodelledRelics(advice),
    ...(warning ? [warning] : []),
    ...((assumed.state.players ?? 1) > 1 ? [CO_OP] : []),
    ...(uncounted.length > 0 ? [`Not counted: ${few(uncounted.map(quote))}.`] : []),
  ];
}

export function settingText({ setting, assumed: { state, fields } }: PickAdvice): string {
  const parts = [
    describeSetting(setting, ['character']),
    !fields.includes('floor') && `floor ${state.floor}`,
    !fields.includes('hp') && `${state.hp}/${state.maxHp} HP`,
    !fields.includes('deck') && countOf(state.deck.length, 'card'),
    state.skill === 'strong' && 'strong player',
  ];
  return parts.filter(Boolean).join(', ');
}

export function notesOf(advice: PickAdvice): string[] {
  const { notes, namer, told } = advice;
  return [...notes, ...namer.draft.assumptions, ...told.assumptions, `${settingText(advice)}.`];
}
