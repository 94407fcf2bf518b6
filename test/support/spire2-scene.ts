import { OLD_STABLE, STABLE } from '../../src/games/spire2/combat/content.ts';
import { Scene, type SceneSpec } from './scene.ts';

/** Give Stars and Osty among the powers: `{ Stars: 3, Osty: 5 }`. */
export const scene = (spec: SceneSpec = {}) => new Scene(STABLE, spec);
export const oldScene = (spec: SceneSpec = {}) => new Scene(OLD_STABLE, spec);
