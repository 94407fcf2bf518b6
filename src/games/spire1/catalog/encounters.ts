/** Encounter ids with their weights. The order decides which one a roll lands on. */
export type EncounterPool = readonly (readonly [id: string, weight: number])[];

export interface ActEncounters {
  readonly weakFights: number;
  readonly weak: EncounterPool;
  readonly strong: EncounterPool;
  readonly elites: EncounterPool;
  /** The strong fights that cannot come straight after this weak one. */
  readonly neverAfter: Readonly<Record<string, readonly string[]>>;
  readonly bosses: readonly string[];
}

const weighted = (weights: Readonly<Record<string, number>>): EncounterPool => Object.entries(weights);
const even = (...ids: string[]): EncounterPool => ids.map((id) => [id, 1]);

/** Acts 1 to 3. */
export const ENCOUNTERS: readonly ActEncounters[] = [
  {
    weakFights: 3,
    weak: even('Cultist', 'Jaw Worm', '2 Louse', 'Small Slimes'),
    strong: weighted({
      'Gremlin Gang': 1,
      'Lots of Slimes': 1,
      'Red Slaver': 1,
      'Exordium Thugs': 1.5,
      'Exordium Wildlife': 1.5,
      'Blue Slaver': 2,
      Looter: 2,
      'Large Slime': 2,
      '3 Louse': 2,
      '2 Fungi Beasts': 2,
    }),
    elites: even('Gremlin Nob', 'Lagavulin', '3 Sentries'),
    neverAfter: { '2 Louse': ['3 Louse'], 'Small Slimes': ['Large Slime', 'Lots of Slimes'] },
    bosses: ['The Guardian', 'Hexaghost', 'Slime Boss'],
  },
  {
    weakFights: 2,
    weak: even('Spheric Guardian', 'Chosen', 'Shell Parasite', '3 Byrds', '2 Thieves'),
    strong: weighted({
      'Chosen and Byrds': 2,
      'Sentry and Sphere': 2,
      'Cultist and Chosen': 3,
      '3 Cultists': 3,
      'Shelled Parasite and Fungi': 3,
      Snecko: 4,
      'Snake Plant': 6,
      'Centurion and Healer': 6,
    }),
    elites: even('Gremlin Leader', 'Slavers', 'Book of Stabbing'),
    neverAfter: {
      'Spheric Guardian': ['Sentry and Sphere'],
      '3 Byrds': ['Chosen and Byrds'],
      Chosen: ['Chosen and Byrds', 'Cultist and Chosen'],
    },
    bosses: ['Automaton', 'Collector', 'Champ'],
  },
  {
    weakFights: 2,
    weak: even('3 Darklings', 'Orb Walker', '3 Shapes'),
    strong: even(
      'Spire Growth',
      'Transient',
      '4 Shapes',
      'Maw',
      'Sphere and 2 Shapes',
      'Jaw Worm Horde',
      '3 Darklings',
      'Writhing Mass',
    ),
    elites: even('Giant Head', 'Nemesis', 'Reptomancer'),
    neverAfter: { '3 Darklings': ['3 Darklings'], '3 Shapes': ['4 Shapes'] },
    bosses: ['Awakened One', 'Time Eater', 'Donu and Deca'],
  },
];

const DISPLAY_NAMES = new Map([
  ['2 Louse', '2 Louses'],
  ['3 Louse', '3 Louses'],
  ['Shell Parasite', 'Shelled Parasite'],
  ['Centurion and Healer', 'Centurion and Mystic'],
  ['Maw', 'The Maw'],
  ['Automaton', 'Bronze Automaton'],
  ['Collector', 'The Collector'],
  ['Champ', 'The Champ'],
  ['The Heart', 'Corrupt Heart'],
]);

export function encounterName(id: string): string {
  return DISPLAY_NAMES.get(id) ?? id;
}
