import type { Card, CardDef } from './card.ts';
import type { Content } from './content.ts';
import type { Creature } from './creature.ts';
import type { Decider } from './decider.ts';
import { Effort } from './effort.ts';
import { type Listener, MOMENT_COUNT } from './moments.ts';
import type { Play } from './play.ts';
import type { Held, Power } from './power.ts';
import type { Prize } from './prize.ts';

/** What happened, for explanations. `cause` names the card, relic, power or monster behind it. */
export type TraceEvent = { readonly cause: string } & (
  | { readonly kind: 'harm'; readonly target: Creature; readonly lost: number; readonly blocked: number }
  | { readonly kind: 'block' | 'heal'; readonly target: Creature; readonly amount: number }
  | { readonly kind: 'power'; readonly target: Creature; readonly power: Power; readonly amount: number }
  | { readonly kind: 'death'; readonly target: Creature }
  | { readonly kind: 'draw'; readonly card: Card }
  | { readonly kind: 'prize'; readonly prize: Prize }
);

export interface Circumstances {
  readonly content: Content;
  /** A character's id. */
  readonly character: string;
  readonly ascension: number;
  readonly floor: number;
  readonly room: 'monster' | 'elite' | 'boss';
}

/** What does not change during a fight, and the scratch space of the one action that is being resolved. */
export class Arena implements Circumstances {
  readonly content: Content;
  readonly character: string;
  readonly ascension: number;
  readonly floor: number;
  readonly room: Circumstances['room'];

  /** By moment: whether anything met in this fight has a handler for it. Most moments end at this check. */
  readonly heard: Uint8Array = new Uint8Array(MOMENT_COUNT);
  /** By moment: places in `Fight.relics`, then the watchers of cards and potions. */
  readonly listeners: (number | Held)[][] = Array.from({ length: MOMENT_COUNT }, () => []);
  readonly #relicIds: ReadonlySet<string>;
  readonly #watchers = new Set<Held>();
  readonly #pools = new Map<string, readonly CardDef[]>();

  readonly effort: Effort = new Effort();

  decider!: Decider;
  trace: TraceEvent[] | undefined = undefined;
  cause = '';
  /** The next turn's draw and intents are not rolled, because only this turn is being judged. */
  skims = false;
  readonly queue: (() => void)[] = [];
  /** Cards waiting to be played once the queue is empty. */
  readonly plays: Play[] = [];

  constructor({ content, character, ascension, floor, room }: Circumstances, relics: readonly Held[]) {
    this.content = content;
    this.character = character;
    this.ascension = ascension;
    this.floor = floor;
    this.room = room;
    this.#relicIds = new Set(relics.map((held) => held.power.id));
    relics.forEach((held, slot) => {
      this.hear(held.power);
      for (const moment of held.power.moments) this.listeners[moment]!.push(slot);
    });
  }

  hasRelic(id: string): boolean {
    return this.#relicIds.has(id);
  }

  hear({ moments }: Listener): void {
    for (const moment of moments) this.heard[moment] = 1;
  }

  watch(watcher: Held | undefined): void {
    if (!watcher || this.#watchers.has(watcher)) return;
    this.#watchers.add(watcher);
    this.hear(watcher.power);
    for (const moment of watcher.power.moments) this.listeners[moment]!.push(watcher);
  }

  watchCard({ def, enchantment, affliction }: Card): void {
    this.watch(def.watcher);
    this.watch(enchantment?.def.watcher);
    this.watch(affliction?.def.watcher);
  }

  /** The cards that `fits`, worked out once for each `key`. */
  pool(key: string, fits: (def: CardDef) => boolean): readonly CardDef[] {
    const known = this.#pools.get(key) ?? this.content.cards.entries.filter(fits);
    this.#pools.set(key, known);
    return known;
  }
}
