// The button that takes a won fight's end into the remembered run.
import type { Content } from '../../combat/content.ts';
import { SPENT } from '../../combat/item-effects.ts';
import type { FollowUp, Form } from '../../command-kit/reply.ts';
import type { OwnedRelic } from '../../games/api/run-facts.ts';
import type { RawOptions } from '../../input/error.ts';
import type { FightChanges } from '../../run/close-fight.ts';
import type { Position } from '../../turn/position.ts';
import { button } from '../buttons.ts';

const CHECK_FORM: Form = {
  title: 'After the fight',
  fields: [
    { option: 'hp', label: 'HP', hint: 'This is the likeliest case, after any healing', input: 'line' },
    { option: 'potions', label: 'Potions', input: 'line' },
  ],
};

function relicText({ relics }: Content, { id, counter, usedUp }: OwnedRelic): string {
  return `${relics.nameOf(id)} ${usedUp ? SPENT : counter}`;
}

function changedOptions(position: Position, { hp, maxHp, gold, potions, counters }: FightChanges): RawOptions {
  const { fight, hpKnown, recall } = position;
  const { content } = fight.arena;
  const names = potions.map((id) => (id === null ? 'empty' : content.potions.nameOf(id)));
  return {
    hp: hpKnown ? `${hp}/${maxHp}` : '',
    gold: recall.run.gold === undefined ? '' : String(Math.max(0, recall.run.gold + gold)),
    potions: names.join(', '),
    // A relic that is held already takes the new counter.
    add: counters.map((relic) => relicText(content, relic)).join(', '),
  };
}

/** Every figure is a total, so a second press changes nothing more. Where chance has a say, a form shows them first. */
export function carryButton(position: Position, changes: FightChanges, isCertain: boolean, whose: string): FollowUp[] {
  const { setting, recall, hpKnown } = position;
  const { game, setup, guessed } = setting;
  const isOwnRun = recall.standing === 'same' || (recall.standing === 'none' && !guessed.has('game'));
  const changed = changedOptions(position, changes);
  if (!isOwnRun || Object.values(changed).every((text) => text === '')) return [];
  // With `run`, a press after that run has been replaced is refused.
  const whoseRun = {
    game: String(game.id),
    character: guessed.has('character') ? '' : setup.character,
    run: recall.standing === 'same' ? 'true' : '',
  };
  const label = `Won: carry ${hpKnown ? `${changes.hp} HP` : 'it'} forward${whose}`;
  return [button(label, { command: 'run', options: whoseRun }, changed, isCertain ? undefined : CHECK_FORM)];
}
