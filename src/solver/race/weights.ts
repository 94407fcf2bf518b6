// The numbers of the race and of the rollouts' player. `npm run fit:turn` rewrites them, and alone changes them.
export const WEIGHTS = {
  /** A turn's damage: on floor 0, for each floor after, and for each point printed on an average hand. */
  damage: 7.3,
  damagePerFloor: 0.343,
  deckDamage: 0.627,
  /** How much faster than that a fight goes, once powers are in play. */
  quickening: 0.847,
  /** A turn's attack hits, on floor 0 and for each floor after, and its blocking cards. */
  hits: 2.72,
  hitsPerFloor: 0.0152,
  blocks: 0.851,
  /** An energy and a card, as shares of a turn's damage. */
  energy: 0.221,
  card: 0.0883,
  /** What a point of damage from a power counts for: the player's, and an enemy's. */
  powerDamage: 1.49,
  enemyDamage: 4.03,
  /** An enemy's turn, from the mean damage and hits of its moves, and what its other moves cost. */
  threat: 4.65,
  threatHits: 1.56,
  nuisance: 2.82,
  minion: 0.811,
  /** The share of the enemies' later damage that is not blocked, or is blocked in place of attacking. */
  exposure: 0.272,
  /** The share of a turn that even a dying enemy is expected to attack for. */
  lingering: 0.19,
  /** The share of block from powers that meets an attack, and what block kept into the next turn counts for. */
  blockUsed: 1.12,
  keptBlock: 0.528,
  /** To a rollout's player, in HP: an energy still to spend, a card still to play, a point of damage on each hit. */
  unspent: 4.12,
  unplayed: 4.08,
  harder: 1.26,
};

export type Weights = Readonly<typeof WEIGHTS>;
