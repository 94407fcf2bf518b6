import { canUsePotion, END_TURN, perform } from '../../src/combat/actions.ts';
import type { TraceEvent } from '../../src/combat/arena.ts';
import type { Card, Pile } from '../../src/combat/card.ts';
import type { Content } from '../../src/combat/content.ts';
import { type Creature, Enemy } from '../../src/combat/creature.ts';
import type { Decider } from '../../src/combat/decider.ts';
import type { Fight } from '../../src/combat/fight.ts';
import { marked } from '../../src/combat/mark.ts';
import { IDLE, setMove, UNNAMED } from '../../src/combat/monster.ts';
import { canPlay } from '../../src/combat/play.ts';
import { Held } from '../../src/combat/power.ts';
import { type FightSetup, makeFight } from '../../src/combat/setup.ts';
import type { Catalog, Named } from '../../src/input/names.ts';

type Amounts = Record<string, number>;

export interface EnemySpec {
  /** A monster's id or name. It gets exactly the `powers` given. */
  monster?: string;
  move?: string;
  hp?: number;
  maxHp?: number;
  block?: number;
  powers?: Amounts;
  /** Base damage. */
  attack?: number;
  hits?: number;
}

type Plain = 'character' | 'ascension' | 'floor' | 'room' | 'hp' | 'maxHp' | 'block' | 'energy' | 'turn' | 'orbSlots';

/** Cards are names or ids, with `+` for an upgrade and `(Sharp 2)` for a mark. A relic may have its counter after it: `Pen Nib 9`. */
export interface SceneSpec extends Partial<Pick<FightSetup, Plain>>, Partial<Record<Pile | 'played', string[]>> {
  /** Known cards on top of `draw`, the next draw first. */
  top?: string[];
  powers?: Amounts;
  relics?: string[];
  potions?: (string | undefined)[];
  orbs?: string[];
  enemies?: EnemySpec[];
}

export interface Answers {
  target?: number;
  /** The cards to pick, in the order asked. Left out, the fewest allowed are taken from the left. */
  picks?: string[];
  /** Each roll's result: a place among its options, or the name of one. The rest take the first. */
  rolls?: (number | string)[];
}

/** A small fight for a test: 50/80 HP, 3 energy, and one idle enemy of 100 HP unless told otherwise. */
export class Scene {
  readonly f: Fight;
  readonly trace: TraceEvent[] = [];
  readonly #content: Content;
  readonly #character: string;

