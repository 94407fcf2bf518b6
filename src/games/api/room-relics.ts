/** What relics do to the worth of rooms. HP and gold are amounts, and the rest are factors or switches. */
export interface RoomRelic {
  readonly fightHeal?: number;
  readonly bossHeal?: number;
  readonly restHeal?: number;
  /** On entering a rest site, for each five cards in the deck. */
  readonly fireHeal?: number;
  readonly shopHeal?: number;
  readonly unknownHeal?: number;
  readonly unknownGold?: number;
  readonly floorGold?: number;
  readonly eliteRelics?: number;
  readonly prices?: number;
  readonly fightGold?: number;
  readonly eliteDamage?: number;
  readonly noRest?: boolean;
  readonly noUpgrade?: boolean;
  readonly restAndUpgrade?: boolean;
  readonly noHealing?: boolean;
  readonly noGold?: boolean;
  readonly noUnknownFights?: boolean;
  /** Every so many `?` rooms, one is a chest. */
  readonly chestEvery?: number;
  /** Fights that cost nothing, unless the relic's counter says how many are left. */
  readonly freeFights?: number;
}

/** By the relic's id. */
export type RoomRelics = Readonly<Record<string, RoomRelic>>;
