import { rollBetween } from '../../../combat/decider.ts';
import type { Encounter } from '../../../combat/encounter.ts';
import { drawn, either, type LineUp, type LineUpPlace, of, opening, summoning } from '../../../combat/line-up.ts';
import { Catalog } from '../../../input/names.ts';

/** The places take these first moves in order, starting from any one of them. */
function rotating(monsters: readonly string[], moves: readonly string[], ...after: LineUpPlace[]): LineUp {
  const from = (start: number): LineUpPlace[] =>
    monsters.flatMap((monster, at) => opening(monster, moves[(start + at) % moves.length]!));
  return either(...moves.map((_, start) => of(...from(start), ...after)));
}

const copies = (count: number, monster: string): string[] => Array<string>(count).fill(monster);

const SMALL_SLIME = ['LEAF_SLIME_S', 'TWIG_SLIME_S'];
const MEDIUM_SLIME = ['LEAF_SLIME_M', 'TWIG_SLIME_M'];
const RAIDERS = ['AXE', 'ASSASSIN', 'BRUTE', 'CROSSBOW', 'TRACKER'].map((kind) => `${kind}_RUBY_RAIDER`);
const SEGMENTS = ['FRONT', 'MIDDLE', 'BACK'].map((part) => `DECIMILLIPEDE_SEGMENT_${part}`);
const EXOSKELETONS = opening('EXOSKELETON', 'SKITTER_MOVE', 'MANDIBLES_MOVE', 'ENRAGE_MOVE');
const STRANGLER = 'SLITHERING_STRANGLER';

const slugs = (count: number): LineUp =>
  rotating(copies(count, 'CORPSE_SLUG'), ['WHIP_SLAP_MOVE', 'GLOMP_MOVE', 'GOOP_MOVE']);
const scrolls = (...after: LineUpPlace[]): LineUp =>
  rotating(copies(3, 'SCROLL_OF_BITING'), ['CHOMP', 'CHEW', 'MORE_TEETH'], ...after);
const RATS = rotating(copies(3, 'TWO_TAILED_RAT'), ['SCRATCH_MOVE', 'DISEASE_BITE_MOVE', 'SCREECH_MOVE']);

const PUNCHERS = of(...opening('PUNCH_CONSTRUCT', 'FAST_PUNCH_MOVE', 'READY_MOVE'));
const PUNCH_OFF: LineUp = {
  places: PUNCHERS.places,
  lineUp(f) {
    PUNCHERS.lineUp(f);
    for (const enemy of f.enemies) enemy.hp -= rollBetween(f, 2, 9, 'move');
  },
};

/** The name on screen, and who is there. */
type Fights = Readonly<Record<string, readonly [name: string, lineUp: LineUp]>>;
type Area = { readonly area: string; readonly act: number } & Readonly<Record<Encounter['room'] | 'event', Fights>>;