  constructor(content: Content, spec: SceneSpec = {}) {
    this.#content = content;
    this.#character = spec.character ?? 'IRONCLAD';
    const cards = (names: string[] = []) => names.map((name) => this.card(name));
    const enemies = spec.enemies ?? [{}];
    this.f = makeFight({
      content,
      ascension: 0,
      floor: 1,
      room: 'monster',
      hp: 50,
      maxHp: 80,
      energy: 3,
      ...spec,
      character: this.#character,
      powers: this.#powers(spec.powers),
      relics: spec.relics?.map((text) => {
        const [, name = text, counter] =
          content.relics.exact(text).length > 0 ? [] : (/^(.*) (-?\d+)$/.exec(text) ?? []);
        return {
          relic: this.#find(content.relics, name),
          counter: counter === undefined ? undefined : Number(counter),
        };
      }),
      potions: spec.potions?.map((name) => (name ? this.#find(content.potions, name) : undefined)),
      orbs: spec.orbs?.map((text) => {
        const [name = '', charge] = text.split(' ');
        const def = this.#find(content.orbs, name);
        return { def, charge: Number(charge ?? def.charge ?? 0) };
      }),
      hand: cards(spec.hand),
      draw: cards(spec.draw),
      discard: cards(spec.discard),
      exhaust: cards(spec.exhaust),
      played: cards(spec.played),
      enemies: enemies.map(({ monster, hp = 100, maxHp = Math.max(hp, 100), block = 0, powers }) => {
        const enemy = new Enemy(monster ? this.#find(content.monsters, monster) : UNNAMED, IDLE, hp, maxHp);
        return Object.assign(enemy, { block, powers: this.#powers(powers) });
      }),
    });
    const top = cards(spec.top).reverse();
    for (const card of top) this.f.arena.watchCard(card);
    this.f.draw = [...this.f.draw, ...top];
    this.f.knownTop = top.length;
    enemies.forEach((given, place) => {
      this.#aim(this.enemy(place), given);
    });
  }

  #aim(enemy: Enemy, { move, attack, hits = 1 }: EnemySpec) {
    const named = enemy.monster.moves.find(({ name }) => name === move);
    if (move && !named) throw new Error(`${enemy.monster.name} has no move ${move}.`);
    if (named) setMove(this.f, enemy, named);
    if (attack !== undefined) Object.assign(enemy, { move: named ?? UNNAMED.moves[0], damage: attack, hits });
  }

  #find<T extends Named & { owner?: string }>(catalog: Catalog<T>, name: string) {
    const matches = catalog.exact(name);
    const found = catalog.get(name) ?? matches.find(({ owner }) => owner === this.#character) ?? matches[0];
    if (!found) throw catalog.unknown(name);
    return found;
  }

  #powers(amounts: Amounts = {}) {
    return Object.entries(amounts).map(([name, amount]) => new Held(this.#find(this.#content.powers, name), amount));
  }

  card(text: string): Card {
    const [, name = text, plus, mark, amount = 1] = /^(.*?)(\+\d*)?(?: \((\D+?)(?: (\d+))?\))?$/.exec(text) ?? [];
    const card = this.#find(this.#content.cards, name).card(plus ? Number(plus.slice(1) || 1) : 0);
    return mark ? marked(card, this.#find(this.#content.marks, mark), Number(amount)) : card;
  }

  #same(text: string) {
    const { def, upgrades } = this.card(text);
    return (card: Card) => card.def.name === def.name && card.upgrades === upgrades;
  }

  #decider({ picks, rolls = [] }: Answers): Decider {
    const [picksLeft, rollsLeft] = [[...(picks ?? [])], [...rolls]];
    return {
      roll(_, options) {
        const wanted = rollsLeft.shift() ?? 0;
        const place =
          typeof wanted === 'number' ? wanted : options.findIndex((option) => (option as Named).name === wanted);
        if (options[place] === undefined) throw new Error(`The roll cannot give ${wanted}.`);
        return place;
      },
      pick: ({ cards, least, most }) => {
        if (!picks) return cards.slice(0, least);
        const left = [...cards];
        return picksLeft.splice(0, most).map((name) => {
          if (!left.some(this.#same(name))) throw new Error(`${name} is not on offer.`);
          return left.splice(left.findIndex(this.#same(name)), 1)[0]!;
        });
      },
    };
  }

  /** The decider and trace, for calling `prepare` before an effect of the test's own. */
  resolution(answers: Answers = {}) {
    return { decider: this.#decider(answers), trace: this.trace };
  }

  canPlay(name: string) {
    const card = this.f.hand.find(this.#same(name));
    if (!card) throw new Error(`${name} is not in the hand.`);
    return !this.f.turnOver && canPlay(this.f, card);
  }

  play(name: string, answers: Answers = {}) {
    if (!this.canPlay(name)) throw new Error(`${name} cannot be played.`);
    const place = this.f.hand.findIndex(this.#same(name));
    const target = this.f.hand[place]!.face.aim === 'enemy' ? (answers.target ?? 0) : -1;
    perform(this.f, { kind: 'card', place, target }, this.resolution(answers));
    return this;
  }

  use(name: string, answers: Answers = {}) {
    const potion = this.#find(this.#content.potions, name);
    const place = this.f.potions.indexOf(potion);
    if (!canUsePotion(this.f, place)) throw new Error(`${name} cannot be used.`);
    perform(
      this.f,
      { kind: 'potion', place, target: potion.spec.aimed ? (answers.target ?? 0) : -1 },
      this.resolution(answers),
    );
    return this;
  }

  /** Ends the turn, and plays on through the next turn's draw. */
  end(answers: Answers = {}) {
    perform(this.f, END_TURN, this.resolution(answers));
    return this;
  }

  enemy(place = 0) {
    return this.f.enemies[place]!;
  }

  /** Everything that a test is likely to check, for `toMatchObject`. Piles are sorted by name. */
  get now() {
    const { f } = this;
    const side = ({ hp, maxHp, block, powers }: Creature) => ({
      hp,
      maxHp,
      block,
      powers: Object.fromEntries(powers.map(({ power, amount }) => [power.name, amount])),
    });
    const names = (pile: Pile) => f[pile].map(({ name }) => name).sort();
    const enemies = f.enemies.map((enemy) => ({ ...side(enemy), alive: enemy.alive, move: enemy.move.name }));
    return {
      ...side(f.player),
      energy: f.energy,
      hand: names('hand'),
      draw: names('draw'),
      discard: names('discard'),
      exhaust: names('exhaust'),
      orbs: f.orbs.map(({ def, charge }) => (def.charge === undefined ? def.name : `${def.name} ${charge}`)),
      orbSlots: f.orbSlots,
      potions: f.potions.map((potion) => potion?.name),
      counters: Object.fromEntries(f.relics.map(({ power, amount }) => [power.name, amount])),
      enemy: enemies[0]!,
      enemies,
      /** Enemy HP removed since the scene began. */
      dealt: f.damageDealt,
      result: f.result,
    };
  }
}
