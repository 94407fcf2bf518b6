// A question's fights as the fitted model sees them. Nothing is played.
import type { Encounter } from '../combat/encounter.ts';
import { assume } from '../forecast/assume.ts';
import { damageAtShare } from '../forecast/fight-cost.ts';
import type { Forecaster } from '../forecast/forecaster.ts';
import { combined } from '../run/room-relics.ts';
import type { Skill } from '../run/skill.ts';
import type { Matchups } from './read.ts';

export interface ForecastFight {
  readonly encounter: Encounter;
  readonly win: number;
  /** The mean, before any healing. */
  readonly damage: number;
  /** Net of healing during the fight, but not after it. */
  readonly hpLost: number;
  /** The damage that this share of fights stay at or under. A death costs all the HP. */
  damageAt(share: number): number;
}

export function forecastFights(matchups: Matchups, skill: Skill, forecaster: Forecaster): ForecastFight[] {
  const { run, setting, fights } = matchups;
  const forecast = forecaster(assume(run, setting, { skill }).state);
  const { bossHeal = 0, fightHeal = 0, noHealing } = combined(setting.game.roomRelics, run.relics ?? []);
  return fights.map(({ encounter }) => {
    const healsFirst = encounter.room === 'boss' && !noHealing ? bossHeal : 0;
    const hp = Math.min(run.maxHp, run.hp + healsFirst);
    const cost = forecast.cost(encounter, hp);
    const win = 1 - cost.death;
    const healsDuring = Math.max(0, cost.healing - fightHeal - healsFirst);
    const hpLost = cost.damage - (hp - run.hp) - win * healsDuring;
    return {
      encounter,
      win,
      damage: cost.damage,
      hpLost: Math.max(run.hp - run.maxHp, Math.min(run.hp, hpLost)),
      damageAt: (share) => Math.min(hp, damageAtShare(cost, share)),
    };
  });
}