const OVERGROWTH: Area = {
  area: 'Overgrowth',
  act: 1,
  monster: {
    FUZZY_WURM_CRAWLER_WEAK: ['Fuzzy Wurm Crawler', of('FUZZY_WURM_CRAWLER')],
    NIBBITS_WEAK: ['A Lone Nibbit', of(...opening('NIBBIT', 'BUTT_MOVE'))],
    SHRINKER_BEETLE_WEAK: ['Shrinker Beetle', of('SHRINKER_BEETLE')],
    SLIMES_WEAK: [
      'Group of Slimes',
      either(of('LEAF_SLIME_S', MEDIUM_SLIME, 'TWIG_SLIME_S'), of('TWIG_SLIME_S', MEDIUM_SLIME, 'LEAF_SLIME_S')),
    ],
    CUBEX_CONSTRUCT_NORMAL: ['Cubex Construct', of('CUBEX_CONSTRUCT')],
    FLYCONID_NORMAL: ['Shroom and Slime', of(MEDIUM_SLIME, 'FLYCONID')],
    FOGMOG_NORMAL: ['Fogmog', summoning(of('FOGMOG'), 'EYE_WITH_TEETH')],
    INKLETS_NORMAL: ['Inklets', of(...opening('INKLET', 'JAB_MOVE', 'WHIRLWIND_MOVE', 'JAB_MOVE'))],
    MAWLER_NORMAL: ['Mawler', of('MAWLER')],
    NIBBITS_NORMAL: ['A Pair of Nibbits', of(...opening('NIBBIT', 'SLICE_MOVE', 'HISS_MOVE'))],
    OVERGROWTH_CRAWLERS: ['Overgrowth Crawlers', of('SHRINKER_BEETLE', 'FUZZY_WURM_CRAWLER')],
    RUBY_RAIDERS_NORMAL: ['Ruby Raiders', drawn(3, RAIDERS)],
    SLIMES_NORMAL: ['Swarm of Slimes', drawn(2, SMALL_SLIME, ['TWIG_SLIME_M', 'LEAF_SLIME_M'])],
    SLITHERING_STRANGLER_NORMAL: [
      'Strangler and Friend',
      either(of('SNAPPING_JAXFRUIT', STRANGLER), of(MEDIUM_SLIME, STRANGLER), of(SMALL_SLIME, SMALL_SLIME, STRANGLER)),
    ],
    SNAPPING_JAXFRUIT_NORMAL: ['Overgrowth Flora', of('SNAPPING_JAXFRUIT', 'FLYCONID')],
    VINE_SHAMBLER_NORMAL: ['Vine Shambler', of('VINE_SHAMBLER')],
  },
  elite: {
    BYGONE_EFFIGY_ELITE: ['Bygone Effigy', of('BYGONE_EFFIGY')],
    BYRDONIS_ELITE: ['Byrdonis', of('BYRDONIS')],
    PHROG_PARASITE_ELITE: ['Phrog Parasite', summoning(of('PHROG_PARASITE'), 'WRIGGLER')],
  },
  boss: {
    CEREMONIAL_BEAST_BOSS: ['Ceremonial Beast', of('CEREMONIAL_BEAST')],
    THE_KIN_BOSS: ['The Kin', of(...opening('KIN_FOLLOWER', 'POWER_DANCE_MOVE', 'QUICK_SLASH_MOVE'), 'KIN_PRIEST')],
    VANTOM_BOSS: ['Vantom', of('VANTOM')],
  },
  event: {
    DENSE_VEGETATION_EVENT_ENCOUNTER: [
      'Wrigglers',
      of(...opening('WRIGGLER', 'NASTY_BITE_MOVE', 'WRIGGLE_MOVE', 'NASTY_BITE_MOVE', 'WRIGGLE_MOVE')),
    ],
  },
};

const UNDERDOCKS: Area = {
  area: 'Underdocks',
  act: 1,
  monster: {
    CORPSE_SLUGS_WEAK: ['Corpse Slugs', slugs(2)],
    SEAPUNK_WEAK: ['Seapunk', of('SEAPUNK')],
    SLUDGE_SPINNER_WEAK: ['Sludge Spinner', of('SLUDGE_SPINNER')],
    TOADPOLES_WEAK: ['Toadpoles', of(...opening('TOADPOLE', 'SPIKEN_MOVE', 'WHIRL_MOVE'))],
    CORPSE_SLUGS_NORMAL: ['Many Corpse Slugs', slugs(3)],
    CULTISTS_NORMAL: ['Cultists', of('CALCIFIED_CULTIST', 'DAMP_CULTIST')],
    FOSSIL_STALKER_NORMAL: ['Fossil Stalker', of('FOSSIL_STALKER')],
    GREMLIN_MERC_NORMAL: [
      'Two Gremlins in a Trenchcoat',
      summoning(of('GREMLIN_MERC'), 'SNEAKY_GREMLIN', 'FAT_GREMLIN'),
    ],
    HAUNTED_SHIP_NORMAL: ['Haunted Ship', of('HAUNTED_SHIP')],
    LIVING_FOG_NORMAL: ['Living Fog', summoning(of('LIVING_FOG'), 'GAS_BOMB')],
    PUNCH_CONSTRUCT_NORMAL: ['Punch Construct', of('PUNCH_CONSTRUCT')],
    SEAPUNK_NORMAL: ['Underdocks Wildlife', of('CALCIFIED_CULTIST', 'SEAPUNK')],
    SEWER_CLAM_NORMAL: ['Sewer Clam', of('SEWER_CLAM')],
    TWO_TAILED_RATS_NORMAL: ['Two-Tailed Rats', summoning(RATS, 'TWO_TAILED_RAT')],
  },
  elite: {
    PHANTASMAL_GARDENERS_ELITE: [
      'Phantasmal Gardeners',
      of(...opening('PHANTASMAL_GARDENER', 'FLAIL_MOVE', 'BITE_MOVE', 'LASH_MOVE', 'ENLARGE_MOVE')),
    ],
    SKULKING_COLONY_ELITE: ['Skulking Colony', of('SKULKING_COLONY')],
    TERROR_EEL_ELITE: ['Terror Eel', of('TERROR_EEL')],
  },
  boss: {
    LAGAVULIN_MATRIARCH_BOSS: ['Lagavulin Matriarch', of('LAGAVULIN_MATRIARCH')],
    SOUL_FYSH_BOSS: ['Soul Fysh', of('SOUL_FYSH')],
    WATERFALL_GIANT_BOSS: ['Waterfall Giant', of('WATERFALL_GIANT')],
  },
  event: {
    PUNCH_OFF_EVENT_ENCOUNTER: ['Punch Constructs', PUNCH_OFF],
  },
};

