import type { Named } from '../../../input/names.ts';
import { nameList } from './name-list.ts';

export interface ListedEncounter extends Named {
  /** Fights that share a tag are kept apart. */
  readonly tags?: readonly string[];
}

/** Where an act is played. Each pool is in the order that the seed's draws need. */
export interface Area {
  readonly id: string;
  readonly act: number;
  /** How many weak fights come first. */
  readonly weakFights: number;
  /** The length of a solo run's list of fights. */
  readonly fights: number;
  /** How many events it has. */
  readonly events: number;
  readonly ancients: readonly Named[];
  readonly weak: readonly ListedEncounter[];
  readonly normal: readonly ListedEncounter[];
  readonly elites: readonly ListedEncounter[];
  readonly bosses: readonly ListedEncounter[];
}

/** The one Ancient who belongs to no area. */
export const DARV: Named = { id: 'DARV', name: 'Darv' };

export const AREAS: readonly Area[] = [
  {
    id: 'OVERGROWTH',
    act: 1,
    weakFights: 3,
    fights: 15,
    events: 31,
    ancients: nameList('Neow'),
    weak: [
      { id: 'FUZZY_WURM_CRAWLER_WEAK', name: 'Fuzzy Wurm Crawler', tags: ['crawler'] },
      { id: 'NIBBITS_WEAK', name: 'A Lone Nibbit' },
      { id: 'SHRINKER_BEETLE_WEAK', name: 'Shrinker Beetle', tags: ['shrinker'] },
      { id: 'SLIMES_WEAK', name: 'Group of Slimes', tags: ['slimes'] },
    ],
    normal: [
      { id: 'CUBEX_CONSTRUCT_NORMAL', name: 'Cubex Construct' },
      { id: 'FLYCONID_NORMAL', name: 'Shroom and Slime', tags: ['mushroom', 'slimes'] },
      { id: 'FOGMOG_NORMAL', name: 'Fogmog' },
      { id: 'INKLETS_NORMAL', name: 'Inklets' },
      { id: 'MAWLER_NORMAL', name: 'Mawler' },
      { id: 'NIBBITS_NORMAL', name: 'A Pair of Nibbits' },
      { id: 'OVERGROWTH_CRAWLERS', name: 'Overgrowth Crawlers', tags: ['shrinker', 'crawler'] },
      { id: 'RUBY_RAIDERS_NORMAL', name: 'Ruby Raiders' },
      { id: 'SLIMES_NORMAL', name: 'Swarm of Slimes', tags: ['slimes'] },
      { id: 'SLITHERING_STRANGLER_NORMAL', name: 'Strangler and Friend', tags: ['jaxfruit', 'slimes'] },
      { id: 'SNAPPING_JAXFRUIT_NORMAL', name: 'Overgrowth Flora', tags: ['mushroom', 'jaxfruit'] },
      { id: 'VINE_SHAMBLER_NORMAL', name: 'Vine Shambler' },
    ],
    elites: [
      { id: 'BYGONE_EFFIGY_ELITE', name: 'Bygone Effigy' },
      { id: 'BYRDONIS_ELITE', name: 'Byrdonis' },
      { id: 'PHROG_PARASITE_ELITE', name: 'Phrog Parasite' },
    ],
    bosses: [
      { id: 'CEREMONIAL_BEAST_BOSS', name: 'Ceremonial Beast' },
      { id: 'THE_KIN_BOSS', name: 'The Kin' },
      { id: 'VANTOM_BOSS', name: 'Vantom' },
    ],
  },
  {
    id: 'UNDERDOCKS',
    act: 1,
    weakFights: 3,
    fights: 15,
    events: 28,
    ancients: nameList('Neow'),
    weak: [
      { id: 'CORPSE_SLUGS_WEAK', name: 'Corpse Slugs', tags: ['slugs'] },
      { id: 'SEAPUNK_WEAK', name: 'Seapunk', tags: ['seapunk'] },
      { id: 'SLUDGE_SPINNER_WEAK', name: 'Sludge Spinner' },
      { id: 'TOADPOLES_WEAK', name: 'Toadpoles' },
    ],
    normal: [
      { id: 'CORPSE_SLUGS_NORMAL', name: 'Many Corpse Slugs', tags: ['slugs'] },
      { id: 'CULTISTS_NORMAL', name: 'Cultists' },
      { id: 'FOSSIL_STALKER_NORMAL', name: 'Fossil Stalker' },
      { id: 'GREMLIN_MERC_NORMAL', name: 'Two Gremlins in a Trenchcoat' },
      { id: 'HAUNTED_SHIP_NORMAL', name: 'Haunted Ship' },
      { id: 'LIVING_FOG_NORMAL', name: 'Living Fog' },
      { id: 'PUNCH_CONSTRUCT_NORMAL', name: 'Punch Construct' },
      { id: 'SEAPUNK_NORMAL', name: 'Underdocks Wildlife', tags: ['seapunk'] },
      { id: 'SEWER_CLAM_NORMAL', name: 'Sewer Clam' },
      { id: 'TWO_TAILED_RATS_NORMAL', name: 'Two-Tailed Rats' },
    ],
    elites: [
      { id: 'PHANTASMAL_GARDENERS_ELITE', name: 'Phantasmal Gardeners' },
      { id: 'SKULKING_COLONY_ELITE', name: 'Skulking Colony' },
      { id: 'TERROR_EEL_ELITE', name: 'Terror Eel' },
    ],
    bosses: [
      { id: 'LAGAVULIN_MATRIARCH_BOSS', name: 'Lagavulin Matriarch' },
      { id: 'SOUL_FYSH_BOSS', name: 'Soul Fysh' },
      { id: 'WATERFALL_GIANT_BOSS', name: 'Waterfall Giant' },
    ],
  },
  {
    id: 'HIVE',
    act: 2,
    weakFights: 2,
    fights: 14,
    events: 28,
    ancients: nameList('Orobas; Pael; Tezcatara'),
    weak: [
      { id: 'BOWLBUGS_WEAK', name: 'Bowlbugs', tags: ['workers'] },
      { id: 'EXOSKELETONS_WEAK', name: 'Exoskeletons', tags: ['exoskeletons'] },
      { id: 'THIEVING_HOPPER_WEAK', name: 'Thieving Hopper' },
      { id: 'TUNNELER_WEAK', name: 'Tunneler' },
    ],
    normal: [
      { id: 'BOWLBUGS_NORMAL', name: 'Bowlbug Swarm', tags: ['workers'] },
      { id: 'CHOMPERS_NORMAL', name: 'An Automaton Pair' },
      { id: 'EXOSKELETONS_NORMAL', name: 'Many Exoskeletons', tags: ['exoskeletons'] },
      { id: 'HUNTER_KILLER_NORMAL', name: 'Hunter Killer' },
      { id: 'LOUSE_PROGENITOR_NORMAL', name: 'Louse Progenitor' },
      { id: 'MYTES_NORMAL', name: 'Mass of Mytes' },
      { id: 'OVICOPTER_NORMAL', name: 'Ovicopter' },
      { id: 'SLUMBERING_BEETLE_NORMAL', name: 'Slumber Party', tags: ['workers'] },
      { id: 'SPINY_TOAD_NORMAL', name: 'Spiny Toad' },
      { id: 'THE_OBSCURA_NORMAL', name: 'The Obscura' },
    ],
    elites: [
      { id: 'DECIMILLIPEDE_ELITE', name: 'The Decimillipede' },
      { id: 'ENTOMANCER_ELITE', name: 'Entomancer' },
      { id: 'INFESTED_PRISMS_ELITE', name: 'Infested Prism' },
    ],
    bosses: [
      { id: 'KAISER_CRAB_BOSS', name: 'Kaiser Crab' },
      { id: 'KNOWLEDGE_DEMON_BOSS', name: 'Knowledge Demon' },
      { id: 'THE_INSATIABLE_BOSS', name: 'The Insatiable' },
    ],
  },
  {
    id: 'GLORY',
    act: 3,
    weakFights: 2,
    fights: 13,
    events: 25,
    ancients: nameList('Nonupeipe; Tanx; Vakuu'),
    weak: [
      { id: 'DEVOTED_SCULPTOR_WEAK', name: 'Devoted Sculptor' },
      { id: 'SCROLLS_OF_BITING_WEAK', name: 'Scrolls of Biting', tags: ['scrolls'] },
      { id: 'TURRET_OPERATOR_WEAK', name: 'Turret Operator' },
    ],
    normal: [
      { id: 'AXEBOTS_NORMAL', name: 'Axebot' },
      { id: 'CONSTRUCT_MENAGERIE_NORMAL', name: 'Construct Menagerie' },
      { id: 'FABRICATOR_NORMAL', name: 'Fabricator' },
      { id: 'FROG_KNIGHT_NORMAL', name: 'Frog Knight' },
      { id: 'GLOBE_HEAD_NORMAL', name: 'A Lone Globe Head' },
      { id: 'OWL_MAGISTRATE_NORMAL', name: 'Owl Magistrate' },
      { id: 'SCROLLS_OF_BITING_NORMAL', name: 'Many Scrolls of Biting', tags: ['scrolls'] },
      { id: 'SLIMED_BERSERKER_NORMAL', name: 'Slimed Berserker' },
      { id: 'THE_LOST_AND_FORGOTTEN_NORMAL', name: 'Lost and Forgotten' },
    ],
    elites: [
      { id: 'KNIGHTS_ELITE', name: 'Knight Gang' },
      { id: 'MECHA_KNIGHT_ELITE', name: 'Mecha Knight' },
      { id: 'SOUL_NEXUS_ELITE', name: 'Soul Nexus' },
    ],
    bosses: [
      { id: 'AEONGLASS_BOSS', name: 'Aeonglass' },
      { id: 'QUEEN_BOSS', name: 'Queen' },
      { id: 'TEST_SUBJECT_BOSS', name: 'Test Subject' },
    ],
  },
];

const NAMES = new Map(
  AREAS.flatMap(({ weak, normal, elites, bosses, ancients }) => [
    ...weak,
    ...normal,
    ...elites,
    ...bosses,
    ...ancients,
    DARV,
  ]).map(({ id, name }) => [id, name]),
);

/** The name on screen of an area's encounter or Ancient. */
export const listedName = (id: string): string | undefined => NAMES.get(id);
