import type { Catalog } from '../input/names.ts';
import type { Card, CardDef } from './card.ts';
import type { Creature } from './creature.ts';
import type { Fight } from './fight.ts';
import type { Attack, Hit } from './harm.ts';
import type { Potion, Relic } from './items.ts';
import type { MarkDef } from './mark.ts';
import type { Monster } from './monster.ts';
import type { OrbDef } from './orbs.ts';
import type { Play } from './play.ts';
import type { Power } from './power.ts';

/** A game's own arithmetic and order of events. */
export interface Rules {
  /** The damage of one attack hit, before block. `hit.amount` is its base. This is the number on an intent. */
  attackDamage(f: Fight, hit: Hit): number;
  cardBlock(f: Fight, base: number, card: Card): number;
  /** Returns every hit that landed. */
  attack(f: Fight, attack: Attack): Hit[];
  /** Damage that is no attack, or HP loss. */
  harm(f: Fight, hits: readonly Hit[]): void;
  /** Whether the player can pay any cost that the card has besides energy. */
  affords?(f: Fight, card: Card): boolean;
  /** Plays a card that has left its pile and is paid for, and sends it to its next. */
  play(f: Fight, play: Play): void;
  /** Plays a card for free on behalf of an effect. */
  autoPlay(f: Fight, play: Play): void;
  /** Resolves whatever is still waiting. */
  settle(f: Fight): void;
  /** From a full draw pile to the player's first choice. */
  startFight(f: Fight): void;
  /** From the start of a later turn, once its counts are reset, to the player's first choice. */
  startTurn(f: Fight): void;
  /** From "End turn" to the player's first choice of the next. */
  endTurn(f: Fight): void;
  /** What a creature's death does to the fight, once its own handlers have run. */
  afterDeath(f: Fight, creature: Creature): void;
  /** Whether winning this fight is sure to end the run. */
  endsRun(f: Fight): boolean;
}

/** Everything that one version of a game brings to a fight. */
export interface Content {
  /** In a game whose versions differ: `v0.111.1`. */
  readonly version?: string;
  readonly rules: Rules;
  readonly cards: Catalog<CardDef>;
  readonly relics: Catalog<Relic>;
  readonly potions: Catalog<Potion>;
  readonly powers: Catalog<Power>;
  readonly monsters: Catalog<Monster>;
  readonly orbs: Catalog<OrbDef>;
  /** Enchantments and afflictions. */
  readonly marks: Catalog<MarkDef>;
}