const HIVE: Area = {
  area: 'Hive',
  act: 2,
  monster: {
    BOWLBUGS_WEAK: ['Bowlbugs', of('BOWLBUG_ROCK', ['BOWLBUG_EGG', 'BOWLBUG_NECTAR'])],
    EXOSKELETONS_WEAK: ['Exoskeletons', of(...EXOSKELETONS)],
    THIEVING_HOPPER_WEAK: ['Thieving Hopper', of('THIEVING_HOPPER')],
    TUNNELER_WEAK: ['Tunneler', of('TUNNELER')],
    BOWLBUGS_NORMAL: ['Bowlbug Swarm', drawn(2, ['BOWLBUG_EGG', 'BOWLBUG_SILK', 'BOWLBUG_NECTAR'], ['BOWLBUG_ROCK'])],
    CHOMPERS_NORMAL: ['An Automaton Pair', of(...opening('CHOMPER', 'CLAMP_MOVE', 'SCREECH_MOVE'))],
    EXOSKELETONS_NORMAL: ['Many Exoskeletons', of(...EXOSKELETONS, 'EXOSKELETON')],
    HUNTER_KILLER_NORMAL: ['Hunter Killer', of('HUNTER_KILLER')],
    LOUSE_PROGENITOR_NORMAL: ['Louse Progenitor', of('LOUSE_PROGENITOR')],
    MYTES_NORMAL: ['Mass of Mytes', of(...opening('MYTE', 'TOXIC_MOVE', 'SUCK_MOVE'))],
    OVICOPTER_NORMAL: ['Ovicopter', summoning(of('OVICOPTER'), 'TOUGH_EGG')],
    SLUMBERING_BEETLE_NORMAL: ['Slumber Party', of('BOWLBUG_ROCK', 'BOWLBUG_SILK', 'SLUMBERING_BEETLE')],
    SPINY_TOAD_NORMAL: ['Spiny Toad', of('SPINY_TOAD')],
    THE_OBSCURA_NORMAL: ['The Obscura', summoning(of('THE_OBSCURA'), 'PARAFRIGHT')],
    // In no act's list.
    TUNNELER_NORMAL: ['Tunneling Twosome', of(...opening('CHOMPER', 'SCREECH_MOVE'), 'TUNNELER')],
  },
  elite: {
    DECIMILLIPEDE_ELITE: ['The Decimillipede', rotating(SEGMENTS, ['WRITHE_MOVE', 'BULK_MOVE', 'CONSTRICT_MOVE'])],
    ENTOMANCER_ELITE: ['Entomancer', of('ENTOMANCER')],
    INFESTED_PRISMS_ELITE: ['Infested Prism', of('INFESTED_PRISM')],
  },
  boss: {
    KAISER_CRAB_BOSS: ['Kaiser Crab', of('CRUSHER', 'ROCKET')],
    KNOWLEDGE_DEMON_BOSS: ['Knowledge Demon', of('KNOWLEDGE_DEMON')],
    THE_INSATIABLE_BOSS: ['The Insatiable', of('THE_INSATIABLE')],
  },
  event: {
    // Not tied to this act.
    FAKE_MERCHANT_EVENT_ENCOUNTER: ['The Merchant???', of('FAKE_MERCHANT_MONSTER')],
    MYSTERIOUS_KNIGHT_EVENT_ENCOUNTER: ['Mysterious Knight', of('MYSTERIOUS_KNIGHT')],
  },
};

