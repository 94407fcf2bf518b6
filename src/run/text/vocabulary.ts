import type { Intent } from '../../combat/monster.ts';
import type { CardList, Stat } from './draft.ts';

/** What the text is speaking of. `free` is text with no label. */
export type Topic = CardList | 'enemies' | 'me' | 'relics' | 'potions' | 'orbs' | 'free';

const any = (phrases: string): RegExp => new RegExp(`^(${phrases})$`);

function table<Key extends string>(phrases: Record<Key, string>): (readonly [Key, RegExp])[] {
  return Object.entries<string>(phrases).map(([key, each]) => [key as Key, any(each)]);
}

export const LABELS = table<Exclude<Topic, 'free'>>({
  hand: '(cards )?(my |in |in my )?hand|cards|holding|(i )?drew',
  draw: 'draw( ?pile)?',
  discard: 'discards?( ?pile)?|discarded',
  exhaust: 'exhaust(ed)?( ?pile)?',
  played: '(already |cards )?played( this turn| so far)?',
  deck: '(my )?deck',
  enemies: 'enemy|enemies|monsters?|foes?|vs|versus|against|fighting|facing',
  me: "me|my|i|i'?m|i'?ve|player|you|(my )?powers|buffs|debuffs|stance|status",
  relics: '(my )?relics?( and potions)?|gear',
  potions: '(my )?(potions?|pots?)',
  orbs: '(my )?orbs',
});

export const STAT_WORDS = table<Stat | 'hp'>({
  hp: 'hp|health|life',
  block: 'block|blk|armou?r',
  energy: 'energy|e|mana|nrg',
  turn: 'turn|t|round',
  floor: 'floor',
  ascension: 'ascension|asc|a',
  'orb slots': '(orb )?slots?',
  'cards played': 'cards? played',
  'attacks played': 'attacks? played',
  'skills played': 'skills? played',
  'cards discarded': '(cards? )?discarded',
});

/** These claim the number before them, unless they have their own after. */
export const UNITS = any('hp|health|block|blk|energy|e|mana');

export const HP = any('hp|health');
/** These may follow their number: `14 dmg`. */
export const DAMAGE = any('dmg|damage|atk|incoming|incoming (dmg|damage)');

export const ENEMY_PRONOUN = any("he|he'?s|she|she'?s|his|her|they|they'?re|their|it has");
export const ALL_OF_THEM = any('(both|all)( of them)?');
export const ONE_OF_THEM = any('(the )?(other|another|first|second|third|last|left|middle|right|front|back)');

const ATTACKS = 'attack(s|ing)?|atk|att|hit(s|ting)?|deal(s|ing)|does|doing|dmg|damage|incoming|swinging|taking';
export const ATTACK = any(
  `(${ATTACKS})(( me| you)? for)?|(attack|hit)(s|ting|ing)? me|(gonna|going to|about to|will) (do|deal)`,
);

export const INTENTS = table<Intent | 'none'>({
  none: "(not|isn'?t|no|doesn'?t) attack(ing)?|idle|passive|(doing )?nothing",
  buff: 'buff(s|ing)?',
  debuff: '(strong )?debuff(s|ing)?',
  defend: 'defend(s|ing)?|blocking|blocks',
  sleep: 'sleep(s|ing)?|asleep',
  stun: 'stun(ned)?',
  escape: 'escap(e|es|ing)|flee(s|ing)?|running',
  unknown: 'unknown|\\?',
});

const STARTER_GONE = 'no relics?|no start(er|ing)( relic)?|boss swap(ped)?';
export const NO_STARTER = any(STARTER_GONE);
/** The same, in a list of relics. */
export const NO_RELIC_LISTED = any(`none|nothing|${STARTER_GONE}`);
export const NOTHING = any(`none|nothing|empty|no (cards|potions|orbs?|powers|stance)|neutral|${STARTER_GONE}`);
export const EMPTY_SLOT = any('empty( (orb |potion )?slots?)?|potion slot');

export const FILLER = any(
  "and|an?|the|with|w|has|have|got|is|are|am|at|on|in|of|for|it|it'?s|its|left|also|plus|then|intent|intends|to|will|" +
    'stacks?|orb|stance|each|this turn|please|pls|help|\\?|about to|going to|gonna|currently|now|right now|only|just|' +
    'but|still|remaining|from|who|which|that|there|right|middle|front|back|first|second|third|other|another|both',
);

/** An unknown name ends before one of these. */
export const KEYWORD = any(`and|with|has|vs|enemy|hp|health|block|energy|not|buffing|defending|sleeping|${ATTACKS}`);
