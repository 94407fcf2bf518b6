import { InputError } from '../../../input/error.ts';
import type { RoomKind } from '../../../map/act-map.ts';
import { findWalks } from '../../../map/walks.ts';
import type { RunAct, RunRecord, RunSetup } from '../../api/game.ts';
import { modifierNames } from '../../modifiers.ts';
import { characters } from '../catalog/characters.ts';
import { encounterName } from '../catalog/encounters.ts';
import { WING_BOOTS } from '../catalog/relic-names.ts';
import { actMap, FINAL_ACT, firstFloor } from '../map/generate.ts';
import { seedText } from '../seed.ts';
import type { RunHistory } from './file-fields.ts';
import { historyOpening } from './opening.ts';
import { canFly, floorsFrom, kindOf, loggedCard, modeNotes, modifiersOf } from './run-facts.ts';
import { storyOf } from './story.ts';

/** One act's share of the record. */
interface Leg {
  readonly act: number;
  /** Where its first floor is in the per-floor logs. */
  readonly firstEntry: number;
  readonly kinds: (RoomKind | undefined)[];
}

export function readHistory(history: RunHistory): RunRecord {
  const known = characters.get(history.character_chosen);
  const character = known ?? characters.entries[0]!;
  const setup: RunSetup = {
    seed: seedText(BigInt(history.seed_played)),
    character: character.id,
    ascension: history.ascension_level,
    players: 1,
    platform: 'pc',
  };
  const legs = legsOf(history);
  const acts = legs.map((leg) => walkAct(history, setup, leg));
  const misfits = acts.filter((act, at) => act.walked.length === 0 && legs[at]!.kinds.length > 0);
  // A history is planned along the links, even where the run could fly.
  const modifiers = modifiersOf(history, history.is_endless).map((modifier) => ({ ...modifier, counted: false }));
  if (misfits.length === acts.length) {
    const named = modifiers.length > 0 ? `This run has ${modifierNames(modifiers)}. ` : '';
    throw new InputError("The path in this run history does not fit its seed's map.", {
      suggestion: `${named}Mods, custom modes and builds before 2019 make maps that I cannot rebuild.`,
    });
  }
  const actStarts = legs.map(({ firstEntry }) => firstEntry);
  const start = character.startingHp(setup.ascension);
  return {
    kind: 'history',
    setup,
    acts,
    facts: {
      hp: history.current_hp_per_floor.at(-1) ?? start.hp,
      maxHp: history.max_hp_per_floor.at(-1) ?? start.maxHp,
      gold: history.gold,
      deck: history.master_deck.map(loggedCard),
      relics: history.relics.map((id) => ({ id })),
      potions: [],
    },
    roomPending: false,
    keysMissing: [],
    jumps: 0,
    openings: [historyOpening(history, setup)],
    modifiers,
    misfits: misfits.map(({ act }) => act),
    notes: [
      ...(known ? [] : [`I don't know this run's character, so I took ${character.name}.`]),
      ...misfits.map(({ act }) => `The path recorded for act ${act} does not fit its map, so it is left out.`),
      ...modeNotes({
        daily: history.is_daily,
        custom: history.is_trial,
        endless: history.is_endless,
        build: history.build_version,
      }),
    ],
    story: () => storyOf(history, character, actStarts),
    anonymous: { name: 'history.run', text: JSON.stringify(history) },
  };
}

function recordedKinds({ path_taken, path_per_floor }: RunHistory): (RoomKind | undefined)[] {
  if (path_taken.length > 0) return path_taken.filter((symbol) => symbol !== null).map(kindOf);
  // This log shows what a ? turned into, so its fights, shops and chests may be ? on the map.
  return path_per_floor
    .filter((symbol) => symbol !== null)
    .map((symbol) => (['M', '$', 'T'].includes(symbol) ? undefined : kindOf(symbol)));
}

function legsOf(history: RunHistory): Leg[] {
  const legs: Leg[] = [{ act: 1, firstEntry: 0, kinds: [] }];
  for (const kind of recordedKinds(history)) {
    const { act, firstEntry, kinds } = legs.at(-1)!;
    if (kind === 'boss' || kinds.at(-1) !== 'boss') kinds.push(kind);
    // The floor between two acts is in the per-floor logs, but not in the path.
    else legs.push({ act: act + 1, firstEntry: firstEntry + kinds.length + 1, kinds: [kind] });
  }
  // An endless run goes round again in place of act 4.
  return legs.slice(0, history.is_endless ? FINAL_ACT - 1 : FINAL_ACT);
}

function walkAct(history: RunHistory, setup: RunSetup, { act, firstEntry, kinds }: Leg): RunAct {
  const keyFloor = history.green_key_taken_log || undefined;
  const map = actMap(setup, act, keyFloor === undefined || keyFloor >= firstFloor(act));
  const bossAt = kinds.indexOf('boss');
  // The Secret Portal leads straight to the boss, and the walk on the map ends there.
  const skipped = bossAt >= 0 && map.rows[bossAt]?.[0]?.kind !== 'boss' && kinds[bossAt - 1] === 'unknown';
  const boots = history.relics.includes(WING_BOOTS.id) ? WING_BOOTS.charges : 0;
  const jumps = canFly([...history.daily_mods, ...history.custom_mods]) ? map.rows.length : boots;
  const fitting = findWalks(map, kinds.slice(0, skipped ? bossAt : map.rows.length), jumps);
  const byKey = fitting.filter((walk) => walk.some((room) => room.burning && room.floor === keyFloor));
  const [walked = [], ...otherWalks] = byKey.length > 0 ? byKey : fitting;

  const logs = { hp: history.current_hp_per_floor, maxHp: history.max_hp_per_floor, gold: history.gold_per_floor };
  const bosses = history.damage_taken
    .filter(({ floor, enemies }) => enemies && kinds[floor - 1 - firstEntry] === 'boss')
    .map(({ enemies }) => encounterName(enemies));
  return {
    act,
    layout: 'standard',
    map,
    walked,
    otherWalks,
    bosses: [...new Set(bosses)],
    floors: floorsFrom(logs, firstEntry, walked.length),
  };
}
