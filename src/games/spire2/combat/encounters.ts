// The line-ups under every name that players give them. The names on screen are seldom used, and never shown in a fight.
import type { Encounter } from '../../../combat/encounter.ts';
import { Catalog, nameKey } from '../../../input/names.ts';
import { STABLE } from './content.ts';
import { LINE_UPS } from './line-ups.ts';

const DUMMIES = [1, 2, 3].map((level) => `BATTLEWORN_DUMMY_EVENT_V${level}_ENCOUNTER`);

const NICKNAMES: Readonly<Record<string, string>> = {
  FUZZY_WURM_CRAWLER_WEAK: 'wurm, fuzzy wurm',
  NIBBITS_WEAK: 'nibbit',
  NIBBITS_NORMAL: 'nibbits, 2 nibbits, two nibbits',
  SHRINKER_BEETLE_WEAK: 'shrinker',
  SLIMES_WEAK: '3 slimes',
  SLIMES_NORMAL: '4 slimes',
  CUBEX_CONSTRUCT_NORMAL: 'cubex',
  RUBY_RAIDERS_NORMAL: 'raiders',
  SLITHERING_STRANGLER_NORMAL: 'strangler',
  SNAPPING_JAXFRUIT_NORMAL: 'jaxfruit',
  VINE_SHAMBLER_NORMAL: 'shambler',
  BYGONE_EFFIGY_ELITE: 'effigy',
  PHROG_PARASITE_ELITE: 'phrog',
  CEREMONIAL_BEAST_BOSS: 'beast',
  CORPSE_SLUGS_WEAK: 'slugs, 2 slugs, 2 corpse slugs',
  CORPSE_SLUGS_NORMAL: '3 slugs, 3 corpse slugs',
  CULTISTS_NORMAL: 'cultist, 2 cultists',
  GREMLIN_MERC_NORMAL: 'merc',
  HAUNTED_SHIP_NORMAL: 'ship',
  SEWER_CLAM_NORMAL: 'clam',
  TWO_TAILED_RATS_NORMAL: 'rats',
  PHANTASMAL_GARDENERS_ELITE: 'gardeners',
  SKULKING_COLONY_ELITE: 'colony',
  TERROR_EEL_ELITE: 'eel',
  LAGAVULIN_MATRIARCH_BOSS: 'matriarch, lagavulin, laga',
  SOUL_FYSH_BOSS: 'fysh',
  WATERFALL_GIANT_BOSS: 'waterfall, giant',
  EXOSKELETONS_WEAK: '3 exoskeletons',
  EXOSKELETONS_NORMAL: '4 exoskeletons',
  THIEVING_HOPPER_WEAK: 'hopper',
  LOUSE_PROGENITOR_NORMAL: 'progenitor, louse',
  SPINY_TOAD_NORMAL: 'toad',
  DECIMILLIPEDE_ELITE: 'millipede, deci',
  INFESTED_PRISMS_ELITE: 'prism',
  KNOWLEDGE_DEMON_BOSS: 'demon',
  DEVOTED_SCULPTOR_WEAK: 'sculptor',
  SCROLLS_OF_BITING_WEAK: 'scrolls, 3 scrolls',
  SCROLLS_OF_BITING_NORMAL: '4 scrolls',
  OWL_MAGISTRATE_NORMAL: 'owl',
  SLIMED_BERSERKER_NORMAL: 'berserker',
  KNIGHTS_ELITE: '3 knights',
  MECHA_KNIGHT_ELITE: 'mecha',
  SOUL_NEXUS_ELITE: 'nexus',
  QUEEN_BOSS: 'the queen',
};

const DUMMY_CAVEAT = 'The dummy leaves after three turns. That counts as a win here, though it forfeits the prize.';
const CAVEATS: Readonly<Record<string, string>> = {
  THIEVING_HOPPER_WEAK: 'It counts as a win even if the Hopper gets away with your card.',
  THE_ARCHITECT_EVENT_ENCOUNTER: 'The Architect is the closing scene, and no real fight.',
};

const ENTRIES = LINE_UPS.entries.map((encounter): Encounter => {
  if (!DUMMIES.includes(encounter.id)) return { ...encounter, caveat: CAVEATS[encounter.id] };
  // All three have one name on screen.
  return { ...encounter, name: `${encounter.name} ${DUMMIES.indexOf(encounter.id) + 1}`, caveat: DUMMY_CAVEAT };
});

type Alias = readonly [name: string, id: string];
type Names = (encounter: Encounter) => readonly string[];

const monsterNames = (ids: readonly string[]): string[] => ids.map((id) => STABLE.monsters.nameOf(id));

/** A name means what the first of these gives it, so Cubex Construct is not the Construct Menagerie. */
const WAYS_TO_NAME: readonly Names[] = [
  ({ name }) => [name],
  ({ id }) => NICKNAMES[id]?.split(', ') ?? [],
  ({ id }) => Object.keys(LINE_UPS.nicknames).filter((nickname) => LINE_UPS.nicknames[nickname] === id),
  ({ name }) => [name.replace(/^(The|An?) /, '')],
  ({ id }) => [id.replace(/_(WEAK|NORMAL|ELITE|BOSS|EVENT.*)$/, '')],
  ({ places, event }) => (!event && new Set(places.flat()).size === 1 ? monsterNames(places[0]!) : []),
  ({ places, summons = [] }) => monsterNames([...places.flat(), ...summons]),
  ({ id }) => (DUMMIES.includes(id) ? [`dummy ${DUMMIES.indexOf(id) + 1}`] : []),
  ({ id }) => [`ENCOUNTER.${id}`, ...(DUMMIES.includes(id) ? ['dummy', 'BATTLEWORN_DUMMY_EVENT_ENCOUNTER'] : [])],
];

function aliases(): Record<string, string[]> {
  const known: Record<string, string[]> = {};
  for (const namesOf of WAYS_TO_NAME) {
    const all = ENTRIES.flatMap((encounter) => namesOf(encounter).map((name): Alias => [nameKey(name), encounter.id]));
    const fresh = all.filter(([key]) => !known[key]);
    for (const [key, id] of fresh) known[key] = [...(known[key] ?? []), id];
  }
  return known;
}

export const ENCOUNTERS: Catalog<Encounter> = new Catalog('encounter', ENTRIES, aliases());
