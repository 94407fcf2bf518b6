// The run that a question of /route is about, and what the question changes in the remembered one.
import type { GameId } from '../games/api/game.ts';
import { InputError } from '../input/error.ts';
import { actOf, footOf } from '../run/act.ts';
import { runOfFile } from '../run/read-record.ts';
import type { Memory, Recall } from '../run/recall.ts';
import { fieldsFrom, onlyFields, overlay, RUN_FIELDS, type Run, type RunField, runFrom } from '../run/run.ts';
import { recallSeeded, SETUP_FIELDS, usableRun } from '../run/seeded-run.ts';
import type { Counted } from './condition.ts';
import { type RunOptions, readTyped, type TypedForRoute } from './read-run.ts';
import { type ActSource, type PathsSource, readSource, type SourceInput } from './source.ts';

export interface StandingInput extends RunOptions {
  readonly was?: Run;
}

export interface Standing {
  /** As the answer takes it. */
  readonly run: Run & Counted;
  /** Its floor is in the act that is asked about. */
  readonly isInAct: boolean;
  /** What this answer took from beyond its call, for its buttons to carry. */
  readonly was: Run;
  readonly warnings: readonly string[];
  /** With `moved`: where the question says that the player is now. */
  recall(moved?: Run): Recall;
}

const FEW_RELICS = 2;
/** A deck from about the last boss's door still stands for the next act's. */
const MOST_FLOORS_BEHIND = 4;
const VITALS: readonly RunField[] = ['hp', 'maxHp', 'gold'];
const LISTS: readonly RunField[] = ['deck', 'relics', 'potions', 'boss'];

type Source = ActSource | PathsSource;

const saveOf = (source: Source) => (source.form === 'act' && source.run?.kind === 'save' ? source.run : undefined);

/** Wing Boots or Regal Pillow alone says nothing of how many other relics there are. */
function namesSomeRelics({ setting: { game, setup } }: Source, { relics, origins, deck }: Run): boolean {
  if (!relics) return true;
  const starter = game.characters.get(setup.character)?.startingRelic;
  const isWholeRun = origins.relics === 'save' || (origins.relics === 'remembered' && deck !== undefined);
  return !isWholeRun && relics.length <= FEW_RELICS && !relics.some(({ id }) => id === starter);
}

function counted(source: Source, known: Run, typed: TypedForRoute): Run & Counted {
  const { deck, relics } = known;
  const run = {
    ...known,
    deck: deck && [...deck, ...typed.otherCards],
    relics: relics && [...relics, ...typed.otherRelics],
  };
  const someRelics = namesSomeRelics(source, run);
  const saved = someRelics ? saveOf(source)?.facts.relics.length : undefined;
  return { ...run, someRelics, counts: { ...typed.counts, relics: typed.counts.relics ?? saved } };
}

function checkBoss({ setting: { game }, act }: Source, { boss }: Run): void {
  const [known] = boss === undefined ? [] : game.bossNames.exact(boss);
  if (!known || known.act === act) return;
  throw new InputError(`${known.name} is a boss of act ${known.act}, and this is act ${act}.`, {
    fixes: [
      { label: `Act ${known.act}`, options: { act: String(known.act) } },
      { label: 'Leave out boss', options: { boss: '' } },
    ],
  });
}

/** For the remembered run, a few typed relics join those of the save. */
function withSavedRelics(saved: Run | undefined, typed: Run): Run {
  if (!saved?.relics || !typed.relics) return typed;
  const relics = new Map([...saved.relics, ...typed.relics].map((relic) => [relic.id, relic]));
  return { ...typed, relics: [...relics.values()] };
}

export function standingOf(source: Source, input: StandingInput, memory: Memory): Standing {
  const { setting, act } = source;
  const { game, setup } = setting;
  const save = saveOf(source);
  const saved = save && runOfFile({ game, run: save });
  const typed = readTyped(setting, input);
  checkBoss(source, typed.run);
  // A button's file and lists are as old as its reply, so they give way to what has been remembered since.
  const news = (run: Run): Run => (input.was ? onlyFields(run, VITALS) : run);
  const savedNews = saved && input.was ? onlyFields(saved, SETUP_FIELDS) : saved;
  const recalled = recallSeeded(memory, overlay(savedNews, setting.told, news(typed.run)), setting);
  const known = overlay(saved, onlyFields(typed.run, LISTS), input.was, recalled.run);

  const itsAct =
    known.origins.floor === 'save' ? save?.acts[0]?.act : actOf(game, { ...known, players: setup.players });
  const isInAct = (itsAct ?? act) === act;
  // The heal between acts is taken to be whole.
  const maxHp = known.maxHp ?? game.characters.get(setup.character)?.startingHp(setup.ascension).maxHp;
  const healed = isInAct || input.hp || known.hp === undefined ? undefined : runFrom('assumed', { hp: maxHp });
  const run = overlay(known, healed);

  const floorsBehind = footOf(game, act, setup.players) - (known.deckFloor ?? known.floor ?? Infinity);
  const isDeckBehind = known.origins.deck !== 'typed' && floorsBehind > MOST_FLOORS_BEHIND;

  const place = isInAct && run.floor !== undefined ? undefined : { floor: footOf(game, act, setup.players), rooms: [] };
  const beyond = [...fieldsFrom(run, 'remembered'), ...VITALS, 'relics' as const];
  const carried = beyond.filter((field) => !SETUP_FIELDS.includes(field) && run.origins[field] !== 'save');
  return {
    run: { ...counted(source, run, typed), isDeckBehind },
    isInAct,
    warnings: typed.warnings,
    was: overlay(onlyFields(run, carried), place && runFrom('assumed', place)),
    recall(moved) {
      const arrived = moved?.floor === undefined ? undefined : healed;
      const read = RUN_FIELDS.filter((field) => !typed.unread.includes(field));
      const stated = withSavedRelics(saved, onlyFields(typed.run, read));
      const told = overlay(savedNews, setting.told, moved, arrived, news(stated));
      return { ...recallSeeded(memory, told, setting), run };
    },
  };
}

/** The input's source, with its setup filled in from the remembered run if it is about that. */
export function readSourceOver(
  memory: Memory,
  input: SourceInput & StandingInput,
  usual: GameId,
): ReturnType<typeof readSource> {
  const source = readSource({ ...input, kept: usableRun(memory) }, usual);
  if (source.form === 'graph' || !source.setting.kept || input.deck === undefined) return source;
  // Only once its deck has been read may a question prove to be about another character.
  return standingOf(source, input, memory).recall().standing === 'same' ? source : readSource(input, usual);
}
