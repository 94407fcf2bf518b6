import type { Encounter } from '../../../combat/encounter.ts';
import { drawn, either, type LineUp, of, summoning } from '../../../combat/line-up.ts';
import { addEnemy, IDLE, setMove } from '../../../combat/monster.ts';
import { Catalog } from '../../../input/names.ts';
import { encounterName } from '../catalog/encounters.ts';
import { content } from './content.ts';
import { GREMLIN_BAG } from './monsters/gremlins.ts';

const LOUSE = ['FuzzyLouseNormal', 'FuzzyLouseDefensive'];
const WEAK_WILDLIFE = [LOUSE, 'SpikeSlime_M', 'AcidSlime_M'];
const MEDIUM_SLIMES = ['AcidSlime_M', 'SpikeSlime_M'];
const LARGE_SLIMES = ['AcidSlime_L', 'SpikeSlime_L'];
const GREMLINS = GREMLIN_BAG.map(({ id }) => id);
const SHAPES = ['Repulsor', 'Exploder', 'Spiker'];
const SHAPE_BAG = SHAPES.flatMap((shape) => [shape, shape]);

const WORMS = of('JawWorm', 'JawWorm', 'JawWorm');

/** Each starts with one Bellow behind it, and has no set opening. */
const JAW_WORM_HORDE: LineUp = {
  places: WORMS.places,
  lineUp(f) {
    WORMS.lineUp(f);
    for (const worm of f.enemies) {
      worm.monster.moves.find(({ name }) => name === 'Bellow')?.act?.(f, worm, []);
      worm.turns = 1;
    }
  },
};

const WAKING_LAGAVULIN: LineUp = {
  places: [['Lagavulin']],
  lineUp(f) {
    const me = addEnemy(f, content.monsters.get('Lagavulin')!);
    me.block = 0;
    me.powers = [];
    setMove(f, me, me.monster.moves.find(({ name }) => name === 'Siphon Soul') ?? IDLE);
  },
};

type Rooms = Partial<Record<Encounter['room'] | 'event', Readonly<Record<string, LineUp>>>>;

