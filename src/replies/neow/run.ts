// What /neow says and offers about the remembered run.
import { packRun } from '../../command-kit/carried-run.ts';
import { type Call, type FollowUp, type Reply, withOptions } from '../../command-kit/reply.ts';
import type { NeowSetup, Taking } from '../../games/api/neow.ts';
import type { RawOptions } from '../../input/error.ts';
import type { SeedReading } from '../../neow/reading.ts';
import type { NeowStart } from '../../neow/start.ts';
import { footOf } from '../../run/act.ts';
import { LAST_SEED } from '../../run/habits.ts';
import { keptAfter, type Recall } from '../../run/recall.ts';
import { NO_RUN } from '../../run/run.ts';
import type { CarriedSeed } from '../../run/seeded-run.ts';
import { holdingsStamp } from '../../run/stamp.ts';
import { withRecall } from '../remembered.ts';
import { startOptions } from '../seeded-run.ts';

interface Use {
  readonly start: NeowStart;
  readonly reading: SeedReading;
  readonly recalled: Recall;
  readonly call: Call;
  readonly carried?: CarriedSeed;
}

const MOST_ENTRIES = 25;

function changesOf({ game }: NeowStart, setup: NeowSetup, taking: Taking): RawOptions {
  const { add = [], remove = [], upgrade = [], maxHp: gain = 0, damage = 0, gold = 0, losesGold } = taking;
  const start = game.characters.get(setup.character)!.startingHp(setup.ascension);
  const maxHp = start.maxHp + gain;
  const hp = Math.min(maxHp, start.hp + Math.max(0, gain)) - damage;
  return withOptions(
    { add: add.join(', '), remove: remove.join(', '), upgrade: upgrade.join(', ') },
    {
      hp: gain !== 0 || damage > 0 ? `${hp}/${maxHp}` : '',
      gold: gold > 0 || losesGold ? `${(losesGold ? 0 : game.startingGold) + gold}` : '',
    },
  );
}

function entryOf(offer: string, changes: RawOptions) {
  const { add, remove, upgrade, hp, gold } = changes;
  const gains = add?.split(', ').filter((name) => name !== offer) ?? [];
  const what = [...gains, remove && `no ${remove}`, upgrade && `upgrade ${upgrade}`].filter(Boolean).join(', ');
  const detail = [hp && `${hp} HP`, gold && `${gold} gold`].filter(Boolean).join(', ');
  return { label: what ? `${offer}: ${what}` : offer, detail: detail || undefined, options: changes };
}

/** For a run that is still at Neow, and has taken nothing. */
function giftMenu({ start, reading, recalled }: Use): FollowUp[] {
  const { run, write } = recalled;
  const { game, opening, guessed } = start;
  const { setup, verdict } = reading;
  const character = game.characters.get(setup.character)!;
  const floor = footOf(game, 1) + Number(game.hasAncients);
  const holdsMore =
    run.relics?.some(({ id }) => id !== character.startingRelic) ||
    run.deck?.some(({ id }) => ['common', 'uncommon', 'rare'].includes(game.cards.get(id)?.rarity ?? ''));
  const hasBegun = (run.floor ?? 0) > floor || holdsMore || opening?.taken !== undefined;
  const fits = (['character', 'ascension'] as const).every((name) => (run[name] ?? setup[name]) === setup[name]);
  if (!write || hasBegun || !fits || verdict === 'none') return [];
  const { hp, maxHp } = character.startingHp(setup.ascension);
  const curses = game.startingCurses(setup.ascension).map((id) => game.cards.nameOf(id));
  const options = {
    ...startOptions(start),
    character: character.name,
    ...(verdict === 'found' && setup.version !== start.setup.version && { version: setup.version ?? '' }),
    ...(!guessed.has('ascension') && { ascension: `${setup.ascension}` }),
    floor: `${floor}`,
    ...(!run.deck && { deck: ['starter', ...curses].join(' + ') }),
    ...(run.hp === undefined && { hp: `${hp}/${maxHp}` }),
    ...(!run.relics && { relics: game.relics.nameOf(character.startingRelic) }),
    ...(run.gold === undefined && { gold: `${game.startingGold}` }),
    run: 'true',
    seen: holdingsStamp(keptAfter(recalled) ?? {}),
  };
  const entries = reading.takings().map((taking) => entryOf(taking.offer, changesOf(start, setup, taking)));
  if (entries.length === 0) return [];
  return [
    { kind: 'menu', label: 'I took', call: { command: 'run', options }, entries: entries.slice(0, MOST_ENTRIES) },
  ];
}

/** A save is as old as this reply, so no button tells the remembered run of it again. */
function withOldSave(followUp: FollowUp): FollowUp {
  const { call } = followUp;
  const changes: RawOptions = call.command === 'route' ? { was: packRun(NO_RUN) } : { run: 'false' };
  return { ...followUp, call: { ...call, options: withOptions(call.options, changes) } };
}

export function withRun(reply: Reply, use: Use): Reply {
  const { start, recalled, call, carried } = use;
  const isOwnSave = start.run?.kind === 'save' && recalled.standing !== 'left out';
  const followUps = [...(isOwnSave ? reply.followUps.map(withOldSave) : reply.followUps), ...giftMenu(use)];
  const notes = carried?.from === 'last' ? [...reply.notes, LAST_SEED] : reply.notes;
  return withRecall({ ...reply, notes, followUps }, recalled, {
    call,
    used: carried ? ['seed'] : [],
    starts: start.run ? {} : startOptions(start),
  });
}
