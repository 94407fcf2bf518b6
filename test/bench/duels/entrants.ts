// Who plays the duels: this checkout's methods, and those of a built checkout of release 0.1.0.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { FightSetup } from '../../../src/combat/setup.ts';
import { type FightResult, type Player, playFight } from '../../../src/solver/self-play.ts';
import { type BenchMethod, PLAYERS } from '../methods.ts';
import type { Duel } from './sample.ts';

export interface Entrant {
  readonly name: string;
  readonly method: BenchMethod;
  readonly released: boolean;
  /** Its forecasts are to be checked. */
  readonly forecasts: boolean;
  player(duel: Duel): Player;
  play(duel: Duel, player: Player, luck: number): FightResult;
}

export function ownEntrant(method: BenchMethod): Entrant {
  return {
    name: method,
    method,
    released: false,
    forecasts: method === 'default',
    player: ({ run }) => PLAYERS[method](run.game),
    play: ({ setup, encounter }, player, luck) => playFight(setup, encounter, player, luck),
  };
}

/** For Spire 1 only, and of `methods` only `quick` and the default. The release plays in its own engine. */
export async function releaseEntrants(folder: string, methods: readonly BenchMethod[]): Promise<Entrant[]> {
  const load = (path: string) => import(pathToFileURL(resolve(folder, 'dist/src', path)).href);
  const players = await load('turn/players.js');
  const selfPlay = await load('turn/self-play.js');
  const { COMBAT_GAMES } = await load('games/combat-games.js');
  const { content } = COMBAT_GAMES[1].contentFor();

  const translated = ({ setup }: Duel): FightSetup => ({
    ...setup,
    content,
    draw: setup.draw.map(({ id, upgrades }) => content.cards.get(id).card(upgrades)),
    relics: setup.relics.map(({ relic }) => ({ relic: content.relics.get(relic.id) })),
    potions: setup.potions.map((potion) => content.potions.get(potion!.id)),
  });
  const play: Entrant['play'] = (duel, player, luck) => {
    const encounter = COMBAT_GAMES[1].encounters.get(duel.encounter.id);
    const result = selfPlay.playFight(translated(duel), encounter, player, luck);
    // It reports only the net loss. The two differ, in its favour, if it heals with a card made in the fight.
    return { ...result, damage: result.hpLost };
  };
  return methods
    .filter((method) => method === 'quick' || method === 'default')
    .map((method) => ({
      name: `release ${method}`,
      method,
      released: true,
      forecasts: false,
      player: () => players.playerOf(method === 'quick' ? 'quick' : 'best'),
      play,
    }));
}