const ACTS: readonly Rooms[] = [
  {
    monster: {
      Cultist: of('Cultist'),
      'Jaw Worm': of('JawWorm'),
      Looter: of('Looter'),
      'Blue Slaver': of('SlaverBlue'),
      'Red Slaver': of('SlaverRed'),
      '2 Louse': of(LOUSE, LOUSE),
      '3 Louse': of(LOUSE, LOUSE, LOUSE),
      'Small Slimes': either(of('SpikeSlime_S', 'AcidSlime_M'), of('AcidSlime_S', 'SpikeSlime_M')),
      'Large Slime': summoning(of(LARGE_SLIMES), ...MEDIUM_SLIMES),
      'Lots of Slimes': drawn(5, ['SpikeSlime_S', 'SpikeSlime_S', 'SpikeSlime_S', 'AcidSlime_S', 'AcidSlime_S']),
      'Gremlin Gang': drawn(4, GREMLINS),
      'Exordium Thugs': of(WEAK_WILDLIFE, ['Cultist', 'Looter', ['SlaverBlue', 'SlaverRed']]),
      'Exordium Wildlife': of(['FungiBeast', 'JawWorm'], WEAK_WILDLIFE),
      '2 Fungi Beasts': of('FungiBeast', 'FungiBeast'),
    },
    elite: {
      'Gremlin Nob': of('GremlinNob'),
      Lagavulin: of('Lagavulin'),
      '3 Sentries': of('Sentry', 'Sentry', 'Sentry'),
    },
    boss: {
      'The Guardian': of('TheGuardian'),
      Hexaghost: of('Hexaghost'),
      'Slime Boss': summoning(of('SlimeBoss'), ...LARGE_SLIMES, ...MEDIUM_SLIMES),
    },
    event: { 'The Mushroom Lair': of('FungiBeast', 'FungiBeast', 'FungiBeast'), 'Lagavulin Event': WAKING_LAGAVULIN },
  },
  {
    monster: {
      'Spheric Guardian': of('SphericGuardian'),
      Chosen: of('Chosen'),
      'Shell Parasite': of('Shelled Parasite'),
      Snecko: of('Snecko'),
      'Snake Plant': of('SnakePlant'),
      '3 Byrds': of('Byrd', 'Byrd', 'Byrd'),
      '3 Cultists': of('Cultist', 'Cultist', 'Cultist'),
      'Cultist and Chosen': of('Cultist', 'Chosen'),
      'Centurion and Healer': of('Centurion', 'Healer'),
      'Shelled Parasite and Fungi': of('Shelled Parasite', 'FungiBeast'),
      '2 Thieves': of('Looter', 'Mugger'),
      'Chosen and Byrds': of('Byrd', 'Chosen'),
      'Sentry and Sphere': of('Sentry', 'SphericGuardian'),
    },
    elite: {
      'Book of Stabbing': of('BookOfStabbing'),
      'Gremlin Leader': summoning(of(GREMLINS, GREMLINS, 'GremlinLeader'), ...GREMLINS),
      Slavers: of('SlaverBlue', 'SlaverBoss', 'SlaverRed'),
    },
    boss: {
      Automaton: summoning(of('BronzeAutomaton'), 'BronzeOrb'),
      Collector: summoning(of('TheCollector'), 'TorchHead'),
      Champ: of('Champ'),
    },
    event: {
      'Masked Bandits': of('BanditChild', 'BanditLeader', 'BanditBear'),
      'Colosseum Slavers': of('SlaverBlue', 'SlaverRed'),
      'Colosseum Nobs': of('SlaverBoss', 'GremlinNob'),
    },
  },
  {
    monster: {
      'Orb Walker': of('Orb Walker'),
      'Spire Growth': of('Serpent'),
      Transient: of('Transient'),
      Maw: of('Maw'),
      'Writhing Mass': of('WrithingMass'),
      '3 Darklings': of('Darkling', 'Darkling', 'Darkling'),
      '3 Shapes': drawn(3, SHAPE_BAG),
      '4 Shapes': drawn(4, SHAPE_BAG),
      'Sphere and 2 Shapes': of(SHAPES, SHAPES, 'SphericGuardian'),
      'Jaw Worm Horde': JAW_WORM_HORDE,
    },
    elite: {
      'Giant Head': of('GiantHead'),
      Nemesis: of('Nemesis'),
      Reptomancer: summoning(of('Dagger', 'Reptomancer', 'Dagger'), 'Dagger'),
    },
    boss: {
      'Time Eater': of('TimeEater'),
      'Awakened One': of('Cultist', 'Cultist', 'AwakenedOne'),
      'Donu and Deca': of('Deca', 'Donu'),
    },
    event: {
      '2 Orb Walkers': of('Orb Walker', 'Orb Walker'),
      'Mind Bloom Boss Battle': of(['TheGuardian', 'Hexaghost', 'SlimeBoss']),
    },
  },
  { elite: { 'Shield and Spear': of('SpireShield', 'SpireSpear') }, boss: { 'The Heart': of('CorruptHeart') } },
];

const NICKNAMES = {
  nob: 'Gremlin Nob',
  laga: 'Lagavulin',
  sentries: '3 Sentries',
  guardian: 'The Guardian',
  hexa: 'Hexaghost',
  slimbo: 'Slime Boss',
  byrds: '3 Byrds',
  book: 'Book of Stabbing',
  leader: 'Gremlin Leader',
  taskmaster: 'Slavers',
  darklings: '3 Darklings',
  repto: 'Reptomancer',
  head: 'Giant Head',
  donu: 'Donu and Deca',
  deca: 'Donu and Deca',
  'donu deca': 'Donu and Deca',
  'spear and shield': 'Shield and Spear',
  heart: 'The Heart',
};

export const LINE_UPS: Catalog<Encounter> = new Catalog(
  'encounter',
  ACTS.flatMap(({ event = {}, ...rooms }, act) =>
    [...Object.entries(rooms), ['monster', event] as const].flatMap(([room, fights]) =>
      Object.entries(fights).map(([id, lineUp]) => ({
        id,
        name: encounterName(id),
        act: act + 1,
        room: room as Encounter['room'],
        event: fights === event,
        ...lineUp,
      })),
    ),
  ),
  NICKNAMES,
);
