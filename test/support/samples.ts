import { maskedSave, spire1Save } from './spire1-save.ts';
import { spire2Save } from './spire2-save.ts';

export interface Sample {
  readonly name: string;
  readonly command: string;
  /** The option that takes the text when it is pasted. */
  readonly option?: string;
  readonly text: string;
  readonly options?: Record<string, string>;
  /** A program wrote it, so its letter case is fixed. */
  readonly exact?: boolean;
}

const pretty = (json: unknown) => JSON.stringify(json, null, 2);
const worm = { id: 'JawWorm', current_hp: 40, max_hp: 44, intent: 'ATTACK', move_id: 1, move_hits: 1 };
const spire1Dump = {
  class: 'IRONCLAD',
  ascension_level: 0,
  screen_type: 'NONE',
  relics: [{ id: 'Pen Nib', counter: 9 }],
  combat_state: {
    hand: [{ id: 'Bash', upgrades: 1, cost: 2 }],
    draw_pile: [{ id: 'Defend_R' }],
    player: { current_hp: 50, max_hp: 80, energy: 3, powers: [{ id: 'Strength', amount: 2 }] },
    monsters: [{ ...worm, move_base_damage: 11, move_adjusted_damage: 11 }],
  },
};
const nibbit = { entity_id: 'NIBBIT_0', hp: 40, max_hp: 44, block: 0, intents: [{ type: 'Attack', label: '8' }] };
const spire2Dump = {
  state_type: 'monster',
  battle: { round: 1, enemies: [nibbit] },
  player: { character: 'The Ironclad', hp: 40, max_hp: 80, block: 0, energy: 3, hand: [{ id: 'BASH' }] },
};

const map = { command: 'route', option: 'map' };
const turn = { command: 'turn', option: 'state', options: { goal: 'safe' } };
const fight = { command: 'fight', options: { encounter: 'Cultist', method: 'greedy', tries: '2' } };

/** One small input of every format that is read. */
export const SAMPLES: readonly Sample[] = [
  { ...map, name: 'paths', text: 'M ? M $ R E\nM M ? E R E\n' },
  { ...map, name: 'a one-line act', text: 'M12 M2 / ? E / R R\n' },
  {
    ...map,
    name: 'a drawing',
    text: '2         R        R\n          |      /\n1         ?     E\n            \\ / |\n0            M  M\n',
  },
  { ...map, name: 'a level graph', text: '1 -- 2 5\n1 -- 3 2\n3 -> 2 1\n', options: { from: '1', to: '2' } },
  { ...map, name: 'a Spire 1 save', text: spire1Save().replaceAll(',"', ',\n"'), exact: true },
  { ...map, name: 'a masked Spire 1 save', text: maskedSave(spire1Save()), exact: true },
  { ...map, name: 'a Spire 2 save', text: spire2Save().text, exact: true },
  { command: 'neow', name: 'a save at Neow', text: spire1Save().replaceAll(',"', ',\n"'), exact: true },
  {
    ...turn,
    name: 'a position',
    text: 'hand: Bash+, Strike x2, Defend\nme: 50/80 hp, Strength 2\nenemies: Jaw Worm 40/44, attack 11\n',
  },
  { ...turn, name: 'a Spire 1 dump', text: pretty(spire1Dump), exact: true },
  { ...turn, name: 'a Spire 2 dump', text: pretty(spire2Dump), exact: true },
  { ...fight, name: 'a deck', option: 'deck', text: 'Strike x5\nDefend x4\nBash+\nShrug It Off\n' },
  { ...fight, name: 'a save to fight with', text: spire1Save().replaceAll(',"', ',\n"'), exact: true },
];

export const WISH: Sample = {
  name: 'a wish',
  command: 'seeds',
  option: 'want',
  text: "Underdocks\nNeow's Bones or Lava Rock\na path with 2 elites\n",
  options: { start: 'WHALE', count: '1' },
};
