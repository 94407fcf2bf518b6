// Plays a fight from its first turn to its last. The dice stay here: a player is shown only the state, in which neither
// the draw order nor any later roll exists yet.
import { type Action, END_TURN, perform, type Resolution } from '../combat/actions.ts';
import type { Card } from '../combat/card.ts';
import type { CardPick, Decider } from '../combat/decider.ts';
import { dice } from '../combat/dice.ts';
import { begin, type Encounter } from '../combat/encounter.ts';
import type { Fight } from '../combat/fight.ts';
import { mix } from '../combat/hash.ts';
import { type FightSetup, makeFight } from '../combat/setup.ts';
import { plainPick } from './greedy.ts';
import type { Decision } from './outcomes.ts';

export interface Player {
  /** `surprised`: something was rolled or picked since it last chose, or this is a new turn. */
  next(f: Fight, step: number, surprised: boolean): Action;
  /** The pick that `action` has come to after `script`. Left out, picks follow a rule of thumb. */
  pick?(f: Fight, action: Action, script: readonly Decision[]): readonly Card[];
}

/** A fight that neither side has ended by then is left unfinished. */
export const MOST_TURNS = 60;
/** Plays in one turn, which a loop could make endless. */
const MOST_STEPS = 120;

export class SelfPlay {
  f: Fight;
  readonly #seed: number;
  #dice: ReadonlyMap<string, Decider['roll']> = new Map();

  /** `setup` has the whole deck as its draw pile. */
  constructor(setup: FightSetup, encounter: Encounter, seed: number) {
    this.#seed = seed;
    this.f = makeFight(setup);
    this.#newDice(0);
    begin(this.f, encounter, this.#plainly());
  }

  /** Each kind of roll has its own dice each turn, so that two players of one seed meet much the same luck. */
  #newDice(turn: number): void {
    this.#dice = new Map(
      ['draw', 'move', 'rest'].map((kind, place) => [kind, dice(mix(mix(this.#seed, turn), place))]),
    );
  }

  #roll: Decider['roll'] = (kind, options, weights) =>
    (this.#dice.get(kind) ?? this.#dice.get('rest')!)(kind, options, weights);

  #plainly(): Resolution {
    return { decider: { roll: this.#roll, pick: plainPick } };
  }

  /** Runs the action up to its first open pick, asks the player, and runs it again. Returns whether anything was open. */
  #act(player: Player, action: Action): boolean {
    for (const script: Decision[] = []; ; ) {
      let [answered, open] = [0, false];
      const decider: Decider = {
        roll: (kind, options, weights) => {
          if (open) return 0;
          script[answered] ??= this.#roll(kind, options, weights);
          return script[answered++] as number;
        },
        pick: (pick: CardPick) => {
          if (!player.pick) script[answered] ??= plainPick(pick);
          open ||= answered === script.length;
          return open ? plainPick(pick) : (script[answered++] as readonly Card[]);
        },
      };
      const after = this.f.copy();
      perform(after, action, { decider });
      if (!open) {
        this.f = after;
        return script.length > 0;
      }
      script.push(player.pick!(this.f, action, script));
    }
  }

  /** Plays the player's cards, up to the end of the turn. */
  playCards(player: Player): void {
    for (let step = 0, surprised = true; !this.f.result && !this.f.turnOver && step < MOST_STEPS; step++) {
      const action = player.next(this.f, step, surprised);
      if (action.kind === 'end') return;
      surprised = this.#act(player, action);
    }
  }

  endTurn(): void {
    if (this.f.result) return;
    this.f = this.f.copy();
    this.#newDice(this.f.turn);
    perform(this.f, END_TURN, this.#plainly());
  }
}

export interface FightResult {
  readonly won: boolean;
  /** Neither won nor lost at the turn limit. Its HP is what had been lost by then. */
  readonly unfinished?: boolean;
  /** Net of healing in the fight. A death costs all the HP brought in. */
  readonly hpLost: number;
  /** Before any healing. A death costs whatever HP was left. */
  readonly damage: number;
  readonly turns: number;
}

export function playFight(setup: FightSetup, encounter: Encounter, player: Player, seed: number): FightResult {
  const game = new SelfPlay(setup, encounter, seed);
  while (!game.f.result && game.f.turn <= MOST_TURNS) {
    game.playCards(player);
    game.endTurn();
  }
  const { result, player: me, turn, damageTaken } = game.f;
  const hpLeft = result === 'lost' ? 0 : me.hp;
  return {
    won: result === 'won',
    unfinished: result === undefined,
    hpLost: setup.hp - hpLeft,
    damage: damageTaken + me.hp - hpLeft,
    turns: Math.min(turn, MOST_TURNS),
  };
}