const GLORY: Area = {
  area: 'Glory',
  act: 3,
  monster: {
    DEVOTED_SCULPTOR_WEAK: ['Devoted Sculptor', of('DEVOTED_SCULPTOR')],
    SCROLLS_OF_BITING_WEAK: ['Scrolls of Biting', scrolls()],
    TURRET_OPERATOR_WEAK: ['Turret Operator', of('LIVING_SHIELD', 'TURRET_OPERATOR')],
    AXEBOTS_NORMAL: ['Axebot', summoning(of('AXEBOT'), 'AXEBOT')],
    CONSTRUCT_MENAGERIE_NORMAL: ['Construct Menagerie', of('PUNCH_CONSTRUCT', 'CUBEX_CONSTRUCT', 'CUBEX_CONSTRUCT')],
    FABRICATOR_NORMAL: ['Fabricator', summoning(of('FABRICATOR'), 'ZAPBOT', 'STABBOT', 'GUARDBOT', 'NOISEBOT')],
    FROG_KNIGHT_NORMAL: ['Frog Knight', of('FROG_KNIGHT')],
    GLOBE_HEAD_NORMAL: ['A Lone Globe Head', of('GLOBE_HEAD')],
    OWL_MAGISTRATE_NORMAL: ['Owl Magistrate', of('OWL_MAGISTRATE')],
    SCROLLS_OF_BITING_NORMAL: ['Many Scrolls of Biting', scrolls(...opening('SCROLL_OF_BITING', 'MORE_TEETH'))],
    SLIMED_BERSERKER_NORMAL: ['Slimed Berserker', of('SLIMED_BERSERKER')],
    THE_LOST_AND_FORGOTTEN_NORMAL: ['Lost and Forgotten', of('THE_LOST', 'THE_FORGOTTEN')],
  },
  elite: {
    KNIGHTS_ELITE: ['Knight Gang', of('FLAIL_KNIGHT', 'SPECTRAL_KNIGHT', 'MAGI_KNIGHT')],
    MECHA_KNIGHT_ELITE: ['Mecha Knight', of('MECHA_KNIGHT')],
    SOUL_NEXUS_ELITE: ['Soul Nexus', of('SOUL_NEXUS')],
  },
  boss: {
    AEONGLASS_BOSS: ['Aeonglass', of('AEONGLASS')],
    QUEEN_BOSS: ['Queen', of('TORCH_HEAD_AMALGAM', 'QUEEN')],
    TEST_SUBJECT_BOSS: ['Test Subject', of('TEST_SUBJECT')],
  },
  event: {
    BATTLEWORN_DUMMY_EVENT_V1_ENCOUNTER: ['Battleworn Dummy', of('BATTLE_FRIEND_V1')],
    BATTLEWORN_DUMMY_EVENT_V2_ENCOUNTER: ['Battleworn Dummy', of('BATTLE_FRIEND_V2')],
    BATTLEWORN_DUMMY_EVENT_V3_ENCOUNTER: ['Battleworn Dummy', of('BATTLE_FRIEND_V3')],
    THE_ARCHITECT_EVENT_ENCOUNTER: ['The Architect', of('ARCHITECT')],
  },
};

const NICKNAMES = {
  crab: 'KAISER_CRAB_BOSS',
  kaiser: 'KAISER_CRAB_BOSS',
  kin: 'THE_KIN_BOSS',
  'three knights': 'KNIGHTS_ELITE',
  'knight trio': 'KNIGHTS_ELITE',
};

export const LINE_UPS: Catalog<Encounter> = new Catalog(
  'encounter',
  [OVERGROWTH, UNDERDOCKS, HIVE, GLORY].flatMap(({ area, act, event, ...rooms }) =>
    [...Object.entries(rooms), ['monster', event] as const].flatMap(([room, fights]) =>
      Object.entries(fights).map(([id, [name, lineUp]]) => ({
        id,
        name,
        area,
        act,
        room: room as Encounter['room'],
        event: fights === event,
        ...lineUp,
      })),
    ),
  ),
  NICKNAMES,
);
