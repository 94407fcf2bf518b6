import { stringify } from 'lossless-json';

const copies = (id: string, count: number) => Array.from({ length: count }, () => ({ id, upgrades: 0, misc: 0 }));

/**
 * The JSON of a Spire 1 save: an Ironclad at Neow on seed AGCK93XT, ascension 20, with act 4 unlocked.
 * `overrides` uses the file's own field names. Give `seed` as a bigint, and `undefined` to leave a field out.
 */
export function spire1Save(overrides: Record<string, unknown> = {}): string {
  return stringify({
    name: 'ProfileName',
    seed: 673465884448n,
    ascension_level: 20,
    act_num: 1,
    floor_num: 0,
    room_x: -1,
    room_y: 15,
    path_x: [],
    path_y: [],
    current_room: 'com.megacrit.cardcrawl.rooms.MonsterRoom',
    post_combat: false,
    current_health: 68,
    max_health: 75,
    gold: 99,
    cards: [...copies('Strike_R', 5), ...copies('Defend_R', 4), ...copies('Bash', 1)],
    relics: ['Burning Blood'],
    relic_counters: [-1],
    potions: ['Potion Slot', 'Potion Slot'],
    is_final_act_on: true,
    has_emerald_key: false,
    has_ruby_key: false,
    has_sapphire_key: false,
    event_chances: [0, 0.1, 0.03, 0.02],
    event_seed_count: 0,
    metric_path_taken: [],
    ...overrides,
  })!;
}

/** The overrides that put the player in the last of these columns, walked from the foot of `act` (1 to 3). */
export function walkedTo(columns: readonly number[], act = 1): Record<string, unknown> {
  return {
    act_num: act,
    floor_num: 17 * (act - 1) + columns.length,
    room_x: columns.at(-1),
    room_y: columns.length - 1,
    path_x: columns,
    path_y: columns.map((_, row) => row),
  };
}

/** A save as most desktop installs write it. */
export function maskedSave(json: string): string {
  return Buffer.from(Buffer.from(json).map((byte, at) => byte ^ 'key'.charCodeAt(at % 3))).toString('base64');
}
