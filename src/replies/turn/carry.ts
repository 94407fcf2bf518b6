// The button that takes a won fight's end into the remembered run.
import type { FollowUp, Form } from '../../command-kit/reply.ts';
import type { DeckCard, RunFacts } from '../../games/api/run-facts.ts';
import type { RawOptions } from '../../input/error.ts';
import { changedFacts, type FightChanges } from '../../run/close-fight.ts';
import { keptAfter } from '../../run/recall.ts';
import { placeStamp } from '../../run/stamp.ts';
import { namesOf } from '../../run/write-text.ts';
import type { Position } from '../../turn/position.ts';
import { button } from '../buttons.ts';

const CHECK_FORM: Form = {
  title: 'After the fight',
  fields: [
    { option: 'hp', label: 'HP', hint: 'This is the likeliest case, after any healing', input: 'line' },
    { option: 'potions', label: 'Potions', input: 'line' },
  ],
};

/** The deck's cards that grew for good, as they were and as they are. */
function growthOf(run: RunFacts, changes: FightChanges): { was: DeckCard[]; now: DeckCard[] } {
  const { deck: before = [] } = run;
  const { deck: after = before } = changedFacts(run, changes);
  return {
    was: before.filter((card, place) => card !== after[place]),
    now: after.filter((card, place) => card !== before[place]),
  };
}

function changedOptions({ setting, hpKnown, recall: { run } }: Position, changes: FightChanges): RawOptions {
  const { hp, maxHp, gold, potions, counters } = changes;
  const names = namesOf(setting.game, setting.setup);
  const { was, now } = growthOf(run, changes);
  return {
    hp: hpKnown ? `${hp}/${maxHp}` : '',
    gold: run.gold === undefined ? '' : String(Math.max(0, run.gold + gold)),
    potions: potions.map(names.potion).join(', '),
    remove: was.map(names.card).join(', '),
    // A relic that is held already takes the new counter.
    add: [...now.map(names.card), ...counters.map(names.relic)].join(', '),
  };
}

/** Every figure is a total, so a second press changes nothing more. Where chance has a say, a form shows them first. */
export function carryButton(position: Position, changes: FightChanges, isCertain: boolean, whose: string): FollowUp[] {
  const { setting, recall, hpKnown } = position;
  const { game, setup, guessed } = setting;
  const isOwnRun = recall.standing === 'same' || (recall.standing === 'none' && !guessed.has('game'));
  const changed = changedOptions(position, changes);
  if (!isOwnRun || Object.values(changed).every((text) => text === '')) return [];
  // With `run` and `seen`, a press after that run has been replaced or has moved on is refused.
  const whoseRun = {
    game: String(game.id),
    character: guessed.has('character') ? '' : setup.character,
    seed: recall.standing === 'same' ? (recall.run.seed ?? '') : '',
    run: recall.standing === 'same' ? 'true' : '',
    seen: placeStamp(keptAfter(recall) ?? {}),
  };
  const label = `Won: carry ${hpKnown ? `${changes.hp} HP` : 'it'} forward${whose}`;
  return [button(label, { command: 'run', options: whoseRun }, changed, isCertain ? undefined : CHECK_FORM)];
}
